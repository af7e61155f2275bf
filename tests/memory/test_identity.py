import json
from dataclasses import replace

import pytest

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue, digest_of
from tracetriage.memory.identity import KEY_VERSION, identity_of, is_own
from tracetriage.memory.traits import traits_of
from tracetriage.offline.classify import classify
from tracetriage.offline.reports.summary import Summary, entry_for
from tracetriage.parse.values import Frame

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
def key(classifier):
    return lambda body: identity_of(classifier.read("", body), "a/kite").key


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
def test_the_same_error_has_one_key(key, one, other):
    assert key(one) == key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (SPECIFIC, SPECIFIC.replace("ValueError", "RuntimeError")),
        (
            "ImportError: libpng12.so.0: cannot open shared object file",
            "ImportError: libpng16.so.0: cannot open shared object file",
        ),
        (crash(GENERIC, MAIN, READ), crash(GENERIC, MAIN, (*READ[:2], "name = names[index]"))),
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
def test_different_errors_have_different_keys(key, one, other):
    assert key(one) != key(other)


def test_what_is_indexed_changes_only_with_its_version(classifier):
    issue = Issue("Reading boxes fails", f"It stops on my own labels.\n```\n{crash(GENERIC, MAIN, READ)}\n```", 1)
    traits = traits_of(issue, classifier.read(issue.title, issue.body))
    assert KEY_VERSION == 6
    assert digest_of(json.dumps(traits.as_json())) == "0ef553bbcba8"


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
    results = [classify(Issue("", body, number), rulebook_from()) for number, body in enumerate(bodies, 1)]
    entries = [entry_for(result.issue, result.diagnosis, result.answer) for result in results]
    groups = Summary([replace(entry, signature=None) for entry in entries]).recurring
    assert sorted([entry.number for entry in group.entries] for group in groups) == [[2, 1], [4, 3]]


def test_a_native_crash_has_an_identity_unless_it_names_no_cause(classifier):
    lines = [f"/{folder}/ops.cc:{len(folder)}: GGML_ASSERT(n % 32 == 0) failed" for folder in ("src", "build/kite")]
    one, other, bare = (
        identity_of(classifier.read("", f"```\n{line}\n```")) for line in (*lines, "Segmentation fault")
    )
    assert one.key == other.key
    assert bare is None
