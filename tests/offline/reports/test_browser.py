"""The report, as a maintainer uses it."""

import pytest

from tests.server.console.browsing import look_at, text_of
from tests.support.crashes import ORDINARY, PICKLE, SHM, SHM_LABEL, THIN
from tests.support.exports import made_up_tracker, raised, write_export
from tests.support.github import REPO as LIVE_REPO
from tracetriage.diagnose.rulebook import rulebook_from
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
def report_on(cli, tmp_path):
    def write(issues, config="version: 1"):
        (tmp_path / "my.yml").write_text(config)
        done = cli("classify", write_export(tmp_path, issues), "--report", "report.html", "--config", "my.yml")
        assert done.returncode == 0, done.stderr
        return tmp_path / "report.html"

    return write


@pytest.fixture
def report(report_on):
    issues = [*made_up_tracker(), {"title": "<img src=x onerror=alert(1)>", "body": "KeyError: '</script>'"}]
    return lambda config="version: 1": report_on(issues, config)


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
    assert tab.locator("#next pre").first.inner_text().startswith("mode: comment  # Advice: 1 issue")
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


def test_a_search_takes_what_people_paste(show, report_on):
    issues = [
        {"title": "Ошибка", "body": "RuntimeError: CUDA out of memory"},
        {"title": "Training stops", "body": "All I get is CUDA out of memory when I train."},
        {"title": "It is out of its memory budget", "body": "KeyError: 'anchor'"},
        {"repo": "acme/other", "number": 3, "title": "Elsewhere", "body": ""},
    ]
    tab = show(report_on(issues))
    heading = tab.locator("#failures .what strong").inner_text()
    expected = {
        "error: gpu-oom": ["acme/sorter#2", "acme/sorter#1"],
        heading: ["acme/sorter#2", "acme/sorter#1"],
        '"out of memory"': ["acme/sorter#2", "acme/sorter#1"],
        "https://github.com/acme/other/issues/3#issuecomment-1": ["acme/other#3"],
        "https://github.com/other/project/issues/3": [],
        "Acme/Sorter#3": ["acme/sorter#3"],
        "#1, #2": ["acme/sorter#2", "acme/sorter#1"],
        "“anchor”, budget": ["acme/sorter#3"],
        "ОШИБКА": ["acme/sorter#1"],
    }
    assert {words: found(tab, words) for words in expected} == expected

    tab = show(report_on(issues[:3]))
    assert found(tab, "https://github.com/acme/sorter/issues/3") == ["#3"]
    assert found(tab, "https://github.com/acme/other/issues/3") == []


def test_back_shows_the_results_again(show, report):
    tab = show(report())
    found(tab, "OSError locked")
    tab.goto("about:blank")
    tab.go_back()
    tab.wait_for_selector("#results .ref", state="attached", timeout=15_000)
    assert tab.locator("#results .ref").all_text_contents() == ["#2", "#1"]


@pytest.mark.parametrize("mode", ["comment", "shadow"])
def test_all_the_yaml_can_be_pasted_into_one_file(show, report, mode):
    tab = show(report(f"mode: {mode}"))
    pasted = "\n".join(tab.locator("pre:not(.comment pre)").all_text_contents())
    options = rulebook_from(pasted.encode()).config.options
    assert options.mode == "comment"
    assert all([options.ask, options.related, options.labels.learn, options.labels.rules])
    assert "needs the App" in tab.locator("#offer-learned_labels > summary").inner_text()
    assert "needs the App" not in tab.locator("#offer-known_failure > summary").inner_text()


def test_the_figures_count_what_they_say(show, report_on):
    config = """
        signatures: {pickle-4gib: {reply: label}}
        ask: {for: [error], own: {model: {text: The name of the model., pattern: resnet}}}
    """
    tab = show(report_on([SHM, PICKLE, THIN, "It crashes as soon as it starts."], config))
    assert "Automated request" in tab.locator("#failures").text_content()
    assert "recognises 2 of 2 crash reports and has advice for 1." in tab.locator(".lede").inner_text()
    assert "model on 3, error on 2" in tab.locator("#offer-missing_information").text_content()


def test_a_recurring_crash_names_a_place_only_if_all_its_issues_share_it(show, report_on):
    error = "ValueError: the anchor table does not fit the number of detection heads"
    tab = show(report_on([raised(error, function=name) for name in ("load", "load", "save")]))
    assert "same function" not in tab.locator("#unknown > .note").inner_text()
    assert tab.locator("#unknown .place").all_inner_texts() == ["2 places"]


def test_a_cited_number_is_a_link(show, report):
    cited = show(report()).locator("#offer-same_error .comment a", has_text="#1").first
    assert cited.get_attribute("href") == "https://github.com/acme/sorter/issues/1"


def test_the_report_of_a_retriage_lists_its_changes(show, github, cli, as_owner, tmp_path):
    github.open_issue(SHM, "Workers die in Docker")
    github.open_issue(ORDINARY, "No names")
    done = cli("retriage", LIVE_REPO, "--apply", "--yes", "--report", "report.html", settings=as_owner)
    assert done.returncode == 0, done.stderr
    tab = show(tmp_path / "report.html")
    assert f"Workers die in Docker #1 add the label {SHM_LABEL}" in text_of(tab, "#changes")
    assert found(tab, SHM_LABEL) == ["#1"]
    assert found(tab, f"{LIVE_REPO}#2") == ["#2"]
    look_at(tab, "retriage")


def test_the_whole_report_fits_the_screen(show, report):
    tab = show(report("mode: shadow"))
    look_at(tab, "report")
    tab.evaluate("document.querySelectorAll('.row').forEach((one) => { one.open = true })")
    look_at(tab, "report-open")
