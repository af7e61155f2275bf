"""A repository's files, as people write them and as strangers might."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.support.crashes import SHM
from tracetriage import DATA
from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.config.options import Options, json_schema
from tracetriage.config.problems import ConfigError
from tracetriage.config.repository import ConfigFile, parse_config
from tracetriage.config.signature import Condition, Signature
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify

USUAL = """\
mode: label
note: Tested on Linux — só.
skip: {authors: nightly}
signatures:
  tf1-api-on-tf2: off
  gpu-oom: {fixes: "Lower `--batch-size`."}
  wrong-class-count:
    contains: is invalid for input of size
    cause: The cfg file does not match the number of classes.
"""


def parse(text, *others):
    files = [ConfigFile("a.yml", text if isinstance(text, bytes) else text.encode())]
    files += (ConfigFile(f"more/{number}.yml", other.encode(), False) for number, other in enumerate(others))
    return parse_config(files, builtin_catalogue())


def mistakes(*texts):
    with pytest.raises(ConfigError) as raised:
        parse(*texts)
    return str(raised.value)


def named(config, body):
    return classify(Issue("", body), rulebook_from(config.encode())).answer.signature


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_however_it_was_saved(encoding, newline):
    config = parse(USUAL.replace("\n", newline).encode(encoding))
    assert config.options.note == "Tested on Linux — só."
    assert config.options.skip.authors == ("nightly",)
    assert [fix.text for fix in config.catalogue.signatures["gpu-oom"].fixes] == ["Lower `--batch-size`."]
    assert "tf1-api-on-tf2" not in config.catalogue.signatures


@pytest.mark.parametrize("text", ["", "\ufeff", "# Nothing yet\n", "---\n", "signatures:\n  # a: off\nnote:\n"])
def test_an_empty_file_is_the_defaults(text):
    assert parse(text).options == Options()


@pytest.mark.parametrize("word", ["off", "Off", "no", "false", "'off'"])
def test_every_way_to_say_off(word):
    config = parse(f"mode: {word}\ncite: {word}\nsignatures: {{gpu-oom: {word}}}")
    assert config.options.mode == "off"
    assert config.options.cite is False
    assert "gpu-oom" not in config.catalogue.signatures


@pytest.mark.parametrize("text", ["0xC0000005", "1.10", "404", "2024-01-02", "'KeyError: ''anchors'''"])
def test_plain_text_stays_as_typed(text):
    error = "KeyError: 'anchors' 0xC0000005 1.10 404 2024-01-02"
    assert named(f"signatures: {{mine: {{contains: {text}}}}}", error) == "mine"


def test_a_repositorys_own_signature_wins_on_equal_evidence():
    assert named(USUAL, "RuntimeError: shape '[4, 2]' is invalid for input of size 6") == "wrong-class-count"


def test_a_symptom_does_not_speak_for_a_cause_that_is_switched_off():
    body = f"{SHM}\nRuntimeError: DataLoader worker (pid(s) 8) exited unexpectedly"
    assert named("signatures: {shm-exhaustion: off}", body) is None
    assert named("", body) == "shm-exhaustion"


def test_a_folder_holds_sets_and_single_signatures():
    config = parse("mode: label", "signatures: {one: {contains: first}}", "id: two\nmatch: {message: second}")
    assert list(config.written) == ["one", "two"]


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("note: a\nmdoe: label", "2:1", "unknown key `mdoe`; did you mean `mode`?"),
        ("mode: coment", "1:7", "did you mean `comment`?"),
        ("skip:\n  author: x", "2:3", "did you mean `authors`?"),
        ("signatures:\n  gpu-om: off", "2:3", "did you mean `gpu-oom`?"),
        ("signatures:\n  gpu-om: {fixes: Less.}", "2:3", "did you mean `gpu-oom`?"),
        ("signatures:\n  zzz: {cause: Why.}", "2:3", "needs `contains`, `match` or `examples`"),
        ("signatures:\n  a:\n    contians: x", "3:5", "did you mean `contains`?"),
        ("signatures:\n  a:\n    match:\n      - mesage: x", "4:9", "did you mean `message`?"),
        ("signatures:\n  a:\n    match: {message: 'x(?!y)'}", "3:22", "no look-around"),
        ("signatures:\n  a:\n    match: {type: '\\Qx'}", "3:19", "RE2 cannot"),
        ("signatures:\n  a:\n    match:\n      - message: 'oom|'", "4:9", "matches everything"),
        ("signatures:\n  a:\n    match: {type: '.*Error'}", "3:5", "matches everything"),
        ("signatures:\n  a:\n    contains: xyz\n    overrides: [host-oom, gpu-om]", "4:27", "`gpu-oom`?"),
        ("signatures:\n  a:\n    contains: xyz\n    fixes:\n      - Run this: make", "5:9", "quote a text"),
        ("signatures:\n  My_Error: {contains: xyz}", "2:3", "lower-case"),
        ("signatures: [gpu-oom]", "1:1", "keys and values"),
        ("- mode", "1:1", "keys and values"),
        ("label: error: $id", "1:13", "quote a text"),
        ("label: $idd", "1:8", "did you mean `id`?"),
        (f"label: {'x' * 40} $id", "1:8", "limit of 50"),
        ('template: "```\\n$evidence\\n```"', "1:11", "its own code block"),
        ("template: $fixes $fixes", "1:11", "once"),
        ("skip:\n\tauthors: x", "2:1", "not tabs"),
        ("mode: label\nmode: off", "2:1", "twice"),
        ("note: a\x1b", "1:8", "U+001B"),
        ("version: 2", "1:10", "should be 1"),
        ("note: !!python/name:os.system", "1:7", "constructor"),
    ],
)
def test_a_mistake_is_named_at_its_place(text, place, words):
    [line] = mistakes(text).splitlines()
    assert line.startswith(f"a.yml:{place}: ")
    assert words in line


def test_mistakes_in_several_files_come_together():
    found = mistakes("mdoe: x\nsignatures: {a: {contains: xyz}}", "mode: label", "id: a\ncontains: abc")
    assert [line.split(": ", 1)[1] for line in found.splitlines()] == [
        "unknown key `mdoe`; did you mean `mode`?",
        "`mode` belongs in .github/tracetriage.yml",
        "`a` is given in a.yml too",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30)),
        "a: &a [*a]",
        f"a: &a {'x' * 19_000}\nb: [{'*a, ' * 1_000}]",
        "[" * 100_000,
        "#" * 600_000,
        "signatures:\n" + "".join(f"  s{n}: {{contains: error {n}}}\n" for n in range(5_000)),
        "signatures: {a: {match: {message: '\\pL{1000}'}}}",
        "signatures:\n" + "".join(f"  s{n}: {{match: {{message: '{n}.{{900}}'}}}}\n" for n in range(100)),
    ],
    ids=["aliases", "cycle", "long aliases", "depth", "length", "rules", "huge pattern", "many big patterns"],
)
def test_too_much_is_refused_at_a_stated_limit(text):
    assert "limit" in mistakes(text)


KEYS = st.sampled_from([*Options.model_fields, *Signature.model_fields, *Condition.model_fields, "gpu-oom", 1, None])
VALUES = st.recursive(
    st.sampled_from([None, "off", "xyz", "", 1, 0.5, True, "(", "$id"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(VALUES, st.sampled_from(["{}", "signatures: {{gpu-oom: {}}}", "signatures: {{a: {{match: {}}}}}"]))
def test_any_yaml_is_taken_or_refused_at_a_line_of_it(value, frame):
    try:
        outcome = parse(frame.format(json.dumps(value))).options.version
    except ConfigError as error:
        outcome = max(problem.line for problem in error.problems)
    assert outcome == 1


def test_the_schema_agrees_with_the_reader():
    schema = json_schema(builtin_catalogue())
    assert json.loads(Path("docs/tracetriage.schema.json").read_text("utf-8")) == schema, "run `make docs`"
    builtin = {path.stem: yaml.safe_load(path.read_bytes()) for path in DATA.glob("signatures/*/*.yaml")}
    validator = jsonschema.Draft202012Validator(schema)
    for good in (yaml.safe_load(USUAL), {"signatures": builtin}, {"mode": False}):
        validator.validate(good)
    for bad in ({"mdoe": "label"}, {"mode": "loud"}, {"signatures": {"a": {"match": {"mesage": "x"}}}}):
        assert not validator.is_valid(bad)


def test_a_fixed_label_with_a_dollar_sign_is_not_taken_for_one_that_only_we_give():
    assert "costs $" not in rulebook_from(b"label: costs $$").config.telltale_label_names
