"""Which of the pull requests that mention an issue claims to fix it. Most only mention it, or do a part."""

from tracetriage.issues.issue import Issue, PullRequest
from tracetriage.issues.mentions import numbers_in
from tracetriage.text.phrases import phrase

_MOST_CHARACTERS = 10_000


def fixing_pull_request(issue: Issue) -> PullRequest | None:
    """The last that was merged, and says that it fixes this issue."""
    merged = {request: request.merged_at for request in issue.pull_requests if request.merged_at}
    fixing = [request for request in merged if _claims_to_fix(request, issue)]
    return max(fixing, key=merged.__getitem__, default=None)


def _claims_to_fix(request: PullRequest, issue: Issue) -> bool:
    text = f"{request.title}\n{request.body[:_MOST_CHARACTERS]}"
    claims = [claim["issues"] for claim in phrase("fixes-issue").finditer(text)]
    return issue.number in numbers_in(claims, issue.repo)
