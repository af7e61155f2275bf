"""An earlier issue is cited only for what it offers: a solution, a fix, or the place where the error is tracked."""

import pytest

from tests.support.crashes import REPLY, UNKNOWN
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.records import issue_from
from tracetriage.offline.exported_past import Pasts, past_issue_from
from tracetriage.offline.walk import Walk

REPO = "acme/sorter"
OPENED = "2024-03-01T10:00:00Z"
CLOSED = "2024-03-05T10:00:00Z"
BADGES = {"dev": "MEMBER", "helper": "CONTRIBUTOR"}
POINTER = "looks like the answer"


def earlier(*replies, number=1, **fields):
    """Kim's report, with replies as (author, text)."""
    comments = [
        {"user": {"login": who}, "body": text, "author_association": BADGES.get(who, "NONE"), "created_at": OPENED}
        for who, text in replies
    ]
    row = {"repo": REPO, "number": number, "title": "It crashes", "body": UNKNOWN, "user": {"login": "kim"}}
    return row | {"state": "closed", "created_at": OPENED, "closed_at": CLOSED, "comments": comments} | fields


def said_after(*rows, at="2024-04-01T10:00:00Z"):
    """The comment on a new report of the same error."""
    pasts = Pasts(past_issue_from(issue_from(row)) for row in rows)
    new = issue_from({"repo": REPO, "number": 9, "title": "It crashes", "body": UNKNOWN, "created_at": at})
    return Walk(rulebook_from(), pasts).classify(new).answer.comment or ""


@pytest.mark.parametrize("state", ["open", "closed"])
@pytest.mark.parametrize(
    "reply",
    [
        ("ann", "The loader reads the second column as the width."),
        ("ann", "Maybe you need to set `heads` to 3."),
        ("dev", "That is weird, I can't reproduce it on my machine."),
        ("dev", "Maybe you need another driver."),
        ("dev", "Did you install the requirements?"),
        ("dev", "You need to read the README before you open an issue."),
        ("dev", "Please use the latest version and try again."),
    ],
)
def test_discussion_guesses_and_stock_advice_are_not_cited(reply, state):
    assert said_after(earlier(reply, state=state)) == ""


def test_nor_is_a_thread_that_an_export_leaves_out():
    assert said_after(earlier(comments=None)) == ""


@pytest.mark.parametrize(
    "replies",
    [
        [("dev", REPLY)],
        [("dev", REPLY), ("kim", "Thanks, I will try it.")],
        [("dev", "Maybe you need to set `heads` to 3."), ("kim", "That worked!")],
        [("ann", REPLY), ("kim", "@former-name thanks, that worked!")],
    ],
)
def test_the_answer_is_confirmed_or_a_maintainers_clear_instruction(replies):
    assert f"Its comment no. 1 {POINTER}" in said_after(earlier(*replies))


@pytest.mark.parametrize(
    "replies",
    [
        [("dev", "I am not sure why. You need to set `heads` to 3 in `model.yaml`, because it is small.")],
        [("dev", REPLY), ("kim", "Here is my config, and the whole log of the run.")],
        [("dev", REPLY), ("kim", "It crashes even after doing that.")],
        [("dev", "This is a bug. It comes from a typo in `anchors.py`, see #3.")],
        [("ann", REPLY), ("bob", "Hm."), ("kim", "@bob thanks, that worked!")],
        [("ann", REPLY), ("kim", "I removed my old checkpoint, and now it works.")],
    ],
    ids=["doubt", "stuck", "failed", "only the cause of a bug", "thanks to another", "another cure"],
)
def test_nothing_else_is_called_so(replies):
    assert "Its comment no. 1" not in said_after(earlier(*replies))


def test_nor_is_the_reply_to_a_question_on_the_side():
    first = ("ann", "It is caused by the anchors.")
    instruction = ("dev", "You need to pass `--save-every 5`, or set `save_every` in `train.yaml`.")
    assert POINTER in said_after(earlier(first, ("bob", "Same here."), instruction))
    assert POINTER not in said_after(earlier(first, ("bob", "Which flag saves the model more often?"), instruction))


@pytest.mark.parametrize("reply", [("helper", REPLY), ("ann", "I solved it by setting `heads` to 9.")])
def test_an_unconfirmed_cure_is_cited_but_not_pointed_to(reply):
    comment = said_after(earlier(reply))
    assert "- #1: Its thread has a likely fix." in comment
    assert POINTER not in comment


@pytest.mark.parametrize(
    ("words", "lasts"), [("This is fixed in the latest release.", False), ("Fixed in #4.", False), (REPLY, True)]
)
def test_advice_to_update_expires(words, lasts):
    row = earlier(("dev", words))
    assert POINTER in said_after(row)
    assert ("#1" in said_after(row, at="2025-04-01T10:00:00Z")) is lasts


@pytest.mark.parametrize(
    ("change", "state", "is_the_fix"),
    [
        ({"body": "Fixes #1", "merged_at": "2024-03-02T10:00:00Z"}, "closed", True),
        ({"body": "See #1", "merged_at": "2024-03-05T09:59:58Z"}, "closed", True),
        ({"body": "See #1", "merged_at": "2024-03-02T10:00:00Z"}, "closed", False),
        ({"body": "Fixes #12, see #1", "merged_at": "2024-03-02T10:00:00Z"}, "closed", False),
        ({"body": "Fixes other/project#1", "merged_at": "2024-03-02T10:00:00Z"}, "closed", False),
        ({"body": "Fixes #1"}, "closed", False),
        ({"body": "Fixes #1", "merged_at": "2024-03-02T10:00:00Z"}, "open", False),
    ],
)
def test_a_merged_pull_request_that_closed_it_is_its_fix(change, state, is_the_fix):
    row = earlier(state=state, pull_requests=[{"number": 7, "title": "Mend the anchors"} | change])
    assert ("- #1: It was closed by #7." in said_after(row)) is is_the_fix


@pytest.mark.parametrize(
    ("reply", "labels", "is_tracked"),
    [
        (("dev", "This looks like a bug in the loader."), [], True),
        (("dev", "Thanks, I can reproduce it."), [], True),
        (("dev", "The loader reads the second column as the width."), ["bug"], True),
        (("ann", "The loader reads the second column as the width."), ["confirmed"], True),
        (("ann", "This looks like a bug in the loader."), [], False),
        (("ann", "Same here."), ["bug"], False),
        (("dev", "That is weird, I can't reproduce it on my machine."), ["bug"], False),
        (("dev", "This looks like a bug in the loader."), ["stale"], False),
    ],
)
def test_an_open_issue_is_cited_once_maintainers_take_it_up(reply, labels, is_tracked):
    comment = said_after(earlier(reply, state="open", labels=labels))
    assert ("#1" in comment) is is_tracked
    assert ("the project tracks it there" in comment) is is_tracked


@pytest.mark.parametrize("claim", ["Duplicate of #1", "Closing this as a duplicate. Please see #1"])
@pytest.mark.parametrize(("state", "is_cited"), [("open", True), ("closed", False)])
def test_or_once_they_lead_duplicates_there(claim, state, is_cited):
    comment = said_after(earlier(state=state), earlier(("dev", claim), number=2))
    assert ("Same error as #1." in comment) is is_cited


def test_a_solution_comes_before_an_open_issue():
    tracked = earlier(("dev", "I can reproduce it."), state="open", number=2)
    assert "Same error as #1." in said_after(earlier(("dev", REPLY)), tracked)


@pytest.mark.parametrize(
    "reply",
    [
        "Please read the documentation and search before opening an issue. Use the template.",
        "Please use the search function before posting. This has been asked many times.",
        "Do not open duplicate issues. Use the search.",
        "Please use GitHub Discussions for questions like this.",
        "Please use the forum for usage questions, the tracker is for bugs.",
        "Please use English.",
        "Please format your code and use text instead of screenshots.",
        "You need to learn Python first.",
    ],
)
def test_how_to_behave_on_the_tracker_is_no_answer(reply):
    assert said_after(earlier(("dev", reply))) == ""
