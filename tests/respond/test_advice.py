import json
import re
from pathlib import Path

import pytest

from tests.parse.pastes import crash
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify
from tracetriage.respond.advice import advice_for, has_fix

CONFIG = b"""
signatures:
  jammed:
    contains: the widget is jammed
    fixes:
      - {text: FORCE, risk: It may break., tried: forced}
      - {text: DOCKER, when: {os: linux, container: true}}
      - {text: UPGRADE, when: {versions: {numpy: '<2.3'}}}
      - {text: NVIDIA, when: {accelerator: cuda}}
      - {text: NOTEBOOK, when: {context: jupyter}}
  rusty:
    contains: the hinge is rusty
    cause: RAIN
    fixes:
      - Run `pip install oil`, then `python -m hinge`.
      - {text: Set `OIL=1`., tried: 'log in'}
      - {text: DOOR, cause: SALT, when: {frame: /door/}}
      - {text: NEW, when: {compute: '>=12.0'}}
      - {text: RADEON, when: {gpu: 'RX ?6[0-9]00'}, unless: {os: windows}}
      - {text: BETWEEN, when: {message: badly, versions: {hinge: '>0.4.6,<2.2.0'}}}
    ruled_out: it is new
  loose:
    contains: is loose
    reply: label
    fixes:
      - VAGUE
      - {text: Take a $value., sure: true, values: {screw: screwdriver, nut: spanner}}
  squeaky:
    contains: it squeaks
    fixed_in: 0.4.6.post5
    fixes: WORKAROUND
"""
RULEBOOK = rulebook_from(CONFIG)
REPORTS = list(map(json.loads, Path(__file__).with_name("advice.jsonl").read_text("utf-8").splitlines()))
RUSTY = "OSError: the hinge is rusty"
NO_BROWSER = "playwright._impl._errors.Error: BrowserType.launch: Executable doesn't exist at"


def comment_for(words, error="OSError: the widget is jammed"):
    return classify(Issue("", f"{words}\n\n{error}"), RULEBOOK).answer.comment


@pytest.mark.parametrize(
    ("words", "fixes"),
    [
        ("", "DOCKER UPGRADE FORCE"),
        ("Windows 11", "UPGRADE NVIDIA FORCE"),
        ("WSL2, in Jupyter", "NOTEBOOK DOCKER FORCE"),
        ("Ubuntu without Docker, numpy 2.3.1", "NVIDIA FORCE"),
        ("ROCm 6.2, and I forced it already", "DOCKER UPGRADE"),
    ],
)
def test_fixes_fit_the_reporter_and_the_risky_one_is_last(words, fixes):
    listed = [line.split()[1] for line in comment_for(words).splitlines() if line[1:3] == ". "]
    assert listed == fixes.split()


def test_a_risk_is_named():
    assert "FORCE **Risk:** It may break." in comment_for("")


def test_with_no_fix_left_there_is_no_comment():
    assert comment_for("Windows, Radeon, numpy 2.4.0. I forced it.") is None


@pytest.mark.parametrize(
    ("words", "error", "absent"),
    [
        ("Windows 10", "RuntimeError: DataLoader worker (pid 1) is killed by signal: Bus error.", "--shm-size"),
        ("I tried num_workers=0.", "RuntimeError: unable to write to file </torch_1_2>", "`num_workers=0`"),
        ("", "torch.OutOfMemoryError: HIP out of memory. Tried to allocate 2.00 GiB", "nvidia-smi"),
    ],
)
def test_built_in_advice_uses_this(words, error, absent):
    assert absent not in comment_for(words, error)


@pytest.mark.parametrize(
    ("words", "error", "first"),
    [
        ("door 1.0 is installed", RUSTY, "Run"),
        ("", crash(RUSTY, "/env/door/a.py"), "DOOR"),
        ("RTX 5070 Ti", RUSTY, "NEW"),
        ("RTX 4090", RUSTY, "Run"),
        ("Radeon RX 6700 XT", RUSTY, "RADEON"),
        ("Radeon RX 6700 XT on Windows", RUSTY, "Run"),
        ("hinge 2.2.0b20240826", f"{RUSTY}, badly", "BETWEEN"),
        ("hinge 0.4.6.post5", f"{RUSTY}, badly", "BETWEEN"),
        ("hinge 0.4.6", f"{RUSTY}, badly", "Run"),
    ],
)
def test_the_fix_that_the_report_points_to_leads(words, error, first):
    comment = comment_for(words, error)
    assert f"\n1. {first}" in comment
    assert ("SALT" in comment) == (first == "DOOR")
    assert ("RAIN" in comment) == (first != "DOOR")


@pytest.mark.parametrize(
    ("words", "path", "said"),
    [
        ("", "a.py", "Run `pip install oil`, then `python -m hinge`.\n"),
        (
            "",
            r"D:\x\python_embeded\Lib\site-packages\a.py",
            r"`.\python_embeded\python.exe -m pip install oil`, then `.\python_embeded\python.exe -m hinge`",
        ),
        ("", r"D:\x\system\python\lib\site-packages\a.py", r"`.\system\python\python.exe -m pip install oil`"),
        ("I ran uv sync.", "/a/.venv/lib/python3.12/a.py", "`uv pip install oil`, then `uv run python -m"),
        ("", "<ipython-input-3-ab>", "`%pip install oil`, then `!python -m hinge`. Restart the kernel"),
        ("", "/home/a/miniconda3/envs/b/a.py", "Activate the program's conda environment"),
        ("I start it with docker run.", "/opt/conda/lib/python3.10/a.py", "Dockerfile"),
    ],
)
def test_commands_are_for_the_reporters_installation(words, path, said):
    assert said in comment_for(words, crash(RUSTY, path))


def test_a_packaged_program_gets_no_pip_command():
    comment = comment_for("", crash(RUSTY, r"PyInstaller\loader\pyimod03_importers.py"))
    assert "pip" not in comment
    assert "OIL=1" in comment


@pytest.mark.parametrize(
    ("words", "is_given"),
    [("I did log in.", False), ("With OIL=1 it is the same.", False), ("No entry. Please log in.", True)],
)
def test_only_the_reporters_own_words_rule_a_fix_out(words, is_given):
    assert ("Set `OIL=1`" in comment_for(words, RUSTY)) == is_given


def test_a_cause_that_was_ruled_out_is_not_told():
    assert comment_for("I checked, and it is new.", RUSTY) is None


def test_an_error_before_the_last_is_only_a_possible_cause():
    assert "may be what led to it" in comment_for("```\nfatal: the hinge is rusty\n```", crash("KeyError: 1", "a.py"))
    assert "may be" not in comment_for("", RUSTY)


def test_a_signature_that_labels_comments_with_its_sure_fixes_alone():
    comment = comment_for("", "OSError: the nut is loose")
    assert "Take a spanner." in comment
    assert "VAGUE" not in comment
    assert comment_for("I have a screw here.", "OSError: the lid is loose") is None


@pytest.mark.parametrize(
    ("version", "upgrade", "regression"),
    [("0.4.6", True, False), ("v0.4.6.post5", False, True), ("0.4.10", False, True), (None, True, True)],
)
def test_fixed_in(version, upgrade, regression):
    diagnosis = classify(Issue("", "OSError: it squeaks"), RULEBOOK).diagnosis
    advice = advice_for(diagnosis.verdict.finding, diagnosis.report, version)
    said = " ".join([advice.cause or "", *(fix.text for fix in advice.fixes)]).lower()
    assert ("upgrade" in said) == upgrade
    assert ("workaround" in said) == upgrade
    assert ("regression" in said) == regression
    assert advice.is_regression == (not upgrade)
    assert advice.objection is None


@pytest.mark.parametrize("version", ["1234567", "ab12cd3", "latest", ""])
def test_a_commit_is_neither_older_nor_newer(version):
    assert has_fix(version, "1.2") is None


RIVALS = rulebook_from(b"""
signatures:
  any-sycl: {match: {message: SYCL error, type: RuntimeError}, fallback: true, overrides: gpu-oom}
  slow: {match: {title: '^slow'}}
  on-start: {match: {contains: no luck, title: start}}
""")


@pytest.mark.parametrize(
    ("title", "body", "expected"),
    [
        ("", "RuntimeError: SYCL error 7", "any-sycl"),
        ("", "RuntimeError: SYCL error: XPU out of memory", "gpu-oom"),
        ("", "```\nXPU out of memory\nRuntimeError: SYCL error 7\n```", "gpu-oom"),
        ("Slow to load", "It takes an hour.", "slow"),
        ("Loading", "slow, very", None),
        ("Fails to start", "OSError: no luck", "on-start"),
        ("Fails to stop", "At the start, OSError: no luck", None),
    ],
)
def test_fallback_and_title(title, body, expected):
    assert classify(Issue(title, body), RIVALS).answer.signature == expected


@pytest.mark.parametrize("case", REPORTS, ids=lambda case: case["id"])
def test_reports_that_once_got_the_wrong_advice(case):
    answer = classify(Issue(case["title"], case["body"]), RULEBOOK).answer
    said = re.sub(r"(?s)```.*?```", "", answer.comment or "")
    assert answer.signature == case["expect"], case["why"]
    assert not case["must_say"] or re.search(case["must_say"], said)
    assert not case["must_not_say"] or not re.search(case["must_not_say"], said)


@pytest.mark.parametrize("case", [case for case in REPORTS if "message" in case], ids=lambda case: case["id"])
def test_reports_whose_message_was_once_misread(case):
    result = classify(Issue(case["title"], case["body"]), RULEBOOK).as_json()
    assert result["exception"]["message"] == case["message"]


def test_a_release_that_has_the_fix_is_labelled_a_possible_regression():
    def labels(version):
        issue = Issue("", f"acme {version}\n\nOSError: it squeaks", repo="org/acme")
        return classify(issue, RULEBOOK).as_json()["labels"]

    assert labels("0.4.7") == ["error: squeaky", "possible regression"]
    assert labels("0.4.6") == ["error: squeaky"]


def test_someone_who_tried_the_main_branch_is_not_called_out_of_date():
    def comment(words):
        return classify(Issue("", f"{words}\n\nOSError: it squeaks", repo="org/acme"), RULEBOOK).answer.comment

    assert "You report `0.4.6`" in comment("I use acme 0.4.6.")
    assert "If your version is older, upgrade." in comment("I use acme 0.4.6 and also the latest main.")


def test_a_repositorys_word_outranks_a_built_in_sure_fix():
    issue = Issue(
        "", "UnicodeDecodeError: 'gbk' codec can't decode byte 0x80 in position 9: illegal multibyte sequence"
    )

    def comment(change):
        return classify(issue, rulebook_from(b"signatures: {text-encoding: {%s}}" % change)).answer.comment

    assert comment(b"reply: label") is None
    assert "OURS" in comment(b"cause: OURS")


@pytest.mark.parametrize(
    ("words", "error", "cure"),
    [
        ("RTX 5090", "RuntimeError: CUDA error: no kernel image is available for execution on the device", "whl/cu128"),
        ("GTX 1080, torch 2.9.0", "RuntimeError: CUDA error: no kernel image is available", "whl/cu126"),
        ("RX 6700 XT", "RuntimeError: HIP error: invalid device function", "HSA_OVERRIDE_GFX_VERSION=10.3.0"),
        ("Radeon RX 7800 XT", "RuntimeError: Found no NVIDIA driver on your system.", "ROCm command"),
        ("", 'OSError: [WinError 126] Not found. Error loading "C:/a/torch/lib/fbgemm.dll"', "2.4.1"),
        ("", 'OSError: [WinError 1114] It failed. Error loading "C:/a/torch/lib/c10.dll"', "before PyQt"),
        ("", "ImportError: DLL load failed while importing flash_attn_2_cuda: Not found.", "`flash-attn`"),
        ("faster-whisper", "Could not load library libcudnn_ops_infer.so.8", "ctranslate2>=4.5"),
        ("", "ImportError: libcudart.so.11.0: cannot open shared object file: No such file", "built for CUDA 11."),
        ("", "ModuleNotFoundError: No module named 'cv2'", "pip install opencv-python`"),
        ("", "ModuleNotFoundError: No module named 'einops'", "pip install einops`"),
        ("", "ValueError: numpy.dtype size changed. Expected 96 from C header, got 88 from PyObject", "numpy<2"),
        ("", "TypeError: Trying to convert Float8_e4m3fn to the MPS backend but it does not have support", "bf16"),
        ("CLIPLoader", "RuntimeError: Error(s) in loading state_dict for Llama2: size mismatch for a.weight", "Update"),
        ("", "RuntimeError: ERROR: Could not detect model type of: D:/models/a.safetensors", "Update"),
        ("", 'RuntimeError: Unexpected key(s) in state_dict: "module.fc.weight".', 'removeprefix("module.")'),
        ("", "ValueError: max seq len (32768) is larger than what can be stored in KV cache (7344).", "7344 or less"),
        ("", "ImportError: FlashAttention2 has been toggled on, but it cannot be used due to this error", "sdpa"),
        ("", "Access to model a/b is restricted. You must have access to it. Please log in.", "hf auth login"),
    ],
)
def test_built_in_advice_names_the_cure(words, error, cure):
    assert cure in comment_for(words, error).rpartition("```")[2]


def test_a_fallback_loses_to_a_failure_that_tfidf_names():
    rulebook = rulebook_from(b"""
signatures:
  any-sycl: {contains: SYCL error, fallback: true, tfidf: false}
  queue-lost:
    contains: "SYCL error: the command queue was lost during submission"
    examples: {match: "RuntimeError: SYCL error: the command queue was lost during submission"}
""")
    issue = Issue("", "RuntimeError: SYCL error: command queue was lost during the submission")
    assert classify(issue, rulebook).answer.signature == "queue-lost"


def test_the_pasted_error_is_quoted_and_not_its_paraphrase():
    retold = "OSError: [WinError 126] whenever I start it"
    pasted = "OSError: [WinError 126] The specified module could not be found."
    assert pasted in comment_for(retold, pasted)


@pytest.mark.parametrize(
    ("words", "gets_advice"),
    [
        ("What should I do? It still fails.", True),
        ("I think it is the loader.", True),
        ("I think it is the loader, since one worker runs fine.", False),
        ("It still fails with a smaller set. The loader should catch this.", False),
    ],
)
def test_a_reporter_who_has_looked_into_it_gets_no_built_in_advice(words, gets_advice):
    answer = classify(Issue("", f"{words}\n\n{crash('OSError: [Errno 28] No space left on device')}"), RULEBOOK).answer
    assert answer.signature == "disk-full"
    assert bool(answer.comment) == gets_advice
    assert comment_for(words)  # The repository's own advice is particular to it.


@pytest.mark.parametrize(
    ("words", "error", "said"),
    [
        ("", "ERROR: Failed building wheel for sentencepiece", "`sentencepiece>=0.2.1`"),
        ("", f"{NO_BROWSER} /cache/firefox-1/firefox", "--with-deps firefox`"),
        ("", f"{NO_BROWSER} /cache/shell-1/chrome", "--with-deps chromium`"),
        ("It takes hours.", "```\nBuilding wheel for flash-attn (setup.py) ...\n```", "the build did not finish"),
        ("", "RuntimeError: miopenStatusInternalError", "RuntimeError: miopenStatusInternalError"),
    ],
)
def test_advice_keeps_to_what_was_seen(words, error, said):
    assert said in comment_for(words, error)
