"""Remembered replies as signatures, which give them without the bot's database, as in the Action."""

from collections.abc import Iterable
from typing import Any

from tracetriage.config.patterns import literal
from tracetriage.config.problems import ConfigError
from tracetriage.config.repository import ConfigFile
from tracetriage.memory.remembered import RememberedReply
from tracetriage.respond.quoting import fenced
from tracetriage.rulebook import builtin_classifier
from tracetriage.service.check import Checked
from tracetriage.tuning.clusters import clusters_of
from tracetriage.tuning.crashes import crash_from
from tracetriage.tuning.drafts import Draft
from tracetriage.tuning.writing import as_signatures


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
        if mistake := _mistake_in(as_signatures(with_it)):
            left_out[reply.number] = mistake
        else:
            signatures = with_it
    return as_signatures(signatures), left_out


def _rules_for(reply: RememberedReply) -> dict[str, Any] | None:
    if not reply.error:
        return {"match": {"title": f"^{literal(reply.title)}$"}, "tfidf": False} if reply.title else None
    error = builtin_classifier().read("", fenced(reply.error)).error
    clusters = clusters_of([crash_from(reply.number, error, "", is_labelled=False)], 1) if error else []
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
