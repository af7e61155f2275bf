"""Routes about the App, its installations and their tokens."""

from datetime import UTC, datetime, timedelta

from flask import Blueprint, abort, g

from tests.support.github import shapes
from tests.support.github.access import NOT_ACCESSIBLE, covers, refuse_if_suspended
from tests.support.github.records import BOT, Grant, written
from tests.support.github.replies import page, refuse, sent

routes = Blueprint("accounts", __name__)


@routes.get("/app")
def the_app():
    return shapes.app()


@routes.get("/app/hook/config")
def hook():
    return {"url": g.github.hook_url, "content_type": "json", "insecure_ssl": "0", "secret": "********"}


@routes.get("/app/installations")
def installations():
    return page(list(g.github.installations.values()), shapes.installation)


@routes.get("/app/installations/<int:installation_id>")
def installation(installation_id):
    return shapes.installation(g.github.installations.get(installation_id) or abort(404))


@routes.post("/app/installations/<int:installation_id>/access_tokens")
def mint(installation_id):
    installation = g.github.installations.get(installation_id) or abort(404)
    refuse_if_suspended(installation)
    wanted = dict(sent().get("permissions") or installation.permissions)
    if not all(covers(installation.permissions, name, level) for name, level in wanted.items()):
        refuse(422, "The permissions requested are not granted to this installation.")
    token, expires = f"ghs_{next(g.github.ids)}", datetime.now(UTC) + timedelta(seconds=g.github.token_seconds)
    g.github.tokens[token], g.github.grants[token] = BOT, Grant(installation, wanted, expires)
    return {"token": token, "expires_at": written(expires), "permissions": wanted}, 201


@routes.get("/installation/repositories")
def repositories():
    if not g.grant:
        refuse(403 if g.login else 401, "This needs an installation access token")
    found = [repo for name, repo in g.github.repos.items() if name in g.grant.installation.repos]
    return page(found, shapes.repository, wrap=lambda shown: {"total_count": len(found), "repositories": shown})


@routes.get("/user")
def whoami():
    if not g.login:
        refuse(401, "Requires authentication")
    return refuse(403, NOT_ACCESSIBLE) if g.login.endswith("[bot]") else shapes.profile(g.login)


@routes.get("/users/<login>")
def account(login):
    if not any(name.startswith(f"{login}/") for name in g.github.repos):
        abort(404)
    return shapes.profile(login) | ({"type": "Organization"} if login in g.github.organisations else {})


@routes.get("/users/<login>/repos")
def public_repositories(login):
    return _repositories_of(login, with_private=False)


@routes.get("/orgs/<login>/repos")
def organisations_repositories(login):
    return _repositories_of(login, with_private=True) if login in g.github.organisations else abort(404)


@routes.get("/user/repos")
def own_repositories():
    if not g.login:
        refuse(401, "Requires authentication")
    return _repositories_of(g.login, with_private=True)


def _repositories_of(login, with_private):
    owned = [repo for name, repo in g.github.repos.items() if name.startswith(f"{login}/")]
    visible = [repo for repo in owned if not repo.private or (with_private and g.login in repo.roles)]
    return page(visible, shapes.repository)
