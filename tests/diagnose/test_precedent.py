from dataclasses import replace

import pytest

from tracetriage.diagnose.identity import KEY_VERSION, error_keys, identity_of, is_own
from tracetriage.issue import Issue
from tracetriage.overview.summary import Summary
from tracetriage.report.types import Frame
from tracetriage.rulebook import rulebook_from
from tracetriage.service.classify import classify

SPECIFIC = "ValueError: The anchor file lists 6 groups, but the head was built for 9"
GENERIC = "IndexError: list index out of range"
MAIN = ("/home/a/kite/train.py", "main", "boxes = read_boxes(path)")
READ = ("/home/a/kite/labels.py", "read_boxes", "width = fields[3]")
PANDAS = ("/env/lib/python3.11/site-packages/pandas/core/frame.py", "__getitem__", "return self._take(key)")
STDLIB = ("/usr/lib/python3.11/subprocess.py", "_execute_child", "raise child_exception_type(errno_num)")
WINDOWS_STDLIB = (r"C:\Users\b\anaconda3\envs\kite\Lib\csv.py", "__next__", "row = next(self.reader)")
OWN_LIB = ("/home/a/kite/lib/boxes.py", "merge", "right = row[2]")


def crash(error, *frames, line=7):
    shown = "".join(f'  File "{path}", line {line}, in {function}\n    {source}\n' for path, function, source in frames)
    return f"Traceback (most recent call last):\n{shown}{error}" if frames else error


@pytest.fixture
def keys(classifier):
    def keys_of(body, title=None):
        return error_keys(classifier.read(title or body.strip("`\n").split("\n")[0], body), classifier.catalogue)

    return keys_of


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (crash(SPECIFIC, MAIN, READ), SPECIFIC.replace("6", "12")),
        (SPECIFIC, f"```\n{SPECIFIC}\nexit status 1\n```"),
        ("AttributeError: 'Head' object has no attribute 'grid'",) * 2,
        (
            "ImportError: cannot import name 'soft_nms'",
            "ImportError: cannot import name 'soft_nms' from 'kite.ops' (/opt/kite/ops.py)",
        ),
        (
            "ValueError: The weights in /home/a/run/best.pt belong to another head",
            r"ValueError: The weights in C:\Users\b\best.pt belong to another head",
        ),
        (
            crash(GENERIC, MAIN, READ),
            crash(GENERIC, (r"D:\kite\train.py", *MAIN[1:]), (r"D:\kite\labels.py", *READ[1:]), line=90),
        ),
        (crash(GENERIC, MAIN, READ), crash(GENERIC, MAIN, (READ[0], "Reader.read_boxes", READ[2]))),
        (crash(GENERIC, MAIN, READ, PANDAS), crash(GENERIC, MAIN, READ, PANDAS, PANDAS)),
        (crash("FileNotFoundError: [Errno 2] No such file or directory: 'data/names.txt'", MAIN, READ),) * 2,
        (crash(GENERIC, MAIN, READ, STDLIB), crash(GENERIC, MAIN, READ, WINDOWS_STDLIB)),
    ],
)
def test_the_same_error_shares_a_key(keys, one, other):
    assert keys(one) & keys(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (SPECIFIC, SPECIFIC.replace("ValueError", "RuntimeError")),
        (
            "ImportError: libpng12.so.0: cannot open shared object file",
            "ImportError: libpng16.so.0: cannot open shared object file",
        ),
        (crash(GENERIC, MAIN, READ), crash(GENERIC, MAIN, (*READ[:2], "name = names[index]"))),
        (crash(GENERIC, MAIN, READ), crash(GENERIC, (MAIN[0], "evaluate", MAIN[2]), READ)),
        (crash(GENERIC, MAIN, READ, READ), crash(GENERIC, (MAIN[0], "evaluate", MAIN[2]), READ, READ)),
        (crash(GENERIC, MAIN, MAIN, PANDAS, PANDAS, PANDAS), crash(GENERIC, MAIN, READ, PANDAS, PANDAS, PANDAS)),
        (crash(GENERIC, MAIN, MAIN, STDLIB, STDLIB, STDLIB), crash(GENERIC, MAIN, READ, STDLIB, STDLIB, STDLIB)),
        (crash(GENERIC, MAIN, READ, OWN_LIB), crash(GENERIC, MAIN, READ, (OWN_LIB[0], "split", "left = row[0]"))),
        (crash("KeyError: 'width'", MAIN, READ), crash("KeyError: 'height'", MAIN, READ)),
        (
            "ValueError: The settings of this run are not acceptable:\n  `stride` is odd",
            "ValueError: The settings of this run are not acceptable:\n  `anchors` is negative",
        ),
    ],
)
def test_different_errors_share_none(keys, one, other):
    assert keys(one)
    assert keys(other)
    assert not keys(one) & keys(other)


@pytest.mark.parametrize(
    "body",
    [
        "How do I train on two machines?",
        GENERIC,
        "ValueError: bad value",
        crash("ModuleNotFoundError: No module named 'kite'", MAIN),
        "RuntimeError: The size of tensor a (3) must match the size of tensor b (4) at non-singleton dimension 1",
        crash(GENERIC, PANDAS),
        crash(GENERIC, READ),
        crash("FileNotFoundError: [Errno 2] No such file or directory: '/mnt/runs/7/head.yaml'", MAIN, READ),
        crash(r"OSError: File 'D:\runs\head.yaml' does not exist", MAIN, READ),
        crash("PermissionError: [Errno 13] Permission denied: '/mnt/runs'", MAIN, READ),
        crash("KiteError: Cannot find a manifest in '/mnt/runs/7'", MAIN, READ),
        crash("KiteError: There is no dataset with id 12", MAIN, READ),
        "ValueError: Class 12 is out of upper bound for this head",
        crash("ValueError: The list of boxes is empty", MAIN, READ),
        crash("pkg_resources.VersionConflict: (kite 0.8 (/env/lib), Requirement.parse('kite>=0.9'))", MAIN, READ),
        crash("subprocess.CalledProcessError: Command 'make all' returned non-zero exit status 2.", MAIN, READ),
        crash("RuntimeError: DataLoader worker (pid(s) 12) exited unexpectedly", MAIN, READ),
        crash("RuntimeError: CUDA error: device-side assert triggered", MAIN, READ),
        crash("ConnectionRefusedError: [Errno 111] Connection refused", MAIN, READ),
    ],
)
def test_an_error_that_tells_too_little_has_no_key(keys, body):
    assert keys(body) == frozenset()


def test_a_lone_error_line_counts_only_when_the_title_is_about_it(keys):
    assert keys(SPECIFIC, title="Export to ONNX") == frozenset()
    assert keys(SPECIFIC, title="Wrong number of anchor groups") == keys(crash(SPECIFIC, READ), title="Help") != set()


def test_a_quoted_error_has_no_key(keys):
    assert keys(SPECIFIC, title="[Feature]: a clearer message about anchor groups") == frozenset()


def test_keys_change_only_with_their_version(keys):
    assert KEY_VERSION == 6
    assert keys(SPECIFIC) == {"9c5c99ba01bf2408"}
    assert keys(crash(GENERIC, MAIN, READ)) == {"3c806f03e9629df6"}


@pytest.mark.parametrize(
    ("path", "repo", "own"),
    [
        ("/home/a/hrnet/lib/core/function.py", "acme/hrnet", True),
        ("/env/lib/python3.11/site-packages/kite_ml/boxes.py", "acme/Kite-ML", True),
        ("/home/a/kite/env/lib/python3.11/site-packages/thop/profile.py", "acme/kite", False),
        ("/opt/conda/envs/kite/lib/python3.11/json/decoder.py", "acme/kite", False),
        ("/env/lib/python3.11/site-packages/transformers/trainer.py", "acme/kite", False),
        ("/env/lib/python3.11/site-packages/transformers/trainer.py", "acme/transformers", True),
        ("/env/lib/python3.11/site-packages/torch/nn/module.py", "acme/pytorch", True),
        ("/src/pandas/core/frame.py", "acme/pandas", True),
    ],
)
def test_whose_frame_it_is(path, repo, own):
    assert is_own(Frame(path), repo) is own


def test_the_reports_group_by_identity(classifier):
    native = "```\n/{}/ops.cc:7: GGML_ASSERT(rows fit the heap) failed\n```"
    bodies = [native.format("src"), native.format("build"), crash(SPECIFIC, READ), crash(SPECIFIC, MAIN), GENERIC]
    entries = [classify(Issue("", body, number), rulebook_from()).as_entry() for number, body in enumerate(bodies, 1)]
    groups = Summary([replace(entry, signature=None) for entry in entries]).recurring
    assert sorted([entry.number for entry in group.entries] for group in groups) == [[2, 1], [4, 3]]


def test_a_native_crash_has_an_identity_unless_it_names_no_cause(classifier):
    lines = [f"/{folder}/ops.cc:{len(folder)}: GGML_ASSERT(n % 32 == 0) failed" for folder in ("src", "build/kite")]
    one, other, bare = (
        identity_of(classifier.read("", f"```\n{line}\n```")) for line in (*lines, "Segmentation fault")
    )
    assert (one.key, bare) == (other.key, None)
