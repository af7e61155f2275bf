"""What an author removes from their post leaves our comment and our database."""

import json
import re

import pytest

from tests.support.crashes import PICKLE
from tests.support.github import REPO, ours
from tracetriage.issues.marker import was_edited_by_a_person
from tracetriage.store.tables import METADATA

CONFIG = ".github/tracetriage.yml"
SECRET = "31337421"  # It stands where the signature expects a size, so it is quoted.
CRASH = f"```\nRuntimeError: CUDA out of memory. Tried to allocate {SECRET} MiB\n```"
REDACTED = CRASH.replace(SECRET, "REDACTED")


def stored(database):
    with database.connect() as connection:
        return repr([tuple(row) for table in METADATA.sorted_tables for row in connection.execute(table.select())])


@pytest.mark.parametrize("mode", ["comment", "shadow", "off"])
@pytest.mark.parametrize("body", [REDACTED, f"{REDACTED}\n\nEdit: solved", PICKLE], ids=["same", "solved", "other"])
def test_in_any_mode_and_whatever_else_the_edit_says(github, triage, database, mode, body):
    issue = github.open_issue(CRASH)
    triage(issue)
    github.comment(issue, "owner", "/triage explain")
    triage(issue)
    assert ours(issue)[0].count(SECRET) == 2
    assert SECRET in stored(database)
    github.push(CONFIG, f"mode: {mode}")
    issue["body"] = body
    triage(issue)
    assert SECRET not in ours(issue)[0] + stored(database)
    assert not was_edited_by_a_person(ours(issue)[0])
    assert not triage(issue).writes


def test_from_a_comment_that_a_maintainer_has_added_to(github, triage):
    issue = github.open_issue(CRASH)
    triage(issue)
    issue["comments"][0]["body"] += "\r\nOur image needs 24 GB."
    issue["body"] = REDACTED
    triage(issue)
    [comment] = ours(issue)
    assert SECRET not in comment
    assert "Our image" in comment
    assert was_edited_by_a_person(comment)


def test_a_harmless_edit_keeps_the_quotation(github, triage):
    issue = github.open_issue(CRASH)
    triage(issue)
    issue["body"] += "\n\nEdit: solved"
    assert not triage(issue).writes


@pytest.mark.databases
@pytest.mark.parametrize("kept_as", ["a shadow comment", "a correction", "an outlived correction", "a run's edit"])
def test_from_every_table(github, triage, database, kept_as):
    if kept_as == "a shadow comment":
        github.push(CONFIG, "mode: shadow")
    issue = github.open_issue(CRASH)
    triage(issue)
    if "correction" in kept_as:
        github.unlabel(issue, "owner", "error: gpu-oom")
        triage(issue)
    if kept_as == "an outlived correction":
        github.push(CONFIG, "signatures: {gpu-oom: off}")
    if kept_as == "a run's edit":
        github.comment(issue, "reporter", f"Now I get\n```\n{PICKLE}\n```")
        triage(issue, run_id=1)
    assert SECRET in stored(database)
    issue["body"] = REDACTED
    triage(issue)
    assert SECRET not in stored(database)


def test_undo_does_not_bring_it_back(github, triage, cli, as_app):
    issue = github.open_issue(CRASH)
    triage(issue)
    issue["body"] = f"{PICKLE}\n<!-- {CRASH} -->"
    cli("retriage", REPO, "--apply", "--comment", "--yes", settings=as_app)
    assert "`pickle-4gib`" in ours(issue)[0]
    issue["body"] = REDACTED
    cli("undo", "--yes", settings=as_app)
    assert "`gpu-oom`" in ours(issue)[0]
    assert SECRET not in ours(issue)[0]


BLOCK = "```\nmake doctor\n```"


@pytest.mark.parametrize("template", ["$evidence\n\n$note", "$note\n\n$evidence", "$title\n\n$note"])
@pytest.mark.parametrize("mode", ["comment", "shadow"])
def test_a_maintainers_code_block_is_not_taken_for_the_quotation(github, triage, records, template, mode):
    github.push(CONFIG, json.dumps({"mode": mode, "template": template, "note": f"Run:\n\n{BLOCK}"}))
    issue = github.open_issue(CRASH)
    triage(issue)
    issue["body"] = f"{REDACTED}\n\nEdit: solved"
    triage(issue)
    assert not triage(issue).writes
    [comment] = ours(issue) or [one.shadow_comment for one in records.decisions.latest(9) if one.shadow_comment]
    assert BLOCK in comment
    assert SECRET not in comment


def test_a_comment_of_the_first_release_loses_only_its_quotation(github, triage):
    issue = github.open_issue(CRASH)
    triage(issue)
    [comment] = issue["comments"]
    comment["body"] = re.sub(r" (by|quote)=\S+", "", comment["body"]) + f"\n\n{BLOCK}"
    issue["body"] = REDACTED
    triage(issue)
    assert not triage(issue).writes
    assert BLOCK in comment["body"]
    assert SECRET not in comment["body"]
