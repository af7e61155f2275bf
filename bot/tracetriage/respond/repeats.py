"""The places in a comment of ours that repeat a maintainer's reply. When the reply changes, only the link stays."""

import re
from collections.abc import Container

import re2

from tracetriage.issue import Repeat, digest_of

_REPEAT = re2.compile(
    r"(?m)(?P<link>\]\(https?://[^\s()]+/issues/(?P<source>\d{1,18})#issuecomment-(?P<reply>\d{1,18})\).*?)[.:]"
    r"(?P<words>\n\n?(  )?>.*(\n(  )?>.*)*)"
)


def digest_of_repeated(quotation: str) -> str:
    return digest_of(quotation.strip())


def repeats_in(comment: str) -> list[Repeat]:
    return list(map(_repeat, _REPEAT.finditer(comment)))


def without_repeats(comment: str, outdated: Container[Repeat]) -> str:
    return str(_REPEAT.sub(lambda found: f"{found['link']}." if _repeat(found) in outdated else found[0], comment))


def _repeat(found: re.Match[str]) -> Repeat:
    return Repeat(int(found["source"]), int(found["reply"]), digest_of_repeated(found["words"]))
