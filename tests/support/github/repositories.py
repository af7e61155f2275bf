"""Routes about a repository, its people and its files."""

from flask import Blueprint, abort, g

from tests.support.github import shapes
from tests.support.github.replies import page, refuse

routes = Blueprint("repositories", __name__)

_MAY_PUSH = ("admin", "maintain", "write")


@routes.get("")
def repository():
    role = g.repo.roles.get(g.login, "read")
    granted = {"admin": role == "admin", "push": role in _MAY_PUSH, "pull": True}
    return shapes.repository(g.repo) | ({"permissions": granted} if g.login else {})


@routes.get("/installation")
def installation():
    return shapes.installation(g.github.installation_of(g.repo.name) or abort(404))


@routes.get("/collaborators/<login>/permission")
def permission(login):
    if not g.login:
        refuse(401, "Requires authentication")
    if not g.login.endswith("[bot]") and g.repo.roles.get(g.login) not in _MAY_PUSH:
        refuse(403, "Must have push access to view collaborator permission.")
    role = g.repo.roles.get(login, "read")
    coarse = {"triage": "read", "maintain": "write"}.get(role, role)
    return {"role_name": role, "permission": coarse, "user": shapes.account(login) | {"role_name": role}}


@routes.get("/contents/<path:path>")
def contents(path):
    if path in g.repo.files:
        return shapes.file(path)
    folder = f"{path}/"
    inside = {name.removeprefix(folder).partition("/")[0] for name in g.repo.files if name.startswith(folder)}
    return [shapes.entry(folder + name) for name in sorted(inside)] or abort(404)


@routes.get("/releases")
def releases():
    return page(g.repo.releases[::-1], shapes.release)


@routes.get("/compare/<path:base>...<path:head>")
def compare(base, head):
    """The reply has the changes that the head adds, and GitHub gives up on those of a large release."""
    if head in g.repo.large_releases:
        refuse(500, "Server Error: Sorry, this diff is taking too long to generate.")
    if base in g.repo.commits_in.get(head, ()):
        return shapes.comparison(base, "ahead")
    return shapes.comparison(base, "behind" if head in g.repo.commits_in.get(base, ()) else "diverged")
