import pytest

from tests.support.exports import REPO, crash, raised
from tracetriage.issues.issue import Issue
from tracetriage.memory.recall import same_errors, signals_for
from tracetriage.memory.traits import traits_of
from tracetriage.offline.exported_past import ExportedPast, past_issue_from

INDEX = "IndexError: list index out of range"
NO_GRID = "AttributeError: 'Head' object has no attribute 'grid'"
REFUSED = "SorterError: API request to /runs/create failed with error code 404"
LIBRARY = "ImportError: {}.so.0: cannot open shared object file: No such file or directory"
SHAPE = "RuntimeError: shape '[{}]' is invalid for input of size {}"
NO_BUILD = "RuntimeError: Analysis of target '//:wheel' failed; build aborted"


@pytest.fixture
def compare():
    def compared(by, earlier, later, apart=1):
        posts = {1: ("Export stops", earlier), 1 + apart: ("Training crashes", later)}
        first, second = (past_issue_from(Issue(*post, n, REPO, comment_count=1)) for n, post in posts.items())
        return by(second.traits, ExportedPast([first, second]))

    return compared


@pytest.mark.parametrize(
    ("earlier", "later", "is_same"),
    [
        (crash(INDEX), crash(INDEX), True),
        (crash(INDEX), crash(INDEX, "merge", "last = names[key]", "sorter/keys.py"), False),
        (crash(INDEX), INDEX, False),
        (crash(NO_GRID), crash(NO_GRID, path="D:/work/sorter/tables.py"), True),
        (crash(NO_GRID), crash(NO_GRID, "merge", "cells = head.grid", "sorter/keys.py"), True),
        (crash(NO_GRID), crash(NO_GRID.replace("grid", "anchors")), False),
        (crash(LIBRARY.format("libpng12")), crash(LIBRARY.format("libpng12")), True),
        (crash(LIBRARY.format("libpng12")), crash(LIBRARY.format("libgtk")), False),
        (crash(SHAPE.format(3, 8)), crash(SHAPE.format(16, 40), "merge", "rows.view(width)", "sorter/keys.py"), False),
        (crash(REFUSED), crash(REFUSED, "log", "send(metric)"), False),
        (raised(NO_BUILD), raised(NO_BUILD), False),
    ],
)
def test_which_errors_are_the_same(compare, earlier, later, is_same):
    assert list(compare(same_errors, earlier, later)) == [1] * is_same


def test_an_everyday_error_is_not_cited_across_a_thousand_issues_but_a_telling_one_is(compare):
    telling = crash(NO_GRID, "load_head", "cells = self.head_layer.grid")
    assert not compare(same_errors, crash(INDEX), crash(INDEX), apart=1_000)
    assert compare(same_errors, telling, telling, apart=1_000)


def test_another_message_is_another_error_whatever_else_agrees(compare):
    story = "I ran `sort_rows.py --config big_table.yaml` on my RTX3090 with the ResNet50 weights.\n```\n{}\n```"
    one, other = (story.format(crash(f"ValueError: {text}")) for text in ("The header is odd", "No column is a key"))
    assert compare(same_errors, one, one)
    assert not compare(same_errors, one, other)


@pytest.mark.parametrize(
    "message",
    [
        "ERROR: No matching distribution found for {}==1.2",
        "ERROR: Could not find a version that satisfies the requirement {}>=2 (from versions: none)",
        "E: Unable to locate package {}",
        "ImportError: No module named {}",
        "ImportError: cannot import name {}",
    ],
)
def test_a_name_tells_errors_apart_without_quotes_too(compare, message):
    story = "I ran `install_all.sh --config big_table.yaml` on my RTX3090 for the ResNet50 weights.\n```\n{}\n```"
    one, other = (story.format(message.format(name)) for name in ("scann", "faiss"))
    assert compare(same_errors, one, one)
    assert not compare(same_errors, one, other)


def test_a_full_stop_is_no_part_of_a_name(compare):
    error = "ImportError: cannot import name Head"
    assert compare(signals_for, crash(error), crash(f"{error}."))[1]["same-names"]


@pytest.mark.parametrize(
    ("post", "counts"),
    [
        (crash(INDEX), True),
        (raised("ValueError: The header is odd"), False),
        (crash("SorterError: The header is odd", source="% header)"), False),
        (crash("ModuleNotFoundError: No module named 'wx'", source="import wx"), False),
    ],
)
def test_a_raise_or_an_import_is_not_the_same_statement(compare, post, counts):
    assert compare(signals_for, post, post)[1]["same-statement"] is counts


def test_a_secret_is_no_identifier(classifier):
    posts = (f"My password=hunter_{digits} is set.\n```\n{crash(NO_GRID)}\n```" for digits in (12, 34))
    one, other = (traits_of(Issue("", post), classifier.read("", post)).error for post in posts)
    assert one.identifiers == other.identifiers
