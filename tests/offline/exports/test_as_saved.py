"""Nothing is misread in silence: a file is read rightly, or a warning names the field and the mend."""

import gzip
import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.crashes import ORDINARY
from tests.support.exports import read_issues
from tracetriage.attachments.notebooks import notebook_output
from tracetriage.errors import InputError
from tracetriage.offline.exports import files, rows, sheets
from tracetriage.text import encoding

SAVED = Path(__file__).with_name("saved")
OOM = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"


def read_file(path):
    warnings = []
    return list(read_issues(str(path), warn=warnings.append)), "\n".join(warnings)


@pytest.fixture
def read(tmp_path):
    def write_and_read(name, data):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_file(tmp_path / name)

    return write_and_read


@pytest.mark.parametrize("name", ["other-body-column.csv", "summary-column.csv", "us-dates.csv"])
def test_other_trackers_columns_are_read(name):
    (first, second, _), warnings = read_file(SAVED / name)
    assert first.number == 1204
    assert first.title == "Training stops"
    assert first.created_at.date() == date(2024, 11, 23)
    assert second.body == OOM
    assert second.is_open is False
    assert warnings == ""


def test_a_field_that_is_missing_or_unread_is_named_with_its_mend(read):
    assert "no `body`, so only titles were read" in read_file(SAVED / "no-body.json")[1]
    assert "if one of `meldung` is the text, rename it `body`" in read("a.csv", "number,title,Meldung\n1,a,b\n")[1]
    assert "if one of `betreff` is the title" in read("a.csv", "Betreff,body\na,b\n")[1]
    assert "`comments` is not a list" in read("a.csv", "title,body,comments\na,b,Try a smaller batch\n")[1]
    assert read("a.csv", "title,body,comments\na,b,3\nc,d,\ne,f,[]\n")[1] == ""


def test_graphql_connections_are_read(read):
    [issue, *_], warnings = read_file(SAVED / "graphql-comments.json")
    assert issue.comments[0].body == OOM
    assert issue.comments[0].author == issue.author
    assert warnings == ""
    node = {"title": "a", "bodyText": "b", "labels": {"edges": [{"node": {"name": "bug"}}]}, "comments": {"nodes": []}}
    for connection in ({"nodes": [node]}, {"totalCount": 1, "edges": [{"node": node}]}):
        [issue], warnings = read("a.json", json.dumps({"data": {"repository": {"issues": connection}}}))
        assert issue.body == "b"
        assert issue.labels == ("bug",)
        assert warnings == ""


def test_json_may_use_a_tables_names(read):
    [issue], _ = read("a.json", '[{"Number": 4, "Title": "a", "Description": "b"}]')
    assert issue.number == 4
    assert issue.title == "a"
    assert issue.body == "b"


def test_the_code_pages_of_windows():
    issues, warnings = read_file(SAVED / "gbk.csv")
    assert issues == read_file(SAVED / "gbk-as-utf8.csv")[0]
    assert "read as gb18030" in warnings
    assert read_file(SAVED / "cp1251.log")[0][0].body.strip().endswith("Не найден указанный модуль.")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("utf-8", "é"),
        ("cp1252", "Le module spécifié est introuvable."),
        ("cp866", "Не найден указанный модуль."),
        ("gbk", "找不到指定的模块。"),
        ("cp932", "指定されたモジュールが見つかりません。"),
        ("cp949", "지정된 모듈을 찾을 수 없습니다."),
        ("utf-16", "找不到 😀"),
        ("utf-16-le", "é"),
    ],
)
def test_a_few_words_late_in_a_coloured_log(read, name, words):
    text = f"\x1b[31m{ORDINARY}\x1b[0m\n" * 5_000 + f"ImportError: {words}\n"
    assert encoding.decode(text.encode(name)) == text
    assert read("a.log", text.encode(name))[0][0].body == text


@given(
    st.lists(st.text() | st.sampled_from(["\0", "w\0s\0l\0", "\x1b$B", "+AGE-", "\n# coding: latin-1\n", "x" * 70])),
    st.integers(4, 99),
)
def test_valid_utf_8_is_never_misread_wherever_a_block_ends(parts, size):
    text = "log:" + "".join(parts)
    data, warnings = text.encode(), []
    blocks = (data[start : start + size] for start in range(0, len(data), size))
    assert "".join(encoding.decode_blocks(blocks, warnings.append)) == text
    assert encoding.decode(data) == text
    assert [warning for warning in warnings if "read as utf-8, but may be GBK" not in warning] == []


def test_two_encodings_in_one_file_get_a_warning(read, monkeypatch):
    monkeypatch.setattr(files, "_BLOCK", 16)
    [issue], warnings = read("a.log", f"café {ORDINARY} ".encode() + "café au lait".encode("cp1252"))
    assert issue.body[:4] == "café"
    assert "bytes that are not utf-8" in warnings


@pytest.mark.parametrize(
    ("cells", "days", "warning"),
    [
        ("1/2/2024 11/23/2024 3/4/24", ["2024-01-02", "2024-11-23", "2024-03-04"], ""),
        ("01/02/2024 23/11/2024 03-04-2024", ["2024-02-01", "2024-11-23", "2024-04-03"], ""),
        ("45619 1732356000000 2024年11月23日", ["2024-11-23"] * 3, ""),
        ("1/2/2024 3/4/2024", [None, None], "left out for 2 issues, such as '1/2/2024' on line 2"),
        ("11/23/2024 23/11/2024", ["2024-11-23", None], "'23/11/2024' on line 3"),
        ("yesterday", [None], "`created_at` is not a date"),
    ],
)
def test_a_column_of_dates_is_read_in_the_only_order_that_fits(read, cells, days, warning):
    issues, warnings = read("a.csv", "title,body,created\n" + "".join(f"a,b,{cell}\n" for cell in cells.split()))
    assert [issue.created_at and str(issue.created_at.date()) for issue in issues] == days
    assert warning in warnings if warning else not warnings


@pytest.mark.parametrize("name", ["a.ipynb", "a.txt", "a.json"])
def test_a_notebook_is_its_cells_output(read, name):
    data = (SAVED / "notebook.ipynb").read_bytes()
    [issue], _ = read(name, data)
    assert issue.body == notebook_output(data)
    assert issue.body.endswith("""RuntimeError\x1b[0m: "addmm_impl_cpu_" not implemented for 'Half'""")


def test_every_kind_of_output_is_read_and_no_source_or_picture():
    outputs = [
        {"output_type": "stream", "text": ["one\n", "two\n"]},
        {"output_type": "display_data", "data": {"image/png": "AAAA", "text/plain": "<Figure>"}},
        {"output_type": "error", "ename": "KeyError", "evalue": "'x'", "traceback": ["KeyError: ignored"]},
    ]
    notebook = {"nbformat": 4, "cells": [{"source": ["raise OSError"], "outputs": outputs}, {"source": "Words"}]}
    assert notebook_output(json.dumps(notebook).encode()) == "one\ntwo\n<Figure>\nKeyError: ignored\nKeyError: 'x'"


@pytest.mark.parametrize("data", [b'{"cells": [', b"[1]"])
def test_what_is_no_notebook_has_no_output(data):
    assert notebook_output(data) is None


@pytest.mark.parametrize(
    ("name", "head", "row"),
    [
        ("a.csv.gz", "number,title,body\n", "%d,a,whole\n"),
        ("a.json.gz", "[", '{"number": %d, "body": "whole"},'),
        ("a.jsonl.gz", "", '{"number": %d, "body": "whole"}\n'),
    ],
)
def test_a_gzip_cut_short_gives_every_whole_row_and_no_other(tmp_path, name, head, row):
    text = head + "".join(row % number for number in range(5))
    (tmp_path / name).write_bytes(gzip.compress(text.encode(), compresslevel=0)[: -8 - 4])
    issues = read_issues(str(tmp_path / name))
    assert [(issue.number, issue.body) for _, issue in zip(range(4), issues, strict=False)] == [
        (number, "whole") for number in range(4)
    ]
    with pytest.raises(InputError, match="ended before"):
        next(issues)


@pytest.mark.parametrize(
    ("name", "head"),
    [
        ("a.csv", 'title,body\na,b\nc,"'),
        ("a.csv", "title,body\na,b\n"),
        ("a.jsonl", '{"title": "a"}'),
        ("a.json", '[{"title": "a"}'),
    ],
)
def test_endless_lines_are_refused_without_reading_on(tmp_path, monkeypatch, name, head):
    for module in (rows, sheets):
        monkeypatch.setattr(module, "MOST_LINES", 1_000)
    (tmp_path / name).write_text(head + "\n" * 3_000_000)
    issues = read_issues(str(tmp_path / name))
    assert next(issues).title == "a"
    with pytest.raises(InputError, match="no issue ends within the limit"):
        next(issues)
