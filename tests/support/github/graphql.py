"""The queries that the product asks of GraphQL. Each is known by a word in it, and has a handler in `HANDLERS`."""

import re

from flask import Blueprint, g

from tests.support.github.access import NOT_ACCESSIBLE, covers
from tests.support.github.replies import sent

routes = Blueprint("graphql", __name__)


@routes.post("/graphql")
def graphql():
    query = re.sub(r"\s|^query", "", sent().get("query", ""))
    if query == "{viewer{login}}":
        return {"data": {"viewer": {"login": g.login}}}
    named = re.match(r'{repository\(owner:"(.+?)",name:"(.+?)"\)', query)
    handler = next((handler for word, handler in HANDLERS if word in query), None)
    if not named or not handler:
        return {"errors": [{"message": "The stand-in does not know this query"}]}
    g.errors = []
    repo = g.github.repos.get(f"{named[1]}/{named[2]}")
    found = handler(repo, query) if repo else null("NOT_FOUND", "Could not resolve to a Repository")
    return {"data": {"repository": found}} | ({"errors": g.errors} if g.errors else {})


def null(kind, message):
    """A node that cannot be given is null, with an error beside the rest of the data."""
    g.errors.append({"type": kind, "message": message})


def _each_issue(show):
    def handler(repo, query):
        found = {}
        for alias, number in re.findall(r"(?:(i\d+):)?issue\(number:(\d+)\)", query):
            issue = repo.issues.get(int(number))
            exists = issue and not issue.get("deleted")
            found[alias or "issue"] = show(issue) if exists else null("NOT_FOUND", "Could not resolve to an Issue")
        return found

    return handler


def _hides_pull_requests(repo):
    return repo.private and g.grant and not covers(g.grant.permissions, "pull_requests", "read")


def _closings(issue):
    repo = g.github.repo_of(issue)
    closings = repo.closings.get(issue["number"], [])[-1:]
    if _hides_pull_requests(repo) and any("number" in closing["closer"] for closing in closings):
        closings = [closing | {"closer": null("FORBIDDEN", NOT_ACCESSIBLE)} for closing in closings]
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


# The first whose word is in the query answers it. A handler takes the repository and the query without its white
# space, and returns the fields of `repository`.
HANDLERS = [
    ("LABELED_EVENT", _each_issue(_labellings)),
    ("CLOSED_EVENT", _each_issue(_closings)),
    ("lastEditedAt", _each_issue(_background)),
]
