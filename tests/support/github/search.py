"""The search for issues. It finds whole words, and has a quota of its own."""

import re
from functools import lru_cache

from flask import Blueprint, g, request

from tests.support.github import shapes
from tests.support.github.replies import page, require

routes = Blueprint("search", __name__)

_LONGEST_QUERY = 256
_QUALIFIED = re.compile(r'repo:(?P<repo>\S+) is:issue (?:created:<=(?P<latest>\S+) )?(?P<words>(?:"[^" ]+" ?)+)')


@routes.get("/search/issues")
def issues():
    """Only the form that the product sends is understood, so any other qualifier or operator is refused."""
    g.github.searches.append(request.args["q"])
    g.quota = {"X-RateLimit-Resource": "search", "X-RateLimit-Limit": "30", "X-RateLimit-Remaining": "29"}
    asked = _QUALIFIED.fullmatch(request.args["q"])
    require(asked and len(asked["words"]) <= _LONGEST_QUERY and asked["repo"] in g.github.repos)
    g.repo, g.rest = g.github.repos[asked["repo"]], "/issues"
    wanted = words_of(asked["words"])
    found = [
        issue
        for issue in reversed(g.repo.issues.values())  # GitHub's ranking is not known. The newest hide old answers.
        if not issue.get("deleted")
        and "pull_request" not in issue
        and issue["created_at"] <= (asked["latest"] or "9")
        and wanted <= words_of(text_of(issue))
    ]
    totals = {"total_count": len(found), "incomplete_results": False, "search_type": "lexical"}
    return page(found, lambda issue: shapes.issue(issue) | {"score": 1.0}, wrap=lambda shown: totals | {"items": shown})


def text_of(issue):
    return "\n".join([issue["title"], issue["body"] or "", *(comment["body"] for comment in issue["comments"])])


@lru_cache(maxsize=10_000)
def words_of(text):
    return frozenset(re.findall(r"\w+(?:\.\w+)*", text.lower()))
