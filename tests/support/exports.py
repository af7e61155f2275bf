"""Small trackers, written for the tests."""

import json
import random
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import cycle

from tests.support.crashes import SHM, THIN
from tracetriage.errors import InputError
from tracetriage.issues.records import issue_from
from tracetriage.offline.exports.files import read_records
from tracetriage.offline.exports.runner import Runner

REPO = "acme/sorter"


def crash(error, function="load", source="rows = read(path)", path="sorter/tables.py"):
    return f'Traceback (most recent call last):\n  File "{path}", line 12, in {function}\n    {source}\n{error}'


def raised(error, **where):
    return crash(error, source=f"raise {error.partition(':')[0]}(message)", **where)


def write_export(folder, issues):
    """Each issue is a body, or a mapping of fields. They are numbered from 1."""
    fields = ({"body": issue} if isinstance(issue, str) else issue for issue in issues)
    rows = ({"repo": REPO, "number": number, "title": "It stops"} | issue for number, issue in enumerate(fields, 1))
    (folder / "issues.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return "issues.jsonl"


def results(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


TOPICS = {
    "area/export": ["onnx", "export", "opset", "graph", "trace", "converter"],
    "area/data": ["dataset", "loader", "shuffle", "csv", "augment", "batches"],
    "area/ui": ["button", "page", "browser", "chart", "colour", "sidebar"],
}


def about(label, seed=0):
    """An issue's title and body on one of the topics."""
    words = random.Random(seed).sample(TOPICS[label], 4)
    return {
        "title": "Trouble with the {} {}".format(*words),
        "body": "The {1} is odd after {2} and {3}.".format(*words),
    }


def sorted_issues(count=60):
    """Issues that people have labelled, on each topic in turn."""
    return [about(label, seed) | {"labels": [label]} for seed, label in zip(range(count), cycle(TOPICS))]


def made_up_tracker():
    """Something for each responder to do, over a few months."""
    locked = raised("OSError: The spool folder of the table is locked by another sorter")
    answer = "You need to delete `spool/.lock`, which a sorter leaves behind when it is killed."
    reply = {"id": 1, "user": {"login": "maintainer"}, "author_association": "OWNER", "body": answer}
    question = "How can I sort a spreadsheet by two columns with mixed dates, keeping blank cells last?"
    topics = {"gui": "The window button menu {} looks blurry", "csv": "Quoted delimiter export {} drops the header"}
    issues = [
        {"title": "The spool is locked", "body": locked, "comments": [reply], "state": "closed"},
        {"title": "Cannot start a second time", "body": locked},
        {"title": "Workers die in Docker", "body": SHM},
        {"title": "Crash on start", "body": THIN},
        *[{"title": question, "body": question, "comments": [reply]}] * 2,
        *(
            {"title": title.format(size), "body": "It would be nice.", "labels": [f"area: {area}"] * (size < 29)}
            for size in range(30)
            for area, title in topics.items()
        ),
    ]
    return [
        {"created_at": f"{date(2024, 1, 1) + timedelta(3 * at)}", "comments": []} | issue
        for at, issue in enumerate(issues)
    ]


@dataclass(frozen=True)
class BadRow:
    problem: str


def read_issues(name, warn=None):
    """Every row of a file, pull requests and repeats too. A file that cannot be read raises."""
    for place, record in read_records(name, warn=warn):
        try:
            yield issue_from(record)
        except InputError as error:
            yield BadRow(f"{place}: {error}")


def raising_runner():
    def complain(problem):
        raise AssertionError(problem)

    return Runner(complain)
