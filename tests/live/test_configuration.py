"""A broken configuration breaks nothing."""

import pytest

from tests.support.crashes import SHM
from tests.support.github import BOT, REPO, Fault, ours

pytestmark = pytest.mark.databases

CONFIG = ".github/tracetriage.yml"
BROKEN = "note: Changed.\nmdoe: label"


def notices(github):
    return [issue for issue in github.repo.issues.values() if issue["user"]["login"] == BOT]


def test_the_last_good_one_holds_across_restarts_and_one_notice_tells(github, new_bot):
    new_bot().hear_push(CONFIG, "note: The good one.")
    bot = new_bot()
    for _ in range(2):
        bot.hear_push(CONFIG, BROKEN)
        issue = github.open_issue(SHM)
        bot.hear(issue)
        assert "The good one." in ours(issue)[0]
    [notice] = notices(github)
    assert f"{CONFIG}:2:1: unknown key `mdoe`; did you mean `mode`?" in notice["body"]
    bot.hear_push(CONFIG, "note: Mended.")
    assert notices(github) == [notice]
    assert "in order again" in notice["body"]
    assert notice["state"] == "open"


def test_an_issue_finds_the_mistake_when_the_push_went_unheard(github, bot):
    github.push(CONFIG, "mode: comment")
    bot.hear(github.open_issue(SHM))
    github.push(CONFIG, BROKEN)
    bot.hear(github.open_issue(SHM))
    assert len(notices(github)) == 1


def test_a_notice_is_not_doubled_repeated_or_triaged(github, bot):
    bot.hear_push(CONFIG, "mode: comment")
    github.faults.append(Fault("POST .*/issues$", 502, after_storing=True))
    bot.hear_push(CONFIG, "'RuntimeError: CUDA out of memory. Tried to allocate': 1")
    bot.later()
    [notice] = notices(github)
    bot.hear(notice)
    notice["state"] = "closed"
    bot.hear_push(".github/tracetriage/empty.yml", "")
    assert notices(github) == [notice]
    assert notice["labels"] == []


@pytest.mark.parametrize("before", [None, "mode: shadow"])
def test_without_a_last_good_one_that_may_speak_nothing_is_written(github, bot, records, before):
    bot.sweep()
    if before:
        bot.hear_push(CONFIG, before)
    bot.hear_push(CONFIG, BROKEN)
    bot.hear(github.open_issue(SHM))
    assert github.writes == []
    assert bool(records.decisions.latest(1)[0].shadow_comment) == bool(before)


@pytest.mark.parametrize("repo", [REPO, "owner/.github"])
def test_issues_that_came_meanwhile_are_answered_once_it_is_mended(github, bot, repo):
    bot.hear_push(CONFIG, BROKEN, repo)
    issue = github.open_issue(SHM)
    bot.sweep()
    issue["updated_at"] = issue["created_at"]
    bot.hear_push(CONFIG, "mode: comment", repo)
    bot.sweep()
    assert len(ours(issue)) == 1


def test_one_repositorys_file_leaves_another_alone(github, bot):
    github.add_repo("owner/other")
    bot.hear_push(CONFIG, BROKEN)
    issue = github.open_issue(SHM, repo="owner/other")
    bot.hear(issue)
    assert len(ours(issue)) == 1


def test_a_push_to_the_owners_file_takes_effect_at_once(github, bot):
    bot.hear(github.open_issue(SHM))
    bot.hear_push(CONFIG, "mode: off", repo="owner/.github")
    issue = github.open_issue(SHM)
    bot.hear(issue)
    assert issue["labels"] == []
