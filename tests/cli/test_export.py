import json

import pytest

from tests.support.crashes import ORDINARY, PICKLE, SHM
from tests.support.github import REPO, Fault, timestamp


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
    assert [line for line in github.requests if "comments" in line] == [f"GET /repos/{REPO}/issues/2/comments"]
    assert verdicts(cli, name) == ["shm-exhaustion", "pickle-4gib"]
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_an_export_that_was_cut_short_carries_on(cli, github, as_owner, tmp_path):
    for _ in range(3):
        github.comment(github.open_issue(SHM), "owner", "Hello")
    github.faults.append(Fault("/issues/3/comments", 422))
    assert cli("export", REPO, "-o", "a.jsonl", settings=as_owner).returncode == 1
    with (tmp_path / "a.jsonl.partial").open("a") as partial:
        partial.write('{"format": 1, "rep')
    assert "3 issues, 1 of them new" in cli("export", REPO, "-o", "a.jsonl", settings=as_owner).stdout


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
