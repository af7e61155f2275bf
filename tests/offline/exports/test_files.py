import csv
import gzip
import io
import json
import lzma
from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.exports import BadRow, read_issues
from tracetriage.errors import InputError
from tracetriage.issues.issue import Account
from tracetriage.offline.exports import files, rows

RECORDS = [
    {"number": 1, "title": "Café, “crash”", "body": 'a; "b"\nc'},
    {"number": 1200, "title": "Empty", "body": None},
]
WANTED = [(1, "Café, “crash”", 'a; "b"\nc'), (1200, "Empty", "")]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)


def as_csv(delimiter=",", header=("number", "title", "body")):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([header, *(record.values() for record in RECORDS)])
    return text.getvalue()


@pytest.fixture
def read(tmp_path):
    def write_and_read(name, data):
        (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return list(read_issues(str(tmp_path / name)))

    return write_and_read


FORMS = {
    "lines.jsonl": LINES,
    "lines.json": LINES,
    "lines.JSONL.gz": gzip.compress(LINES.encode()),
    "powershell.jsonl": LINES.replace("\n", "\r\n").encode("utf-16"),
    "array.json": json.dumps(RECORDS, indent=2).encode("utf-8-sig"),
    "array.jsonl": json.dumps(RECORDS, indent=2),
    "pages.json": "".join(json.dumps([record]) for record in RECORDS),
    "search.json": json.dumps({"total_count": 2, "items": RECORDS}),
    "search-pages.jsonl": "\n".join(json.dumps({"items": [record], "next": {"title": [1]}}) for record in RECORDS),
    "deliveries.jsonl": "\n".join(json.dumps({"action": "opened", "issue": record}) for record in RECORDS),
    "plain.csv": as_csv(),
    "excel.csv": as_csv(";", ("Number", " Title", "Body ")).encode("cp1252"),
    "hinted.csv": "sep=;\nIssues in May\n\n" + as_csv(";") + ";;\n",
    "unicode.tsv": as_csv("\t").encode("utf-16"),
    "thousands.csv": as_csv().replace("1200", '"1,200"'),
    "points.csv": as_csv(";").replace("1200", "1.200"),
    "exponent.csv": as_csv().replace("1200", "1.200E+03"),
    "spaced.csv": 'number, title, body\n1, "Café, “crash”", "a; ""b""\nc"\n1200, Empty, \n',
    "captioned.csv": "Title,Issues in May\n" + as_csv(),
    "renamed.csv": as_csv(header=("Issue Number", "Issue Title", "Text")),
    "mac.csv": as_csv().replace("\r\n", "\r"),
    "unicode-text.txt": as_csv("\t").encode("utf-16"),
    "wrapped.jsonl": json.dumps(RECORDS).replace("}, ", "},\n"),
    "piped": json.dumps(RECORDS),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_issues(read, name):
    assert [(issue.number, issue.title, issue.body) for issue in read(name, FORMS[name])] == WANTED


def test_gh_field_names(read):
    record = {
        "number": 3,
        "title": "",
        "url": "https://github.com/owner/demo/issues/3",
        "state": "CLOSED",
        "author": {"login": "app/Nightly", "is_bot": True},
        "labels": [{"name": "bug"}],
        "comments": [{"id": "IC_kw", "author": {"login": "Rosa"}, "body": "Hi", "createdAt": "2024-05-01T10:00:00Z"}],
    }
    [issue] = read("gh.json", json.dumps([record]))
    assert issue.repo == "owner/demo"
    assert issue.is_open is False
    assert issue.author.is_bot
    assert issue.labels == ("bug",)
    assert issue.comments[0].author == Account("rosa")
    assert issue.comments[0].created_at.day == 1


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("a.jsonl", '{"title": "a"}\n{"title": \n{"title": "c"}\n', 2),
        ("a.jsonl", '{"title": "a"}\n\n7\n{"title": "c"}\n', 3),
        ("a.json", '[\n {"title": "a"},\n {"title": oops},\n {"title": "c"}\n]', 3),
        ("a.json", '{"total": 3, "items": [\n {"title": "a"},\n {"title": oops},\n {"title": "c"}\n], "z": 1}', 3),
        ("a.csv", 'number,title\n1,a\nsix,"b\nb"\n3,c\n', 3),
        ("a.csv", "number,title\n1,a\n2,b,b\n3,c\n", 3),
        ("a.json", '[{"title":"a"},{"title":oops,"comments":[{"body":"b"}]},{"title":"c","body":""}]', 1),
        ("a.json", '[{"title":"a"},{oops,"milestone":{"number":1,"title":"v1"}},{"title":"c","body":""}]', 1),
        ("a.csv", 'number,title\n1,a\n2,"b\n3,c\n', 3),
        ("a.csv", 'number,title\n1,a\n2,"b\n3,"c"\n', 3),
        ("a.csv", 'number,title\n1,a\n2,"say "b"\nand, more\n"\n3,"c"\n', 3),
        ("a.csv", "number,title\n1,a\n1.000,b\n3,c\n", 3),
        ("a.csv", "number,title\n1,a\n1.23E+04,b\n3,c\n", 3),
    ],
)
def test_a_bad_row_is_named_and_costs_no_other(read, name, text, line):
    first, bad, last = read(name, text)
    assert first.title == "a"
    assert last.title == "c"
    assert isinstance(bad, BadRow)
    assert f"{name}:{line}: " in bad.problem


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", b"PK\x03\x04....", "workbook"),
        ("a.xls", b"\xd0\xcf\x11\xe0....", "save it as CSV"),
        ("a.jsonl.xz", lzma.compress(LINES.encode()), "unpack it"),
        ("a.csv", "id,summary\n1,a\n", "no header"),
        ("a.jsonl.gz", gzip.compress(LINES.encode())[:-12], "ended before"),
        ("a.log", b"x" * 20_000_001, "limit of 20,000,000"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_an_unreadable_file_names_its_cause(read, name, data, cause):
    with pytest.raises(InputError, match=cause):
        read(name, data)


@given(st.lists(st.fixed_dictionaries({"title": st.text()})), st.sampled_from([None, 2]), st.integers(1, 9))
def test_json_streams_whatever_the_chunk_size(records, indent, chunk):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rows, "_CHUNK", chunk)
        assert [record for _, record in rows.json_values(io.StringIO(json.dumps(records, indent=indent)))] == records


@given(st.lists(st.booleans()), st.sampled_from([None, 2]), st.integers(1, 200))
def test_broken_json_records_cost_no_others_whatever_the_chunk_size(are_sound, indent, chunk):
    records = [
        {"title": "t", "comments": [{"body": "b" * 99}], "number": n, "ok": ok} for n, ok in enumerate(are_sound)
    ]
    text = json.dumps(records, indent=indent).replace("false", "oops")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rows, "_CHUNK", chunk)
        found = [record for _, record in rows.json_values(io.StringIO(text))]
    assert [record for record in found if isinstance(record, dict)] == [record for record in records if record["ok"]]
    assert any(isinstance(record, InputError) for record in found) == (False in are_sound)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_remark_above_json_costs_no_issue(read, indent):
    bad, *issues = read("a.json", "// Saved in May\n" + json.dumps(RECORDS, indent=indent))
    assert "a.json:1: not valid JSON" in bad.problem
    assert [issue.number for issue in issues] == [1, 1200]


@pytest.mark.parametrize("reader", [rows.json_values, rows.json_lines])
@pytest.mark.parametrize("form", ["%s", '{"total_count": 9, "incomplete_results": false, "items": %s}'])
def test_the_first_issue_comes_before_a_long_line_is_read(reader, form):
    text = form % json.dumps(RECORDS * 20_000)
    stream = io.StringIO(text)
    assert next(reader(stream)) == (1, RECORDS[0])
    assert stream.tell() < len(text) / 10


@pytest.mark.parametrize("text", [LINES, as_csv()])
def test_a_piped_export_may_be_longer_than_one_issue(read, monkeypatch, text):
    monkeypatch.setattr(files, "MOST_CHARACTERS", len(text) - 8)
    assert [(issue.number, issue.title, issue.body) for issue in read("piped", text)] == WANTED


def test_an_overlong_line_costs_no_other(read, monkeypatch):
    monkeypatch.setattr(rows, "LONGEST_ROW", 100)
    bad, *issues = read("a.jsonl", json.dumps({"body": "x" * 500}) + "\n" + LINES)
    assert "a.jsonl:1: longer than the limit" in bad.problem
    assert [issue.number for issue in issues] == [1, 1200]


def test_lines_are_counted_rightly_after_a_broken_csv_row(read):
    broken, sound, bad = read("a.csv", 'number,title\n1,"a\nb\n2,"c\nd"\nsix,e\n')
    assert "a.csv:2: not valid CSV up to line 3" in broken.problem
    assert sound.title == "c\nd"
    assert "a.csv:6: " in bad.problem


@pytest.mark.parametrize("text", ['{"level": "error", "body": "oops"}', "[rank0]: oops", "{", "title\n\nbody"])
def test_a_log_that_resembles_an_export_is_one_issue(read, text):
    assert [issue.body for issue in read("a.log", text)] == [text]


def test_a_column_of_our_name_wins_over_its_synonym(read):
    [issue] = read("a.csv", "description,body,url\nshort,long,https://github.com/owner/demo/issues/4\n")
    assert issue.body == "long"
    assert issue.number == 4


@pytest.mark.parametrize(
    ("fields", "wanted"),
    [
        ({"pull_request": {"url": "https://api.github.com/repos/owner/demo/pulls/1"}}, True),
        ({"pull_request": "TRUE"}, True),
        ({"url": "https://github.com/owner/demo/pull/1"}, True),
        ({"pull_request": "False"}, False),
        ({"pull_request": float("nan")}, False),
        ({"url": "https://github.com/owner/pull/issues/1"}, False),
    ],
)
def test_pull_requests_are_told_from_issues(read, fields, wanted):
    assert read("a.json", json.dumps({"title": ""} | fields))[0].is_pull_request is wanted


@pytest.mark.parametrize(
    "text", ["2024-05-13 10:00:00 UTC", "2024/5/13 9:00", "13.05.2024 10:00", "13-May-24", "May 13, 2024, 10:00 AM"]
)
def test_dates_as_spreadsheets_spell_them(read, text):
    assert read("a.csv", f"title;Created\na;{text}\n")[0].created_at.date() == date(2024, 5, 13)


def test_a_date_is_in_utc_and_an_ambiguous_one_stays_unknown(read):
    shifted, ambiguous = read("a.csv", "title,created_at\na,2024-05-01T02:00+05:30\nb,01/02/2024\n")
    assert shifted.created_at.isoformat() == datetime(2024, 4, 30, 20, 30, tzinfo=UTC).isoformat()
    assert ambiguous.created_at is None
