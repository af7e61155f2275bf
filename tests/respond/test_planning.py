"""Every way in plans with the same function, and so comes to the same result."""

import json

import pytest

from tests.support.crashes import SHM, SHM_LABEL
from tests.support.github import REPO, ours
from tracetriage import api
from tracetriage.offline.playground import try_out

CONFIG = ".github/tracetriage.yml"


def export(tmp_path, *rows):
    (tmp_path / "issues.jsonl").write_text("\n".join(json.dumps({"number": n, **row}) for n, row in enumerate(rows, 1)))
    return "issues.jsonl"


def test_evaluate_finds_a_crash_in_the_authors_comment(cli, tmp_path):
    author = {"user": {"login": "reporter"}}
    row = {"body": "It stops.", **author, "comments": [{"body": SHM, **author}], "expect": "shm-exhaustion"}
    lines = [line.split() for line in cli("evaluate", export(tmp_path, row)).stdout.splitlines()]
    assert [line[-1] for line in lines if line[0] in ("Patterns", "Both")] == ["100.0%", "100.0%"]


def test_classify_foresees_no_comment_on_a_maintainers_own_issue(cli, tmp_path):
    authors = [
        {"author_association": "NONE", "state": "closed", "labels": [SHM_LABEL]},
        {"author_association": "OWNER"},
        {"author_association": "MEMBER", "user": {"login": "ann"}},
    ]
    done = cli("classify", export(tmp_path, *({"body": SHM, **author} for author in authors)), "--json")
    results = list(map(json.loads, done.stdout.splitlines()))
    assert [(bool(one["comment"]), one["labels"]) for one in results] == [(one, [SHM_LABEL]) for one in (1, 0, 0)]
    assert results[1]["reason"] == "its author is a maintainer"


@pytest.mark.parametrize("who", ["as_app", "as_owner"])
def test_the_forecast_sees_the_label_of_a_signature_that_was_switched_off(cli, github, request, who):
    settings, issue = request.getfixturevalue(who), github.open_issue(SHM)
    cli("retriage", REPO, "--apply", "--yes", settings=settings)
    github.push(CONFIG, "signatures: {shm-exhaustion: off}")
    assert f"remove the label `{SHM_LABEL}`" in cli("retriage", REPO, "--exact", settings=settings).stdout
    cli("retriage", REPO, "--apply", "--yes", settings=settings)
    assert issue["labels"] == []


@pytest.mark.parametrize("who", ["as_app", "as_owner"])
def test_redo_writes_what_undo_took_back_and_not_what_people_did(cli, github, request, end_leases, who):
    def run(*arguments):
        return cli(*arguments, "--yes", settings=request.getfixturevalue(who)).stdout

    undone, removed = (github.open_issue(SHM) for _ in range(2))
    run("retriage", REPO, "--apply", "--comment")
    removed["comments"].clear()
    github.unlabel(removed, "owner", SHM_LABEL)
    run("undo")
    end_leases()
    assert "On 1 issue, `undo` took our writes back. Add --redo" in run("retriage", REPO, "--apply", "--comment")
    assert undone["comments"] == []
    run("retriage", REPO, "--apply", "--comment", "--redo")
    assert [(len(one["comments"]), one["labels"]) for one in (undone, removed)] == [(1, [SHM_LABEL]), (0, [])]
    run("undo")
    assert undone["comments"] == []
    assert undone["labels"] == []


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("contains: “No labels found”", "curly"),
        (r"contains: 'found \d+ labels'", "plain text"),
        ("match: {message: 'ValueError: No labels found'}", "class"),
        ("contains: No labels found\n    cause: See issue #318 for more", "drops the rest"),
        ("contains: No labels found\n    fixes:\n      -Add some", "space after"),
        ("contains: No labels found\n    examples: {match: 'KeyError: images'}", "misses this example"),
    ],
)
def test_the_playground_shows_what_check_finds(keys, words):
    trial = try_out("", SHM, f"signatures:\n  no-labels:\n    {keys}\n")
    assert trial.answer.signature == "shm-exhaustion"
    assert [problem for line in trial.mistakes.lines for problem in line.problems if words in problem.message]


def test_roles_are_asked_for_only_where_they_can_change_the_plan(github, triage):
    def roles_asked():
        github.requests.clear()
        triage(issue)
        return sum("/permission" in str(request) for request in github.requests)

    issue = github.open_issue(SHM)
    for number in range(100):
        github.comment(issue, f"user{number % 20}", "Same here.")
    assert roles_asked() == 21
    github.comment(issue, "reporter", "Any news?")
    assert roles_asked() == 0
    assert len(ours(issue)) == 1


@pytest.mark.parametrize(("role", "comments"), [("read", 1), ("triage", 0)])
def test_the_role_decides_and_not_the_badge(github, triage, role, comments):
    github.repo.roles["member"] = role
    own, replied = github.open_issue(SHM, author="member", author_association="MEMBER"), github.open_issue(SHM)
    github.comment(replied, "member", "I would try fewer workers.", author_association="MEMBER")
    for issue in (own, replied):
        triage(issue)
        assert len(ours(issue)) == comments


def test_a_failure_that_outlived_its_fix_is_labelled_as_a_possible_regression(tmp_path):
    path = tmp_path / "config.yml"
    path.write_text("project: {names: sorter}\nsignatures: {shm-exhaustion: {fixed_in: '1.2'}}")
    labels = [api.classify(f"sorter version: {version}\n\n{SHM}", config=path)["labels"] for version in ("1.1", "1.3")]
    assert labels == [[SHM_LABEL], [SHM_LABEL, "possible regression"]]


def test_the_interface_for_programs(tmp_path):
    assert api.read(SHM).error.name == "RuntimeError"
    assert api.classify(SHM)["signature"] == "shm-exhaustion"
    assert list(map(str, api.plan(SHM).writes)) == ["post a comment", f"add the label `{SHM_LABEL}`"]
    (tmp_path / "config.yml").write_text("mode: label")
    plan = api.plan(SHM, config=tmp_path / "config.yml")
    assert [cause.name for cause in plan.causes if cause.kind == "rule"] == ["mode"]


def test_the_terminal_and_the_report_count_the_same_crashes(cli, tmp_path):
    rows = {"body": SHM}, {"title": "CUDA out of memory"}, {"body": "Segmentation fault (core dumped)"}, {"body": "Hi"}
    assert "3 report a crash" in cli("classify", export(tmp_path, *rows), "--report", "report.md").stdout
    assert "| 4 | 3 |" in (tmp_path / "report.md").read_text()
