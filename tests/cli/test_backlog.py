import csv

import pytest

from tests.support.crashes import SHM, SHM_LABEL
from tests.support.exports import results, write_export
from tests.support.github import REPO, Fault, timestamp
from tests.support.threads import ANSWER, QUESTION, TORN_PAGE, one_of_each, said, thread

APPLY = ("backlog", REPO, "--apply", "--yes")


@pytest.fixture
def ask(github):
    def open_question(*replies, **fields):
        issue = github.open_issue(**QUESTION | fields)
        for author, body in replies:
            github.comment(issue, author, body)
        return issue

    return open_question


def test_json_has_a_line_for_each_open_issue(cli, tmp_path):
    done = cli("backlog", write_export(tmp_path, [*one_of_each(), thread(state="closed")]), "--json")
    rows = {row["number"]: row for row in results(done)}
    assert sorted(rows) == [1, 2, 3, 4, 5, 6, 7]
    assert rows[2]["repo"] == "acme/sorter"
    assert rows[2]["status"] == "fixed"
    assert rows[2]["evidence"]["pull_request"] == 30


def test_the_terminal_shows_the_counts_and_the_surest(cli, tmp_path):
    done = cli("backlog", write_export(tmp_path, [*one_of_each(), thread(body=TORN_PAGE), thread(body=TORN_PAGE)]))
    assert "acme/sorter has 9 open issues, and 4 could be closed." in done.stdout
    assert "#3 duplicate, 90%: How do I sort by two columns?" in done.stdout
    assert "#8 and 1 more: TableError" in done.stdout


def test_a_spreadsheets_cells_stay_text(cli, tmp_path):
    export = write_export(tmp_path, [thread(said("owner", "=1+1 is what the cell shows"), title="@SUM(A1)")])
    cli("backlog", export, "--report", "backlog.csv")
    [row] = csv.DictReader((tmp_path / "backlog.csv").read_text("utf-8-sig").splitlines())
    assert row["title"] == "'@SUM(A1)"
    assert row["words"].startswith("'=1+1")


def test_an_export_without_comments_is_said_to_be_of_no_use(cli, tmp_path):
    done = cli("backlog", write_export(tmp_path, [thread(comments=2), thread(comments=None), thread()]), "--json")
    assert "the comments of 2 open issues are missing" in done.stderr
    assert "tracetriage export" in done.stderr


def test_a_tables_row_of_totals_is_no_issue(cli, tmp_path):
    (tmp_path / "issues.csv").write_text("repo,number,title,body,comments\nacme/kite,4,It sinks,,0\nTotal,4,,,0\n")
    assert [row["title"] for row in results(cli("backlog", "issues.csv", "--json"))] == ["It sinks"]


def test_it_says_when_github_told_nothing_of_pull_requests(cli, github, ask, as_owner):
    ask()
    assert "pull requests" not in cli("backlog", REPO, "--json", settings=as_owner).stderr
    assert "nothing of pull requests" in cli("backlog", REPO, "--json").stderr


def test_a_row_without_a_number_is_named_and_costs_no_other(cli, tmp_path):
    done = cli("backlog", write_export(tmp_path, [thread(number=None), thread()]), "--json")
    assert [row["number"] for row in results(done)] == [2]
    assert "no `number`" in done.stderr
    assert done.returncode == 2


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["issues.jsonl", "--apply"], "needs OWNER/REPO"),
        (["issues.jsonl", REPO], "not both"),
        (["issues.jsonl", "--report", "backlog.pdf"], "must end in .html or .csv"),
        (["missing.jsonl"], "No such file"),
        (["nonsense"], "expected OWNER/REPO"),
        (["issues.xlsx"], "or an export"),
        ([REPO, "--apply", "--json"], "add --yes"),
    ],
)
def test_bad_arguments_are_refused(cli, tmp_path, arguments, problem):
    write_export(tmp_path, [thread()])
    done = cli("backlog", *arguments)
    assert problem in done.stderr
    assert done.returncode == 2


def test_a_live_tracker_is_only_read_and_in_few_calls(cli, github, ask, as_owner, tmp_path):
    for _ in range(60):
        ask(("owner", ANSWER))
    fixed = ask()
    github.open_pull_request(f"Fixes #{fixed['number']}", mentions=[fixed], merged_at="2025-01-10T12:00:00Z")
    statuses = [row["status"] for row in results(cli("backlog", REPO, "--json", settings=as_owner))]
    assert sorted(statuses) == ["answered"] * 60 + ["fixed"]
    assert github.writes == []
    assert len(github.requests) < 12
    assert not (tmp_path / "test.db").exists()


def test_the_release_that_fixed_the_same_error_is_named(cli, github, as_owner):
    github.open_issue(TORN_PAGE, days_ago=30)
    mended = github.open_issue(TORN_PAGE, days_ago=20)
    github.close_by(mended, "c0ffee1234", days_ago=10)
    github.edit(mended, closed_at=timestamp(days=10))
    github.release("v2.1", "c0ffee1234", days_ago=5)
    [row] = results(cli("backlog", REPO, "--json", settings=as_owner))
    assert row["later_fix"]["claim"].startswith("Commit c0ffee1 fixed the same error in #2")
    assert row["later_fix"]["release"] == "v2.1"


def test_all_of_an_owners_repositories(cli, github, ask, as_owner):
    other = REPO.partition("/")[0] + "/other"
    github.add_repo(other)
    ask()
    ask(repo=other)
    done = cli("backlog", REPO.partition("/")[0] + "/*", "--json", settings=as_owner)
    assert {row["repo"] for row in results(done)} == {REPO, other}


def test_one_missing_repository_costs_no_other(cli, ask, as_owner):
    ask()
    done = cli("backlog", "nobody/nothing", REPO, "--json", settings=as_owner)
    assert len(results(done)) == 1
    assert done.returncode == 1


def test_apply_asks_first(cli, github, ask, as_owner):
    ask()
    assert cli("backlog", REPO, "--apply", settings=as_owner, stdin="n\n").returncode == 1
    assert github.writes == []


def test_several_repositories_are_asked_for_once_and_after_the_report(cli, github, ask, as_owner, tmp_path):
    github.add_repo("owner/other")
    issues = [ask(), ask(repo="owner/other")]
    apply = ("backlog", "owner/*", "--apply", "--report", "backlog.csv")
    refused = cli(*apply, settings=as_owner, stdin="n\n")
    assert "Label 2 issues of 2 repositories as owner?" in refused.stdout
    assert "owner/other" in (tmp_path / "backlog.csv").read_text("utf-8")

    assert "`tracetriage undo 1 2`" in cli(*apply, settings=as_owner, stdin="y\n").stdout
    assert [issue["labels"] for issue in issues] == [["backlog: unanswered"]] * 2
    cli("undo", "--yes", settings=as_owner)
    assert [issue["labels"] for issue in issues] == [[], []]


def test_a_repository_given_under_two_names_is_listed_once(cli, github, ask, as_owner):
    ask()
    github.rename(REPO, "owner/renamed")
    assert len(results(cli("backlog", REPO, "owner/renamed", "--json", settings=as_owner))) == 1


@pytest.mark.parametrize("who", ["as_owner", "as_app"])
def test_labels_follow_the_status_and_undo_takes_each_run_back(cli, github, ask, request, who):
    settings = request.getfixturevalue(who)
    lonely = ask()
    answered = ask(("owner", ANSWER))
    cli(*APPLY, settings=settings)
    assert lonely["labels"] == ["backlog: unanswered"]
    assert answered["labels"] == ["backlog: answered"]

    github.requests.clear()
    assert "needs changing" in cli(*APPLY, settings=settings).stdout
    assert github.writes == []

    github.comment(answered, "reporter", "That worked, thanks!")
    cli(*APPLY, settings=settings)
    assert answered["labels"] == ["backlog: solved"]
    assert cli("runs", settings=settings).stdout.count("finished") == 2

    cli("undo", "2", "--yes", settings=settings)
    assert answered["labels"] == ["backlog: answered"]
    cli("undo", "1", "--yes", settings=settings)
    assert lonely["labels"] == []
    assert answered["labels"] == []
    assert not github.repo.labels
    assert answered["state"] == "open"
    assert len(answered["comments"]) == 2

    cli(*APPLY, settings=settings)
    assert lonely["labels"] == ["backlog: unanswered"]


def test_what_people_did_with_status_labels_stands(cli, github, ask, as_owner):
    taken_off = ask()
    overruled = ask()
    cli(*APPLY, settings=as_owner)
    github.unlabel(taken_off, "owner", "backlog: unanswered")
    github.unlabel(overruled, "owner", "backlog: unanswered")
    github.label(overruled, "owner", "backlog: waiting")
    github.requests.clear()
    done = cli(*APPLY, settings=as_owner)
    assert github.writes == []
    assert "someone else gave it `backlog: waiting`" in done.stderr


def test_triage_leaves_status_labels_alone(cli, github, triage, as_app):
    issue = github.open_issue(SHM)
    cli(*APPLY, settings=as_app)
    triage(issue)
    assert issue["labels"] == ["backlog: unanswered", SHM_LABEL]
    assert len(issue["comments"]) == 1
    issue["body"] = "Never mind the log."
    triage(issue)
    assert issue["labels"] == ["backlog: unanswered"]


def test_shadow_mode_writes_nothing(cli, github, ask, as_owner):
    ask()
    github.push(".github/tracetriage.yml", "version: 1\nmode: shadow")
    assert "`shadow`" in cli(*APPLY, settings=as_owner).stderr
    assert github.writes == []


def test_a_report_is_kept_when_no_repository_could_be_read(cli, as_owner, tmp_path):
    (tmp_path / "backlog.csv").write_text("yesterday's")
    done = cli("backlog", "nobody/one", "nobody/two", "--report", "backlog.csv", settings=as_owner)
    assert done.returncode == 1
    assert (tmp_path / "backlog.csv").read_text() == "yesterday's"


def test_a_run_that_was_cut_short_is_carried_on(cli, github, ask, as_owner):
    issues = [ask(), ask()]
    github.faults.append(Fault("POST .*/issues/2/labels", 403))
    assert cli(*APPLY, settings=as_owner).returncode == 1
    assert "`tracetriage undo 1`" in cli(*APPLY, settings=as_owner).stdout
    assert [issue["labels"] for issue in issues] == [["backlog: unanswered"]] * 2
