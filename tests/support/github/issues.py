"""Routes about issues and their comments."""

from flask import Blueprint, abort, g, request

from tests.support.github import labels, shapes
from tests.support.github.records import REACTIONS, timestamp
from tests.support.github.replies import by_time, choice, page, refuse, require, sent, since

routes = Blueprint("issues", __name__)

_MOST_COMMENT_BYTES = 262_144


@routes.get("/issues")
def issues():
    state, creator, earliest = choice("state", "open", "closed", "all"), request.args.get("creator"), since()
    wanted = {name.strip().lower() for name in request.args.get("labels", "").split(",") if name}
    found = [
        issue
        for issue in g.repo.issues.values()
        if issue["updated_at"] >= earliest
        and state in ("all", issue["state"])
        and not issue.get("deleted")
        and (not creator or (issue["user"] and issue["user"]["login"] == creator))
        and (not wanted or wanted.issubset(map(str.lower, issue["labels"])))
    ]
    return page(found, shapes.issue, _order(), descending=choice("direction", "desc", "asc") == "desc")


@routes.post("/issues")
def open_issue():
    fields = sent()
    require(fields.get("title"))
    issue = g.github.open_issue(fields.get("body"), fields["title"], g.login, repo=g.repo.name, created_at=timestamp())
    labels.add_all(issue, fields.get("labels", []))
    return shapes.issue(issue), 201


@routes.get("/issues/<int:number>")
def issue():
    return shapes.issue(g.issue)


@routes.patch("/issues/<int:number>")
def edit_issue():
    fields = sent()
    state = fields.get("state", g.issue["state"])
    require(state in ("open", "closed"))
    changes = {key: fields[key] for key in ("title", "body") if key in fields}
    if state != g.issue["state"]:
        reason, closed_at = ("completed", timestamp()) if state == "closed" else ("reopened", None)
        changes |= {"state": state, "state_reason": fields.get("state_reason") or reason, "closed_at": closed_at}
    if "labels" in fields:
        labels.replace_all(g.issue, fields["labels"])
    g.github.edit(g.issue, **changes)
    return shapes.issue(g.issue)


@routes.get("/issues/<int:number>/events")
def events():
    return page(g.issue["events"], shapes.event)


@routes.get("/issues/<int:number>/comments")
def comments():
    return page(_changed_comments([g.issue]), lambda comment: shapes.comment(comment, g.issue))


@routes.post("/issues/<int:number>/comments")
def post_comment():
    if g.issue["locked"]:
        refuse(403, "Unable to create comment because issue is locked.")
    return shapes.comment(g.github.comment(g.issue, g.login, _comment_body()), g.issue), 201


@routes.get("/issues/comments")
def all_comments():
    found = _changed_comments(issue for issue in g.repo.issues.values() if not issue.get("deleted"))
    descending = "sort" in request.args and choice("direction", "asc", "desc") == "desc"
    found = sorted(found, key=_order(), reverse=descending)[: g.repo.most_comments_listed]
    return page(found, lambda comment: shapes.comment(comment, g.github.issue_of(comment["id"])), _order(), descending)


@routes.route("/issues/comments/<int:comment_id>", methods=["GET", "PATCH", "DELETE"])
def one_comment(comment_id):
    issue, comment = _comment(comment_id)
    if request.method == "DELETE":
        issue["comments"].remove(comment)
        g.github.edit(issue)
        return "", 204
    if request.method == "PATCH":
        g.github.edit(comment, body=_comment_body())
    return shapes.comment(comment, issue)


@routes.post("/issues/comments/<int:comment_id>/reactions")
def react(comment_id):
    issue, comment = _comment(comment_id)
    content = sent().get("content")
    require(content in REACTIONS)
    if issue["locked"]:
        refuse(403, "Issue is locked")
    is_new = g.github.react(comment, g.login, content)
    return shapes.reaction(g.login, content), 201 if is_new else 200


def _comment(comment_id):
    issue = g.github.issue_of(comment_id)
    if not issue or issue.get("deleted") or g.github.repo_of(issue) is not g.repo:
        abort(404)
    return issue, next((comment for comment in issue["comments"] if comment["id"] == comment_id), None) or abort(404)


def _order():
    return by_time(f"{choice('sort', 'created', 'updated')}_at")


def _changed_comments(issues):
    earliest = since()
    return [comment for issue in issues for comment in issue["comments"] if comment["updated_at"] >= earliest]


def _comment_body():
    body = sent().get("body")
    require(isinstance(body, str) and body.strip() and len(body.encode(errors="replace")) <= _MOST_COMMENT_BYTES)
    return body
