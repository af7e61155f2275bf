import cmarkgfm
import pytest
from cmarkgfm.cmark import Options

from tests.offline.reports.markup import parse, tags_of, text_of
from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.issues.marker import WITHDRAWAL, Marker
from tracetriage.offline.reports.preview import comment_html, ink_on


def outline(html):
    return [(element.tag, element.get("href"), text_of(element)) for element in parse(html).iter()]


def test_the_catalogues_comments_look_as_on_github(entry):
    entries = (entry(signature.examples.match[0]) for signature in builtin_catalogue().signatures.values())
    comments = [found.comment for found in entries if found.comment]
    assert len(comments) > 40
    for comment in comments:
        options = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_HARDBREAKS
        assert outline(comment_html(comment)) == outline(cmarkgfm.github_flavored_markdown_to_html(comment, options))


def test_the_marker_is_hidden():
    assert comment_html(Marker().on(WITHDRAWAL)) == "<p><sub>An automated diagnosis was withdrawn.</sub></p>\n"


@pytest.mark.parametrize(
    "text", ["<script>a</script>", "<sub>a</sub> b", "[a](javascript:b)", "[a](data:image/png;b)", "[a](/b)"]
)
def test_html_and_other_addresses_stay_text(text):
    shown = parse(comment_html(f"{text}\n\n<sub>{text}</sub>"))
    assert tags_of(shown) == ["root", "p", "p", "sub"]
    assert text_of(shown) == f"{text} {text}"


def test_an_image_is_not_fetched():
    assert tags_of(parse(comment_html("![a](https://a.test/a.png)"))) == ["root", "p", "a"]


def test_a_label_is_readable_on_its_colour():
    assert ink_on("fbca04") == "000"
    assert ink_on("5319e7") == "fff"
