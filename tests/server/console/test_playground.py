import re

import pytest

from tests.server.console.records import HOSTILE, TOKEN
from tests.support.attachments import screenshot
from tests.support.console import Page

OWN = "signatures:\n  flux:\n    title: The flux is low\n    contains: flux too low\n    cause: Feed it.\n"


@pytest.fixture
def playground(signed_in):
    return signed_in("playground")


def marked(page):
    return re.findall("<mark>(.*?)</mark>", page.response.text)


def test_the_sample_shows_every_stage_and_survives_being_sent(playground):
    for shown in (
        "shm-exhaustion",
        "root cause RuntimeError: DataLoader worker (pid 214)",
        "/workspace/train.py:88",
        "Runners-up worker-exited",
        "--shm-size",
        "This code is tested with PyTorch 2.x only.",
    ):
        assert shown in playground.text
    assert "killed by signal: Bus" in marked(playground)[0]
    again = playground.press("Diagnose")
    assert again.text == playground.text
    assert again.forms == playground.forms


def test_the_samples_suggestion_changes_the_comment(playground):
    yaml = playground.forms["Diagnose"][1]["yaml"].replace("# shm", "shm")
    assert "Use ./run-docker.sh." in playground.press("Diagnose", yaml=yaml).text


def test_a_signature_of_ones_own_answers_and_marks_just_its_words(playground):
    page = playground.press("Diagnose", title="", body="ValueError: größe: Flux too low (3 units)\r\n", yaml=OWN)
    assert marked(page) == ["Flux too low"]
    assert all(shown in page.text for shown in ("The flux is low", "Feed it.", "error: flux"))


@pytest.mark.parametrize(
    ("yaml", "shown"),
    [
        ("signatures: {shm-exhaustion: off}", "is switched off"),
        ("signatures: {shm-exhaustion: {reply: label}}", "A label, and no comment"),
        ("mode: label", "only adds labels"),
        ("mode: shadow", "only records this"),
        ("mode: off", "the bot does nothing"),
    ],
)
def test_it_says_why_there_would_be_no_comment(playground, yaml, shown):
    assert shown in playground.press("Diagnose", yaml=yaml).text


def test_an_empty_form_is_met_with_silence(playground):
    page = playground.press("Diagnose", title="", body="", yaml="")
    assert all(shown in page.text for shown in ("No known failure", "The text holds none", "stays silent"))


@pytest.mark.parametrize(
    ("yaml", "shown"),
    [
        ("\r\n\r\nmode: loud\r\nnote: Hello\r\n", "3 mode: loud Line 3, column 7:"),
        ("signatures:\n  gpu-om: off\n", "2 gpu-om: off Line 2, column 3: there is no built-in signature gpu-om"),
        ("note: [a,\n", "1 note: [a, Line 2, column 1:"),
        ("mode: loud\n\n\n\n\nnot: 1", "2 mistakes"),
    ],
)
def test_a_mistake_is_shown_at_its_line_and_the_text_is_kept(playground, yaml, shown):
    page = playground.press("Diagnose", yaml=yaml)
    assert shown in page.text
    assert "Verdict" not in page.text
    assert page.forms["Diagnose"][1]["yaml"] == yaml.replace("\r\n", "\n")


def test_a_long_log_is_cut_but_keeps_its_root_cause(playground):
    noise = "".join(f"Exception ignored in: <function f>\nKeyError: {number}\n\n" for number in range(500))
    page = playground.press("Diagnose", body=f"{noise}RuntimeError: CUDA out of memory.")
    assert "The first 20 of 501" in page.text
    assert "root cause RuntimeError: CUDA out of memory." in page.text


@pytest.mark.parametrize("yaml", [OWN, f"{HOSTILE}: 1"])
def test_hostile_text_stays_text(playground, yaml):
    typed = {"title": HOSTILE, "body": f"```\nValueError: flux too low {HOSTILE}\n```", "yaml": yaml}
    page = playground.press("Diagnose", **typed)
    assert not {"script", "img", "iframe"} & set(page.tags)
    assert "<script>" in page.text
    assert typed.items() <= page.forms["Diagnose"][1].items()


TYPED = {"title": "My crash", "body": "\nValueError: flux too low\n", "yaml": OWN}


def test_a_form_of_an_earlier_session_is_handed_back_untried(playground):
    page = playground.press("Diagnose", csrf="stale", **TYPED)
    assert page.status == 403
    assert "Verdict" not in page.text
    assert "The flux is low" in page.press("Diagnose").text


def test_the_text_outlasts_a_wrong_token(playground):
    playground.session.cookies.clear()
    page = playground.press("Diagnose", **TYPED).press("Sign in", token="wrong").press("Sign in", token=TOKEN)
    assert TYPED.items() <= page.forms["Diagnose"][1].items()
    assert "The flux is low" in page.press("Diagnose").text


def test_no_other_form_is_carried_through_a_sign_in(signed_in):
    form = signed_in("setup")
    form.session.cookies.clear()
    assert form.press("Continue", url="https://elsewhere.example").forms["Sign in"][1] == {"token": ""}


def test_the_text_outlasts_a_crash(playground, monkeypatch):
    monkeypatch.setattr("tracetriage.server.console.playground.try_out", None)
    page = playground.press("Diagnose", **TYPED)
    assert page.status == 500
    assert TYPED.items() <= page.forms["Diagnose"][1].items()


def upload(playground, picture):
    action, fields = playground.forms["Diagnose"]
    sent = playground.session.post(action, fields | {"body": "See the picture."}, files={"picture": picture})
    return Page(playground.session, sent)


def test_a_file_that_is_no_picture_is_refused_and_the_text_is_kept(playground):
    page = upload(playground, b"%PDF-" * 500_000)
    assert "The screenshot was not read: it is not a PNG" in page.text
    assert page.forms["Diagnose"][1]["body"] == "See the picture."


@pytest.mark.ocr
def test_a_screenshot_is_diagnosed(playground):
    page = upload(playground, screenshot("RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"))
    assert "gpu-oom" in page.text
    assert "read from a picture" in page.text
