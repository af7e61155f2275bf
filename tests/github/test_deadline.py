import threading
from datetime import UTC, datetime, timedelta

import pytest
from github import Auth
from werkzeug import Request, Response
from werkzeug.serving import make_server, make_ssl_devcert

from tracetriage.errors import NotYetError
from tracetriage.github.api import Api


@pytest.fixture(params=["http", "https"])
def api_and_received(request, tmp_path, monkeypatch):
    received = []

    @Request.application
    def receive(sent):
        received.append((sent.path, sent.headers["Authorization"], sent.json))
        return Response("{}", 201)

    certificate, key = make_ssl_devcert(str(tmp_path / "tls"), "localhost")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", certificate)
    server = make_server("127.0.0.1", 0, receive, ssl_context=(certificate, key) if request.param == "https" else None)
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    yield Api(f"{request.param}://localhost:{server.port}/api/v3", Auth.Token("secret")), received
    server.shutdown()


def test_of_a_late_write_and_a_timely_one_only_the_second_arrives(api_and_received):
    api, received = api_and_received
    with pytest.raises(NotYetError, match="held up"):
        api.call("POST", "/comments", {"body": "late"}, send_by=datetime.now(UTC))
    api.call("POST", "/comments", {"body": "in time ⏱"}, send_by=datetime.now(UTC) + timedelta(hours=1))
    assert received == [("/api/v3/comments", "token secret", {"body": "in time ⏱"})]
