"""Which of a log's errors is the cause."""

import pytest

from tests.parse.pastes import crash, prefixed
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify

OPTIONAL = crash("ModuleNotFoundError: No module named 'apex'", "a.py")
OUT_OF_MEMORY = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"
FATAL = crash(OUT_OF_MEMORY)
STEPS = "step 1 loss 0.1\n" * 10
CHATTER = "".join(f"Reading part {number} of the table\n" for number in range(9))
NOISE = "env-check.sh: xpu-smi: command not found"


def fenced(text):
    return f"```\n{text}\n```"


def answer_to(body, title="It stops"):
    return classify(Issue(title, body), rulebook_from()).answer


@pytest.mark.parametrize("paste", [str, fenced, prefixed("[rank0]: ")])
@pytest.mark.parametrize(
    "between",
    [
        f"apex not found, falling back to native amp\n{STEPS}Loading the data set\n",
        STEPS,
        "WARNING: apex is missing, using torch.amp instead\n",
        "Continuing without fused kernels.\n",
        "Epoch 1/9\n100%|██████| 50/50 [00:09<00:00, 5.1it/s]\nEpoch 2/9\n",
        'Uvicorn running on http://0.0.0.0:8000\n127.0.0.1:4 - "POST /v1/chat HTTP/1.1" 200 OK\n',
    ],
)
def test_an_error_that_the_program_outlived_is_not_the_cause(classifier, paste, between):
    log = paste(OPTIONAL + between + FATAL)
    assert classifier.read("It stops", log).root.headline == OUT_OF_MEMORY
    assert answer_to(log).signature == "gpu-oom"


@pytest.mark.parametrize(
    "ending",
    [
        OUT_OF_MEMORY,
        "Segmentation fault (core dumped)",
        "Error: listen tcp 127.0.0.1:8080: bind: address already in use",
        "RuntimeError: DataLoader worker (pid(s) 7) exited unexpectedly",
    ],
)
def test_it_loses_to_an_ending_of_any_kind(classifier, ending):
    assert classifier.read("It stops", fenced(f"{OPTIONAL}Falling back to amp\n{STEPS}{ending}")).error.line == ending


@pytest.mark.parametrize(
    "between",
    [
        "[7] [INFO] Worker exiting\n[1] [INFO] Shutting down: Master\n",
        f"(venv) ann@box:~/work$ python train.py --no-apex\n{STEPS}",
        f"```\nOn my other machine:\n```\n{STEPS}",
        " 41%|████      | 205/500 [01:12<01:43,  2.85it/s]\n",
    ],
)
def test_an_error_that_ended_its_run_stays_the_cause(classifier, between):
    assert classifier.read("It stops", fenced(OPTIONAL + between + FATAL)).root.name == "ModuleNotFoundError"


@pytest.mark.parametrize("paste", [str, fenced])
def test_the_reporters_own_words_do_not_show_that_the_program_went_on(paste):
    assert answer_to(f"{paste(FATAL)}\nFalling back to the CPU would be slow.").comment


@pytest.mark.parametrize("link", ["Caused by:", "The above exception was the direct cause of the following exception:"])
def test_a_chain_is_outlived_whole(classifier, link):
    chain = f"{crash('OSError: no kernels')}\n{link}\n\n{OPTIONAL}"
    assert classifier.read("It stops", fenced(chain + STEPS + FATAL)).root.headline == OUT_OF_MEMORY


def test_the_title_may_still_ask_about_an_outlived_error(classifier):
    report = classifier.read("No module named 'apex'", fenced(OPTIONAL + STEPS + FATAL))
    assert report.root.name == "ModuleNotFoundError"


def test_an_outlived_error_gets_no_advice_under_a_title_about_something_else():
    log = fenced(f"{FATAL}Retrying with half the batch\n{STEPS}")
    assert answer_to(log, "Accuracy is low").comment is None
    assert answer_to(log, "CUDA out of memory").comment


def test_no_advice_where_nothing_tells_which_of_two_errors_matters():
    assert answer_to(fenced(FATAL + CHATTER + crash("KeyError: 'lr'"))).comment is None
    assert answer_to(fenced(FATAL + CHATTER + FATAL)).comment
    assert answer_to(fenced(FATAL + CHATTER)).comment


@pytest.mark.parametrize(
    "link",
    [
        "The above exception was caused by the following exception:",
        "The above exception occurred during handling of the following exception:",
        "Caused by:",
    ],
)
@pytest.mark.parametrize("wrappers", [1, 2])
def test_a_chain_that_is_printed_last_first(classifier, link, wrappers):
    log = f"{crash('RuntimeError: training step failed')}\n{link}\n\n" * wrappers + FATAL
    assert classifier.read("", log).root.headline == OUT_OF_MEMORY


@pytest.mark.parametrize(
    "notice",
    [
        "jax.errors.SimplifiedTraceback: For simplicity, JAX has removed its internal frames.\n.\n.\n",
        crash("tenacity.RetryError: RetryError[<Future at 0x7f state=finished raised ValueError>]"),
        crash("RuntimeError: The worker failed. Please check the logs for more details."),
        crash("gunicorn.errors.HaltServer: <HaltServer 'Worker failed to boot.' 3>"),
        f"Error in sys.excepthook:\n{crash('TypeError: no hook')}\nOriginal exception was:",
        crash("AttributeError: 'NoneType' object has no attribute 'splitlines'", "/tmp/collect_env.py"),
    ],
)
def test_a_wrappers_notice_and_a_diagnostic_scripts_crash_are_not_the_cause(classifier, notice):
    assert classifier.read("", f"{notice}\n{OUT_OF_MEMORY}").root.headline == OUT_OF_MEMORY


@pytest.mark.parametrize(
    "noise",
    [
        NOISE,
        "./env-check.sh: line 31: xpu-smi: command not found",
        "/bin/sh: 1: lspci: not found",
        "collect_info.sh: line 4: /etc/lsb-release: No such file or directory",
        "'nvidia-smi' is not recognized as an internal or external command,",
    ],
)
@pytest.mark.parametrize(
    "error",
    [
        "Error: the model could not be unpacked",
        "RuntimeError: the device was lost",
        "subprocess.CalledProcessError: Command 'run' returned non-zero exit status 1.",
    ],
)
def test_a_diagnostic_scripts_noise_is_not_the_cause(classifier, error, noise):
    assert classifier.read("It stops", fenced(f"{error}\n{noise}")).error.headline == error


def test_that_noise_is_an_error_only_where_the_title_says_so(classifier):
    assert classifier.read("It is slow", fenced(NOISE)).error is None
    assert classifier.read("xpu-smi: command not found", fenced(NOISE)).error.line == NOISE


@pytest.mark.parametrize("between", ["falling back to the CPU\n", STEPS])
@pytest.mark.parametrize("ending", ["panic: bad tensor", "Segmentation fault", "Error: the port is taken"])
def test_a_native_error_that_the_program_outlived_is_not_the_cause(classifier, between, ending):
    log = fenced(f"Assertion `has_gpu' failed.\n{between}{ending}")
    assert classifier.read("It stops", log).error.line == ending


def test_of_two_native_causes_the_earlier_led_to_the_later(classifier):
    log = fenced('CUDA error: out of memory\nggml-cuda.cu:60: GGML_ASSERT(!"CUDA error") failed')
    assert classifier.read("It stops", log).error.line == "CUDA error: out of memory"


@pytest.mark.parametrize(
    "code",
    [
        f"model.fit(x)  # {OUT_OF_MEMORY}",
        f"loss.backward() # avoids {OUT_OF_MEMORY}",
        "return model(x)  # or else CUDA out of memory",
        f"batch=1  # else {OUT_OF_MEMORY}",
        f"# Halved to avoid {OUT_OF_MEMORY}\nhalve(batch)",
        f"# {OUT_OF_MEMORY} if this is larger\nhalve(batch)",
        "free(p); // once a Segmentation fault",
        "# Segmentation fault without this\nimport torch",
    ],
)
def test_an_error_in_a_comment_did_not_occur(classifier, code):
    report = classifier.read("It is slow", fenced(code))
    assert report.error is None
    assert classifier.classify(report).finding is None


def test_a_whole_traceback_that_is_pasted_as_a_comment_did(classifier):
    assert classifier.read("", fenced(prefixed("# ")(FATAL))).root.headline == OUT_OF_MEMORY


@pytest.mark.parametrize("paste", [str, fenced])
@pytest.mark.parametrize(
    "error", ["ImportError: DLL load failed: The specified module could not be found.", OUT_OF_MEMORY]
)
def test_an_error_is_the_cause_of_a_wrapper_of_its_own_class_that_quotes_it(paste, error):
    error_class = error.partition(":")[0]
    comment = answer_to(paste(crash(f"{error_class}: {crash(error, 'inner.py')}"))).comment
    assert f"```\n{error}\n```" in comment
    assert "not the last error" not in comment
