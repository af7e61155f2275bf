"""Every decision carries its causes, and is recorded as its writes are made."""

from datetime import UTC, datetime

import pytest

from tests.support.crashes import ORDINARY, PICKLE, REPLY, SHM, SHM_LABEL, UNKNOWN
from tests.support.github import REPO, Fault, ours
from tracetriage.config.settings import read_settings
from tracetriage.errors import CommentCapError, TemporaryError
from tracetriage.github.app import open_tracker
from tracetriage.live.writer import Writer
from tracetriage.respond.plan import Plan
from tracetriage.store.journal import THE_REPOSITORY

CONFIG = ".github/tracetriage.yml"


def causes(records, kind):
    return [cause for cause in records.decisions.latest(1)[0].causes if cause.kind == kind]


@pytest.mark.databases
def test_what_matched_which_rule_which_person_and_which_run(github, triage, records):
    issue = github.open_issue(SHM)
    github.comment(issue, "owner", "Try fewer workers.")
    triage(issue, run_id=7)
    [match], [rule], [run] = (causes(records, kind) for kind in ("match", "rule", "run"))
    assert match.responder == "known_failure"
    assert match.name == "shm-exhaustion"
    assert "unable to write to file" in match.quotation
    assert rule.name == "maintainer-answered"
    assert rule.person == "owner"
    assert run.name == "7"
    github.comment(issue, "reporter", "/triage wrong")
    triage(issue)
    assert [(cause.text, cause.person) for cause in causes(records, "command")] == [("`/triage wrong`", "reporter")]


@pytest.mark.parametrize("fields", [{"body": SHM}, {"body": SHM, "state": "closed"}, {"body": ORDINARY}])
def test_a_look_that_changes_nothing_adds_no_record(github, triage, records, fields):
    issue = github.open_issue(**fields)
    for remark in ("Hello?", "Anyone?", "Still there."):
        triage(issue)
        github.comment(issue, "reporter", remark)
    assert len(records.decisions.latest(9)) == 1


def test_a_comment_is_on_record_even_if_its_label_fails(github, triage, records):
    github.faults.append(Fault("POST .*/issues/1/labels", 500))
    with pytest.raises(TemporaryError):
        triage(github.open_issue(SHM))
    assert [decision.done for decision in records.decisions.latest(9)] == [("post a comment",)]


def test_an_edit_moves_the_hit_and_the_comment_together(github, triage, records):
    issue = github.open_issue(SHM)
    triage(issue)
    issue["body"] = PICKLE
    triage(issue)
    assert [(one.signature, one.hits, one.comments) for one in records.verdicts.stats()] == [("pickle-4gib", 1, 1)]


def test_a_request_is_not_counted_as_a_signatures_comment(github, triage, records):
    config = "ask: {own: {log: {text: The log., pattern: DEBUG}}}\nsignatures: {shm-exhaustion: {reply: label}}"
    github.push(".github/tracetriage.yml", config)
    triage(github.open_issue(SHM))
    assert [(one.hits, one.comments) for one in records.verdicts.stats()] == [(1, 0), (0, 1)]


def test_a_citation_that_is_called_wrong_is_counted(github, triage, records):
    earlier = github.open_issue(UNKNOWN, state="closed")
    github.comment(earlier, "owner", REPLY)
    triage(earlier)
    issue = github.open_issue(UNKNOWN)
    triage(issue)
    github.comment(issue, "reporter", "/triage wrong")
    assert triage(issue).correction.responder == "same_error"
    assert [(one.comments, one.wrong) for one in records.verdicts.stats()] == [(1, 1)]


def test_the_cap_on_comments_holds_back_no_label(github, triage):
    triage(github.open_issue(SHM), comments_per_hour=1)
    issue = github.open_issue(SHM)
    with pytest.raises(CommentCapError):
        triage(issue, comments_per_hour=1)
    assert ours(issue) == []
    assert issue["labels"] == [SHM_LABEL]
    triage(issue, comments_per_hour=2)
    assert len(ours(issue)) == 1


def test_shadow_mode_withholds_an_edit_that_retracts_nothing(github, triage):
    issue = github.open_issue(SHM)
    triage(issue)
    github.push(CONFIG, "mode: shadow")
    github.comment(issue, "owner", "/triage explain")
    plan = triage(issue)
    assert plan.writes == ()
    assert list(map(str, plan.withheld)) == ["edit our comment", "react to a command with `eyes`"]


def test_an_unknown_write_is_an_error(github, records, as_app):
    class Unknown:
        responder = None

    tracker, issue = open_tracker(read_settings(as_app), REPO), github.open_issue(SHM)
    with pytest.raises(AssertionError, match="unreachable"):
        Writer(tracker, records).apply(tracker.issue(issue["number"]), Plan(writes=(Unknown(),)), datetime.now(UTC))


def test_the_notice_about_a_broken_file_is_journalled(bot, records):
    for text in ("mode: comment", "mode: silent", "mode: label"):
        bot.hear_push(CONFIG, text)
    entries = records.journal.entries(THE_REPOSITORY)
    assert [(entry.deed, entry.responder) for entry in entries] == [("commented", "notice"), ("edited", "notice")]
