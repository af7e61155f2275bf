import csv
import gzip
import json

import pytest

from tests.support.crashes import ORDINARY, PICKLE, SHM, SHM_LABEL
from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import Classified
from tracetriage.offline.exports.runner import Runner
from tracetriage.offline.walk import Walk
from tracetriage.parse.report import MOST_CHARACTERS


def results(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_for_standard_input(cli):
    [result] = results(cli("classify", "-", "--json", stdin=SHM))
    assert result["exception"] == {"type": "RuntimeError", "message": "unable to write to file </torch_812_3096118220>"}
    assert result["signature"] == "shm-exhaustion"
    assert result["source"] == "signature"
    assert result["confidence"] == 1.0
    assert result["labels"] == [SHM_LABEL]
    assert result["fingerprint"]
    assert "--shm-size" in result["comment"]


def test_one_issue_shows_root_cause_verdict_and_comment(cli, tmp_path):
    (tmp_path / "crash.log").write_text(SHM, "utf-16")
    shown = cli("classify", "crash.log").stdout
    assert all(part in shown for part in ("RuntimeError: unable to write", "shm-exhaustion", "num_workers=0"))


def test_an_export_shows_a_summary_and_names_its_bad_rows(cli, tmp_path):
    lines = [json.dumps({"number": 1, "title": "", "body": body}) for body in (SHM, SHM, ORDINARY, None)]
    (tmp_path / "issues.jsonl").write_text("\n".join([*lines, "{"]))
    done = cli("classify", "issues.jsonl")
    assert done.stdout.splitlines()[1].split() == ["shm-exhaustion", "2", "2"]
    assert "4 issues: 3 report a crash, 2 get a label, 2 a comment." in done.stdout
    assert done.returncode == 2
    assert "issues.jsonl:5: not valid JSON" in done.stderr


def test_a_large_export_keeps_its_order(cli, tmp_path):
    bodies = [SHM, "Nothing here", PICKLE] * 700
    (tmp_path / "big.json").write_text(json.dumps([{"number": n, "body": body} for n, body in enumerate(bodies)]))
    found = [(result["number"], result["signature"]) for result in results(cli("classify", "big.json", "--json"))]
    assert found == list(enumerate(["shm-exhaustion", None, "pickle-4gib"] * 700))


def test_an_empty_export_is_pointed_out(cli, tmp_path):
    (tmp_path / "issues.json").touch()
    done = cli("classify", "issues.json", "--json")
    assert done.returncode == 0
    assert done.stdout == ""
    assert done.stderr == "issues.json holds no issues.\n"


def test_a_missing_file_costs_no_other(cli):
    done = cli("classify", "missing.txt", "-", "--json", stdin=PICKLE)
    assert done.returncode == 2
    assert len(results(done)) == 1
    assert "missing.txt: No such file" in done.stderr


def test_a_configuration_file(cli, tmp_path):
    (tmp_path / "my.yml").write_text("note: See the FAQ.\nlabel: ml/$family")
    [result] = results(cli("classify", "-", "--json", "--config", "my.yml", stdin=SHM))
    assert result["labels"] == ["ml/dataloader"]
    assert "See the FAQ." in result["comment"]


def test_explaining_an_issue_by_its_url(cli, github):
    issue = github.open_issue(f"{SHM}\nRuntimeError: DataLoader worker (pid(s) 7) exited unexpectedly")
    shown = cli("classify", "--explain", issue["html_url"]).stdout
    assert "[root cause] RuntimeError: unable to write" in shown
    assert "/workspace/train.py:31" in shown
    assert "worker-exited: " in shown
    assert github.writes == []


def test_listing_the_signatures(cli):
    assert [row["id"] for row in results(cli("signatures", "list", "--json"))] == list(builtin_catalogue().signatures)
    assert "shm-exhaustion" in cli("signatures", "list").stdout


def test_an_export_through_a_pipe_without_its_pull_requests(cli):
    records = [{"number": 1, "title": "", "body": SHM, "pull_request": {"url": "x"}}, {"number": 2, "body": PICKLE}]
    done = cli("classify", "-", "--json", stdin=json.dumps(records))
    assert [(result["number"], result["signature"]) for result in results(done)] == [(2, "pickle-4gib")]
    assert done.returncode == 0
    assert done.stderr == "Passed over 1 pull request.\n"


def test_a_download_that_broke_off_gives_the_issues_before_the_break(cli, tmp_path):
    lines = "".join(json.dumps({"number": number, "body": PICKLE}) + "\n" for number in range(5))
    (tmp_path / "cut.jsonl.gz").write_bytes(gzip.compress(lines.encode())[:-4])
    done = cli("classify", "cut.jsonl.gz", "--json")
    assert done.returncode == 2
    assert len(results(done)) == 5
    assert "ended before" in done.stderr


@pytest.mark.parametrize("options", [(), ("--json",), ("--explain",)])
def test_one_report_covers_every_kind_of_source(cli, github, tmp_path, options):
    (tmp_path / "issues.jsonl").write_text(json.dumps({"title": "Exported", "body": PICKLE}) + "\n{")
    (tmp_path / "crash.log").write_text(ORDINARY)
    url = github.open_issue(SHM)["html_url"]
    done = cli("classify", "issues.jsonl", "crash.log", url, "-", "--report", "out.csv", *options, stdin=SHM)
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines(keepends=True)))
    assert [row["signature"] for row in rows] == ["pickle-4gib", "", "shm-exhaustion", "shm-exhaustion"]
    assert rows[0]["title"] == "Exported"
    assert rows[1]["title"] == "crash.log"
    assert rows[2]["url"] == url
    assert done.returncode == 2
    if "--json" in options:
        assert len(results(done)) == 4


def test_a_report_is_named_after_its_repository(cli, tmp_path):
    (tmp_path / "issues.json").write_text(json.dumps([{"repo": "owner/demo", "number": 1, "body": SHM}]))
    assert cli("classify", "issues.json", "--report", "out.html").returncode == 0
    assert "<title>Crash reports in owner/demo" in (tmp_path / "out.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("report", "cause"),
    [("./in.md", "overwrite an input"), ("link.md", "overwrite an input"), ("out.pdf", "must end in")],
)
def test_a_bad_destination_is_refused_before_any_work(cli, tmp_path, report, cause):
    (tmp_path / "in.md").write_text(SHM)
    (tmp_path / "link.md").hardlink_to(tmp_path / "in.md")
    done = cli("classify", "in.md", "--report", report)
    assert done.returncode == 2
    assert done.stdout == ""
    assert cause in done.stderr
    assert (tmp_path / "in.md").read_text() == SHM


def test_a_mistyped_source_leaves_an_earlier_report(cli, tmp_path):
    (tmp_path / "out.md").write_text("earlier")
    assert cli("classify", "missing.json", "--report", "out.md").returncode == 2
    assert (tmp_path / "out.md").read_text() == "earlier"


def test_an_issue_past_the_limit_costs_no_other_of_its_batch():
    bodies = [SHM, "x" * (MOST_CHARACTERS + 1), PICKLE]
    problems = []
    issues = [Issue("", body, number) for number, body in enumerate(bodies)]
    results = Walk(rulebook_from()).over(issues, Classified.as_json, Runner(problems.append))
    assert [fields["signature"] for _, fields in results] == ["shm-exhaustion", "pickle-4gib"]
    [problem] = problems
    assert problem.startswith("issue 1: the text is longer than the limit")
