"""Questions across a repository's tables: which issues fit a search, what became of each, and which errors surge.

What became of an issue is worked out from the journal and the verdicts, so it holds for those of any release.
"""

import math
from collections.abc import Mapping
from datetime import datetime
from types import MappingProxyType
from typing import Any

from sqlalchemy import ColumnElement, Exists, Select, String, Subquery, and_, case, cast, func, or_, select, union

from tracetriage.issues.history import Deed
from tracetriage.issues.issue import Thumbs
from tracetriage.store.activity import Fate, IssuePage, IssueRow, Result, Score, Search, Surge, Withheld
from tracetriage.store.database import RepositoryStore
from tracetriage.store.journal import THE_REPOSITORY
from tracetriage.store.search_terms import SearchTerms
from tracetriage.store.surges import PAST, RECENT, surges_among
from tracetriage.store.tables import FAILED_JOBS, HAPPENINGS, ISSUES, JOURNAL, REPOSITORIES, VERDICTS

PAGE = 20
_SHOW_A_COMMENT = (Deed.COMMENTED, Deed.EDITED, Deed.UPHELD, Deed.LABELLED)
_GAVE_A_LABEL = JOURNAL.c.deed.in_((Deed.LABELLED, Deed.LABELLED_ONLY))
_STANDS = JOURNAL.c.fate.is_(None)
_ASKER = "missing_information"
# The verdict's error is the better one, since it comes from whichever of the author's posts shows it best.
_ERROR_KEY = func.coalesce(VERDICTS.c.error_key, ISSUES.c.error_key)
_FAILURE = func.coalesce(VERDICTS.c.expected, VERDICTS.c.signature)  # A maintainer's `/triage as` comes first.
# Of a decision in shadow mode. A comment's footer names its first section.
_WOULD_ASK = HAPPENINGS.c.shadow_comment.contains("<sub>Automated request")
_WOULD_LABEL = cast(HAPPENINGS.c.withheld, String).contains("add the label")


class Finder(RepositoryStore):
    def issues(self, search: Search, names: Mapping[str, str] = MappingProxyType({})) -> IssuePage:
        """The latest first. A page past the end gives the last one. `names` are more words for each failure's id."""
        every = self._every_issue()
        numbers = self._numbers_that_fit(search, every, names)
        pages = max(1, math.ceil(len(numbers) / PAGE))
        page = min(max(search.page, 1), pages)
        shown = numbers[(page - 1) * PAGE : page * PAGE]
        rows = self._read(select(every).where(every.c.number.in_(shown)))
        rows = sorted(rows, key=lambda row: shown.index(row.number))
        return IssuePage(tuple(map(_issue_row, rows)), len(numbers), page, pages)

    def issue(self, number: int) -> IssueRow | None:
        every = self._every_issue()
        return next(map(_issue_row, self._read(select(every).where(every.c.number == number))), None)

    def count(self) -> int:
        [(count,)] = self._read(select(func.count()).select_from(self._numbers()))
        return int(count)

    def failures(self) -> list[str]:
        """Those under which an issue can be found."""
        query = select(_FAILURE).where(VERDICTS.c.repository == self.repository, _FAILURE.is_not(None)).distinct()
        return sorted(failure for (failure,) in self._read(query))

    def score(self) -> Score:
        number = VERDICTS.c.number
        has_request = and_(self._commented(number), VERDICTS.c.asked.is_not(None))
        was_asked = or_(has_request, self._commented(number, JOURNAL.c.responder == _ASKER))
        query = select(
            func.count().label("looked_at"),
            _count_where(self._has_an_answer(number)).label("answered"),
            _count_where(was_asked).label("asked"),
            _count_where(and_(has_request, VERDICTS.c.is_fulfilled)).label("fulfilled"),
            _count_where(VERDICTS.c.correction.is_not(None)).label("corrected"),
            func.sum(VERDICTS.c.thumbs_up).label("up"),
            func.sum(VERDICTS.c.thumbs_down).label("down"),
        )
        [row] = self._read(query.select_from(VERDICTS).where(VERDICTS.c.repository == self.repository))
        return Score(
            row.looked_at, row.answered, row.asked, row.fulfilled, row.corrected, Thumbs(row.up or 0, row.down or 0)
        )

    def withheld(self) -> Withheld:
        """What shadow mode has kept back, for as long as decisions are kept."""
        number = VERDICTS.c.number
        query = select(
            VERDICTS.c.signature,
            _count_where(self._decided(number, ~_WOULD_ASK)).label("answers"),
            _count_where(self._decided(number, _WOULD_ASK)).label("requests"),
            _count_where(self._decided(number, _WOULD_LABEL)).label("labels"),
        )
        rows = self._read(query.where(VERDICTS.c.repository == self.repository).group_by(VERDICTS.c.signature))
        return Withheld(
            answers=sum(row.answers for row in rows),
            requests=sum(row.requests for row in rows),
            labels=sum(row.labels for row in rows),
            answers_by_signature={row.signature: row.answers for row in rows if row.signature},
        )

    def surges(self, now: datetime) -> list[Surge]:
        [(first_opened_at,)] = self._read(select(func.min(ISSUES.c.opened_at)).filter_by(repository=self.repository))
        error = case((VERDICTS.c.error_key.is_(None), ISSUES.c.error), else_=VERDICTS.c.error)
        query = select(
            *ISSUES.c["number", "opened_at", "reporter", "versions"],
            _ERROR_KEY.label("error_key"),
            error.label("error"),
            VERDICTS.c.versions.label("versions_in_thread"),
        )
        its_verdict = and_(VERDICTS.c.repository == self.repository, VERDICTS.c.number == ISSUES.c.number)
        query = query.outerjoin_from(ISSUES, VERDICTS, its_verdict).where(ISSUES.c.repository == self.repository)
        query = query.where(_ERROR_KEY.is_not(None), ISSUES.c.opened_at > now - RECENT - PAST)
        return surges_among(self._read(query.order_by(ISSUES.c.number.desc())), first_opened_at, now)

    def _numbers_that_fit(self, search: Search, every: Subquery, names: Mapping[str, str]) -> list[int]:
        """The words are compared here, since SQLite knows the cases of ASCII letters only."""
        query = select(*every.c["number", "title", "error", "signature"])
        if search.failure:
            query = query.where(every.c.signature == search.failure)
        if search.result:
            query = query.where(every.c.result == search.result)
        if search.error_key:
            query = query.where(every.c.error_key == search.error_key)
        [(repo,)] = self._read(select(REPOSITORIES.c.name).filter_by(id=self.repository))
        terms = SearchTerms.read(search.words, repo)
        numbers = []
        for row in self._read(query):
            text = "\n".join(filter(None, (row.title, row.error, row.signature, names.get(row.signature))))
            if terms.fit(row.number, text):
                numbers.append(row.number)
        # An issue with the number comes before those that only mention it.
        return sorted(numbers, key=lambda number: (number in terms.numbers, number), reverse=True)

    def _numbers(self) -> Subquery:
        known = (
            select(table.c.number).filter_by(repository=self.repository).where(table.c.number != THE_REPOSITORY)
            for table in (ISSUES, VERDICTS, HAPPENINGS)
        )
        return union(*known).subquery()

    def _every_issue(self) -> Subquery:
        numbers = self._numbers()
        tables: Any = numbers
        for table in (ISSUES, VERDICTS):
            is_its_row = and_(table.c.repository == self.repository, table.c.number == numbers.c.number)
            tables = tables.outerjoin(table, is_its_row)
        return (
            select(
                numbers.c.number,
                func.coalesce(ISSUES.c.title, VERDICTS.c.title).label("title"),
                func.coalesce(VERDICTS.c.error, ISSUES.c.error).label("error"),
                _ERROR_KEY.label("error_key"),
                _FAILURE.label("signature"),
                self._result(numbers.c.number).label("result"),
                *VERDICTS.c["correction", "expected", "thumbs_up", "thumbs_down"],
                ISSUES.c.opened_at,
            )
            .select_from(tables)
            .subquery()
        )

    def _result(self, number: ColumnElement[int]) -> ColumnElement[str]:
        """What became of an issue: the first of these that holds."""
        gave_a_label = and_(_GAVE_A_LABEL, ~JOURNAL.c.is_undone, ~JOURNAL.c.undoes, JOURNAL.c.is_confirmed)
        we_removed_it = _later_removals().exists()
        results = (
            (VERDICTS.c.correction.is_not(None), Result.CORRECTED),
            (self._has_an_answer(number), Result.ANSWERED),
            (and_(self._commented(number), VERDICTS.c.is_fulfilled), Result.FULFILLED),
            (self._commented(number, _STANDS), Result.ASKED),
            (self._commented(number, JOURNAL.c.fate == Fate.DELETED), Result.DELETED),
            (self._commented(number), Result.WITHDRAWN),
            (self._has_failed(number), Result.FAILED),
            (self._wrote(number, gave_a_label, ~we_removed_it, JOURNAL.c.is_taken_off.is_not(True)), Result.LABELLED),
            (self._wrote(number, JOURNAL.c.is_undone), Result.UNDONE),
            (self._wrote(number, gave_a_label, ~we_removed_it), Result.DELETED),
            (self._wrote(number, gave_a_label), Result.WITHDRAWN),
            (self._decided(number, func.json_array_length(HAPPENINGS.c.withheld) > 0), Result.WITHHELD),
            (or_(VERDICTS.c.number.is_not(None), self._decided(number)), Result.SILENT),
        )
        return case(*((condition, result.value) for condition, result in results), else_=Result.UNREAD.value)

    def _has_an_answer(self, number: ColumnElement[int]) -> ColumnElement[bool]:
        return self._commented(number, JOURNAL.c.responder.is_distinct_from(_ASKER), _STANDS)

    def _commented(self, number: ColumnElement[int], *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
        """A post whose reply we never saw counts once a later entry shows that it arrived."""
        posted = self._wrote(number, JOURNAL.c.deed == Deed.COMMENTED, ~JOURNAL.c.is_undone, *conditions)
        return and_(posted, self._wrote(number, JOURNAL.c.deed.in_(_SHOW_A_COMMENT), JOURNAL.c.is_confirmed))

    def _wrote(self, number: ColumnElement[int], *conditions: ColumnElement[bool]) -> Exists:
        its = JOURNAL.c.repository == self.repository, JOURNAL.c.number == number
        return select(JOURNAL.c.id).where(*its, *conditions).correlate_except(JOURNAL).exists()

    def _decided(self, number: ColumnElement[int], *conditions: ColumnElement[bool]) -> Exists:
        its = HAPPENINGS.c.repository == self.repository, HAPPENINGS.c.number == number
        return select(HAPPENINGS.c.id).where(*its, *conditions).correlate_except(HAPPENINGS).exists()

    def _has_failed(self, number: ColumnElement[int]) -> Exists:
        """The key is `Records.job_key`."""
        is_its_job = FAILED_JOBS.c.key == REPOSITORIES.c.key + "/" + cast(number, String)
        jobs = select(FAILED_JOBS.c.id).where(REPOSITORIES.c.id == self.repository, is_its_job)
        return jobs.correlate_except(FAILED_JOBS, REPOSITORIES).exists()


def _later_removals() -> Select[Any]:
    """Our own, of the label that a row of the journal gave."""
    later = JOURNAL.alias("later")
    is_the_same = (later.c[column] == JOURNAL.c[column] for column in ("repository", "number", "label"))
    removals = select(later.c.id).where(later.c.deed == Deed.UNLABELLED, later.c.is_confirmed, ~later.c.is_undone)
    return removals.where(*is_the_same, later.c.id > JOURNAL.c.id).correlate_except(later)


def _count_where(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


def _issue_row(row: Any) -> IssueRow:
    thumbs = Thumbs(row.thumbs_up or 0, row.thumbs_down or 0)
    facts = row.title, row.error, row.signature, Result(row.result), row.correction, row.expected
    return IssueRow(row.number, *facts, thumbs, row.opened_at)
