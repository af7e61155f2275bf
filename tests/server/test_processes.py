"""Real server processes that are killed, stopped, upgraded and robbed of their database."""

import json
import re
import resource
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest

from tests.support.console import register, visit
from tests.support.crashes import SHM, SHM_LABEL
from tests.support.databases import KINDS
from tests.support.github import INSTALLATION_ID, REPO, Fault, ours
from tests.support.registration import add_registration
from tests.support.server import SECRET, Server, eventually, is_listening
from tracetriage.server.console.stored_activity import waiting_jobs
from tracetriage.server.jobs import pool as housekeeping
from tracetriage.server.jobs.attempts import Attempts
from tracetriage.server.jobs.deliveries import job_for
from tracetriage.server.jobs.job import Job, JobKind
from tracetriage.server.jobs.pool import Pool
from tracetriage.server.jobs.queue import ISSUES, JobQueue, JobState
from tracetriage.store.operations import Operations
from tracetriage.store.tables import WORKERS


def wait_for_answer(issue):
    eventually(lambda: issue["labels"] == [SHM_LABEL], seconds=180)
    assert len(ours(issue)) == 1


@pytest.mark.databases
def test_a_job_is_taken_over_from_a_worker_killed_after_its_post(github, tmp_path, as_app, database):
    github.faults.append(Fault("POST .*/comments", delay=600, after_storing=True))
    issue = github.open_issue(SHM)
    with Server(tmp_path, as_app) as first:
        first.deliver(github.delivery(issue))
        eventually(lambda: ours(issue))
    if database.dialect.name == "postgresql":
        with database.begin() as connection:  # In place of waiting for the heartbeat to grow old.
            connection.execute(WORKERS.update().values(seen_at=datetime.now(UTC) - timedelta(seconds=31)))
    with Server(tmp_path, as_app):
        wait_for_answer(issue)


@pytest.mark.databases
def test_sigterm_finishes_the_job_in_hand(github, tmp_path, as_app):
    stall = Fault("POST .*/comments", delay=600)
    github.faults.append(stall)
    issue = github.open_issue(SHM)
    with Server(tmp_path, as_app) as server:
        server.deliver(github.delivery(issue))
        eventually(lambda: stall.hits)
        server.process.send_signal(signal.SIGTERM)
        eventually(lambda: not is_listening(urlsplit(server.url).port))
        github.end_stalls()
        assert server.process.wait(60) == 0
    assert len(ours(issue)) == 1
    assert issue["labels"] == [SHM_LABEL]


@pytest.mark.databases
def test_processes_start_together_on_a_new_database_and_share_the_work(github, tmp_path, as_app):
    with ExitStack() as stack:
        starting = [Server(tmp_path, as_app, role=role) for role in ("web", "worker", "worker")]
        web, worker, _ = map(stack.enter_context, starting)
        issues = [github.open_issue(SHM) for _ in range(10)]
        with ThreadPoolExecutor(4) as pool:
            assert {reply.status_code for reply in pool.map(web.deliver, map(github.delivery, issues * 3))} == {202}
        for issue in issues:
            wait_for_answer(issue)
        assert web.attempts() == []
        assert worker.deliver({}).status_code == 404
        assert worker.get("/readyz").ok
    assert sum(write.endswith("/comments") for write in github.writes) == 10


@pytest.mark.databases
def test_a_start_sweeps_and_logs_and_metrics_give_nothing_away(github, tmp_path, as_app, pem):
    missed = github.open_issue(SHM, title="A private title")
    with Server(tmp_path, as_app | {"TRACETRIAGE_SWEEP_MINUTES": "15"}) as server:
        wait_for_answer(missed)
        server.deliver(github.delivery(missed), **{"X-GitHub-Delivery": "abc-123"})
        eventually(lambda: any(entry.get("delivery") == "abc-123" for entry in server.attempts()))
        metrics = server.get("/metrics").text
    assert 'tracetriage_writes_total{write="PostComment"} 1.0' in metrics
    assert "demo" not in metrics
    secrets = ["private title", "torch_812", SECRET, "ghs_", pem.splitlines()[1]]
    assert [secret for secret in secrets if secret in server.log] == []


@pytest.mark.databases
def test_a_failed_job_is_listed_and_retried(github, tmp_path, as_app, cli):
    github.faults.append(Fault("POST .*/comments", 422))
    issue = github.open_issue(SHM)
    with Server(tmp_path, as_app) as server:
        server.deliver(github.delivery(issue))
        server.wait_for_jobs(1, "failed")
        failed = json.loads(cli("jobs", "list", "--json").stdout)
        assert failed["subject"] == f"{REPO}#1"
        assert cli("jobs", "retry", 99).returncode == 2
        cli("jobs", "retry", failed["id"])
        wait_for_answer(issue)
    assert "No job has failed" in cli("jobs", "list").stdout


@pytest.mark.databases
def test_jobs_of_other_releases_in_flight(github, tmp_path, as_app, database):
    first_format = {"version": 1, "kind": "issue", "installation_id": INSTALLATION_ID, "repo": REPO}
    issues, queue = [github.open_issue(SHM) for _ in range(3)], JobQueue(database)
    with Server(tmp_path, as_app):
        for number, change in enumerate([{"version": 2}, {}, {"a_later_field": 1}], 1):
            queue.put_unread(json.dumps(first_format | {"number": number} | change), ISSUES, str(number))
        for issue in issues[1:]:
            wait_for_answer(issue)
        eventually(lambda: queue.find(JobState.POSTPONED))
    assert ours(issues[0]) == []


@pytest.mark.databases
def test_a_named_job_runs_once_and_finished_jobs_are_pruned(database, monkeypatch):
    monkeypatch.setattr(housekeeping, "_FINISHED_JOBS_STAY", timedelta(0))
    queue, done = JobQueue(database), []
    keeper = housekeeping.Housekeeper(Pool(Attempts(done.append, queue), {ISSUES: 1}), lambda: 0)
    with keeper.running():
        queue.put(*[Job(JobKind.ISSUE, number=1, once_as="twice")] * 2)
        queue.put(Job(JobKind.ISSUE, number=2), wait=600)
        eventually(lambda: keeper.prune() or len(queue.client.list_workflows()) == 1)
    assert [job.number for job in done] == [1]


@pytest.mark.parametrize("database_url", KINDS[1:], indirect=True)
def test_a_database_that_is_down_gets_no_202(github, tmp_path, as_app, postgres):
    stall = Fault("GET .*/events", delay=600)
    github.faults.append(stall)
    in_flight, refused = github.open_issue(SHM), github.open_issue(SHM)
    with Server(tmp_path, as_app) as server:
        server.deliver(github.delivery(in_flight))
        eventually(lambda: stall.hits)
        postgres.stop()
        github.end_stalls()
        try:
            replies = server.deliver(github.delivery(refused)), *map(server.get, ("/readyz", "/healthz", "/metrics"))
            assert [reply.status_code for reply in replies] == [503, 503, 200, 200]
            eventually(lambda: "holding the job" in server.log)
        finally:
            postgres.start()
        wait_for_answer(in_flight)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process's files")
def test_a_database_that_is_full_gets_no_202(github, tmp_path, as_app):
    stall = Fault("GET .*/events", delay=600)
    github.faults.append(stall)
    in_flight, refused = github.open_issue(SHM), github.open_issue(SHM)
    with Server(tmp_path, as_app) as server:
        server.deliver(github.delivery(in_flight))
        eventually(lambda: stall.hits)
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (50_000, before[1]))
        github.end_stalls()
        assert server.deliver(github.delivery(refused)).status_code == 503
        assert server.get("/readyz").status_code == 503
        eventually(lambda: "holding the job" in server.log)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        wait_for_answer(in_flight)
        assert server.get("/readyz").status_code == 200


def test_from_no_credentials_to_an_answer_without_a_restart(github, tmp_path, anonymous, pem):
    registration = add_registration(github.app, pem)
    with Server(tmp_path, anonymous) as server:
        link = next(line.split()[-1] for line in server.log.splitlines() if line.startswith("Register"))
        done = register(visit(link))
        issue = github.open_issue(SHM)
        assert server.deliver(github.delivery(issue), secret=registration.webhook_secret).status_code == 202
        server.wait_for_jobs(1)
        assert "post a comment" in done.follow("/console/repository?key=1").text
        assert visit(link).status == 410
    assert (tmp_path / "app.json").stat().st_mode & 0o777 == 0o600
    with Server(tmp_path, anonymous) as restarted:
        assert restarted.get("/healthz").json()["mode"] == "app"
        assert "token=" not in restarted.log


@pytest.mark.databases
def test_jobs_that_are_put_off_show_in_the_metrics_and_the_console(github, tmp_path, as_app, database, records):
    with Server(tmp_path, as_app | {"TRACETRIAGE_COMMENTS_PER_HOUR": "1"}) as server:
        for _ in range(3):
            server.deliver(github.delivery(github.open_issue(SHM)))
        server.wait_for_jobs(2, "postponed")
        assert server.get("/readyz").ok
        gauges = dict(re.findall(r"^tracetriage_(\S+) (\S+)$", server.get("/metrics").text, re.MULTILINE))
    assert gauges['queued_jobs{state="postponed"}'] == "2.0"
    assert float(gauges["oldest_job_seconds"]) > 0
    waiting = waiting_jobs(records)
    assert sum("comments in this hour" in (job.reason or "") for job in waiting) == 2


def test_an_issue_that_once_overran_is_an_ordinary_failed_job(github, tmp_path, as_app, database):
    issue, operations = github.open_issue(SHM), Operations(database)
    job = job_for("issues", github.delivery(issue))
    facts = {"repo": REPO, "subject": str(job), "attempts": 1, "error": "it overran", "job": job.encode()}
    operations.add_failed_job(key=job.key, has_overrun=True, **facts)
    with Server(tmp_path, as_app | {"TRACETRIAGE_JOB_CPU_SECONDS": "20"}) as server:
        server.deliver(github.delivery(issue, "edited"))
        eventually(lambda: server.attempts() or server.attempts("passed-over"))
    assert len(ours(issue)) == 1
    assert operations.failed_jobs() == []
