import pytest

from tests.server.console.records import TOKEN, add_quiet, add_tainted, add_vision
from tests.support.console import visit
from tracetriage.store.operations import Operations


def test_the_first_page_lists_repositories_and_failed_jobs(signed_in, repositories):
    add_vision(repositories)
    add_quiet(repositories)
    page = signed_in()
    assert "acme/speech no issues yet acme/vision configuration error 4 Mar 2026, 09:30 UTC" in page.text
    assert "tracetriage jobs retry 1" in page.text
    assert 'href="/console/repository?key=2"' in page.response.text


def test_an_empty_console_says_what_to_do_next(signed_in, start):
    assert signed_in().follow("Register the App").url.endswith("/console/setup")
    assert "Install the App on a repository" in visit(f"{start(on_registered=None)}/console/?token={TOKEN}").text


def test_a_repository_shows_what_was_done_and_withheld_and_why(signed_in, repositories, registration):
    add_vision(repositories)
    page = signed_in("repository?key=1")
    for shown in (
        "shadow mode would post a comment; add the label error: gpu-oom",
        "Done add the label error: gpu-oom",
        "a maintainer has answered",
        "no signature fits",
        "gpu-oom 2 0 0 0 0",
        "tracetriage.yml:3:1: unknown key",
        "tracetriage jobs retry 1",
    ):
        assert shown in page.text
    story = signed_in("issue?key=1&number=412")
    assert "Lower --batch-size." in story.text
    assert f'href="{registration.url}/acme/vision/issues/412"' in story.response.text


@pytest.mark.parametrize(("has_last_good", "shown"), [(True, "stays in force"), (False, "stays silent")])
def test_a_configuration_error_says_what_holds_meanwhile(signed_in, repositories, has_last_good, shown):
    add_vision(repositories, has_last_good)
    assert shown in signed_in("repository?key=1").text


@pytest.mark.parametrize("path", ["", "repository?key=1"])
def test_a_pause_is_announced(signed_in, repositories, path):
    add_quiet(repositories)
    assert "paused" not in signed_in(path).text
    Operations(repositories.engine).set_paused(True)
    assert "The bot is paused" in signed_in(path).text


def test_an_unknown_repository_is_not_found(signed_in):
    assert signed_in("repository?key=1").status == 404


@pytest.mark.parametrize("path", ["", "repository?key=1", "issue?key=1&number=1"])
def test_hostile_text_stays_text(signed_in, repositories, path):
    add_tainted(repositories)
    page = signed_in(path)
    assert "<script>" in page.text
    assert not {"script", "img", "iframe"} & set(page.tags)
    assert not any(address.startswith("javascript") for address in page.links.values())
