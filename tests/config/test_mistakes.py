"""What `signatures check` says to the mistakes that maintainers make."""

import pytest

from tracetriage import DATA
from tracetriage.config.pitfalls import pitfalls_in
from tracetriage.offline.tuning.check import check_paths

MINE = "signatures:\n  mine:\n    contains: the anchors do not fit\n    "
BARE = "signatures:\n  mine:\n    "


@pytest.fixture
def check(tmp_path):
    def run(text):
        (tmp_path / "a.yml").write_bytes(text.encode())
        return [f"{found.line}:{found.column}: {found.message}" for found in check_paths([tmp_path / "a.yml"]).problems]

    return run


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        # YAML that cannot be parsed.
        ("mode: label\n<<<<<<< HEAD\nnote: a\n=======\nnote: b\n>>>>>>> b", "2:1", "merge conflict"),
        ("```yaml\nmode: label\n```", "1:1", "Markdown fence"),
        (MINE + 'cause: "Never closed\n    title: Anchors', "4:12", "never closed"),
        (MINE + "cause: >\n    Not indented\n", "5:5", "further than its key"),
        (MINE + "cause: > On the same line", "4:14", "next line"),
        (MINE + "cause: **Bold** words", "4:13", "starts with a symbol"),
        ("skip:\n  authors: [nightly[bot]]", "2:20", "quote an item"),
        # Keys in the wrong place or form.
        ("signatures:\ngpu-oom: off", "2:1", "under `signatures:`, indented"),
        ("signatures:\n  - gpu-oom: off", "1:1", "without `- `"),
        ("signatures:\n  gpu-oom:off", "2:3", "space after the colon"),
        ("authors: nightly", "1:1", "belongs under `skip`"),
        ("version: '1'", "1:10", "without quotation marks"),
        (MINE + "frame: models", "4:5", "belongs under `match`"),
        (MINE + "regex: anchors", "4:5", "contains, match, unless"),
        (MINE + "examples: ['ValueError: a']", "4:5", "the keys here are match, no_match"),
        (MINE + "fixes:\n      - Note: do it", "5:9", "quote a text"),
        (MINE + "cause: >\n    title: Anchors", "4:12", "this is empty"),
        # Valid, but not what was meant.
        (MINE + "cause: See issue #123 for more", "4:12", "drops the rest"),
        (MINE.replace("\n", "\r\n") + "title: Größe\r\n    cause: #123 explains it", "5:11", "drops the rest"),
        (MINE + "fixes:\n      -Set it", "5:7", "space after the `-`"),
        (BARE + "contains: “no labels found”", "3:15", "curly"),
        (BARE + r"contains: size \d+ is wrong", "3:15", "plain text"),
        (BARE + r'match: {message: "\banchors\b"}', "3:22", "backspace"),
        (BARE + "match: {message: 'ValueError: no labels'}", "3:22", "move it to `type`"),
        (r'ask: {own: {model: {text: A, pattern: "\bgguf"}}}', "1:39", "backspace"),
        ("project:\n  version_pattern: ‘v[0-9]+’", "2:20", "curly"),
        ("project:\n  version_pattern: |\n    v[0-9]+\n", "2:20", "line break"),
        ("project:\n  version_pattern: build #1", "2:20", "drops the rest"),
        ("libraries: {mmcv: open-mmlab/mmcv.git}", "1:19", "without `.git`"),
        ("libraries: {x: {repository: a/b, folder: ../..}}", "1:42", "within the repository"),
        ("libraries: {x: {repository: a/b, folder: src/}}", "1:42", "within the repository"),
        ("libraries: {my lib: a/b}", "1:21", "`my lib`: expected a name"),
        ("ask: {own: {Model: {text: a, pattern: b}}}", "1:13", "`Model`: "),
        ("skip: \n  authors: one, two", "2:12", "one name"),
        # Signatures that cannot do their job.
        (BARE + "contains: Error", "2:3", "almost every crash"),
        (MINE + "unless: {contains: anchors}", "2:3", "its `unless` rules out all"),
    ],
)
def test_a_mistake_is_named_with_its_cure(check, text, place, words):
    [found] = check(text)
    assert found.startswith(f"{place}: ")
    assert words in found


@pytest.mark.parametrize(
    "text",
    [
        "signatures:\n\u00a0\u00a0gpu-oom:\u00a0off",
        "mode: label #12\nskip: {labels: 'yes, later'}",
        MINE + "cause: Too few anchors  # A comment",
        MINE + "cause: 'See issue #123'\n    fixes: >\n      Ask in #help",
        MINE + "fixes: --batch-size must be lower",
        MINE + "unless: {contains: anchors, frame: load}",
        BARE + "match: {contains: failed, frame: load_anchors}",
    ],
)
def test_what_only_looks_like_one_passes(check, text):
    assert check(text) == []


def test_the_built_in_signatures_hold_no_slips():
    files = sorted(DATA.glob("signatures/*/*.yaml"))
    assert files
    assert [slip for path in files for slip in pitfalls_in(path.read_text("utf-8"), path.name)] == []
