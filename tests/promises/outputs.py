"""List the fields of all that the product prints or serves. The same code runs on a release and on this checkout."""

import csv
import json
import re

from tests.support.crashes import PICKLE, REPLY, SHM, UNKNOWN
from tests.support.server import Server, eventually

FIRST_COMMANDS = (
    "classify export.jsonl",
    "classify crash.md --explain",
    "similar export.jsonl",
    "signatures list",
    "signatures show stale-cache --config tracetriage.yml",
    "signatures backtest export.jsonl --config tracetriage.yml",
    "signatures suggest recurring.json",
    "signatures stats --rows rows.jsonl",
    "jobs list",
)
COMMANDS = {
    "c77125a": FIRST_COMMANDS,
    "1631c2e": (
        *FIRST_COMMANDS,
        "classify crash.md --learn-from export.jsonl",
        "labels evaluate export.jsonl",
        "signatures remembered owner/sorter",
        "signatures suggest replies.json --replies",
        "why owner/demo#6",
    ),
}


def paths(value, path=""):
    """Such as `similar[].score`."""
    if isinstance(value, dict):
        for key, inner in value.items():
            inner_path = f"{path}.{key}".lstrip(".")
            yield inner_path
            yield from paths(inner, inner_path)
    elif isinstance(value, list):
        for inner in value:
            yield from paths(inner, f"{path}[]")


def of_lines(text):
    return [path for line in text.splitlines() for path in paths(json.loads(line))]


def printed(commands, cli, folder):
    """`folder` holds the export and the configuration, and the database has a correction and a failed job."""
    (folder / "crash.md").write_text(f"{PICKLE}\n\n{SHM}")
    reply = {"body": REPLY, "user": "owner", "author_association": "OWNER"}
    crashes = [{"number": n, "body": UNKNOWN, "user": f"user{n}", "comments": [reply] * (n == 1)} for n in (1, 2, 3)]
    (folder / "recurring.json").write_text(json.dumps(crashes))
    (folder / "replies.json").write_text(json.dumps([crash | {"comments": [reply]} for crash in crashes]))
    found = {f"{command} --json": of_lines(cli(*command.split(), "--json").stdout) for command in commands}
    cli("classify", "export.jsonl", "--report", "report.csv")
    cli("export", "owner/demo", "-o", "anew.jsonl")
    found["report.csv"] = next(csv.reader((folder / "report.csv").read_text("utf-8-sig").splitlines()))
    return found | {name: of_lines((folder / name).read_text("utf-8")) for name in ("rows.jsonl", "anew.jsonl")}


def served(github, folder, settings):
    with Server(folder, settings) as server:
        issue = github.open_issue(SHM)
        replies = {"/webhook": server.deliver(github.delivery(issue)), "/absent": server.get("/absent")}
        replies |= {path: server.get(path) for path in ("/healthz", "/readyz")}
        eventually(lambda: issue["labels"] and server.attempts())
        samples = re.findall(r"^(tracetriage_\w+)(\S*) ", server.get("/metrics").text, re.MULTILINE)
    metrics = [" ".join([name, *re.findall(r'(\w+)="', labels)]) for name, labels in samples]
    return {path: list(paths(reply.json())) for path, reply in replies.items()} | {"/metrics": metrics}


def fields(release, cli, github, folder, settings):
    found = printed(COMMANDS[release], cli, folder) | served(github, folder, settings)
    return {output: sorted(set(names)) for output, names in found.items()}
