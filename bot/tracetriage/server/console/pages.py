"""Render the console's templates. They share the look of the HTML report."""

from datetime import UTC, datetime
from functools import cache

from flask import Blueprint, Response, g, request, url_for
from jinja2 import Environment, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.offline.reports.preview import comment_html, ink_on, with_code
from tracetriage.text.wording import counted

_MEDIA_TYPES = {"style.css": "text/css", "icon.svg": "image/svg+xml", "lines.svg": "image/svg+xml"}


def _moment(at: datetime) -> Markup:
    at = at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
    return Markup(f'<time datetime="{at:%Y-%m-%dT%H:%M:%SZ}">{at.day} {at:%b %Y, %H:%M} UTC</time>')


_TEMPLATES = Environment(
    loader=PrefixLoader(
        {"console": PackageLoader("tracetriage.server.console"), "report": PackageLoader("tracetriage.offline.reports")}
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"g": g, "request": request, "url_for": url_for}
_TEMPLATES.filters |= {
    "comment_html": comment_html,
    "counted": counted,
    "day": lambda at: f"{at.day} {at:%b %Y}",
    "ink": ink_on,
    "moment": _moment,
    "number": "{:,}".format,
    "with_code": with_code,
}


def page(name: str, /, **values: object) -> bytes:
    # An issue's text can hold half a surrogate pair, which UTF-8 cannot.
    return _TEMPLATES.get_template(f"console/{name}.html").render(values).encode(errors="replace")


def problem_page(status: int, heading: str, *paragraphs: str) -> tuple[bytes, int]:
    return page("problem", heading=heading, paragraphs=paragraphs), status


def add_assets(routes: Blueprint) -> None:
    @routes.get("/<any('style.css', 'icon.svg'):name>")
    @routes.get("/lines.svg", defaults={"name": "lines.svg"})
    def asset(name: str) -> Response:
        return Response(_asset(name), mimetype=_MEDIA_TYPES[name])


@cache
def _asset(name: str) -> str:
    colours = sorted({family.colour for family in builtin_catalogue().families.values()})
    return _TEMPLATES.get_template(f"console/{name}").render(label_colours=colours)
