import pytest

from tests.support.exports import REPO, crash
from tests.support.threads import TORN_PAGE, merged, one_of_each, said, thread
from tracetriage.backlog.findings import finding_in
from tracetriage.backlog.worklist import worklist_of
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.records import issue_from

FIXED_IN = b"""
version: 1
signatures:
  torn-page: {contains: the footer of the table, fixed_in: 2.1.0}
"""


def worklist(*rows, config=b""):
    issues = [issue_from(row | {"number": number}) for number, row in enumerate(rows, 1)]
    return worklist_of(REPO, filter(None, (finding_in(issue, rulebook_from(config)) for issue in issues)))


def test_what_can_be_closed_comes_first_and_the_surest_at_the_top():
    found = worklist(*one_of_each())
    chances = [item.standing.chance for item in found.closable]
    assert found.items[:4] == found.closable
    assert chances == sorted(chances, reverse=True)
    assert [item.number for item in found.items[4:]] == [5, 6, 7]


def test_open_reports_of_one_error_are_grouped():
    here = crash("KeyError: 0")
    elsewhere = crash("KeyError: 0", function="save", source="write(rows[0])")
    found = worklist(*(thread(body=body) for body in (here, TORN_PAGE, elsewhere, TORN_PAGE)), thread(), thread())
    assert {first: [item.number for item in group] for first, group in found.groups.items()} == {2: [2, 4]}


def closed(*comments, day=10, **fields):
    return thread(*comments, body=TORN_PAGE, state="closed", pull_requests=[merged("Fixes #2", day=day)], **fields)


def test_a_later_fix_of_the_same_error_is_named_and_no_release_is_claimed():
    [item] = worklist(thread(body=TORN_PAGE), closed()).items
    assert item.later_fix.claim == "Pull request #30 fixed the same error in #2, after this was opened"
    assert item.later_fix.release is None
    assert item.standing.status == "unanswered"


@pytest.mark.parametrize(
    "other",
    [
        closed(day=3),
        closed(state_reason="not_planned"),
        closed(said("reporter", "Now there is another error:\n" + crash("OSError: the disk is full"))),
        closed() | {"pull_requests": []},
    ],
    ids=["fixed before the report", "thrown out", "moved on to another error", "closed with no known fix"],
)
def test_no_later_fix_is_claimed(other):
    assert worklist(thread(body=TORN_PAGE, created_at="2025-01-05"), other).fixed_later == []


@pytest.mark.parametrize(
    ("version", "claims"),
    [
        ("sorter 2.0.1", ["Its error was fixed in 2.1.0, and the report is on 2.0.1"]),
        ("", ["Its error was fixed in 2.1.0. The report does not show an older version"]),
        ("sorter 2.1.0", []),
    ],
)
def test_a_signatures_release_is_held_against_the_reported_version(version, claims):
    found = worklist(thread(body=f"{version}\n\n{TORN_PAGE}"), config=FIXED_IN)
    assert [item.later_fix.claim for item in found.fixed_later] == claims
