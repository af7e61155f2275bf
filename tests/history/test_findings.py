"""When history speaks, and when it would mislead."""

import subprocess
from datetime import timedelta

import pytest

from tests.history.scenes import CONFIG, SCENES, SITE, crash
from tests.support.github import REPO
from tests.support.histories import FIRST_DAY, history_of
from tracetriage.offline.clones import clones_named

NO_MASK_HEAD = "ImportError: cannot import name 'MaskHead' from 'acme.heads'"
NO_ROTATED_HEAD = "ImportError: cannot import name 'RotatedHead' from 'acme.heads'"
NO_LIVE = "AttributeError: module 'acme' has no attribute 'live'"
NO_FETCH = "ImportError: cannot import name 'fetch' from 'gears'"
SILENT = {
    "the stated version has it": crash(NO_MASK_HEAD, words="demo 2.1.0"),
    "a package fails on its own name": crash(NO_MASK_HEAD, f"{SITE}/acme/models.py", words="demo 1.1.0"),
    "a library fails on its own name": crash(NO_FETCH, f"{SITE}/gears/cogs.py"),
    "the project's own example is stale": crash(NO_LIVE, "/home/user/acme-main/examples/demo.py"),
    "the reporter runs the source": crash(NO_ROTATED_HEAD, words="demo version: 2.2.0.dev0"),
    "no release ever had it": crash("ImportError: cannot import name 'Toaster' from 'acme.heads'"),
    "it is shadowed": crash("ModuleNotFoundError: No module named 'gears.cogs'; 'gears' is not a package"),
    "imports form a circle": crash("ImportError: cannot import name 'fetch' from partially initialized module 'gears'"),
    "a pickle names it": crash("ModuleNotFoundError: No module named 'gears.cogs'", line="return unpickler.load()"),
    "only the tests need it": crash("ModuleNotFoundError: No module named 'pytest'"),
    "its build failed": crash("ModuleNotFoundError: No module named 'yaml'", words="Failed building wheel for PyYAML"),
    "the version is in range": crash("ValueError: no mesh", f"{SITE}/gears/cogs.py", words="gears==1.2"),
    "a version without a tag is newer than the change": crash(NO_MASK_HEAD, words="demo 2.0.5"),
    "a version without a tag is older than the removal": crash(NO_FETCH, words="gears==0.9.5"),
    "a folder of the library's name is in the way": crash(f"{NO_FETCH} (/home/user/work/gears/__init__.py)"),
    "a file is missing in any release": crash("FileNotFoundError: a.txt", f"{SITE}/gears/cogs.py", words="gears==2.0"),
}


@pytest.mark.parametrize("body", SILENT.values(), ids=SILENT)
def test_history_is_silent(classified, body):
    result = classified(body).as_json()
    assert result["history"] is None
    assert "git history" not in (result["comment"] or "")


def test_an_issue_is_judged_as_of_the_day_that_it_was_opened(classified):
    after_the_candidate = FIRST_DAY + timedelta(days=3, hours=-1)
    assert classified(crash(NO_LIVE), created_at=after_the_candidate).as_json()["history"] is None
    assert classified(crash(NO_LIVE), created_at=FIRST_DAY + timedelta(days=3)).as_json()["history"]


@pytest.mark.parametrize(
    ("path", "years", "is_told"),
    [
        ("/home/user/mine.py", 1, True),
        ("/home/user/mine.py", 3, False),
        (f"{SITE}/timm/a.py", 3, True),
        (f"{SITE}/timm/a.py", 6, False),
    ],
)
def test_nobody_is_presumed_to_run_an_ancient_release(classified, path, years, is_told):
    opened = FIRST_DAY + timedelta(days=365 * years)
    assert bool(classified(crash(NO_MASK_HEAD, path), created_at=opened).as_json()["history"]) == is_told


def test_a_backport_is_ordered_by_its_version(classified):
    history = history_of(
        ("v.1.0", {"acme/__init__.py": "live = 1"}),
        ("demo-2.0", {"acme/__init__.py": ""}),
        ("release-1.1", {"acme/__init__.py": "live = 1"}),
        ("docs-3.0", {"acme/__init__.py": ""}),
    )
    result = classified(crash(NO_LIVE), history).as_json()
    assert result["history"]["version"] == "1.1"
    assert "`git checkout release-1.1`" in result["comment"]  # Pip does not install this project.


def test_the_projects_own_example_tells_which_function_was_called(classified):
    files = {"acme/__init__.py": "def fit(x): ...", "run.py": "from acme import fit as go\ngo(1,\n  warm=True)"}
    history = history_of(("v1", files), (None, {"acme/__init__.py": "def fit(x, warm): ..."}))
    body = crash("TypeError: fit() got an unexpected keyword argument 'warm'", "/home/user/acme/run.py", "warm=True)")
    assert classified(body, history).as_json()["history"]["name"] == "acme.fit(warm=)"


@pytest.mark.parametrize("source", ["print 'Python 2'", "#" * 600_000, "x = " + "(" * 5_000])
def test_a_file_that_cannot_be_read_is_named(classified, source):
    history = history_of(("v1", {"acme/__init__.py": "live = 1"}), ("v2", {"acme/__init__.py": source}))
    answer = classified(crash(NO_LIVE), history).answer
    assert answer.comment is None
    assert any("acme/__init__.py is too large, or cannot be parsed" in one.reason for one in answer.proposals)


def test_commands_suit_the_installation(classified):
    body = crash(NO_MASK_HEAD, "<ipython-input-3-5f3a>", words="demo 1.1.0")
    assert '`%pip install "acme>=2.0.0"`' in classified(body).answer.comment


def test_the_table_of_removed_names_comes_first(classified):
    row = "removed: {package: gears, version: '1.2', last: '1.0', names: {gears.fetch: gears.download}}"
    comment = classified(crash(NO_FETCH), config=f"{CONFIG}\n{row}").answer.comment
    assert "gears.download" in comment
    assert "was last in" not in comment


def test_history_comes_before_the_stock_advice_for_a_missing_package(classified):
    answer = classified(SCENES["runtime requirement"].body).answer
    assert answer.lead.responder == "history"
    assert [one.responder for one in answer.proposals if one.section] == ["history"]
    assert answer.label.name == "error: package-not-installed"


def test_a_reporter_who_knows_is_not_told(classified):
    assert classified(crash(NO_FETCH, words="That function was dropped in gears 1.2.")).answer.comment is None


def test_it_can_be_switched_off(classified):
    assert classified(crash(NO_FETCH), config=f"{CONFIG}\nhistory: false").answer.comment is None


def test_without_history_a_known_library_is_named_and_no_version_is_claimed(classified):
    config = "libraries: {gears: makers/elsewhere}"
    result = classified(crash(NO_FETCH, f"{SITE}/diffusers/hub.py"), config=config).as_json()
    assert result["history"] is None
    assert "`pip install -U diffusers gears`" in result["comment"]
    assert classified(crash(NO_FETCH, "<ipython-input-3-5f3a>"), config=config).answer.comment is None


def test_a_stranger_cannot_choose_what_is_installed(classified):
    assert "hotfix" not in classified(crash(NO_FETCH, f"{SITE}/hotfix/a.py")).answer.comment


def test_a_name_that_every_release_has_and_the_default_branch_lacks_was_removed(classified):
    history = history_of(("v1", {"acme/__init__.py": "live = 1"}), (None, {"acme/__init__.py": ""}))
    assert classified(crash(NO_LIVE), history).as_json()["history"]["finding"] == "removed"


def test_a_name_that_came_and_is_going_again_settles_nothing(classified):
    steps = [("v1", ""), ("v2", "live = 1"), (None, "")]
    history = history_of(*[(tag, {"acme/__init__.py": source}) for tag, source in steps])
    assert classified(crash(NO_LIVE), history).as_json()["history"] is None


def with_requirements(*lines):
    return history_of(("v1", {"requirements.txt": "\n".join(lines)}))


def reason_of(result):
    return next(one.reason for one in result.answer.proposals if one.responder == "history")


def test_a_bare_clones_own_head_is_its_default_branch(tmp_path):
    history = history_of(("v1", {"a.py": ""}), (None, {"b.py": ""}))
    git = ["git", "-C", history.write(tmp_path / "git")]
    subprocess.run([*git, "update-ref", "refs/remotes/origin/HEAD", "v1^{}"], check=True)
    assert clones_named([f"a/b={tmp_path / 'git'}"]).find("a/b").head(None) == history.commits[-1].oid


@pytest.mark.parametrize(
    ("first", "second", "fact"),
    [("from . import live", "", "Up to [1]"), ("", "from . import live", "Since [2]")],
)
def test_a_submodule_that_is_there_only_needs_importing(classified, first, second, fact):
    history = history_of(("v1", {"acme/__init__.py": first, "acme/live.py": ""}), ("v2", {"acme/__init__.py": second}))
    comment = classified(crash(NO_LIVE), history).answer.comment
    assert fact in comment
    assert "`import acme.live`" in comment
    assert "go back" not in comment


@pytest.mark.parametrize(
    "later",
    [{"acme/__init__.py": "__path__.append(api)"}, {"acme/__init__.py": None, "acme/__about__.py": ""}],
    ids=["it extends its path", "it is filled when it is built"],
)
def test_a_package_whose_modules_are_kept_elsewhere_has_not_lost_them(classified, later):
    history = history_of(("v1", {"acme/__init__.py": "", "acme/ops.py": ""}), ("v2", {"acme/ops.py": None, **later}))
    assert classified(crash("ModuleNotFoundError: No module named 'acme.ops'"), history).as_json()["history"] is None


def test_a_removal_is_seen_although_the_latest_release_cannot_be_read(classified):
    steps = [("v1", "def fetch(): ..."), ("v2", ""), ("v3", None)]
    history = history_of(*[(tag, {"gears/__init__.py": source}) for tag, source in steps])
    assert classified(crash(NO_FETCH), library=history).as_json()["history"]["version"] == "1"


def test_a_keyword_that_a_library_only_passes_on_is_not_its_own_fault(classified):
    steps = [("v1", "class Mill:\n    rank: int"), ("v2", "class Mill:\n    rank: int\n    warm: bool")]
    history = history_of(*[(tag, {"gears/__init__.py": source}) for tag, source in steps])

    def found_when_called_by(line):
        error = "TypeError: Mill.__init__() got an unexpected keyword argument 'warm'"
        body = crash(error, f"{SITE}/gears/load.py", line, words="gears==1.0")
        return classified(body, library=history).as_json()["history"]

    assert found_when_called_by("return kind(**saved)")["version"] == "2"
    assert found_when_called_by("return Mill(warm=True)") is None


def test_a_module_that_moved_is_found(classified):
    files = {"acme/__init__.py": "", "acme/nets/__init__.py": "", "acme/unet.py": ""}
    history = history_of(("v1", files), ("v2", {"acme/unet.py": None, "acme/nets/unet.py": ""}))
    comment = classified(crash("ModuleNotFoundError: No module named 'acme.unet'"), history).answer.comment
    assert "`from acme.nets import unet`" in comment


def test_a_project_in_a_folder_of_its_own_name_is_read_and_not_installed_from_the_root(classified):
    files = {"acme/setup.py": "setup(name='acme', install_requires=['six'])", "acme/acme/__init__.py": ""}
    history = history_of(("v1", files), (None, {"acme/acme/__init__.py": "live = 1"}))
    result = classified(crash(NO_LIVE), history).as_json()
    assert result["history"]["finding"] == "unreleased"
    assert "git+" not in result["comment"]
    no_six = crash("ModuleNotFoundError: No module named 'six'")
    assert "[acme/setup.py]" in classified(no_six, history, config=f"libraries: {{acme: {REPO}}}").answer.comment


@pytest.mark.parametrize(
    ("marker", "path", "is_required"),
    [
        ("sys_platform == 'linux'", "/home/user/a.py", True),
        ("platform_system == 'Linux'", r"C:\Users\user\a.py", False),
        ("sys_platform == 'linux'", "a.py", False),
        ("python_version < '3.11'", f"{SITE}/b/a.py", False),
        ("python_version >= '3.11'", f"{SITE}/b/a.py", True),
        ("python_version ~= 'three'", f"{SITE}/b/a.py", False),
    ],
)
def test_a_requirement_counts_only_where_its_marker_is_known_to_hold(classified, marker, path, is_required):
    body = crash("ModuleNotFoundError: No module named 'cogs'", path)
    found = classified(body, with_requirements(f"cogs; {marker}")).as_json()["history"]
    assert bool(found) == is_required


def test_the_range_is_that_for_the_reporters_python(classified):
    history = with_requirements("gears<1; python_version < '3.9'", "gears>=3; python_version >= '3.9'")
    assert '"gears>=3"' in classified(SCENES["out of range"].body, history).answer.comment


def test_a_version_without_its_last_number_may_be_in_range(classified):
    assert classified(SCENES["out of range"].body, with_requirements("gears==2.0.1")).as_json()["history"] is None


def test_the_range_of_an_extra_is_called_that(classified):
    history = history_of(("v1", {"setup.py": "setup(name='acme', extras_require={'mill': ['gears<2']})"}))
    assert "the project's extra `mill` asks for" in classified(SCENES["out of range"].body, history).answer.comment


def test_whoever_installed_the_project_has_its_latest_release_and_no_folder(classified):
    history = history_of(("v1", {"requirements.txt": "cogs>=2"}), (None, {"requirements.txt": "cogs>=3"}))
    body = crash("ModuleNotFoundError: No module named 'cogs'", f"{SITE}/demo/a.py")
    assert '`pip install "cogs>=2"`' in classified(body, history).answer.comment


@pytest.mark.parametrize(
    ("tag", "words", "named"), [(None, "", "has no tag of a release"), ("v1", "demo 0.7", "has no tag for 0.7")]
)
def test_a_missing_tag_is_named(classified, tag, words, named):
    assert named in reason_of(classified(crash(NO_LIVE, words=words), history_of((tag, {"acme/__init__.py": ""}))))


@pytest.mark.parametrize(
    ("body", "is_named"),
    [
        (crash(NO_FETCH, "/home/user/demo-main/train.py"), True),
        (crash(NO_FETCH, "/home/user/work/examples/demo.py"), True),
        (crash(NO_FETCH, "/home/user/mine.py"), False),
        (NO_FETCH, False),
    ],
    ids=["the project's folder", "the project's file", "the reporter's file", "no frames"],
)
def test_a_library_is_named_only_if_the_caller_is_known_not_to_be_the_reporter(classified, body, is_named):
    comment = classified(body, config="libraries: {gears: makers/elsewhere}").answer.comment
    assert bool(comment) == is_named


def test_a_library_is_not_named_where_the_table_knows_that_the_stated_release_has_the_name(classified):
    row = "removed: {package: gears, version: '1.2', last: '1.0', names: {gears.fetch: gears.download}}"
    body = crash(NO_FETCH, f"{SITE}/diffusers/hub.py", words="gears==1.0")
    assert classified(body, config=f"libraries: {{gears: makers/elsewhere}}\n{row}").answer.comment is None
