import pytest

from tests.support.crashes import ORDINARY, PICKLE, PICKLE_LABEL, SHM, SHM_LABEL
from tests.support.github import REPO, ours

APPLY = ("retriage", REPO, "--apply", "--comment", "--yes")


@pytest.mark.databases
@pytest.mark.parametrize("who", ["as_owner", "as_app"])
def test_what_people_did_since_is_left(cli, github, request, who):
    settings = request.getfixturevalue(who)
    untouched, replied, edited, relabelled, labelled_before = issues = [github.open_issue(SHM) for _ in range(5)]
    github.label(labelled_before, "owner", SHM_LABEL)
    cli(*APPLY, settings=settings)
    github.comment(replied, "reporter", "Thanks.")
    github.label(replied, "owner", "bug")
    edited["comments"][0]["body"] += "\nA maintainer's addition."
    github.unlabel(relabelled, "owner", SHM_LABEL)
    github.label(relabelled, "owner", SHM_LABEL)
    done = cli("undo", settings=settings, stdin="y\n")
    assert [(len(issue["comments"]), issue["labels"]) for issue in issues] == [
        (0, []),
        (1, ["bug"]),
        (1, []),
        (0, [SHM_LABEL]),
        (0, [SHM_LABEL]),
    ]
    assert done.returncode == 0
    assert done.stderr.count("left #") == 2
    github.requests.clear()
    cli(*APPLY, settings=settings)
    assert github.writes == []
    assert untouched["labels"] == []


def test_an_edit_and_a_removal_are_put_back(cli, github, triage, as_app):
    issue = github.open_issue(SHM)
    triage(issue)
    before = ours(issue)
    issue["body"] = f"{PICKLE}\n<!-- {SHM} -->"
    cli(*APPLY, settings=as_app)
    assert issue["labels"] == [PICKLE_LABEL]
    cli("undo", "--yes", settings=as_app)
    assert ours(issue) == before
    assert issue["labels"] == [SHM_LABEL]
    assert list(github.repo.labels) == [SHM_LABEL]


def test_the_default_is_the_last_run_that_wrote_and_only_once(cli, github, as_owner):
    first = github.open_issue(SHM)
    cli(*APPLY, settings=as_owner)
    second = github.open_issue(PICKLE)
    cli(*APPLY, settings=as_owner)
    github.open_issue(ORDINARY)
    cli(*APPLY, settings=as_owner)
    for _ in range(2):
        cli("undo", "--yes", settings=as_owner)
        assert first["labels"] == [SHM_LABEL]
        assert second["labels"] == []
    assert "undone" in cli("runs").stdout
    cli("undo", 1, "--yes", settings=as_owner)
    assert first["labels"] == []
    assert first["comments"] == []


def test_mistakes_are_named(cli, github, as_owner, as_app):
    assert "no database" in cli("undo", settings=as_owner).stderr
    issue = github.open_issue(SHM)
    cli(*APPLY, settings=as_owner)
    assert "no run 7" in cli("undo", 7, settings=as_owner).stderr
    assert "wrote as owner" in cli("undo", "--yes", settings=as_app).stderr
    assert cli("undo", settings=as_owner, stdin="n\n").returncode == 1
    assert issue["labels"] == [SHM_LABEL]


def test_the_status_labels_of_several_repositories_are_taken_back_together(cli, github, as_owner):
    github.add_repo("owner/other")
    issues = [github.open_issue(SHM, days_ago=400, repo=repo) for repo in (REPO, "owner/other")]
    cli("backlog", "owner/*", "--apply", "--yes", settings=as_owner)
    assert [len(issue["labels"]) for issue in issues] == [1, 1]
    cli("undo", "--yes", settings=as_owner)
    assert [issue["labels"] for issue in issues] == [[], []]
