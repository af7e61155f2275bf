import pytest

from tests.parse.pastes import crash


@pytest.mark.parametrize(
    "following",
    [
        "Running on public URL: https://example.com/",
        "[end of output]",
        "Startup time: 54.5s",
        "[8037] [INFO] Worker exiting (pid: 8037)",
        "2025-01-02 10:00:00 INFO shutting down",
        "(venv) ann@box:~/work$ ls",
        "Segmentation fault (core dumped)",
    ],
)
@pytest.mark.parametrize("error", ["TypeError: argument of type 'bool' is not iterable", "KeyError: 'lr'"])
def test_a_message_ends_where_the_log_goes_on(classifier, error, following):
    assert classifier.read("", f"```\n{crash(error)}{following}\n```").root.headline == error


@pytest.mark.parametrize(
    "message",
    [
        "CUDA error: out of memory\nCUDA kernel errors might be asynchronously reported",
        "Descriptors cannot be created directly.\nThe generated code is out of date",
        "Error(s) in loading state_dict for Net:\nMissing key(s) in state_dict",
        "End of sequence\n[[{{node IteratorGetNext}}]]",
        "the version that was used to\ncompile PyTorch differs",
    ],
)
def test_a_message_of_several_lines_is_kept_whole(classifier, message):
    assert classifier.read("", f"```\n{crash(f'RuntimeError: {message}')}```").root.message == message


@pytest.mark.parametrize(
    ("words", "root"),
    [
        ("and, with that package installed,", "OSError"),
        ("After installing it I get", "OSError"),
        ("That error went away, but now:", "OSError"),
        ("On another machine:", "ImportError"),
    ],
)
def test_an_error_that_the_reporter_got_past_is_not_the_root(classifier, words, root):
    first, second = crash("ImportError: please install 'codec'"), crash("OSError: no FFmpeg")
    assert classifier.read("Audio", f"```\n{first}```\n{words}\n```\n{second}```").root.name == root
