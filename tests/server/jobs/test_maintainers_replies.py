"""Whose replies end a request in the App, and what they cost."""

import pytest

from tests.support.crashes import ORDINARY, SHM, THIN
from tests.support.github import ours

CONFIG = ".github/tracetriage.yml"


@pytest.fixture
def asked(github, bot):
    github.push(CONFIG, "ask: true")
    issue = github.open_issue(THIN)
    bot.hear(issue)
    assert issue["labels"] == ["needs info"]
    return issue


@pytest.mark.parametrize("association", ["MEMBER", "NONE"])
def test_a_maintainers_reply_ends_it_whatever_their_badge(github, bot, asked, association):
    github.add_person("ann", "write", association)
    bot.hear(asked, "created", comment=github.comment(asked, "ann", "That is the old loader. I will look."))
    assert ours(asked) == []
    assert asked["labels"] == []


def test_a_sweep_makes_up_for_a_reply_that_was_not_delivered(github, bot, asked):
    bot.sweep()
    github.comment(asked, "owner", "That is the old loader. I will look.")
    bot.sweep()
    assert ours(asked) == []
    assert asked["labels"] == []


def test_a_strangers_reply_costs_one_more_call_and_only_while_a_request_stands(github, bot, asked):
    answered = github.open_issue(SHM)
    bot.hear(answered)
    silent = github.open_issue(f"demo 1.2.3\n{ORDINARY}")
    bot.hear(silent)
    roles = []
    for issue in (asked, answered, silent):
        github.requests.clear()
        bot.hear(issue, "created", comment=github.comment(issue, "stranger", "+1"))
        roles.append(sum("/permission" in line for line in github.requests))
        assert len(github.requests) - roles[-1] <= 2
    assert roles == [1, 0, 0]
    assert asked["labels"] == ["needs info"]


def test_a_silent_issue_still_takes_two_calls(github, bot, asked):
    github.requests.clear()
    bot.hear(github.open_issue(f"demo 1.2.3\n{ORDINARY}"))
    assert len(github.requests) == 2
