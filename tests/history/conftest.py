import pytest

from tests.history import scenes
from tests.support.github import REPO
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.clones import clones_named
from tracetriage.offline.walk import Walk


@pytest.fixture(scope="session")
def written(tmp_path_factory):
    """The project's and the library's histories, each with its repository on disk."""
    histories = {REPO: scenes.project(), scenes.LIBRARY: scenes.library()}
    return {name: (history, history.write(tmp_path_factory.mktemp("git"))) for name, history in histories.items()}


@pytest.fixture
def hosted(github, written):
    """The stand-in with both repositories. The App is not installed on the library's."""
    github.repo.history = written[REPO][0]
    github.add_repo(scenes.LIBRARY, installation=None, history=written[scenes.LIBRARY][0])
    github.push(".github/tracetriage.yml", scenes.CONFIG)
    return github


@pytest.fixture
def classified(written, tmp_path):
    """Classify a report with clones. `history` takes the place of the project's, and `library` of the library's."""

    def run(body, history=None, config=scenes.CONFIG, library=None, **fields):
        folders = {name: folder for name, (_, folder) in written.items()}
        if history:
            folders[REPO] = history.write(tmp_path / str(id(history)))
        if library:
            folders[scenes.LIBRARY] = library.write(tmp_path / str(id(library)))
        clones = clones_named(f"{name}={folder}" for name, folder in folders.items())
        walk = Walk(rulebook_from(config.encode()), clones=clones)
        return walk.classify(Issue("It crashes", body, repo=REPO, **fields))

    return run
