"""GraphQL's answers about a repository's tags and files, from its `GitHistory`."""

import re
from datetime import datetime

from flask import g

_PAGE = 100
_TRUNCATED_AT = 512_000


def tags(repo, query):
    g.github.history_reads.append(repo.name)
    start = int(re.search(r'after:(?:null|"(\d+)")', query)[1] or 0)
    tagged = [commit for commit in reversed(repo.history.commits) if commit.tag]
    nodes = []
    for position, commit in enumerate(tagged[start : start + _PAGE]):
        is_annotated = position % 2
        nodes.append({"name": commit.tag, "target": {"target": _commit(commit)} if is_annotated else _commit(commit)})
    page = {"hasNextPage": start + _PAGE < len(tagged), "endCursor": str(start + _PAGE)}
    branch = {"target": _commit(repo.history.commits[-1])} if repo.history.commits else None
    return {"isPrivate": repo.private, "defaultBranchRef": branch, "refs": {"pageInfo": page, "nodes": nodes}}


def earlier_head(repo, query):
    g.github.history_reads.append(repo.name)
    until = datetime.fromisoformat(re.search(r'until:"(.+?)"', query)[1])
    nodes = [{"oid": commit.oid} for commit in repo.history.commits if commit.date <= until][-1:]
    return {"defaultBranchRef": {"target": {"history": {"nodes": nodes}}}}


def entries(repo, query):
    g.github.history_reads.append(repo.name)
    files = {commit.oid: commit.files for commit in repo.history.commits}
    wanted = re.findall(r'(\w+):object\(expression:"(\w+):(.*?)"\)', query)
    return {alias: _entry(files.get(oid, {}), path) for alias, oid, path in wanted}


def _commit(commit):
    return {"oid": commit.oid, "committedDate": f"{commit.date:%Y-%m-%dT%H:%M:%SZ}"}


def _entry(files, path):
    if path in files:
        return {"text": files[path][:_TRUNCATED_AT], "isTruncated": len(files[path]) > _TRUNCATED_AT}
    inside = {name.removeprefix(f"{path}/").partition("/")[0] for name in files if name.startswith(f"{path}/")}
    return {"entries": [{"name": name} for name in sorted(inside)]} if inside else None
