"""TF-IDF, the signatures that have only examples, and what makes a start quick."""

import json

import pytest

from tracetriage.config import catalogue
from tracetriage.config.catalogue import builtin_catalogue, cached
from tracetriage.config.problems import ConfigError
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify

EXAMPLES = [
    "ConnectionError: could not reach the scheduler at localhost:8786, is it listening on that port?",
    "ConnectionError: could not reach the scheduler at 10.0.0.4:80, is it listening on this port?",
]
UNSEEN = "ConnectionError: couldn't reach the scheduler at head-node:9000, is it listening on that port?"


def config(examples=EXAMPLES, options=None, **keys):
    signature = {"examples": {"match": examples}, "cause": "The port is wrong.", "fixes": ["Pass `--port`."]}
    return json.dumps({"signatures": {"wrong-port": signature | keys}, **(options or {})})


def answer(body, text=""):
    return classify(Issue("It fails", body), rulebook_from(text.encode())).as_json()


def raised_in(function, error):
    return f'Traceback (most recent call last):\n  File "lib.py", line 3, in {function}\n    go()\n{error}'


@pytest.mark.parametrize("body", [UNSEEN, raised_in("connect", UNSEEN)])
def test_examples_alone_give_a_label_and_the_advice(body):
    found = answer(body, config())
    assert found["signature"] == "wrong-port"
    assert found["source"] == "model"
    assert found["labels"] == ["error: wrong-port"]
    assert "Pass `--port`." in found["comment"]
    assert answer(body)["signature"] is None


@pytest.mark.parametrize(
    ("example", "body"),
    [
        ("IndexError: list index out of range", "IndexError: list index out of range"),
        ("RuntimeError: CUDA out of memory in the tiler", "RuntimeError: CUDA out of memory in the tiler."),
        ("KeyError: 'rank'", raised_in("load", "KeyError: 'rank'")),
        ("tile 4 has no neighbour, giving up", "```\nloading\ntile 19 has no neighbour, giving up\ndone\n```"),
    ],
)
def test_examples_win_over_ordinary_errors_and_built_in_patterns(example, body):
    assert answer(body, config([example]))["signature"] == "wrong-port"


@pytest.mark.parametrize(
    ("text", "body"),
    [
        (config(), "ConnectionError: could not parse the reply"),
        (config(unless={"context": "head-node"}), UNSEEN),
        (config(options={"tfidf": "off"}), UNSEEN),
        (config(examples=[], contains="zzz yyy"), UNSEEN),
        (config(["KeyError: 'loss'"]), "```\nloss.backward()\n```"),
        (
            config(["AttributeError: 'NoneType' object has no attribute 'keys'"]),
            "AttributeError: 'NoneType' object has no attribute 'copy'",
        ),
    ],
)
def test_examples_do_not_claim_other_errors(text, body):
    assert answer(body, text)["signature"] is None


def test_a_near_miss_among_the_examples_is_left_alone():
    miss = "ConnectionError: could not reach the dashboard at localhost:8787, is it listening on that port?"
    signature = {"examples": {"match": EXAMPLES, "no_match": [miss]}, "cause": "The port is wrong."}
    assert answer(miss, config())["signature"] == "wrong-port"
    assert answer(miss, json.dumps({"signatures": {"wrong-port": signature}}))["signature"] is None


@pytest.mark.parametrize("text", [config([]), config(tfidf=False)])
def test_a_signature_that_nothing_could_find_is_refused(text):
    with pytest.raises(ConfigError, match="needs `contains` or `match`, or else `examples`"):
        rulebook_from(text.encode())


@pytest.mark.parametrize("command", [["check", "a.yml"], ["backtest", "issues.jsonl", "--config", "a.yml"]])
def test_check_and_backtest_say_how_well_the_examples_hold(command, cli, tmp_path):
    (tmp_path / "a.yml").write_text(config([*EXAMPLES, "RuntimeError: CUDA out of memory in the tiler"]))
    (tmp_path / "issues.jsonl").write_text(json.dumps({"number": 1, "title": "It fails", "body": UNSEEN}))
    done = cli("signatures", *command)
    assert done.returncode == 0
    assert "2 of 3 examples are found when left out" in done.stdout
    assert "missed 0.00  CUDA out of memory in the tiler" in done.stdout
    assert "Nearest rivals: gpu-oom" in done.stdout


@pytest.mark.parametrize(
    ("body", "signature"),
    [
        (raised_in("histogram", "MemoryError"), "histogram-bins-memory"),
        (raised_in("read_everything", "MemoryError"), "host-oom"),
        (
            "```\nOMP: Error #15: Initializing libomp.dylib, but found libiomp5.dylib already initialized.",
            "openmp-duplicate",
        ),
    ],
)
def test_the_model_reads_the_class_the_frames_and_native_lines(classifier, body, signature):
    assert classifier.by_model_alone(classifier.read("", body)).finding.signature.id == signature


def test_the_cache_is_made_again_when_stale_or_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("TRACETRIAGE_CACHE_DIR", str(tmp_path))
    assert cached("thing", lambda: [1]) == [1]
    assert cached("thing", lambda: [2]) == [1]
    [file] = tmp_path.iterdir()
    file.write_bytes(file.read_bytes().replace(b"[1]", b"[7]"))
    assert cached("thing", lambda: [3]) == [3]
    monkeypatch.setattr(catalogue, "_sources", lambda: b"another release")
    assert cached("thing", lambda: [4]) == [4]
    assert list(tmp_path.iterdir()) == [file]


def test_a_cache_that_cannot_be_written_does_no_harm(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TRACETRIAGE_CACHE_DIR", str(tmp_path / "file/cache"))
    assert cached("thing", lambda: [1]) == [1]
    assert cached("thing", lambda: [2]) == [2]


def test_the_cached_catalogue_is_the_one_in_the_files():
    for path in catalogue.DATA.glob("signatures/*/*.yaml"):
        signature = catalogue._load(catalogue.Signature, path, family=path.parent.name)
        assert builtin_catalogue().signatures[signature.id] == signature
