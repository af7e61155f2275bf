"""In a command over an export, an error that nobody foresaw costs only the row that caused it."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.crashes import UNKNOWN
from tests.support.exports import results, write_export
from tests.support.github import REPO
from tests.support.server import environment_with

POISON = "a text that trips a bug"
# Plants a bug in a function of every process that the command starts.
PLANTER = """
import importlib
module = importlib.import_module("tracetriage.{module}")
owner = {owner}
sound = getattr(owner, "{function}")
def buggy(*arguments, **named):
    if "{poison}" in repr(arguments[{first}:]):
        raise ZeroDivisionError("planted")
    return sound(*arguments, **named)
setattr(owner, "{function}", buggy)
"""
STAGES = {
    "replaying": {"module": "offline.replay", "owner": "module", "function": "_additions", "first": 0},
    "reading a row": {"module": "issues.records", "owner": "module", "function": "_text", "first": 0},
    "parsing": {"module": "diagnose.classifier", "owner": "module.Classifier", "function": "read", "first": 1},
    "planning": {"module": "respond.planning", "owner": "module", "function": "as_ruled", "first": 0},
    "printing": {"module": "offline.classify", "owner": "module.Classified", "function": "as_json", "first": 0},
}
OOM = "RuntimeError: CUDA out of memory. Tried to allocate 20.00 MiB"
# Each with what it prints about the three sound issues.
COMMANDS = {
    "classify": "3 issues",
    "classify --explain": "acme/sorter#4",
    "classify --report report.html": "3 issues",
    "init": "Fitted to",
    "similar": "acme/sorter#4",
    "evaluate": "3 issues",
    "signatures suggest": "3 issues",
    "signatures backtest --config new.yml": "3 issues",
    "labels evaluate": "acme/sorter: 0 of 1",
}


@pytest.fixture
def with_a_bug(tmp_path):
    """Without the `cli` fixture, which fails any test whose command meets an unforeseen error."""

    def run(stage, *arguments, settings=None):
        (tmp_path / "sitecustomize.py").write_text(PLANTER.format(poison=POISON, **STAGES[stage]))
        (tmp_path / "new.yml").touch()
        environment = environment_with({"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path]), **(settings or {})})
        command = [sys.executable, "-m", "tracetriage", *arguments]
        return subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)

    return run


def export_in(folder, count=4):
    """The second issue trips the bug."""
    bodies = [UNKNOWN, f"{POISON}\n\n{OOM}", *[UNKNOWN] * (count - 2)]
    return write_export(folder, [{"body": body, "labels": ["bug"], "expect": None} for body in bodies])


@pytest.mark.parametrize("command", COMMANDS)
def test_the_row_is_named_and_the_others_are_done(with_a_bug, tmp_path, command):
    done = with_a_bug("parsing", *command.split(), export_in(tmp_path))
    assert COMMANDS[command] in done.stdout
    assert done.stderr.count("2: passed over after an unforeseen ZeroDivisionError: planted") == 1
    assert done.returncode == 2


@pytest.mark.parametrize("options", ["", "--explain", "--learn-from issues.jsonl"])
@pytest.mark.parametrize("stage", ["reading a row", "planning", "printing"])
def test_at_whatever_stage_it_comes(with_a_bug, tmp_path, stage, options):
    done = with_a_bug(stage, "classify", export_in(tmp_path), "--json", *options.split())
    assert [row["number"] for row in results(done)] == [1, 3, 4]
    assert done.returncode == 2


@pytest.mark.parametrize("command", ["init", "classify --report report.html"])
def test_also_in_a_replay(with_a_bug, tmp_path, command):
    done = with_a_bug("replaying", *command.split(), export_in(tmp_path))
    assert "Wrote" in done.stdout + done.stderr
    assert done.stderr.count("issue acme/sorter#2: passed over") == 1
    assert done.returncode == 2


def test_also_in_several_processes(with_a_bug, tmp_path):
    done = with_a_bug("planning", "classify", export_in(tmp_path, 2_001), "--json")
    assert [row["number"] for row in results(done)] == [1, *range(3, 2_002)]
    assert "issue acme/sorter#2: passed over" in done.stderr
    assert done.returncode == 2


def test_a_row_without_a_number_is_named_by_its_title(with_a_bug, tmp_path):
    (tmp_path / "a.json").write_text(json.dumps([{"title": "It stops", "body": POISON}]))
    assert "the issue 'It stops': passed over" in with_a_bug("parsing", "classify", "a.json").stderr


def test_retriage_passes_over_the_issue_and_does_the_others(with_a_bug, github, as_owner):
    for body in (OOM, f"{POISON}\n\n{OOM}", OOM):
        github.open_issue(body, days_ago=100)
    done = with_a_bug("parsing", "retriage", REPO, settings=as_owner)
    assert f"passed over {REPO}#2" in done.stderr
    assert "2 of 3 issues would change" in done.stdout
    assert done.returncode == 1
