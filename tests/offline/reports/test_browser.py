"""The report, as a maintainer uses it."""

import pytest

from tests.support.exports import made_up_tracker, write_export
from tracetriage.offline.reports.summary import Entry
from tracetriage.offline.reports.writing import write_report

pytestmark = pytest.mark.browser


@pytest.fixture
def show(browser):
    """Fails the test if the policy had to block anything, the script failed, or anything was fetched."""
    said = []

    def open_tab(path, **options):
        tab = browser.new_page(**options)
        for event in ("console", "pageerror", "dialog"):
            tab.on(event, said.append)
        tab.on("request", lambda request: request.url == path.as_uri() or said.append(request))
        tab.goto(path.as_uri(), timeout=120_000)
        return tab

    yield open_tab
    assert said == []


@pytest.fixture
def report(cli, tmp_path):
    def write(config="version: 1"):
        (tmp_path / "my.yml").write_text(config)
        issues = [*made_up_tracker(), {"title": "<img src=x onerror=alert(1)>", "body": "KeyError: '</script>'"}]
        done = cli("classify", write_export(tmp_path, issues), "--report", "report.html", "--config", "my.yml")
        assert done.returncode == 0, done.stderr
        return tmp_path / "report.html"

    return write


def found(tab, words):
    """Not by inner text: a row has none until the browser has laid it out, a frame later."""
    tab.get_by_label("Find an issue").fill(words)
    return tab.locator("#results .ref").all_text_contents()


def test_an_issue_is_found_by_number_title_and_error(show, report):
    tab = show(report(), viewport={"width": 360, "height": 700})
    assert found(tab, "#3") == found(tab, "docker WORKERS") == found(tab, "shm-exhaustion") == ["#3"]
    assert found(tab, "OSError locked") == ["#2", "#1"]
    assert found(tab, "onerror </script>") == ["#67"]
    assert found(tab, "no such words") == []
    assert tab.get_by_role("status").inner_text() == "0 of 67 issues"

    tab.locator("#offer-same_error > summary").click()
    tab.locator("#offer-same_error").get_by_role("button").click()
    assert tab.locator("#results .ref").all_text_contents() == ["#2"]
    tab.evaluate("document.querySelectorAll('details').forEach((one) => { one.open = true })")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360


def test_with_the_bot_off_it_still_shows_what_was_found_and_needs_no_script(show, report):
    tab = show(report("mode: off"), java_script_enabled=False)
    assert "recognises 1 of" in tab.locator(".lede").inner_text()
    assert "mode: off" in tab.locator(".caveat").inner_text()
    assert tab.locator("#offer-known_failure .switch").inner_text() == "mode: comment"
    assert tab.locator("#find").is_hidden()
    assert tab.locator("[data-group] > li").count() == 67


def test_a_large_tracker_loses_no_issue_and_no_group(show, tmp_path):
    def entry(number):
        group = number // 2 if number <= 400 else number
        crash = {"error": f"ValueError: row {number}.", "identity": str(group)} if number < 3_000 else {}
        return Entry(number=number, title=f"Issue {number}", **crash)

    path = tmp_path / "large.html"
    write_report(path, map(entry, range(2, 20_002)), "acme/sorter")
    tab = show(path)
    assert tab.locator("nav b").all_inner_texts() == ["398", "2,600", "17,002"]
    assert tab.locator("#unknown .row").count() == 199
    tab.get_by_text("189 more, with 378 issues").click()
    last = tab.locator("#unknown .row").last
    last.locator("summary").click()
    assert last.locator("li .error").all_text_contents() == ["ValueError: row 3.", "ValueError: row 2."]
    assert found(tab, "1999")[:2] == ["#1999", "#19999"]
    assert len(found(tab, "issue")) == 50
    tab.get_by_role("button", name="Show more").click()
    assert tab.locator("#results > li").count() == 100
    assert tab.get_by_role("status").inner_text() == "20,000 of 20,000 issues"
