import pytest

from tests.support.github import INSTALLATION_ID
from tracetriage.server.doctor import is_public


def test_a_sound_set_up_passes(cli, as_app):
    done = cli("doctor", settings=as_app)
    assert done.returncode == 0
    assert [line[:2] for line in done.stdout.splitlines()] == ["ok"] * 6


@pytest.mark.parametrize(
    ("settings", "damage", "named"),
    [
        ({"TRACETRIAGE_APP_ID": "9"}, None, "private key belongs to"),
        ({"TRACETRIAGE_PRIVATE_KEY": "x"}, None, "TRACETRIAGE_PRIVATE_KEY"),
        ({"TRACETRIAGE_WEBHOOK_SECRET": ""}, None, "TRACETRIAGE_WEBHOOK_SECRET is not set"),
        ({"TRACETRIAGE_DATABASE_URL": "sqlite:///."}, None, "Database"),
        ({}, lambda github: github.permissions.pop("contents"), "missing contents: read"),
        ({}, lambda github: github.events.remove("push"), "not subscribed to push"),
        ({}, lambda github: setattr(github, "hook_url", "https://triage.example/"), "set the webhook URL"),
        ({}, lambda github: github.installations.clear(), "Install the App"),
        ({}, lambda github: github.installations[INSTALLATION_ID].permissions.update(issues="read"), "must accept"),
    ],
)
def test_each_fault_comes_with_its_remedy(cli, github, as_app, settings, damage, named):
    if damage:
        damage(github)
    done = cli("doctor", settings=as_app | settings)
    assert done.returncode == 1
    assert done.stdout.count("FAIL") == 1
    assert named in done.stdout


def test_the_stop_switch_is_not_thrown_in_a_database_that_nothing_reads(cli):
    assert "no database" in cli("pause").stderr


def test_an_address_is_parsed_to_tell_whether_github_can_reach_it():
    private = "172.16.0.5 10.0.0.1 100.64.0.1 169.254.0.9 127.1 ::1 fd00::5 ::ffff:10.0.0.1 localhost bot a.local"
    public = "localhost-tunnel.acme.test 10.acme.test 127.example.org 172.32.0.5 2606:4700::1"
    assert list(filter(is_public, f"{private} {public}".split())) == public.split()
