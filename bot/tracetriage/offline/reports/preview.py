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
_BARE_ADDRESS = re.compile(r"""(https?://[^\s<]*[^\s<?!.,:;*_~'")])""")


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(("http://", "https://"))


def _link_bare_addresses(state: StateCore) -> None:
    for block in state.tokens:
        if block.children:
            block.children = list(_with_links(block.children))


def _with_links(tokens: list[Token]) -> Iterator[Token]:
    is_in_a_link = False
    for token in tokens:
        if token.type in ("link_open", "link_close"):
            is_in_a_link = token.type == "link_open"
        if is_in_a_link or token.type != "text":
            yield token
            continue
        for part in _BARE_ADDRESS.split(token.content):
            text = Token("text", "", 0, content=part)
            if _BARE_ADDRESS.fullmatch(part):
                yield from (Token("link_open", "a", 1, attrs={"href": part}), text, Token("link_close", "a", -1))
            else:
                yield text


# With images off, an image becomes a link, so that showing a comment fetches nothing.
_MARKDOWN = _Markdown("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"]).disable("image")
_MARKDOWN.core.ruler.push("bare_addresses", _link_bare_addresses)


def comment_html(comment: str) -> Markup:
    """Raw HTML is shown as text, apart from the marker and the footer's `<sub>`."""
    text = visible_part(comment)
    footer = _FOOTER.search(text)
    if not footer:
        return Markup(_MARKDOWN.render(text))
    return Markup(f"{_MARKDOWN.render(text[: footer.start()])}<p><sub>{_MARKDOWN.renderInline(footer[1])}</sub></p>\n")


def ink_on(colour: str) -> str:
    """Black for a light label, and white for a dark one."""
    red, green, blue = bytes.fromhex(colour)
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue  # As sRGB defines it.
    return "000" if luminance > _LIGHT else "fff"
