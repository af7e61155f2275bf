import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.parse.pastes import crash
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Account, Comment, Issue
from tracetriage.offline.classify import classify
from tracetriage.parse.contents import Contents
from tracetriage.parse.version import names_of, read_version

STEPS = "Run `python train.py --fast`."
VERSION = "acme 1.2.3"
COMMIT = "3f9c2ab0" * 5
PICTURE = "![image](https://example.com/a.png)"
LOG = "[server.log](https://github.com/user-attachments/files/1/server.log)"
WRAPPER = crash("RuntimeError: Engine core initialization failed. See root cause above.")
ACCOUNT = "We keep a schedule for each group of layers, and change it between rounds. " * 25
EMPTY_FORM = """### Describe the bug
A clear and concise description of what the bug is.
### To Reproduce
Steps to reproduce the behavior:
1. Go to '...'
2. See error
### Acme version
_No response_
### Environment
- Python version: 3.12.1
- Acme Version [e.g. 1.2.0]
<!-- For example: acme==1.0.0, and ![a picture](https://example.com/a.png) -->
"""


@pytest.fixture
def contents(classifier):
    def read(title, *posts):
        reports = [classifier.read("" if index else title, post) for index, post in enumerate(posts)]
        return Contents(reports, ["acme"])

    return read


@pytest.mark.parametrize(
    ("text", "version"),
    [
        ("### Acme version\n\n0.4.6.post5\n\n### Python\n\n3.12", "0.4.6.post5"),
        ("- Acme version (run `acme --version`): acme, version 1.7.0", "1.7.0"),
        ("### Acme version\n\n- Client: 2.0.1\n- Server: 2.0.0", "2.0.1"),
        ("### Acme version\n\nv1.12.1-126285-g20148f52365 2.20.0-dev20250516", "2.20.0-dev20250516"),
        ("Acme version: 3f9c2ab", "3f9c2ab"),
        ("Python 3.9, torch 2.1.0, ACME v2.2rc3.", "v2.2rc3"),
        ("acme-nccl==2.18.1\nother-acme==9.1\nacme[gui]==1.0", "1.0"),
        ("INFO Acme API server version 0.8.3rc2.dev77+g2976dc27e.d20250409", "0.8.3rc2.dev77+g2976dc27e.d20250409"),
        ("docker run ghcr.io/org/acme:0.6.6-rocm", "0.6.6"),
        ("Downloading acme-0.2.1.tar.gz", "0.2.1"),
        ("Name: torch\nVersion: 2.1.0\n\nName: acme\nVersion: 0.8.3", "0.8.3"),
        ("| Python | acme |\n|-|-|\n| 3.10.1 | 0.19.11 |", "0.19.11"),
        ("Acme 版本: 2.5", "2.5"),
        ("It runs on a laptop, the version is 1.4.0", "1.4.0"),
        ("It worked fine with acme 1.1, and breaks with acme 1.2", "1.2"),
        ("Listening on 127.0.0.1:80 (version 0.9.0)", "0.9.0"),
        ("### Versions\n\n\n\n\n1.2.2\n\n", "1.2.2"),
        ("### What version are you seeing the problem on?\n\nv2.1\n\n### Logs", "v2.1"),
        ("### What Acme version are you on ?\n\nv1.67.0", "v1.67.0"),
        ("### Acme Version or Commit ID\n\n1.15.1", "1.15.1"),
        ("### Acme image version\n\nv0.17.2 slim", "v0.17.2"),
        ("### Name and Version\n\nversion: b5123 (3f9c2ab)", "b5123"),
        ("### Version info / 版本信息\n\n0.12.3", "0.12.3"),
        ("### Versions / Dependencies\n\nPython 3.10.1, 2.9.0", "2.9.0"),
        ("#- Acme Version (e.g., 1.5.0): 2.0.1", "2.0.1"),
        ("acme info ................... 0.9.5, unknown, unknown", "0.9.5"),
        ("Acme YOLOv8.0.20 🚀 Python-3.8.10", "v8.0.20"),
        ("MMCV: 1.7.0\nAcme: 2.25.0+3f9c2ab", "2.25.0+3f9c2ab"),
        ("### Acme Revision: 2754 [1b80895] | Released on", "1b80895"),
        ("the CPU version of acme (2.1.5.2)", "2.1.5.2"),
        ("- acme-ai==2.12.0", "2.12.0"),
        ("acme: acme version 0.15.12 is available!\nTracking with acme version 0.12.10", "0.12.10"),
        ("### Name and Version\n\nversion: 5123 (3f9c2ab)", "5123"),
        ("### Commit where the problem happens\n\n3f9c2ab", "3f9c2ab"),
        ("Acme version and other system information:\n2.9.0", "2.9.0"),
        ("### Acme version that shows the bug\n\n2.9\n\n### OS", "2.9"),
        ("Acme V1.2RC1", "V1.2RC1"),
        ("Since Acme_CUDA_build_06_02_2021 it stops. It ran in Acme_CUDA_build_01_09_2021.", "06_02_2021"),
        ("I have the build 2021-06-02", "2021-06-02"),
        (f"I built it from {COMMIT}.", COMMIT),
        (f"I am on {COMMIT}", COMMIT),
        (f"My last commit: {COMMIT}", COMMIT),
        (f"pip install git+https://example.com/org/acme@{COMMIT}", COMMIT),
        (f"I am at https://example.com/org/acme/commit/{COMMIT}", COMMIT),
        ("I checked out PR #4120 to try it", "PR #4120"),
        ("### Acme version\n\npull request 4120", "pull request 4120"),
        ("With acme 1.2 it prints FutureWarning: `fast` goes away in v3.0", "1.2"),
        ("base.py:3: UserWarning: Trying to unpickle an estimator from version 0.20 when using version 0.22", None),
        ("WARNING: the plug-in was built for acme 0.9", None),
        ("`past` is deprecated, and goes away in v4.47", None),
        ("Since version 1.6 of pandas it is slow", None),
        ("It was discussed in PR #4120", None),
        (f"The weights are in snapshots/{COMMIT}/model.bin", None),
        (f"Saved to acme/{COMMIT[:32]}/artifacts", None),
        (f"I built torch from commit {COMMIT}", None),
        ("Description: Ubuntu 22.04.5 LTS\nRelease: 22.04", None),
        ("- OS: Ubuntu\n- Version: 22.04", None),
        ("version: '3.8'\nservices:\n  acme:", None),
        ("### Acme version\n\n_No response_\n\n### OS\n\n22.04", None),
        ("Acme version:\nPython version: 3.12", None),
        ("Acme version: latest, with CUDA 12.4", None),
        ("Acme version [e.g. 1.2]", None),
        ("It needs acme>=1.2 and acme 127.0.0.1", None),
        ("Name: torch\nVersion: 2.1.0", None),
    ],
)
def test_the_projects_version(text, version):
    assert read_version([text], ["acme"]) == version


@pytest.mark.parametrize(
    ("pattern", "text", "version"),
    [
        (r"build_(\d\d_\d\d)", "acme 1.2, Build_06_02", "06_02"),
        (r"r\d{3}", "It is R412.", "R412"),
        (r"(nightly)|r\d{3}", "It is r412.", "r412"),
        (r"r\d{3}", "acme 1.2", "1.2"),
        (r"r\d{3}", "Release [e.g. r100]:\nUserWarning: goes away in r900", None),
        (r"(?s)release: (.*)", "Release: `@all`\n\n[x](y)", "@all [x](y)"),
        (r"release: (.*)", f"Release: {'long ' * 40}", None),
        (r"x*", "It stops.", None),
    ],
)
def test_a_repository_can_say_how_its_versions_look(pattern, text, version):
    assert read_version([text], ["acme"], pattern=pattern) == version


def test_the_latest_post_gives_the_version():
    assert read_version(["acme 1.2", "Still there in acme 1.3", "Thanks"], ["acme"]) == "1.3"


@pytest.mark.parametrize(
    ("reply", "version"),
    [
        ("0.4.6", "0.4.6"),
        ("`v2.1rc1`, sorry", "v2.1rc1"),
        ("Thanks! I'm on 1.2.", "1.2"),
        ("I am using 1.2", "1.2"),
        ("3f9c2ab", "3f9c2ab"),
        ("https://github.com/org/acme/commit/3f9c2ab", "3f9c2ab"),
        ("版本是1.2", "1.2"),
        ("I'm on Python 3.12", None),
        ("1.5 hours later it stopped", None),
        ("The loss is 0.25", None),
        ("```\n0.4.6\n```", "0.4.6"),
        ("```\n0.25 0.5\n0.75 1.0\n```", None),
    ],
)
def test_a_reply_need_not_say_whose_version_it_gives(contents, reply, version):
    found = contents("It crashes", "", reply)
    assert found.version == version
    assert ("version" in found.missing) == (version is None)
    assert {"error", "reproduction"} <= set(found.missing)


@pytest.mark.parametrize(
    ("repo", "name", "is_known"),
    [
        ("a/pytorch-lightning", "lightning", True),
        ("a/DeepLabCut", "dlc", True),
        ("a/pytorch", "torch", True),
        ("a/mmsegmentation", "mmseg", True),
        ("a/scikit-learn", "sklearn", True),
        ("a/sentence-transformers", "transformers", False),
        ("a/yolo-pytorch", "pytorch", False),
        ("a/acme-llm", "llm", False),
        ("a/acme_server", "server", False),
        ("a/text-generation-webui", "webui", True),
    ],
)
def test_names_come_from_the_repositorys(repo, name, is_known):
    assert (name in names_of(repo)) is is_known


@pytest.mark.parametrize(
    ("title", "body", "kind", "missing"),
    [
        ("It stops", f"{VERSION}\n{STEPS}\n{crash('KeyError: 1')}", "crash", ()),
        ("It stops", f"{STEPS}\n{crash('KeyError: 1')}", "crash", ("version",)),
        ("It stops", f"{VERSION}\n{STEPS}\nKeyError: 'lr'", "crash", ("traceback",)),
        ("It stops", f"{VERSION}\n{STEPS}\nSegmentation fault (core dumped)", "crash", ()),
        ("It stops", f"{VERSION}\n{STEPS}\nI get this error\n{PICTURE}", "crash", ("error",)),
        ("It stops", f"{VERSION}\n{STEPS}\nI get this error\n{LOG}", "crash", ()),
        ("It crashes", f'{VERSION}\n{STEPS}\nIt says "bad magic number".', "crash", ()),
        ("It crashes", f"{VERSION}\n{STEPS}\nThere is no error message.", "crash", ()),
        ("[Bug] It crashes", EMPTY_FORM, "crash", ("error", "version", "reproduction")),
        ("启动报错", f"### 问题描述\n{PICTURE}\n### 版本\n1.2", "crash", ("error", "reproduction")),
        ("Runs are in the wrong order", f"{STEPS}\n{PICTURE}", "bug", ("version",)),
        ("Runs are in the wrong order", f"{STEPS}\nacmee 1.2.3", "bug", ()),
        ("[Feature] Resume after a crash", "", "request", ()),
        ("[Bug] Does it work on two GPUs?", "### Describe the bug\nIs there a guide?", "other", ()),
        ("Broken link in the README", "", "other", ()),
        ("The link to the weights isn't working", "", "other", ()),
        ("[CI Failure]: test_load", crash("KeyError: 1"), "other", ()),
        ("It stops", f"{crash('KeyError: 1')}\nI'll open a PR.", "other", ()),
        ("Allow a fitted model in the pipeline", crash("KeyError: 1"), "request", ()),
        ("Unable to split by time", "Is it possible to turn shuffling off?", "other", ()),
        ("Wrong default", f"{STEPS} See https://example.com/acme/blob/main/a.py#L12", "bug", ()),
        ("It stops", f"{STEPS}\n{crash('KeyError: 1')}\n### Versions\n```shell\n1.2.2\n```", "crash", ()),
        ("It stops", f"{VERSION}\n### Steps to reproduce\nopen the page\n{crash('KeyError: 1')}", "crash", ()),
        ("It stops", f"{VERSION}\n{STEPS}\nKeyError: 'lr'\n\nThere is no traceback.", "crash", ()),
        ("Unable to serve from two disks", "One is too small. What else do I need?", "other", ()),
        ("An error in the tuning guide", "A bracket is left open.", "other", ()),
        ("Exception handling for odd paths", "KeyError: 'out'", "other", ()),
        ("The two stores disagree", "One throws an exception. We should make them agree.", "other", ()),
        ("Schedules", "It should pick one, or raise a clear error or throw an error.", "other", ()),
        ("Thoughts on schedules", f"{ACCOUNT}With one of them I get an error.", "other", ()),
        ("Training fails", f"{VERSION}\n{ACCOUNT}\n```\nKeyError: 'lr'\n```", "crash", ("traceback",)),
        ("Tags are not saved", f"{VERSION}\n{ACCOUNT}\n```\nKeyError: 'lr'\n```", "bug", ()),
        ("Bad input", f"{VERSION}\n{STEPS}\nKeyError: 'a'\n\nTypeError: b\n\nOSError: c", "crash", ()),
        ("Syntax check", "Bad templates raise an exception late in the run.", "other", ()),
        ("Shorten the list of crashes", "", "other", ()),
        ("Skip crashes section when there are no crashes in a team", PICTURE, "other", ()),
        ("Resuming if the computer crashes", "There should be a way to go on.", "other", ()),
        ("What does data.txt mean?", "I guessed at it, and it kept showing segmentation fault.", "other", ()),
        ("0.90 crashes on start", f"{STEPS} It says nothing.", "crash", ("error",)),
        ("It stops when I run it", f"### WebUI version\n\n1.6\n\n{crash('KeyError: 1')}", "crash", ()),
        ("It stops when I run it", f"### Python version\n\n3.12\n\n{crash('KeyError: 1')}", "crash", ("version",)),
        ("It stops when I run it", f"I have dill 0.3.4.\n{crash('KeyError: 1')}", "crash", ("version",)),
        ("It stops when I run it", f"It came with 0.3.4.\n{crash('KeyError: 1')}", "crash", ()),
        ("It stops when I run it", f"ac.__version__ : 0.6.3\n{crash('KeyError: 1')}", "crash", ()),
        ("It stops", f'{VERSION}\n{STEPS}\nI get this error: "no such option: --fast"', "crash", ("traceback",)),
        ("Server dies", f"The server crashes after a few requests. {VERSION}", "crash", ("error", "reproduction")),
        ("Help", "Got an error, please help", "crash", ("error", "version", "reproduction")),
        ("Bug: Remove the second return value", "", "other", ()),
        ("Update fails on a full disk", f"{STEPS} It stays at the old one.", "bug", ("version",)),
        ("Make the `LoadError` error message clearer", crash("KeyError: 1"), "other", ()),
        ("Possible error in `rotate`?", "Should the sign not be the other way?", "other", ()),
        ("Boxes can't hold two classes", "I would like to understand why you chose this.", "other", ()),
        ("The loader crashes on empty files", STEPS, "crash", ("error", "version")),
        ("It stops", crash("KeyError: 1"), "crash", ("version", "reproduction")),
        ("It stops when I run it", f"```\nacme_firmware-0.5.0\n{crash('KeyError: 1')}```", "crash", ()),
        ("No module named yaml", f"{VERSION}\n{STEPS}", "crash", ("traceback",)),
        ("It stops", f"{VERSION}\nI get this error:\n{PICTURE}\nWhat is going on here?\n{STEPS}", "crash", ("error",)),
    ],
)
def test_what_a_report_lacks(contents, title, body, kind, missing):
    found = contents(title, body)
    assert found.kind == kind
    assert found.missing == missing


def test_pictures_and_logs_count_only_where_they_show(contents):
    shown, hidden = contents("", f"{PICTURE} {LOG}"), contents("", f"<!-- {PICTURE} {LOG} -->")
    assert shown.has_picture
    assert shown.log_files == 1
    assert hidden.has_picture is False
    assert hidden.log_files == 0


def test_a_wrapper_lacks_the_lines_above_it_until_they_come(contents):
    opening = f"{VERSION}\n{STEPS}\n```\n{WRAPPER}```"
    alone = contents("It stops", opening)
    assert alone.error == "wrapper"
    assert alone.missing == ("traceback",)
    assert contents("It stops", opening, crash("ValueError: no room for the cache")).missing == ()


@given(
    st.lists(st.sampled_from([STEPS, VERSION, LOG, PICTURE, "KeyError: 'lr'", "Any news?", "Sorry! " * 30]), max_size=4)
)
def test_a_reply_supplies_what_it_holds(classifier, replies):
    posts = [classifier.read("It crashes", ""), *(classifier.read("", reply) for reply in replies)]
    missing = Contents(posts, ["acme"]).missing
    assert ("version" in missing) is (VERSION not in replies)
    assert ("reproduction" in missing) is (STEPS not in replies)
    assert ("error" in missing) is not (LOG in replies or "KeyError: 'lr'" in replies)


@pytest.mark.parametrize(("config", "version"), [(b"", "2.0"), (b"project: {names: [rocket]}", "1.5")])
def test_the_json_fields_read_the_authors_replies(config, version):
    replies = (
        Comment(1, "acme 9.9, rocket 9.9", author=Account("bob")),
        Comment(1, "acme 2.0, rocket 1.5", author=Account("ann")),
    )
    issue = Issue("It stops", f"{STEPS}\nKeyError: 'lr'", repo="org/acme", author=Account("ann"), comments=replies)
    fields = classify(issue, rulebook_from(config)).as_json()
    assert fields["project_version"] == version
    assert fields["missing"] == ["traceback"]
