import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.server import eventually
from tracetriage.service.jobs.attempts import Attempts
from tracetriage.service.jobs.job import LANES, Job, Kind, job_for
from tracetriage.service.jobs.pool import Pool
from tracetriage.service.jobs.queue import ISSUES, DeliveryBatcher, JobQueue


def test_an_issues_jobs_share_a_lane_whatever_their_kind_and_the_repositorys_name():
    jobs = Job(Kind.ISSUE, repo="a/b", repo_id=1, number=70), Job(Kind.INDEX, repo="a/renamed", repo_id=1, number=70)
    assert len({job.partition for job in jobs}) == 1


def test_a_backlog_fills_only_its_own_repositorys_lanes():
    ours, theirs = ({Job(Kind.ISSUE, repo_id=repo, number=n).partition for n in range(1, 5_000)} for repo in (1, 2))
    assert (len(ours), ours & theirs) == (LANES, set())


def test_each_delivery_of_a_burst_learns_the_fate_of_the_commit_that_it_shared():
    batches, disk_is_ready = [], threading.Event()

    def store(*jobs):
        batches.append(sorted(job.number for job in jobs))
        disk_is_ready.wait()
        if len(batches) > 1:
            raise OSError("full")

    rush = DeliveryBatcher(store)
    with ThreadPoolExecutor(4) as senders:
        first = senders.submit(rush.put, Job(Kind.ISSUE, number=1))
        eventually(lambda: batches)
        later = [senders.submit(rush.put, Job(Kind.ISSUE, number=number)) for number in (2, 3, 4)]
        eventually(lambda: len(rush._waiting) == 3)
        answered_early = first.done()
        disk_is_ready.set()
    assert (batches, answered_early, first.exception()) == ([[1], [2, 3, 4]], False, None)
    assert [str(put.exception()) for put in later] == ["full"] * 3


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


@pytest.mark.parametrize(("action", "kind"), [("closed", Kind.ISSUE), ("locked", Kind.INDEX), ("unlocked", Kind.INDEX)])
def test_closing_and_locking_make_jobs(github, action, kind):
    assert job_for("issues", github.delivery(github.open_issue(""), action)).kind is kind
