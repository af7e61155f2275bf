"""What a person does in a browser. With SCREENSHOTS=FOLDER, `look_at` leaves its pictures there."""

import os
from pathlib import Path

import pytest

PUBLIC_HOST = "triage.test"
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 320, "height": 640}


def click(tab, words):
    with tab.expect_navigation():
        tab.get_by_role("button", name=words, exact=True).or_(tab.get_by_role("link", name=words, exact=True)).click()


def enter(tab):
    with tab.expect_navigation():
        tab.keyboard.press("Enter")


def tab_to(tab, words):
    """Every stop on the way must show that it has the focus."""
    for _ in range(30):
        tab.keyboard.press("Tab")
        name, outline = tab.evaluate(
            """() => {
                const focused = document.activeElement
                if (focused === document.body) return ["", "solid"]
                return [(focused.labels?.[0] ?? focused).innerText, getComputedStyle(focused).outlineStyle]
            }"""
        )
        assert outline != "none", name
        if name.startswith(words):
            return
    pytest.fail(f"the Tab key never reaches {words!r}")


def scrolls_sideways(tab):
    return tab.evaluate("document.documentElement.scrollWidth") > tab.viewport_size["width"]


def look_at(tab, name):
    """In light, in dark and at a phone's width, the page is styled and fits the screen."""
    for look, scheme, size in (("phone", "light", PHONE), ("dark", "dark", DESKTOP), ("light", "light", DESKTOP)):
        tab.set_viewport_size(size)
        tab.emulate_media(color_scheme=scheme)
        assert not scrolls_sideways(tab), (name, look)
        background = tab.evaluate("getComputedStyle(document.body).backgroundColor")
        assert background == ("rgb(13, 17, 23)" if scheme == "dark" else "rgb(246, 248, 250)")
        folder = os.environ.get("SCREENSHOTS")
        if folder:
            tab.screenshot(path=Path(folder, f"{name}-{look}.png"), full_page=True, caret="initial")


def text_of(tab, selector="main"):
    return " ".join(tab.inner_text(selector).split())


def search(tab, words="", failure="Any", outcome="Any"):
    tab.get_by_label("Number, title or error").fill(words)
    tab.get_by_label("Failure").select_option(label=failure)
    tab.get_by_label("Outcome").select_option(label=outcome)
    click(tab, "Search")
    return numbers(tab)


def numbers(tab):
    return [int(number[1:]) for number in tab.locator(".found .ref").all_inner_texts()]


def open_story(tab, number):
    with tab.expect_navigation():
        tab.locator(f".found a[href$='number={number}']").click()
    return text_of(tab)
