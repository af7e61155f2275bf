"""A repository's backlog, from the database alone. The list is the report's, without its ticks."""

from importlib.resources import files

from flask import Blueprint, Response, abort, request

from tracetriage.backlog.status import Status
from tracetriage.backlog.worklist import worklist_of
from tracetriage.server.console.pages import page
from tracetriage.server.console.stored_activity import records_under
from tracetriage.store.repositories import Repositories

_STYLE = files("tracetriage.offline.reports") / "templates/worklist.css"


def add_backlog(routes: Blueprint, repositories: Repositories) -> None:
    @routes.get("/backlog")
    def backlog() -> bytes:
        key = request.args.get("key", "")
        records = records_under(key, repositories)
        if not records:
            abort(404, "Nothing is recorded for this repository.")
        worklist = worklist_of(records.row.name, records.backlog.read().values())
        return page("backlog", key=key, worklist=worklist, statuses=Status)

    @routes.get("/backlog.css")
    def backlog_style() -> Response:
        return Response(_STYLE.read_bytes(), mimetype="text/css")
