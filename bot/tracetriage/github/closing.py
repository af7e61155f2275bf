"""Find the change that closed an issue, and the first release that has it."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from urllib.parse import quote

from tracetriage.errors import TriageError
from tracetriage.github.api import Api
from tracetriage.github.paging import PAGE_SIZE, pages_from
from tracetriage.github.queries import is_in, nodes_of, query_issue
from tracetriage.issues.issue import ClosingChange

_MOST_RELEASE_PAGES = 3
_MOST_RELEASES_COMPARED = 5  # Those of older branches may come between a fix and its release.
# REST does not tell which pull request closed an issue.
_CLOSER = """timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { createdAt closer {
  ... on Commit { oid repository { nameWithOwner } }
  ... on PullRequest { number mergeCommit { oid } repository { nameWithOwner } }
} } } }"""


def find_closing_change(api: Api, repo: str, number: int) -> ClosingChange | None:
    events = nodes_of(query_issue(api, repo, number, _CLOSER), "timelineItems")
    closer = events[0].get("closer") if events else None
    if not closer:
        return None
    commit = (closer.get("mergeCommit") or closer).get("oid")
    if not commit or not is_in(repo, closer):
        return None
    change = ClosingChange(commit, closer.get("number"))
    with suppress(TriageError):
        change = replace(change, release=_first_release(api, repo, commit, events[0]["createdAt"]))
    return change


def _first_release(api: Api, repo: str, commit: str, merged_at: str) -> str | None:
    """No endpoint names it, so the releases since the merge are compared with the commit, oldest first."""
    for tag in _tags_since(api, repo, merged_at)[:_MOST_RELEASES_COMPARED]:
        # The other way round, GitHub lists every file that changed up to the release, and may give up on that.
        compared = api.find(f"/repos/{repo}/compare/{quote(tag)}...{commit}?per_page=1")
        if compared and compared["status"] in ("behind", "identical"):
            return tag
    return None


def _tags_since(api: Api, repo: str, moment: str) -> list[str]:
    """Of the final releases, the oldest first. Empty if there are too many to reach the oldest."""
    published = []
    pages = pages_from(f"/repos/{repo}/releases?per_page={PAGE_SIZE}", api.page)
    for releases, following in islice(pages, _MOST_RELEASE_PAGES):
        final = [release for release in releases if not (release["draft"] or release["prerelease"])]
        published += [(release["published_at"], release["tag_name"]) for release in final]
        if not following or any(at < moment for at, _ in published):
            return [tag for at, tag in sorted(published) if at >= moment]
    return []
