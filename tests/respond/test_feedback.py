"""What a command's speaker is told: a reaction, and a hint after a typo."""

import pytest
from flask import g

from tests.support.crashes import ORDINARY, SHM
from tests.support.exports import raised
from tests.support.github import BOT, REPO, Fault, ours, timestamp
from tracetriage.errors import CommentCapError, TemporaryError
from tracetriage.issues.commands import likely_meaning
from tracetriage.issues.issue import Repository
from tracetriage.issues.marker import is_hint, read_marker
from tracetriage.store.database import database_in_memory
from tracetriage.store.repositories import Repositories

CONFIG = ".github/tracetriage.yml"
LOCKED = raised("OSError: The spool folder of the table is locked by another sorter")
ANSWER = "You need to delete `spool/.lock`, which a sorter leaves behind."


def reactions(comment):
    return list(comment.get("reactions", ()))


def hints(issue, login=BOT):
    return list(filter(is_hint, ours(issue, login)))


@pytest.fixture
def forgetful(triage):
    """As the Action, which starts each run with an empty journal."""
    return lambda issue, **options: triage(
        issue, records=Repositories(database_in_memory(), "").open(Repository(REPO)), **options
    )


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("remeber", "remember"),
        ("Wrnog, the disk is full", "wrong"),
        ("explaın", "explain"),
        ("as gpu-oo", "as gpu-oom"),
        ("as GPU_OOM", "as gpu-oom"),
        ("as shm", "as shm-exhaustion"),
        ("gpu-oom", "as gpu-oom"),
        ("sa gpu-oom", "as gpu-oom"),
        ("as", "as"),
        ("as zebra", "as"),
        *((words, None) for words in ("accepted", "duplicate", "needs-information", "unresolved", "support", "?")),
    ],
)
def test_what_was_meant(words, meant):
    assert likely_meaning(words, ["gpu-oom", "shm-exhaustion"]) == meant


@pytest.mark.parametrize(
    ("speaker", "body"),
    [
        ("owner", "/triage"),
        ("reporter", "/triage wrong"),
        ("owner", "/triage as pickle-4gib"),
        ("owner", "/triage explain"),
        ("owner", f"{ANSWER}\n\n/triage remember"),
        ("owner", "/triage forget"),
    ],
)
def test_a_command_that_worked_gets_one_reaction(github, triage, forgetful, answered, speaker, body):
    command = github.comment(answered, speaker, body)
    triage(answered)
    triage(answered)
    forgetful(answered)
    assert reactions(command) == ["eyes"]
    assert sum(write.endswith("/reactions") for write in github.writes) == 1
    assert hints(answered) == []


@pytest.mark.parametrize(
    ("speaker", "body"),
    [
        ("stranger", "/triage wrong"),
        ("stranger", "/triage remeber"),
        ("reporter", "/triage as gpu-oo"),
        ("other[bot]", "/triage remeber"),
        ("triager", f"{ANSWER}\n\n/triage remember"),
        ("owner", "/triage accepted"),
        ("owner", "> /triage remeber"),
        ("owner", "/triage explain"),
    ],
)
def test_no_feedback(github, triage, speaker, body):
    github.repo.roles["triager"] = "triage"
    issue = github.open_issue(ORDINARY)
    github.comment(issue, speaker, body, author_association="MEMBER")
    triage(issue)
    assert github.writes == []


@pytest.mark.parametrize(
    ("report", "body", "said"),
    [
        (LOCKED, "/triage as gpu-oo", "Did you mean `/triage as gpu-oom`?"),
        (LOCKED, f"{ANSWER}\n/triage remeber @everyone", "Did you mean `/triage remember`?"),
        (LOCKED, "/triage as everyone", "names no known failure"),
        (LOCKED, "/triage remember", "there is no reply here"),
        (raised("RuntimeError: Engine process failed to start"), f"{ANSWER}\n/triage remember", "shows no error"),
    ],
)
def test_a_maintainer_is_told_once_even_if_the_hint_is_deleted(github, triage, forgetful, report, body, said):
    issue = github.open_issue(report)
    command = github.comment(issue, "owner", body)
    triage(issue)
    [hint] = hints(issue)
    assert said in hint
    assert "everyone" not in hint
    assert reactions(command) == ["confused"]
    assert not forgetful(issue).writes
    issue["comments"].pop()
    assert not forgetful(issue).writes


def test_the_same_typo_again_gets_only_a_reaction(github, forgetful):
    issue = github.open_issue(LOCKED)
    for _ in range(2):
        command = github.comment(issue, "owner", "/triage wrnog")
        forgetful(issue)
    assert len(hints(issue)) == 1
    assert reactions(command) == ["confused"]


def test_a_typo_that_was_corrected_meanwhile_gets_no_hint(github, triage, answered):
    github.comment(answered, "owner", "/triage wrnog")
    github.comment(answered, "owner", "/triage wrong")
    triage(answered)
    assert hints(answered) == []


@pytest.mark.parametrize(("signed_in", "login"), [("as_app", BOT), ("as_owner", "owner")])
def test_a_hint_does_not_stand_in_the_answers_way(github, triage, request, signed_in, login):
    settings = request.getfixturevalue(signed_in)
    github.repo.roles["triager"] = "triage"
    issue = github.open_issue(ORDINARY)
    command = github.comment(issue, "triager", "/triage as shm-exhaustoin")
    triage(issue, settings)
    command["body"] = "/triage as shm-exhaustion"
    triage(issue, settings)
    hint, answer = ours(issue, login)
    assert is_hint(hint)
    assert read_marker(answer).signature == "shm-exhaustion"
    assert "eyes" in reactions(command)


def test_the_answer_and_a_hint_come_together(github, triage):
    issue = github.open_issue(SHM)
    github.comment(issue, "owner", "/triage explian")
    triage(issue)
    assert [is_hint(body) for body in ours(issue)] == [False, True]
    assert not triage(issue).writes


def test_a_hint_under_a_maintainers_token_is_not_remembered(github, triage, as_owner, records):
    issue = github.open_issue(LOCKED)
    github.comment(issue, "owner", "/triage remember")
    triage(issue, as_owner)
    github.comment(issue, "owner", "/triage remember")
    triage(issue, as_owner)
    assert not records.index.remembered()


def test_a_strangers_copy_of_a_hint_does_not_count(github, triage):
    first, second = github.open_issue(LOCKED), github.open_issue(ORDINARY)
    github.comment(first, "owner", "/triage wrnog")
    triage(first)
    github.comment(second, "stranger", hints(first)[0])
    github.comment(second, "owner", "/triage wrnog")
    triage(second)
    assert hints(second) == hints(first)


def test_a_hint_whose_reply_was_lost_is_not_posted_again(github, triage, end_leases):
    issue = github.open_issue(LOCKED)
    command = github.comment(issue, "owner", "/triage wrnog")
    github.faults.append(Fault("POST .*/comments$", 502, after_storing=True))
    with pytest.raises(TemporaryError):
        triage(issue)
    end_leases()
    triage(issue)
    assert len(hints(issue)) == 1
    assert reactions(command) == ["confused"]


def test_two_workers_post_one_hint(github, new_bot):
    issue = github.open_issue(LOCKED)
    github.comment(issue, "owner", "/triage wrnog")
    slow, rival, unspent = new_bot(), new_bot(), iter([True])

    @github.app.after_request
    def overtake(response):
        if g.line.endswith("/events") and next(unspent, False):
            rival.hear(issue)
        return response

    slow.hear(issue)
    assert len(slow.tray.waiting) == 1
    slow.later()
    assert sum(write.endswith("/comments") for write in github.writes) == 1


def test_a_doubled_hint_is_deleted_and_the_answer_still_comes(github, triage):
    issue = github.open_issue(ORDINARY)
    github.comment(issue, "owner", "/triage wrnog")
    triage(issue)
    github.comment(issue, BOT, hints(issue)[0])
    triage(issue)
    issue["body"] = SHM
    triage(issue)
    assert [is_hint(body) for body in ours(issue)] == [True, False]


@pytest.mark.parametrize(("mode", "shown", "withheld"), [("label", ["confused"], 0), ("shadow", [], 2), ("off", [], 0)])
def test_modes(github, triage, mode, shown, withheld):
    github.push(CONFIG, f"mode: {mode}")
    issue = github.open_issue(LOCKED)
    command = github.comment(issue, "owner", "/triage wrnog")
    assert len(triage(issue).withheld) == withheld
    assert reactions(command) == shown
    assert ours(issue) == []


@pytest.mark.parametrize("body", ["/triage wrnog", "/triage as shm-exhaustion"])
def test_feedback_waits_for_the_hourly_cap(github, triage, body):
    triage(github.open_issue(SHM), comments_per_hour=1)
    issue = github.open_issue(ORDINARY)
    command = github.comment(issue, "owner", body)
    with pytest.raises(CommentCapError):
        triage(issue, comments_per_hour=1)
    assert ours(issue) == []
    assert reactions(command) == []


def test_old_commands_and_bulk_runs_get_no_feedback(github, triage, cli, as_owner):
    old = github.open_issue(LOCKED, days_ago=30)
    github.comment(old, "owner", "/triage wrnog", created_at=timestamp(days=2))
    triage(old)
    github.comment(github.open_issue(SHM), "owner", "/triage wrnog")
    assert cli("retriage", REPO, "--apply", "--comment", "--yes", settings=as_owner).returncode == 0
    assert github.reactions == set()
    assert not any(is_hint(one["body"]) for issue in github.repo.issues.values() for one in issue["comments"])


def test_a_refused_reaction_costs_nothing_else(github, triage, records):
    issue = github.open_issue(LOCKED)
    github.comment(issue, "owner", f"{ANSWER}\n\n/triage remember")
    github.faults.append(Fault("/reactions", 403))
    triage(issue)
    assert list(records.index.remembered()) == [issue["number"]]
