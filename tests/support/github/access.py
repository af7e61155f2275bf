"""Who is asking, what about, and whether they may. Leaves `g.login`, `g.grant`, `g.repo` and `g.issue` for routes."""

import re
import time
from datetime import UTC, datetime

import jwt
from flask import abort, g, request

from tests.support.github.records import APP_ID
from tests.support.github.replies import redirect, refuse, url_by_id

_FOR_THE_APP = re.compile(r"/app(/.*)?|/(repos/[^/]+/[^/]+|repositories/\d+)/installation")
_FOR_TOKENS = re.compile(r"/(repos|repositories|user|installation|graphql)(/.*)?")
_PERMISSION_FOR = {"issues": "issues", "labels": "issues", "contents": "contents", "check-runs": "checks"}
_PERMISSION_FOR |= {"releases": "contents", "compare": "contents"}
_LEVELS = [None, "read", "write", "admin"]
NOT_ACCESSIBLE = "Resource not accessible by integration"


def covers(permissions, name, level):
    return level in _LEVELS[: _LEVELS.index(permissions.get(name)) + 1]


def authenticate():
    scheme, _, credential = request.headers.get("Authorization", "").partition(" ")
    g.login, g.grant = g.github.tokens.get(credential), g.github.grants.get(credential)
    g.is_app = bool(_FOR_THE_APP.fullmatch(request.path))
    if g.is_app:
        if scheme != "Bearer" or not _is_the_apps(credential):
            refuse(401, "A JSON web token could not be decoded")
    elif _FOR_TOKENS.fullmatch(request.path):
        if (not g.login and (credential or request.method != "GET")) or (g.grant and _has_lapsed(g.grant)):
            refuse(401, "Bad credentials")
        if g.grant:
            refuse_if_suspended(g.grant.installation)


def refuse_if_suspended(installation):
    if installation.suspended:
        refuse(403, "This installation has been suspended")


def _is_the_apps(credential):
    try:
        claims = jwt.decode(credential, g.github.public_key, ["RS256"], options={"require": ["iss", "iat", "exp"]})
    except jwt.InvalidTokenError:
        return False
    return str(claims["iss"]) == APP_ID and claims["exp"] <= time.time() + 600


def _has_lapsed(grant):
    is_removed = g.github.installations.get(grant.installation.id) is not grant.installation
    return is_removed or grant.expires <= datetime.now(UTC)


def locate():
    names = request.view_args or {}
    if "owner" in names:
        name = f"{names.pop('owner')}/{names.pop('repo')}"
        g.rest = request.path.removeprefix(f"/repos/{name}")
        g.repo = _visible(g.github.repos.get(name) or g.github.former_names.get(name))
        if g.repo.name != name:
            redirect(301 if request.method == "GET" else 307, url_by_id(g.repo, g.rest))
    elif repo_id := names.pop("repo_id", None):
        g.rest = request.path.removeprefix(f"/repositories/{repo_id}")
        g.repo = _visible(next((repo for repo in g.github.repos.values() if repo.id == repo_id), None))
    else:
        return
    _authorise(section=g.rest.removeprefix("/").partition("/")[0])
    if "number" in names:
        g.issue = _issue(names.pop("number"))


def _visible(repo):
    if not repo or repo.name not in g.github.repos:
        abort(404)
    if g.grant:
        is_insider = repo.name in g.grant.installation.repos
    else:
        is_insider = g.is_app or g.login in (*repo.roles, "github-actions[bot]")
    return repo if is_insider or not repo.private else abort(404)


def _authorise(section):
    level = "read" if request.method == "GET" else "write"
    if g.grant and (needed := _PERMISSION_FOR.get(section)):
        installation = g.grant.installation
        if g.repo.name in installation.repos:
            may = covers(g.grant.permissions, needed, level) and covers(installation.permissions, needed, level)
        else:
            may = level == "read"  # As anyone may, in a public repository.
        if not may:
            refuse(403, NOT_ACCESSIBLE, {"X-Accepted-GitHub-Permissions": f"{needed}={level}"})
    if section == "issues" and not g.repo.has_issues:
        refuse(410, "Issues are disabled for this repo")
    if level == "write" and g.repo.archived:
        refuse(403, "Repository was archived so is read-only.")


def _issue(number):
    moved = g.repo.transferred.get(number)
    if moved:
        rest = g.rest.replace(f"/issues/{number}", f"/issues/{moved['number']}", 1)
        redirect(301, url_by_id(_visible(g.github.repo_of(moved)), rest))
    issue = g.repo.issues.get(number) or abort(404)
    if issue.get("deleted"):
        refuse(410, "This issue was deleted")
    return issue
