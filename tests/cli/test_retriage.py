import csv
import subprocess

import pytest

from tests.support.crashes import ORDINARY, PICKLE, PICKLE_LABEL, REPLY, SHM, SHM_LABEL, UNKNOWN
from tests.support.github import REPO, Fault, ours, secondary_limit, timestamp
from tests.support.server import COMMAND, environment_with, eventually
from tracetriage.config.settings import GITHUBS_LIMITS


@pytest.fixture
def issues(github):
    return [github.open_issue(body, days_ago=100) for body in (SHM, ORDINARY, PICKLE)]


def state_of(issues):
    return [(len(issue["comments"]), issue["labels"]) for issue in issues]


def test_a_dry_run_writes_nothing_and_reads_no_history(cli, github, issues, as_owner, tmp_path):
    done = cli("retriage", REPO, "--comment", "--report", "report.csv", settings=as_owner)
    assert "2 of 3 issues would change" in done.stdout
    assert "up to 14 API calls, 6 of them writes" in done.stdout
    assert "80 writes a minute, 500 an hour" in done.stdout
    assert done.returncode == 0
    assert github.writes == []
    assert [line for line in github.requests if "/issues/" in line] == []
    assert [path.name for path in tmp_path.iterdir()] == ["report.csv"]
    with (tmp_path / "report.csv").open(encoding="utf-8-sig", newline="") as report:
        assert ["post a comment" in row["change"] for row in csv.DictReader(report)] == [True, False, True]


@pytest.mark.parametrize(("writes", "seconds"), [(0, 0), (80, 79), (81, 80), (500, 499), (501, 3_600), (1_081, 7_280)])
def test_how_long_the_limits_make_writes_wait(writes, seconds):
    assert GITHUBS_LIMITS.seconds_for(writes) == seconds


def test_an_exact_forecast_reads_the_threads(cli, github, issues, as_owner):
    github.label(issues[0], "owner", SHM_LABEL)
    github.unlabel(issues[0], "owner", SHM_LABEL)
    assert "1 of 3 issues would change" in cli("retriage", REPO, "--exact", settings=as_owner).stdout


@pytest.mark.parametrize(
    ("filters", "changed"),
    [
        ([], [1, 3, 4]),
        (["--state", "closed"], [2]),
        (["--since", timestamp(days=50)[:10]], [3, 4]),
        (["--until", timestamp(days=50)[:10], "--state", "all"], [1, 2]),
        (["--label", "BUG"], [4]),
        (["--number", "2-3,#4"], [3, 4]),
        (["--number", "4-900"], [4]),
        (["--signature", "pickle-4gib"], [3]),
        (["--limit", "2"], [1, 3]),
    ],
)
def test_filters(cli, github, as_owner, filters, changed):
    issues = [
        github.open_issue(SHM, days_ago=100),
        github.open_issue(SHM, days_ago=90, state="closed"),
        github.open_issue(PICKLE, days_ago=10),
        github.open_issue(SHM, days_ago=5, labels=["bug"]),
    ]
    cli("retriage", REPO, "--apply", "--yes", *filters, settings=as_owner)
    assert [issue["number"] for issue in issues if issue["events"]] == changed


def test_the_listing_goes_past_ten_thousand_issues(cli, github, as_owner):
    for _ in range(10_050):
        github.open_issue("", days_ago=1, pull_request={"url": "..."})
    github.open_issue(SHM)
    assert "#10051" in cli("retriage", REPO, settings=as_owner).stdout


def test_closed_issues_are_cited_on_open_ones(cli, github, as_owner):
    github.comment(github.open_issue(UNKNOWN, days_ago=400, state="closed"), "owner", REPLY)
    issue = github.open_issue(UNKNOWN, days_ago=100)
    cli("retriage", REPO, "--apply", "--comment", "--yes", settings=as_owner)
    assert "Same error as #1." in ours(issue, "owner")[0]


def test_a_rate_limit_is_counted_down(cli, github, issues, as_owner):
    github.faults.append(secondary_limit("POST .*/issues/3/labels", 403, retry_after=2))
    done = cli("retriage", REPO, "--apply", "--yes", settings=as_owner)
    assert done.returncode == 0
    assert issues[2]["labels"] == [PICKLE_LABEL]
    assert "going on in 0:02" in done.stderr


def test_what_changes_after_the_forecast_is_seen(cli, github, as_owner):
    locked, deleted, moved, edited, plain = (github.open_issue(SHM) for _ in range(5))
    locked["locked"] = True

    @github.app.after_request
    def meanwhile(response):
        if github.requests[-1].endswith("/issues"):
            deleted["deleted"], edited["body"] = True, ORDINARY
            github.transfer(moved, github.add_repo("owner/other").name)
        return response

    done = cli("retriage", REPO, "--apply", "--yes", settings=as_owner)
    assert [word in done.stderr for word in ("locked", "deleted", "transferred")] == [True] * 3
    assert done.returncode == 0
    assert edited["labels"] == []
    assert plain["labels"] == [SHM_LABEL]


def test_after_a_kill_the_same_command_carries_on_and_undo_takes_it_all_back(cli, github, as_owner):
    issues = [github.open_issue(SHM, days_ago=100) for _ in range(5)]
    stall = Fault("POST .*/issues/2/comments", delay=600, after_storing=True)
    github.faults.append(stall)
    command = ["retriage", REPO, "--apply", "--comment", "--yes", "--limit", "4"]
    with subprocess.Popen([*COMMAND, *command], env=environment_with(as_owner)) as first:
        eventually(lambda: stall.hits)
        first.kill()
    assert "Carrying on run 1" in cli(*command, settings=as_owner).stdout
    assert state_of(issues) == [(1, [SHM_LABEL])] * 4 + [(0, [])]
    assert len(github.writes) == len(set(github.writes))
    assert cli("undo", "--yes", settings=as_owner).returncode == 0
    assert state_of(issues) == [(0, [])] * 5
    assert github.repo.labels == {}


def test_the_token_may_come_from_gh(cli, anonymous, issues, tmp_path):
    (tmp_path / "gh").write_text('#!/bin/sh\n[ "$1 $2 $3" = "auth token --hostname" ] && echo owner-token\n')
    assert "gh auth login" in cli("retriage", REPO, settings=anonymous | {"PATH": str(tmp_path)}).stderr
    (tmp_path / "gh").chmod(0o755)
    assert "2 of 3" in cli("retriage", REPO, settings=anonymous | {"PATH": str(tmp_path)}).stdout


def test_apply_labels_and_comments_only_when_asked(cli, issues, as_app):
    cli("retriage", REPO, "--apply", settings=as_app, stdin="y\n")
    assert state_of(issues) == [(0, [SHM_LABEL]), (0, []), (0, [PICKLE_LABEL])]
    for _ in range(2):
        cli("retriage", REPO, "--apply", "--comment", "--yes", settings=as_app)
        assert state_of(issues) == [(1, [SHM_LABEL]), (0, []), (1, [PICKLE_LABEL])]


@pytest.mark.parametrize(("reply", "status"), [("n\n", 1), ("", 2)])
def test_apply_needs_a_yes(cli, github, issues, as_owner, reply, status):
    assert cli("retriage", REPO, "--apply", settings=as_owner, stdin=reply).returncode == status
    assert github.writes == []


def test_one_refusal_costs_no_other_issue(cli, github, issues, as_owner):
    github.faults.append(Fault("POST .*/issues/1/", 403))
    done = cli("retriage", REPO, "--apply", "--yes", settings=as_owner)
    assert done.returncode == 1
    assert issues[2]["labels"] == [PICKLE_LABEL]
    assert f"passed over {REPO}#1" in done.stderr


@pytest.mark.parametrize(
    ("repo", "token", "cause"),
    [
        ("demo", "owner-token", "OWNER/REPO"),
        ("owner/none", "owner-token", "no repository"),
        (REPO, "old", "Bad credentials"),
    ],
)
def test_mistakes_are_named(cli, anonymous, repo, token, cause):
    done = cli("retriage", repo, settings=anonymous | {"GITHUB_TOKEN": token})
    assert done.returncode
    assert cause in done.stderr


def test_issues_that_their_threads_rule_out_do_not_fill_the_limit(cli, github, issues, as_owner):
    github.label(issues[0], "owner", SHM_LABEL)
    github.unlabel(issues[0], "owner", SHM_LABEL)
    cli("retriage", REPO, "--apply", "--yes", "--limit", "1", settings=as_owner)
    assert issues[2]["labels"] == [PICKLE_LABEL]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--number", ""], "expected issue numbers"),
        (["--number", "7-3"], "7-3"),
        (["--since", "2025-02-01", "--until", "2025-01-01"], "later than"),
        (["--signature", "gpu-om"], "did you mean `gpu-oom`"),
        (["--comment", "--apply", "--yes"], "needs write access"),
    ],
)
def test_a_run_that_would_go_wrong_does_not_start(cli, github, issues, anonymous, options, cause):
    github.tokens["a-token"] = "stranger"
    done = cli("retriage", REPO, *options, settings=anonymous | {"GITHUB_TOKEN": "a-token"})
    assert done.returncode == 2
    assert cause in done.stderr
    assert github.writes == []


def test_the_report_shows_what_each_responder_would_add(cli, github, issues, as_owner, tmp_path):
    assert cli("retriage", REPO, "--report", "report.md", settings=as_owner).returncode == 0
    text = (tmp_path / "report.md").read_text("utf-8")
    assert "### Advice: 2 issues (on)" in text
    assert "\nrelated: true  # Related issues" in text


@pytest.fixture
def two_trackers(github):
    """Three crashes in each of owner/demo and owner/other."""
    github.add_repo("owner/other")
    return [github.open_issue(SHM, days_ago=100, repo=repo) for repo in (REPO, "owner/other") for _ in range(3)]


def labelled(issues):
    return [bool(issue["labels"]) for issue in issues]


@pytest.mark.databases
@pytest.mark.parametrize("who", ["as_owner", "as_app"])
def test_an_owners_repositories_take_one_question_and_one_undo(cli, request, two_trackers, who):
    settings = request.getfixturevalue(who)
    done = cli("retriage", "owner/*", "--apply", settings=settings, stdin="y\n")
    assert "Write to 6 issues of 2 repositories" in done.stdout
    assert "`tracetriage undo 1 2`" in done.stdout
    assert labelled(two_trackers) == [True] * 6
    assert cli("undo", settings=settings, stdin="y\n").returncode == 0
    assert labelled(two_trackers) == [False] * 6


def test_one_repositorys_run_can_be_taken_back_alone(cli, two_trackers, as_owner):
    cli("retriage", REPO, "owner/other", "--apply", "--yes", settings=as_owner)
    cli("undo", "2", "--yes", settings=as_owner)
    assert labelled(two_trackers) == [True] * 3 + [False] * 3


def test_the_limit_is_for_all_the_repositories_and_outlasts_a_kill(cli, github, two_trackers, as_owner):
    stall = Fault("POST .*/other/issues/1/labels", delay=600, after_storing=True)
    github.faults.append(stall)
    command = ["retriage", "owner/*", "--apply", "--yes", "--limit", "5"]
    with subprocess.Popen([*COMMAND, *command], env=environment_with(as_owner)) as first:
        eventually(lambda: stall.hits)
        first.kill()
    cli(*command, settings=as_owner)
    assert labelled(two_trackers) == [True] * 5 + [False]
    assert cli("runs", settings=as_owner).stdout.count(" finished") == 2


@pytest.mark.parametrize("refused", ["GET /repos/owner/demo/issues$", "POST /repos/owner/demo/"])
def test_a_repository_that_fails_does_not_stop_the_rest(cli, github, two_trackers, as_owner, refused):
    github.faults.append(Fault(refused, 403, times=100))
    done = cli("retriage", "owner/none", "owner/*", "--apply", "--yes", settings=as_owner)
    assert done.returncode == 1
    assert "passed over owner/none: " in done.stderr
    assert "passed over owner/demo: " in done.stderr
    assert labelled(two_trackers) == [False] * 3 + [True] * 3


def test_one_report_keeps_the_repositories_apart(cli, two_trackers, as_owner, tmp_path):
    cli("retriage", "owner/*", "--report", "report.html", settings=as_owner)
    assert "2 repositories" in (tmp_path / "report.html").read_text("utf-8")
    cli("retriage", "owner/*", "--apply", "--yes", "--report", "report.csv", settings=as_owner)
    with (tmp_path / "report.csv").open(encoding="utf-8-sig", newline="") as report:
        assert [row["url"] for row in csv.DictReader(report)] == [issue["html_url"] for issue in two_trackers]


def test_numbers_need_a_single_repository(cli, two_trackers, as_owner):
    assert "--number needs a single" in cli("retriage", "owner/*", "--number", "1", settings=as_owner).stderr
