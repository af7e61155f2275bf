"""Read the text of a screenshot, with the extra `ocr`.

OCR runs in a second process, which runs this module. There a stranger's picture can be given a time limit, cannot crash
the server, and adds nothing to a job's CPU time. That process finds boxes of text. This one sets them in lines.
"""

import hashlib
import importlib.util
import json
import os
import re
import shlex
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

from tracetriage.attachments.screen import Box, text_of
from tracetriage.errors import InputError, NotYetError
from tracetriage.text.masking import mask

MOST_SECONDS = 90
INSTALL = "run `pip install '.[ocr]'` in tracetriage's clone"

_MAGIC = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0{4}", re.DOTALL)
_MOST_BOXES = 1_000  # Setting them in panes compares each with many others.
_MOST_REMEMBERED = 200
_RETRY_SECONDS = 5

_SLOTS = threading.BoundedSemaphore(2 if (os.cpu_count() or 1) > 3 else 1)
_remembered: dict[bytes, str] = {}  # By the picture's digest. An issue is looked at again whenever it changes.


def is_picture(data: bytes) -> bool:
    return bool(_MAGIC.match(data))


def has_ocr() -> bool:
    return all(map(importlib.util.find_spec, ("rapidocr", "onnxruntime")))


def read_picture(data: bytes) -> str:
    """Its text, masked. Raises NotYetError while OCR is busy, so that waiting pictures do not take up every thread."""
    key = hashlib.sha256(data).digest()
    text = _remembered.get(key)
    if text is not None:
        return text
    if not (has_ocr() or _install_ocr()):
        raise InputError(f"reading a picture needs OCR: {INSTALL}")
    if not _SLOTS.acquire(blocking=False):
        raise NotYetError("OCR is busy with other pictures", _RETRY_SECONDS)
    try:
        text = _remembered[key] = mask(text_of(_boxes_in(data)))
    finally:
        _SLOTS.release()
    for oldest in list(_remembered)[:-_MOST_REMEMBERED]:
        _remembered.pop(oldest, None)
    return text


@cache
def _install_ocr() -> bool:
    """The Action names a command for this, so that only a run that meets a picture pays for it."""
    command = os.environ.get("TRACETRIAGE_OCR_INSTALLER")
    if command:
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(shlex.split(command), env=_without_credentials(), timeout=2 * MOST_SECONDS, check=True)
        importlib.invalidate_caches()
    return has_ocr()


def _boxes_in(data: bytes) -> list[Box]:
    command = [sys.executable, "-P", "-m", __name__]
    environment = _without_credentials() | {"OMP_NUM_THREADS": "1", "ORT_DISABLE_TELEMETRY": "1"}
    try:
        done = subprocess.run(command, input=data, capture_output=True, env=environment, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise InputError(f"OCR took longer than the limit of {MOST_SECONDS} s") from None
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:200]
        raise InputError(last_words or f"OCR ended with status {done.returncode}")
    return [Box(*box) for box in json.loads(done.stdout)[-_MOST_BOXES:]]


def _without_credentials() -> dict[str, str]:
    ours = ("TRACETRIAGE_", "GITHUB_", "GH_", "ACTIONS_")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def _recognise(data: bytes) -> list[Box]:
    """The second process's work. It exits with the reason if it refuses the picture."""
    from tracetriage.attachments.stills import LONGEST_SIDE, MARGIN, stills_in

    try:
        stills = stills_in(data)
    except InputError as error:
        sys.exit(str(error))

    import rapidocr

    models = Path(rapidocr.__file__).with_name("models")  # Named, so that it never downloads one.
    settings = {
        "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
        "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
        "Det.limit_side_len": 2 * MARGIN,  # With the next two, it leaves the size as it is.
        "Global.max_side_len": LONGEST_SIDE + 2 * MARGIN,
        "Global.use_vertical_padding": False,
        "Global.use_cls": False,  # No screenshot is upside down.
        "Global.log_level": "critical",
        "Rec.rec_batch_num": 1,  # A batch pads every line to its longest.
        "EngineConfig.onnxruntime.intra_op_num_threads": 1,
    }
    engine = rapidocr.RapidOCR(params=settings)
    boxes = []
    above = 0  # The stills are set one below the other.
    for still in stills:
        found = engine(still)
        for number, text in enumerate(getattr(found, "txts", None) or ()):
            left, top = found.boxes[number].min(0).tolist()
            right, bottom = found.boxes[number].max(0).tolist()
            boxes.append(Box(text, left, above + top, right, above + bottom))
        above += still.height
    return boxes


if __name__ == "__main__":
    json.dump(_recognise(sys.stdin.buffer.read()), sys.stdout)
