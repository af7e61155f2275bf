"""Remembered replies as signatures, which give them without the bot's database, as in the Action."""

from collections.abc import Iterable
from typing import Any

from tracetriage.config.problems import ConfigError
from tracetriage.config.repository import ConfigFile
from tracetriage.diagnose.rulebook import builtin_classifier
from tracetriage.memory.remembered import RememberedReply
from tracetriage.offline.tuning.check import Checked
from tracetriage.offline.tuning.clusters import clusters_of
from tracetriage.offline.tuning.crashes import crash_in
from tracetriage.offline.tuning.drafts import Draft
from tracetriage.offline.tuning.yaml_writing import as_signatures
from tracetriage.text.patterns import literal
from tracetriage.text.quoting import fenced


def as_checked_signatures(replies: Iterable[RememberedReply]) -> tuple[str, dict[int, str]]:
    """A file that passes `signatures check`, and by issue the reason for each reply that is not in it."""
    signatures: dict[str, Any] = {}
    left_out = {}
    for reply in replies:
        rules = _rules_for(reply)
        if not rules:
            left_out[reply.number] = "its thread shows too little to tell that error or question from others"
            continue
        with_it = signatures | {f"answer-{reply.number}": _advice_for(reply) | rules}
        mistake = _mistake_in(as_signatures(with_it))
        if mistake:
            left_out[reply.number] = mistake
        else:
            signatures = with_it
    return as_signatures(signatures), left_out


def _rules_for(reply: RememberedReply) -> dict[str, Any] | None:
    if not reply.error:
        return {"match": {"title": f"^{literal(reply.title)}$"}, "tfidf": False} if reply.title else None
    crash = crash_in(builtin_classifier().read("", fenced(reply.error)), repo="")
    clusters = clusters_of([crash], fewest=1) if crash else []
    return Draft.of(clusters[0], "").rules if clusters else None


def _advice_for(reply: RememberedReply) -> dict[str, Any]:
    return {
        "title": f"Answered before, in #{reply.number}",
        "cause": reply.text or f"A maintainer's answer is in #{reply.number}.",
        "sources": [reply.url] if reply.url else [],
    }


def _mistake_in(text: str) -> str | None:
    checked = Checked()
    try:
        checked.add((ConfigFile("remembered.yml", text.encode(), is_main=False),))
    except ConfigError as error:
        return error.problems[0].message
    return checked.problems[0].message if checked.problems else None
