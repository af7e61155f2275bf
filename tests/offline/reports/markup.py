"""Read HTML into a tree, and text that would break careless markup."""

from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

from hypothesis import strategies as st

PIECES = [
    *(
        "@octocat",
        "#12",
        "<script>",
        "<img src=x>",
        "</td>",
        "<!--",
        "&amp;",
        '"',
        "![a](http://a.test/)",
        "www.a.test",
    ),
    *("|", "\\", "\\|", "`", "``", "`" * 300, "*", "\n", "\r", "\t", " ", "\x00", "\ud800", "\u202e", "=1+1", ";", "é"),
]
awkward_text = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree = TreeBuilder()

    def handle_starttag(self, tag, attrs):
        self.tree.start(tag, dict(attrs))
        if tag == "meta":
            self.tree.end(tag)

    def handle_endtag(self, tag):
        assert self.tree.end(tag).tag == tag

    def handle_data(self, data):
        self.tree.data(data)


def parse(html):
    parser = _Parser()
    parser.feed(f"<root>{html}</root>")
    return parser.tree.close()


def text_of(element):
    return " ".join("".join(element.itertext()).split())


def tags_of(element):
    return [child.tag for child in element.iter()]
