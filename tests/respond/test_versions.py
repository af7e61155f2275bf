"""Versions as people write them, in reports and in YAML."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.errors import InputError
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify
from tracetriage.respond.advice import has_fix

JAMMED = "OSError: the widget is jammed"
REMOVED = "AttributeError: module 'numpy' has no attribute 'float'"


def rulebook_for(package, span="<2"):
    fixes = f"[{{text: UPGRADE, when: {{versions: {{{package}: '{span}'}}}}}}, RESTART]"
    return rulebook_from(f"signatures: {{jammed: {{contains: is jammed, fixes: {fixes}}}}}".encode())


NUMPY = rulebook_for("numpy")


def comment_for(words, rulebook):
    return classify(Issue("", f"{words}\n\n{JAMMED}"), rulebook).answer.comment


@pytest.mark.parametrize(
    ("old", "new"), [("１.２６.４", "２.１.０"), ("１．２６．４", "２．１"), ("١.٢٦.٤", "٢.١"), ("1.2६", "२.1")]
)
def test_digits_of_any_script_are_read(old, new):
    assert "UPGRADE" in comment_for(f"numpy {old}", NUMPY)
    assert "UPGRADE" not in comment_for(f"numpy {new}", NUMPY)


def test_they_are_read_beside_a_removed_name():
    assert "was removed in" in classify(Issue("", f"numpy １.２６.４\n\n{REMOVED}"), NUMPY).answer.comment


def test_they_are_read_in_the_projects_version():
    issue = Issue("", f"acme １.２.３\n\n{JAMMED}", repo="org/acme")
    assert classify(issue, NUMPY).as_json()["project_version"] == "1.2.3"


def test_an_errors_message_keeps_its_digits(classifier):
    assert classifier.read("", "ValueError: bad number '１．５'").root.message == "bad number '１．５'"


NUMBERS = st.text(st.characters(categories=["Nd", "No"]), min_size=1, max_size=3) | st.just("9" * 5_000)


@settings(max_examples=60, derandomize=True)
@given(st.lists(NUMBERS, min_size=2, max_size=3).map(".".join))
def test_no_number_keeps_a_known_error_from_its_label(version):
    words = f"numpy {version}, torch {version}, acme {version}, compute capability: {version}, sm_{version}"
    for error in (
        JAMMED,
        REMOVED,
        "RuntimeError: CUDA error: no kernel image is available for execution on the device",
    ):
        assert classify(Issue("", f"{words}\n\n{error}", repo="org/acme"), NUMPY).answer.signature


def test_an_endless_number_is_neither_older_nor_newer():
    assert has_fix(f"1.{'9' * 5_000}", "1.2") is None


def test_a_range_with_an_endless_number_is_refused():
    with pytest.raises(InputError):
        rulebook_for("numpy", f"<{'9' * 5_000}")


@pytest.mark.parametrize(
    ("in_yaml", "in_report"),
    [
        ("NumPy", "numpy"),
        ("flash_attn", "flash-attn"),
        ("Flash-Attn", "flash_attn"),
        ("PyTorch", "torch"),
        ("sklearn", "scikit_learn"),
        ("Jinja2", "jinja2"),
        ("ruamel-yaml", "ruamel.yaml"),
    ],
)
def test_a_package_may_be_spelt_in_any_way(in_yaml, in_report):
    rulebook = rulebook_for(in_yaml)
    assert "UPGRADE" in comment_for(f"{in_report}==1.9", rulebook)
    assert "UPGRADE" not in comment_for(f"{in_report}==2.1", rulebook)
