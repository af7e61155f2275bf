"""The state of the stand-in, and what people do to it."""

import itertools
import threading
from functools import wraps

from tests.support.github.records import (
    INSTALLATION_ID,
    PERMISSIONS,
    REPO,
    Installation,
    Repo,
    summary,
    timestamp,
    user,
)


def _atomic(method):
    @wraps(method)
    def locked(self, *arguments, **options):
        with self.lock:
            return method(self, *arguments, **options)

    return locked


class _Repos(dict):
    """A bare `Repo()` put under a name joins the first installation."""

    def __init__(self, installations):
        self._installations = installations

    def __setitem__(self, name, repo):
        if not repo.name and (first := self._installations.get(INSTALLATION_ID)):
            first.repos.add(name)
            repo.first_installation = first.id
        repo.name = name
        super().__setitem__(name, repo)


class State:
    def __init__(self):
        self.lock = threading.RLock()  # Hold it to walk over the state while requests are arriving.
        self.ids = itertools.count(1000)
        self.permissions = dict(PERMISSIONS)  # What the App asks for. An installation may have granted less.
        self.events = ["issues", "issue_comment", "push"]
        self.hook_url = "https://triage.example/webhook"
        self.tokens = {"owner-token": "owner", "workflow-token": "github-actions[bot]"}
        self.token_seconds = 3600
        self.grants = {}
        self.installations = {}
        self.repos = _Repos(self.installations)
        self.former_names = {}
        self.history_reads = []  # For each query about tags or files, the repository's name.
        self.organisations = set()  # Any other owner is a user.
        self.reactions = set()  # Each is a comment's id, a login and a kind.
        self._repo_of_issue = {}
        self._issue_of_comment = {}
        self.add_installation(INSTALLATION_ID, "owner")
        self.repo = self.add_repo(REPO)

    def repo_of(self, issue):
        return self._repo_of_issue[issue["id"]]

    def issue_of(self, comment_id):
        return self._issue_of_comment.get(comment_id)

    @_atomic
    def installation_of(self, name):
        return next((found for found in self.installations.values() if name in found.repos), None)

    @_atomic
    def add_installation(self, id, account, **fields):
        self.installations[id] = Installation(id, account, **fields)
        return self.installations[id]

    @_atomic
    def add_repo(self, name, installation=INSTALLATION_ID, **fields):
        """With `installation=None`, one where the App is not installed."""
        if installation is not None:
            self.installations[installation].repos.add(name)
        self.repos[name] = Repo(name=name, first_installation=installation, **fields)
        return self.repos[name]

    @_atomic
    def add_person(self, login, role="read", association="MEMBER", repo=REPO):
        """A member of the organisation, or a collaborator, whose posts say so."""
        self.repos[repo].roles[login], self.repos[repo].associations[login] = role, association

    @_atomic
    def revoke_tokens(self):
        """Those of installations. People keep theirs."""
        for token in self.grants:
            self.tokens.pop(token, None)
        self.grants.clear()

    @_atomic
    def rename(self, old, new):
        self.repos[new] = self.former_names[old] = self.repos.pop(old)
        installation = self.installation_of(old)
        if installation:
            installation.repos.remove(old)
            installation.repos.add(new)
        for number, issue in self.repos[new].issues.items():
            issue["html_url"] = f"https://github.com/{new}/issues/{number}"

    @_atomic
    def rename_label(self, old, new, repo=REPO):
        """No issue counts as changed by it."""
        home = self.repos[repo]
        home.labels[new.lower()] = home.labels.pop(old.lower()) | {"name": new}
        for issue in home.issues.values():
            issue["labels"] = [new if name == old else name for name in issue["labels"]]

    @_atomic
    def push(self, path, text, repo=REPO):
        if repo not in self.repos:
            self.repos[repo] = Repo()
        self.repos[repo].files[path] = text.encode() if isinstance(text, str) else text
        self.repos[repo].pushes += 1

    @_atomic
    def open_issue(self, body, title="It crashes", author="reporter", days_ago=0, repo=REPO, **fields):
        home = self.repos[repo]
        number = len(home.issues) + len(home.transferred) + 1
        issue = home.issues[number] = {
            "id": next(self.ids),
            "number": number,
            "title": title,
            "body": body,
            "user": user(author),
            "author_association": home.association_of(author),
            "state": "open",
            "locked": False,
            "created_at": timestamp(days=days_ago, minutes=10),
            "updated_at": fields.get("created_at") or timestamp(days=days_ago),
            "html_url": f"https://github.com/{repo}/issues/{number}",
            "labels": [],
            "comments": [],
            "events": [],
            **fields,
        }
        self._repo_of_issue[issue["id"]] = home
        return issue

    @_atomic
    def open_pull_request(self, body, mentions=(), merged_at=None, **fields):
        """The issues that it `mentions` do not count as changed by it."""
        state = "closed" if merged_at else "open"
        pull = self.open_issue(body, **{"title": "Mend it", "state": state} | fields)
        pull["pull_request"] = {"merged_at": merged_at}
        pull["html_url"] = pull["html_url"].replace("/issues/", "/pull/")
        for issue in mentions:
            self.repo_of(issue).mentions.setdefault(issue["number"], []).append(pull)
        return pull

    @_atomic
    def edit(self, record, **fields):
        """Change an issue or a comment."""
        record.update({"updated_at": timestamp(), **fields})
        issue = self.issue_of(record["id"])
        if issue:
            self.edit(issue)

    @_atomic
    def transfer(self, issue, to_repo):
        """Return the new issue. It takes the comments, and the labels that its repository knows."""
        known = self.repos[to_repo].labels
        kept = {key: value for key, value in issue.items() if key not in ("id", "number", "html_url")}
        kept["labels"] = [known[name.lower()]["name"] for name in issue["labels"] if name.lower() in known]
        moved = self.open_issue(repo=to_repo, **kept | {"updated_at": timestamp()})
        self._issue_of_comment.update({comment["id"]: moved for comment in moved["comments"]})
        issue.update(comments=[], events=[])
        source = self.repo_of(issue)
        del source.issues[issue["number"]]
        source.transferred[issue["number"]] = moved
        return moved

    @_atomic
    def comment(self, issue, author, body, **fields):
        when = fields.get("created_at") or timestamp()
        comment = {"id": next(self.ids), "user": user(author), "body": body, "created_at": when, "updated_at": when}
        comment.update({"author_association": self.repo_of(issue).association_of(author), **fields})
        issue["comments"].append(comment)
        issue["updated_at"] = max(issue["updated_at"], comment["updated_at"])
        self._issue_of_comment[comment["id"]] = issue
        return comment

    @_atomic
    def react(self, comment, login, content):
        """Returns whether it is new. Neither the comment nor its issue counts as changed by it."""
        if (comment["id"], login, content) in self.reactions:
            return False
        self.reactions.add((comment["id"], login, content))
        counts = comment.setdefault("reactions", {})
        counts[content] = counts.get(content, 0) + 1
        return True

    @_atomic
    def close_by(self, issue, commit, pull_request=None, days_ago=0, repo=REPO):
        """A commit of `repo` closes the issue, by itself or as the merge of a pull request."""
        closer = {"number": pull_request, "mergeCommit": {"oid": commit}} if pull_request else {"oid": commit}
        event = {"createdAt": timestamp(days=days_ago), "closer": closer | {"repository": {"nameWithOwner": repo}}}
        self.repo_of(issue).closings.setdefault(issue["number"], []).append(event)
        self.edit(issue, state="closed", state_reason="completed")

    @_atomic
    def release(self, tag, *commits, days_ago=0, repo=REPO, **fields):
        shown = {"tag_name": tag, "draft": False, "prerelease": False, "published_at": timestamp(days=days_ago)}
        self.repos[repo].releases.append({"id": next(self.ids), **shown, **fields})
        self.repos[repo].commits_in[tag] = set(commits)

    @_atomic
    def label(self, issue, actor, name):
        name = self.repo_of(issue).labels.setdefault(name.lower(), {"name": name, "color": "ededed"})["name"]
        if name not in issue["labels"]:
            issue["labels"].append(name)
            self._record(issue, "labeled", actor, name)

    @_atomic
    def unlabel(self, issue, actor, name):
        issue["labels"].remove(name)
        self._record(issue, "unlabeled", actor, name)

    def _record(self, issue, event, actor, name):
        self.edit(issue)
        happened = {"event": event, "actor": user(actor), "label": {"name": name}}
        issue["events"].append({"id": next(self.ids), "created_at": issue["updated_at"], **happened})

    @_atomic
    def delivery(self, issue, action="opened", repo=None, **extra):
        home = self.repos[repo] if repo else self.repo_of(issue)
        installation = self.installation_of(home.name)
        return {
            "action": action,
            "issue": summary(issue),
            "repository": {
                "id": home.id,
                "full_name": home.name,
                "default_branch": "main",
                "pushed_at": home.pushed_at,
            },
            "sender": (extra.get("comment") or issue).get("user") or user("ghost"),
            "installation": {"id": installation.id if installation else home.first_installation},
            **extra,
        }
