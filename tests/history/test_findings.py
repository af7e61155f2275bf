"""When history speaks, and when it would mislead."""

from datetime import timedelta

import pytest

from tests.history.scenes import CONFIG, SCENES, SITE, crash
from tests.support.histories import FIRST_DAY, history_of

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
    assert "pip install -U diffusers" in result["comment"]
    assert "downgrade `gears`" in result["comment"]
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
