"""Advice fits what the report tells of its reporter."""

import pytest

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify

ERROR = "```\nfatal: the gear is stuck\n```"


def answer_to(words, keys):
    rulebook = rulebook_from(f"signatures: {{gear: {{contains: the gear is stuck, {keys}}}}}".encode())
    return classify(Issue("", f"{words}\n\n{ERROR}"), rulebook).answer


@pytest.mark.parametrize(
    ("presumption", "holds", "fails"),
    [
        ("python", "I start it with run.py.", "I start the binary."),
        ("pytorch", "This is torch 2.4.", "This is TensorFlow 2.4."),
        ("training", "It stops in epoch 2.", "I use the pretrained model."),
        ("shell", "On my laptop.", "On mybinder.org."),
        ("own-machine", "On my laptop.", "I run it on Colab."),
        ("x86", "On my laptop.", "On a Jetson Orin."),
        ("download", "With your weights.", "I trained the model for a week."),
    ],
)
def test_a_fix_appears_only_where_its_presumption_holds(presumption, holds, fails):
    keys = f"fixes: [{{text: OIL, presumes: {presumption}}}, KICK]"
    assert "OIL" in answer_to(holds, keys).comment
    assert "OIL" not in answer_to(fails, keys).comment


@pytest.mark.parametrize(
    ("words", "is_given"),
    [
        ("My command has --oil-level 3.", True),
        ("I already tried a higher --oil-level, with no luck.", False),
        ("I tried twice. My command has --oil-level 3.", True),
        ("I am trying to run it with --oil-level 3.", True),
        ("Raising --oil-level did not help.", False),
        ("What I have tried:\n- a restart\n- --oil-level 5", False),
        ("调大 --oil-level 还是不行。", False),
    ],
)
def test_a_knob_that_the_reporter_has_tried_is_not_offered(words, is_given):
    comment = answer_to(words, "fixes: ['Raise `--oil-level`.', KICK]").comment
    assert ("Raise" in comment) == is_given


@pytest.mark.parametrize("words", ["The gear is new.", "On Windows 11."])
def test_evidence_against_the_cause_leaves_only_the_label(words):
    keys = "cause: RUST, ruled_out: [gear is new, {os: windows}]"
    assert answer_to("On an old machine.", keys).comment
    answer = answer_to(words, keys)
    assert answer.comment is None
    assert answer.label.name == "error: gear"


@pytest.mark.parametrize("words", ["Could it be that the gear is new?", "A friend told me that the gear is new."])
def test_a_question_or_hearsay_rules_nothing_out(words):
    assert "RUST" in answer_to(words, "cause: RUST, ruled_out: gear is new").comment


@pytest.mark.parametrize(
    "words",
    [
        "Downgrading gearbox to 1.2 fixed it for me.",
        "The requirements need to pin gearbox.",
        "The same script works with gearbox 1.2.",
        "把 gearbox 降级到 1.2 就好了。",
    ],
)
def test_a_reporter_who_has_done_the_diagnosis_gets_no_lecture(words):
    answer = answer_to(words, "cause: RUST")
    assert answer.comment is None
    assert answer.label.name == "error: gear"
