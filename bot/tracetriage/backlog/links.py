"""The addresses of an issue and its neighbours. An export is a stranger's file, so only a plain web address is used."""

import re

from tracetriage.issues.issue import Comment, Issue
from tracetriage.issues.records import REPO_NAME

_ADDRESS = re.compile(r"https?://[\w.:/-]{1,300}/issues/\d{1,18}", re.ASCII)


def issue_url(issue: Issue) -> str:
    """An export that names the repository and has no addresses is taken to be GitHub's."""
    if not issue.url and issue.number and REPO_NAME.fullmatch(issue.repo):
        return f"https://github.com/{issue.repo}/issues/{issue.number}"
    return issue.url if _ADDRESS.fullmatch(issue.url) else ""


def comment_url(issue: Issue, comment: Comment) -> str:
    """The issue's own address, where the comment's id is not known."""
    url = issue_url(issue)
    return f"{url}#issuecomment-{comment.id}" if url and comment.id else url


def pull_request_url(issue: Issue, number: int) -> str:
    repository, _, _ = issue_url(issue).rpartition("/issues/")
    return f"{repository}/pull/{number}" if repository else ""
