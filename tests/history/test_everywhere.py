"""Each finding through a clone and through GitHub, by every way in."""

import json
import subprocess

import pytest

from tests.history.scenes import CONFIG, LIBRARY, SCENES, SITE, crash
from tests.support.crashes import ORDINARY, SHM
from tests.support.github import REPO, Fault, ours
from tests.support.histories import GitHistory
from tests.support.server import Server, eventually
from tracetriage.github import history as github_history

REMOVED = SCENES["removed from a library"].body
ADDED = SCENES["added name"].body


def assert_says(comment, scene):
    for words in scene.says:
        assert words in comment


def test_classify_with_clones(cli, written, tmp_path):
    rows = [{"repo": REPO, "title": "It crashes", "body": scene.body} for scene in SCENES.values()]
    (tmp_path / "issues.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "config.yml").write_text(CONFIG)
    command = ["classify", "issues.jsonl", "--json", "--config", "config.yml"]
    sources = [f"--source={name}={folder}" for name, (_, folder) in written.items()]

    results = map(json.loads, cli(*command, *sources).stdout.splitlines())
    for result, scene in zip(results, SCENES.values(), strict=True):
        assert result["history"]["finding"] == scene.finding
        assert result["history"]["version"] == scene.version
        assert_says(result["comment"], scene)
    assert [json.loads(line)["history"] for line in cli(*command).stdout.splitlines()] == [None] * len(SCENES)


def test_the_real_server(hosted, as_app, tmp_path):
    issues = [hosted.open_issue(scene.body, author=f"reporter{n}") for n, scene in enumerate(SCENES.values())]
    with Server(tmp_path, as_app) as server:
        for issue in issues:
            server.deliver(hosted.delivery(issue))
        server.wait_for_jobs(len(issues))
        eventually(lambda: all(map(ours, issues)))
    for issue, scene in zip(issues, SCENES.values(), strict=True):
        [comment] = ours(issue)
        assert_says(comment, scene)


@pytest.mark.parametrize("scene", SCENES.values(), ids=SCENES)
def test_the_action(hosted, cli, tmp_path, scene):
    issue = hosted.open_issue(scene.body)
    (tmp_path / "event.json").write_text(json.dumps(hosted.delivery(issue)))
    runner = {
        "GITHUB_EVENT_NAME": "issues",
        "GITHUB_EVENT_PATH": "event.json",
        "GITHUB_REPOSITORY": REPO,
        "GITHUB_TOKEN": "workflow-token",
        "TRACETRIAGE_GITHUB_URL": hosted.url,
    }
    assert cli("action", settings=runner).returncode == 0
    [comment] = ours(issue, "github-actions[bot]")
    assert_says(comment, scene)


def test_classify_by_url_reads_a_closed_issue_too(hosted, cli, as_owner):
    hosted.open_issue(ADDED, state="closed")
    done = cli("classify", f"{hosted.url}/{REPO}/issues/1", "--json", settings=as_owner)
    assert json.loads(done.stdout)["history"] == {
        "package": "acme",
        "name": "acme.heads.MaskHead",
        "finding": "added",
        "version": "2.0.0",
    }


def test_retriage_comments_and_undo_takes_it_back(hosted, cli, as_owner):
    issue = hosted.open_issue(ADDED, days_ago=30)
    cli("retriage", REPO, "--comment", "--apply", "--yes", settings=as_owner)
    assert "first came in" in ours(issue, "owner")[0]
    cli("undo", "--yes", settings=as_owner)
    assert issue["comments"] == []


def test_init_and_the_report_use_the_checkout_that_they_run_in(cli, written, tmp_path):
    checkout = tmp_path / "checkout"
    subprocess.run(["git", "clone", "--quiet", written[REPO][1], checkout], check=True)
    subprocess.run(["git", "-C", checkout, "remote", "set-url", "origin", f"git@github.com:{REPO}.git"], check=True)
    export = tmp_path / "issues.jsonl"
    export.write_text(json.dumps({"repo": REPO, "number": 1, "title": "It crashes", "body": ADDED}))
    assert "Version mismatches (on): 1 issue" in cli("init", export, folder=checkout).stdout
    cli("classify", export, "--report", "report.html", folder=checkout)
    assert "first came in" in (checkout / "report.html").read_text("utf-8")


def test_a_maintainer_can_call_it_wrong(hosted, triage):
    issue = hosted.open_issue(ADDED)
    triage(issue)
    hosted.comment(issue, "owner", "/triage wrong")
    triage(issue)
    assert "withdrawn" in ours(issue)[0]


def test_shadow_mode_writes_nothing(hosted, triage):
    hosted.push(".github/tracetriage.yml", "mode: shadow")
    plan = triage(hosted.open_issue(ADDED))
    assert hosted.writes == []
    assert "first came in" in plan.withheld[0].body


@pytest.mark.parametrize("body", [SHM, ORDINARY, "How do I import a model?"])
def test_any_other_issue_costs_no_call(hosted, bot, body):
    bot.hear(hosted.open_issue(body))
    assert hosted.history_reads == []


def test_500_tags_cost_15_calls_at_most_and_a_repeat_2(hosted, bot, tmp_path, monkeypatch):
    history = GitHistory().commit(
        None, {"acme/__init__.py": "from .tools import *\n", "setup.py": "setup(name='acme')"}
    )
    for number in range(500):
        history.commit(f"v1.{number}", {"acme/tools.py": f"def {'live' if number <= 137 else 'other'}(): ..."})
    history.write(tmp_path / "git")
    hosted.repo.history = history

    def calls_for_a_report(author):
        hosted.history_reads.clear()
        issue = hosted.open_issue(SCENES["moved in the project"].body, author=author)
        bot.hear(issue)
        assert "was last in [1.137]" in ours(issue)[0]
        return len(hosted.history_reads)

    assert calls_for_a_report("first") <= 15
    assert calls_for_a_report("second") == 0
    monkeypatch.setattr(github_history, "_FRESH_SECONDS", 0)
    assert calls_for_a_report("third") == 1


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda github: setattr(github.repos[LIBRARY], "private", True), "is private"),
        (lambda github: github.repos.pop(LIBRARY), "does not exist"),
        (lambda github: github.faults.append(Fault("POST /graphql", 502)), "502"),
    ],
)
def test_a_fault_drops_only_this_section_and_is_named(hosted, triage, spoil, named):
    hosted.push(".github/tracetriage.yml", f"{CONFIG}\nlabels: {{rules: {{imports: {{type: ImportError}}}}}}")
    spoil(hosted)
    issue = hosted.open_issue(REMOVED)
    plan = triage(issue)
    assert ours(issue) == []
    assert "imports" in issue["labels"]
    [cause] = [cause for cause in plan.causes if cause.responder == "history"]
    assert named in cause.text


def test_a_reporters_text_never_names_the_repository(hosted, triage):
    hosted.add_repo("evil/evil", installation=None)
    triage(
        hosted.open_issue(crash("ImportError: cannot import name 'a' from 'evil'", f"{SITE}/b/c.py", words="evil/evil"))
    )
    assert set(hosted.history_reads) == {REPO}


@pytest.mark.parametrize(("option", "named"), [("acme", "OWNER/REPO=DIR"), ("a/b=nowhere", "nowhere")])
def test_a_mistaken_source_is_refused(cli, option, named):
    done = cli("classify", "-", "--source", option, stdin=ADDED)
    assert done.returncode == 2
    assert named in done.stderr
