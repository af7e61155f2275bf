"""Use the console over HTTP, as a browser without styles would."""

import threading
from contextlib import contextmanager
from html.parser import HTMLParser
from urllib.parse import urljoin

import requests
from werkzeug.serving import WSGIRequestHandler, make_server


class Page(HTMLParser):
    """A response's text, and its forms by the words on their buttons."""

    def __init__(self, session, response):
        super().__init__()
        self.session, self.response, self.status, self.url = session, response, response.status_code, response.url
        self.tags, self.forms, self.links, self._words, self._open = [], {}, {}, [], None
        self.feed(response.text)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        attrs = dict(attrs)
        self._open = tag, attrs
        if tag == "form":
            self._action, self._fields = urljoin(self.url, attrs["action"]), {}
        elif tag == "input" and "name" in attrs:
            self._fields[attrs["name"]] = attrs.get("value", "")

    def handle_endtag(self, tag):
        self._open = None

    def handle_data(self, data):
        match self._open:
            case "textarea", attrs:
                self._fields[attrs["name"]] = data.removeprefix("\n")
                return
            case "button", _:
                self.forms[data] = self._action, self._fields
            case "a", attrs:
                self.links[data] = urljoin(self.url, attrs["href"])
        self._words.append(data)

    def press(self, button, **typed):
        action, fields = self.forms[button]
        return Page(self.session, self.session.post(action, fields | typed, timeout=60))

    def follow(self, link):
        return visit(self.links.get(link) or urljoin(self.url, link), self.session)


def visit(url, session=None):
    session = session or requests.Session()
    return Page(session, session.get(url, timeout=60))


def register(setup_page, **answers):
    """From the set-up form, through the stand-in for GitHub, to the page that the console shows afterwards."""
    review = setup_page.press("Continue", **{"url": "https://triage.example.com", "name": "Triage", **answers})
    return review.press("Continue to GitHub").press("Create GitHub App")


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def serving(app, **options):
    """Yields the port."""
    server = make_server("127.0.0.1", 0, app, threaded=True, request_handler=_Quiet, **options)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield server.port
    finally:
        server.shutdown()
        server.server_close()
