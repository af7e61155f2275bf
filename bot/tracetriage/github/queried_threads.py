"""The comments and pull requests of many issues in one GraphQL query, under REST's field names."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from tracetriage.errors import NotYetError, TemporaryError
from tracetriage.github.api import Api
from tracetriage.github.queries import is_in, nodes_of, query_issues
from tracetriage.issues.records import REST_REACTIONS

_Item = TypeVar("_Item")

THREADS_IN_A_QUERY = 50
_THREAD = """
  comments(first: 100) { totalCount nodes {
    fullDatabaseId body author { __typename login } authorAssociation createdAt updatedAt isMinimized
    reactionGroups { content reactors { totalCount } }
  } }
  timelineItems(last: 100, itemTypes: [CROSS_REFERENCED_EVENT]) { nodes { ... on CrossReferencedEvent { source {
    ... on PullRequest { number title body state mergedAt repository { nameWithOwner } }
  } } } }
"""


class QueriedThread(NamedTuple):
    comments: list[dict[str, Any]] | None  # None if the query did not give them all.
    pull_requests: list[dict[str, Any]]


def in_batches(issues: Iterable[_Item]) -> Iterator[list[_Item]]:
    """As many at a time as one query takes."""
    remaining = iter(issues)
    while batch := list(islice(remaining, THREADS_IN_A_QUERY)):
        yield batch


def query_threads(api: Api, repo: str, numbers: Sequence[int]) -> dict[int, QueriedThread]:
    """By number. GitHub gives up on a query after ten seconds, so one that fails is asked again in halves."""
    try:
        issues = query_issues(api, repo, numbers, _THREAD)
    except TemporaryError as error:
        if isinstance(error, NotYetError) or len(numbers) == 1:
            raise
        half = len(numbers) // 2
        return query_threads(api, repo, numbers[:half]) | query_threads(api, repo, numbers[half:])
    return {issue["number"]: QueriedThread(_comments(issue), _pull_requests(issue, repo)) for issue in issues}


def _comments(issue: dict[str, Any]) -> list[dict[str, Any]] | None:
    nodes = nodes_of(issue, "comments")
    is_whole = len(nodes) == (issue.get("comments") or {}).get("totalCount")
    return [_comment(node) for node in nodes] if is_whole else None


def _comment(node: dict[str, Any]) -> dict[str, Any]:
    reactions = {}
    for group in node["reactionGroups"] or ():
        kind = group["content"].lower()
        reactions[REST_REACTIONS.get(kind, kind)] = group["reactors"]["totalCount"]
    return {
        "id": int(node["fullDatabaseId"]),
        "body": node["body"],
        "user": _user(node["author"]) if node["author"] else None,
        "author_association": node["authorAssociation"],
        "created_at": node["createdAt"],
        "updated_at": node["updatedAt"],
        "reactions": reactions,
        "isMinimized": node["isMinimized"],
    }


def _user(actor: dict[str, Any]) -> dict[str, str]:
    kind = actor["__typename"]
    return {"login": f"{actor['login']}[bot]" if kind == "Bot" else actor["login"], "type": kind}


def _pull_requests(issue: dict[str, Any], repo: str) -> list[dict[str, Any]]:
    """Those of this repository that mention the issue, each once."""
    sources = [event.get("source") or {} for event in nodes_of(issue, "timelineItems")]
    by_number = {source["number"]: source for source in sources if is_in(repo, source)}
    return [
        {
            "number": number,
            "title": source["title"],
            "body": source["body"],
            "state": "open" if source["state"] == "OPEN" else "closed",
            "merged_at": source["mergedAt"],
        }
        for number, source in sorted(by_number.items())
    ]
