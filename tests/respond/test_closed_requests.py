"""A request ends when its issue is closed."""

import pytest

from tests.support.crashes import REPLY, THIN, UNKNOWN
from tests.support.github import BOT, REPO, ours
from tracetriage.issues.issue import Repository
from tracetriage.store.database import database_in_memory
from tracetriage.store.repositories import Repositories

CONFIG = ".github/tracetriage.yml"


@pytest.fixture(params=["delivery", "sweep", "action"])
def look(request, github, bot, triage, anonymous):
    """Has the bot look at an issue in one of its ways, and returns its comments there."""

    def look(issue):
        bot.later()
        if request.param == "action":
            nothing = Repositories(database_in_memory(), "").open(Repository(REPO))
            triage(issue, settings=anonymous | {"GITHUB_TOKEN": "workflow-token"}, records=nothing)
        elif request.param == "sweep":
            bot.sweep()
        else:
            bot.hear(issue)
        return ours(issue, BOT) + ours(issue, "github-actions[bot]")

    return look


@pytest.mark.parametrize("config", ["ask: true", "ask: {label: false}"])
def test_the_request_and_its_label_go_and_reopening_does_not_ask_again(github, look, config):
    github.push(CONFIG, config)
    issue = github.open_issue(THIN)
    assert len(look(issue)) == 1
    github.edit(issue, state="closed", state_reason="not_planned")
    assert look(issue) == []
    assert issue["labels"] == []
    github.edit(issue, state="open", state_reason="reopened")
    assert look(issue) == []
    assert issue["labels"] == []


def test_a_citation_in_the_same_comment_stays(github, bot):
    github.push(CONFIG, "ask: {hints: {version: See About.}}")
    github.comment(github.open_issue(UNKNOWN, days_ago=400, state="closed"), "owner", REPLY)
    bot.sweep()
    issue = github.open_issue(UNKNOWN, author="newcomer")
    bot.hear(issue)
    assert "version or commit" in ours(issue)[0]
    for state in ("closed", "open"):
        github.edit(issue, state=state)
        bot.hear(issue)
        [comment] = ours(issue)
        assert "#1" in comment
        assert "version or commit" not in comment
        assert issue["labels"] == []
