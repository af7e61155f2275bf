import gc
import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from hypothesis import settings as hypothesis_settings

from tests.server.console.browsing import PUBLIC_HOST
from tests.support import server
from tests.support.bot import Bot
from tests.support.databases import KINDS, Postgres, stop_sqlite_syncing
from tests.support.github import APP_ID, REPO, GitHub
from tests.support.server import SECRET
from tracetriage.config.settings import read_settings
from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.github.app import open_tracker
from tracetriage.issues.issue import Repository
from tracetriage.live.configuration import rulebook_of
from tracetriage.live.indexed_past import IndexedPast
from tracetriage.live.triage import Triage
from tracetriage.store.database import open_database
from tracetriage.store.repositories import Repositories
from tracetriage.store.tables import CLAIMS

# Not the user's own cache. Commands that the tests start inherit it.
os.environ["TRACETRIAGE_CACHE_DIR"] = str(Path(__file__).parents[1] / ".pytest_cache/tracetriage")

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
hypothesis_settings.load_profile("seeded")

stop_sqlite_syncing()
gc.set_threshold(50_000)


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    return (yield) + 1  # While one test waits for a lease or a retry, another can use its core.


def pytest_collection_modifyitems(items):
    """The server's tests wait the most. They go first, while the other workers still have tests that compute."""
    items.sort(key=lambda item: item.path.parent.name != "web")


def pytest_collection_finish():
    gc.freeze()  # The modules and tests stay to the end, so no collection needs to search them.


@pytest.fixture(scope="session")
def classifier():
    return rulebook_from().classifier


@pytest.fixture(scope="session")
def key():
    return rsa.generate_private_key(65537, 2048)


@pytest.fixture(scope="session")
def pem(key):
    form = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
    return key.private_bytes(*form).decode()


@pytest.fixture
def github(key):
    with GitHub(key.public_key()) as running:
        yield running


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("databases"):
        metafunc.parametrize("database_url", KINDS, indirect=True)


@pytest.fixture(scope="session")
def postgres():
    with Postgres(syncs=False) as running:
        yield running


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "test.db"
    open_database(f"sqlite:///{path}").dispose()
    return path


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    url = postgres.new_database()
    open_database(url).dispose()
    return url


@pytest.fixture
def database_url(request, tmp_path):
    """Of an empty database. If the `database` fixture would only migrate it, of a copy of a migrated one."""
    fixture = request.getfixturevalue
    is_copy = "database" in request.fixturenames and "released" not in request.fixturenames
    if getattr(request, "param", "sqlite") == "sqlite":
        if is_copy:
            shutil.copy(fixture("migrated_sqlite"), tmp_path / "test.db")
        yield f"sqlite:///{tmp_path}/test.db"
    else:
        postgres = fixture("postgres")
        url = postgres.new_database(fixture("migrated_postgres")) if is_copy else postgres.new_database()
        yield url
        postgres.drop(url)


@pytest.fixture
def anonymous(github, tmp_path, database_url):
    return {
        "TRACETRIAGE_GITHUB_URL": github.url,
        "TRACETRIAGE_DATABASE_URL": database_url,
        "TRACETRIAGE_CREDENTIALS_FILE": str(tmp_path / "app.json"),
        "TRACETRIAGE_SWEEP_MINUTES": "0",
    }


@pytest.fixture
def as_app(anonymous, pem):
    return anonymous | {
        "TRACETRIAGE_APP_ID": APP_ID,
        "TRACETRIAGE_PRIVATE_KEY": pem,
        "TRACETRIAGE_WEBHOOK_SECRET": SECRET,
    }


@pytest.fixture
def as_owner(anonymous):
    return anonymous | {"GITHUB_TOKEN": "owner-token"}


@pytest.fixture
def database(database_url):
    engine = open_database(database_url)
    yield engine
    engine.dispose()


@pytest.fixture
def records(github, database):
    return Repositories(database, github.url).open(Repository(REPO, github.repo.id))


@pytest.fixture
def end_leases(database):
    """As when half a minute has passed since the last comment."""

    def end():
        with database.begin() as connection:
            connection.execute(CLAIMS.update().values(until=datetime.now(UTC)))

    return end


@pytest.fixture
def triage(as_app, records):
    """Take one issue of the stand-in the whole way, in this process, and return the plan."""

    def run(issue, settings=as_app, records=records, **options):
        tracker = open_tracker(read_settings(settings), REPO)
        past = IndexedPast(records.index, tracker)
        outcome = Triage(tracker, rulebook_of(tracker), records, past, **options).run(issue["number"])
        past.add([outcome.issue])
        return outcome.plan

    return run


@pytest.fixture
def new_bot(github, database, as_app):
    return lambda **settings: Bot(github, database, as_app | settings)


@pytest.fixture
def bot(new_bot):
    return new_bot()


@pytest.fixture
def cli(tmp_path, anonymous):
    def run(*arguments, settings=anonymous, stdin="", folder=tmp_path, fresh=False):
        done = server.run(arguments, settings, folder, stdin, fresh)
        assert "Traceback (most recent call last)" not in done.stderr
        assert "TRACETRIAGE_DEBUG" not in done.stderr
        return done

    return run


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium")
    assert chromium, "the browser tests need `chromium` on the PATH"
    only_loopback = f"MAP {PUBLIC_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        arguments = [f"--host-resolver-rules={only_loopback}", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=chromium, args=arguments)
