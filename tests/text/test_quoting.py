"""A reporter's text stays text. cmarkgfm, which is GitHub's renderer, is the judge."""

import re

import pytest
from cmarkgfm import github_flavored_markdown_to_html
from cmarkgfm.cmark import Options
from hypothesis import given
from hypothesis import strategies as st

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify
from tracetriage.text.masking import mask
from tracetriage.text.quoting import LONGEST_QUOTE, excerpt, fenced

HOSTILE = st.lists(
    st.sampled_from(
        [
            *("`", "```", "`" * 300, "~~~", "\n", "\r", "\u2028", "\x00", "\ud800", " ", "$note", "-->", "#12"),
            *("@someone", "[a](https://example.com)", "![a](a.png)", "<img src=x>", "</code></pre>", "&lt;b&gt;"),
        ]
    )
).map("".join)


def outside_code(markdown):
    html = github_flavored_markdown_to_html(markdown, options=Options.CMARK_OPT_UNSAFE)
    return re.sub(r"<pre[^>]*><code>[^<]*</code></pre>", "[code]", html)


def comment_on(body):
    return classify(Issue("", body), rulebook_from()).answer.comment


@given(HOSTILE)
def test_nothing_escapes_the_fence(text):
    assert (
        outside_code(fenced(excerpt(text.encode(errors="replace").decode())) + "\n\nafter") == "[code]\n<p>after</p>\n"
    )


@given(HOSTILE)
def test_the_rest_of_a_comment_is_the_same_whatever_is_quoted(text):
    error = "RuntimeError: unable to write to file </torch_1_2> "
    hostile, harmless = (outside_code(comment_on(error + tail).partition("\n")[2]) for tail in (text, ""))
    assert hostile == harmless


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("/home/rosa/data/a.pt", "/home/***/data/a.pt"),
        ("/Users/rosa.k/a.py", "/Users/***/a.py"),
        (r"C:\Users\Rosa K\a.py", r"C:\Users\***\a.py"),
        (r"'C:\\Users\\rosa\\a.py'", r"'C:\\Users\\***\\a.py'"),
        ("/mnt/c/Users/张三/a.py", "/mnt/c/Users/***/a.py"),
        ("in /home/rosa", "in /home/***"),
        ("ghp_" + "a1" * 18, "***"),
        ("ghs_123_eyJhbGciOi.eyJpc3MiOi.c2ln", "***"),
        ("with hf_" + "aB" * 17, "with ***"),
        ("key sk-proj-" + "x9" * 20, "key ***"),
        ("Authorization: Bearer abc123def456ghi789", "Authorization: Bearer ***"),
        ("https://rosa:hunter2@example.com/a", "https://***@example.com/a"),
        ("https://example.com/a?X-Amz-Signature=abcdef123&b=1", "https://example.com/a?X-Amz-Signature=***&b=1"),
        ("mask-rcnn-resnet50-fpn-coco in hf_hub_download", "mask-rcnn-resnet50-fpn-coco in hf_hub_download"),
    ],
)
def test_masking(text, masked):
    assert mask(text) == masked


@pytest.mark.parametrize("padding", [0, 270, 290, 5_000])
def test_a_long_line_keeps_its_evidence_and_no_part_of_a_secret(padding):
    before = "x " * (padding // 2) + "ghp_" + "s3" * 18
    quoted = excerpt(f"{before} the evidence {'y ' * 400}", around=len(before) + 1)
    assert "the evidence" in quoted
    assert "s3" not in quoted
    assert len(quoted) <= LONGEST_QUOTE + 2
