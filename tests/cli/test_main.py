import json
import re

import pytest

from tracetriage.cli.main import EXAMPLES


@pytest.mark.parametrize("command", EXAMPLES)
def test_the_examples_in_help_use_real_options(command, cli):
    shown = cli(*command.split(), "--help").stdout
    options, _, examples = shown.partition("Examples:")
    assert f"tracetriage {EXAMPLES[command][0]}" in examples
    assert "\x1b" not in shown
    assert [word for word in re.findall(r" (--?[a-z]+)", examples) if command and word not in options] == []


@pytest.mark.parametrize("command", [*EXAMPLES, "signatures", "labels", "jobs"])
def test_help_marks_an_argument_once_and_gives_a_flag_no_value(command, cli):
    shown = cli(*command.split(), "--help").stdout
    assert re.findall(r"\[\[|\.\.\.[]}]|<bool>", shown) == []


def test_the_shell_completes_commands(cli):
    asked = {"_TRACETRIAGE_COMPLETE": "complete_bash", "COMP_WORDS": "tracetriage retr", "COMP_CWORD": "1"}
    assert cli(settings=asked).stdout.split() == ["retriage"]


def test_a_command_starts_without_the_other_commands(cli):
    done = cli("classify", "--help", settings={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = set(re.findall(r"\| +([\w.]+)$", done.stderr, re.M))
    assert "tracetriage.offline.walk" in imported
    assert "tracetriage.backlog" not in imported


def test_a_command_starts_without_the_servers_libraries(cli):
    imported = set(re.findall(r"\| +(\w+)$", cli("--version", settings={"PYTHONPROFILEIMPORTTIME": "1"}).stderr, re.M))
    assert "typer" in imported
    assert imported & {"dbos", "flask", "github", "sklearn", "sqlalchemy"} == set()


@pytest.mark.parametrize(
    ("error", "source"),
    [
        ("CUDA out of memory. Tried to allocate 64 MiB", "signature"),
        ("cuda out of memroy, tryed to allocate 64 MiB", "model"),
    ],
)
def test_scikit_learn_is_imported_only_for_an_error_that_the_patterns_leave_unnamed(cli, error, source):
    done = cli("classify", "-", "--json", stdin=f"RuntimeError: {error}", settings={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = set(re.findall(r"\| +([\w.]+)$", done.stderr, re.M))
    assert json.loads(done.stdout)["source"] == source
    assert ("sklearn" in imported) is (source == "model")
