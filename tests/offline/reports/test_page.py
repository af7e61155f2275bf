import hashlib
from base64 import b64encode
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings

from tests.offline.reports.markup import awkward_text, parse, tags_of, text_of
from tests.support.crashes import ORDINARY, PICKLE, SHM, SHM_LABEL
from tests.support.exports import crash
from tracetriage.offline.reports.summary import Entry


def section(page, name):
    return page.find(f".//section[@id='{name}']")


@pytest.fixture(scope="module")
def page(entry, written):
    issues = [(PICKLE, 1), (SHM, 1), (SHM, 3), (SHM, None), (ORDINARY, 2), (ORDINARY, 3), ("KeyError: 'a'", 2), ("", 2)]
    entries = [
        entry(body, number=number, created_at=day and datetime(2024, 5, day, tzinfo=UTC))
        for number, (body, day) in enumerate(issues, 1)
    ]
    return parse(written(".html", entries))


def test_headline_numbers(page):
    assert [text_of(total.find("dd")) for total in page.find(".//dl")] == ["8", "7", "4", "4"]


def test_every_issue_is_in_exactly_one_part(page):
    parts = {link.get("href")[1:]: text_of(link.find("b")) for link in page.find(".//nav")}
    assert parts == {"failures": "4", "unknown": "2", "other": "1", "rest": "1"}
    listed = [[ref.text for ref in section(page, name).findall(".//span[@class='ref']")] for name in parts]
    assert listed == [["#3", "#2", "#4", "#1"], ["#6", "#5"], ["#7"], ["#8"]]


def test_failures_are_ranked_with_every_comment(page):
    first, second = section(page, "failures").findall(".//details[@class='row']")
    assert [link.get("href") for link in first.findall("ul/li/p//a")] == [
        f"https://github.com/owner/demo/issues/{number}" for number in (3, 2, 4)
    ]
    assert ["--shm-size" in text_of(body) for body in first.findall(".//div[@class='body']")] == [True] * 3
    assert "pickle-4gib" in text_of(second.find("summary"))


def test_a_label_has_its_colour(page):
    assert text_of(page.find(".//span[@class='label on-1d76db']")) == SHM_LABEL
    assert ".on-1d76db { background: #1d76db; color: #fff; }" in page.find(".//style").text


def test_the_chart_draws_the_dated_issues_and_owns_up_to_the_rest(page):
    chart = section(page, "time")
    bars = [[(bar.get("y"), bar.get("height")) for bar in day.findall("rect[@y]")] for day in chart.iter("g")]
    assert bars == [[("50.00%", "50.00%"), ("0.00%", "50.00%")], [], [("50.00%", "50.00%")]]
    assert [text_of(row[-1]) for row in chart.find(".//tbody")] == ["2", "0", "1"]
    assert "leaves out 1 issue without a readable date" in text_of(chart)


def test_only_unknown_crashes_that_recur_are_grouped(page):
    [row] = section(page, "unknown").iter("summary")
    assert (
        text_of(row) == "IndexError: list index out of range app.py: <module> · last seen 3 May 2024 · 2 open 2 issues"
    )


def test_one_error_raised_in_two_places_is_told_apart(entry, written):
    bodies = [crash("KeyError: 'a'", name, path=r"C:\Users\rosa\tables.py") for name in ("load", "save") * 2]
    rows = section(parse(written(".html", map(entry, bodies))), "unknown").iter("bdi")
    assert {row.text for row in rows if row.get("class") == "place"} == {"tables.py: load", "tables.py: save"}


def test_a_reason_for_silence_that_issues_share_is_given_once(written):
    entries = [Entry(signature="a", reason=reason) for reason in ("it is usual", "it is rare", "it is usual")]
    text = text_of(section(parse(written(".html", entries)), "failures"))
    assert text.count("it is usual") == 1
    assert text.count("it is rare") == 1


def test_the_sample_configurations_do_what_they_say(page, entry):
    [own] = (sample.text.encode() for sample in section(page, "next").iter("pre"))
    assert "What cures it here." in entry(SHM, config=own).comment
    assert "Why it happens." in entry(crash("ValueError: part of the message"), config=own).comment


def test_the_policy_allows_its_own_style_and_script_and_nothing_else(page):
    [style], [script] = page.iter("style"), page.iter("script")
    styles, scripts = (b64encode(hashlib.sha256(one.text.encode()).digest()).decode() for one in (style, script))
    policy = page.find(".//meta[@http-equiv='Content-Security-Policy']").get("content")
    assert policy.startswith(f"default-src 'none'; style-src 'sha256-{styles}'; script-src 'sha256-{scripts}';")
    assert not {"link", "img"} & set(tags_of(page))
    assert not [element for element in page.iter() if {"src", "style"} & element.attrib.keys()]


@pytest.mark.parametrize(
    ("bodies", "words"),
    [([], "no issues to report on"), ([""], "No crash was found"), ([ORDINARY], "No known"), ([SHM], "no chart")],
)
def test_a_page_with_little_to_show_says_so(entry, written, bodies, words):
    assert words in text_of(parse(written(".html", map(entry, bodies))).find(".//body"))


@pytest.mark.parametrize("failures", [10, 12, 13])
def test_a_long_ranking_is_folded_but_whole(written, failures):
    page = parse(written(".html", [Entry(signature=f"failure-{number}") for number in range(failures)]))
    assert len(page.findall(".//details[@class='row']")) == failures
    assert len(page.findall(".//details[@class='more']/details")) == (3 if failures == 13 else 0)


def test_changes_and_comments_show_without_a_known_failure(entry, written):
    page = parse(written(".html", [replace(entry(change="remove the label `old`"), comment="See above."), entry()]))
    [row] = section(page, "changes").find(".//tbody")
    assert list(map(text_of, row)) == ["A crash #7", "remove the label old"]
    assert "See above." in text_of(section(page, "rest"))


@settings(max_examples=50)
@given(awkward_text)
def test_users_text_adds_no_element(entry, written, text):
    def page_with(text):
        known = entry(f"{PICKLE} {text}", title=text, repo=text, url="https://a.test/1", change=text.replace("`", ""))
        unknown = Entry(repo="owner/demo", error=text, raised_in=f"x{text}", fingerprint="same")
        return parse(written(".html", [known, unknown, unknown], subject=text))

    assert tags_of(page_with(f"x{text}")) == tags_of(page_with("x"))
