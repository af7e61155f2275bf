"""Processes on one database keep to one pace. Each `new_bot` has nothing in common with another but the database."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from tests.support.crashes import ORDINARY, SHM
from tests.support.github import INSTALLATION_ID, REPO, ours, secondary_limit
from tracetriage.config.settings import GITHUBS_LIMITS
from tracetriage.github.pacing import Pacer, Request
from tracetriage.store.spending import StoredPaces


@pytest.mark.databases
def test_workers_share_the_hours_writes(github, new_bot):
    for author in ("first", "second", "third"):
        new_bot(TRACETRIAGE_WRITES_PER_HOUR="3").hear(github.open_issue(SHM, author=author))
    assert len(github.writes) == 3


@pytest.mark.databases
def test_a_rate_limit_that_one_worker_met_holds_the_others(github, new_bot):
    github.faults.append(secondary_limit("/issues/", 403, 120))
    new_bot().hear(github.open_issue(SHM))
    github.requests.clear()
    new_bot().hear(github.open_issue(SHM))
    assert github.requests == []


@pytest.mark.databases
def test_the_reserve_that_one_worker_saw_is_left_by_the_others(github, new_bot):
    installation = github.installations[INSTALLATION_ID]
    installation.quota, installation.used = 1_000, 800
    new_bot().hear(github.open_issue(ORDINARY))
    used = installation.used
    new_bot().sweep()
    assert installation.used == used


@pytest.mark.databases
def test_a_retriage_counts_towards_the_servers_pace(github, new_bot, cli, as_app):
    github.open_issue(SHM)
    done = cli("retriage", REPO, "--apply", "--yes", settings=as_app | {"TRACETRIAGE_WRITES_PER_HOUR": "100"})
    assert done.returncode == 0
    assert len(github.writes) == 2
    issue = github.open_issue(SHM)
    new_bot(TRACETRIAGE_WRITES_PER_HOUR="2").hear(issue)
    assert ours(issue) == []


@pytest.mark.databases
def test_a_retriage_as_the_app_leaves_writes_for_new_issues(github, cli, as_app):
    github.open_issue(SHM)
    done = cli("retriage", REPO, settings=as_app | {"TRACETRIAGE_WRITES_PER_HOUR": "500"})
    assert "375 writes an hour" in done.stdout


@pytest.mark.databases
def test_writers_at_the_same_moment_get_turns_of_their_own(database):
    def take_turn(_):
        return Pacer(GITHUBS_LIMITS, StoredPaces(database), "one account", lambda: 100.0).admit(Request.WRITE)

    with ThreadPoolExecutor(8) as writers:
        assert sorted(writers.map(take_turn, range(8))) == list(range(8))


def test_compose_passes_on_the_settings_that_an_operator_chooses():
    compose = yaml.safe_load((Path(__file__).parents[3] / "compose.yaml").read_text("utf-8"))
    names = ("WRITES_PER_MINUTE", "WRITES_PER_HOUR", "COMMENTS_PER_HOUR", "SWEEP_MINUTES", "OWNERS", "ATTACHMENT_HOSTS")
    for service in ("web", "worker"):
        environment = compose["services"][service]["environment"]
        assert [name for name in names if f"TRACETRIAGE_{name}" not in environment] == []
