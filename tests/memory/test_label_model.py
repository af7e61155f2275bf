"""What is learned from a tracker's labels, and when a label is trusted."""

import random
from itertools import cycle

import numpy as np
import pytest

from tests.support.exports import REPO, TOPICS, about, crash, sorted_issues
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.memory.label_model import LabelGuess, are_sure
from tracetriage.respond.label_lessons import example_for, figures_for, learn
from tracetriage.respond.responders.own_labels import beside


def examples(rows):
    issues = (Issue(**row, number=number, repo=REPO) for number, row in enumerate(rows, 1))
    return list(filter(None, map(example_for, issues)))


def objections(rows, config=""):
    return {one.label: one.objection for one in figures_for(examples(rows), rulebook_from(config.encode()).config)}


def sure_of(rows, title, body):
    [new] = examples([{"title": title, "body": body, "labels": ["unread"]}])
    return [guess.label for guess in learn(examples(rows), rulebook_from().config).guesses(new) if guess.is_sure]


def also(rows, label, where):
    return [row | {"labels": row["labels"] + [label] * where(at, row)} for at, row in enumerate(rows)]


def test_unused_labels_can_go_unscored_at_no_cost_to_the_others():
    lessons = examples(also(sorted_issues(), "rare", lambda at, row: at in (3, 9, 20)))
    scored = learn(lessons, rulebook_from().config).guesses(lessons[9])
    spared = learn(lessons, rulebook_from().config, scores_unused=False).guesses(lessons[9])
    assert [guess.score > 0 for guess in scored + spared if guess.label == "rare"] == [True, False]
    assert [guess for guess in spared if guess.label != "rare"] == [guess for guess in scored if guess.label != "rare"]


def test_a_topic_is_learned_and_an_issue_like_no_other_gets_nothing():
    rows = sorted_issues()
    assert [sure_of(rows, **about(label, 99)) for label in TOPICS] == [[label] for label in TOPICS]
    assert sure_of(rows, "Licence", "May I sell it?") == []


@pytest.mark.parametrize("title", ["Is there a button to donate to you with my card?", "Trouble with my visa"])
def test_a_familiar_word_does_not_decide_an_issue_about_something_else(title):
    rows = [*sorted_issues(), *(about("area/ui", seed) | {"labels": ["area/ui"]} for seed in range(60))]
    random.Random(0).shuffle(rows)
    assert sure_of(rows, title, "I would like to visit you, and this page seemed as good a place as any to ask.") == []


def test_a_long_good_record_does_not_hide_a_change_of_habits():
    rows = sorted_issues(300)
    rows[-15:] = [row | {"labels": ["design"]} if row["labels"] == ["area/ui"] else row for row in rows[-15:]]
    assert objections(rows)["area/ui"] == "not precise enough"
    assert objections(rows)["area/data"] is None


def test_a_label_given_at_random_is_not_used():
    coin = random.Random(1)
    assert objections(also(sorted_issues(150), "odd", lambda *_: coin.random() < 0.4))["odd"] == "not precise enough"


def test_a_few_right_guesses_are_not_enough():
    assert set(objections(sorted_issues(30)).values()) == {"too few examples"}


def test_the_trial_is_by_time():
    """People stopped giving it halfway. A random split would still find it right half of the time."""
    rows = also(sorted_issues(120), "onnx", lambda at, row: at < 60 and "area/export" in row["labels"])
    assert objections(rows)["onnx"] is not None
    assert sure_of(rows, **about("area/export", 99)) == ["area/export"]


@pytest.mark.parametrize("labels", [[], ["stale"]])
def test_an_issue_that_nobody_sorted_is_no_negative_example(labels):
    rows = [one for row in sorted_issues() for one in (row, row | {"labels": labels})]
    assert sure_of(rows, **about("area/ui", 99)) == ["area/ui"]


@pytest.mark.parametrize(
    ("label", "config", "objection"),
    [
        ("priority: high", "", "a label of process"),
        ("priority: high", "labels: {learn: 'Priority: high'}", None),
        ("error: gpu-oom", "labels: {learn: 'error: gpu-oom'}", "the bot's own"),
        ("web", "labels: {learn: true, rules: {web: {title: page}}}", "it has rules"),
        ("web", "labels: {learn: [area/data]}", "not named"),
        ("web", "labels: {learn: ['*', stale]}", None),
    ],
)
def test_which_labels_may_be_learned(label, config, objection):
    rows = also(sorted_issues(), label, lambda _, row: "area/ui" in row["labels"])
    assert objections(rows, config)[label] == objection


@pytest.mark.parametrize(
    "body_for",
    [
        lambda part: crash("KeyError: 'a'", path=f"sorter/{part}/core.py"),
        lambda part: "\n".join(f"- [{'x' if one == part else ' '}] {one}" for one in ("reader", "writer")),
    ],
    ids=["frames", "ticked boxes"],
)
def test_frames_and_form_fields_decide_where_the_words_are_the_same(body_for):
    parts = zip(range(60), cycle(["reader", "writer"]))
    rows = [{"title": "It stops", "body": body_for(part), "labels": [part]} for _, part in parts]
    assert sure_of(rows, "It stops", body_for("writer")) == ["writer"]


def test_a_template_decides_although_it_shows_only_in_hidden_comments():
    templates = {"bug": "<!-- Say what went wrong. -->", "question": "<!-- Ask us anything. -->"}
    rows = [
        row | {"body": f"{templates[kind]}\n{row['body']}", "labels": [kind]}
        for row, kind in zip(sorted_issues(), cycle(templates))
    ]
    new = about("area/ui", 99)
    assert sure_of(rows, new["title"], f"{templates['question']}\n{new['body']}") == ["question"]


def test_a_box_counts_after_a_long_log():
    log = "\n".join(f"step {step} took {7 * step} ms" for step in range(600))
    parts = zip(range(30), cycle(["reader", "writer"]))
    rows = [{"title": "It stops", "body": f"{log}\n- [x] {part}", "labels": [part]} for _, part in parts]
    assert sure_of(rows, "It stops", f"{log}\n- [x] writer") == ["writer"]


def test_what_is_kept_of_a_body_is_bounded():
    body = "\n".join(f"- [x] box{number} of {number}" for number in range(10_000))
    [example] = examples([{"title": "Boxes", "body": body, "labels": ["bug"]}])
    assert len(example.cues) <= 1_250


def test_not_even_a_checksum_of_a_secret_is_kept():
    rows = [{"title": "Login", "body": f"password = {secret}", "labels": ["bug"]} for secret in ("tulip77", "maple31")]
    one, other = examples(rows)
    assert one.cues == other.cues


def test_a_second_label_needs_more_certainty_than_the_first():
    chances = np.array([[0.7, 0.1], [0.8, 0.85], [0.95, 0.99]])
    assert are_sure(chances).tolist() == [[False, False], [False, True], [True, True]]


def test_a_label_that_we_gave_does_not_count_against_itself():
    taught = examples(also(sorted_issues(150), "bug", lambda at, _: at % 2))
    ours = [one for one in taught[75:] if "area/ui" in one.labels and "bug" in one.labels]
    taught = [one._replace(labels=["bug"], unknown=["area/ui"]) if one in ours else one for one in taught]
    [figures] = [one for one in figures_for(taught, rulebook_from().config) if one.label == "area/ui"]
    assert figures.is_used
    assert figures.precision == 1


def test_issues_that_share_nothing_teach_nothing():
    rows = [{"title": chr(0x3B1 + at), "body": "", "labels": [f"kind {at % 2}"]} for at in range(24)]
    assert None not in objections(rows).values()


@pytest.mark.parametrize(
    ("guess", "present", "is_sure"),
    [
        ("area/ui", "area/data", False),
        ("area/ui", "bug", True),
        ("module: lora", "Module: core", False),
        ("bug", "question", False),
        ("bug", "bug", True),
        ("bug", "performance", False),
        ("bug", "windows", True),
    ],
)
def test_nothing_is_added_to_a_group_that_has_a_label(guess, present, is_sure):
    assert beside([present], [LabelGuess(guess, 1, True, rivals=["performance"])])[0].is_sure == is_sure


def test_a_label_that_nearly_every_sorted_issue_has_is_not_given_to_everything():
    rows = [row | {"labels": ["bug" if at % 30 else "docs"]} for at, row in enumerate(sorted_issues(120))]
    assert objections(rows)["bug"] == "too few examples without it"


def test_a_label_that_a_row_repeats_counts_once():
    rows = [row | {"labels": row["labels"] * 2} for row in sorted_issues(24)]
    assert set(objections(rows).values()) == {"too few examples"}
