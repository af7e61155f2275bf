from dataclasses import replace

import pytest

from tests.support.exports import REPO, crash, raised
from tracetriage.memory.identity import ANYTHING, NUMBER
from tracetriage.offline.tuning.clusters import clusters_of
from tracetriage.offline.tuning.crashes import crash_in


@pytest.fixture
def clusters(classifier):
    def run(*bodies):
        crashes = [crash_in(classifier.read("", body), REPO) for body in bodies]
        return clusters_of([replace(crash, issue=position) for position, crash in enumerate(crashes)], fewest=2)

    return run


@pytest.mark.parametrize(
    ("messages", "shape"),
    [
        (["Row 7 has 12 cells too many", "Row 1804 has 3 cells too many"], "Row # has # cells too many"),
        (
            ["Cannot sort a table of [3, 4] cells", "Cannot sort a table of [9] cells"],
            "Cannot sort a table of [*] cells",
        ),
        (["Table /a/b.csv is not sorted", r"Table C:\My Files\c.tsv is not sorted"], "Table * is not sorted"),
        (["Table '/a/keys.csv' is not sorted", "Table 'b/keys.csv' is not sorted"], "Table '*keys.csv' is not sorted"),
        (
            ["Column 'age' cannot be used as a sorting key", "Column 'town' cannot be used as a sorting key"],
            "Column * cannot be used as a sorting key",
        ),
        (["The table is locked. Wait for it.", "The table is locked. See the manual."], "The table is locked"),
        (["Lock <Lock at 0x7f01> is held already", "Lock <RLock> is held already"], "Lock * is held already"),
    ],
)
def test_what_varies_is_left_out(clusters, messages, shape):
    [cluster] = clusters(*(raised(f"ValueError: {message}") for message in messages))
    assert cluster.shape.replace(NUMBER, "#").replace(ANYTHING, "*") == shape
    assert not cluster.is_generic


@pytest.mark.parametrize(
    "errors",
    [
        ["ModuleNotFoundError: No module named 'left'", "ModuleNotFoundError: No module named 'right'"],
        ["KeyError: 's3'", "KeyError: 's4'"],
        ["OSError: The server answered with status 403", "OSError: The server answered with status 404"],
        ["OSError: The table is locked", "ValueError: The table is locked"],
    ],
)
def test_what_tells_errors_apart_is_kept(clusters, errors):
    assert [len(cluster.crashes) for cluster in clusters(*map(crash, errors * 2))] == [2, 2]


@pytest.mark.parametrize(
    "error",
    [
        "IndexError: list index out of range",
        "AttributeError: 'NoneType' object has no attribute 'shape'",
        "FileNotFoundError: [Errno 2] No such file or directory: 'a/b.csv'",
        "AssertionError",
    ],
)
def test_a_generic_error_is_grouped_by_its_line(clusters, error):
    here, there = crash(error, source="first = rows[0]"), crash(error, source="last = names[key]")
    found = clusters(here, there, there, here, there, error, error)
    assert [[each.issue for each in cluster.crashes] for cluster in found] == [[0, 3], [1, 2, 4]]
    assert all(cluster.is_generic for cluster in found)


def test_the_site_is_in_the_project_even_when_it_is_installed(clusters):
    body = """Traceback (most recent call last):
  File "mine.py", line 1, in <module>
    sorter.load()
  File "/env/lib/python3.12/site-packages/sorter/tables.py", line 9, in load
    return json.loads(text)
  File "/env/lib/python3.12/json/decoder.py", line 355, in raw_decode
    raise JSONDecodeError("Expecting value", s, err.value) from None
json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)"""
    [cluster] = clusters(body, body)
    assert cluster.is_generic
    assert {(site.path, site.function) for site in cluster.sites} == {("tables.py", "load")}


def test_a_folder_named_lib_may_be_the_projects_own(clusters):
    body = crash("IndexError: list index out of range", "train", path="/home/a/hrnet/lib/core/function.py")
    [cluster] = clusters(body, body)
    assert {(site.path, site.function) for site in cluster.sites} == {("function.py", "train")}
