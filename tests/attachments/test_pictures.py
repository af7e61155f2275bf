"""From a screenshot to its text. Only the tests that are marked `ocr` run the engine."""

import io
import json
import random
import re
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.attachments import png_of, screenshot
from tracetriage.attachments import ocr as pictures
from tracetriage.attachments.ocr import read_picture
from tracetriage.attachments.screen import Box, text_of
from tracetriage.attachments.spelling import Speller
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.errors import InputError, NotYetError
from tracetriage.issues.issue import Issue
from tracetriage.respond.planning import plan_issue
from tracetriage.respond.responders.responder import Sources

KNOWN = [
    "Traceback (most recent call last):",
    "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB",
    "RuntimeError: Error(s) in loading state_dict for Net:",
    "ImportError: libGL.so.1: cannot open shared object file",
    "RuntimeError: \"addmm_impl_cpu_\" not implemented for 'Half'",
    "ModuleNotFoundError: No module named 'librosa'",
    "HTTPError: Not Found: 404 Client Error",
    "torch.OutOfMemoryError: HIP out of memory",
]
FRAMES = 'Traceback (most recent call last):\n  File "train.py", line 8, in <module>\n    model.fit()\n'


def box(text, column, row, sag=0):
    return Box(text, 10 * column, 20 * row + sag, 10 * (column + len(text)), 20 * row + 18 + sag)


def boxes_of(screen):
    """As OCR finds them: three spaces part two boxes."""
    rows = enumerate(screen.split("\n"))
    return [box(found[0], found.start(), at) for at, row in rows for found in re.finditer(r"\S+(?:  ?\S+)*", row)]


@pytest.fixture
def look_at(monkeypatch):
    """The error's line and the signature, from a picture of this text."""

    def look(screen):
        monkeypatch.setattr(pictures, "_boxes_in", lambda _: boxes_of(screen))
        monkeypatch.setattr(pictures, "has_ocr", lambda: True)
        monkeypatch.setattr(pictures, "_remembered", {})
        outcome = plan_issue(Issue("", ""), rulebook_from(), Sources(picture=b"\x89PNG"))
        error = outcome.diagnosis.report.error
        return error and error.line, outcome.answer.signature

    return look


def test_boxes_are_set_in_reading_order_with_their_indentation():
    boxes = [
        box("Traceback (most recent call last)：", 0, 0),
        box('File "train.py",', 2, 1, sag=3),
        box("line 8, in <module>", 19, 1, sag=-2),
        box("model.fit（）", 4, 2),
        box("KeyError:", 0, 3, sag=2),
        box("'lr'", 10, 3),
        box("Terminal", 60, 3),
    ]
    random.Random(0).shuffle(boxes)
    assert text_of(boxes) == f"{FRAMES}KeyError: 'lr'\n\nTerminal"


def test_a_word_that_the_right_edge_cut_is_joined_but_the_next_line_is_not():
    rows = [
        "RuntimeError: all tensors must be on the same dev",
        "ice, but there are two of them: cuda:0 and cpu no",
        "KeyError: 1",
    ]
    assert text_of([box(row, 0, at) for at, row in enumerate(rows)]) == f"{rows[0]}{rows[1]}\n{rows[2]}"


def test_a_side_bar_is_kept_out_of_the_traceback():
    rows = list(enumerate(f"{FRAMES}KeyError: 'lr'".split("\n")))
    boxes = [box(row.strip(), 30 + len(row) - len(row.lstrip()), at) for at, row in rows]
    assert text_of([*boxes, *(box("a.py", 0, at) for at, _ in rows)]) == "a.py\n" * 4 + f"\n{FRAMES}KeyError: 'lr'"


def test_the_tall_boxes_of_a_tilted_photograph_stay_two_lines():
    boxes = [Box("x = compute(a, b)", 40, 0, 210, 80), Box("ValueError: bad size", 0, 20, 200, 100)]
    assert text_of(boxes) == "    x = compute(a, b)\nValueError: bad size"


def test_the_line_numbers_of_an_editor_are_dropped():
    rows = enumerate(f"{FRAMES}KeyError: 'lr'".split("\n"))
    boxes = [
        one
        for at, row in rows
        for one in (box(str(at + 7), 0, at), box(row.strip(), 4 + len(row) - len(row.lstrip()), at))
    ]
    assert text_of(boxes) == f"{FRAMES}KeyError: 'lr'"


def test_deeply_indented_source_stays_beside_its_number():
    assert text_of([box("212", 0, 0), box("KeyError,", 20, 0)]) == "212 KeyError,"


def test_two_panes_of_long_lines_are_read_one_after_the_other():
    left, right = ["x = load(path)", "y = fit(x, epochs=3)", "plot(y)", "save(y)"], f"{FRAMES}KeyError: 1".split("\n")
    screen = "\n".join(f"{one:40}{other}" for one, other in zip(left, right, strict=True))
    assert text_of(boxes_of(screen)).split("\n") == [*left, "", *right]


def test_the_numbers_of_a_tracebacks_listing_stay():
    listing = "      1 a = 1\n      2 b = 2\n      3 c = 3\n      4 d = 4\n----> 5 fit()"
    assert text_of(boxes_of(listing)) == listing


def test_a_class_in_a_listing_is_not_the_error_when_the_arrow_is_read_apart_from_its_number(look_at):
    listing = "     11     OSError\n     12 ...\n     13 if not path:\n-V   14     fail()\n     15 return path"
    assert look_at(f"File ~/a.py:14, in load(path)\n{listing}\n\nKeyError: 1") == ("KeyError: 1", None)


@pytest.mark.parametrize(
    ("screen", "line"),
    [
        (f"{FRAMES}KeyError: 'a/           /b.pt'", "KeyError: 'a/ /b.pt'"),
        (f"{FRAMES}    raise Conflict(wanted, found) from first_cause\nacme.Conflict: 2", "acme.Conflict: 2"),
        ('  File "a.py", line 3, in <module> fit() OSError:\nbad sector', "OSError: bad sector"),
        ("E           KeyError: 'lr'\n\na.py:6:KeyError", "KeyError: 'lr'"),
        (f"{FRAMES}(rest of a wrapped row)\nacme.Timeout:slow\n\nPyTorch: 2", "acme.Timeout: slow"),
        ("a.py:6:AssertionError", "AssertionError"),
        ("MultipleObjectsReturned at /runs/\ngot 2", "MultipleObjectsReturned: got 2"),
        ("for x in data:\n    fit(x)\nKeyError: 0.5", "KeyError: 0.5"),
        (f"{FRAMES}ValueError: If the size is odd, pad it", "ValueError: If the size is odd, pad it"),
        (f"Exception has occurred: Timeout\nslow\n{FRAMES[35:]}  # TypeError: if x is None", "Timeout: slow"),
        (f"Raises:\n    OSError: CUDA out of memory\n{FRAMES}KeyError: 1", "KeyError: 1"),
    ],
    ids=[
        *("a painted-out name", "a full row of source", "wrapped at a space", "pytest", "after a stray row"),
        *("a bare assert", "Django", "below its cell", "worded like a manual", "a debugger", "below an editor"),
    ],
)
def test_the_error_is_told_from_what_is_around_it(look_at, screen, line):
    assert look_at(screen) == (line, None)


@pytest.mark.parametrize(
    "screen",
    [
        "Raises:\nValueError: Bad size.\nRuntimeError: CUDA out of memory.",
        ' 8   def load():\n 9       """Fails with\n10       RuntimeError: CUDA out of memory\n11       """',
        '        "RuntimeError: CUDA out of memory. "\n    )\nerrors = {\n    KeyError: "missing",',
        'fprintf(stderr, "CUDA error: out of memory");\n// Segmentation fault (core dumped)',
        "Common errors\nIndexError: raised when an index is too large",
        "If you see CUDA out of memory, lower the batch size.",
        "/a/image.py:13: Userwarning: Failed to load an extension:\nlibjpeg.so: cannot open shared object file",
        "ReconstructionError: 0.0231",
        "2024-01-09 08:01:12.118: E xla/cuda_dnn.cc:9261] Unable toregister cuDNN factory",
        "BaseException\n    MemoryError\n    OSError",
        "Why training stops\nCUDA out of memory",
        "/a/cuda.py:13: UserWarning: CUDA initialization: The\nNVIDIA driver is too old\n  count()\nError",
    ],
)
def test_source_manuals_warnings_and_measurements_show_no_error(look_at, screen):
    assert look_at(screen) == (None, None)


def test_a_dialog_without_a_class_names_its_failure(look_at):
    assert look_at("Error\nCUDA out of memory. Tried to allocate 2.00 GiB")[1] == "gpu-oom"


def test_only_masked_text_is_remembered(look_at):
    assert look_at("KeyError: password=sunflower42") == ("KeyError: password=***", None)
    assert list(pictures._remembered.values()) == ["KeyError: password=***"]


@pytest.mark.parametrize(
    ("read", "line"),
    [
        ("ExportFailed: the converter is not installed", "ExportFailed: the converter is not installed"),
        ("Exception Type: MultipleObjectsReturned\nException Value: got 2", "MultipleObjectsReturned: got 2"),
        ("NoReverseMatch at/runs/\nNo such view\n   Request Method: GET", "NoReverseMatch: No such view"),
        ("Exception has occurred: Timeout ×\ntoo slow", "Timeout: too slow"),
        ("NameError\nname 'lr' is not defined", "NameError: name 'lr' is not defined"),
        ("RuntimeError\nCUDA out of memory.", "RuntimeError: CUDA out of memory."),
        ("KeyError Traceback (most recent call\nlast)\nCell In[1], line 2\n    OSError\nKeyError: 1", "KeyError: 1"),
        (f"{FRAMES}    AAAAAAA\nqueue.Empty", "queue.Empty"),
        ("Pass Rate\nTestsFailed: 0", None),
        ("Exception Type: EXC_CRASH\nException Codes: 0", None),
    ],
)
def test_pages_dialogs_and_notebooks_give_their_error(classifier, read, line):
    root = classifier.read("", f"```\n{Speller(KNOWN).mend(read)}\n```").root
    assert (root and root.line) == line


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        ("Traceback(mostrecentcalllast):", KNOWN[0]),
        (
            "RuntimeError:CUDAoutofmemory.Triedtoallocate 5 MiB",
            "RuntimeError: CUDA out of memory. Tried to allocate 5 MiB",
        ),
        ("RuntimeError: Error(s) in 1oading state dict for Net:", KNOWN[2]),
        ("lmportError: IibGL.so.l: cann0t open shared object fi1e", KNOWN[3]),
        ("RuntimeError: addmm impl cpu not implemented for 'Ha lf'", KNOWN[4]),
        ("VaIue Error; bad size", "ValueError: bad size"),
        ("0SErrar: no room", "OSError: no room"),
        ("RuntineError: x", "RuntimeError: x"),
        ("alueError: x", "ValueError: x"),
        ("Exception has occurred: KeyError X", "Exception has occurred: KeyError"),
        (f"{FRAMES}17 ValueError: x", f"{FRAMES}ValueError: x"),
        (f"{FRAMES}ValueError bad size", f"{FRAMES}ValueError: bad size"),
        (f"{FRAMES}pkg resources. VersionConflict: x", f"{FRAMES}pkg_resources.VersionConflict: x"),
        (f"{FRAMES}KeyError'lr'", f"{FRAMES}KeyError: 'lr'"),
        (f"{FRAMES}acme.errors.FitError no rows", f"{FRAMES}acme.errors.FitError: no rows"),
        (f"{FRAMES} –V 12 fit()", f"{FRAMES}--> 12 fit()"),
        ("KeyEr ror: x", "KeyError: x"),
        ("acme.HFVa1idationError: x", "acme.HFValidationError: x"),
        ("OutofMemoryError: x", "OutOfMemoryError: x"),
        ("KeyboardI nterrupt", "KeyboardInterrupt"),
        ("Exceptlon: x", "Exception: x"),
        ("Keyboard lnterrupt", "KeyboardInterrupt"),
        ("ssl.SsLCertVerificationError: x", "ssl.SSLCertVerificationError: x"),
        ("ModuleNot FoundError: x", "ModuleNotFoundError: x"),
        ('  Fi1e"a.py",1ine 3,inmain', '  File "a.py", line 3, in main'),
    ],
)
def test_the_usual_slips_are_mended(read, meant):
    assert Speller(KNOWN).mend(read) == meant


@pytest.mark.parametrize(
    "text",
    [
        *KNOWN,
        "ModuleNotFoundError: No module named 'IPython'",
        "Here is a Type Error: why?",
        "acme.I0Box: 101",
        "ConnectError: x",
        "HttpError: x",
        "Conv1dError: x",
        "acme.ImageNotFound: 404 Client Error",
        "ValueError is raised for a bad size",
        "ValueError\nRaised when the size is bad.",
    ],
)
def test_what_was_read_well_is_left_alone(text):
    assert Speller(KNOWN).mend(text) == text


@given(st.sampled_from(KNOWN[:4]), st.randoms())
def test_any_mix_of_slips_in_a_known_line_is_undone(line, chance):
    slips = {" ": "", "_": " ", "l": "1", "o": "0", "I": "l"}
    read = "".join(slips.get(letter, letter) if chance.random() < 0.4 else letter for letter in line)
    assert Speller(KNOWN).mend(read) == line


def test_a_picture_is_read_once_and_others_come_back_while_ocr_is_busy(monkeypatch):
    def boxes_in(data):
        started.append(data)
        with pytest.raises(NotYetError):
            read_picture(b"another")
        return [box("KeyError: 1", 0, 0)]

    started = []
    for name, value in {
        "_boxes_in": boxes_in,
        "has_ocr": lambda: True,
        "_SLOTS": threading.Semaphore(),
        "_remembered": {},
    }.items():
        monkeypatch.setattr(pictures, name, value)
    assert read_picture(b"one") == "KeyError: 1"
    assert read_picture(b"one") == "KeyError: 1"
    assert started == [b"one"]


@pytest.mark.ocr
def test_ocr_that_passes_its_time_is_stopped(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_SECONDS", 0.01)
    with pytest.raises(InputError, match="took longer than the limit"):
        read_picture(screenshot("KeyError: 'slow'"))


@pytest.mark.ocr
def test_a_photograph_is_turned_upright_and_a_scrolled_capture_is_read_at_its_end():
    from PIL import ExifTags, Image

    shot = Image.open(io.BytesIO(screenshot(f"{FRAMES}KeyError: 'lr'")))
    (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
    shot.rotate(90, expand=True).save(photograph := io.BytesIO(), "JPEG", exif=exif)
    scrolled = Image.new("RGB", (500, 20_000))
    scrolled.paste(shot, (0, 19_900))
    for picture in (photograph.getvalue(), png_of(scrolled)):
        assert read_picture(picture).endswith("KeyError: 'lr'")


@pytest.mark.ocr
def test_classify_takes_pictures(cli, tmp_path):
    shots = {
        "light.png": screenshot(FRAMES + KNOWN[3], size=11, background="white", ink="firebrick"),
        "source.png": screenshot('try:\n    fit()\nexcept ValueError:\n    raise RuntimeError("CUDA out of memory")'),
        "cut.png": screenshot(FRAMES)[:200],
    }
    for name, picture in shots.items():
        (tmp_path / name).write_bytes(picture)
    done = cli("classify", *shots, "--json")
    light, source = map(json.loads, done.stdout.splitlines())
    assert light["exception"]["type"] == "ImportError"
    assert light["signature"] == "libgl-missing"
    assert light["read_from"] == "picture"
    assert source["error"] is None
    assert source["signature"] is None
    assert done.returncode == 2
    assert "cut.png: the picture is damaged" in done.stderr
