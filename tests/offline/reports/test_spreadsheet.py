import csv
import io
from datetime import UTC, datetime

import pytest
from hypothesis import example, given

from tests.offline.reports.markup import awkward_text
from tests.support.crashes import SHM, SHM_LABEL
from tracetriage.offline.reports.summary import Entry


def rows_of(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def test_every_issue_has_a_row(entry, written):
    crash = entry(SHM, title='Café, "crash"', created_at=datetime(2024, 5, 1, tzinfo=UTC), is_open=False)
    first, second = rows_of(written(".csv", [crash, entry("A question", number=8)]))
    assert first["title"] == 'Café, "crash"'
    assert first["created_at"] == "2024-05-01"
    assert first["state"] == "closed"
    assert first["label"] == SHM_LABEL
    assert first["comment"] == crash.comment
    assert second["number"] == "8"
    assert second["label"] == ""
    assert second["comment"] == ""
    assert "change" not in first


def test_changes_get_a_column(entry, written):
    assert [row["change"] for row in rows_of(written(".csv", [entry(), entry(change="label")]))] == ["", "label"]


@pytest.mark.parametrize("delimiter", ",;\t")
@given(text=awkward_text)
@example(text="-2+3")
@example(text=" +1")
@example(text="a;=1+1")
@example(text="a\n@SUM(1)")
def test_no_cell_is_a_formula_whatever_the_list_separator(written, delimiter, text):
    report = written(".csv", [Entry(repo=text, title=text, error=text, comment=text, change=text)])
    cells = [cell for row in csv.reader(io.StringIO(report, newline=""), delimiter=delimiter) for cell in row]
    assert not [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))]
