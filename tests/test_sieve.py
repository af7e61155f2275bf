import re2
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tracetriage.config.catalogue import builtin_catalogue
from tracetriage.config.patterns import OPTIONS, occurs
from tracetriage.diagnose.matching import leading_pattern
from tracetriage.sieve import Sieve


def test_only_patterns_whose_words_are_all_there_are_candidates():
    sieve = Sieve(
        ["out of (host |device )?memory|oom", r"(read|write) timed out", r"\d+", "页面文件太小", r"libcuda\.so"]
    )
    assert sieve.candidates("OUT OF time") == [2]
    assert sieve.candidates("Out of Memory; timed out") == [0, 2]
    assert sieve.candidates("write timed out: 页面文件太小, libcuda.so") == [1, 2, 3, 4]
    assert Sieve([]).candidates("anything") == []


def test_words_count_only_together_and_in_their_place():
    sieve = Sieve(["(cuda|hip) errors?:", "^killed"])
    assert sieve.candidates("errors: cuda was killed") == []
    assert sieve.candidates("HIP error: 3\nKilled") == [0, 1]


def test_every_example_gets_through_to_its_patterns():
    for signature in builtin_catalogue().signatures.values():
        sieve = Sieve(patterns := list(map(leading_pattern, signature.match)))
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
