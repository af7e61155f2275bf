"""Errors, redirects and pages, and the reading of what a request asks for."""

from datetime import datetime
from urllib.parse import quote, urlencode

from flask import abort, g, jsonify, make_response, request

from tests.support.github.records import written

_DEEPEST_PAGE_ITEM = 10_000


def error(status, message, headers=None, errors=None):
    body = {"message": message, "documentation_url": "https://docs.github.com/rest", "status": str(status)}
    return make_response(body | ({"errors": errors} if errors else {}), status, headers or {})


def refuse(status, message, headers=None):
    abort(error(status, message, headers))


def require(is_valid):
    if not is_valid:
        refuse(422, "Validation Failed")


def redirect(status, url):
    query = request.query_string.decode()
    message = "Moved Permanently" if status == 301 else "Temporary Redirect"
    refuse(status, message, {"Location": f"{url}?{query}" if query else url})


def url_by_id(repo, rest):
    return f"{request.host_url}repositories/{repo.id}{quote(rest)}"


def sent():
    """GitHub reads a body as JSON whatever its content type."""
    return (request.get_json(force=True) if request.data else None) or {}


def choice(name, *allowed):
    """The first is the default."""
    value = request.args.get(name, allowed[0])
    require(value in allowed)
    return value


def since():
    try:
        return written(datetime.fromisoformat(request.args["since"])) if "since" in request.args else ""
    except ValueError:
        return require(False)


def page(items, show, cursor=None, descending=False, wrap=None):
    """Cursor links with no `last`, as GitHub gives them.

    `cursor` gives the text by which an item sorts, so that changes between two pages shift nothing.
    Without it, items come as they stand.
    """
    size = min(max(request.args.get("per_page", 30, int), 1), 100)
    start = (max(request.args.get("page", 1, int), 1) - 1) * size
    after = request.args.get("after")
    if after:
        start = 0 if cursor else int(after)
    elif start + size >= _DEEPEST_PAGE_ITEM:
        refuse(422, "Pagination with the page parameter is not supported for large datasets")
    if cursor:
        if after:
            items = (item for item in items if (cursor(item) < after if descending else cursor(item) > after))
        items = sorted(items, key=cursor, reverse=descending)
    if cursor and "repo" in g:
        give_up_if_slow(g.repo, items[start : start + size], size)
    shown = [show(item) for item in items[start : start + size]]
    response = jsonify(wrap(shown) if wrap else shown)
    if start + size < len(items):
        query = {**request.args, "after": cursor(items[start + size - 1]) if cursor else start + size}
        url = url_by_id(g.repo, g.rest) if "repo" in g else request.base_url
        response.headers["Link"] = f'<{url}?{urlencode(query)}>; rel="next"'
    return response


def give_up_if_slow(repo, records, size):
    if any(size > repo.slow_records.get(record["id"], size) for record in records):
        refuse(502, "Server Error")


def by_time(field):
    return lambda record: f"{record[field]}{record['id']:012}"
