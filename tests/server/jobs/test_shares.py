"""Nobody can use up what others need, and a job that waits costs no API calls."""

from datetime import UTC, datetime
from itertools import pairwise

import pytest

from tests.support.crashes import ORDINARY, SHM, SHM_LABEL
from tests.support.github import INSTALLATION_ID, REPO, ours, secondary_limit, user
from tracetriage.store.tables import REPOSITORIES

pytestmark = pytest.mark.databases

OTHER = "owner/other"


@pytest.fixture
def installation(github):
    """With a quota that a short flood would use up."""
    github.installations[INSTALLATION_ID].quota = 200
    return github.installations[INSTALLATION_ID]


def report(github, bot, author, body=SHM, repo=REPO):
    issue = github.open_issue(body, author=author, repo=repo)
    bot.hear(issue)
    return issue


def open_issues(github, bot):
    for _ in range(60):
        report(github, bot, "flooder")


def open_issues_unheard(github, bot):
    for _ in range(60):
        github.open_issue(SHM, author="flooder")
    bot.sweep()


def edit_one_issue(github, bot):
    issue = report(github, bot, "flooder")
    for _ in range(120):
        bot.hear(issue, "edited")


def comment_on_anothers_issue(github, bot, text="Me too"):
    issue = report(github, bot, "reporter")
    for _ in range(120):
        bot.hear(issue, "created", comment=github.comment(issue, "flooder", text))


def command_on_anothers_issue(github, bot):
    comment_on_anothers_issue(github, bot, "/triage explain")


def command_as_a_member(github, bot):
    github.add_person("flooder")
    comment_on_anothers_issue(github, bot, "/triage explain")


def command_unheard(github, bot):
    for _ in range(60):
        github.comment(github.open_issue(ORDINARY, author="flooder"), "flooder", "/triage remember")
    bot.sweep()


def take_labels_off(github, bot):
    issue = report(github, bot, "reporter")
    for _ in range(120):
        bot.hear(issue, "unlabeled", sender=user("flooder"))


@pytest.mark.parametrize(
    "flood",
    [
        open_issues,
        open_issues_unheard,
        edit_one_issue,
        comment_on_anothers_issue,
        command_on_anothers_issue,
        command_as_a_member,
        command_unheard,
        take_labels_off,
    ],
)
def test_one_person_leaves_quota_for_the_others(github, bot, installation, flood):
    github.add_repo(OTHER)
    flood(github, bot)
    assert len(ours(report(github, bot, "reporter"))) == 1
    assert len(ours(report(github, bot, "reporter", repo=OTHER))) == 1
    assert installation.used < installation.quota * 0.9


def test_a_persons_share_spans_the_installations_repositories(github, bot, installation):
    for number in range(12):
        repo = github.add_repo(f"owner/tool-{number}").name
        for _ in range(4):
            report(github, bot, "flooder", repo=repo)
    assert len(ours(report(github, bot, "reporter"))) == 1


def test_a_share_is_of_what_indexing_has_left(github, bot, installation):
    installation.used = 140
    open_issues(github, bot)
    assert len(ours(report(github, bot, "reporter"))) == 1


def test_one_person_leaves_comments_for_the_others_and_still_gets_labels(github, new_bot):
    bot = new_bot(TRACETRIAGE_COMMENTS_PER_HOUR="12")
    flood = [report(github, bot, "flooder") for _ in range(15)]
    assert len(ours(report(github, bot, "reporter"))) == 1
    assert sum(len(ours(issue)) for issue in flood) == 4
    assert [issue["labels"] for issue in flood] == [[SHM_LABEL]] * 15


def test_one_person_leaves_writes_for_the_others(github, new_bot):
    bot = new_bot(TRACETRIAGE_WRITES_PER_HOUR="9")
    for _ in range(5):
        report(github, bot, "flooder")
    assert len(ours(report(github, bot, "reporter"))) == 1


def test_where_writes_are_paced_one_person_starts_only_a_few_jobs_at_a_time(github, new_bot):
    bot = new_bot(TRACETRIAGE_WRITES_PER_MINUTE="80")
    for _ in range(8):
        report(github, bot, "flooder", ORDINARY)
    report(github, bot, "reporter", ORDINARY)
    assert [job.number for _, job in bot.tray.waiting] == [6, 7, 8]
    assert max(wait for wait, _ in bot.tray.waiting) < 60


def crowd(github, bot):
    """Many people in one repository. Returns the last one's issue."""
    return [report(github, bot, f"person-{number}", ORDINARY) for number in range(90)][-1]


def test_one_repository_leaves_quota_for_the_others(github, bot, installation):
    github.add_repo(OTHER)
    bot.sweep()
    crowd(github, bot)
    crowd(github, bot)
    assert len(ours(report(github, bot, "reporter", repo=OTHER))) == 1


def test_a_repository_that_is_alone_has_the_whole_quota(github, bot, installation):
    crowd(github, bot)
    assert installation.used > installation.quota * 0.9
    assert bot.tray.waiting == []


def test_so_has_one_whose_neighbour_was_removed(github, bot, database, installation):
    github.add_repo(OTHER)
    bot.sweep()
    with database.begin() as connection:
        connection.execute(REPOSITORIES.update().filter_by(name=OTHER).values(removed_at=datetime.now(UTC)))
    crowd(github, bot)
    assert installation.used > installation.quota * 0.9


def test_a_maintainers_command_does_not_wait_for_the_repositorys_share(github, bot, installation):
    github.add_repo(OTHER)
    github.add_person("owner", "admin", "OWNER")
    bot.sweep()
    issue = report(github, bot, "reporter")
    crowd(github, bot)
    assert bot.tray.waiting
    bot.hear(issue, "created", comment=github.comment(issue, "owner", "/triage wrong"))
    assert issue["labels"] == []


def test_jobs_over_a_share_make_no_call_and_come_back_one_by_one(github, bot, installation):
    open_issues(github, bot)
    github.requests.clear()
    bot.tray.waiting.clear()
    for _ in range(30):
        report(github, bot, "flooder")
    assert github.requests == []
    waits = sorted(wait for wait, _ in bot.tray.waiting)
    assert waits[0] > 3_000
    assert min(later - earlier for earlier, later in pairwise(waits)) > 1


@pytest.mark.parametrize("authors", [["flooder"] * 6, [f"person-{number}" for number in range(6)]])
def test_a_job_that_waits_for_the_cap_does_not_read_until_it_can_comment(github, new_bot, authors):
    bot = new_bot(TRACETRIAGE_COMMENTS_PER_HOUR="2")
    for author in authors:
        report(github, bot, author)
    github.requests.clear()
    bot.too_early()
    assert github.requests == []
    assert len(bot.tray.waiting) == 4


def test_a_job_that_waits_for_the_pace_does_not_read_until_it_can_write(github, new_bot):
    bot = new_bot(TRACETRIAGE_WRITES_PER_HOUR="1")
    report(github, bot, "first")
    github.requests.clear()
    report(github, bot, "second")
    bot.too_early()
    assert github.requests == []
    assert len(bot.tray.waiting) == 2


def test_after_a_pause_a_reporter_does_not_stand_behind_the_flood(github, bot):
    github.faults.append(secondary_limit("/issues/", 403, 30))
    open_issues(github, bot)
    report(github, bot, "reporter")
    *flood, reporters = (wait for wait, _ in bot.tray.waiting)
    assert reporters < 45
    assert max(flood) > 120


def test_every_job_that_was_held_runs_in_the_end(github, new_bot, installation):
    bot = new_bot(TRACETRIAGE_COMMENTS_PER_HOUR="12")
    flood = [report(github, bot, "flooder") for _ in range(24)]
    for _ in range(12):
        installation.used = 0
        bot.an_hour_later()
    assert [len(ours(issue)) for issue in flood] == [1] * 24
    assert bot.tray.waiting == []
    assert bot.operations.failed_jobs() == []


def test_a_sweep_charges_a_flood_of_comments_to_no_victim(github, bot):
    bot.sweep()
    issues = [github.open_issue(SHM, author=f"victim-{number}") for number in range(50)]
    for issue in issues:
        bot.hear(issue)
    bot.sweep()
    bot.an_hour_later()
    installation = github.installations[INSTALLATION_ID]
    installation.quota, installation.used = 200, 0
    for issue in issues:
        bot.hear(issue, "created", comment=github.comment(issue, "flooder", "Me too"))
    bot.sweep()
    real = github.open_issue(SHM, author="real")
    bot.hear(real)
    assert len(ours(real)) == 1
