"""Whatever GitHub does, an issue is answered once."""

import logging

import pytest

from tests.support.crashes import ORDINARY, SHM, SHM_LABEL
from tests.support.github import INSTALLATION_ID, REPO, Fault, ours, primary_limit, secondary_limit, throttled
from tracetriage.github import api
from tracetriage.server.jobs.attempts import MOST_ATTEMPTS
from tracetriage.server.jobs.job import Job, JobKind

pytestmark = pytest.mark.databases


def is_answered_once(issue):
    return (len(ours(issue)), issue["labels"]) == (1, [SHM_LABEL])


def posts(github):
    return sum(write.endswith("/comments") for write in github.writes)


@pytest.mark.parametrize("request_", ["POST .*/comments", "POST .*/issues/1/labels", "GET .*/events", "access_tokens"])
@pytest.mark.parametrize("after_storing", [False, True])
@pytest.mark.parametrize("how", [{"status": 502}, {"drop": True}])
def test_a_failure_at_any_step(github, bot, request_, after_storing, how):
    fault = Fault(request_, after_storing=after_storing, times=2, **how)
    github.faults.append(fault)
    issue = github.open_issue(SHM)
    bot.hear(issue)
    bot.later()
    bot.later()
    assert fault.hits
    assert is_answered_once(issue)
    assert bot.tray.waiting == []


def test_a_post_that_times_out_is_not_repeated_while_it_may_still_land(github, bot, monkeypatch):
    monkeypatch.setattr(api, "TIMEOUT_SECONDS", 2)
    github.faults.append(Fault("POST .*/comments", delay=600))
    issue = github.open_issue(SHM)
    bot.hear(issue)
    bot.hear(issue)
    assert posts(github) == 1
    assert len(bot.tray.waiting) == 2


def test_tokens_that_expire_or_are_revoked(github, bot):
    github.token_seconds = 60
    first = github.open_issue(SHM)
    bot.hear(first)
    github.token_seconds = 3_600
    github.faults.append(Fault("POST .*/issues/2/labels", 401))
    second = github.open_issue(SHM)
    bot.hear(second)
    github.revoke_tokens()
    bot.later()
    bot.later()
    assert all(map(is_answered_once, (first, second)))


@pytest.mark.parametrize("status", [403, 429])
@pytest.mark.parametrize(
    ("limit", "seconds", "wait"), [(primary_limit, 900, 890), (secondary_limit, 120, 119), (secondary_limit, None, 60)]
)
def test_a_rate_limit_holds_up_one_installation_and_costs_no_attempt(github, bot, status, limit, seconds, wait):
    github.add_installation(200, "other")
    github.add_repo("other/demo", 200)
    github.faults.append(limit("/issues/", status, seconds, installation=INSTALLATION_ID))
    bot.hear(github.open_issue(SHM))
    asked = len(github.requests)
    bot.hear(github.open_issue(SHM))
    assert len(github.requests) == asked
    assert bot.tray.waiting[0][0] >= wait
    assert [job.attempt for _, job in bot.tray.waiting] == [1, 1]
    other = github.open_issue(SHM, repo="other/demo")
    bot.hear(other)
    assert is_answered_once(other)


def test_a_slow_reply_about_one_installations_repository_holds_up_no_other(github, bot):
    github.add_installation(200, "other")
    slow, other = github.open_issue(SHM), github.open_issue(SHM, repo=github.add_repo("other/demo", 200).name)
    unspent = iter([True])

    @github.app.before_request
    def overtake():
        if github.requests[-1] == f"GET /repos/{REPO}" and next(unspent, False):
            bot.run(Job(JobKind.ISSUE, 200, "other/demo", number=1))

    bot.run(Job(JobKind.ISSUE, INSTALLATION_ID, REPO, number=1))  # Without its repository's id, a job asks for it.
    assert is_answered_once(slow)
    assert is_answered_once(other)
    assert github.requests.count(f"GET /repos/{REPO}") == 1  # It would be two, had the first timed out.


def test_our_own_pace_keeps_below_the_limit(github, new_bot):
    bot = new_bot(TRACETRIAGE_WRITES_PER_HOUR="4")
    for _ in range(3):
        bot.hear(github.open_issue(SHM))
    assert len(github.writes) == 4
    assert len(bot.tray.waiting) == 2


def test_a_renamed_repository(github, bot):
    issue = github.open_issue(SHM)
    delivery = github.delivery(issue)
    github.rename(REPO, "owner/renamed")
    bot.hear(issue, repository=delivery["repository"])
    assert is_answered_once(issue)


@pytest.mark.parametrize(
    "change",
    [
        lambda github, issue: github.transfer(issue, github.add_repo("owner/other").name),
        lambda github, issue: issue.update(deleted=True),
        lambda github, issue: issue.update(locked=True),
        lambda github, issue: github.faults.append(Fault("POST .*/comments", 403, message="The issue is locked.")),
        lambda github, issue: setattr(github.repo, "archived", True),
        lambda github, issue: setattr(github.repo, "has_issues", False),
        lambda github, issue: setattr(github.installations[INSTALLATION_ID], "suspended", True),
        lambda github, issue: github.installations.clear(),
    ],
    ids=["transferred", "deleted", "locked", "locked late", "archived", "disabled", "suspended", "uninstalled"],
)
def test_what_is_out_of_reach_is_passed_over(github, bot, change):
    issue = github.open_issue(SHM)
    change(github, issue)
    bot.hear(issue)
    assert [one for repo in github.repos.values() for one in repo.issues.values() if ours(one) or one["labels"]] == []
    assert bot.tray.waiting == []
    assert bot.operations.failed_jobs() == []


@pytest.mark.parametrize("has_token", [False, True])
def test_a_missing_permission_is_named(github, bot, caplog, has_token):
    if has_token:
        bot.hear(github.open_issue(ORDINARY))
    github.installations[INSTALLATION_ID].permissions["issues"] = "read"
    with caplog.at_level(logging.WARNING):
        bot.hear(github.open_issue(SHM))
    assert "issues=write" in caplog.text


def test_waits_double_and_then_the_job_rests(github, bot):
    github.faults.append(Fault("GET .*/issues/1", 500, times=99))
    bot.hear(github.open_issue(SHM))
    waits = []
    while bot.tray.waiting:
        waits.append(bot.tray.waiting[0][0])
        bot.later()
    assert waits == sorted(waits)
    assert 3_600 < sum(waits) < 2 * 3_600
    [failed] = bot.operations.failed_jobs()
    assert failed.subject == f"{REPO}#1"
    assert failed.attempts == MOST_ATTEMPTS
    assert "500" in failed.error


def test_the_cap_postpones_a_repositorys_further_comments(github, new_bot):
    bot = new_bot(TRACETRIAGE_COMMENTS_PER_HOUR="2")
    github.add_repo("owner/other")
    issues = [github.open_issue(SHM, repo=repo) for repo in (REPO, REPO, REPO, "owner/other")]
    for issue in issues:
        bot.hear(issue)
    assert [len(ours(issue)) for issue in issues] == [1, 1, 0, 1]
    assert [issue["labels"] for issue in issues] == [[SHM_LABEL]] * 4
    assert bot.tray.waiting[0][0] > 3_000


def test_the_stop_switch_holds_jobs_until_it_is_lifted(github, bot, cli):
    assert cli("pause").returncode == 0
    issue = github.open_issue(SHM)
    bot.hear(issue)
    assert github.requests == []
    cli("resume")
    bot.later()
    assert is_answered_once(issue)


def test_api_calls_once_the_token_and_the_configuration_are_known(github, bot):
    bot.hear(github.open_issue(SHM))
    for body, most in ((SHM, 6), (ORDINARY, 2)):
        github.requests.clear()
        bot.hear(github.open_issue(body))
        assert 0 < len(github.requests) <= most


def test_one_failure_is_one_failed_job_which_follows_a_rename_and_goes_with_the_answer(github, bot):
    github.faults.append(Fault("POST .*/comments", 422, times=2))
    issue = github.open_issue(SHM)
    bot.hear(issue)
    bot.hear(issue, "edited")
    assert [job.subject for job in bot.operations.failed_jobs()] == [f"{REPO}#1"]
    github.rename(REPO, "owner/renamed")
    bot.hear(issue, "created", comment=github.comment(issue, "stranger", "Me too"))
    assert [job.subject for job in bot.operations.failed_jobs(repo="owner/renamed")] == ["owner/renamed#1"]
    bot.hear(issue, "edited")
    assert is_answered_once(issue)
    assert bot.operations.failed_jobs() == []


def test_a_failed_job_goes_when_a_retriage_answers_its_issue(github, bot, cli, as_app):
    github.faults.append(Fault("POST .*/comments", 422))
    issue = github.open_issue(SHM)
    bot.hear(issue)
    assert len(bot.operations.failed_jobs()) == 1
    cli("retriage", REPO, "--apply", "--comment", "--yes", settings=as_app)
    assert is_answered_once(issue)
    assert bot.operations.failed_jobs() == []


def test_a_throttled_comment_is_posted_later(github, bot):
    github.faults.append(throttled("POST .*/comments"))
    issue = github.open_issue(SHM)
    bot.hear(issue)
    [(wait, _)] = bot.tray.waiting
    bot.later()
    assert wait >= 60
    assert is_answered_once(issue)
    assert bot.operations.failed_jobs() == []
