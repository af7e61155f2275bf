"""Fields and encodings that are easily misread in silence."""

import json
import re
from pathlib import Path

import pytest

from tests.support.exports import read_issues

SAVED = Path(__file__).with_name("saved")
URL = "https://example.test/o/r/issues/7"


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def read(tmp_path, warnings):
    def read_one(name, data):
        (tmp_path / name).write_bytes(data)
        [issue] = read_issues(str(tmp_path / name), warn=warnings.append)
        return issue

    return read_one


@pytest.fixture
def issue_with(read):
    return lambda **fields: read("a.json", json.dumps([{"title": "a", "body": "b", **fields}]).encode())


def test_other_names_count_beside_a_title_and_a_body(issue_with, warnings):
    issue = issue_with(iid=7, status="closed", created="2024-05-13", Labels=["bug"], reporter={"username": "Rosa"})
    assert issue.number == 7
    assert not issue.is_open
    assert issue.created_at.year == 2024
    assert issue.labels == ("bug",)
    assert issue.author.login == "rosa"
    assert warnings == []


def test_our_own_names_win_over_the_others(issue_with):
    issue = issue_with(number=7, iid=8, state="open", status="Done")
    assert issue.number == 7
    assert issue.is_open


@pytest.mark.parametrize("status", ["Done", "Resolved", "NOT_PLANNED", {"name": "Closed"}])
def test_other_words_for_closed(issue_with, status):
    assert not issue_with(state=status).is_open


def test_a_state_that_is_not_understood_is_named(issue_with, warnings):
    assert issue_with(state="Erledigt").is_open
    assert "'erledigt' on line 1" in warnings[0]


@pytest.mark.parametrize(("date", "year"), [("11/23/99", 1999), ("23-11-98", 1998), ("11/23/24", 2024)])
def test_a_year_of_two_digits(issue_with, date, year):
    assert issue_with(created_at=date).created_at.year == year


@pytest.mark.parametrize("empty", ["", " ", None, float("nan")])
def test_an_empty_number_comes_from_the_url(issue_with, empty):
    assert issue_with(number=empty, url=URL).number == 7


@pytest.mark.parametrize("url", [f"{URL}#issuecomment-1", f"{URL}?page=2", "https://example.test/o/r/-/issues/7"])
def test_other_forms_of_a_url(issue_with, url):
    assert str(issue_with(url=url)) == "o/r#7"


@pytest.mark.parametrize("association", ["OWNER", "owner"])
def test_a_comment_without_a_login_keeps_its_association(issue_with, association):
    [comment] = issue_with(comments=[{"body": "c", "author_association": association}]).comments
    assert comment.association == "OWNER"


def test_comments_that_cannot_be_told_to_be_the_authors_get_a_warning(read, warnings):
    read("a.json", (SAVED / "gh-list-without-author.json").read_bytes())
    [warning] = warnings
    assert "no `author`" in warning


def test_so_do_comments_without_authors(issue_with, warnings):
    issue_with(author={"login": "rosa"}, comments=[{"body": "c"}])
    [warning] = warnings
    assert "no `author`" in warning


def test_a_deleted_author_gets_no_warning(issue_with, warnings):
    issue_with(user=None, comments=[{"body": "c", "user": None}])
    assert warnings == []


def test_the_documented_gh_command_gives_the_authors_later_crash(cli):
    manual = (Path(__file__).parents[3] / "docs/reference/formats.md").read_text("utf-8")
    fields = re.search(r"gh issue list .*--json ([\w,]+)", manual)[1].split(",")
    [whole] = json.loads((SAVED / "gh-list-without-author.json").read_text())
    whole["author"] = {"login": "rosa"}
    done = cli("classify", "-", "--json", stdin=json.dumps([{field: whole[field] for field in fields}]))
    assert json.loads(done.stdout)["signature"] == "gpu-oom"
    assert done.stderr == ""


def test_a_stray_byte_costs_no_other_letter(read, warnings):
    assert "数据/训练集.csv" in read("a.log", (SAVED / "stray-byte.log").read_bytes()).body
    [warning] = warnings
    assert "bytes that are not utf-8" in warning


@pytest.mark.parametrize("word", ["图片", "目录", "系统"])
def test_gbk_that_is_also_valid_utf_8_gets_a_warning(read, warnings, word):
    read("a.log", (SAVED / "gbk-two-characters.log").read_bytes().replace("图片".encode("gbk"), word.encode("gbk")))
    [warning] = warnings
    assert "read as utf-8, but may be GBK" in warning


@pytest.mark.parametrize("words", ["café", "größe", "не найден", "10 µs ± 2", "数据", "100%|██▏ |"])
def test_plain_utf_8_gets_none(read, warnings, words):
    assert read("a.log", words.encode()).body == words
    assert warnings == []


@pytest.mark.parametrize(
    ("name", "words"),
    [("gb18030", "拒绝访问。"), ("cp1252", "No se encontró el módulo, añade"), ("cp949", "액세스가 거부되었습니다")],
)
def test_a_code_page_is_read_and_named(read, warnings, name, words):
    assert read("a.log", f"OSError: {words}".encode(name)).body == f"OSError: {words}"
    assert f"read as {name}" in warnings[0]
