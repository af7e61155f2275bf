"""`/triage` commands, and the corrections that they leave."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.crashes import ORDINARY, PICKLE, PICKLE_LABEL, SHM, SHM_LABEL
from tests.support.github import REPO, Fault, ours
from tracetriage.errors import TemporaryError
from tracetriage.issues.commands import commands_in
from tracetriage.issues.issue import Comment
from tracetriage.issues.marker import read_marker

CONFIG = ".github/tracetriage.yml"


def read(body):
    return [command.signature or command.verb for command in commands_in(Comment(1, body))]


@pytest.mark.parametrize(
    ("body", "commands"),
    [
        ("/triage", ["again"]),
        ("  /Triage WRONG \r\n", ["wrong"]),
        ("/triage wrong, the disk is full", ["wrong"]),
        ("Thanks.\n/triage as `gpu-oom`.\n\n/triage explain", ["gpu-oom", "explain"]),
        ("> If this is wrong, reply `/triage wrong`.\n\n/triage wrong", ["wrong"]),
        ("1. Pin it.\r\n2. Run again.\r\n/triage remember\r\n", ["remember"]),
        ("<details>\n\nPin it.\n</details>\n/triage remember", ["remember"]),
        ("```\n/triage remember", []),
        ("> /triage wrong", []),
        ("> They said\n/triage wrong", []),
        ("```\n/triage wrong\n```", []),
        ("~~~\n/triage wrong", []),
        ("    /triage wrong", []),
        ("`/triage wrong`", []),
        ("`see\n/triage wrong\nhere`", []),
        ("<!--\n/triage wrong\n-->", []),
        ("<blockquote>\n\n/triage wrong\n\n</blockquote>", []),
        ("<pre>\n\n/triage wrong\n\n</pre>", []),
        ("- /triage wrong", []),
        ("You can say /triage wrong", []),
        ("/triage accepted", []),
        ("/triage wrongly", []),
        ("/triage as", []),
        ("/triaged", []),
    ],
)
def test_what_is_a_command(body, commands):
    assert read(body) == commands


def test_commands_are_read_in_the_first_thousand_paragraphs_and_after_any_log():
    assert read("```\n" + "- a\n" * 10_000 + "```\n" + "a\n\n" * 900 + "/triage wrong") == ["wrong"]
    assert read("/triage explain\n\n" + "> - a\n" * 5_000 + "\n/triage wrong") == ["explain"]


@given(st.lists(st.sampled_from(["/triage", "/triage wrong", "text", "", "`", "<b>", "- item", "\ud800"])))
def test_nothing_quoted_or_fenced_is_a_command(lines):
    assert read("\n".join(f"> {line}" for line in lines)) == read("\n".join(["```", *lines, "```"])) == []


@pytest.mark.parametrize(
    ("speaker", "command", "obeyed"),
    [
        ("owner", "wrong", True),
        ("triager", "wrong", True),
        ("reporter", "wrong", True),
        ("stranger", "wrong", False),
        ("other[bot]", "wrong", False),
        (None, "wrong", False),
        ("triager", "as pickle-4gib", True),
        ("reporter", "as pickle-4gib", False),
        ("reporter", "explain", False),
        ("owner", "as no-such-signature", False),
    ],
)
def test_who_may_say_what(github, triage, answered, speaker, command, obeyed):
    github.repo.roles["triager"] = "triage"
    github.comment(answered, speaker, f"/triage {command}", author_association="MEMBER")
    before = ours(answered)[0]
    triage(answered)
    assert (ours(answered)[0] != before) == obeyed
    assert not triage(answered).writes


def test_a_role_that_cannot_be_checked_is_not_guessed(github, triage):
    github.faults.append(Fault("/permission", 403))
    with pytest.raises(TemporaryError):
        triage(github.open_issue(SHM))
    assert github.writes == []


def test_a_command_that_was_obeyed_outlives_its_speakers_role(github, triage, answered):
    github.comment(answered, "owner", "/triage wrong")
    triage(answered)
    del github.repo.roles["owner"]
    assert not triage(answered).writes


@pytest.mark.parametrize("command", ["as no-such-signature", "explain"])
def test_advice_beside_a_command_that_asks_for_no_answer_is_an_answer(github, triage, command):
    issue = github.open_issue(SHM)
    github.comment(issue, "owner", f"Use fewer workers.\n\n/triage {command}")
    triage(issue)
    assert not any(map(read_marker, ours(issue)))


def test_wrong_withdraws_and_holds_until_a_later_command(github, triage, answered):
    github.comment(answered, "reporter", "/triage wrong")
    triage(answered)
    assert len(ours(answered)[0].splitlines()) == 2
    assert answered["labels"] == []
    answered["body"] = PICKLE
    assert not triage(answered).writes
    github.comment(answered, "owner", "/triage")
    triage(answered)
    [comment] = ours(answered)
    assert "4 GiB" in comment
    assert answered["labels"] == [PICKLE_LABEL]


def test_wrong_takes_a_lone_label_off_and_posts_nothing(github, triage):
    issue = github.open_issue(SHM, days_ago=30)
    triage(issue)
    github.comment(issue, "owner", "/triage wrong")
    triage(issue)
    assert ours(issue) == []
    assert issue["labels"] == []


def test_as_answers_an_old_issue_that_nothing_matched(github, triage):
    issue = github.open_issue(ORDINARY, days_ago=30)
    github.comment(issue, "owner", "That is the old one.\n/triage as shm-exhaustion")
    triage(issue)
    [comment] = ours(issue)
    assert "--shm-size" in comment
    assert "Chosen by a maintainer" in comment
    assert issue["labels"] == [SHM_LABEL]


def test_triage_applies_a_new_configuration_once(github, triage, answered):
    github.push(CONFIG, "note: First note.")
    github.comment(answered, "owner", "/triage")
    triage(answered)
    github.push(CONFIG, "note: Second note.")
    triage(answered)
    assert "First note." in ours(answered)[0]


def test_explain_adds_reasons_and_changes_nothing_else(github, triage, answered):
    [before] = ours(answered)
    github.push(CONFIG, "note: A later note.")
    github.comment(answered, "owner", "/triage explain")
    triage(answered)
    [after] = ours(answered)
    assert after.startswith(before)
    assert "Verdict: shm-exhaustion (a pattern matched the root cause)" in after
    assert not triage(answered).writes


def test_no_command_brings_back_what_people_removed(github, triage, answered):
    answered["comments"].clear()
    github.unlabel(answered, "owner", SHM_LABEL)
    github.comment(answered, "owner", "/triage as shm-exhaustion")
    assert not triage(answered).writes


@pytest.mark.databases
def test_corrections_are_counted_and_become_labelled_rows(github, triage, cli, tmp_path):
    issues = [github.open_issue(f"{SHM}\nhf_{'a' * 30} \0\ud800") for _ in range(4)]
    for issue in issues:
        triage(issue)
    github.comment(issues[0], "reporter", "/triage wrong")
    github.comment(issues[1], "owner", "/triage as pickle-4gib")
    github.unlabel(issues[2], "owner", SHM_LABEL)
    for issue in issues * 2:
        triage(issue)
    counts = {"signature": "shm-exhaustion", "hits": 4, "comments": 4, "wrong": 1, "reassigned": 1, "unlabelled": 1}
    assert json.loads(cli("signatures", "stats", "--json", "--rows", "rows.jsonl").stdout) == {"repo": REPO, **counts}
    text = (tmp_path / "rows.jsonl").read_text()
    assert [json.loads(line)["expect"] for line in text.splitlines()] == [None, "pickle-4gib", None]
    assert "hf_" not in text
    assert "3 issues" in cli("evaluate", "rows.jsonl").stdout
