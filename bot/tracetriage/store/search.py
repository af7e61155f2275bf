"""Questions across a repository's tables: which issues fit a search, what became of each, and which errors surge.

What became of an issue is worked out from the journal and the verdicts, so it holds for those of any release.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Exists, Subquery, and_, case, func, or_, select, union

from tracetriage.issues.history import Deed
from tracetriage.issues.issue import Thumbs
from tracetriage.store.activity import IssuePage, IssueRow, Result, Score, Search, Surge
from tracetriage.store.database import RepositoryStore
from tracetriage.store.journal import THE_REPOSITORY
from tracetriage.store.tables import HAPPENINGS, ISSUES, JOURNAL, VERDICTS

PAGE = 20
RECENT = timedelta(days=7)
PAST = timedelta(weeks=26)
_FEWEST_REPORTERS = 3
_TIMES_THE_USUAL = 5
_MOST_WORDS = 10
_MOST_PACKAGES = 6
_MOST_DIGITS = 17  # A longer number may not fit the database's integers.
_SHOW_A_COMMENT = (Deed.COMMENTED, Deed.EDITED, Deed.UPHELD, Deed.LABELLED)
_ASKER = "missing_information"


class Finder(RepositoryStore):
    def issues(self, search: Search) -> IssuePage:
        """The latest first. A page past the end gives the last one."""
        every = self._every_issue()
        fitting = select(every).where(*(_mentions(every, word) for word in search.words.split()[:_MOST_WORDS]))
        if search.failure:
            fitting = fitting.where(every.c.signature == search.failure)
        if search.result:
            fitting = fitting.where(every.c.result == search.result)
        [(total,)] = self._read(select(func.count()).select_from(fitting.subquery()))
        pages = max(1, math.ceil(total / PAGE))
        page = min(max(search.page, 1), pages)
        number = _number_in(search.words)
        if number:  # That issue comes before those that only mention the number.
            fitting = fitting.order_by((every.c.number == number).desc())
        shown = fitting.order_by(every.c.number.desc()).offset((page - 1) * PAGE).limit(PAGE)
        return IssuePage(tuple(map(_issue_row, self._read(shown))), total, page, pages)

    def issue(self, number: int) -> IssueRow | None:
        every = self._every_issue()
        return next(map(_issue_row, self._read(select(every).where(every.c.number == number))), None)

    def score(self) -> Score:
        number = VERDICTS.c.number
        has_request = and_(self._has_comment(number), VERDICTS.c.asked.is_not(None))
        was_asked = or_(has_request, self._has_comment(number, JOURNAL.c.responder == _ASKER))
        query = select(
            func.count().label("looked_at"),
            _count_where(self._was_answered(number)).label("answered"),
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

    def surges(self, now: datetime) -> list[Surge]:
        """The errors that several people have reported within days, far above their past rate. The largest first."""
        [(first_opened_at,)] = self._read(select(func.min(ISSUES.c.opened_at)).filter_by(repository=self.repository))
        known_past = min(now - RECENT - (first_opened_at or now), PAST)
        weeks = max(1, round(known_past / timedelta(weeks=1)))
        surges = []
        for reports in self._reports_of_recent_errors(now):
            new = [report for report in reports if report.opened_at > now - RECENT]
            # Each report with no known reporter counts as one more person.
            reporters = len({report.reporter or report.number for report in new})
            before = len(reports) - len(new)
            # `before / weeks` is the usual number of reports in a week, which is as long as RECENT.
            if reporters >= max(_FEWEST_REPORTERS, _TIMES_THE_USUAL * before / weeks):
                numbers = tuple(report.number for report in new)
                versions = _counted(report.versions or {} for report in new)
                surges.append(Surge(new[0].error, numbers, reporters, before, weeks, versions))
        return sorted(surges, key=lambda surge: -surge.reporters)

    def _reports_of_recent_errors(self, now: datetime) -> list[list[Any]]:
        """For each error that was reported lately, its reports of the past months too. The latest come first."""
        recent_errors = select(ISSUES.c.error_key).filter_by(repository=self.repository)
        recent_errors = recent_errors.where(ISSUES.c.opened_at > now - RECENT).correlate(None)
        query = select(*ISSUES.c["number", "opened_at", "reporter", "error_key", "error", "versions"])
        query = query.filter_by(repository=self.repository)
        query = query.where(ISSUES.c.error_key.in_(recent_errors), ISSUES.c.opened_at > now - RECENT - PAST)
        by_error = defaultdict(list)
        for row in self._read(query.order_by(ISSUES.c.number.desc())):
            by_error[row.error_key].append(row)
        return list(by_error.values())

    def _every_issue(self) -> Subquery:
        known = (
            select(table.c.number).filter_by(repository=self.repository).where(table.c.number != THE_REPOSITORY)
            for table in (ISSUES, VERDICTS, HAPPENINGS)
        )
        numbers = union(*known).subquery()
        tables: Any = numbers
        for table in (ISSUES, VERDICTS):
            is_its_row = and_(table.c.repository == self.repository, table.c.number == numbers.c.number)
            tables = tables.outerjoin(table, is_its_row)
        return (
            select(
                numbers.c.number,
                func.coalesce(ISSUES.c.title, VERDICTS.c.title).label("title"),
                func.coalesce(VERDICTS.c.error, ISSUES.c.error).label("error"),
                VERDICTS.c.signature,
                self._result(numbers.c.number).label("result"),
                *VERDICTS.c["correction", "expected", "thumbs_up", "thumbs_down"],
                ISSUES.c.opened_at,
            )
            .select_from(tables)
            .subquery()
        )

    def _result(self, number: ColumnElement[int]) -> ColumnElement[str]:
        """What became of an issue: the first of these that holds."""
        decided = select(HAPPENINGS.c.id).where(HAPPENINGS.c.repository == self.repository)
        decided = decided.where(HAPPENINGS.c.number == number).correlate_except(HAPPENINGS)
        stands = ~JOURNAL.c.is_undone & ~JOURNAL.c.undoes & JOURNAL.c.is_confirmed
        results = (
            (VERDICTS.c.correction.is_not(None), Result.CORRECTED),
            (self._was_answered(number), Result.ANSWERED),
            (and_(self._has_comment(number), VERDICTS.c.is_fulfilled), Result.FULFILLED),
            (self._has_comment(number), Result.ASKED),
            (self._wrote(number, stands, JOURNAL.c.deed.in_((Deed.LABELLED, Deed.LABELLED_ONLY))), Result.LABELLED),
            (self._wrote(number, JOURNAL.c.is_undone), Result.UNDONE),
            (decided.where(func.json_array_length(HAPPENINGS.c.withheld) > 0).exists(), Result.WITHHELD),
            (or_(VERDICTS.c.number.is_not(None), decided.exists()), Result.SILENT),
        )
        return case(*((condition, result.value) for condition, result in results), else_=Result.UNREAD.value)

    def _was_answered(self, number: ColumnElement[int]) -> ColumnElement[bool]:
        return self._has_comment(number, JOURNAL.c.responder.is_distinct_from(_ASKER))

    def _has_comment(self, number: ColumnElement[int], *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
        """A post whose reply we never saw counts once a later entry shows that it arrived."""
        posted = self._wrote(number, JOURNAL.c.deed == Deed.COMMENTED, ~JOURNAL.c.is_undone, *conditions)
        return and_(posted, self._wrote(number, JOURNAL.c.deed.in_(_SHOW_A_COMMENT), JOURNAL.c.is_confirmed))

    def _wrote(self, number: ColumnElement[int], *conditions: ColumnElement[bool]) -> Exists:
        its = JOURNAL.c.repository == self.repository, JOURNAL.c.number == number
        return select(JOURNAL.c.id).where(*its, *conditions).correlate_except(JOURNAL).exists()


def _count_where(condition: ColumnElement[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))


def _mentions(every: Subquery, word: str) -> ColumnElement[bool]:
    """`12` is a number or a piece of text, and `#12` only a number."""
    is_in_text = or_(*(text.icontains(word, autoescape=True) for text in every.c["title", "error", "signature"]))
    number = _number_in(word)
    if not number:
        return is_in_text
    is_its_number: ColumnElement[bool] = every.c.number == number
    return is_its_number if word.startswith("#") else or_(is_its_number, is_in_text)


def _number_in(word: str) -> int | None:
    digits = word.strip().removeprefix("#")
    return int(digits) if digits.isdecimal() and len(digits) <= _MOST_DIGITS else None


def _issue_row(row: Any) -> IssueRow:
    thumbs = Thumbs(row.thumbs_up or 0, row.thumbs_down or 0)
    facts = row.title, row.error, row.signature, Result(row.result), row.correction, row.expected
    return IssueRow(row.number, *facts, thumbs, row.opened_at)


def _counted(reports: Iterable[Mapping[str, str]]) -> dict[str, Sequence[tuple[str, int]]]:
    """How many reports state each version, of the packages that the most of them name."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for versions in reports:
        for package, version in versions.items():
            counts[package][version] += 1
    named = sorted(counts, key=lambda package: -counts[package].total())
    return {package: counts[package].most_common() for package in named[:_MOST_PACKAGES]}
