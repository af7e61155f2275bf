"""Every command that reads an export does it in the same way."""

import gzip
import json
import os
import signal
import subprocess
import sys

import pytest

from tests.support.crashes import PICKLE, UNKNOWN
from tests.support.server import environment_with

# Each with what it prints once it has read three issues.
COMMANDS = {
    "classify": "3 issues",
    "similar": "o/r#3",
    "signatures backtest --config new.yml": "3 issues",
    "signatures suggest": "3 issues",
    "evaluate": "3 issues",
}
# Sends Ctrl-C when the program first asks for a module.
INTERRUPTER = """
import os, sys
def interrupt(event, details):
    if event == "import" and details[0] == os.environ["INTERRUPT_AT"]:
        os.kill(os.getpid(), 2)
sys.addaudithook(interrupt)
"""


def rows(*numbers, **fields):
    issue = {"repo": "o/r", "title": "It crashes", "body": UNKNOWN, "expect": None} | fields
    return "".join(json.dumps(issue | {"number": number}) + "\n" for number in numbers)


@pytest.mark.parametrize("command", COMMANDS)
def test_all_that_is_sound_is_read_once_and_the_rest_is_named(cli, tmp_path, command):
    text = rows(1, 2) + "{oops\n" + rows(9, pull_request=True) + rows(2, 3, created_at="soon") + rows(4)
    (tmp_path / "cut.jsonl.gz").write_bytes(gzip.compress(text.encode(), compresslevel=0)[:-50])
    (tmp_path / "new.yml").touch()
    done = cli(*command.split(), "cut.jsonl.gz")
    assert done.returncode == 2
    assert COMMANDS[command] in done.stdout
    assert done.stdout.count("o/r#2:") <= 1
    said = ("cut.jsonl.gz:3: not valid JSON", "ended before", "1 pull request", "warning: cut.jsonl.gz: `created_at`")
    assert [words for words in said if words not in done.stderr] == []


def test_exports_that_overlap_count_an_issue_once(cli, tmp_path):
    (tmp_path / "new.jsonl").write_text(rows(2, 3, body=PICKLE) + rows(2, repo="o/other"))
    (tmp_path / "old.jsonl").write_text(rows(1, 2, repo="O/R"))
    done = cli("classify", "new.jsonl", "old.jsonl", "--json")
    found = [(row["number"], row["signature"]) for row in map(json.loads, done.stdout.splitlines())]
    assert found == [(2, "pickle-4gib"), (3, "pickle-4gib"), (2, None), (1, None)]
    assert done.returncode == 0
    assert "Passed over 1 repeated issue." in done.stderr


def test_without_a_repository_only_the_same_number_and_words_are_a_repeat(cli, tmp_path):
    (tmp_path / "a.jsonl").write_text(rows(1, 1, None, None, repo="") + rows(1, repo="", title="Another"))
    lines = cli("classify", "a.jsonl", "--json").stdout.splitlines()
    assert [json.loads(line)["number"] for line in lines] == [1, None, None, 1]


@pytest.mark.skipif(os.name != "posix", reason="sends itself SIGINT")
@pytest.mark.parametrize("module", ["typer", "re2"])
@pytest.mark.parametrize("start", [["-m", "tracetriage"], ["bin/tracetriage"]], ids=["module", "script"])
def test_ctrl_c_while_starting_prints_nothing(tmp_path, start, module):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "tracetriage").write_text("from tracetriage.__main__ import main\nmain()")
    (tmp_path / "sitecustomize.py").write_text(INTERRUPTER)
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    done = subprocess.run(
        [sys.executable, *start, "classify", "-"],
        input=b"text",
        env=environment_with({"PYTHONPATH": path, "INTERRUPT_AT": module}),
        cwd=tmp_path,
        capture_output=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A test run in the background ignores it.
    )
    assert done.returncode in (130, -signal.SIGINT)
    assert done.stderr.strip() == b""


def test_importing_the_package_leaves_ctrl_c_alone():
    code = "import signal; before = signal.getsignal(2); import tracetriage; assert signal.getsignal(2) is before"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
