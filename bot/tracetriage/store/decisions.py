"""What the bot decided about each issue, why, and what people made of it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import case, func, literal, or_, select

from tracetriage.issues.history import Cause, Correction, CorrectionKind, Deed
from tracetriage.issues.issue import Thumbs
from tracetriage.issues.marker import KNOWN_FAILURE
from tracetriage.respond.posted_comment import StandingWords
from tracetriage.store.activity import Decision, GivenCommand, Proposed, Reading, SignatureStats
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
_MOST_COMMANDS = 50
_FIRST_POLL_AFTER = timedelta(hours=1)
_POLL_EVERY = timedelta(days=1)
_POLL_FOR = timedelta(days=30)


class Decisions(RepositoryStore):
    def add(self, decision: Decision) -> None:
        """Store it, unless nothing was written and nothing is new since the issue's last decision."""
        last = self.latest(1, number=decision.number)
        is_news = not last or not _grounds(decision).issubset(_grounds(last[0]))
        if decision.done or is_news:
            self.put(decision)

    def put(self, decision: Decision, row: int | None = None) -> int:
        """Insert the decision and return its row's id. Given that id as `row`, update what was done instead."""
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
            write = _DEEDS[entry.deed].format(entry.label)
            if write not in told:
                causes = (Cause.of_run(entry.run_id, entry.undoes),) if entry.run_id else ()
                decisions.append(Decision(entry.at, number, entry.signature, (write,), (), (), None, causes))
        return sorted(decisions, key=lambda decision: decision.at)

    def scrub(self, number: int, words: StandingWords) -> None:
        """Remove from an issue's decisions the words that their writers have taken back."""
        for row in self._read(select(HAPPENINGS).filter_by(**self._key(number))):
            scrubbed = _scrubbed(row, words)
            if any(getattr(row, column) != value for column, value in scrubbed.items()):
                self._write(HAPPENINGS.update().filter_by(id=row.id).values(scrubbed))


def _scrubbed(row: Any, words: StandingWords) -> dict[str, Any]:
    quotations = None  # Stays None where we cannot tell what the comment quotes.
    # An edit may have kept a quotation from an earlier look, which this row's causes do not hold.
    if row.causes and _DEEDS[Deed.EDITED] not in row.done:
        quotations = [cause["quotation"] or "" for cause in row.causes]
    causes = []
    for cause in row.causes or ():
        still_stands = words.include(cause["quotation"] or "")
        causes.append(cause if still_stands else cause | {"quotation": None})
    return {
        "shadow_comment": row.shadow_comment and words.scrub(row.shadow_comment, quotations),
        "comment": row.comment and words.scrub(row.comment, quotations),
        "causes": None if row.causes is None else causes,  # Or an old row would count as changed.
    }


def _decision(row: Any) -> Decision:
    done = tuple(row.done)
    withheld = tuple(row.withheld)
    reasons = tuple(row.reasons)
    causes = tuple(Cause(**cause | {"kind": Cause.Kind(cause["kind"])}) for cause in row.causes or ())
    return Decision(row.at, row.number, row.signature, done, withheld, reasons, row.shadow_comment, causes, row.comment)


def _grounds(decision: Decision) -> set[Cause | str | None]:
    """What makes a look without a write worth a record: a rule or a person stepped in, or shadow mode did."""
    causes = (cause for cause in decision.causes if cause.kind not in (Cause.Kind.MATCH, Cause.Kind.SILENCE))
    return {*causes, *decision.withheld, decision.shadow_comment} - {None}


NO_SIGNATURE = "(none)"
_OF_A_CORRECTION = ("correction", "expected", "responder", "title", "body")


class Verdicts(RepositoryStore):
    def put(self, number: int, signature: str | None) -> None:
        """Note the verdict on an issue that nobody is correcting now."""
        rows = self._read(select(VERDICTS.c.signature, VERDICTS.c.correction).filter_by(**self._key(number)))
        known = rows[0] if rows else None
        if known:
            is_same_verdict = known.signature == signature
            if known.correction and not is_same_verdict:
                return  # The signature was mended since. The correction stays, as the example that led to that.
            if is_same_verdict and not known.correction:
                return  # Nothing has changed.
        self._put(number, signature=signature, **dict.fromkeys(_OF_A_CORRECTION))

    def correct(self, number: int, signature: str | None, correction: Correction, title: str, body: str) -> None:
        self._put(
            number,
            signature=signature,
            correction=correction.kind,
            expected=correction.expected,
            responder=correction.responder,
            title=title,
            body=body,
        )

    def keep_text(self, number: int, title: str, body: str) -> None:
        """Bring the title up to date, and the body of a correction.

        The index has the title too, but not until a job on the issue has succeeded.
        """
        kept_body = case((VERDICTS.c.correction.is_not(None), literal(body, VERDICTS.c.body.type)))
        self._write(VERDICTS.update().filter_by(**self._key(number)).values(title=title, body=kept_body))

    def note_crash(self, number: int, error_key: str | None, versions: Mapping[str, str] | None) -> None:
        self._write(VERDICTS.update().filter_by(**self._key(number)).values(error_key=error_key, versions=versions))

    def note_commands(self, number: int, commands: Iterable[GivenCommand]) -> None:
        """A command keeps the effect that it once had, even after it is overruled or deleted."""
        known = {command.key: command for command in self.commands(number)}
        for command in commands:
            if command.effect or command.key not in known:
                known[command.key] = command
        latest = sorted(known.values(), key=lambda command: command.at)[-_MOST_COMMANDS:]
        stored = [asdict(command) | {"at": command.at.isoformat()} for command in latest]
        self._write(VERDICTS.update().filter_by(**self._key(number)).values(commands=stored))

    def commands(self, number: int) -> list[GivenCommand]:
        rows = self._read(select(VERDICTS.c.commands).filter_by(**self._key(number)))
        stored = rows[0].commands if rows else None
        return [GivenCommand(**one | {"at": datetime.fromisoformat(one["at"])}) for one in stored or ()]

    def note_reading(self, number: int, reading: Reading, asks: Collection[str], lacks: Collection[str]) -> None:
        """A request is fulfilled once the report `lacks` nothing that we ever asked for."""
        asked = set(asks)
        for row in self._read(select(VERDICTS.c.asked).filter_by(**self._key(number))):
            if row.asked:
                asked.update(row.asked.split(","))
        columns: dict[str, Any] = {"error": reading.error, "reading": asdict(reading) | {"at": reading.at.isoformat()}}
        if asked:
            columns |= {"asked": ",".join(sorted(asked)), "is_fulfilled": asked.isdisjoint(lacks)}
        self._put(number, **columns)

    def reading(self, number: int) -> Reading | None:
        for (stored,) in self._read(select(VERDICTS.c.reading).filter_by(**self._key(number))):
            if stored:
                offers = [Proposed(**offer) for offer in stored["offers"]]
                return Reading(**stored | {"at": datetime.fromisoformat(stored["at"]), "offers": offers})
        return None

    def due_for_polling(self, most: int) -> list[int]:
        """The issues whose thumbs to count: an hour after our comment, and then daily for a month."""
        now = datetime.now(UTC)
        polled_at = VERDICTS.c.polled_at
        is_due_again = (polled_at < now - _POLL_EVERY) & (JOURNAL.c.at > now - _POLL_FOR)
        our_comment = select(JOURNAL.c.id).where(
            JOURNAL.c.repository == VERDICTS.c.repository,
            JOURNAL.c.number == VERDICTS.c.number,
            JOURNAL.c.deed == Deed.COMMENTED,
            ~JOURNAL.c.is_undone,
            JOURNAL.c.at < now - _FIRST_POLL_AFTER,
            or_(polled_at.is_(None), is_due_again),
        )
        query = select(VERDICTS.c.number).filter_by(repository=self.repository).where(our_comment.exists())
        query = query.order_by(polled_at.asc().nulls_first(), VERDICTS.c.number.desc())
        return [row.number for row in self._read(query.limit(most))]

    def note_thumbs(self, number: int, thumbs: Thumbs) -> None:
        counted = {"thumbs_up": thumbs.up, "thumbs_down": thumbs.down, "polled_at": datetime.now(UTC)}
        self._write(VERDICTS.update().filter_by(**self._key(number)).values(counted))

    def stats(self) -> list[SignatureStats]:
        """The most corrected first. A comment counts for the issue's verdict as it is now, as its hit does."""
        commented = select(JOURNAL.c.number).filter_by(repository=self.repository, deed=Deed.COMMENTED)
        advised = commented.where(func.coalesce(JOURNAL.c.responder, KNOWN_FAILURE) == KNOWN_FAILURE)
        query = select(
            VERDICTS.c.signature,
            VERDICTS.c.correction,
            VERDICTS.c.number.in_(commented),
            VERDICTS.c.number.in_(advised),
        )
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for signature, correction, has_comment, has_advice in self._read(query.filter_by(repository=self.repository)):
            if signature:
                counts[signature]["hits"] += 1
            if correction:
                counts[signature or NO_SIGNATURE][correction] += 1
            if has_comment:
                counts[signature if signature and has_advice else NO_SIGNATURE]["comments"] += 1
        stats = [
            SignatureStats(name, count["hits"], count["comments"], *(count[kind] for kind in CorrectionKind))
            for name, count in counts.items()
        ]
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
