"""Ask GraphQL about issues, for what REST does not tell, or tells at a request for each issue."""

import json
from collections.abc import Iterable
from typing import Any

from tracetriage.github.api import Api


def query_issues(api: Api, repo: str, numbers: Iterable[int], fields: str) -> list[dict[str, Any]]:
    """The `number` and these fields of each issue, in one request. One that is gone is left out."""
    issues = " ".join(f"i{number}: issue(number: {number}) {{ ...fields }}" for number in numbers)
    owner, name = map(json.dumps, repo.split("/"))
    fragment = f"fragment fields on Issue {{ number {fields} }}"
    data = api.query(f"query {{ repository(owner: {owner}, name: {name}) {{ {issues} }} }} {fragment}")
    return [issue for issue in (data.get("repository") or {}).values() if issue]


def query_issue(api: Api, repo: str, number: int, fields: str) -> dict[str, Any]:
    """Empty if it is gone."""
    found = query_issues(api, repo, [number], fields)
    return found[0] if found else {}


def nodes_of(issue: dict[str, Any], connection: str) -> list[Any]:
    """GraphQL gives null, at any depth, for what is gone or forbidden."""
    nodes = (issue.get(connection) or {}).get("nodes") or ()
    return [node for node in nodes if node]


def is_in(repo: str, node: dict[str, Any]) -> bool:
    """Whether an issue, a commit or a pull request is in this repository."""
    name: str = (node.get("repository") or {}).get("nameWithOwner", "")
    return name.lower() == repo.lower()
