"""Sweeps, the index, and installations that come and go."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, select

from tests.support.crashes import ORDINARY, REPLY, SHM, SHM_LABEL, UNKNOWN
from tests.support.github import INSTALLATION_ID, REPO, Fault, ours
from tracetriage.server.jobs.deliveries import job_for
from tracetriage.store.repositories import Repositories
from tracetriage.store.tables import METADATA, REPOSITORIES

pytestmark = pytest.mark.databases


def installation_event(action="created", event="installation"):
    return job_for(event, {"action": action, "installation": {"id": INSTALLATION_ID}})


@pytest.fixture
def solved(github):
    issue = github.open_issue(UNKNOWN, days_ago=400, state="closed")
    github.comment(issue, "owner", REPLY)
    return issue


def cites(github, bot, repo=REPO):
    issue = github.open_issue(UNKNOWN, repo=repo)
    bot.hear(issue)
    return "Same error as #1." in "".join(ours(issue))


def test_a_sweep_makes_up_for_missed_deliveries_but_wakes_no_older_issue(github, bot):
    older, missed = github.open_issue(SHM, days_ago=2), github.open_issue(SHM)
    github.comment(older, "reporter", "Any news?")
    bot.sweep()
    assert older["labels"] == []
    assert len(ours(missed)) == 1
    github.comment(missed, "owner", "/triage wrong")
    bot.sweep()
    assert older["labels"] == []
    assert missed["labels"] == []


def test_a_sweep_does_not_read_again_what_a_delivery_covered(github, bot):
    bot.sweep()
    bot.hear(github.open_issue(ORDINARY))
    github.requests.clear()
    bot.sweep()
    assert f"GET /repos/{REPO}/issues" in github.requests
    assert f"GET /repos/{REPO}/issues/1" not in github.requests


def test_a_survey_goes_on_from_the_page_that_failed(github, bot):
    filler = {"pull_request": {"url": "..."}}  # It takes up a place on the page, and needs no job.
    issues = [github.open_issue("" if n % 100 else SHM, **filler if n % 10 else {}) for n in range(230)]
    later_page = Fault(r"GET /repositories/\d+/issues", 502, times=2)
    github.faults.append(later_page)
    bot.sweep()
    bot.later()
    assert later_page.hits == 2
    assert [issue["number"] for issue in issues if ours(issue)] == [1, 101, 201]
    assert github.requests.count(f"GET /repos/{REPO}/issues") == 2  # The survey's first page, and the inventory's.


def test_installing_indexes_and_writes_nothing(github, bot, solved):
    github.open_issue(SHM)
    github.add_repo("owner/other")
    github.open_issue("", repo="owner/other")
    bot.run(installation_event())
    assert github.writes == []
    assert cites(github, bot)
    assert not cites(github, bot, "owner/other")


def test_a_later_reply_makes_an_issue_worth_citing(github, bot):
    first = github.open_issue(UNKNOWN, days_ago=400)
    bot.sweep()
    assert not cites(github, bot)
    bot.hear(first, "created", comment=github.comment(first, "stranger", REPLY))
    assert cites(github, bot)


@pytest.mark.parametrize("is_heard", [True, False])
@pytest.mark.parametrize(("action", "change"), [("edited", {"body": ORDINARY}), ("deleted", {"deleted": True})])
def test_an_edited_or_deleted_issue_is_not_cited(github, bot, solved, action, change, is_heard):
    bot.sweep()
    if is_heard:
        assert cites(github, bot)
    solved.update(change)
    if is_heard:
        bot.hear(solved, action)
    assert not cites(github, bot)


def test_a_removed_label_is_a_correction_only_where_we_wrote(github, bot, records):
    answered = github.open_issue(SHM)
    bot.hear(answered)
    old = github.open_issue(SHM, days_ago=400, labels=["bug"])
    for issue, label in ((answered, SHM_LABEL), (old, "bug")):
        github.unlabel(issue, "owner", label)
        bot.hear(issue, "unlabeled")
    assert [one.unlabelled for one in records.verdicts.stats()] == [1]
    assert old["labels"] == []


@pytest.mark.parametrize("how", ["uninstalled", "deselected", "unheard"])
def test_an_uninstalled_repositorys_data_is_deleted(github, bot, database, solved, how):
    def rows():
        with database.connect() as connection:
            return {
                name
                for name, table in METADATA.tables.items()
                if connection.scalar(select(func.count()).select_from(table))
            }

    bot.sweep()
    bot.hear(github.open_issue(SHM))
    github.faults.append(Fault("POST", 422))
    bot.hear(github.open_issue(SHM))
    assert rows() >= {"journal", "error_keys", "verdicts", "happenings", "claims", "failed_jobs"}
    if how == "deselected":
        github.installations[INSTALLATION_ID].repos.clear()
        bot.run(installation_event("removed", "installation_repositories"))
    else:
        github.installations.clear()
        bot.sweep() if how == "unheard" else bot.run(installation_event("deleted"))
    assert rows() == {"repositories", "journal", "claims"}
    with database.begin() as connection:
        connection.execute(REPOSITORIES.update().values(removed_at=datetime.now(UTC) - timedelta(days=31)))
    bot.operations.prune()
    assert rows() == set()


def test_a_suspension_deletes_nothing_and_is_made_up_for(github, bot, solved):
    bot.sweep()
    github.installations[INSTALLATION_ID].suspended = True
    issue = github.open_issue(UNKNOWN)
    bot.hear(issue)
    bot.sweep()
    github.installations[INSTALLATION_ID].suspended = False
    bot.run(installation_event("unsuspend"))
    assert "Same error as #1." in ours(issue)[0]


def test_an_owner_that_is_not_served_is_not_swept(github, new_bot):
    github.open_issue(SHM)
    new_bot(TRACETRIAGE_OWNERS="another").sweep()
    assert github.requests == ["GET /app/installations"]


def test_a_job_from_before_a_reinstall_does_not_hand_the_data_to_the_old_installation(github, bot, records):
    issue = github.open_issue(SHM)
    bot.hear(issue)
    del github.installations[INSTALLATION_ID]
    github.add_installation(200, "owner", repos={REPO})
    bot.run(job_for("installation", {"action": "created", "installation": {"id": 200}}))
    bot.hear(issue, installation={"id": INSTALLATION_ID})
    bot.sweep()
    assert records.journal.entries(1)


@pytest.mark.parametrize("is_configuration_known", [False, True])
@pytest.mark.parametrize("has_issue_id", [False, True])
@pytest.mark.parametrize("number_is_taken", [False, True])
def test_a_job_follows_its_repository_and_not_its_name(
    github, bot, database, is_configuration_known, has_issue_id, number_is_taken
):
    meant = github.open_issue(SHM)
    if is_configuration_known:
        bot.hear(github.open_issue(ORDINARY))
    job = job_for("issues", github.delivery(meant))
    github.rename(REPO, "owner/renamed")
    namesake = github.add_repo(REPO)
    if number_is_taken:
        github.open_issue(SHM)
    for _ in range(2):
        bot.run(job if has_issue_id else replace(job, issue_id=None))
    assert len(ours(meant)) == 1
    assert not any(map(ours, namesake.issues.values()))
    assert [known.row.name for known in Repositories(database, github.url).find()] == ["owner/renamed"]


def test_indexing_leaves_a_reserve_of_the_quota_for_answers(github, bot):
    for _ in range(501):
        github.open_issue("", days_ago=400)
    installation = github.installations[INSTALLATION_ID]
    installation.quota, installation.used = 100, 71
    bot.sweep()
    [(wait, job)] = bot.tray.waiting
    assert installation.used == 75
    assert wait > 3_000
    assert job.attempt == 1
    issue = github.open_issue(SHM)
    bot.hear(issue)
    assert len(ours(issue)) == 1


def test_a_page_that_is_always_refused_ends_the_indexing(github, bot):
    for _ in range(101):
        github.open_issue("", days_ago=400)
    refusal = Fault(r"GET /repositories/\d+/issues", 422, times=99)
    github.faults.append(refusal)
    bot.sweep()
    for _ in range(5):
        bot.later()
    missed = github.open_issue(SHM)
    bot.sweep()
    [failed] = bot.operations.failed_jobs()
    assert refusal.hits == 3
    assert bot.tray.waiting == []
    assert len(ours(missed)) == 1
    assert "not indexed" in failed.error
