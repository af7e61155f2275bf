"""Which attachments are read as logs, and how much of them one look at an issue reads."""

import gzip
import io
import json
from pathlib import Path

import pytest

from tests.support.attachments import Host, png_of, screenshot, tarred, zipped
from tests.support.github import REPO

SAVED = Path(__file__).parents[1] / "offline" / "exports" / "saved"
OOM = (
    'Traceback (most recent call last):\n  File "train.py", line 8, in <module>\n    model.fit()\n'
    "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB\n"
)
STEP = "step 100 loss 0.1234\n"
IN_PART = "attachment 1 was passed over: in part"


@pytest.fixture
def host():
    with Host() as running:
        yield running


@pytest.fixture
def anonymous(anonymous, host):
    return anonymous | {"TRACETRIAGE_ATTACHMENT_HOSTS": host.name}


@pytest.fixture
def look_at(cli, github, host):
    """The signature for an issue with these attachments, and what is said of them."""

    def look(*contents, name="attached"):
        links = [host.put(name, content, folder=f"files/{number}") for number, content in enumerate(contents)]
        github.open_issue("\n".join(links), title="Training crashes")
        found = json.loads(cli("classify", f"{github.url}/{REPO}/issues/1", "--json", "--explain").stdout)
        return found["signature"], "\n".join(found["explanation"]["attachments"])

    return look


def notebook(*outputs):
    return json.dumps({"cells": [{"outputs": list(outputs), "source": []}], "nbformat": 4}, indent=1)


SOURCE_CELL = {"cell_type": "markdown", "source": OOM}
NO_LOGS = {
    "a FAQ beside a log": (SAVED / "repro-with-faq.zip").read_bytes(),
    "a manual's folder": zipped(**{"repro/docs/errors_txt": OOM}),
    "a manual's name": zipped(TROUBLESHOOTING=OOM),
    "a manual's words": zipped(notes_txt=f"If you see this error:\n\n{OOM}"),
    "a fixture": tarred(**{"tests/fixtures/oom_log": OOM}),
    "another language": zipped(run_rb=OOM),
    "a data set": zipped(train_jsonl=json.dumps({"prompt": OOM})),
    "a script": zipped(run=f"#!/bin/sh\ncat <<END\n{OOM}END"),
    "a notebook that is cut short": zipped(a_ipynb=json.dumps({"nbformat": 4, "cells": [SOURCE_CELL]})[:-2]),
    "a long path": tarred(**{f"{'x' * 120}/help_md": OOM}),
}


@pytest.mark.parametrize("kind", NO_LOGS)
def test_only_the_logs_in_an_archive_are_read(look_at, kind):
    signature, _ = look_at(NO_LOGS[kind])
    assert signature is None


@pytest.mark.parametrize("name", ["help.md", "FAQ.txt", "train.py.txt", "train.py.gz"])
def test_a_manual_or_a_script_is_not_fetched(look_at, host, name):
    signature, _ = look_at(OOM, name=name)
    assert signature is None
    assert host.requests == []


LOGS = {
    "a run of NULs": (SAVED / "nul-run.log").read_bytes(),
    "NULs at the start": bytes(300_000) + OOM.encode(),
    "NULs in an archive": zipped(run_log=f"start\n{chr(0) * 64}{OOM}"),
    "rotated": zipped(help_md="KeyError: 1", run_log_1=OOM),
    "a long path": tarred(**{f"v1_0{'x' * 90}/run_old_log": OOM}),
    "a plain tar": gzip.decompress(tarred(run_log=OOM)),
    "gzip in two streams": gzip.compress(STEP.encode()) + gzip.compress(OOM.encode()),
    "a notebook full of pictures": notebook(*[{"data": {"image/png": "iVBO" * 250_000}}] * 5, {"text": OOM}),
}


@pytest.mark.parametrize("kind", LOGS)
def test_a_log_is_read_whole(look_at, kind):
    signature, said = look_at(LOGS[kind])
    assert signature == "gpu-oom"
    assert said == "attachment 1 was read as a file"


def test_a_program_is_no_log_though_it_holds_a_message(look_at):
    signature, said = look_at(b"\x7fELF" + bytes([2, 1, 1, 0, 0, 0, 0, 3]) * 600 + OOM.encode())
    assert signature is None
    assert "holds no text" in said


def test_the_encoding_that_was_taken_is_named(look_at):
    signature, said = look_at(f"找不到指定的模块。\n{OOM}".encode("gbk"))
    assert signature == "gpu-oom"
    assert "read as gb18030" in said


LONG = {
    "log": lambda: STEP * 200_000 + OOM,
    "one line": lambda: "x " * 2_000_000 + f"\n{OOM}",
    "notebook that raises": lambda: notebook(*[{}] * 400_000, {"output_type": "error", "traceback": OOM.split("\n")}),
    "notebook that prints": lambda: notebook({"text": [STEP] * 200_000 + OOM.splitlines(keepends=True)}),
}


@pytest.mark.parametrize("kind", LONG)
def test_of_a_long_attachment_the_newest_part_is_read_and_that_is_said(look_at, kind):
    signature, said = look_at(LONG[kind]())
    assert signature == "gpu-oom"
    assert IN_PART in said


TOO_MUCH = {
    "100,000,000 bytes": lambda: (SAVED / "heavy-notebook.ipynb.gz").read_bytes(),
    "1,000,000 characters diagnosed": lambda: STEP * 20_000,
    "2,000 files": lambda: zipped(**{f"{number}_log": STEP for number in range(500)}),
    "50 files that are not UTF-8": lambda: zipped(**{f"{n}_log": "spécifié".encode("cp1252") for n in range(12)}),
    "6,000,000 bytes of notebooks": lambda: notebook(*[{}] * 200_000, {"text": STEP}),
    "1,000,000 unreadable characters": lambda: "数据".encode() * 30_000 + b"\xff" * 240_000,
}


@pytest.mark.parametrize("limit", TOO_MUCH)
def test_the_limits_hold_for_all_attachments_together(look_at, limit):
    _, said = look_at(*[TOO_MUCH[limit]()] * 5)
    assert f"attachment 5 was passed over: the attachments together pass the limit of {limit}" in said


def test_a_small_log_is_still_read_after_a_limit_has_refused_a_large_one(look_at):
    signature, said = look_at(*[STEP * 20_000] * 4, OOM)
    assert signature == "gpu-oom"
    assert "attachment 4 was passed over: the attachments together" in said


def test_endless_empty_streams_are_refused(look_at):
    _, said = look_at(gzip.compress(b"") * 5_000)
    assert "more than the limit of 1,000 files" in said


def test_a_zip_with_an_endless_list_of_files_is_refused(look_at):
    _, said = look_at(zipped(**{f"{number}{'x' * 60_000}_log": STEP for number in range(10)}))
    assert "its list of files is longer than the limit" in said


def recording(texts, form="GIF"):
    from PIL import Image

    frames = [Image.new("RGB", (640, 160)) for _ in texts]
    for frame, text in zip(frames, texts, strict=True):
        frame.paste(Image.open(io.BytesIO(screenshot(text))))
    file = io.BytesIO()
    frames[0].save(file, form, save_all=True, append_images=frames[1:], duration=100)
    return file.getvalue()


def dark_text_on_nothing():
    from PIL import Image

    ink = Image.open(io.BytesIO(screenshot(OOM, ink="white"))).convert("L")
    picture = Image.new("RGBA", ink.size, "black")
    picture.putalpha(ink)
    return png_of(picture)


TYPING = [f"$ python train.py --steps {number}" for number in range(8)]
PICTURES = {
    "light on transparent": (SAVED / "white-on-transparent.png").read_bytes,
    "dark on transparent": dark_text_on_nothing,
    "the last frame": lambda: recording([*TYPING, OOM], "WEBP"),
    "a frame in the middle": lambda: recording([*TYPING, OOM, *TYPING]),
}


@pytest.mark.ocr
@pytest.mark.parametrize("kind", PICTURES)
def test_the_error_is_found_in_a_picture(look_at, kind):
    signature, _ = look_at(PICTURES[kind]())
    assert signature == "gpu-oom"


@pytest.mark.ocr
def test_a_picture_of_a_faq_shows_no_error(look_at):
    signature, said = look_at(screenshot(f"FAQ\n\n{OOM}"))
    assert signature is None
    assert "read as a picture" in said


@pytest.mark.ocr
def test_an_endless_animation_is_refused(look_at):
    from PIL import Image

    frames = [Image.new("L", (4, 4), 255 * (number % 2)) for number in range(3_001)]
    file = io.BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:])
    _, said = look_at(file.getvalue())
    assert "more than the limit of 3,000 frames" in said
