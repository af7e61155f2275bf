import time

import pytest
import requests
from itsdangerous import TimestampSigner

from tests.server.console.records import TOKEN, add_quiet, add_vision
from tests.support.console import visit
from tracetriage.errors import InputError
from tracetriage.server.console.gate import COOKIE, LIFETIME
from tracetriage.server.console.playground import LARGEST_FORM
from tracetriage.store.tables import HAPPENINGS


def test_every_route_but_the_assets_needs_the_token_even_from_loopback(make_app, repositories):
    add_vision(repositories)
    app = make_app()
    rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint.startswith("console.")]
    asked = [(rule.rule, method) for rule in rules if rule.endpoint != "console.asset" for method in rule.methods]
    assert len(asked) > 20
    for path, method in asked:
        response = app.test_client().open(f"{path}?key=1", method=method)
        assert path == path
        assert method == method
        assert response.status_code == 401
        assert "acme" not in response.text


def test_the_printed_link_signs_in_and_leaves_the_token_behind(signed_in, url, repositories):
    add_vision(repositories)
    page = signed_in("repository?key=1&q=a%2Fb+c")
    assert page.status == 200
    assert page.url == f"{url}/console/repository?key=1&q=a%2Fb+c"
    cookie = page.response.history[0].headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=Lax", "Path=/console"} <= set(cookie.split("; "))
    assert TOKEN not in cookie + page.response.text


@pytest.mark.parametrize("path", ["", "/", "/playground", "/setup", "/repository?key=1"])
def test_the_form_signs_in_and_goes_on_to_the_page_asked_for(url, repositories, path):
    add_vision(repositories)
    page = visit(f"{url}/console{path}").press("Sign in", token=f" {TOKEN}\n")
    assert page.status == 200
    assert page.url == f"{url}/console{path}"


@pytest.mark.parametrize("token", ["", TOKEN[:-1], TOKEN + "x", "é"])
def test_a_wrong_token_is_refused_and_can_be_put_right(url, token):
    page = visit(f"{url}/console/?token={token}")
    assert page.status == 401
    assert len(page.session.cookies) == 0
    assert "not this server's token" in page.text
    assert page.press("Sign in", token=TOKEN).status == 200


def test_a_console_without_a_token_does_not_start(make_app):
    with pytest.raises(InputError, match="token is empty"):
        make_app(token=" ")


def test_a_session_holds_wherever_the_token_is_the_same(signed_in, start):
    page = signed_in("playground")
    fields = page.forms["Diagnose"][1]
    assert page.session.post(f"{start()}/console/playground", fields).status_code == 200
    assert page.session.post(f"{start(token='another')}/console/playground", fields).status_code == 401


def test_a_changed_cookie_is_no_session(signed_in, url):
    cookie = signed_in().session.cookies[COOKIE]
    statuses = [requests.get(f"{url}/console/", cookies={COOKIE: one}).status_code for one in (cookie, f"x{cookie}")]
    assert statuses == [200, 401]


def test_a_session_expires(signed_in, monkeypatch):
    page = signed_in()
    monkeypatch.setattr(TimestampSigner, "get_timestamp", lambda _: int(time.time() + LIFETIME.total_seconds() + 5))
    assert page.follow("Playground").status == 401
    assert page.press("Sign out").press("Sign in", token=TOKEN).status == 200


def test_signing_out_drops_the_session(signed_in):
    page = signed_in().press("Sign out")
    assert page.status == 401
    assert len(page.session.cookies) == 0


@pytest.mark.parametrize(("path", "button"), [("playground", "Diagnose"), ("setup", "Continue")])
def test_a_form_needs_the_csrf_value_of_its_own_session(signed_in, path, button):
    page, others = signed_in(path), signed_in(path).forms[button][1]["csrf"]
    assert [page.press(button, csrf=csrf).status for csrf in (None, "é", others)] == [403, 403, 403]


def test_opening_the_link_again_keeps_open_forms_valid(signed_in):
    page = signed_in("playground")
    page.follow(f"/console/?token={TOKEN}")
    assert page.press("Diagnose").status == 200


@pytest.mark.parametrize(
    ("origin", "headers", "is_secure"),
    [
        ("https://triage.example.com", {}, True),
        ("http://triage.example.com", {"Sec-Fetch-Mode": "navigate"}, True),  # Behind a tunnel.
        ("http://192.0.2.1:8000", {}, False),
        ("http://127.0.0.1:8000", {"Sec-Fetch-Mode": "navigate"}, False),
        ("http://[::1]:8000", {"Sec-Fetch-Mode": "navigate"}, False),
        ("http://localhost:8000", {"Sec-Fetch-Mode": "navigate"}, False),
    ],
)
def test_the_cookie_is_secure_when_the_browser_came_over_https(make_app, origin, headers, is_secure):
    response = make_app().test_client().get(f"/console?token={TOKEN}", base_url=origin, headers=headers)
    assert ("Secure" in response.headers["Set-Cookie"].split("; ")) == is_secure
    assert response.location == "/console"  # Relative, so the browser keeps its scheme.


def test_every_answer_has_the_strict_headers(signed_in, url):
    home = signed_in()
    responses = [home.response, *home.response.history, visit(url).response, home.follow("nowhere").response]
    assert [response.status_code for response in responses] == [200, 303, 401, 404]
    for response in responses:
        assert set(response.headers["Content-Security-Policy"].split("; ")) == {
            *("default-src 'none'", "style-src 'self'", "img-src 'self'"),
            *("base-uri 'none'", "frame-ancestors 'none'", "form-action 'self'"),
        }
        assert response.headers["Cache-Control"] == "no-store"
        assert response.headers["Referrer-Policy"] == "no-referrer"
        assert response.headers["Content-Type"] == "text/html; charset=utf-8"


def test_too_large_a_form_gets_a_page_that_names_the_limit(make_app):
    response = make_app().test_client().post("/console/playground", data={"body": "x" * LARGEST_FORM})
    assert response.status_code == 413
    assert "2,000,000 bytes" in response.text


def test_a_crash_is_logged_and_not_shown(signed_in, repositories, caplog):
    HAPPENINGS.drop(repositories.engine)
    add_quiet(repositories)
    page = signed_in()
    assert page.status == 500
    assert "log has the details" in page.text
    assert "no such table" not in page.text
    assert "no such table" in caplog.text


def test_other_routes_are_left_alone(url):
    response = requests.post(f"{url}/webhook", b"x" * (LARGEST_FORM + 1))
    assert response.json() == {"bytes": LARGEST_FORM + 1}
    assert "Content-Security-Policy" not in response.headers
    assert requests.get(f"{url}/consoles").json() == {"error": "Not Found"}
