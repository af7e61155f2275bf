"""A comment as HTML, the way that GitHub shows it, and safe to put in any page."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from markupsafe import Markup

from tracetriage.respond.comment import visible_part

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
    depth = 0
    for token in tokens:
        depth += {"link_open": 1, "link_close": -1}.get(token.type, 0)
        if depth or token.type != "text":
            yield token
            continue
        for index, part in enumerate(_BARE_ADDRESS.split(token.content)):
            text = Token("text", "", 0, content=part)
            link = Token("link_open", "a", 1, attrs={"href": part}), text, Token("link_close", "a", -1)
            yield from link if index % 2 else [text]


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
    return "000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 115 else "fff"
