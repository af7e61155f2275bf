import pytest

from tests.support.crashes import ORDINARY, SHM
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify
from tracetriage.respond.advice import advice_for

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"
EXITED = "RuntimeError: DataLoader worker (pid(s) 7) exited unexpectedly"


def result(body, title="", config=b""):
    return classify(Issue(title, body), rulebook_from(config))


def outcome(body, title=""):
    answer = result(body, title).answer
    return answer.signature, bool(answer.comment)


def test_a_cause_outranks_its_symptom():
    verdict = result(f'I see "Unexpected segmentation fault encountered in worker".\n\n{EXITED}').diagnosis.verdict
    assert verdict.finding.signature.id == "worker-segfault"
    assert [(loser.id, loser.reason) for loser in verdict.runners_up] == [
        ("worker-exited", "a symptom of worker-segfault")
    ]


def test_an_error_mentioned_in_passing_is_not_the_verdict():
    assert outcome(f"With a larger batch it was CUDA out of memory, but now:\n\n{ORDINARY}") == (None, False)


def test_an_error_within_a_story_about_something_else_is_only_labelled():
    story = "My accuracy stays ten points below the paper's, with the same data and schedule. " * 3
    mention = "At first I saw CUDA out of memory."
    assert outcome(f"{story}\n\n{mention}", "Low accuracy") == ("gpu-oom", False)
    assert outcome("I had to halve the batch to avoid CUDA out of memory.", "Low accuracy") == ("gpu-oom", False)
    assert outcome(f"{story}\n\n{mention}", "CUDA out of memory") == ("gpu-oom", True)
    assert outcome(f"{mention}\n\n{story}", "Low accuracy") == ("gpu-oom", True)
    assert outcome(f"{story}\n\nCUDA out of memory", "Low accuracy") == ("gpu-oom", True)


@pytest.mark.parametrize("words", ["There is no", "I don't get a", "I no longer see the", "It is not a"])
def test_an_error_that_is_denied_gets_no_verdict(words):
    assert outcome(f"{words} CUDA out of memory error. It only hangs.", "Training hangs") == (None, False)


@pytest.mark.parametrize(
    "earlier",
    [
        f"WARNING: the fused kernel failed, falling back\n{SHM}",
        f"--- Logging error ---\n{SHM}",
        f"{SHM}\n\nI fixed that with more memory. Now I get:",
    ],
)
def test_an_error_that_was_got_past_yields_to_the_next(earlier):
    assert outcome(f"{earlier}\n\n{ORDINARY}") == (None, False)
    assert outcome(earlier)[0] == "shm-exhaustion"


@pytest.mark.parametrize(
    ("body", "opening"),
    [
        ("On my MacBook:\nRuntimeError: Cannot find CUDA_HOME.", "Current CUDA toolkits do not exist for macOS"),
        (
            'I pass --gpus all.\ndocker: could not select device driver "" with capabilities: [[gpu]].',
            "Docker has no GPU runtime",
        ),
        ("Loaded runtime CuDNN library: 7.4 but source was compiled with: 7.6", "The log names both versions"),
        ('Could not load the Qt platform plugin "xcb" in "/env/cv2/qt/plugins"', "If the program uses PyQt"),
        ("ConnectionError: Couldn't reach the Hugging Face Hub: Offline mode is enabled.", "Unset `HF_HUB_OFFLINE`"),
    ],
)
def test_the_fix_that_the_report_points_to_comes_first(body, opening):
    diagnosis = result(body).diagnosis
    assert advice_for(diagnosis.verdict.finding, diagnosis.report).fixes[0].text.startswith(opening)


def test_a_refused_token_is_not_blamed_on_the_models_id():
    body = "huggingface_hub.errors.RepositoryNotFoundError: 401 Client Error."
    assert outcome(body, "The tokenizer does not load") == ("hf-model-path", True)
    assert outcome(body, "My token is ignored") == (None, False)


def test_a_second_unrelated_exception_is_only_labelled():
    assert outcome(f"{ORDINARY}\n\n{OOM}") == ("gpu-oom", False)
    assert outcome(f"{ORDINARY}\n\n{OOM}", "CUDA out of memory") == ("gpu-oom", True)
    assert outcome(f"{ORDINARY}\n\n{OOM}", "list index out of range") == (None, False)


def test_words_after_an_inline_error_are_the_reporters():
    assert outcome(f"It ends in `{OOM}` and I can send a patch.") == ("gpu-oom", False)
    assert outcome(f"{OOM}. I can send a patch.") == ("gpu-oom", False)


@pytest.mark.parametrize(
    ("body", "evidence"),
    [
        (
            "```\n_pickle.UnpicklingError: invalid load key, 'v'.\n[9] Worker exiting\n```",
            "_pickle.UnpicklingError: invalid load key, 'v'.",
        ),
        ("```\nMemoryError:\n```\nIs that expected", "MemoryError"),
        (
            "```\nOSError: 2 root errors.\n(0) OOM when allocating tensor\n```",
            "OSError: … (0) OOM when allocating tensor",
        ),
        ("MemoryError: no room\nframe #0: c10::Error::Error() + 0x33", "MemoryError: no room"),
        ("MemoryError: no room\nada@lab:~/run$", "MemoryError: no room"),
        ("MemoryError: no room for\nthe array", "MemoryError: no room for the array"),
        ("(env) ada@lab:~/run$ DLL load failed", "DLL load failed"),
        ("It ran for a day. Then DLL load failed.", "Then DLL load failed."),
        ("I ran `fit` and saw `DLL load failed: no such module` at once.", "DLL load failed: no such module"),
        ("` DLL load failed: no such module", "DLL load failed: no such module"),
        ("libpng16.so.16: cannot open shared object file", "libpng16.so.16: cannot open shared object file"),
    ],
)
def test_the_evidence_is_the_error_without_its_neighbours(body, evidence):
    assert result(body).diagnosis.verdict.finding.evidence == evidence


def test_a_message_with_should_in_the_title_is_no_request():
    message = "num_samples should be a positive integer value, but got num_samples=0"
    assert outcome(f"I get\n\nValueError: {message}", message) == ("empty-dataset", True)


def test_a_title_marked_as_solved_gets_only_the_label():
    assert outcome(OOM, "[Solved] Training crashes") == ("gpu-oom", False)


def test_a_paste_cut_at_the_raise():
    text = '  File "cuda.py", line 9, in _lazy_init\n    raise AssertionError("Torch not compiled with CUDA enabled")'
    assert outcome(text) == ("torch-without-cuda", True)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("[Feature] Lower the batch size automatically", SHM),
        ("Smarter batches", f"## 🚀 Feature\n\nIt would avoid\n\n{OOM}"),
        ("Add a hint to the memory error", OOM),
        ("A question", f"The FAQ mentions `{OOM}`. Does that apply to inference too?"),
        (f"What does {OOM} mean?", "I haven't hit it myself."),
        ("Will 8 GB do?", f"Before I buy a card: would I get `{OOM}`?"),
        ("建议在文档里补充说明", OOM),
        ("No helpful message when the model is too large", f"Steps to reproduce: load it and get\n\n{OOM}"),
    ],
)
def test_a_request_or_question_that_quotes_an_error_gets_no_verdict(title, body):
    assert outcome(body, title) == (None, False)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Add support for small cards", f"When I run the demo I get\n\n{OOM}"),
        ("[minor] Guard against oversized batches", f"When I run the demo I get\n\n{OOM}"),
        ("Checking the card first", f"The script could be improved to check the card. Today I get\n\n{OOM}"),
    ],
)
def test_a_request_that_shows_a_real_crash_is_only_labelled(title, body):
    assert outcome(body, title) == ("gpu-oom", False)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("make fails", OOM),
        ("Crash", f"{OOM}\n\nI use small clips due to my old card. Then I call predict() on them."),
        ("Which card should I use?", OOM),
        ("Crash", f"{OOM}\n\nIt can be fixed by a smaller batch, they say, but mine is tiny."),
        ("Crash", f"The import failed at first. I fixed it by reinstalling. Now:\n\n{OOM}"),
        ("Crash", f"{OOM}\n\n### Possible cause\n\n_No response_"),
        ("Crash", "I have no idea why: CUDA out of memory"),
        (OOM, "## 🚀 Feature\n\nHow do I fix it?"),
        ("Crash", f"{OOM}\n\nI tried a smaller batch and reinstalling. I have never seen this before."),
        ("Crash", f"{OOM}\n\n### Are you willing to submit a PR?\n\n- [ ] Yes I'd like to help by submitting a PR!"),
    ],
)
def test_a_real_crash_gets_its_comment_however_it_is_framed(title, body):
    assert outcome(body, title) == ("gpu-oom", True)


@pytest.mark.parametrize(
    "remark",
    [
        "I traced it to the cache in loader.py.",
        "The leak is in `train.py`, which keeps every loss tensor.",
        "This happens because evaluate() never detaches its outputs.",
        "Line 40 should use torch.no_grad().",
        "Happy to send a PR.",
        "Fix: empty the cache after each epoch.",
        "This can be fixed by detaching the loss.",
        "I finally solved it by closing the other notebook.",
        "I found a workaround, which is to skip validation.",
        "### Possible explanation\n\nThe layers are split without counting the cache.",
        "I think a device argument of load() needs to be added.",
        "I have reported this upstream.",
        "Edit: solved, another job held the card.",
        "- [x] Yes I'd like to help by submitting a PR!",
        "```diff\n@@ -40,1 +40,1 @@\n-total += loss\n+total += loss.item()\n```",
    ],
)
def test_a_reporter_with_a_diagnosis_or_a_patch_gets_only_the_label(remark):
    assert outcome(f"{OOM}\n\n{remark}") == ("gpu-oom", False)


@pytest.mark.parametrize(
    ("title", "body", "signature"),
    [
        ("", "RuntimeError: cuda out of memroy, tryed to allocate 64 MiB", "gpu-oom"),
        ("GPU runs out of memory when validating", "", "gpu-oom"),
        ("", "RuntimeError: one of the variables needed for grad", "inplace-autograd"),
    ],
)
def test_the_model_labels_what_no_pattern_caught_and_does_not_comment(title, body, signature):
    found = result(body, title).as_json()
    assert found["signature"] == signature
    assert found["source"] == "model"
    assert found["comment"] is None
    assert found["labels"]


@pytest.mark.parametrize(
    "error",
    [
        "ModuleNotFoundError: No module named 'their_own_package'",
        "KeyError: 'embedding_checkpoint'",
        "RuntimeError: CUDA error: uncorrectable ECC error encountered",
        "ValueError: the batch size must be even",
    ],
)
def test_the_model_rejects_ordinary_bugs(error):
    assert outcome(error) == (None, False)


def test_a_repositorys_examples_teach_the_model():
    config = b"""signatures:
      no-anchors:
        contains: anchor table has not been computed for this dataset
        examples: {match: 'ValueError: the anchor table has not been computed for this dataset'}"""
    retyped = "ValueError: anchor table was not computed for the dataset"
    assert result(retyped).answer.signature is None
    assert result(retyped, config=config).as_json().items() >= {"signature": "no-anchors", "source": "model"}.items()


@pytest.mark.parametrize("known_is_last", [True, False])
def test_a_known_error_is_found_among_many_repeats_of_another(classifier, known_is_last):
    repeats, known = [f"RuntimeError: worker {count} lost" for count in range(300)], "RuntimeError: CUDA out of memory."
    log = "\n".join([*repeats, known] if known_is_last else [*repeats[:150], known, *repeats[150:]])
    verdict = classifier.by_patterns(classifier.read("", f"```\n{log}\n```"))
    assert "gpu-oom" in [verdict.finding and verdict.finding.signature.id, *(one.id for one in verdict.runners_up)]
