from contextlib import ExitStack
from functools import partial

import pytest
from flask import Flask, request
from werkzeug.exceptions import HTTPException

from tests.server.console.records import TOKEN
from tests.support.console import serving, visit
from tests.support.registration import add_registration
from tracetriage.config.credentials import save_credentials
from tracetriage.server.console.mount import Console, add_console
from tracetriage.store.repositories import Repositories


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda app, **options: stack.enter_context(serving(app, **options))


@pytest.fixture
def registration(serve, pem):
    app = Flask(__name__)
    registration = add_registration(app, pem)
    registration.url = f"http://localhost:{serve(app)}"  # To a browser, another site than the console's 127.0.0.1.
    return registration


@pytest.fixture
def repositories(database):
    return Repositories(database, "https://api.example.org")


@pytest.fixture
def saved_at(tmp_path):
    return tmp_path / "data/credentials.json"


@pytest.fixture
def make_app(registration, repositories, saved_at):
    """An app with a route and an error handler of its own, beside the console."""

    def make(**changes):
        app = Flask(__name__, static_folder=None)
        app.add_url_rule("/webhook", "webhook", lambda: {"bytes": len(request.data)}, methods=["POST"])
        app.register_error_handler(HTTPException, lambda error: ({"error": error.name}, error.code))
        usual = {"token": TOKEN, "github_url": registration.url, "on_registered": partial(save_credentials, saved_at)}
        add_console(app, Console(**{"repositories": repositories} | usual | changes))
        return app

    return make


@pytest.fixture
def start(serve, make_app):
    return lambda **changes: f"http://127.0.0.1:{serve(make_app(**changes))}"


@pytest.fixture
def url(start):
    return start()


@pytest.fixture
def signed_in(url):
    return lambda path="": visit(f"{url}/console/{path}{'&' if '?' in path else '?'}token={TOKEN}")


@pytest.fixture
def live(start, github, database):
    """The address of a console that reads the real database."""
    return start(repositories=Repositories(database, github.url), github_url=github.url, on_registered=None)


@pytest.fixture
def new_tab(browser):
    """Fails the test if the policy had to block anything, or a dialog opened."""
    said = []

    def open_tab(**options):
        tab = browser.new_page(**options)
        tab.on("console", lambda message: said.append(message.text))
        tab.on("dialog", lambda dialog: (said.append("a dialog"), dialog.dismiss()))
        return tab

    yield open_tab
    for context in browser.contexts:
        context.close()
    assert [text for text in said if "Content Security Policy" in text or text == "a dialog"] == []
