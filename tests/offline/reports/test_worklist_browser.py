"""The worklist, as a maintainer works through it."""

import pytest

from tests.server.console.browsing import look_at
from tests.support.exports import write_export
from tests.support.threads import ANSWER, TORN_PAGE, one_of_each, said, thread

pytestmark = pytest.mark.browser

HOSTILE = "<img src=x onerror=alert(1)></script>"
CLOSE = "do gh issue close $n --repo https://github.com/acme/sorter; done"


@pytest.fixture
def show(browser, cli, tmp_path):
    """Fails the test if the policy had to block anything, the script failed, or anything was fetched."""
    heard = []
    page = tmp_path / "backlog.html"

    def open_tab(*more, **options):
        done = cli("backlog", write_export(tmp_path, [*one_of_each(), *more]), "--report", page.name)
        assert done.returncode == 0, done.stderr
        tab = browser.new_page(**options)
        for event in ("console", "pageerror", "dialog"):
            tab.on(event, heard.append)
        tab.on("request", lambda request: request.url == page.as_uri() or heard.append(request))
        tab.goto(page.as_uri(), timeout=120_000)
        return tab

    yield open_tab
    assert heard == []


def test_ticks_survive_a_reload_and_are_copied_as_a_command(show):
    tab = show(permissions=["clipboard-read", "clipboard-write"])
    assert tab.locator("#ticked").is_hidden()
    for number in (2, 3, 4):
        tab.get_by_label(f"Tick #{number}").check()
    tab.get_by_label("Tick #4").uncheck()
    tab.reload()
    assert tab.locator("#count").inner_text() == "2 ticked"
    tab.get_by_role("button", name="Copy").click()
    tab.get_by_role("button", name="Copied").wait_for()
    assert tab.evaluate("navigator.clipboard.readText()") == f"for n in 2 3; {CLOSE}"

    tab.get_by_role("button", name="Untick all").click()
    tab.reload()
    assert tab.locator(":checked").count() == 0


def test_each_repository_has_its_own_command(show):
    tab = show(thread(repo="acme/kite", number=2), thread(repo="$(reboot)/x", number=3))
    for tick in tab.get_by_label("Tick #2").all():
        tick.check()
    tab.get_by_label("Tick #3").last.check()
    assert tab.locator("#command").inner_text().splitlines() == [
        f"for n in 2; {CLOSE}",
        f"for n in 2; {CLOSE.replace('sorter', 'kite')}",
        "for n in 3; do gh issue close $n; done",
    ]


def test_the_deciding_words_and_their_link_show_without_a_script(show):
    tab = show(thread(said("owner", ANSWER) | {"id": 55}), java_script_enabled=False)
    row = tab.locator("#closable [data-number='8']")
    assert row.locator("blockquote").text_content() == ANSWER
    assert row.get_by_role("link", name="answer").get_attribute("href").endswith("/issues/8#issuecomment-55")
    assert tab.get_by_role("link", name="The original").get_attribute("href").endswith("/acme/sorter/issues/1")
    assert tab.get_by_role("checkbox").count() == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_strangers_words_stay_text_and_fit_a_phone(show, scheme):
    crash = thread(said("owner", f"You can set `{HOSTILE}`"), title=HOSTILE + "w" * 200, body=TORN_PAGE)
    tab = show(crash, crash, viewport={"width": 360, "height": 700}, color_scheme=scheme)
    tab.get_by_label("Tick #8").check()
    assert HOSTILE in tab.locator("[data-number='8'] .heading").text_content()
    assert "#8" in tab.locator("#groups").text_content()
    assert tab.locator("img").count() == 0
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_whole_list_fits_the_screen(show):
    tab = show(thread(body=TORN_PAGE), thread(body=TORN_PAGE), thread(repo="acme/kite", number=2))
    tab.get_by_label("Tick #3").check()
    look_at(tab, "worklist")
