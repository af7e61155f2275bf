"""What one job reads is bounded, and no flood makes the bot speak over a person."""

import json

import pytest

from tests.support.crashes import PICKLE, PICKLE_LABEL, REPLY, SHM, SHM_LABEL, THIN, UNKNOWN
from tests.support.github import REPO, ours
from tracetriage.config.settings import read_settings
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.github.app import open_tracker
from tracetriage.issues.issue import Account, Comment, Issue
from tracetriage.live.indexed_past import IndexedPast
from tracetriage.respond.planning import plan_issue
from tracetriage.server.console.stored_activity import story_of
from tracetriage.server.console.story import tell

LONGEST = "still waiting " * 4_600


def flood(github, issue, count, text="Any news?"):
    for _ in range(count):
        github.comment(issue, "reporter", text)


def crowd(github, issue, count, text):
    for number in range(count):
        github.comment(issue, f"stranger{number}", text)


def calls(github, ending):
    return sum(line.startswith("GET") and line.endswith(ending) for line in github.requests)


def test_a_flood_is_abridged_and_its_newest_error_is_answered(github, bot, database, records, as_app):
    issue = github.open_issue(THIN)
    flood(github, issue, 450, LONGEST)
    github.comment(issue, "reporter", SHM)
    read = open_tracker(read_settings(as_app), REPO).issue(1)
    assert sum(len(comment.body) for comment in read.comments) <= 400_000
    assert len(read.comments) + read.skipped_comments == 451
    bot.hear(issue)
    assert len(ours(issue)) == 1
    story = story_of(records, 1)
    assert "too long to be read whole" in repr(tell(story))


def test_a_thread_from_a_file_is_abridged_too():
    author = Account("reporter")
    comments = [Comment(number, "Any news?", author) for number in range(1_000)]
    issue = Issue("It crashes", THIN, author=author, comments=(*comments, Comment(1_000, SHM, author)))
    outcome = plan_issue(issue, rulebook_from())
    assert len(outcome.diagnosis.reports) == 201
    assert outcome.issue.skipped_comments == 801
    assert outcome.answer.signature == "shm-exhaustion"


def test_only_the_first_and_the_last_pages_are_fetched(github, as_app):
    issue = github.open_issue(SHM)
    flood(github, issue, 1_234)
    read = open_tracker(read_settings(as_app), REPO).issue(1)
    assert calls(github, "/comments") == 5
    assert read.comments[0].id == issue["comments"][0]["id"]
    assert read.comments[-1].id == issue["comments"][-1]["id"]
    assert len(read.comments) + read.skipped_comments == 1_234


def test_a_count_that_lags_does_not_lift_the_limit(github, bot):
    issue = github.open_issue(SHM, counted=0)
    flood(github, issue, 700)
    github.comment(issue, "owner", REPLY)
    bot.hear(issue)
    assert calls(github, "/comments") == 5
    assert ours(issue) == []


@pytest.mark.parametrize(("count", "text"), [(220, LONGEST), (600, "Any news?")], ids=["dropped", "not fetched"])
class TestInTheMiddleOfAFlood:
    def test_a_maintainers_reply_is_not_spoken_over(self, github, bot, count, text):
        issue = github.open_issue(SHM)
        flood(github, issue, count, text)
        github.comment(issue, "owner", REPLY)
        flood(github, issue, count, text)
        bot.hear(issue)
        assert ours(issue) == []

    def test_a_comment_of_ours_is_not_doubled(self, github, bot, count, text):
        issue = github.open_issue(SHM)
        flood(github, issue, count, text)
        github.comment(issue, "github-actions[bot]", "<!-- tracetriage v=1 -->\nAn answer.")
        flood(github, issue, count, text)
        bot.hear(issue)
        assert ours(issue) == []

    def test_a_withdrawal_holds(self, github, bot, count, text):
        issue = github.open_issue(SHM)
        bot.hear(issue)
        flood(github, issue, 150, text)
        bot.hear(issue, "created", comment=github.comment(issue, "owner", "/triage wrong"))
        flood(github, issue, count, text)
        bot.hear(issue, "created", comment=github.comment(issue, "reporter", PICKLE))
        assert "withdrawn" in ours(issue)[0]
        assert issue["labels"] == []

    def test_a_chosen_answer_holds(self, github, bot, count, text):
        issue = github.open_issue(SHM)
        bot.hear(issue)
        flood(github, issue, 150, text)
        bot.hear(issue, "created", comment=github.comment(issue, "owner", "/triage as pickle-4gib"))
        flood(github, issue, count, text)
        github.requests.clear()
        bot.hear(issue, "edited")
        assert github.writes == []
        assert issue["labels"] == [PICKLE_LABEL]

    def test_the_answer_to_a_post_that_is_no_longer_read_stands(self, github, bot, count, text):
        issue = github.open_issue(THIN)
        flood(github, issue, 150, text)
        bot.hear(issue, "created", comment=github.comment(issue, "reporter", SHM))
        flood(github, issue, count, text)
        bot.hear(issue, "edited")
        assert "--shm-size" in ours(issue)[0]
        assert issue["labels"] == [SHM_LABEL]


def test_wrong_is_obeyed_after_any_flood(github, bot):
    issue = github.open_issue(SHM)
    bot.hear(issue)
    flood(github, issue, 800)
    bot.hear(issue, "created", comment=github.comment(issue, "owner", "/triage wrong"))
    assert "withdrawn" in ours(issue)[0]
    assert issue["labels"] == []


@pytest.mark.parametrize("text", ["/triage", "/triage wrong", "/triage remember", "<!-- tracetriage v=1 -->"])
def test_a_crowd_costs_few_requests_and_brings_no_withdrawn_comment_back(github, bot, text):
    issue = github.open_issue(SHM)
    bot.hear(issue)
    bot.hear(issue, "created", comment=github.comment(issue, "owner", "/triage wrong"))
    crowd(github, issue, 90, text)
    flood(github, issue, 60, text)
    github.requests.clear()
    bot.hear(issue, "edited")
    assert calls(github, "/permission") <= 10
    assert "withdrawn" in ours(issue)[0]


def test_a_crowd_that_says_triage_hides_no_maintainers_wrong(github, bot):
    issue = github.open_issue(SHM)
    bot.hear(issue)
    github.comment(issue, "owner", "/triage wrong")
    crowd(github, issue, 90, "/triage")
    bot.hear(issue, "edited")
    assert "withdrawn" in ours(issue)[0]


@pytest.mark.parametrize(("before", "roles_asked"), [(12, 14), (40, 0)])
def test_a_maintainer_without_a_badge_is_not_spoken_over_in_a_crowd(github, bot, before, roles_asked):
    issue = github.open_issue(SHM)
    crowd(github, issue, before, "Same here.")
    github.comment(issue, "owner", REPLY)
    bot.hear(issue)
    assert ours(issue) == []
    assert calls(github, "/permission") == roles_asked


def test_a_flood_of_events_is_not_read_whole_and_brings_no_label_back(github, bot):
    issue = github.open_issue(SHM)
    issue["events"] += [{"event": "renamed", "created_at": issue["created_at"]}] * 900
    github.label(issue, "owner", SHM_LABEL)
    github.unlabel(issue, "owner", SHM_LABEL)
    bot.hear(issue)
    assert calls(github, "/events") == 5
    assert github.writes == []


def test_a_page_of_huge_issues_is_indexed_by_their_ends(github, bot, monkeypatch):
    lengths, remember = [], IndexedPast.add

    def measuring(self, issues):
        lengths.append(sum(len(issue.body) for issue in issues))
        remember(self, issues)

    for _ in range(40):
        github.open_issue(LONGEST, days_ago=400)
    github.comment(github.open_issue(f"{LONGEST}\n{UNKNOWN}", days_ago=400), "owner", REPLY)
    with monkeypatch.context() as patch:
        patch.setattr(IndexedPast, "add", measuring)
        bot.sweep()
    assert 0 < max(lengths) <= 1_000_000
    issue = github.open_issue(UNKNOWN, author="newcomer")
    bot.hear(issue)
    assert "#41" in ours(issue)[0]


def test_export_saves_the_whole_thread(github, cli, as_owner, tmp_path):
    flood(github, github.open_issue(SHM), 650)
    cli("export", REPO, "-o", "issues.jsonl", settings=as_owner)
    assert len(json.loads((tmp_path / "issues.jsonl").read_text())["comments"]) == 650
