"""Errors about names that libraries have removed, from the pasted text to the comment."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.config.problems import ConfigError
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify

TABLE = builtin_catalogue().removed
ROWS = [pytest.param(name, removal, id=name) for removal in TABLE.removed for name in removal.names]
PACKAGES = "/env/lib/python3.11/site-packages"
HUB = "ImportError: cannot import name 'cached_download' from 'huggingface_hub'"
HUB_PIN = 'pip install "huggingface_hub==0.25.2"'
TOKENIZER = "TypeError: SFTTrainer.__init__() got an unexpected keyword argument 'tokenizer'"
OWN_ROW = """\
removed:
  - {package: acme, version: 2.0, last: 1.9.3, names: {acme.io.load: acme.io.read}}
"""


def crash(error, *frames):
    lines = "".join(f'  File "{path}", line 12, in run\n    {source}\n' for path, source in frames)
    return f"```\nTraceback (most recent call last):\n{lines}{error}\n```"


def answer(body, config=""):
    return classify(Issue("It fails", body), rulebook_from(config.encode(), "a.yml")).answer


def fixes(body):
    return re.findall(r"^\d\. (.*)", answer(body).comment, re.MULTILINE)


def error_about(name):
    """What Python says when the name is missing."""
    if name.endswith("=)"):
        callee, argument = name.removesuffix("=)").split("(")
        function = f"{callee}.__init__" if callee.istitle() and "." not in callee else callee
        return f"TypeError: {function}() got an unexpected keyword argument '{argument}'"
    owner, _, attribute = name.rpartition(".")
    if not owner:
        return f"ModuleNotFoundError: No module named '{name}'"
    if owner[0].isupper() and not owner.startswith("PIL"):
        return f"AttributeError: '{owner}' object has no attribute '{attribute}'"
    return f"ImportError: cannot import name '{attribute}' from '{owner}'"


@pytest.mark.parametrize(("name", "removal"), ROWS)
def test_row_gives_its_pin_and_its_replacement(name, removal):
    body = f"This runs on {removal.package}.\n{crash(error_about(name), ('train.py', 'main()'))}"
    comment = answer(body).comment
    for advice in (*removal.requirements, removal.last, removal.version, removal.names[name]):
        assert advice in comment


@pytest.mark.parametrize(
    "error", [error_about("collections.Mapping"), "AttributeError: module 'numpy' has no attribute 'float'"]
)
def test_a_line_may_break_before_the_name(error):
    wrapped = re.sub("(name|attribute) '", "\\1\n  '", error)
    assert "was removed in" in answer(crash(wrapped)).comment


def test_the_table_is_consistent():
    names = [row.id for row in ROWS]
    assert len(names) == len(set(names)) >= 150
    assert set(TABLE.signatures) <= set(builtin_catalogue().signatures)
    assert all(removal.source for removal in TABLE.removed)
    assert all(any(name.startswith(meant) for name in names) for meant in TABLE.aliases.values())


@pytest.mark.parametrize(
    ("error", "source", "signature", "advice"),
    [
        ("ModuleNotFoundError: No module named 'moviepy.editor'", "go()", "framework-api-moved", "moviepy==1.0.3"),
        ("AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'", "go()", "framework-api-moved", "LANCZOS"),
        ("ImportError: cannot import name imsave", "from scipy.misc import imsave", "framework-api-moved", "imwrite"),
        ("AttributeError: jax.tree_map was removed in JAX v0.6.0: use", "go()", "framework-api-moved", "jaxlib==0.5.3"),
        ("AttributeError: `np.NaN` was removed in the NumPy 2.0 release.", "go()", "numpy-removed-alias", "==1.26.4"),
        (
            "AttributeError: module 'numpy' has no attribute 'int'.\nIt was deprecated in NumPy 1.20; see the notes",
            "go()",
            "numpy-removed-alias",
            "numpy==1.23.5",
        ),
        ("ModuleNotFoundError: No module named 'pkg_resources'", "go()", "package-not-installed", "setuptools<82"),
        ("ModuleNotFoundError: No module named 'pyaudioop'", "go()", "removed-api", "audioop-lts"),
        (
            "TypeError: __init__() got an unexpected keyword argument 'sparse'",
            "OneHotEncoder(**o)",
            "removed-api",
            "1.3.2",
        ),
        ("TypeError: got an unexpected keyword argument 'squared'", "mean_squared_error(**o)", "removed-api", "1.5.2"),
        (
            "AttributeError: type object 'Trainer' has no attribute 'add_argparse_args'",
            "pl.go()",
            "removed-api",
            "1.9.5",
        ),
        (
            "openai.lib._old_api.APIRemovedInV1: \n\nYou tried to access openai.ChatCompletion, but this is no longer",
            "go()",
            "removed-api",
            "openai==0.28.1",
        ),
        ("PydanticImportError: `BaseSettings` has been moved to the", "go()", "removed-api", "pydantic==1.10"),
    ],
)
def test_each_form_of_the_error_is_read(error, source, signature, advice):
    found = answer(crash(error, ("train.py", source)))
    assert found.signature == signature
    assert advice in found.comment


def test_an_installed_package_is_upgraded_first_by_its_pip_name():
    upgrade, pin, edit = fixes(crash(HUB, ("app.py", "go()"), (f"{PACKAGES}/sentence_transformers/util.py", "go()")))
    assert "pip install -U sentence-transformers" in upgrade
    assert HUB_PIN in pin
    assert "hf_hub_download" in edit


def test_the_callers_own_line_is_changed_first_whatever_passed_the_call_on():
    wrapper = f"{PACKAGES}/transformers/utils/deprecation.py", "return func(*args, **kwargs)"
    edit, pin = fixes(crash(TOKENIZER, ("/src/train.py", "trainer = SFTTrainer("), wrapper))
    assert edit == "Change line 12 of `train.py`. Use `processing_class=` instead."
    assert "trl==0.15.2" in pin


def test_the_librarys_own_frames_are_not_the_caller():
    error = "AttributeError: 'DataFrame' object has no attribute 'append'"
    assert "`a.py`" in fixes(crash(error, ("a.py", "go()"), (f"{PACKAGES}/pandas/core/generic.py", "go()")))[0]


def test_downloaded_model_code_is_pinned_for():
    error = "AttributeError: 'DynamicCache' object has no attribute 'seen_tokens'"
    pin, built_in, _ = fixes(crash(error, ("/cache/modules/transformers_modules/a/modeling_a.py", "go()")))
    assert "transformers==4.53.3" in pin
    assert "trust_remote_code=False" in built_in


@pytest.mark.parametrize(
    "error",
    [
        "ImportError: cannot import name 'some_helper' from 'transformers.utils'",
        "AttributeError: 'AModel' object has no attribute '_supports_sdpa'",
    ],
)
def test_downloaded_model_code_gets_advice_without_a_row(error):
    comment = answer(crash(error, ("/cache/modules/transformers_modules/a/modeling_a.py", "go()"))).comment
    assert "the model's card" in comment


def test_an_unmaintained_package_is_not_upgraded():
    error = "ModuleNotFoundError: No module named 'torchvision.transforms.functional_tensor'"
    edit, pin = fixes(crash(error, (f"{PACKAGES}/basicsr/data/degradations.py", "go()")))
    assert "`degradations.py` in the installed `basicsr`" in edit
    assert '"torchvision==0.16.2" "torch==2.1.2"' in pin


@pytest.mark.parametrize(
    ("error", "first"),
    [
        (HUB, "such as `diffusers` or `sentence-transformers`"),
        (TOKENIZER, "trl==0.15.2"),
        ("AttributeError: 'DataFrame' object has no attribute 'ix'", "`.iloc`"),
    ],
)
def test_without_frames_the_likeliest_and_least_troublesome_fix_leads(error, first):
    assert first in fixes(f"```\n{error}\n```")[0]


def test_an_upgrade_that_was_tried_is_not_advised():
    body = "I upgraded diffusers, to no avail.\n" + crash(HUB, (f"{PACKAGES}/diffusers/utils/a.py", "go()"))
    assert "-U" not in answer(body).comment


@pytest.mark.parametrize("path", [f"{PACKAGES}/malware/a.py", f"{PACKAGES}/a`@malware/b` @malware.py"])
def test_a_frame_cannot_choose_what_is_installed_or_leave_its_code_span(path):
    comment = answer(crash(HUB, (path, "go()"))).comment
    assert re.findall(r"pip install[^`]*", comment) == [HUB_PIN]
    assert "@" not in comment


@pytest.mark.parametrize(
    "body",
    [
        f"huggingface-hub==0.20.1\n{crash(HUB, ('a.py', 'go()'))}",
        crash("ModuleNotFoundError: No module named 'distutils'", ("/usr/lib/python3.10/a.py", "go()")),
        crash("TypeError: Trainer.__init__() got an unexpected keyword argument 'gpus'", ("a.py", "go()")),
        crash("AttributeError: 'DataFrame' object has no attribute 'append'", (f"{PACKAGES}/polars/a.py", "go()")),
        "```\nNo module named 'imghdr', falling back to Pillow\n```",
        f"```\n{HUB}\n```\nI got past that. Now:\n{crash('KeyError: 3', ('a.py', 'go()'))}",
    ],
    ids=["has it", "old Python", "another Trainer", "another DataFrame", "optional", "another error"],
)
def test_no_comment_where_the_row_is_not_the_cure(body):
    assert answer(body).comment is None


PIECES = st.sampled_from([HUB, TOKENIZER, "__init__", "." * 5000, "() got an unexpected keyword argument ", "é", " "])


@settings(max_examples=30)
@given(st.lists(PIECES, max_size=6).map("".join), st.text(max_size=20))
def test_any_mixture_of_the_forms_gets_at_most_three_fixes(error, path):
    comment = answer(crash(f"TypeError: {error}", (path, "SFTTrainer("))).comment or ""
    assert "\n4. " not in comment


def test_a_repository_adds_rows():
    body = crash("ImportError: cannot import name 'load' from 'acme.io'", ("a.py", "go()"))
    assert answer(body).signature is None
    comment = answer(body, OWN_ROW).comment
    assert "acme==1.9.3" in comment
    assert "`acme.io.read`" in comment


@pytest.mark.parametrize(("signature", "error"), [("framework-api-moved", HUB), ("removed-api", TOKENIZER)])
def test_a_repositorys_choice_for_the_signature_stands(signature, error):
    def configured(keys):
        return answer(crash(error, ("a.py", "go()")), f"signatures:\n  {signature}: {keys}")

    assert configured("off").signature is None
    assert configured("{reply: label}").signature == signature
    assert configured("{reply: label}").comment is None
    assert "Use our image." in configured("{reply: comment, fixes: Use our image.}").comment


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("1.9.3", "2.1", r"a.yml:2:\d+: .*`last` \(2.1\) must be older than `version` \(2.0\)"),
        ("1.9.3", "newest", "`newest` is not a version"),
        ("acme.io.load", "acme load", "`acme load` is not of the form `module.name`"),
        ("package: acme", "package: acme && rm", "not a package's name"),
        ("last:", "lsat:", "unknown key `lsat`; did you mean `last`"),
    ],
)
def test_a_mistake_in_a_row_is_named(right, wrong, message):
    with pytest.raises(ConfigError, match=message):
        answer("", OWN_ROW.replace(right, wrong))
