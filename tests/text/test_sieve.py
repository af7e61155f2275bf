import random
import string

import re2
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.diagnose.matching import leading_pattern
from tracetriage.text.patterns import OPTIONS, occurs
from tracetriage.text.sieve import Sieve


def test_patterns_that_cannot_match_are_no_candidates():
    sieve = Sieve(
        ["out of (host |device )?memory|oom", r"(read|write) timed out", r"\d+", "页面文件太小", r"libcuda\.so"]
    )
    assert sieve.candidates("OUT OF time") == []
    assert sieve.candidates("Out of Memory; 3 timed out") == [0, 2]
    assert sieve.candidates("write timed out: 页面文件太小, libcuda.so") == [1, 3, 4]
    assert Sieve(["^killed$"]).candidates("HIP error: 3\nKilled\n$") == [0]
    assert Sieve([]).candidates("anything") == []


def test_positions_run_on_from_one_filter_to_the_next():
    sieve = Sieve(f"code <{number}>" for number in range(450))
    assert sieve.candidates("code <449>, code <0>, code <200>, code <199>") == [0, 199, 200, 449]


def test_every_example_gets_through_to_its_patterns():
    for signature in builtin_catalogue().signatures.values():
        patterns = list(map(leading_pattern, signature.match))
        sieve = Sieve(patterns)
        for text in signature.examples.match:
            matching = {index for index, pattern in enumerate(patterns) if occurs(pattern, text)}
            assert matching <= set(sieve.candidates(text))


# Each with texts that it may match.
PIECES = {
    "abc": ["abc", "ABC"],
    "abcd?": ["abc", "abcd"],
    "bcde*": ["bcd", "bcdee"],
    "cde+": ["cdee"],
    "abcd{0,2}": ["abc", "abcdd"],
    "(abc|bcd)": ["abc", "bcd"],
    "(abc|)": [""],
    "(?:cde)?": ["", "cde"],
    "(abc(bcd|e)){0,1}": ["", "abce"],
    "(?P<name>abc)+": ["abcabc"],
    "(?-i:ABC)": ["ABC"],
    "abc(?i)*": ["ab"],
    "[]abc|(]": ["]", "("],
    "[[:alpha:]abc]": ["x"],
    r"ab\(\|": ["ab(|"],
    r"\x61bcd": ["abcd"],
    r"\141bcd": ["abcd"],
    r"\Qabc|\E": ["abc|"],
    r"\pLabc": ["xabc"],
    r"\Sabc": ["xabc"],
    "straß?e": ["STRAẞE", "strae"],
    "kss": ["\u212a\u017fs"],
    "Файл": ["фАЙЛ"],
    "İstek": ["İSTEK"],
    "(?-i:İ)x": ["İx"],
    "Σφάλμας": ["σφάλμασ"],
    "|": [""],
    "^": ["", "\n"],
    "(?m)^": ["", "\n"],
    "(^|ab)": ["", "ab"],
    "^?": [""],
    "$": [""],
    r"\b": [""],
    r"\\b": ["\\b"],
    r"\^": ["^"],
    r"\n": ["\n"],
    "\n": ["\n"],
    "x??": ["", "x"],
    "(ab|cd)+": ["abcd"],
    "(ab|cd)??": ["", "cd"],
    "(a|b|c)(d|e|f)(g|h)": ["aeh", "cfg"],
    "(ab.|cd)?": ["", "abx"],
    "abcdefghijklmnopqrstuvw": ["abcdefghijklmnopqrstuvw"],
}
PAIRS = st.sampled_from([(piece, text) for piece, texts in PIECES.items() for text in texts])


@settings(max_examples=500)
@given(st.lists(PAIRS, max_size=4))
def test_a_match_is_never_hidden(pairs):
    pattern, text = "".join(piece for piece, _ in pairs), "".join(text for _, text in pairs)
    assume(pattern.count("<name>") < 2 and re2.search(pattern, text, OPTIONS))
    assert Sieve([pattern]).candidates(text) == [0]


def test_no_letter_is_hidden_by_its_case():
    letters = [letter for letter in map(chr, range(0x1F000)) if letter.swapcase() != letter]
    sieve = Sieve(f"<{letter}>" for letter in letters)
    for position, letter in enumerate(letters):
        for text in {f"<{letter}>", f"<{letter.swapcase()}>"}:
            if occurs(f"<{letter}>", text):
                assert position in sieve.candidates(text), text


def test_patterns_with_more_words_than_a_filter_holds_are_still_found():
    choice = random.Random(0)
    words = ["".join(choice.choices(string.ascii_lowercase, k=1_450)) for _ in range(200)]
    sieve = Sieve([*words, "short"])
    assert 199 in sieve.candidates(words[199])
    assert 200 not in sieve.candidates(words[199])
