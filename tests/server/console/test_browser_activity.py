"""A repository's page and an issue's, in headless Chromium, over what the App has really stored."""

import pytest

from tests.server.console.browsing import PHONE, click, look_at, numbers, open_story, scrolls_sideways, search, text_of
from tests.server.console.records import HOSTILE, TOKEN
from tests.server.console.tracker import CONFIG, live_through
from tests.support.crashes import PICKLE, SHM
from tests.support.github import REPO, Fault
from tests.support.server import Server, eventually
from tracetriage.store.repositories import Repositories

pytestmark = pytest.mark.browser


def test_a_maintainer_finds_an_issue_and_learns_why(new_tab, live, github, bot):
    number = {name: issue["number"] for name, issue in live_through(github, bot).items()}
    tab = new_tab()
    tab.goto(f"{live}/console/?token={TOKEN}")
    click(tab, REPO)
    assert "mode: comment" in text_of(tab, "h1")
    assert f"The configuration is in order: {CONFIG}" in text_of(tab)
    assert "3 people reported this error" in text_of(tab, ".surge")
    assert "demo 2.4.0 (2), 2.4.1 (1) · torch 2.9.0 (2), 2.9.1 (1) · transformers 4.57.1 (3)" in text_of(tab, ".surge")
    for figure in ("Reports answered 2 of 8", "Requests fulfilled 1 of 1", "Corrections 2", "Thumbs 3 up 0 down"):
        assert figure in text_of(tab, ".score")
    assert "Anchors do not fit the large model @owner" in text_of(tab, "#remembered")
    assert numbers(tab) == list(range(25, 5, -1))
    assert tab.locator(".found li", has_text="Done post a comment").count() == 1  # Though a sweep has looked again.
    assert tab.locator(".found li", has_text="Match gpu-oom: the failure is known").count() == 1
    look_at(tab, "repository")
    click(tab, "Older")
    assert numbers(tab) == [5, 4, 3, 2, 1]
    assert search(tab, "anchor TABLE") == [number["old"]]
    assert search(tab, failure="gpu-oom") == [number["answered"]]
    story = open_story(tab, number["answered"])
    assert "Done post a comment; add the label error: gpu-oom Match gpu-oom:" in story
    assert "RuntimeError: CUDA out of memory" in story
    look_at(tab, "answered")
    click(tab, REPO)
    assert search(tab, outcome="corrected") == [number["unlabelled"], number["corrected"]]
    assert "no known failure" not in text_of(tab)
    assert "was taken off before (@owner)" in text_of(tab)
    assert "Command /triage wrong (@owner)" in open_story(tab, number["corrected"])
    look_at(tab, "story")


def test_faults_edits_and_strangers_words_are_told_as_they_are(new_tab, live, github, bot):
    github.faults.append(Fault("POST .*/issues/1/labels", 500))
    issue = github.open_issue(SHM)
    bot.hear(issue)
    tab = new_tab(viewport=PHONE)
    tab.goto(f"{live}/console/repository?key=1&token={TOKEN}")
    assert "Done post a comment" in text_of(tab, ".found")
    bot.later()
    github.edit(issue, body=f"{PICKLE} {HOSTILE}", title=HOSTILE)
    bot.hear(issue, "edited")
    tab.reload()
    assert tab.locator(".stats td").all_inner_texts() == ["1", "1", "0", "0", "0"]
    assert search(tab, "</textarea><script>") == [1]
    for look in (text_of, lambda tab: open_story(tab, 1)):
        assert "<script>document.title" in look(tab)
        assert tab.locator("script, img, iframe, [href^=javascript]").count() == 0
        assert not scrolls_sideways(tab)


def test_a_failure_is_listed_once_through_a_rename_until_it_is_mended(new_tab, live, github, bot):
    issue = github.open_issue(SHM)
    for action in ("opened", "edited"):
        github.faults.append(Fault("POST .*/issues/1/comments", 422))
        bot.hear(issue, action)
        bot.later()
    github.rename(REPO, "owner/renamed")
    bot.hear(github.open_issue("", repo="owner/renamed"))
    tab = new_tab()
    tab.goto(f"{live}/console/repository?key=1&token={TOKEN}")
    assert "owner/renamed" in text_of(tab, "h1")
    assert tab.locator("#failed li").count() == 1
    github.faults.clear()
    bot.hear(issue, "edited")
    tab.reload()
    assert tab.locator("#failed").count() == 0
    assert "answered" in text_of(tab, ".found")


def test_a_restarted_server_shows_its_token_a_broken_file_and_a_retry(new_tab, github, tmp_path, as_app, database):
    github.add_repo("owner/broken")
    github.push(CONFIG, "mode: loud", "owner/broken")
    settings = as_app | {"TRACETRIAGE_CONSOLE_TOKEN": TOKEN, "TRACETRIAGE_SWEEP_MINUTES": "15"}
    with Server(tmp_path, settings) as server:
        known = Repositories(database, github.url)
        eventually(lambda: sum(bool(records.row.swept_at) for records in known.find()) == 2)
        github.faults.append(Fault("GET .*/issues/1$", 502, times=99))
        server.deliver(github.delivery(github.open_issue(SHM)))
        server.wait_for_jobs(1, "retried")
        tab = new_tab()
        tab.goto(server.url)
        assert "console_token in the server's credentials" in text_of(tab)
        assert "link" not in text_of(tab)
        tab.get_by_label("Token").fill(TOKEN)
        click(tab, "Sign in")
        link = server.url + tab.get_by_role("link", name="Install on more").get_attribute("href")
        assert tab.context.request.get(link, max_redirects=0).headers["location"].endswith("/triage/installations/new")
        click(tab, "owner/broken")
        assert "There is no earlier good one, so the bot stays silent" in text_of(tab)
        look_at(tab, "broken")
        click(tab, "Activity")
        click(tab, REPO)
        assert "502" in text_of(tab, "#waiting")
        assert "looked at no issue" not in text_of(tab)
        look_at(tab, "waiting")
