import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.parse.pastes import crash, prefixed
from tracetriage.diagnose.evidence import Place
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.diagnose.thread import diagnose
from tracetriage.issues.issue import Account, Comment, Issue
from tracetriage.offline.classify import classify
from tracetriage.offline.reports.summary import entry_for
from tracetriage.parse.native import definitions

EXAMPLES = [
    (name, example) for forms in definitions().values() for name, form in forms.items() for example in form["examples"]
]
CHECK = "Check failed: size >= 0 (-1 vs. 0)"
DEVICE_ASSERT = "Loss.cu:250: forward: block: [0,0,0], thread: [3,0,0] Assertion `t < n_classes` failed."


def fenced(text):
    return f"```\n{text}\n```"


@pytest.mark.parametrize(("name", "example"), EXAMPLES)
def test_a_form_finds_its_examples(classifier, name, example):
    report = classifier.read("It stops", example if "```" in example else fenced(example))
    assert report.native.form.name == name
    assert report.error.kind == "native"
    assert report.error.type is None


@pytest.mark.parametrize(
    ("log", "line"),
    [
        (f"F0102 10:00:00.000001 42 shape.cc:31] {CHECK}\nAborted (core dumped)", CHECK),
        ("F0000 00:00:1748442136.223198 77 events.cc:226] Bad status: 1\nAborted (core dumped)", "Bad status: 1"),
        (
            "terminate called after throwing an instance of 'std::bad_alloc'\n  what():  no room\nAborted",
            "terminate called after throwing an instance of 'std::bad_alloc' what(): no room",
        ),
        (
            "error: subprocess-exited-with-error\n  a.c:3:10: fatal error: zlib.h: No such file or directory\n"
            "  error: command 'gcc' failed with exit status 1\nERROR: Failed building wheel for a",
            "a.c:3:10: fatal error: zlib.h: No such file or directory",
        ),
        (
            "ERROR: Could not find a version that satisfies the requirement scann (from versions: none)\n"
            "ERROR: No matching distribution found for scann",
            "No matching distribution found for scann",
        ),
        (
            "Error: llama runner process has terminated: exit status 2\npanic: bad tensor\ngoroutine 1 [running]:",
            "panic: bad tensor",
        ),
        ("thread 'main' panicked at a.rs:4:5:\nno such token", "thread 'main' panicked at a.rs:4:5: no such token"),
        ("54%|██▊ | 14/26 [4:23<3:45, 1.10s/it]Segmentation fault (core dumped)", "Segmentation fault (core dumped)"),
    ],
)
def test_the_line_names_the_cause_and_not_the_aftermath(classifier, log, line):
    assert classifier.read("Aborted (core dumped)", fenced(log)).error.line == line


@given(st.sampled_from(["[rank{n}]: ", "(Worker pid=4{n}) ", "#12 3.{n} ", "server-1  | ", "2025-01-02 10:00:0{n} "]))
def test_a_prefix_does_not_change_the_line(classifier, prefix):
    assert classifier.read("", prefixed(prefix)(f"Loading\n{CHECK}\nAborted (core dumped)")).error.line == CHECK


@pytest.mark.parametrize(
    ("title", "body", "line"),
    [
        ("Segmentation fault when I load the model", "", "Segmentation fault"),
        ("Crash", 'I get "panic: bad tensor, not uint32" on start.', "panic: bad tensor, not uint32"),
        ("Crash", "I get this error:\n\n```\nthe camera is not available\n```", "the camera is not available"),
    ],
)
def test_an_error_in_the_reporters_words(classifier, title, body, line):
    assert classifier.read(title, body).error.line == line


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Slow start", fenced("E0000 00:00:1.0 1 cuda_dnn.cc:8] Unable to register cuDNN factory: failed")),
        ("Slow start", fenced("WARNING: Check failed: retrying")),
        ("Wrong order", fenced("the cache is not available\nDone")),
        ("Wrong order", "I do not get a segmentation fault, only a wrong order."),
        ("[Feature] Restart a worker", "It would help after a segmentation fault."),
        ("Typo", fenced('print("Check failed: no data")')),
        ("Loading fails without a network", "Since 1.2, loading fails without a network."),
    ],
)
def test_what_is_no_crash(classifier, title, body):
    assert classifier.read(title, body).error is None


@pytest.mark.parametrize(
    ("native", "exception", "kind"),
    [
        (CHECK, "subprocess.CalledProcessError: Command 'run' returned non-zero exit status 1.", "native"),
        (DEVICE_ASSERT, "RuntimeError: CUDA error: device-side assert triggered", "native"),
        ("Segmentation fault (core dumped)", "KeyError: 'lr'", "python"),
        ("make: *** [all] Error 1", "subprocess.CalledProcessError: Command 'make' failed", "python"),
    ],
)
def test_a_native_cause_beats_only_an_exception_that_it_explains(native, exception, kind):
    alone, both = (
        classify(Issue("It stops", fenced(text)), rulebook_from()).as_json()
        for text in (crash(exception), f"{native}\n{crash(exception)}")
    )
    assert both["error"] == {"kind": kind, "line": native if kind == "native" else exception}
    assert both["exception"] == alone["exception"]
    assert both["fingerprint"] == alone["fingerprint"]


def test_a_faulthandler_dump_keeps_its_frames(classifier):
    dump = 'Fatal Python error: Aborted\n\nCurrent thread 0x1 (most recent call first):\n  File "a.py", line 3 in step'
    assert [frame.function for frame in classifier.read("", fenced(dump)).error.frames] == ["step"]


def test_a_signature_matches_it_as_the_root_cause():
    classifier = rulebook_from(b"signatures: {negative-size: {contains: 'size >= 0', cause: A shape.}}").classifier
    finding = classifier.classify(classifier.read("It stops", f"{CHECK}\nAborted")).finding
    assert finding.signature.id == "negative-size"
    assert finding.place == Place.ROOT_CAUSE
    assert finding.evidence == CHECK


@pytest.mark.parametrize(("author", "line"), [("ann", CHECK), ("bob", "Segmentation fault")])
def test_the_authors_later_paste_counts_and_nobody_elses(classifier, author, line):
    issue = Issue(
        "Segmentation fault", "", author=Account("ann"), comments=(Comment(1, fenced(CHECK), author=Account(author)),)
    )
    assert diagnose(issue, classifier).report.error.line == line


def test_it_counts_as_a_crash_in_reports():
    result = classify(Issue("It stops", fenced(CHECK)), rulebook_from())
    entry = entry_for(result.issue, result.diagnosis, result.answer)
    assert entry.is_crash
    assert entry.error == CHECK


def test_a_line_break_written_as_an_entity_parts_two_lines(classifier):
    assert classifier.read("It stops", fenced("one&#10;two&#x0a;" * 3 + CHECK)).error.line == CHECK
