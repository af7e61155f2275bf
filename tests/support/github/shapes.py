"""Stored records, padded with the fields that GitHub's OpenAPI description requires of a reply."""

import base64
import hashlib
import zlib
from urllib.parse import quote

from flask import g, request

from tests.support.github.records import APP_ID, BOT, REACTIONS, summary

_SLUG = BOT.removesuffix("[bot]")
_LONG_AGO = {"created_at": "2020-01-01T00:00:00Z", "updated_at": "2020-01-01T00:00:00Z"}
_ACCOUNT_LINKS = "avatar events followers following gists organizations received_events repos starred subscriptions"
_REPOSITORY_LINKS = """archive assignees blobs branches clone collaborators comments commits compare contents
    contributors deployments downloads events forks git git_commits git_refs git_tags hooks issue_comment issue_events
    issues keys labels languages merges milestones notifications pulls releases ssh stargazers statuses subscribers
    subscription svn tags teams trees"""
_REPOSITORY_COUNTS = """forks forks_count network_count open_issues open_issues_count size stargazers_count
    subscribers_count watchers watchers_count"""


def _all(names, value):
    return dict.fromkeys(names.split(), value)


def _node(id, path, links=""):
    url = request.host_url + quote(path)
    return {"id": id, "node_id": f"N_{id}", "url": url} | {f"{name}_url": f"{url}/{name}" for name in links.split()}


def _id_of(name):
    return zlib.crc32(name.encode(errors="replace"))


def account(login):
    return _node(_id_of(login), f"users/{login}", _ACCOUNT_LINKS) | {
        "login": login,
        "type": "Bot" if login.endswith("[bot]") else "User",
        "html_url": f"https://github.com/{quote(login)}",
        "gravatar_id": "",
        "site_admin": False,
    }


def _person(stored):
    return stored and account(stored["login"]) | stored


def profile(login):
    blank = _all("bio blog company email hireable location name", None)
    return account(login) | blank | _all("followers following public_gists public_repos", 0) | _LONG_AGO


def app():
    return _LONG_AGO | {
        "id": int(APP_ID),
        "node_id": f"N_{APP_ID}",
        "slug": _SLUG,
        "name": _SLUG,
        "description": None,
        "owner": account("owner"),
        "external_url": "https://triage.example",
        "html_url": f"https://github.com/apps/{_SLUG}",
        "permissions": g.github.permissions,
        "events": g.github.events,
        "installations_count": len(g.github.installations),
    }


def installation(stored):
    owner = account(stored.account)
    return _all("created_at updated_at", stored.created_at) | {
        "id": stored.id,
        # The description wants an account to be a user and an enterprise at once.
        "account": owner | _all("name slug", stored.account) | _LONG_AGO,
        "app_id": int(APP_ID),
        "app_slug": _SLUG,
        "target_id": owner["id"],
        "target_type": "User",
        "repository_selection": "selected",
        "single_file_name": None,
        "access_tokens_url": f"{request.host_url}app/installations/{stored.id}/access_tokens",
        "repositories_url": f"{request.host_url}installation/repositories",
        "html_url": f"https://github.com/settings/installations/{stored.id}",
        "permissions": stored.permissions,
        "events": g.github.events,
        "suspended_at": stored.created_at if stored.suspended else None,
        "suspended_by": owner if stored.suspended else None,
    }


def repository(repo):
    owner, _, name = repo.name.partition("/")
    return {
        **_node(repo.id, f"repos/{repo.name}", _REPOSITORY_LINKS),
        **_all(_REPOSITORY_COUNTS, 0),
        **_all("description homepage language license mirror_url", None),
        **_all("disabled fork has_discussions has_downloads has_pages has_projects has_wiki", False),
        **_LONG_AGO,
        "name": name,
        "full_name": repo.name,
        "owner": account(owner),
        "html_url": f"https://github.com/{repo.name}",
        "default_branch": "main",
        "archived": repo.archived,
        "has_issues": repo.has_issues,
        "private": repo.private,
        "pushed_at": repo.pushed_at,
    }


def entry(path):
    content = g.repo.files.get(path, b"")
    url = f"{request.host_url}repos/{g.repo.name}/contents/{quote(path)}"
    return _all("git_url html_url download_url", None) | {
        "type": "file" if path in g.repo.files else "dir",
        "name": path.rpartition("/")[2],
        "path": path,
        "size": len(content),
        "sha": hashlib.sha1(b"blob %d\0%s" % (len(content), content)).hexdigest(),
        "url": url,
        "_links": {"self": url, "git": None, "html": None},
    }


def file(path):
    return entry(path) | {"encoding": "base64", "content": base64.encodebytes(g.repo.files[path]).decode()}


def label(name):
    return {
        **_node(_id_of(name.lower()), f"repos/{g.repo.name}/labels/{name.lower()}"),
        **_all("description archived_at archived_by", None),
        "default": False,
        **g.repo.labels.get(name.lower(), {"name": name, "color": "ededed"}),
    }


def issue(stored):
    shown = {
        **_node(stored["id"], f"repos/{g.repo.name}/issues/{stored['number']}", "comments events labels"),
        **_all("assignee closed_at milestone", None),
        **summary(stored),
        "repository_url": f"{request.host_url}repos/{g.repo.name}",
        "user": _person(stored["user"]),
        "labels": [label(name) for name in stored["labels"]],
    }
    if "pull_request" in stored:
        shown["pull_request"] = _all("url diff_url html_url patch_url", None) | stored["pull_request"]
    return shown


def comment(stored, issue):
    return {
        **_node(stored["id"], f"repos/{g.repo.name}/issues/comments/{stored['id']}"),
        "html_url": f"{issue['html_url']}#issuecomment-{stored['id']}",
        "issue_url": f"{request.host_url}repos/{g.repo.name}/issues/{issue['number']}",
        **stored,
        "user": _person(stored["user"]),
        "reactions": _reactions(stored.get("reactions", {})),
    }


def _reactions(counts):
    every_kind = dict.fromkeys(REACTIONS, 0) | counts
    return {"url": f"{request.base_url}/reactions", "total_count": sum(counts.values()), **every_kind}


def reaction(login, content):
    return {"id": 1, "node_id": "N_1", "user": account(login), "content": content} | _LONG_AGO


def event(stored):
    shown = {
        **_node(stored.get("id", 0), f"repos/{g.repo.name}/issues/events/{stored.get('id', 0)}"),
        **_all("commit_id commit_url performed_via_github_app", None),
        **stored,
        "actor": _person(stored.get("actor")),
    }
    if "label" in stored:
        shown["label"] = {"color": label(stored["label"]["name"])["color"]} | stored["label"]
    return shown


def release(stored):
    tag = stored["tag_name"]
    return (
        _node(stored["id"], f"/releases/{stored['id']}", "html assets upload tarball zipball")
        | {"name": tag, "target_commitish": "main", "author": account("owner"), "assets": []}
        | {"created_at": _LONG_AGO["created_at"], **stored}
    )


def comparison(sha, status):
    node = _node(0, f"/commits/{sha}", "html comments")
    details = {"url": node["url"], "message": "", "comment_count": 0, "tree": {"sha": sha, "url": node["url"]}}
    nobody = _all("author committer", None)
    base = node | nobody | {"sha": sha, "parents": [], "commit": details | nobody}
    return (
        _node(0, f"/compare/{sha}", "html permalink diff patch")
        | _all("base_commit merge_base_commit", base)
        | _all("ahead_by behind_by total_commits", 0)
        | {"status": status, "commits": []}
    )
