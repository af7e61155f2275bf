"""Where an error's line starts and ends, and errors that come with no traceback."""

import html

import pytest

from tests.parse.pastes import crash

THROWN = "terminate called after throwing an instance of 'std::bad_array_new_length'"


@pytest.mark.parametrize("paste", ["```\n{}\n```", "~~~\n{}\n~~~", "It says `{}`", "Log:\n\n    {}\n"])
@pytest.mark.parametrize(
    "message",
    [
        "special token <img> found 2 times but </img> 1 time",
        "<p> and <code> are not allowed in <b>",
        "no <br> here",
        "&amp; and &lt; are not allowed",
    ],
)
def test_code_keeps_what_looks_like_html(classifier, paste, message):
    assert classifier.read("", paste.format(f"ValueError: {message}")).root.message == message


@pytest.mark.parametrize("message", ["unclosed <pre> in the template", "the mark <!-- image --> is missing"])
def test_a_fence_keeps_what_would_end_it_or_be_hidden(classifier, message):
    assert classifier.read("", f"```\nValueError: {message}\n```").root.message == message


@pytest.mark.parametrize("encode", [html.escape, lambda text: html.escape(text, quote=False).replace("\n", "<br>")])
def test_a_traceback_from_a_web_pages_source_is_still_read_in_a_fence(classifier, encode):
    root = classifier.read("", f"```\n{encode(crash('ValueError: 1 < 2'))}\n```").root
    assert root.message == "1 < 2"
    assert root.frames


@pytest.mark.parametrize(
    ("line", "rest"),
    [
        (THROWN, "```\n\n### Before submitting a new issue..."),
        (THROWN, "Aborted (core dumped)\n```"),
        (THROWN, "loading the next shard\n```"),
        ("CMake Error at CMakeLists.txt:14 (find_package):", "```\nWhat can be done?"),
        ("CMake Error at CMakeLists.txt:14 (find_package):", "##[error]Process completed with exit code 1.\n```"),
        ("AssertionError", "```\n```\nnumpy 1.26.4\n```"),
        ("AssertionError", "Process SpawnProcess-1:\n```"),
    ],
)
def test_what_follows_an_unfinished_line_may_be_no_part_of_it(classifier, line, rest):
    assert classifier.read("It stops", f"```\n{line}\n{rest}").error.headline == line


@pytest.mark.parametrize("stamp", ["", "2025-01-02T10:00:00.1234567Z "])
@pytest.mark.parametrize("error", ["ValueError: the list is empty", "ValueError: It is empty.", "MemoryError"])
@pytest.mark.parametrize(
    "notice",
    [
        "##[error]Process completed with exit code 1.",
        "Error: Process completed with exit code 1.",
        "##[endgroup]",
        "::error::the step failed",
        "Cleaning up project directory and file based variables",
        'The command "pytest" exited with 1.',
        "Exited with code exit status 1",
        "[Pipeline] }",
        "make: *** [Makefile:4: test] Error 1",
        "srun: error: node7: task 0: Exited with exit code 1",
        "**Expected behavior**",
    ],
)
def test_a_runners_notice_is_no_part_of_the_message(classifier, stamp, error, notice):
    log = "".join(f"{stamp}{line}\n" for line in (crash(error) + notice).splitlines())
    assert classifier.read("", log).error.headline == error


@pytest.mark.parametrize(
    ("title", "body", "line"),
    [
        ("acme.runtime.VersionError", "It happens on start.", "acme.runtime.VersionError"),
        ("Training", "Install it and train. It ends with acme.runtime.VersionError", "acme.runtime.VersionError"),
        ("Training", "I get `acme.errors.LockError` on every start.", "acme.errors.LockError"),
        ("Loading", "The dialog says:\n\nAcmeModelLoader\n'blocks.8.scale'", "KeyError: 'blocks.8.scale'"),
        ("Loading", "Error occurred when executing KSampler:\n\n'blocks.8.scale'", "KeyError: 'blocks.8.scale'"),
        ("Loading", "!!! Exception during processing !!! 'blocks.8.scale'", "KeyError: 'blocks.8.scale'"),
        ("Loading", "!!! Exception during processing !!! Allocation on device", "Allocation on device"),
        ("Loading", "```\n!!! Exception during processing!!! header too small\n```", "header too small"),
        ("Loading", "Error occurred when executing VAE Decode:\n\nheader too small", "header too small"),
        ("起不来", "启动时返回：\nServer error: 400 - no such engine", "Server error: 400 - no such engine"),
        ("Chat", "Error code: 404 - the model is unknown", "Error code: 404 - the model is unknown"),
        (
            "Video",
            "This comes up: The job has met an error: too little RAM.",
            "The job has met an error: too little RAM.",
        ),
        ("Video", "I get this error: the camera is not available, and I am lost", "the camera is not available"),
        ("Video", "The popup says:\n\nUnable to open the camera", "Unable to open the camera"),
    ],
)
def test_an_error_with_no_traceback_is_found(classifier, title, body, line):
    assert classifier.read(title, body).error.headline == line


def test_a_traceback_outranks_the_line_that_announces_it(classifier):
    log = f"!!! Exception during processing !!! header too small\n{crash('OSError: header too small')}"
    assert classifier.read("", log).error.headline == "OSError: header too small"


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Export acme.errors.LockError", "It should be public."),
        ("Locks", "It should raise acme.errors.LockError"),
        ("Locks", "I do not get acme.errors.LockError"),
        ("Names", "The choices are\n\nAdamW\n'sgd'"),
        ("Docs", "The README says: you cannot use it on a phone"),
        ("Video", "I get this error: when I cannot see it, see the picture"),
    ],
)
def test_what_only_resembles_one(classifier, title, body):
    assert classifier.read(title, body).error is None
