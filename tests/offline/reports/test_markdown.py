from dataclasses import replace

import cmarkgfm
from cmarkgfm.cmark import Options
from hypothesis import given

from tests.offline.reports.markup import awkward_text, parse, tags_of, text_of
from tests.support.crashes import ORDINARY, PICKLE, SHM, SHM_LABEL
from tracetriage.offline.reports.summary import Entry


def on_github(text):
    return parse(cmarkgfm.github_flavored_markdown_to_html(text, Options.CMARK_OPT_UNSAFE))


def cells_of(table):
    return [[text_of(cell) for cell in row] for row in table.find("tbody")]


def test_totals_rankings_and_issues(entry, written):
    bodies = [PICKLE, SHM, SHM, ORDINARY, ORDINARY, "A question"]
    page = on_github(written(".md", [entry(body, number=number) for number, body in enumerate(bodies, 1)]))
    totals, failures, recurring, known, unknown, rest = map(cells_of, page.iter("table"))
    assert totals == [["6", "5", "3", "3"]]
    assert failures == [["shm-exhaustion", "2", "2", "2"], ["pickle-4gib", "1", "1", "1"]]
    assert recurring == [["IndexError: list index out of range", "app.py: <module>", "2", "#5, #4"]]
    assert [row[0] for row in known] == ["#3", "#2", "#1"]
    assert known[1][-2:] == [SHM_LABEL, "yes"]
    assert unknown[0] == ["#5", "A crash", "IndexError: list index out of range"]
    assert rest == [["#6", "A crash"]]
    assert page.find(".//a").get("href") == "https://redirect.github.com/owner/demo/issues/5"


def test_groups_past_the_ranking_are_counted_and_their_issues_listed(written):
    entries = [Entry(number=number, error=f"Error {number // 2}", identity=str(number // 2)) for number in range(120)]
    page = on_github(written(".md", entries))
    assert "The 50 most frequent of 60 errors. The others have 20 issues" in text_of(page)
    assert len(cells_of(page.findall("table")[-1])) == 120


@given(awkward_text)
def test_users_text_stays_in_its_code_span(entry, written, text):
    def page_with(text):
        crash = entry(f"ValueError: bad {text}", title=text, repo=text, change=text, url="https://a.test/1")
        crash = replace(crash, error=text, fingerprint="same")
        return crash, on_github(written(".md", [crash, replace(crash, repo="owner/demo")], subject=text))

    (crash, page), (_, harmless) = page_with(f"x{text}"), page_with("x")
    assert tags_of(page) == tags_of(harmless)
    assert cells_of(page.findall("table")[-1])[0][1].replace("`", "") == crash.title.replace("`", "")
    for code in [*page.iter("code"), *harmless.iter("code")]:
        code.text = ""
    assert text_of(page) == text_of(harmless)
