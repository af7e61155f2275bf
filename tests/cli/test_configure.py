import json
import re

import pytest
import yaml

from tests.support.exports import made_up_tracker, raised, write_export
from tests.support.github import REPO
from tracetriage.diagnose.rulebook import rulebook_at
from tracetriage.issues.issue import Issue
from tracetriage.offline.tuning.starter import settings_for

OWN = """\
signatures:
  anchors:
    contains: anchors do not fit
    examples:
      match: "ValueError: the anchors do not fit"
      no_match: "ValueError: the anchors fit"
"""


@pytest.fixture
def write(tmp_path):
    def save(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    return save


def test_the_starter_passes_with_its_comments_in_and_out(cli, tmp_path):
    assert cli("init").returncode == 0
    path = tmp_path / ".github/tracetriage.yml"
    assert cli("signatures", "check").returncode == 0
    text = re.sub(r"# (?= *[a-z0-9-]+:\s)(?!yaml)", "", path.read_text())
    path.write_text(text)
    assert "3 signatures" in cli("signatures", "check").stdout
    assert cli("init").returncode == 2
    assert path.read_text() == text
    assert json.loads(path.with_suffix(".schema.json").read_text()) == json.loads(cli("schema").stdout)


def test_any_path_finds_the_whole_configuration(cli, write):
    write(".github/tracetriage.yaml", "label: ml/$id")
    write(".github/tracetriage/own.yml", OWN)
    paths = [".", ".github", ".github/tracetriage", ".github/tracetriage.yaml", ".github/tracetriage/own.yml"]
    assert cli("signatures", "check", *paths).stdout == "No mistakes in 2 files, 1 signature, 2 examples.\n"
    done = cli("classify", "-", "--json", "--config", paths[3], stdin="KeyError: anchors do not fit")
    assert json.loads(done.stdout)["labels"] == ["ml/anchors"]
    write(".github/tracetriage.yml", "")
    assert "keep one" in cli("signatures", "check").stdout


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (OWN.replace("the anchors do", "they do"), "a.yml:5:14: `anchors` misses this example"),
        (OWN.replace("anchors fit", "anchors do not fit"), "a.yml:6:17: `anchors` matches this example"),
        (OWN + "  later:\n    contains: these anchors do not fit at all", "a.yml:7:3: `later` can never win"),
        (OWN + "  wide: {match: {message: anchors?}, overrides: anchors}", "a.yml:2:3: `anchors` can never win"),
    ],
)
def test_check_runs_examples_and_finds_shadows(cli, write, text, expected):
    write("a.yml", text)
    done = cli("signatures", "check", "a.yml")
    assert done.returncode == 1
    assert done.stdout[: len(expected)] == expected


def test_annotations_keep_text_from_becoming_a_command(cli, write):
    write("a,b.yml", '"100%\\n::stop-commands::x": 1')
    lines = cli("signatures", "check", "a,b.yml", "--format", "github").stdout.splitlines()
    assert lines[0].startswith("::error file=a%2Cb.yml,line=1,col=1::unknown key `100%25%0A::stop-commands::x`")
    assert lines[1:] == ["1 mistake."]


def test_a_missing_configuration_is_bad_usage(cli):
    assert [cli("signatures", "check", *paths).returncode for paths in ([], ["none.yml"])] == [2, 2]


def test_what_show_prints_can_be_saved_and_checked(cli, write):
    write(".github/tracetriage/gpu-oom.yaml", cli("signatures", "show", "gpu-oom").stdout)
    assert "No mistakes" in cli("signatures", "check").stdout
    assert "did you mean `gpu-oom`?" in cli("signatures", "show", "gpuoom").stderr


def test_an_existing_schema_is_left_as_it_is(cli, write, tmp_path):
    write("there/.github/tracetriage.schema.json", "mine")
    assert cli("init", "there").returncode == 0
    assert (tmp_path / "there/.github/tracetriage.schema.json").read_text() == "mine"


@pytest.mark.parametrize("words", [["nowhere"], ["./no/where"], ["none.jsonl"], [".", "."]])
def test_init_with_a_mistyped_source_writes_nothing(cli, tmp_path, words):
    assert cli("init", *words).returncode == 2
    assert list(tmp_path.iterdir()) == []


def test_init_fits_the_file_to_an_export_and_only_offers_what_is_off(cli, tmp_path):
    breakout = "You need to quote it.\u2028mode: off\x85ask: true\nrelated: true"
    recurring = {"body": raised("ValueError: Row 3 has 9 cells too many"), "comments": [breakout]}
    text = json.dumps([*made_up_tracker(), *[recurring] * 3]).replace("area: gui", "area: gui\\ncite: false")
    done = cli("init", write_export(tmp_path, json.loads(text)))
    path = tmp_path / ".github/tracetriage.yml"
    text = path.read_text("utf-8")
    keys = yaml.safe_load(text)
    assert list(keys.pop("signatures")) == ["row-cells-too-many"]
    assert keys == {"version": 1, "project": {"names": ["sorter"]}, "mode": "comment", "cite": True, "history": True}
    for figure in ("Learned labels (off): ", "`area: csv`: precision 100%", "Requests (off): "):
        assert figure in text
        assert figure in done.stdout
    assert cli("signatures", "check").returncode == 0

    path.write_text(re.sub(r"(?m)^# (?= *(ask|for|labels|learn|related):)", "", text), "utf-8")
    options = rulebook_at(path).config.options
    assert all((options.ask, options.labels.learn, options.related))
    assert cli("init", "issues.jsonl").returncode == 2


def test_init_offers_no_learned_labels_where_none_qualifies(cli, tmp_path):
    issues = [{"body": raised("ValueError: Row 3 has 9 cells too many"), "labels": ["bug"]}] * 3
    done = cli("init", write_export(tmp_path, issues))
    assert "Learned labels: none qualifies" in done.stdout
    assert "3 issues, 1 in the newest fifth" in done.stdout
    assert "learn:" not in (tmp_path / ".github/tracetriage.yml").read_text("utf-8")


@pytest.mark.parametrize(
    ("repo", "bodies", "names"),
    [
        ("owner/sorter", ['File "/env/site-packages/pysorter/core.py"'], ["pysorter", "sorter"]),
        ("owner/sorter", ["pip install -U simple-sorter[gpu]"], ["sorter", "simple-sorter"]),
        ("", ["pip install tidy_rows", r"C:\env\site-packages\tidy_rows\core.py"], ["tidy-rows"]),
        ("owner/tidy_rows", ["pip install tidy-rows"], ["tidy_rows", "rows"]),
        ("owner/sorter", ['File "/env/site-packages/selenium/core.py"', "pip install lxml"], ["sorter"]),
        ("owner/pandas-sorter", ["pip install pandas", "/env/site-packages/pandas/core.py"], ["pandas-sorter"]),
    ],
    ids=["frames", "pip", "both ways", "another spelling", "dependencies", "a well-known library"],
)
def test_init_finds_the_projects_packages(repo, bodies, names):
    setting = next(settings_for([Issue("", body, repo=repo) for body in bodies * 3], replay=None))
    assert yaml.safe_load(setting.lines) == {"project": {"names": names}}


def test_init_reads_a_repository_with_its_replies(cli, github, as_owner, tmp_path):
    numbers = [github.open_issue(raised("ValueError: Row 3 has 9 cells too many")) for _ in range(3)]
    github.comment(numbers[0], "owner", "You need to quote any cell that holds a comma.", author_association="OWNER")
    (tmp_path / "checkout").mkdir()
    assert cli("init", REPO, "checkout", settings=as_owner).returncode == 0
    assert github.writes == []
    assert "Reply on #1: You need to quote" in (tmp_path / "checkout/.github/tracetriage.yml").read_text("utf-8")


@pytest.mark.parametrize("command", [("signatures", "check"), ("signatures", "list", "--config")])
def test_a_configuration_in_a_code_page_has_its_encoding_named(cli, tmp_path, command):
    (tmp_path / "own.yml").write_bytes("note: Спасибо за сообщение, мы скоро ответим.".encode("cp1251"))
    done = cli(*command, "own.yml")
    assert "own.yml: it is not UTF-8, and was read as cp1251" in done.stdout + done.stderr
