import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.parse.pastes import PAGES, TERMINALS, rendered
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.errors import InputError
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify
from tracetriage.parse import grammar
from tracetriage.parse.report import MOST_CHARACTERS

FRAMES = """Traceback (most recent call last):
  File "/srv/project/train.py", line 88, in <module>
    main()
  File "/srv/project/environment/lib/python3.11/site-packages/library/__init__.py", line 1304, in {}
    return self._step(*args, **kwargs)
"""
CRASHES = [
    (
        "gpu-oom",
        "OutOfMemoryError",
        "forward",
        "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB",
    ),
    ("histogram-bins-memory", "MemoryError", "_get_bin_edges", "MemoryError"),
    ("host-oom", "MemoryError", "load", "MemoryError"),
    (
        "worker-segfault",
        "RuntimeError",
        "handler",
        "RuntimeError: DataLoader worker (pid 5) is killed by signal: Segmentation fault.",
    ),
    (
        "cuda-fork-reinit",
        "RuntimeError",
        "_lazy_init",
        "RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must "
        "use spawn",
    ),
    ("checkpoint-corrupt", "UnpicklingError", "_legacy_load", "_pickle.UnpicklingError: invalid load key, '<'."),
    (None, "KeyError", "step", "KeyError: 'learning_rate'"),
]
FRAGMENTS = [
    *FRAMES.splitlines(keepends=True),
    *(crash[3] for crash in CRASHES),
    *(
        "\n",
        "\n\n",
        " ",
        "```",
        "`",
        "> ",
        "<!--",
        "-->",
        "<pre>",
        "&#0;",
        "&#5555;",
        "\\n",
        "\x1b[",
        "\x00",
        "\ud800",
        ":",
    ),
    *(
        "[rank0]: ",
        "UserWarning:",
        "--> 12 ",
        "│",
        "Error",
        "Fatal Python error: ",
        "Exception ignored",
        "raise ",
        "错",
    ),
    "During handling of the above exception, another exception occurred:\n",
]


def result_for(title, body):
    return classify(Issue(title, body), rulebook_from()).as_json()


def check(crash, paste):
    signature, name, function, error = crash
    result = result_for("It stops", paste(FRAMES.format(function) + error))
    assert result["signature"] == signature
    assert (result["exception"] and result["exception"]["type"].rpartition(".")[2]) == name


@settings(max_examples=400)
@given(st.text(max_size=30), st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=5), max_size=30).map("".join))
def test_any_text_gets_a_result_that_can_be_written_out(title, body):
    result = result_for(title, body)
    assert str(result).encode()
    assert bool(result["signature"]) == bool(result["labels"])


@settings(max_examples=1_000)
@given(st.sampled_from(CRASHES), st.sampled_from(list(TERMINALS)), st.sampled_from(list(PAGES)))
def test_the_paste_form_does_not_change_the_verdict(crash, terminal, page):
    check(crash, lambda text: PAGES[page](TERMINALS[terminal](text)))


@pytest.mark.parametrize("crash", CRASHES)
def test_neither_does_rendering(crash):
    check(crash, rendered)
    check(crash, lambda text: " ".join(rendered(text).split()))


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(InputError, match="limit"):
        result_for("", "x" * (MOST_CHARACTERS + 1))


@pytest.mark.parametrize("pronoun", "Iiİı")
def test_the_reporter_speaks_in_any_case_of_i(pronoun):
    assert grammar.PERSONAL.search(f"{pronoun} get it too")
