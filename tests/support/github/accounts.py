"""Routes about the App, its installations and their tokens."""

import re
from datetime import UTC, datetime, timedelta

from flask import Blueprint, abort, g

from tests.support.github import shapes
from tests.support.github.access import NOT_ACCESSIBLE, covers, refuse_if_suspended
from tests.support.github.records import BOT, Grant, written
from tests.support.github.replies import page, refuse, sent

routes = Blueprint("accounts", __name__)


@routes.get("/app")
def the_app():
    return shapes.app()


@routes.get("/app/hook/config")
def hook():
    return {"url": g.github.hook_url, "content_type": "json", "insecure_ssl": "0", "secret": "********"}


@routes.get("/app/installations")
def installations():
    return page(list(g.github.installations.values()), shapes.installation)


@routes.get("/app/installations/<int:installation_id>")
def installation(installation_id):
    return shapes.installation(g.github.installations.get(installation_id) or abort(404))


@routes.post("/app/installations/<int:installation_id>/access_tokens")
def mint(installation_id):
    installation = g.github.installations.get(installation_id) or abort(404)
    refuse_if_suspended(installation)
    wanted = dict(sent().get("permissions") or installation.permissions)
    if not all(covers(installation.permissions, name, level) for name, level in wanted.items()):
        refuse(422, "The permissions requested are not granted to this installation.")
    token, expires = f"ghs_{next(g.github.ids)}", datetime.now(UTC) + timedelta(seconds=g.github.token_seconds)
    g.github.tokens[token], g.github.grants[token] = BOT, Grant(installation, wanted, expires)
    return {"token": token, "expires_at": written(expires), "permissions": wanted}, 201


@routes.get("/installation/repositories")
def repositories():
    if not g.grant:
        refuse(403 if g.login else 401, "This needs an installation access token")
    found = [repo for name, repo in g.github.repos.items() if name in g.grant.installation.repos]
    return page(found, shapes.repository, wrap=lambda shown: {"total_count": len(found), "repositories": shown})


@routes.get("/user")
def whoami():
    if not g.login:
        refuse(401, "Requires authentication")
    return refuse(403, NOT_ACCESSIBLE) if g.login.endswith("[bot]") else shapes.profile(g.login)


@routes.post("/graphql")
def graphql():
    """The four queries that the product asks."""
    query = re.sub(r"\s|^query", "", sent().get("query", ""))
    if query == "{viewer{login}}":
        return {"data": {"viewer": {"login": g.login}}}
    asked = re.match(r'{repository\(owner:"(.+?)",name:"(.+?)"\).*(LABELED_EVENT|CLOSED_EVENT|lastEditedAt)', query)
    if not asked:
        return {"errors": [{"message": "The stand-in does not know this query"}]}
    g.errors = []
    repo = g.github.repos.get(f"{asked[1]}/{asked[2]}")
    if repo:
        views = {"LABELED_EVENT": _labellings, "CLOSED_EVENT": _closings, "lastEditedAt": _background}
        found = _issues(repo, query, views[asked[3]])
    else:
        found = _null("NOT_FOUND", "Could not resolve to a Repository")
    return {"data": {"repository": found}} | ({"errors": g.errors} if g.errors else {})


def _null(kind, message):
    """A node that cannot be given is null, with an error beside the rest of the data."""
    g.errors.append({"type": kind, "message": message})


def _issues(repo, query, show):
    found = {}
    for alias, number in re.findall(r"(?:(i\d+):)?issue\(number:(\d+)\)", query):
        issue = repo.issues.get(int(number))
        exists = issue and not issue.get("deleted")
        found[alias or "issue"] = show(issue) if exists else _null("NOT_FOUND", "Could not resolve to an Issue")
    return found


def _closings(issue):
    repo = g.github.repo_of(issue)
    closings = repo.closings.get(issue["number"], [])[-1:]
    may_not = repo.private and g.grant and not covers(g.grant.permissions, "pull_requests", "read")
    if may_not and any("number" in closing["closer"] for closing in closings):
        closings = [closing | {"closer": _null("FORBIDDEN", NOT_ACCESSIBLE)} for closing in closings]
    return {"timelineItems": {"nodes": closings}}


def _background(issue):
    original = issue.get("duplicate_of")
    comments = [{"fullDatabaseId": str(one["id"]), "isMinimized": "hidden" in one} for one in issue["comments"][-100:]]
    return {
        "lastEditedAt": issue.get("edited_at"),
        "duplicateOf": original and {"number": original, "repository": {"nameWithOwner": g.github.repo_of(issue).name}},
        "comments": {"nodes": comments},
    }


def _labellings(issue):
    def actor(login):
        return {"__typename": "Bot" if login.endswith("[bot]") else "User", "login": login.removesuffix("[bot]")}

    events = (event for event in issue["events"] if event["event"] == "labeled")
    nodes = [{"label": event["label"], "actor": actor(event["actor"]["login"])} for event in events]
    return {"number": issue["number"], "timelineItems": {"nodes": nodes}}
