"""A repository's backlog, from the database alone. The list and its ticks are the report's."""

from flask import Blueprint, Response, abort, g, request

from tracetriage.backlog.status import Status
from tracetriage.backlog.worklist import worklist_of
from tracetriage.offline.reports.page import policy_hash, rendered
from tracetriage.server.console.pages import page
from tracetriage.server.console.stored_activity import records_under
from tracetriage.store.repositories import Repositories


def add_backlog(routes: Blueprint, repositories: Repositories) -> None:
    @routes.get("/backlog")
    def backlog() -> bytes:
        key = request.args.get("key", "")
        records = records_under(key, repositories)
        if not records:
            abort(404, "Nothing is recorded for this repository.")
        worklist = worklist_of(records.row.name, records.backlog.read().values())
        script = rendered("worklist.js")
        g.allowed_script = policy_hash(script)
        return page("backlog", key=key, worklist=worklist, statuses=Status, script=script)

    @routes.get("/backlog.css")
    def backlog_style() -> Response:
        return Response(rendered("worklist.css"), mimetype="text/css")
