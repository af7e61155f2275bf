import re
from collections import Counter

import pytest
import yaml

import tracetriage
from tracetriage.text.phrases import Phrase, definitions, phrase


@pytest.mark.parametrize("name", definitions())
def test_a_phrase_agrees_with_its_examples(name):
    definition = definitions()[name]
    assert set(definition) <= {"patterns", "match", "no_match"}
    assert definition["match"]
    for finds in (phrase(name).is_in, phrase(name).search):
        assert [text for text in definition["match"] if not finds(text)] == []
        assert [text for text in definition.get("no_match", ()) if finds(text)] == []


@pytest.mark.parametrize("section", ["parts", "phrases"])
def test_no_name_is_defined_twice(section):
    files = [yaml.safe_load(path.read_bytes()) for path in tracetriage.DATA.glob("signatures/phrases*.yaml")]
    assert max(Counter(name for file in files for name in file.get(section, ())).values()) == 1


def test_every_phrase_that_the_code_asks_for_exists():
    sources = [path.read_text("utf-8") for path in (tracetriage.DATA / "bot").rglob("*.py")]
    asked = {name for source in sources for name in re.findall(r'\bphrase\("([^"]+)"\)', source)}
    assert asked
    assert asked <= set(definitions())


def test_matches_come_in_order_with_offsets_in_characters():
    fruit = Phrase(["pear", {"pattern": "apple|ear", "not_preceded_by": "no ", "not_followed_by": " pie"}])
    text = "苹果 \ud83d Apple, no apple, apple pie, pear"
    assert [text[found.start() : found.end()] for found in fruit.finditer(text)] == ["Apple", "pear"]
    assert Phrase(["x*"]).sub("-", "苹x果") == "-苹--果-"
    assert fruit.sub(r"\1", text) == "苹果 \ud83d \\1, no apple, apple pie, \\1"
