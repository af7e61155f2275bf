"""A comment as HTML, the way that GitHub shows it, and safe to put in any page."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup

from tracetriage.issues.marker import visible_part

_LIGHT = 115  # Of 255.
_FOOTER = re.compile(r"^<sub>(.*)</sub>\Z", re.MULTILINE)
_CODE_SPAN = re.compile(r"`([^`]+)`")
_ISSUE_NUMBER = r"(?<![\w&/])\#[0-9]{1,9}\b"
_BARE_ADDRESS = r"""https?://[^\s<]*[^\s<?!.,:;*_~'")]"""
_LINKED = re.compile(f"({_BARE_ADDRESS}|{_ISSUE_NUMBER})")
_CITED = re.compile(f"({_ISSUE_NUMBER})")


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(("http://", "https://"))


def _link_addresses_and_numbers(state: StateCore) -> None:
    for block in state.tokens:
        if block.children:
            block.children = list(_with_links(block.children, state.env["repo_url"]))


def _with_links(tokens: list[Token], repo_url: str) -> Iterator[Token]:
    is_in_a_link = False
    for token in tokens:
        if token.type in ("link_open", "link_close"):
            is_in_a_link = token.type == "link_open"
        if is_in_a_link or token.type != "text":
            yield token
            continue
        for position, part in enumerate(_LINKED.split(token.content)):
            text = Token("text", "", 0, content=part)
            address = _address_of(part, repo_url) if position % 2 else None  # `split` puts the matches at odd places.
            if address:
                yield from (Token("link_open", "a", 1, attrs={"href": address}), text, Token("link_close", "a", -1))
            else:
                yield text


def _address_of(link: str, repo_url: str) -> str | None:
    """None for a number such as `#7`, where the repository is not known."""
    if not link.startswith("#"):
        return link
    return f"{repo_url}/issues/{link[1:]}" if repo_url else None


# With images off, an image becomes a link, so that showing a comment fetches nothing.
_MARKDOWN = _Markdown("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"]).disable("image")
_MARKDOWN.core.ruler.push("addresses_and_numbers", _link_addresses_and_numbers)


def comment_html(comment: str, repo_url: str = "") -> Markup:
    """Raw HTML is shown as text, apart from the marker and the footer's `<sub>`."""
    text = visible_part(comment)
    facts = {"repo_url": repo_url}
    footer = _FOOTER.search(text)
    if not footer:
        return Markup(_MARKDOWN.render(text, facts))
    body = _MARKDOWN.render(text[: footer.start()], facts)
    return Markup(f"{body}<p><sub>{_MARKDOWN.renderInline(footer[1], facts)}</sub></p>\n")


def with_code(text: str, repo_url: str = "") -> Markup:
    """A sentence of ours as HTML: backticks mark code, and `#7` links to that issue of the repository."""
    parts = []
    for position, part in enumerate(_CODE_SPAN.split(text)):
        parts.append(Markup("<code>{}</code>").format(part) if position % 2 else _with_cited(part, repo_url))
    return Markup().join(parts)


def _with_cited(text: str, repo_url: str) -> Markup:
    parts: list[str] = []
    for position, part in enumerate(_CITED.split(text)):
        address = _address_of(part, repo_url) if position % 2 else None
        parts.append(Markup('<a href="{}">{}</a>').format(address, part) if address else part)
    return Markup().join(parts)


def ink_on(colour: str) -> str:
    """Black for a light label, and white for a dark one."""
    red, green, blue = bytes.fromhex(colour)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue  # As sRGB defines it.
    return "000" if luminance > _LIGHT else "fff"
