"""The queries that the product asks of GraphQL. Each is known by a word in it, and has a handler in `HANDLERS`."""

import re

from flask import Blueprint, g

from tests.support.github import history
from tests.support.github.access import NOT_ACCESSIBLE, covers
from tests.support.github.records import REACTIONS
from tests.support.github.replies import give_up_if_slow, sent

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
        for alias, number in re.findall(r"(i\d+):issue\(number:(\d+)\)", query):
            issue = repo.issues.get(int(number))
            exists = issue and not issue.get("deleted") and "pull_request" not in issue
            shown = show(issue) | {"number": issue["number"]} if exists else None
            found[alias] = shown or null("NOT_FOUND", "Could not resolve to an Issue")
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


def _actor(user):
    return user and {"__typename": user["type"], "login": user["login"].removesuffix("[bot]")}


def _labellings(issue):
    events = (event for event in issue["events"] if event["event"] == "labeled")
    return {"timelineItems": {"nodes": [{"label": one["label"], "actor": _actor(one["actor"])} for one in events]}}


def _threads(repo, query):
    numbers = re.findall(r"issue\(number:(\d+)\)", query)
    give_up_if_slow(repo, filter(None, (repo.issues.get(int(number)) for number in numbers)), len(numbers))
    return _each_issue(_thread)(repo, query)


def _thread(issue):
    comments = {"totalCount": len(issue["comments"]), "nodes": [_comment(one) for one in issue["comments"][:100]]}
    mentions = g.github.repo_of(issue).mentions.get(issue["number"], [])
    return {"comments": comments, "timelineItems": {"nodes": [_mention(source) for source in mentions[-100:]]}}


def _comment(stored):
    names = {"+1": "THUMBS_UP", "-1": "THUMBS_DOWN"}
    counts = {names.get(kind, kind.upper()): stored.get("reactions", {}).get(kind, 0) for kind in REACTIONS}
    return {
        "fullDatabaseId": str(stored["id"]),
        "body": stored["body"],
        "author": _actor(stored["user"]),
        "authorAssociation": stored["author_association"],
        "createdAt": stored["created_at"],
        "updatedAt": stored["updated_at"],
        "isMinimized": "hidden" in stored,
        "reactionGroups": [{"content": kind, "reactors": {"totalCount": count}} for kind, count in counts.items()],
    }


def _mention(source):
    if "pull_request" not in source:
        return {"source": {}}
    repo = g.github.repo_of(source)
    if _hides_pull_requests(repo):
        return null("FORBIDDEN", NOT_ACCESSIBLE)
    merged_at = source["pull_request"].get("merged_at")
    shown = {"number": source["number"], "title": source["title"], "body": source["body"] or "", "mergedAt": merged_at}
    state = "MERGED" if merged_at else source["state"].upper()
    return {"source": shown | {"state": state, "repository": {"nameWithOwner": repo.name}}}


# The first whose word is in the query answers it. A handler takes the repository and the query without its white
# space, and returns the fields of `repository`.
HANDLERS = [
    ("TAG_COMMIT_DATE", history.tags),
    ("history(first:", history.earlier_head),
    ("object(expression:", history.entries),
    ("CROSS_REFERENCED_EVENT", _threads),
    ("LABELED_EVENT", _each_issue(_labellings)),
    ("CLOSED_EVENT", _each_issue(_closings)),
    ("lastEditedAt", _each_issue(_background)),
]
