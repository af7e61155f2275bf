import json
import subprocess

import pytest

from tests.support.crashes import ORDINARY, PICKLE, SHM
from tests.support.github import REPO, Fault, timestamp
from tests.support.server import COMMAND, environment_with, eventually


def verdicts(cli, name):
    return [json.loads(line)["signature"] for line in cli("classify", name, "--json").stdout.splitlines()]


@pytest.mark.parametrize("name", ["issues.jsonl", "issues.jsonl.gz"])
def test_a_second_export_reads_only_what_changed(cli, github, as_owner, tmp_path, name):
    old, changing = github.open_issue(f"{SHM}\0\ud800", days_ago=9), github.open_issue(ORDINARY, days_ago=9)
    github.comment(old, "owner", "Hello", created_at=timestamp(days=8))
    github.open_issue(SHM, pull_request={"url": "..."})
    cli("export", REPO, "-o", name, settings=as_owner)
    assert verdicts(cli, name) == ["shm-exhaustion", None]
    github.comment(changing, "reporter", f"```\n{PICKLE}\n```")
    github.requests.clear()
    assert "2 issues, 1 of them new" in cli("export", REPO, "-o", name, settings=as_owner).stdout
    assert github.requests == [f"GET /repos/{REPO}", f"GET /repos/{REPO}/issues", "POST /graphql"]
    assert verdicts(cli, name) == ["shm-exhaustion", "pickle-4gib"]
    assert [path.name for path in tmp_path.iterdir()] == [name]


def rows_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def open_threads(github, count, replies=2):
    for number in range(count):
        issue = github.open_issue(f"Issue {number}", days_ago=9)
        for reply in range(replies):
            github.comment(issue, "ann", f"Reply {reply}", created_at=timestamp(days=8, seconds=-number * 5 - reply))


def threads_in(issues):
    return [(issue["number"], [comment["body"] for comment in issue["comments"]]) for issue in issues]


@pytest.mark.parametrize(("token", "stalled"), [("owner-token", "POST /graphql"), ("", "GET .*/issues/comments")])
def test_after_a_kill_it_carries_on_with_no_row_lost_or_doubled(cli, github, anonymous, tmp_path, token, stalled):
    open_threads(github, 120)
    settings = anonymous | {"GITHUB_TOKEN": token}
    stall = Fault(stalled, delay=600)
    github.faults += [Fault(stalled), stall]  # The first goes through.
    command = ["export", REPO, "-o", "a.jsonl"]
    with subprocess.Popen([*COMMAND, *command], env=environment_with(settings), cwd=tmp_path) as first:
        eventually(lambda: stall.hits)
        first.kill()
    with (tmp_path / "a.jsonl.partial").open("a") as partial:
        partial.write('{"format": 1, "rep')
    assert "120 issues, 70 of them new" in cli(*command, settings=settings).stdout
    assert threads_in(rows_of(tmp_path / "a.jsonl")) == threads_in(github.repo.issues.values())


def test_rows_have_this_repositorys_pull_requests_and_keep_up_with_them(cli, github, as_owner, tmp_path):
    first, second, _ = (github.open_issue(SHM, days_ago=9) for _ in range(3))
    pull = github.open_pull_request("Named only in a review", [first, first], days_ago=8)
    github.open_pull_request("Elsewhere", [first], repo=github.add_repo("other/fork").name)

    def export():
        said = cli("export", REPO, "-o", "a.jsonl", settings=as_owner).stdout
        return said, [row["pull_requests"] for row in rows_of(tmp_path / "a.jsonl")]

    shown = {"number": 4, "title": "Mend it", "body": "Named only in a review", "state": "open", "merged_at": None}
    assert export()[1] == [[shown], [], []]
    merged_at = timestamp()
    github.edit(pull, state="closed", pull_request={"merged_at": merged_at})
    github.open_pull_request("Fixes #2", [second])
    said, pulls = export()
    assert "2 of them new or changed" in said
    assert pulls[0] == [shown | {"state": "closed", "merged_at": merged_at}]
    assert [one["number"] for one in pulls[1]] == [5]
    github.requests.clear()
    assert "0 of them new" in export()[0]
    assert "POST /graphql" not in github.requests


def test_a_token_adds_only_pull_requests_to_an_anonymous_export(cli, github, as_owner, tmp_path):
    issue = github.open_issue(SHM, days_ago=9)
    github.comment(issue, "helper[bot]", "Hello", created_at=timestamp(days=8), reactions={"+1": 2, "eyes": 1})
    github.comment(issue, None, "From a deleted account", created_at=timestamp(days=8))
    assert "missing from 1 row" in cli("export", REPO, "-o", "a.jsonl").stderr
    [before] = rows_of(tmp_path / "a.jsonl")
    assert "pull_requests" not in before
    assert before["comments"][0]["reactions"] == {"+1": 2, "eyes": 1}
    assert cli("export", REPO, "-o", "a.jsonl", settings=as_owner).stderr == ""
    [after] = rows_of(tmp_path / "a.jsonl")
    assert after == before | {"pull_requests": [], "exported_at": after["exported_at"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("my notes", "line 1"), ('{"format": 2}', "newer release"), ('{"format": 1, "repo": "a/b", "repo_id": 1}', "a/b")],
)
def test_another_file_is_not_overwritten(cli, as_owner, tmp_path, text, cause):
    (tmp_path / "a.jsonl").write_text(text)
    done = cli("export", REPO, "-o", "a.jsonl", settings=as_owner)
    assert done.returncode == 2
    assert cause in done.stderr
    assert (tmp_path / "a.jsonl").read_text() == text


def test_an_export_that_fails_says_how_to_go_on(cli, github, as_owner):
    github.faults.append(Fault("GET .*/issues$", 401))
    done = cli("export", REPO, "-o", "issues.jsonl", settings=as_owner)
    assert done.returncode == 1
    assert "The same command carries on" in done.stderr
