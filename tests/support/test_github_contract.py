"""Every reply of the stand-in, held against GitHub's OpenAPI description."""

import json
import os
import time
from pathlib import Path
from urllib.parse import urlsplit

import jwt
import pytest
import requests
from jsonschema import Draft4Validator

from tests.support.github import APP_ID, REPO, Fault, primary_limit, secondary_limit

pytestmark = pytest.mark.emulator

DEMO = f"/repos/{REPO}"
MINT = "/app/installations/{}/access_tokens"

# Each is a status, a request, and perhaps its body. They run in order.
AS_APP = [
    (200, "GET /app"),
    (200, "GET /app/hook/config"),
    (200, "GET /app/installations"),
    (200, "GET /app/installations/100"),
    (200, "GET /app/installations/200"),
    (404, "GET /app/installations/9"),
    (201, f"POST {MINT.format(100)}", {"permissions": {"issues": "read"}}),
    (422, f"POST {MINT.format(100)}", {"permissions": {"contents": "write"}}),
    (403, f"POST {MINT.format(200)}"),
    (404, f"POST {MINT.format(9)}"),
    (200, f"GET {DEMO}/installation"),
    (301, "GET /repos/owner/old/installation"),
    (404, "GET /repos/other/public/installation"),
]
AS_OWNER = [
    (200, "GET /user"),
    (200, "GET /user/repos"),
    (200, f'GET /search/issues?q=repo:{REPO}+is:issue+"crashes"'),
    (200, "GET /users/owner"),
    (200, "GET /users/owner/repos"),
    (200, "GET /orgs/other/repos"),
    (403, "GET /installation/repositories"),
    (401, f"POST {MINT.format(100)}"),
]
AS_INSTALLATION = [
    (403, "GET /user"),
    (200, "GET /installation/repositories"),
    (200, f"GET {DEMO}"),
    (301, "GET /repos/owner/old"),
    (404, "GET /repos/other/private"),
    (200, f"GET {DEMO}/collaborators/owner/permission"),
    (200, f"GET {DEMO}/contents/.github"),
    (200, f"GET {DEMO}/contents/.github/tracetriage.yml"),
    (404, f"GET {DEMO}/contents/missing"),
    (200, f"GET {DEMO}/issues?state=all"),
    (301, "GET /repos/owner/old/issues"),
    (422, f"GET {DEMO}/issues?page=100&per_page=100"),
    (422, f"GET {DEMO}/issues?since=yesterday"),
    (201, f"POST {DEMO}/issues", {"title": "It crashes", "labels": ["bug"]}),
    (422, f"POST {DEMO}/issues", {}),
    (403, "POST /repos/owner/archived/issues", {"title": "It crashes"}),
    (410, "POST /repos/owner/quiet/issues", {"title": "It crashes"}),
    (200, f"GET {DEMO}/issues/1"),
    (410, f"GET {DEMO}/issues/3"),
    (301, f"GET {DEMO}/issues/4"),
    (404, f"GET {DEMO}/issues/99"),
    (200, f"PATCH {DEMO}/issues/1", {"state": "closed", "labels": ["question"]}),
    (422, f"PATCH {DEMO}/issues/1", {"state": "ajar"}),
    (307, "PATCH /repos/owner/old/issues/1", {"title": "Moved"}),
    (200, f"GET {DEMO}/issues/1/events"),
    (200, f"GET {DEMO}/issues/1/comments"),
    (201, f"POST {DEMO}/issues/1/comments", {"body": "Hello"}),
    (422, f"POST {DEMO}/issues/1/comments", {"body": "x" * 262_145}),
    (403, f"POST {DEMO}/issues/2/comments", {"body": "Hello"}),
    (410, f"POST {DEMO}/issues/3/comments", {"body": "Hello"}),
    (403, "POST /repos/other/public/issues/1/comments", {"body": "Hello"}),
    (200, f"GET {DEMO}/issues/comments"),
    (200, f"GET {DEMO}/issues/comments/COMMENT"),
    (200, f"PATCH {DEMO}/issues/comments/COMMENT", {"body": "Edited"}),
    (422, f"PATCH {DEMO}/issues/comments/COMMENT", {}),
    (201, f"POST {DEMO}/issues/comments/COMMENT/reactions", {"content": "eyes"}),
    (200, f"POST {DEMO}/issues/comments/COMMENT/reactions", {"content": "eyes"}),
    (204, f"DELETE {DEMO}/issues/comments/COMMENT"),
    (404, f"GET {DEMO}/issues/comments/COMMENT"),
    (201, f"POST {DEMO}/labels", {"name": "gpu", "color": "1d76db", "description": "Out of memory"}),
    (422, f"POST {DEMO}/labels", {"name": "GPU"}),
    (200, f"GET {DEMO}/labels"),
    (200, f"GET {DEMO}/labels/gpu"),
    (200, f"POST {DEMO}/issues/1/labels", {"labels": ["gpu", "new"]}),
    (422, f"POST {DEMO}/issues/1/labels", {"labels": [str(number) for number in range(101)]}),
    (200, f"DELETE {DEMO}/issues/1/labels/new"),
    (404, f"DELETE {DEMO}/issues/1/labels/new"),
    (204, f"DELETE {DEMO}/labels/gpu"),
    (404, f"GET {DEMO}/labels/gpu"),
    (200, f"GET {DEMO}/releases"),
    (200, f"GET {DEMO}/compare/5f5f5f5...v1.2.0"),
]


def with_nulls(schema):
    """JSON Schema does not know OpenAPI's `nullable`."""
    return {"anyOf": [{"type": "null"}, schema]} if schema.get("nullable") is True else schema


@pytest.fixture(scope="module")
def description():
    path = Path(os.environ["NODE_MODULES"]) / "@octokit/openapi/generated/api.github.com.json"
    return json.loads(path.read_bytes(), object_hook=with_nulls)


class Contract:
    def __init__(self, description, github):
        self.description, self.github = description, github
        self.succeeded = set()

    def check(self, token, status, line, body=None):
        verb, path = line.split()
        headers = {"Authorization": f"Bearer {token}"}
        reply = requests.request(
            verb, self.github.url + path, json=body, headers=headers, allow_redirects=False, timeout=60
        )
        assert reply.status_code == status, line
        rule, _ = self.github.app.url_map.bind("").match(urlsplit(path).path, verb, return_rule=True)
        schema = self._schema(verb, rule.rule, status)
        if schema:
            errors = Draft4Validator(schema | {"components": self.description["components"]}).iter_errors(reply.json())
            assert [error.message for error in errors] == [], line
        else:
            assert reply.content == b"", line
        if status < 300:
            self.succeeded.add((verb, rule.rule))

    def _schema(self, verb, rule, status):
        operations = next(found for path, found in self.description["paths"].items() if outline(path) == outline(rule))
        responses = operations[verb.lower()]["responses"]
        if status >= 300 and str(status) not in responses:  # The description lists only some of a route's errors.
            return {"$ref": "#/components/schemas/basic-error"}
        response = responses[str(status)]
        if "$ref" in response:
            response = self.description["components"]["responses"][response["$ref"].rpartition("/")[2]]
        return response.get("content", {}).get("application/json", {}).get("schema")


def outline(path):
    return ["*" if part.startswith(("{", "<")) else part for part in path.split("/")]


def populate(github):
    """Return a comment for the calls to work on."""
    github.add_installation(200, "other", suspended=True)
    github.add_repo("other/private", 200, private=True)
    github.add_repo("other/public", None)
    github.organisations.add("other")
    github.add_repo("owner/archived", archived=True)
    github.add_repo("owner/quiet", has_issues=False)
    github.add_repo("owner/old")
    github.rename("owner/old", "owner/new")
    github.push(".github/tracetriage.yml", "mode: label")
    github.push(".github/workflows/ci.yml", "")
    github.release("v1.2.0", "5f5f5f5")
    first = github.open_issue("It crashes")
    github.open_issue("Locked", locked=True)
    github.open_issue("Deleted", deleted=True)
    github.transfer(github.open_issue("Transferred"), "owner/new")
    github.open_issue(None, author=None, pull_request={"url": "..."})
    github.label(first, "owner", "bug")
    github.comment(first, None, "From a deleted account")
    return github.comment(first, "reporter", "Still")


def test_every_route_answers_as_described(description, github, key):
    comment, contract = populate(github), Contract(description, github)
    now = int(time.time())
    as_app = jwt.encode({"iss": APP_ID, "iat": now - 60, "exp": now + 540}, key, "RS256")
    minted = requests.post(github.url + MINT.format(100), headers={"Authorization": f"Bearer {as_app}"}, timeout=60)
    for token, calls in (as_app, AS_APP), ("owner-token", AS_OWNER), (minted.json()["token"], AS_INSTALLATION):
        for status, line, *body in calls:
            contract.check(token, status, line.replace("COMMENT", str(comment["id"])), *body)

    # The description omits /repositories/{id}, where the same functions answer.
    rules = [rule for rule in github.app.url_map.iter_rules() if not rule.rule.startswith("/repositories/")]
    rules = [rule for rule in rules if rule.rule != "/graphql"]  # The description is of the REST API alone.
    assert contract.succeeded == {(verb, rule.rule) for rule in rules for verb in rule.methods - {"HEAD", "OPTIONS"}}


@pytest.mark.parametrize("fault", [Fault("", 503), primary_limit("", 403, 60), secondary_limit("", 429, 60)])
def test_faults_answer_as_described(description, github, fault):
    github.faults.append(fault)
    Contract(description, github).check("owner-token", fault.status, f"POST {DEMO}/issues", {"title": "It crashes"})
