"""Decode text files as people save them. What is not UTF-8 is named by one call of charset-normalizer."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, pairwise

ERRORS = "replace"
UTF_8 = "utf-8"

# What computers still write, the commonest first. A few words often fit several equally well, and then the order holds.
_ENCODINGS = (
    *("utf_16", "utf_32", "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"),
    *("gb18030", "cp1252", "cp1251", "cp949", "cp932", "big5hkscs", "cp1250", "cp866"),
    *("cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "cp874", "mac_roman"),
)
_CERTAIN = (UTF_8, "utf-8-sig", "utf_16")  # The last two have a byte-order mark.
_ALPHABETS = tuple(f"cp{page}" for page in range(1250, 1259))
_WIDE_OPENING = re.compile(
    rb"""
    \xff\xfe | \xfe\xff | \0\0\xfe\xff          # The byte-order mark of UTF-16 or UTF-32.
    | (?:[^\0]\0){2} | (?:\0[^\0]){2}           # Two letters of UTF-16.
    | (?:[^\0]\0\0\0){2} | (?:\0\0\0[^\0]){2}   # Two letters of UTF-32.
    """,
    re.VERBOSE,
)
_BEYOND_ASCII = re.compile(rb"[\x80-\xff](?:[\0-\x7f]{0,40}+[\x80-\xff])*+")
_WORD_BEYOND_ASCII = re.compile(r"[^\0-\x7f]{2,40}")
_ASCII = bytes(range(128))
_CONTROLS_AS_SPACES = bytes.maketrans(bytes([*range(1, 9), *range(14, 32)]), b" " * 26)
_CONTEXT = 20
_MOST_PASSAGES = 50
_SAMPLE_BYTES = 4_000
_MOST_STRAYS = 0.25  # Of the bytes beyond ASCII. In a code page's text, most of them are no UTF-8.


def encoding_of(head: bytes) -> str:
    if not _WIDE_OPENING.match(head) and _is_utf_8(head):
        return "utf-8-sig" if head.startswith(codecs.BOM_UTF8) else UTF_8
    from charset_normalizer import from_bytes  # Slow to import, and most files are UTF-8.

    fits = from_bytes(_sample(head), cp_isolation=list(_ENCODINGS), preemptive_behaviour=False)
    # The least garbled, then the most like a language, then the commonest. Rounding lets near ties go on to the next.
    ranked = sorted(fits, key=lambda fit: (round(fit.chaos, 1), -fit.coherence, _rank(fit.could_be_from_charset)))
    if not ranked:
        return UTF_8
    return _ENCODINGS[_rank(ranked[0].could_be_from_charset)]


def _rank(names: list[str]) -> int:
    return min(map(_ENCODINGS.index, names))


def _is_utf_8(data: bytes) -> bool:
    """Whether it is UTF-8 but for a few stray bytes. For those, charset-normalizer would guess a code page."""
    text, length = codecs.utf_8_decode(data, "ignore", False)  # Without a last character that was cut in two.
    strays = length - len(text.encode())
    return not strays or strays <= _MOST_STRAYS * len(data.translate(None, _ASCII))


def _sample(data: bytes) -> bytes:
    """The passages in which encodings differ. Given a whole log, the library takes colour codes for a binary file."""
    if _WIDE_OPENING.match(data):
        return data[:_SAMPLE_BYTES].replace(b"\x1b", b" ")
    passages = islice(_BEYOND_ASCII.finditer(data), _MOST_PASSAGES)
    sample = b"".join(data[max(0, found.start() - _CONTEXT) : found.end() + _CONTEXT] for found in passages)
    return sample.replace(b"\0", b" ").translate(_CONTROLS_AS_SPACES)


def _may_be_chinese(data: bytes) -> bool:
    """A word or two of GBK can be valid UTF-8 by chance. They then read as letters that no one alphabet has."""
    if "\ufffd" in data.decode("gb2312", ERRORS):
        return False
    words = islice(_WORD_BEYOND_ASCII.finditer(data.decode(UTF_8, ERRORS)), _MOST_PASSAGES)
    return any(_is_of_no_alphabet(word[0]) for word in words)


def _is_of_no_alphabet(word: str) -> bool:
    has_two_bytes_a_letter = len(word.encode()) == 2 * len(word)
    return has_two_bytes_a_letter and all(len(word.encode(page, "ignore")) < len(word) for page in _ALPHABETS)


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), ERRORS)


def doubts_about(data: bytes) -> list[str]:
    """What to tell whoever saved a file that is not plain UTF-8 or UTF-16."""
    doubts: list[str] = []
    list(decode_blocks([data], warn=doubts.append))  # Decoded only for the warnings.
    return doubts


def decode_blocks(blocks: Iterable[bytes], warn: Callable[[str], None]) -> Iterator[str]:
    """Decode a stream. Its encoding stays open until a block that is not ASCII, however late that comes."""
    decoder = None
    is_settled = False
    for block, following in pairwise(chain(blocks, [b""])):
        may_settle_it = not is_settled and not block.isascii()
        if decoder is None or may_settle_it:
            # Only a file's own opening can show UTF-16, so spaces keep a later block from passing for one.
            before = b"  " if decoder else b""
            name = encoding_of(before + block + following)
            is_settled = not block.isascii() or bool(_WIDE_OPENING.match(before + block))
            decoder = codecs.getincrementaldecoder(name)()
            if is_settled:
                _warn_of_a_guess(name, block, warn)
        state = decoder.getstate()
        try:
            yield decoder.decode(block, final=not following)
        except UnicodeDecodeError:
            decoder.setstate(state)  # Or it would no longer expect a byte-order mark.
            warn(f"it holds bytes that are not {name}, which were read as \ufffd; save all of it as UTF-8")
            decoder.errors = ERRORS
            yield decoder.decode(block, final=not following)


def _warn_of_a_guess(name: str, block: bytes, warn: Callable[[str], None]) -> None:
    mend = "if its text looks garbled, save it as UTF-8"
    if name not in _CERTAIN:
        warn(f"it is not UTF-8, and was read as {name}; {mend}")
    elif name == UTF_8 and _may_be_chinese(block):
        warn(f"it was read as {name}, but may be GBK (gb18030); {mend}")
