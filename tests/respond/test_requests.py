"""Requests for what a report lacks, with the `ask` key."""

import cmarkgfm
import pytest

from tests.parse.pastes import crash
from tests.support.attachments import Host
from tests.support.crashes import IN_THE_PROJECT, ORDINARY, SHM, SHM_LABEL, THIN
from tests.support.github import REPO, ours
from tests.support.server import Server, eventually
from tracetriage.config.problems import ConfigError
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue, Repository
from tracetriage.issues.records import issue_from
from tracetriage.offline.classify import classify
from tracetriage.store.database import database_in_memory
from tracetriage.store.repositories import Repositories

CONFIG = ".github/tracetriage.yml"
EVERYTHING = """
ask:
  for: [error, traceback, version, reproduction]
  hints: {version: "Run `python -m demo.check_env`; it prints a line like demo 1.0.0."}
"""
PICTURE = "![image](https://example.com/a.png)"
LOG = "[server.log](https://example.com/files/1/server.log)"
INSTALLED = "/venv/lib/site-packages/demo/runs.py"
ACCOUNT = "I trained on two sets of pictures, one after the other, and then opened the table of results. "
UNTOUCHED_TEMPLATE = """**Describe the bug**
A clear and concise description of what the bug is.

**Expected behavior**
Tell us what you had hoped to see on your screen.

**Desktop (please complete the following information):**
 - OS: [e.g. iOS]
 - Version [e.g. 22]

**Additional context**
Add any other context about the problem here.
"""
OWN_ITEMS = """
ask:
  hints: {log: "Start it with `--debug`."}
  own:
    model: {text: "**The model**, as in `model: small`.", pattern: 'model: \\w+'}
    log: {text: "**The debug log.**", pattern: '^DEBUG |--debug'}
"""
WRAPPER = crash("RuntimeError: Engine core initialization failed. See root cause above.")
TORCHRUN = "ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0 (pid: 41)\n" + crash(
    "torch.distributed.elastic.multiprocessing.errors.ChildFailedError: train.py FAILED"
)


def answer(config, body, title="It crashes", **fields):
    return classify(Issue(title, body, repo=REPO, **fields), rulebook_from(config.encode())).answer


@pytest.mark.parametrize(
    ("config", "body", "asks", "labels"),
    [
        ("", THIN, (), []),
        ("ask: false", THIN, (), []),
        ("ask: true", THIN, ("error", "version"), ["needs info"]),
        ("ask: {for: , label: Waiting}", "KeyError: 'lr'", ("traceback", "version"), ["Waiting"]),
        ("ask: {for: reproduction, label: false}", THIN, ("reproduction",), []),
        ("ask: true", f"demo 1.2.3\n{ORDINARY}", (), []),
        ("ask: true", SHM, (), [SHM_LABEL]),
        ("ask: true", LOG, (), []),
        ("ask: {for: version}\nask_for_text: true", PICTURE, ("error", "version"), ["needs info"]),
        ("ask_for_text: true", PICTURE, ("text",), []),
        ("ask_for_text: true", f"{PICTURE}\nSegmentation fault (core dumped)", (), []),
        ("ask_for_text: true", f'{PICTURE}\nIt says "bad magic number".', (), []),
    ],
)
def test_it_lists_just_what_is_absent_and_wanted(config, body, asks, labels):
    found = answer(config, body)
    assert found.asks == asks
    assert [label.name for label in found.labels] == labels


@pytest.mark.parametrize(
    ("title", "labels"),
    [("[Feature] Resume after a crash", ()), ("[Usage]: It crashes", ()), ("It crashes", ("type: question",))],
)
def test_wishes_and_questions_are_asked_nothing(title, labels):
    assert answer(EVERYTHING, "KeyError: 'lr'", title, labels=labels).comment is None


@pytest.mark.parametrize(
    ("title", "body", "asks"),
    [
        ("Training error", "", ("error", "version")),
        ("Help!", "", ("version", "reproduction")),
        ("Padding does not work", "Please help, thanks", ("version", "reproduction")),
        ("Unable to run it", "I followed everything, and nothing comes out at all.", ("version", "reproduction")),
        ("Padding", UNTOUCHED_TEMPLATE, ("version", "reproduction")),
        ("Error", PICTURE, ("error", "version")),
        ("It stops", "Run `python train.py`.\nKeyError: 'lr'", ("traceback", "version")),
        ("It stops", IN_THE_PROJECT, ("version",)),
        ("It stops", "ImportError: cannot import name 'Head' from 'demo.layers'", ("version",)),
        ("It stops", f"### Demo version\n\n_No response_\n\n### Logs\n{ORDINARY}", ("version",)),
        ("It stops", f"- Demo version [e.g. 1.2]:\n- OS: Linux\n\n{ORDINARY}", ("version",)),
    ],
)
def test_what_blocks_a_maintainer_is_asked_for(title, body, asks):
    assert answer("ask: true", body, title).asks == asks


@pytest.mark.parametrize(
    ("title", "body", "lacks"),
    [
        ("It stops", ORDINARY, "version"),
        ("It stops", crash("KeyError: 1", "/venv/lib/site-packages/other/a.py"), "version"),
        ("It stops", crash("PermissionError: [Errno 13] Permission denied", INSTALLED), "version"),
        ("It stops", crash("ImportError: cannot import name 'a' from 'other'", INSTALLED), "version"),
        ("It stops", crash("demo.errors.RunError: there is no run 3", INSTALLED), "version"),
        ("It stops", f"I use the latest release.\n{IN_THE_PROJECT}", "version"),
        ("Is this the way to pass names?", IN_THE_PROJECT, "version"),
        ("Runs are in the wrong order", f"{ACCOUNT * 2}\n### Demo version\n\n_No response_", "version"),
        ("It stops", "rate = config['lr']\nKeyError: 'lr'", "traceback"),
        ("It stops", "At line 38 of train.py:\nKeyError: 'lr'", "traceback"),
        ("It stops", "NameError: name 'head' is not defined", "traceback"),
        ("It stops", f"KeyError: 'lr'\n{PICTURE}", "traceback"),
        ("It crashes", f"{ACCOUNT}\n{PICTURE}", "error"),
        ("It stops", f"{IN_THE_PROJECT}\nAm I doing something wrong?", "version"),
        ("It stops", f"{IN_THE_PROJECT}\nIt is raised at https://example.com/demo/blob/main/runs.py#L9", "version"),
        ("Wrong order", "The table lists the newest run last, though the arrow in its heading points up.", "version"),
        ("The padding is wrong for batches that hold pictures of two different widths", "", "version"),
        ("[Hotfix] Fix the wrong padding", UNTOUCHED_TEMPLATE, "version"),
        ("Bug in `pad_batch`", "", "version"),
    ],
)
def test_what_a_maintainer_can_do_without_is_missing_but_not_asked_for(title, body, lacks):
    found = classify(Issue(title, body, repo=REPO), rulebook_from(b"ask: true"))
    assert lacks in found.as_json()["missing"]
    assert not found.answer.asks


@pytest.mark.parametrize("title", ["Is there a smaller model?", "Add a tutorial", "Thanks for the code"])
def test_an_empty_post_that_tells_of_no_fault_is_asked_nothing(title):
    assert not answer("ask: true", "", title).asks


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Old model will not load", f"Since Demo_CUDA_build_03_14_2021 it fails.\n{IN_THE_PROJECT}"),
        ("Failed to download the code", "My download never completes. What way do other people use to fetch it?"),
        (
            "[BUG] summary subtracts strings",
            "summary() fails at `t['end'] - t['start']` with\n"
            "TypeError: unsupported operand type(s) for -: 'str' and 'str'\n\nA workaround of mine:\n"
            "```python\nt['end'] = pd.to_datetime(t['end'])\n```\ndemo: 0.6.0",
        ),
    ],
)
def test_a_report_that_holds_what_it_needs_is_asked_nothing(title, body):
    assert not answer("ask: true", body, title).asks


@pytest.mark.parametrize("config", ["ask: {hints: {version: See About.}}", "ask: true\nproject: {version_pattern: r7}"])
def test_a_clone_is_the_projects_code_where_the_repository_speaks_of_versions(config):
    assert answer(config, ORDINARY).asks == ("version",)


def test_a_version_in_the_repositorys_own_form_is_not_asked_for():
    issue = Issue("It stops", f"I run snapshot K-412.\n{IN_THE_PROJECT}", repo=REPO)
    assert classify(issue, rulebook_from(b"ask: true")).answer.asks == ("version",)
    found = classify(issue, rulebook_from(rb"{ask: true, project: {version_pattern: 'snapshot (k-\d+)'}}"))
    assert found.as_json()["project_version"] == "K-412"
    assert not found.answer.asks


@pytest.mark.parametrize(("association", "is_asked"), [("CONTRIBUTOR", False), ("FIRST_TIMER", True), ("NONE", True)])
def test_contributors_are_asked_nothing(association, is_asked):
    issue = issue_from({"title": "It crashes", "body": THIN, "author_association": association})
    assert bool(classify(issue, rulebook_from(b"ask: true")).answer.asks) is is_asked


@pytest.mark.parametrize("paste", [WRAPPER, TORCHRUN], ids=["root cause above", "torchrun"])
def test_a_wrapper_is_asked_for_the_lines_above_it(paste):
    assert "The lines above that error" in answer("ask: {for: error}", paste).comment
    assert not answer("ask: {for: error}", crash("ValueError: no room for the cache") + paste).asks


def test_a_hint_stays_within_its_item():
    comment = answer('ask: {hints: {error: "Run:\\n```\\ndemo --debug\\n```"}}\nnote: Be kind.', THIN).comment
    first, second = cmarkgfm.github_flavored_markdown_to_html(comment).split("<li>")[1:]
    assert "<pre><code>demo --debug\n</code></pre>" in first
    assert "of demo that you run" in second
    assert "<p>Be kind.</p>" in second.partition("</ul>")[2]


@pytest.mark.parametrize(
    ("config", "advice"),
    [
        ("ask: {for: [verison]}", "did you mean `version`"),
        ("ask: {for: []}", "or write `ask: false`"),
        ("ask: {forr: version}", "did you mean `for`"),
        ("ask: [version]", "the keys here are for, label, hints"),
        ("ask: {version: Run it}", "it belongs under `hints`"),
        ("ask: {hints: {verison: Run it}}", "did you mean `version`"),
        ("ask: {own: {version: {text: a, pattern: b}}}", "is a built-in item"),
        ("ask: {own: {'a,b': {text: a, pattern: b}}}", "is not an id"),
        ("ask: {own: {log: {text: a}}}", "`pattern`: this key is required"),
        ("ask: {own: {log: {text: a, pattern: '(?=b)'}}}", "RE2 cannot take"),
        ("project: {version_pattern: '(a'}", "RE2 cannot take"),
        ("ask: {label: 'a, b'}", "no comma"),
        ("ask: {label: true}", "write the label's name"),
        ("ask: true\nskip: {labels: Needs Info}", "would never be answered"),
    ],
)
def test_a_mistake_is_explained(config, advice):
    with pytest.raises(ConfigError, match=advice):
        rulebook_from(config.encode())


@pytest.fixture
def ask(github, triage, end_leases):
    def open_and_ask(body, config="ask: true"):
        github.push(CONFIG, config)
        issue = github.open_issue(body)
        triage(issue)
        assert len(ours(issue)) == 1
        assert issue["labels"] == ["needs info"]
        end_leases()
        return issue

    return open_and_ask


def test_it_shrinks_and_then_gives_way_to_the_answer(github, triage, ask):
    issue = ask(THIN)
    [request] = issue["comments"]
    github.comment(issue, "reporter", "0.4.6")
    triage(issue)
    assert "full error" in request["body"]
    assert "version" not in request["body"]
    github.comment(issue, "reporter", "RuntimeError: the widget is out of tune")
    triage(issue)
    assert "whole traceback" in request["body"]
    assert issue["labels"] == ["needs info"]
    github.comment(issue, "reporter", SHM)
    triage(issue)
    assert request not in issue["comments"]
    assert issue["labels"] == [SHM_LABEL]
    assert ["--shm-size" in comment for comment in ours(issue)] == [True]
    assert not triage(issue).writes


def test_through_the_server_attached_logs_shrink_it_and_then_bring_the_answer(github, tmp_path, as_app, end_leases):
    def attach(name, log):
        comment = github.comment(issue, "reporter", f"[{name}]({host.put(name, log)})")
        server.deliver(github.delivery(issue, "created", comment=comment), "issue_comment")

    github.push(CONFIG, "ask: true")
    issue = github.open_issue(THIN)
    with Host() as host, Server(tmp_path, as_app | {"TRACETRIAGE_ATTACHMENT_HOSTS": host.name}) as server:
        server.deliver(github.delivery(issue))
        server.wait_for_jobs(1)
        [request] = issue["comments"]
        assert " asks=error,version " in request["body"]
        assert issue["labels"] == ["needs info"]
        attach("first.log", f"0.25\n0.125\n{ORDINARY}")  # Losses, and no version.
        server.wait_for_jobs(2)
        assert " asks=version " in request["body"]
        assert issue["labels"] == ["needs info"]
        end_leases()
        attach("second.log", f"demo 1.2.3\n{SHM}")
        eventually(lambda: issue["labels"] == [SHM_LABEL] and "--shm-size" in "".join(ours(issue)))
    assert request not in issue["comments"]
    assert ["read from an attached file" in comment for comment in ours(issue)] == [True]


@pytest.mark.parametrize("attachment", [LOG, PICTURE])
def test_an_attachment_that_is_not_read_may_hold_the_version(github, triage, ask, attachment):
    issue = ask(IN_THE_PROJECT)
    github.comment(issue, "reporter", attachment)
    triage(issue)
    assert ours(issue) == []
    assert issue["labels"] == []


def test_a_repositorys_own_items_are_asked_for_until_they_are_there(github, triage, ask):
    issue = ask(ORDINARY, OWN_ITEMS)
    [request] = issue["comments"]
    assert " asks=version,model,log " in request["body"]
    assert "- **The debug log.** Start it with `--debug`." in request["body"]
    quoted = [f"> {line}" for line in request["body"].splitlines() if "The model" in line or "debug" in line]
    github.comment(issue, "reporter", "\n".join([*quoted, "", "One moment."]))
    assert not triage(issue).writes
    github.comment(issue, "reporter", "demo 1.2, with model: tiny")
    triage(issue)
    assert " asks=log " in request["body"]
    assert issue["labels"] == ["needs info"]
    github.comment(issue, "reporter", "Here:\r\n```\r\nDEBUG loading\r\n```")
    triage(issue)
    assert ours(issue) == []
    assert issue["labels"] == []


def test_own_items_are_not_asked_of_a_post_that_reports_no_fault():
    assert not answer(OWN_ITEMS, ACCOUNT, "Thoughts on the table").asks


def test_it_never_grows(github, triage):
    github.push(CONFIG, "ask: true")
    issue = github.open_issue("", title="Runs are in the wrong order")
    triage(issue)
    assert issue["labels"] == ["needs info"]
    github.comment(issue, "reporter", "I'm on 1.2, and ran `demo list`. Sometimes it crashes, too.")
    triage(issue)
    assert ours(issue) == []
    assert issue["labels"] == []


@pytest.mark.parametrize("lines", [slice(None), slice(4, 5)], ids=["whole", "one item"])
def test_quoting_it_supplies_nothing(github, triage, ask, lines):
    issue = ask(THIN, EVERYTHING)
    [request] = ours(issue)
    quoted = "".join(f"> {line}\n" for line in request.splitlines()[lines])
    assert "check_env" in quoted
    github.comment(issue, "reporter", f"{quoted}\nOne moment.")
    assert not triage(issue).writes
    github.comment(issue, "reporter", f"{quoted}\n3f9c2ab")
    triage(issue)
    assert " asks=error,reproduction " in ours(issue)[0]
    assert not triage(issue).writes


@pytest.mark.parametrize("reply", ["Never mind.", "Thanks, that solved it."])
def test_it_goes_when_the_author_needs_no_more_help(github, triage, ask, reply):
    issue = ask(THIN)
    github.comment(issue, "reporter", reply)
    triage(issue)
    assert ours(issue) == []
    assert issue["labels"] == []


def test_only_the_author_can_supply_it(github, triage, ask):
    issue = ask(THIN)
    github.comment(issue, "stranger", f"Same here, with demo 1.2.3\n{ORDINARY}")
    assert not triage(issue).writes


def test_maintainers_old_issues_and_runs_that_only_label_are_asked_nothing(github, triage):
    github.push(CONFIG, "ask: true")
    triage(github.open_issue(THIN, author="owner"))
    triage(github.open_issue(THIN), may_comment=False)
    old = github.open_issue(THIN, days_ago=400)
    triage(old, any_age=True)
    assert github.writes == []
    github.comment(old, "owner", "/triage")
    triage(old)
    assert old["labels"] == ["needs info"]


def test_with_a_persons_token_and_no_journal_the_label_goes_and_it_is_asked_once(github, triage, as_owner):
    def look():
        triage(issue, settings=as_owner, records=Repositories(database_in_memory(), "").open(Repository(REPO)))
        return len(ours(issue, "owner")), issue["labels"]

    github.push(CONFIG, "ask: true")
    issue = github.open_issue(THIN)
    assert look() == (1, ["needs info"])
    issue["body"] = f"demo 1.2.3\n{ORDINARY}"
    assert look() == (0, [])
    issue["body"] = THIN
    assert look() == (0, [])
