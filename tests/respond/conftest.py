import pytest

from tests.support.crashes import SHM
from tests.support.github import REPO, ours
from tracetriage.issues.issue import Repository
from tracetriage.store.database import database_in_memory
from tracetriage.store.repositories import Repositories


@pytest.fixture
def answered(github, triage):
    issue = github.open_issue(SHM)
    triage(issue)
    assert len(ours(issue)) == 1
    return issue


@pytest.fixture
def empty_journal():
    return Repositories(database_in_memory(), "").open(Repository(REPO))
