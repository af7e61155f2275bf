"""The stand-in does what the tests of faults rely on."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection

import jwt
import pytest
import requests

from tests.support.github import APP_ID, REPO, Fault, primary_limit, secondary_limit, timestamp
from tests.support.server import eventually

ISSUE = f"/repos/{REPO}/issues/1"


@pytest.fixture
def call(github):
    def send(verb, path, token="owner-token", **body):
        url = path if path.startswith(github.url) else github.url + path
        headers = {"Authorization": f"Bearer {token}"}
        return requests.request(verb, url, json=body or None, headers=headers, allow_redirects=False, timeout=60)

    return send


@pytest.fixture
def mint(call, key):
    now = int(time.time())
    as_app = jwt.encode({"iss": APP_ID, "iat": now - 60, "exp": now + 540}, key, "RS256")
    return lambda id=100, **body: call("POST", f"/app/installations/{id}/access_tokens", as_app, **body).json()["token"]


@pytest.fixture
def issue(github):
    return github.open_issue("It crashes", days_ago=3)


def test_tokens_expire_are_revoked_and_go_with_their_installation(github, call, mint, issue):
    revoked = mint()
    github.revoke_tokens()
    token = mint()
    github.token_seconds = 0
    assert [call("GET", ISSUE, one).status_code for one in (revoked, mint(), token)] == [401, 401, 200]
    github.installations[100].suspended = True
    assert call("GET", ISSUE, token).status_code == 403
    del github.installations[100]
    assert call("GET", ISSUE, token).status_code == 401


def test_a_missing_permission_is_named(github, call, mint, issue):
    narrow, full = mint(permissions={"issues": "read"}), mint()
    assert call("POST", f"{ISSUE}/comments", narrow, body="Hi").status_code == 403
    github.installations[100].permissions["issues"] = "read"
    assert call("POST", f"{ISSUE}/comments", full, body="Hi").headers["X-Accepted-GitHub-Permissions"] == "issues=write"


def test_redirects_lead_to_the_issue(github, call, issue):
    github.rename(REPO, "owner/renamed")
    redirected = call("POST", f"{ISSUE}/comments", body="Hi")
    assert redirected.status_code == 307
    assert issue["comments"] == []
    assert call("POST", redirected.headers["Location"], body="Hi").status_code == 201
    github.add_repo("owner/other")
    github.open_issue("Earlier", repo="owner/other")
    github.transfer(issue, "owner/other")
    moved = call("GET", call("GET", "/repos/owner/renamed/issues/1").headers["Location"]).json()
    assert moved["html_url"] == "https://github.com/owner/other/issues/2"
    assert moved["comments"] == 1


def test_since_finds_what_people_touched(github, call):
    commented, labelled, edited, _ = (github.open_issue("", days_ago=3) for _ in range(4))
    github.comment(commented, "reporter", "Still")
    github.label(labelled, "owner", "Bug")
    github.edit(edited, title="Now with a title")
    for query, numbers in (f"since={timestamp(days=1)}", [3, 2, 1]), ("labels=bug", [2]):
        assert [found["number"] for found in call("GET", f"/repos/{REPO}/issues?{query}").json()] == numbers


def test_a_change_between_pages_skips_no_issue(github, call):
    first, *_ = (github.open_issue("") for _ in range(4))
    link = call("GET", f"/repos/{REPO}/issues?direction=asc&per_page=2").links["next"]["url"]
    github.edit(first, state="closed")
    assert link.startswith(f"{github.url}/repositories/{github.repo.id}/issues?")
    assert [found["number"] for found in call("GET", link).json()] == [3, 4]


@pytest.mark.parametrize("after_storing", [False, True])
def test_a_dropped_connection(github, call, issue, after_storing):
    github.faults.append(Fault("POST", drop=True, after_storing=after_storing))
    with pytest.raises(requests.ConnectionError):
        call("POST", f"{ISSUE}/comments", body="Hi")
    assert len(issue["comments"]) == after_storing


@pytest.mark.parametrize("after_storing", [False, True])
def test_a_stall_holds_up_nobody_else(github, call, issue, after_storing):
    stall = Fault("POST", delay=600, after_storing=after_storing)
    github.faults.append(stall)
    with ThreadPoolExecutor() as pool:
        stalled = pool.submit(call, "POST", f"{ISSUE}/comments", body="Hi")
        eventually(lambda: stall.hits)
        assert call("GET", ISSUE).json()["comments"] == after_storing
        assert not stalled.done()
        github.end_stalls()
    assert stalled.result().status_code == 201


def test_a_limit_lasts_and_binds_one_installation(github, call, mint, issue):
    github.add_installation(200, "other")
    ours, theirs = mint(), mint(200)
    github.faults += [primary_limit("", 403, 600, installation=100), secondary_limit("", 429, installation=200)]
    replies = [call("GET", ISSUE, token) for token in (ours, theirs, ours, theirs)]
    assert [reply.status_code for reply in replies] == [403, 429, 403, 200]
    assert int(replies[0].headers["X-RateLimit-Reset"]) > time.time()


def test_flakiness_fails_calls_before_and_after_storing(github, call, issue):
    github.flakiness, statuses = 0.3, []
    for _ in range(100):
        with suppress(requests.ConnectionError):
            statuses.append(call("POST", f"{ISSUE}/comments", body="Hi").status_code)
    assert set(statuses) == {201, 500, 502}
    assert len(statuses) < 100
    assert 55 < statuses.count(201) < len(issue["comments"]) < 100


def test_connections_are_kept_and_routes_can_be_added(github):
    github.app.post("/app-manifests/<code>/conversions")(lambda code: code)
    with closing(HTTPConnection(github.url.removeprefix("http://"))) as connection:
        for code in "first", "second":
            connection.request("POST", f"/app-manifests/{code}/conversions", "{}")
            reply = connection.getresponse()
            assert reply.read().decode() == code
            assert reply.will_close is False
