import pytest

from tracetriage.errors import InputError
from tracetriage.offline.reports.summary import Entry
from tracetriage.offline.reports.writing import check_destination, write_report


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("a.xlsx", "must end in"),
        ("missing/a.csv", "there is no folder"),
        ("folder.md", "not a file"),
        ("a" * 300 + ".md", "cannot write"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_destination_names_its_cause(tmp_path, name, cause):
    (tmp_path / "folder.md").mkdir()
    with pytest.raises(InputError, match=cause):
        check_destination(tmp_path / name)


@pytest.mark.parametrize("name", ["a.CSV", "a.markdown", "a.htm"])
def test_checking_leaves_nothing_behind(tmp_path, name):
    check_destination(tmp_path / name)
    assert list(tmp_path.iterdir()) == []


def test_an_interrupted_report_leaves_the_earlier_one(tmp_path):
    class Interrupting:
        def __str__(self):
            raise KeyboardInterrupt

    path = tmp_path / "a.csv"
    path.write_text("earlier")
    with pytest.raises(KeyboardInterrupt):
        write_report(path, [Entry(), Entry(title=Interrupting())], "owner/demo")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "earlier"


def test_replacing_keeps_a_link_and_the_permissions(tmp_path):
    target = tmp_path / "private.md"
    target.touch(0o600)
    link = tmp_path / "latest.md"
    link.symlink_to(target)
    write_report(link, [], "owner/demo")
    assert link.is_symlink()
    assert target.stat().st_mode & 0o777 == 0o600
    assert "owner/demo" in target.read_text()
