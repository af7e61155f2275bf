"""Bring the records of any export, JSON or CSV, to our field names and dates, and warn of what cannot be used."""

import re
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from tracetriage.errors import InputError
from tracetriage.issues.records import AUTHOR_FIELDS, CLOSED_STATES, items_of, moment_in, state_in
from tracetriage.offline.exports.rows import Row
from tracetriage.text.wording import counted

OnWarning = Callable[[str], None]  # Is told what was read in part, or on a guess.

OTHER_NAMES = {
    "number": ("issue", "#", "no", "no.", "iid"),
    "title": ("subject",),
    "body": ("description", "text", "content", "details", "bodytext", "body_text"),
    "repo": ("repository",),
    "state": ("status",),
    "created_at": ("createdat", "created_at_(utc)", "created", "created_on", "created_date", "opened", "date"),
    "url": ("link", "web_url"),
    "author": ("user.login", "author.login", "user_login", "reporter", "created_by"),
}
_FIELDS = (*OTHER_NAMES, "html_url", "labels", "comments", "user", "author_association")
_OPEN_STATES = ("open", "reopened", "new", "to do", "todo", "backlog", "in progress", "in review")
_FIRST_YEAR = 1969  # That two digits can stand for, as in `strptime`.
_VAGUE_TITLES = ("summary", "name", "headline")  # Other tables have these too, so they count only beside a body.
_NO_COMMENTS = re.compile(r"[\d.,]{0,20}|\[\]|\{.{0,200}(?:\[\]|\b0\b).{0,200}\}")  # A count, or an empty list.
_DAY_AND_MONTH = re.compile(r"\s{0,9}(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)(?:[\s,]|$)")
_MOST_ROWS_HELD = 2_000  # While no date has shown whether the day or the month comes first.


def in_usual_form(rows: Iterable[Row], warn: OnWarning) -> Iterator[Row]:
    """Give fields our names, settle whether dates put the day or the month first, and warn of unusable values."""
    return _checked(_with_dates_in_order((line, _renamed(record)) for line, record in rows), warn)


def _renamed(record: Any) -> Any:
    """The record with its fields also under our names, such as `body` for `description`. Its own keys win."""
    if not isinstance(record, dict):
        return record
    usual = {name: record[given] for given, name in _usual_names(tuple(record))}
    if isinstance(usual.get("number"), dict | list):  # An `issue` beside a title may be the parent.
        del usual["number"]
    return usual | record if usual else record


@lru_cache(maxsize=16)  # An export's rows have the same fields.
def _usual_names(fields: tuple[str, ...]) -> list[tuple[str, str]]:
    pairs = zip(fields, column_names(list(fields)), strict=True)
    return [(given, name) for given, name in pairs if name != given and name in _FIELDS]


def _with_dates_in_order(rows: Iterable[Row]) -> Iterator[Row]:
    """The first date with a number over 12 says how to read `01/02/2024`. The rows before it wait for it."""
    held: deque[Row] = deque()
    is_day_first = None
    try:
        for row in rows:
            found = _DAY_AND_MONTH.match(_date_of(row[1]))
            if found and is_day_first is None:
                first, second = int(found[1]), int(found[2])
                if first > 12 or second > 12:  # That one cannot be the month.
                    is_day_first = first > 12
            held.append(row)
            is_behind_another = len(held) > 1  # It then waits too, so that the rows keep their order.
            is_waiting = is_day_first is None and (found is not None or is_behind_another)
            most_held = _MOST_ROWS_HELD if is_waiting else 0
            while len(held) > most_held:
                yield _dated(held.popleft(), is_day_first)
    except InputError:
        yield from held
        raise
    yield from held


def _dated(row: Row, is_day_first: bool | None) -> Row:
    """The row with a date such as `01/02/2024` written as YYYY-MM-DD, if the order is known."""
    line, record = row
    found = _DAY_AND_MONTH.match(_date_of(record))
    if is_day_first is None or not found:
        return row
    day, month = (found[1], found[2]) if is_day_first else (found[2], found[1])
    year = int(found[3])
    if len(found[3]) == 2:
        year = _FIRST_YEAR + (year - _FIRST_YEAR) % 100
    date = f"{year}-{month:0>2}-{day:0>2}"
    return (line, record | {"created_at": date}) if moment_in(date) else row


def _date_of(record: Any) -> str:
    return str(record.get("created_at") or record.get("createdAt") or "").strip() if isinstance(record, dict) else ""


def _checked(rows: Iterable[Row], warn: OnWarning) -> Iterator[Row]:
    """Pass the rows on unchanged. At the end, warn once of each kind of value that could not be read."""
    names: dict[str, None] = {}
    counts: Counter[str] = Counter()
    firsts: dict[str, str] = {}
    try:
        for line, record in rows:
            if isinstance(record, dict):
                names |= dict.fromkeys(record)
                for problem, value in _unread_values(record):
                    counts[problem] += 1
                    firsts.setdefault(problem, f"{value[:40]!r} on line {line}")
            yield line, record
    finally:  # Also for a file that breaks off.
        for problem, count in counts.items():
            warn(problem.format(f"{counted(count, 'issue')}, such as {firsts[problem]}"))
        _warn_of_missing_fields(names, warn)


def _warn_of_missing_fields(names: Collection[str], warn: OnWarning) -> None:
    unread = (name for name in names if _is_unread(name))
    others = ", ".join(f"`{name[:40]}`" for name in islice(unread, 10))
    if "title" in names and "body" not in names:
        mend = f"if one of {others} is the text, rename it `body`" if others else "export them with it"
        warn(f"its issues have no `body`, so only titles were read; {mend} (`gh issue list --json number,title,body`)")
    elif "body" in names and "title" not in names and others:
        warn(f"its issues have no `title`; if one of {others} is the title, rename it `title`")


def _unread_values(record: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """A (warning, value) pair for each field that cannot be used. The caller puts the issues in place of `{}`."""
    date = _date_of(record)
    if date and not moment_in(date):
        cause = "does not show whether day or month comes first" if _DAY_AND_MONTH.match(date) else "is not a date"
        yield f"`created_at` {cause}, and was left out for {{}}; write it as YYYY-MM-DD", date
    thread = record.get("comments")
    if isinstance(thread, str | dict) and not items_of(thread) and not _NO_COMMENTS.fullmatch(str(thread).strip()):
        yield "`comments` is not a list, and was left out for {}; `tracetriage export` saves whole threads", str(thread)
    state = state_in(record)
    if state and not state.startswith((*CLOSED_STATES, *_OPEN_STATES)):
        yield "`state` is neither `open` nor `closed`, and was taken for open in {}", state
    if _hides_the_authors_comments(record):
        problem = "an issue or its comments have no `author`, so errors that its author added later are missed in {}"
        yield f"{problem}; export them with it (`gh issue list --json author,comments,...`)", str(record.get("title"))


def _hides_the_authors_comments(record: dict[str, Any]) -> bool:
    """Whether the export left the authors out. A null author is no sign of that: it is a deleted account."""
    comments = items_of(record.get("comments"))
    if not comments:
        return False
    names_authors = _has_an_author_field(record) and any(map(_has_an_author_field, comments))
    return not names_authors


def _has_an_author_field(post: Any) -> bool:
    return isinstance(post, dict) and not post.keys().isdisjoint(AUTHOR_FIELDS)


def _is_unread(name: str) -> bool:
    return column_names([name])[0] not in (*_FIELDS, "id", "expect", "accept")


def column_names(cells: list[str]) -> list[str]:
    """A header's cells under our own names for them."""
    spelt = ["_".join(cell[:50].replace("\ufeff", "").lower().split()) for cell in cells]
    names = [name.removeprefix("issue_") for name in spelt]

    def rename(column: str, others: Iterable[str], among: list[str]) -> None:
        """Change `names`: the first of `others` found in `among` becomes `column`, unless that name is taken."""
        present = [other for other in others if other in among]
        if present and column not in names:
            names[among.index(present[0])] = column

    for column, others in OTHER_NAMES.items():
        rename(column, others, names)
    if "body" in names:
        rename("title", _VAGUE_TITLES, names)
    if not {"url", "html_url"} & set(names):  # A bare `id` is GitHub's own, and not the number.
        rename("number", ["issue_id"], spelt)
    return names
