"""The stand-in as an HTTP server. A request is admitted, may meet a fault, is answered, and may meet another."""

import io
import random
import re
import socket
import threading
import time
from contextlib import suppress

from flask import Flask, Response, g, request
from werkzeug.routing import Rule
from werkzeug.serving import WSGIRequestHandler, make_server
from werkzeug.test import run_wsgi_app

from tests.support.github import access, accounts, graphql, issues, labels, repositories, search
from tests.support.github.faults import random_fault
from tests.support.github.replies import error, refuse
from tests.support.github.state import State

_DROP = "X-Drop-Connection"


class GitHub(State):
    """Tests act as people through the methods; the product comes in over HTTP."""

    def __init__(self, public_key):
        super().__init__()
        self.public_key = public_key
        self.requests = []
        self.api_versions = set()  # Those that requests have asked for.
        self.searches = []  # The queries.
        self.faults = []
        self.flakiness = 0.0
        self.quota_seconds = 3_600  # How long an installation's quota lasts, from its first request.
        self.quota_resets = {}  # By installation.
        self.random = random.Random(0)
        self.stalls_are_over = threading.Event()
        self.app = _Api(self)  # Takes more routes until its first request.
        self._server = make_server("127.0.0.1", 0, self.app, threaded=True, request_handler=_Connection)
        self._server.connections = set()
        self.url = f"http://127.0.0.1:{self._server.port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        for connection in self._server.connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.end_stalls()

    def end_stalls(self):
        """Cut short the delay of every fault, from now on."""
        self.stalls_are_over.set()

    @property
    def writes(self):
        return [line for line in self.requests if not re.search("^GET|access_tokens|^POST /graphql", line)]


class _Route(Rule):
    def _compile_builder(self, append_unknown=True):
        """Werkzeug compiles code for `url_for` with each route, which would be most of the stand-in's start."""
        return lambda *given, **values: Rule._compile_builder(self, append_unknown)(*given, **values)


class _Api(Flask):
    url_rule_class = _Route

    def __init__(self, github):
        super().__init__(__name__, static_folder=None)
        self.github = github
        self.json.sort_keys = False
        self.before_request(self._admit)
        self.after_request(self._see_off)
        self.register_error_handler(400, lambda _: error(400, "Problems parsing JSON"))
        self.register_error_handler(404, lambda _: error(404, "Not Found"))
        self.register_blueprint(accounts.routes)
        self.register_blueprint(graphql.routes)
        self.register_blueprint(search.routes)
        for routes in (repositories.routes, issues.routes, labels.routes):
            self.register_blueprint(routes, url_prefix="/repos/<owner>/<repo>")
            self.register_blueprint(routes, url_prefix="/repositories/<int:repo_id>", name=f"{routes.name}_by_id")

    def dispatch_request(self):
        with self.github.lock:
            access.locate()
            return self.make_response(super().dispatch_request())

    def _admit(self):
        github = g.github = self.github
        g.line = f"{request.method} {request.path}"
        with github.lock:
            github.requests.append(g.line)
            github.api_versions.add(request.headers.get("X-GitHub-Api-Version"))
            access.authenticate()
            self._count_against_quota()
            g.bad_luck = [random_fault(github.random)] if github.random.random() < github.flakiness else []
        refusal = self._suffer(after_storing=False)
        g.admitted = refusal is None
        return refusal

    def _count_against_quota(self):
        if request.path in ("/graphql", "/search/issues"):  # Each has a quota of its own.
            return
        installation = g.grant and g.grant.installation
        if installation:
            now = int(time.time())
            resets, seconds = self.github.quota_resets, self.github.quota_seconds
            if resets.setdefault(installation.id, now + seconds) <= now:
                resets[installation.id], installation.used = now + seconds, 0
            installation.used += 1
            left = installation.quota - installation.used
            quota = {"Limit": installation.quota, "Remaining": max(left, 0), "Reset": resets[installation.id]}
            g.quota = {f"X-RateLimit-{name}": str(value) for name, value in quota.items()}
            if left < 0:
                refuse(403, "API rate limit exceeded")

    def _see_off(self, response):
        response.headers.extend(
            {name: value for name, value in g.get("quota", {}).items() if name not in response.headers}
        )
        # A redirect has stored nothing: the fault waits for the request that follows it.
        if g.get("admitted") and not response.location:
            return self._suffer(after_storing=True) or response
        return response

    def _suffer(self, after_storing):
        circumstances = g.line, g.grant and g.grant.installation.id, after_storing
        with self.github.lock:
            faults = [*self.github.faults, *g.bad_luck]
            fault = next((fault for fault in faults if fault.concerns(*circumstances) and fault.strike()), None)
        if not fault:
            return None
        self.github.stalls_are_over.wait(fault.delay)  # Outside the lock, so that it holds up nobody else.
        if fault.drop:
            return Response(headers={_DROP: "yes"})
        if fault.reply:
            return self.make_response((fault.reply, fault.status, fault.headers))
        return fault.status and error(fault.status, fault.message, fault.headers, fault.errors)


class _Connection(WSGIRequestHandler):
    """Werkzeug's own handler closes the connection after every reply, and cannot close it before one."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.connections.add(self.connection)
        try:
            super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def run_wsgi(self):
        length = int(self.headers.get("Content-Length", 0))
        sent = self.rfile.read(length)
        if len(sent) < length:  # The client was killed in mid-sentence.
            self.close_connection = True
            return
        environ = self.make_environ() | {"wsgi.input": io.BytesIO(sent)}
        body, status, headers = run_wsgi_app(self.server.app, environ, buffered=True)
        if _DROP in headers:
            self.close_connection = True
            return
        head = f"HTTP/1.1 {status}\r\nDate: {self.date_time_string()}\r\n{headers}"
        self.wfile.write(b"".join([head.encode("latin-1"), *body]))

    def log(self, *_):
        pass
