"""What the console says became of an issue stays true as people and the bot go on, in headless Chromium."""

import pytest

from tests.server.console.browsing import click, look_at, numbers, open_story, search, text_of
from tests.server.console.records import TOKEN
from tests.server.console.tracker import CONFIG, OOM, REGRESSION
from tests.support.crashes import ORDINARY, PICKLE, PICKLE_LABEL, REPLY, SHM, UNKNOWN
from tests.support.github import REPO, Fault
from tests.support.github.records import user

pytestmark = pytest.mark.browser

NO_ERROR = "It crashes as soon as it starts."


@pytest.fixture
def show(new_tab, live):
    def open_page(path="repository?key=1&"):
        tab = new_tab()
        tab.set_default_timeout(15_000)
        tab.goto(f"{live}/console/{path}token={TOKEN}")
        return tab

    return open_page


@pytest.fixture
def report(github, bot):
    def open_issue(*arguments, **fields):
        issue = github.open_issue(*arguments, **fields)
        bot.hear(issue)
        bot.later()
        return issue

    return open_issue


@pytest.fixture
def reply(github, bot):
    def comment(issue, author, text):
        bot.hear(issue, "created", comment=github.comment(issue, author, text))
        bot.later()

    return comment


def outcomes(tab):
    """By number."""
    badges = [row.locator(".badge").all_inner_texts() for row in tab.locator(".found > li").all()]
    return dict(zip(numbers(tab), map(", ".join, badges), strict=True))


def test_shadow_mode_counts_what_it_would_have_done_and_says_how_to_start(show, github, report):
    github.push(CONFIG, "mode: shadow\nask: {for: [error]}")
    for body in (SHM, OOM, NO_ERROR, ORDINARY):
        report(body)
    tab = show()
    for figure in ("Would have answered 2 of 4", "Would have asked 1", "Would have labelled 3"):
        assert figure in text_of(tab, ".score")
    assert "gpu-oom 1 0 1" in text_of(tab, ".stats")
    assert f"put mode: comment in {CONFIG}" in text_of(tab, "#switch-on")
    assert tab.locator("#switch-on a").get_attribute("href") == f"{github.url}/{REPO}/blob/HEAD/{CONFIG}"
    look_at(tab, "shadow")


def test_an_outcome_ends_with_its_write(show, github, bot, report):
    github.push(CONFIG, "ask: {for: [error]}\nsignatures: {pickle-4gib: {reply: label}}")
    _, edited, deleted, closed, relabelled = map(report, (SHM, SHM, SHM, NO_ERROR, PICKLE))
    assert outcomes(show()) == {1: "answered", 2: "answered", 3: "answered", 4: "asked for details", 5: "labelled only"}

    for issue in (edited, relabelled):
        github.edit(issue, body=ORDINARY)
        bot.hear(issue, "edited")
    bot.hear(deleted, "deleted", comment=deleted["comments"].pop(), sender=user("owner"))
    github.edit(closed, state="closed")
    bot.hear(closed, "closed")
    bot.later()

    assert PICKLE_LABEL not in relabelled["labels"]
    tab = show()
    assert outcomes(tab) == {1: "answered", 2: "withdrawn", 3: "deleted by a person", 4: "withdrawn", 5: "withdrawn"}
    assert "Reports answered 1 of 5" in text_of(tab, ".score")
    assert search(tab, outcome="deleted by a person") == [3]


def test_a_failed_job_has_its_title_its_outcome_and_a_link(show, github, report):
    github.faults.append(Fault("POST .*/issues/1/comments", 422))
    report(SHM, "Workers die in Docker")
    tab = show("?")
    look_at(tab, "failed")
    click(tab, f"{REPO}#1 Workers die in Docker")
    assert text_of(tab, "h1") == "Workers die in Docker #1"
    assert "Outcome job failed" in text_of(tab)
    click(tab, REPO)
    assert outcomes(tab) == {1: "job failed"}
    assert search(tab, "docker", outcome="stayed silent") == []


def test_an_issue_is_found_under_the_failure_that_a_maintainer_named(show, report, reply):
    report(SHM)
    reply(report(SHM), "owner", "/triage as gpu-oom")
    tab = show()
    assert search(tab, failure="gpu-oom") == [2]
    assert search(tab, "gpu-oom") == [2]
    assert search(tab, failure="shm-exhaustion") == [1]


def test_every_command_leaves_a_trace_in_the_story(show, report, reply):
    issue = report(SHM)
    reply(issue, "stranger", "/triage wrong")
    reply(issue, "owner", "/triage as hunter2-oo")
    reply(issue, "owner", "/triage explain")
    reply(issue, "owner", f"{REPLY}\n\n/triage remember")
    reply(issue, "owner", "/triage forget")
    reply(issue, "owner", "/triage as gpu-oom")
    tab = show()
    story = open_story(tab, 1)
    for trace in (
        "@stranger /triage wrong: it changed nothing",
        "@owner /triage as …: it names no known failure",
        "@owner /triage explain: our comment gave its reasons",
        "@owner /triage remember: the reply was remembered",
        "@owner /triage forget: no reply of this thread is repeated",
        "@owner /triage as gpu-oom: it was accepted",
    ):
        assert trace in story
    assert "hunter2" not in story
    look_at(tab, "commands")


def test_a_search_takes_what_people_paste(show, github, report):
    report(OOM, "Ошибка при обучении")
    report(ORDINARY, "Shapes (3, 4) and Größe differ")
    report(UNKNOWN, "Training is out of its memory budget, as in #1")
    tab = show()
    expected = {
        f"{REPO}#2": [2],
        f"{github.url}/{REPO.upper()}/issues/2#issuecomment-7": [2],
        "https://github.com/other/project/issues/2": [],
        "#1, #3": [3, 1],
        "2,3": [3, 2],
        '"out of memory"': [1],
        "“Out of memory”": [1],
        "'anchor', table": [3],
        "ОШИБКА": [1],
        "GRÖSSE (3, 4)": [2],
        "error: gpu-oom": [1],
        "The GPU ran out of memory": [1],
    }
    assert {words: search(tab, words) for words in expected} == expected


def test_a_surge_counts_later_comments_and_each_version_once(show, report, reply):
    report(REGRESSION.format("2.1.0", "2.9.0", 1), author="ana")
    report(REGRESSION.format("v2.1.0", "2.9.0+cu128", 2), author="ben")
    reply(report(NO_ERROR, author="chen"), "chen", REGRESSION.format("2.1", "2.9.0", 3))
    surge = text_of(show(), ".surge")
    assert "3 people reported this error" in surge
    assert "demo 2.1.0 (3) · torch 2.9.0 (3)" in surge


def test_old_issues_and_long_lists_lead_somewhere(show, github, bot):
    github.push(CONFIG, "cite: true")
    github.push(".github/tracetriage/more.yml", "signatures: {gpu-oom: off}")
    github.open_issue(ORDINARY, days_ago=400)
    for person in range(15):
        github.open_issue(UNKNOWN, author=f"user{person}", days_ago=2)
    bot.sweep()
    tab = show("?")
    assert "16 issues known, none triaged lately" in text_of(tab)
    click(tab, REPO)
    assert tab.get_by_role("link", name="1 more").get_attribute("href").endswith("/tree/HEAD/.github/tracetriage")
    click(tab, "3 more")
    assert numbers(tab) == list(range(16, 1, -1))


def test_a_cited_number_is_a_link(show, github, report, reply):
    reply(report(UNKNOWN, author="ana"), "owner", f"{REPLY}\n\n/triage remember")
    report(UNKNOWN)
    tab = show()
    open_story(tab, 2)
    cited = f"a[href='{github.url}/{REPO}/issues/1']"
    assert tab.locator(f".comment {cited}").first.text_content() == "#1"
    assert tab.locator(f"dd {cited}").first.text_content() == "#1"


def test_a_surge_among_swept_issues_reads_versions_by_the_repositorys_pattern(show, github, bot):
    github.push(CONFIG, r"project: {version_pattern: 'nightly_(\d+)'}")
    for person in ("ana", "ben", "chen"):
        github.open_issue(f"This is nightly_417.\n{UNKNOWN}", author=person, days_ago=2)
    bot.sweep()
    assert "demo 417 (3)" in text_of(show(), ".surge")
