"""Finding an issue, its story, a repository's score, thumbs and surging errors."""

import json
from datetime import UTC, datetime
from importlib import import_module

import pytest

from tests.support.crashes import ORDINARY, PICKLE, SHM, UNKNOWN
from tests.support.databases import age_the_records
from tests.support.github import INSTALLATION_ID, REPO, ours
from tracetriage.issues.issue import Thumbs
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.store.activity import Result, Search, Withheld
from tracetriage.store.operations import Operations
from tracetriage.store.tables import JOURNAL

CONFIG = ".github/tracetriage.yml"
THREAD = f"GET /repos/{REPO}/issues/1/comments"


def found(records, *words, **filters):
    return [row.number for row in records.finder.issues(Search(*words, **filters)).rows]


@pytest.mark.databases
def test_each_outcome_and_each_kind_of_search(github, bot, records):
    github.open_issue(UNKNOWN, "100% of runs fail on 3 GPUs", days_ago=400)
    github.push(CONFIG, "ask: {for: [error]}")
    bot.sweep()
    bot.hear(github.open_issue(SHM, "Docker"))
    bot.hear(github.open_issue(ORDINARY))
    bot.hear(github.open_issue(PICKLE, state="closed"))
    for _ in range(2):
        asked = github.open_issue("It crashes as soon as it starts.")
        bot.hear(asked)
    bot.hear(asked, "created", comment=github.comment(asked, "reporter", ORDINARY))
    github.push(CONFIG, "mode: shadow")
    bot.hear(github.open_issue(SHM))
    results = [row.result for row in records.finder.issues(Search()).rows]
    assert results == ["withheld", "fulfilled", "asked", "labelled", "silent", "answered", "unread"]
    searches = {
        "#3": [3],
        "3": [3, 7, 2, 1],
        "%": [1],
        "docker SHM-": [2],
        "anchor table": [1],
        "indexerror": [6, 3],
        "\0x_": [],
    }
    assert {words: found(records, words) for words in searches} == searches
    assert found(records, failure="shm-exhaustion", result=Result.ANSWERED) == [2]
    assert found(records, page=10**30) == found(records)
    assert found(records, "9" * 30) == []
    score = records.finder.score()
    assert score.looked_at == 6
    assert score.answered == 1
    assert score.asked == 2
    assert score.fulfilled == 1


@pytest.mark.databases
def test_the_upgrade_finds_the_comments_that_an_earlier_release_withdrew(github, bot, records, database):
    github.push(CONFIG, "ask: {for: [error]}")
    issues = [github.open_issue(body) for body in (SHM, SHM, "It crashes as soon as it starts.")]
    for issue in issues:
        bot.hear(issue)
    github.edit(issues[1], body=ORDINARY)
    github.edit(issues[2], state="closed")
    for issue in issues:
        bot.hear(issue, "edited")
    migration = import_module("tracetriage.store.migrations.versions.0004_paces_and_shares")
    with database.begin() as connection:
        connection.execute(JOURNAL.update().values(fate=None))  # As that release left it.
        connection.exec_driver_sql(migration._MARK_WITHDRAWN)
    assert found(records, result=Result.WITHDRAWN) == [3, 2]
    assert found(records, result=Result.ANSWERED) == [1]


@pytest.mark.databases
def test_shadow_mode_counts_each_issue_once(github, bot, records):
    github.push(CONFIG, "mode: shadow\nask: {for: [error]}")
    bot.hear(github.open_issue("It crashes as soon as it starts."))
    issue = github.open_issue(SHM)
    bot.hear(issue)
    github.edit(issue, body=SHM.replace("812", "813"))
    bot.hear(issue, "edited")
    assert records.finder.withheld() == Withheld(1, 1, 2, {"shm-exhaustion": 1})


def test_why_tells_of_a_run_and_its_undo_even_after_the_decisions_are_pruned(github, cli, as_app, database):
    github.open_issue(SHM, "Dies with password=hunter2hunter2 \x1b[2J")
    cli("retriage", REPO, "--apply", "--comment", "--yes", settings=as_app)
    cli("undo", "--yes", settings=as_app)
    told = cli("why", f"{REPO.upper()}#1").stdout
    for words in ("#1 Dies with", "Outcome: undone", "Known failure: a comment and the label", "| ", "undo of run 1"):
        assert words in told
    assert "hunter2" not in told
    assert "\x1b" not in told
    age_the_records(database, days=100)
    Operations(database).prune()
    story = json.loads(cli("why", f"https://github.com/{REPO}/issues/1", "--json").stdout)
    assert story["issue"]["result"] == "undone"
    assert story["decisions"][0]["done"] == ["post a comment"]
    assert story["reading"]["error"].startswith("RuntimeError: unable to write")


@pytest.mark.parametrize(
    ("issue", "words"), [("7", "expected OWNER/REPO#N"), ("a/b#1", "about a/b;"), (f"{REPO}#9", f"about {REPO}#9;")]
)
def test_why_names_what_it_cannot_find(cli, records, issue, words):
    done = cli("why", issue)
    assert done.returncode == 2
    assert words in done.stderr


@pytest.mark.databases
def test_thumbs_on_our_own_comment_are_counted_daily_for_a_month(github, bot, records, database):
    def sweep_after(**span):
        age_the_records(database, **span)
        github.requests.clear()
        bot.sweep()
        return records.finder.score().thumbs, github.requests.count(THREAD)

    issue = github.open_issue(SHM)
    bot.hear(issue)
    issue["comments"].insert(0, github.comment(issue, "stranger", ours(issue)[0], reactions={"+1": 50}))
    bot.sweep()
    issue["comments"][1]["reactions"] = reactions = {"+1": 2, "-1": 1, "heart": 9}
    assert sweep_after(hours=2) == (Thumbs(2, 1), 1)
    reactions["+1"] = 5
    assert sweep_after(hours=2) == (Thumbs(2, 1), 0)
    assert sweep_after(days=1) == (Thumbs(5, 1), 1)
    assert sweep_after(days=30) == (Thumbs(5, 1), 0)


def test_thumbs_leave_the_reserve_of_the_quota_alone(github, bot, database):
    bot.hear(github.open_issue(SHM))
    age_the_records(database, hours=2)
    installation = github.installations[INSTALLATION_ID]
    installation.used = installation.quota * 9 // 10
    bot.hear(github.open_issue(ORDINARY))
    github.requests.clear()
    bot.run(Job(JobKind.THUMBS, INSTALLATION_ID, REPO, github.repo.id))
    assert THREAD not in github.requests
    assert [job.kind for _, job in bot.tray.waiting] == [JobKind.THUMBS]


@pytest.mark.parametrize(
    ("reporters", "earlier", "is_surge"), [("abc", 1, True), ("aab", 0, False), ("abc", 20, False), ("abcde", 20, True)]
)
def test_a_surge_takes_several_people_and_a_leap(github, bot, records, reporters, earlier, is_surge):
    github.open_issue("", days_ago=400)
    for week in range(earlier):
        github.open_issue(UNKNOWN, days_ago=10 + 7 * week)
    for day, reporter in enumerate(reporters):
        github.open_issue(
            f"demo 1.{day % 2}.0\n{UNKNOWN}".replace("/me/", f"/{reporter}/"), author=reporter, days_ago=day
        )
    bot.sweep()
    surges = [(one.reporters, one.before, list(one.versions)) for one in records.finder.surges(datetime.now(UTC))]
    assert surges == [(len(reporters), earlier, ["demo"])] * is_surge
