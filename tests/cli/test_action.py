import json
import re
from pathlib import Path

import pytest
import yaml

from tests.support.crashes import ORDINARY, PICKLE, REPLY, SHM, SHM_LABEL, THIN, UNKNOWN
from tests.support.github import REPO, ours

ACTIONS_BOT = "github-actions[bot]"
STEPS = yaml.safe_load((Path(__file__).parents[2] / "action.yml").read_text())["runs"]["steps"]


@pytest.fixture
def act(cli, github, tmp_path):
    """Run the entry point as a runner would. Returns the process and the job summary."""

    def run(event, payload, token="workflow-token", **environment):
        (tmp_path / "event.json").write_text(json.dumps(payload))
        (tmp_path / "summary.md").write_text("")
        runner = {
            "GITHUB_EVENT_NAME": event,
            "GITHUB_EVENT_PATH": "event.json",
            "GITHUB_STEP_SUMMARY": "summary.md",
            "GITHUB_REPOSITORY": REPO,
            "GITHUB_API_URL": github.url,
            "GITHUB_TOKEN": token,
            "TRACETRIAGE_GITHUB_URL": "",
            "TRACETRIAGE_DATABASE_URL": f"sqlite:///{tmp_path}/action.db",
        }
        done = cli("action", settings=runner | environment)
        assert not (tmp_path / "action.db").exists()
        return done, (tmp_path / "summary.md").read_text()

    return run


def test_an_issue_is_answered_once_and_its_text_is_never_printed(act, github, triage):
    issue = github.open_issue(f"{SHM}\n::error::mine", title="::stop-commands::mine")
    done, summary = act("issues", github.delivery(issue))
    assert done.returncode == 0
    assert "mine" not in done.stdout + done.stderr + summary
    assert f"#1: post a comment; add the label `{SHM_LABEL}`" in summary
    act("issues", github.delivery(issue))
    assert len(ours(issue, ACTIONS_BOT)) == 1
    assert triage(issue).writes == ()


def test_a_command_withdraws_but_leaves_other_workflows_labels(act, github):
    issue = github.open_issue(SHM)
    github.label(issue, ACTIONS_BOT, "needs-triage")
    act("issues", github.delivery(issue))
    act("issue_comment", github.delivery(issue, "created", comment=github.comment(issue, "owner", "/triage wrong")))
    assert "withdrawn" in ours(issue, ACTIONS_BOT)[0]
    assert issue["labels"] == ["needs-triage"]


@pytest.mark.parametrize(
    ("login", "reply", "labels"),
    [("ann", "That is the old loader.", []), ("reporter", f"0.4.6\n{ORDINARY}", []), ("reporter", SHM, [SHM_LABEL])],
    ids=["maintainer", "supplied", "answered"],
)
def test_a_request_and_its_label_go_without_a_journal(act, github, login, reply, labels):
    github.add_person("ann", "write")
    github.push(".github/tracetriage.yml", "ask: true")
    issue = github.open_issue(THIN)
    act("issues", github.delivery(issue))
    assert issue["labels"] == ["needs info"]
    act("issue_comment", github.delivery(issue, "created", comment=github.comment(issue, "stranger", "+1")))
    assert issue["labels"] == ["needs info"]
    act("issue_comment", github.delivery(issue, "created", comment=github.comment(issue, login, reply)))
    assert len(ours(issue, ACTIONS_BOT)) == len(labels)
    assert issue["labels"] == labels


@pytest.mark.parametrize("action", ["created", "edited", "deleted"])
@pytest.mark.parametrize("login", ["contributor", "owner", "stranger", "helper[bot]", None])
def test_any_comments_run_does_the_work_of_the_run_that_it_replaced(act, github, login, action):
    github.add_person("contributor", association="CONTRIBUTOR")
    issue = github.open_issue(THIN)
    github.comment(issue, "reporter", SHM)  # Its run was waiting, and never starts.
    comment = github.comment(issue, login, "+1")
    if action == "deleted":
        issue["comments"].remove(comment)
    act("issue_comment", github.delivery(issue, action, comment=comment))
    assert issue["labels"] == [SHM_LABEL]


@pytest.mark.parametrize("action", ["closed", "labeled", "unlabeled", "assigned"])
def test_any_issue_events_run_obeys_a_command_whose_run_it_replaced(act, github, action):
    issue = github.open_issue(SHM)
    act("issues", github.delivery(issue))
    github.comment(issue, "owner", "/triage wrong")
    if action == "closed":
        github.edit(issue, state="closed")
    act("issues", github.delivery(issue, action))
    assert "withdrawn" in ours(issue, ACTIONS_BOT)[0]
    assert issue["labels"] == []


def test_a_comment_on_a_pull_request_costs_no_call(act, github):
    pull = github.open_issue(SHM, pull_request={"url": "https://github.com/owner/demo/pull/1"})
    done, _ = act("issue_comment", github.delivery(pull, "created", comment=github.comment(pull, "reporter", SHM)))
    assert done.returncode == 0
    assert github.requests == []


def test_the_run_for_a_deleted_issue_ends_quietly(act, github):
    done, _ = act("issues", github.delivery(github.open_issue(SHM, deleted=True), "deleted"))
    assert done.returncode == 0
    assert github.writes == []


def test_the_action_skips_no_run_for_what_happened_or_who_did_it():
    steps = yaml.safe_load((Path(__file__).parents[2] / "action.yml").read_text())["runs"]["steps"]
    conditions = " ".join(step.get("if", "") for step in steps)
    assert set(re.findall(r"github\.[\w.]+", conditions)) == {"github.event.issue.pull_request"}


def test_rules_label_once_and_say_nothing_of_a_deleted_comment(act, github):
    github.push(".github/tracetriage.yml", "labels: {learn: true, rules: {amd: {title: rocm}, web: {title: page}}}")
    issue = github.open_issue("It is slow.", title="rocm")
    assert "#1: add the label `amd`" in act("issues", github.delivery(issue))[1]
    issue.update(body=SHM, title="A page")
    act("issues", github.delivery(issue, "edited"))
    # Without a journal it cannot tell that it gave `amd`, and so leaves it.
    assert issue["labels"] == ["amd", SHM_LABEL, "web"]
    assert len(ours(issue, ACTIONS_BOT)) == 1


def test_a_label_that_another_workflow_took_off_stays_off(act, github):
    github.push(".github/tracetriage.yml", "labels: {rules: {amd: {title: rocm}}}")
    issue = github.open_issue("It is slow.", title="rocm")
    act("issues", github.delivery(issue))
    github.unlabel(issue, ACTIONS_BOT, "amd")
    act("issues", github.delivery(issue, "edited"))
    assert issue["labels"] == []


def test_the_apps_answer_stands(act, github, triage):
    issue = github.open_issue(SHM)
    triage(issue)
    issue["body"] = PICKLE
    assert "has an answer already" in act("issues", github.delivery(issue, "edited"))[1]


def test_a_dispatch_is_a_dry_run_unless_it_applies(act, github):
    issues = [github.open_issue(SHM, days_ago=100) for _ in range(3)]
    inputs = {"apply": "false", "comment": "true", "limit": "2", "numbers": ""}
    assert "would change 2 issues" in act("workflow_dispatch", {"inputs": inputs})[1]
    assert github.writes == []
    act("workflow_dispatch", {"inputs": inputs | {"apply": True}})
    assert [len(issue["comments"]) for issue in issues] == [1, 1, 0]
    assert act("workflow_dispatch", {"inputs": {"limit": "many"}})[0].returncode == 2


def test_a_broken_configuration_fails_the_job_and_writes_nothing(act, github):
    github.push(".github/tracetriage.yml", "mode: of")
    done, summary = act("issues", github.delivery(github.open_issue(SHM)))
    assert done.returncode == 1
    assert github.writes == []
    assert "did you mean `off`" in summary


def test_a_pull_request_is_checked(act, tmp_path):
    assert "actions/checkout" in act("pull_request", {})[0].stderr
    (tmp_path / ".github").mkdir()
    assert act("pull_request", {})[0].returncode == 0
    (tmp_path / ".github/tracetriage.yml").write_text('mode: label\n"x\\n::add-mask::y": 1')
    done, summary = act("pull_request", {})
    assert done.stdout.startswith("::error file=.github/tracetriage.yml,line=2,col=1::")
    assert done.returncode == 1
    assert "\n::" not in done.stdout
    assert "1 mistake" in summary


@pytest.mark.parametrize("event", ["issues", "workflow_dispatch"])
def test_two_runs_that_post_together_leave_one_comment(act, github, event):
    issue = github.open_issue(SHM)

    @github.app.after_request
    def another_run(response):
        if github.requests[-1].startswith("POST") and github.requests[-1].endswith("/comments"):
            github.comment(issue, ACTIONS_BOT, issue["comments"][0]["body"])
        return response

    act(event, github.delivery(issue, inputs={"apply": True, "comment": True}))
    assert len(issue["comments"]) == 1


@pytest.mark.parametrize(
    ("body", "comments", "most"), [(SHM, 1, 11), (ORDINARY, 0, 5), (THIN, 0, 4)], ids=["answered", "silent", "no error"]
)
@pytest.mark.parametrize("is_configured", [False, True])
def test_a_new_issue_takes_few_api_calls(act, github, body, comments, most, is_configured):
    if is_configured:
        github.push(".github/tracetriage.yml", "mode: comment")
    issue = github.open_issue(body)
    github.label(issue, "reporter", "bug")
    act("issues", github.delivery(issue))
    assert len(issue["comments"]) == comments
    assert len(github.requests) <= most


def test_a_counter_that_lags_does_not_double_the_comment(act, github):
    issue = github.open_issue(SHM, counted=0)
    act("issues", github.delivery(issue))
    github.unlabel(issue, ACTIONS_BOT, SHM_LABEL)
    act("issues", github.delivery(issue, "edited"))
    assert sum(write.endswith("/comments") for write in github.writes) == 1


def test_with_an_apps_token_it_knows_its_own_comment(act, github):
    github.tokens["app-token"] = "helper[bot]"
    issue = github.open_issue(SHM)
    act("issues", github.delivery(issue), "app-token")
    command = github.comment(issue, "owner", "/triage wrong")
    act("issue_comment", github.delivery(issue, "created", comment=command), "app-token")
    assert "withdrawn" in ours(issue, "helper[bot]")[0]
    assert issue["labels"] == []


def test_the_action_pins_what_it_uses():
    assert all(re.search(r"@[0-9a-f]{40}$", step["uses"]) for step in STEPS if "uses" in step)


@pytest.mark.parametrize("event", ["issues", "workflow_dispatch", "push"])
def test_a_whole_run_needs_no_package_that_the_action_leaves_out(act, github, tmp_path, event):
    left_out = re.search(r"grep -Ev '\^\((.*)\)==", "".join(step.get("run", "") for step in STEPS))[1]
    (tmp_path / "absent").mkdir()
    for name in left_out.replace("-", "_").split("|"):
        (tmp_path / f"absent/{name}.py").write_text(f"raise ModuleNotFoundError({name!r})")
    (tmp_path / ".github").mkdir()
    (tmp_path / ".github/tracetriage.yml").write_text("ask: true")
    github.comment(github.open_issue(UNKNOWN, author="ann", days_ago=30), "owner", f"{REPLY}\n\n/triage remember")
    issue = github.open_issue(UNKNOWN)
    github.open_issue(SHM)

    payload = github.delivery(issue) | {"inputs": {"apply": "true"}}
    done, summary = act(event, payload, PYTHONPATH=str(tmp_path / "absent"))
    assert done.returncode == 0, done.stderr
    assert {"issues": "#2: post a comment", "workflow_dispatch": "#3: add the label", "push": ""}[event] in summary


def test_in_shadow_mode_the_summary_shows_the_comment_as_text(act, github):
    github.push(".github/tracetriage.yml", "mode: shadow")
    issue = github.open_issue(f"{SHM}\n::error::mine")
    done, summary = act("issues", github.delivery(issue))
    assert ours(issue, ACTIONS_BOT) == []
    assert "--shm-size" in summary.split("```")[1]
    assert summary.count("```") == 2
    assert "--shm-size" not in done.stdout + done.stderr
    assert "mine" not in summary
