import pytest

from tests.support.server import eventually
from tracetriage.server.jobs.attempts import Attempts
from tracetriage.server.jobs.deliveries import job_for
from tracetriage.server.jobs.job import LANES, Job, JobKind
from tracetriage.server.jobs.pool import Pool
from tracetriage.server.jobs.queue import ISSUES, JobQueue


def test_an_issues_jobs_share_a_lane_whatever_their_kind_and_the_repositorys_name():
    jobs = (
        Job(JobKind.ISSUE, repo="a/b", repo_id=1, number=70),
        Job(JobKind.INDEX, repo="a/renamed", repo_id=1, number=70),
    )
    assert len({job.partition for job in jobs}) == 1


def test_a_backlog_fills_only_its_own_repositorys_lanes():
    ours, theirs = ({Job(JobKind.ISSUE, repo_id=repo, number=n).partition for n in range(1, 5_000)} for repo in (1, 2))
    assert len(ours) == LANES
    assert ours & theirs == set()


@pytest.mark.databases
def test_a_reporters_job_does_not_wait_behind_a_flood_in_its_lane(database):
    def opened(number, login):
        payload = {"action": "opened", "issue": {"number": number}, "sender": {"login": login}}
        return job_for("issues", payload | {"repository": {"full_name": "a/b", "id": 1}})

    queue, done = JobQueue(database), []
    flood = [opened(1 + LANES * place, "flooder") for place in range(1, 11)]
    with Pool(Attempts(done.append, queue), {ISSUES: 1}).running():
        queue.put(*flood, opened(1, "reporter"))
        eventually(lambda: len(done) == 11)
    assert 1 in [job.number for job in done[:2]]


@pytest.mark.parametrize(
    ("action", "kind"), [("closed", JobKind.ISSUE), ("locked", JobKind.INDEX), ("unlocked", JobKind.ISSUE)]
)
def test_closing_and_locking_make_jobs(github, action, kind):
    assert job_for("issues", github.delivery(github.open_issue(""), action)).kind is kind
