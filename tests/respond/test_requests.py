"""Requests for what a report lacks, with the `ask` key."""

import cmarkgfm
import pytest

from tests.parse.pastes import crash
from tests.support.attachments import Host
from tests.support.crashes import ORDINARY, SHM, SHM_LABEL, THIN
from tests.support.github import REPO, ours
from tests.support.server import Server, eventually
from tracetriage.config.problems import ConfigError
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue, Repository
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
    issue = ask(ORDINARY)
    github.comment(issue, "reporter", attachment)
    triage(issue)
    assert ours(issue) == []
    assert issue["labels"] == []


def test_it_never_grows(github, triage):
    github.push(CONFIG, "ask: true")
    issue = github.open_issue("See the table.", title="Runs are in the wrong order")
    triage(issue)
    assert issue["labels"] == ["needs info"]
    github.comment(issue, "reporter", "I'm on 1.2. Sometimes it crashes, too.")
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
