import pytest

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify
from tracetriage.offline.reports.summary import entry_for
from tracetriage.offline.reports.writing import write_report


@pytest.fixture(scope="session")
def entry():
    def make(body="", title="A crash", change="", config=b"", **fields):
        issue = Issue(title, body, **{"repo": "owner/demo", "number": 7} | fields)
        result = classify(issue, rulebook_from(config))
        return entry_for(issue, result.diagnosis, result.answer, change)

    return make


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")

    def write(suffix, entries, subject="owner/demo"):
        path = folder / f"report{suffix}"
        write_report(path, entries, subject)
        return path.read_bytes().decode()

    return write
