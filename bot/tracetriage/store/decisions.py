"""What the bot decided about each issue, why, and what people made of it.

Internal.
"""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import func, or_, select

from tracetriage.activity import Decision, Offer, Reading, SignatureStats, Thumbs
from tracetriage.issue import Cause, Correction, CorrectionKind, Deed
from tracetriage.respond.comment import KNOWN_FAILURE, StandingWords
from tracetriage.store.database import RepositoryStore, upsert
from tracetriage.store.journal import THE_REPOSITORY
from tracetriage.store.tables import HAPPENINGS, JOURNAL, VERDICTS

_DEEDS = {
    Deed.COMMENTED: "post a comment",
    Deed.EDITED: "edit our comment",
    Deed.DELETED_COMMENT: "delete a comment of ours",
    Deed.LABELLED: "add the label `{}`",
    Deed.LABELLED_ONLY: "add the label `{}`",
    Deed.UNLABELLED: "remove the label `{}`",
}
_MOST_TOLD = 1_000
_FIRST_POLL_AFTER, _POLL_EVERY, _POLL_FOR = timedelta(hours=1), timedelta(days=1), timedelta(days=30)


class Decisions(RepositoryStore):
    def add(self, happening: Decision) -> None:
        """Unless nothing was written and nothing is new since the issue's last decision."""
        last = self.latest(1, number=happening.number)
        if happening.done or not last or _grounds(happening) - _grounds(last[0]):
            self.put(happening)

    def put(self, decision: Decision, row: int | None = None) -> int:
        """Returns the row, which each further write of the same plan brings up to date."""
        if row:
            self._write(HAPPENINGS.update().filter_by(id=row).values(done=decision.done, comment=decision.comment))
            return row
        insert = HAPPENINGS.insert().values(repository=self.repository, **asdict(decision))
        with self.engine.begin() as connection:
            return int(connection.execute(insert.returning(HAPPENINGS.c.id)).scalar_one())

    def latest(self, most: int, **only: int) -> list[Decision]:
        query = select(HAPPENINGS).filter_by(repository=self.repository, **only).order_by(HAPPENINGS.c.id.desc())
        return list(map(_decision, self._read(query.where(HAPPENINGS.c.number != THE_REPOSITORY).limit(most))))

    def about(self, number: int) -> list[Decision]:
        """The oldest first. The journal outlasts decisions, and fills in the writes that none of them tells of."""
        decisions = self.latest(_MOST_TOLD, number=number)[::-1]
        told = {write for decision in decisions for write in decision.done}
        written = select(JOURNAL).filter_by(**self._key(number), is_confirmed=True).where(JOURNAL.c.deed.in_(_DEEDS))
        for entry in self._read(written.order_by(JOURNAL.c.id)):
            if (write := _DEEDS[entry.deed].format(entry.label)) not in told:
                causes = (Cause.of_run(entry.run_id, entry.undoes),) if entry.run_id else ()
                decisions.append(Decision(entry.at, number, entry.signature, (write,), (), (), None, causes))
        return sorted(decisions, key=lambda decision: decision.at)

    def scrub(self, number: int, words: StandingWords) -> None:
        for row in self._read(select(HAPPENINGS).filter_by(**self._key(number))):
            # An edit may have kept a quotation from an earlier look, which this row's causes do not hold.
            is_known = row.causes and _DEEDS[Deed.EDITED] not in row.done
            quotations = [cause["quotation"] or "" for cause in row.causes] if is_known else None
            unsaid, comment = (text and words.scrub(text, quotations) for text in (row.shadow_comment, row.comment))
            causes = row.causes and [
                cause if words.include(cause["quotation"] or "") else cause | {"quotation": None}
                for cause in row.causes
            ]
            if (unsaid, comment, causes) != (row.shadow_comment, row.comment, row.causes):
                scrubbed = {"shadow_comment": unsaid, "comment": comment, "causes": causes}
                self._write(HAPPENINGS.update().filter_by(id=row.id).values(scrubbed))


def _decision(row: Any) -> Decision:
    done, withheld, reasons = tuple(row.done), tuple(row.withheld), tuple(row.reasons)
    causes = tuple(Cause(**cause | {"kind": Cause.Kind(cause["kind"])}) for cause in row.causes or ())
    return Decision(row.at, row.number, row.signature, done, withheld, reasons, row.shadow_comment, causes, row.comment)


def _grounds(decision: Decision) -> set[Cause | str | None]:
    """What makes a look without a write worth a record: a rule or a person stepped in, or shadow mode did."""
    causes = (cause for cause in decision.causes if cause.kind not in (Cause.Kind.MATCH, Cause.Kind.SILENCE))
    return {*causes, *decision.withheld, decision.shadow_comment} - {None}


NO_SIGNATURE = "(none)"
_OF_A_CORRECTION = ("correction", "expected", "responder", "title", "body")


class Verdicts(RepositoryStore):
    def put(self, number: int, signature: str | None) -> bool:
        """Returns whether the issue still has a correction. One is kept even after its signature is mended."""
        known = self._read(select(VERDICTS.c.signature, VERDICTS.c.correction).filter_by(**self._key(number)))
        was, correction = known[0] if known else (None, None)
        is_new_verdict = not correction and (was != signature or not known)
        correction_was_lifted = correction and was == signature
        if is_new_verdict or correction_was_lifted:
            self._put(number, signature=signature, **dict.fromkeys(_OF_A_CORRECTION))
        return bool(correction) and not correction_was_lifted

    def correct(self, number: int, signature: str | None, correction: Correction, title: str, body: str) -> None:
        facts = correction.kind, correction.expected, correction.responder, title, body
        self._put(number, signature=signature, **dict(zip(_OF_A_CORRECTION, facts, strict=True)))

    def keep_text(self, number: int, title: str, body: str) -> None:
        """Bring the text of a correction up to date, if the issue has one."""
        corrected = VERDICTS.update().filter_by(**self._key(number)).where(VERDICTS.c.correction.is_not(None))
        self._write(corrected.values(title=title, body=body))

    def note_reading(self, number: int, reading: Reading, asks: Collection[str], lacks: Collection[str]) -> None:
        """A request is fulfilled once the report `lacks` nothing that it ever asked for."""
        known = self._read(select(VERDICTS.c.asked).filter_by(**self._key(number)))
        asked = {*asks, *(item for row in known if row.asked for item in row.asked.split(","))}
        request = {"asked": ",".join(sorted(asked)), "is_fulfilled": asked.isdisjoint(lacks)} if asked else {}
        self._put(number, error=reading.error, reading=asdict(reading) | {"at": reading.at.isoformat()}, **request)

    def reading(self, number: int) -> Reading | None:
        for (stored,) in self._read(select(VERDICTS.c.reading).filter_by(**self._key(number))):
            if stored:
                offers = [Offer(**offer) for offer in stored["offers"]]
                return Reading(**stored | {"at": datetime.fromisoformat(stored["at"]), "offers": offers})
        return None

    def due_for_polling(self, most: int) -> list[int]:
        """The issues whose thumbs to count: an hour after our comment, and then daily for a month."""
        now, polled_at = datetime.now(UTC), VERDICTS.c.polled_at
        its = JOURNAL.c.repository == VERDICTS.c.repository, JOURNAL.c.number == VERDICTS.c.number
        is_due = or_(polled_at.is_(None), (polled_at < now - _POLL_EVERY) & (JOURNAL.c.at > now - _POLL_FOR))
        posted = select(JOURNAL.c.id).where(*its, JOURNAL.c.deed == Deed.COMMENTED, ~JOURNAL.c.is_undone, is_due)
        query = select(VERDICTS.c.number).filter_by(repository=self.repository)
        query = query.where(posted.where(JOURNAL.c.at < now - _FIRST_POLL_AFTER).exists())
        longest_ago = polled_at.asc().nulls_first(), VERDICTS.c.number.desc()
        return [number for (number,) in self._read(query.order_by(*longest_ago).limit(most))]

    def note_thumbs(self, number: int, thumbs: Thumbs) -> None:
        counted = {"thumbs_up": thumbs.up, "thumbs_down": thumbs.down, "polled_at": datetime.now(UTC)}
        self._write(VERDICTS.update().filter_by(**self._key(number)).values(counted))

    def stats(self) -> list[SignatureStats]:
        """The most corrected first."""
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        groups = VERDICTS.c.signature, VERDICTS.c.correction
        verdicts = select(*groups, func.count()).filter_by(repository=self.repository).group_by(*groups)
        for signature, correction, count in self._read(verdicts):
            if signature or correction:
                counts[signature or NO_SIGNATURE].update({"hits": count if signature else 0, correction: count})
        commented = select(JOURNAL.c.number).filter_by(repository=self.repository, deed=Deed.COMMENTED)
        advised = commented.where(func.coalesce(JOURNAL.c.responder, KNOWN_FAILURE) == KNOWN_FAILURE)
        # By the issue's verdict as it is now, so that an edit moves its hit and its comment together.
        answered = select(VERDICTS.c.signature, VERDICTS.c.number.in_(advised)).filter_by(repository=self.repository)
        for signature, has_advice in self._read(answered.where(VERDICTS.c.number.in_(commented))):
            counts[signature if signature and has_advice else NO_SIGNATURE]["comments"] += 1
        stats = (
            SignatureStats(name, count["hits"], count["comments"], *(count[kind] for kind in CorrectionKind))
            for name, count in counts.items()
        )
        return sorted(stats, key=lambda one: (-one.wrong - one.reassigned - one.unlabelled, -one.hits, one.signature))

    def labelled_rows(self) -> list[dict[str, Any]]:
        """Corrected issues, in the form that `evaluate` reads."""
        shown = VERDICTS.c["number", "title", "body", "correction"]
        query = select(*shown, VERDICTS.c.expected.label("expect"), VERDICTS.c.signature.label("was"))
        corrected = query.filter_by(repository=self.repository).where(VERDICTS.c.correction.is_not(None))
        return [row._asdict() for row in self._read(corrected.order_by(VERDICTS.c.number))]

    def _put(self, number: int, **values: Any) -> None:
        with self.engine.begin() as connection:
            upsert(connection, VERDICTS, self._key(number), **values)
