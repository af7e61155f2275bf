"""Issues from JSON or CSV records, under the field names of the REST API, GraphQL, webhooks or `gh`."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from tracetriage.errors import InputError
from tracetriage.issues.issue import INSIDERS, Account, Comment, Issue, PullRequest

_OWNER = r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}"
REPO_NAME = re.compile(_OWNER + r"/(?!\.\.?$)[A-Za-z0-9_.-]{1,100}")
OWNERS_REPOS = re.compile(_OWNER + r"/\*")
_ISSUE_URL = re.compile(
    r"""
    (?<![^/]) (?P<repo> [^/]+ / (?!-/) [^/]+ ) (?:/-)?   # GitLab puts a dash after the repository.
    / (?P<kind> issues | pulls? | merge_requests )
    / (?P<number> \d{1,18} ) /?
    (?: [?\#] | $ )                                      # A link may lead to a comment.
    """,
    re.VERBOSE,
)
CLOSED_STATES = (
    *("closed", "merged", "done", "resolved", "fixed", "complete", "cancel", "rejected", "duplicate", "invalid"),
    *("not planned", "wontfix", "won't"),
)
_NUMBER = re.compile(
    r"""
    \#?
    ( \d{1,3} (?:[,\s']\d{3})+              # With separators of thousands.
    | \d{1,3} (?!\.000$) (?:\.\d{3})+       # "1.000" alone could be one or a thousand.
    | \d{1,18} )
    (?:[.,]0{1,2})?                         # As a spreadsheet shows a whole number.
    """,
    re.VERBOSE,
)
_EXPONENT_FORM = re.compile(r"(\d)(?:[.,](\d{1,17}))?[Ee]\+?(\d{1,2})")
# Not 01/02/2024, which could be day first or month first: fields.py settles that for a whole column.
_DATE_FORMS = (
    *("%Y/%m/%d", "%Y-%m-%d", "%Y.%m.%d", "%Y年%m月%d日", "%d.%m.%Y", "%d.%m.%y"),
    *("%d %b %Y", "%d %B %Y", "%d-%b-%y", "%d-%b-%Y", "%d/%b/%y", "%d/%b/%Y", "%b %d, %Y", "%B %d, %Y", "%b %d %Y"),
)
_WEEKDAY_AND_TIME = re.compile(r"^(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? |(?:,| at)? {1,9}\d{1,2}:.{0,50}")
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3}|\d{6}|\d{9})?(?:\.\d{1,9})?")  # pandas writes milliseconds.
_SPREADSHEET_DAY = re.compile(r"[3-6]\d{4}(?:[.,]\d{1,20})?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30, tzinfo=UTC)
AUTHOR_FIELDS = ("user", "author", "actor")
# Each kind of reaction by REST's name, and whether it approves or objects.
_VOTES = {"+1": 1, "heart": 1, "hooray": 1, "rocket": 1, "-1": -1, "confused": -1, "laugh": 0, "eyes": 0}
REST_REACTIONS = {"thumbs_up": "+1", "thumbs_down": "-1"}  # Those that GraphQL names otherwise.


def issue_from(record: Any) -> Issue:
    if isinstance(record, InputError):  # A reader's stand-in for a row that it could not read.
        raise record
    if not isinstance(record, Mapping) or not ("title" in record or "body" in record):
        raise InputError("not an issue: it has neither `title` nor `body`")
    url = str(record.get("html_url") or record.get("url") or "").strip()
    in_url = _ISSUE_URL.search(url[:1_000])
    thread = _parsed_cell(record.get("comments"))
    count = _comment_count(thread)
    number = _number(record.get("number"))
    if number is None and in_url:
        number = int(in_url["number"])
    has_a_pull_requests_url = in_url is not None and in_url["kind"] != "issues"
    return Issue(
        title=_text(record, "title"),
        body=_text(record, "body"),
        number=number,
        repo=_repo(record) or (in_url["repo"] if in_url else ""),
        url=url,
        author=account_from(record) or _nameless_insider(record),
        association=_association(record),
        created_at=_moment(record, "created"),
        updated_at=_moment(record, "updated"),
        is_open=not state_in(record).startswith(CLOSED_STATES),
        is_locked=_is_set(record.get("locked")),
        is_pull_request=has_a_pull_requests_url or _is_set(record.get("pull_request") or record.get("isPullRequest")),
        labels=_labels(record.get("labels")),
        comments=tuple(map(comment_from, items_of(thread))),
        comment_count=count or 0,
        tells_of_comments=count is not None,
        state_reason=str(record.get("state_reason") or record.get("stateReason") or "").lower(),
        closed_at=_moment(record, "closed"),
        closer=account_from({"user": record.get("closed_by")}),
        lock_reason=str(record.get("active_lock_reason") or record.get("activeLockReason") or "").lower(),
        pull_requests=tuple(_pull_requests(record)),
    )


def _comment_count(thread: Any) -> int | None:
    """The field holds the comments, or only their number. None if it tells neither."""
    if isinstance(thread, Mapping):
        thread = thread.get("totalCount", items_of(thread))
    if isinstance(thread, list):
        return len(thread)
    if thread == "":
        return 0
    with suppress(InputError):
        return _number(thread)
    return None


def _pull_requests(record: Mapping[str, Any]) -> Iterator[PullRequest]:
    for row in items_of(record.get("pull_requests")):
        number = _number(row.get("number")) if isinstance(row, Mapping) else None
        if number is not None:
            is_open = state_in(row) == "open"
            yield PullRequest(number, _text(row, "title"), _text(row, "body"), is_open, _moment(row, "merged"))


def state_in(record: Mapping[str, Any]) -> str:
    state = record.get("state")
    if isinstance(state, Mapping):
        state = state.get("name")
    return state.strip().lower().replace("_", " ") if isinstance(state, str) else ""


def items_of(value: Any) -> list[Any]:
    """The items of a list, of a GraphQL connection, or of the JSON that stands in a cell of a table."""
    value = _parsed_cell(value)
    if isinstance(value, Mapping):
        value = value.get("nodes", value.get("edges"))
    if not isinstance(value, list):
        return []
    return [item["node"] if isinstance(item, dict) and "node" in item else item for item in value]


def _parsed_cell(value: Any) -> Any:
    """The list or object that a text holds as JSON. Anything else comes back as it is."""
    if isinstance(value, str) and value.startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
    return value


def comment_from(record: Any) -> Comment:
    if not isinstance(record, Mapping):
        record = {"body": record}
    reactions = reactions_in(record)
    votes = [_VOTES[kind] * count for kind, count in reactions]
    objections = -sum(vote for vote in votes if vote < 0)
    return Comment(
        id=_id(record),
        body="" if record.get("isMinimized") is True else _text(record, "body"),  # Hidden, as spam or as outdated.
        author=account_from(record),
        created_at=_moment(record, "created"),
        association=_association(record),
        upvotes=sum(votes),
        approvers=max([0, *votes]) - objections,  # One person may give several kinds, so only one kind counts.
        reactions=reactions,
        updated_at=_moment(record, "updated"),
    )


def account_from(record: Mapping[str, Any]) -> Account | None:
    user = next(filter(None, map(record.get, AUTHOR_FIELDS)), None)
    if not user:
        return None
    user = user if isinstance(user, Mapping) else {"login": user}
    login = str(user.get("login") or user.get("username") or "").strip().lower()
    if login in ("", "ghost", "app/"):  # The ways in which a deleted account shows.
        return None
    if login.startswith("app/"):
        login = f"{login.removeprefix('app/')}[bot]"
    return Account(login, user.get("type") == "Bot" or login.endswith("[bot]"), _association(record) in INSIDERS)


def _association(record: Mapping[str, Any]) -> str:
    return str(record.get("author_association") or record.get("authorAssociation") or "").strip().upper()


def reactions_in(record: Mapping[str, Any]) -> tuple[tuple[str, int], ...]:
    """Each kind that was given, with its count. REST has `reactions`, and `gh` has `reactionGroups`."""
    counts = record.get("reactions")
    groups = record.get("reactionGroups")
    if isinstance(groups, list):
        counts = {}
        for group in groups:
            if isinstance(group, Mapping) and isinstance(group.get("users"), Mapping):
                counts[str(group.get("content")).lower()] = group["users"].get("totalCount")
    if not isinstance(counts, Mapping):
        return ()
    counts = {REST_REACTIONS.get(kind, kind): count for kind, count in counts.items() if isinstance(count, int)}
    return tuple((kind, counts[kind]) for kind in _VOTES if counts.get(kind))


def _nameless_insider(record: Mapping[str, Any]) -> Account | None:
    """Some exports leave logins out, and still tell a maintainer's own issue by its association."""
    return Account("?", is_insider=True) if _association(record) in INSIDERS else None


def _text(record: Mapping[str, Any], key: str) -> str:
    value = record.get(key)
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping | list):
        raise InputError(f"`{key}` must be text")
    return "" if value is None else str(value)


def _repo(record: Mapping[str, Any]) -> str:
    value = record.get("repo") or record.get("repository")
    if isinstance(value, Mapping):
        value = value.get("nameWithOwner") or value.get("full_name")
    return value.strip() if isinstance(value, str) else ""


def _is_set(value: object) -> bool:
    """A spreadsheet spells false and null out, in its own language; so only what plainly says yes counts."""
    if isinstance(value, str):
        is_a_link = "://" in value  # A `pull_request` cell holds the pull request's address.
        return value.strip().lower() in ("true", "yes", "1") or is_a_link
    return bool(value) and value == value  # NaN is how pandas writes null.


def _id(record: Mapping[str, Any]) -> int:
    """`gh` gives an opaque text here, which is of no use to us."""
    value = record.get("id")
    return value if isinstance(value, int) and 0 <= value < 2**63 else 0


def _number(value: object) -> int | None:
    if type(value) is int and 0 <= value < 10**18:
        return value
    text = str(value).strip()
    if text.lower() in ("", "none", "null", "nan"):  # As JSON, spreadsheets and pandas spell an empty cell.
        return None
    found = _EXPONENT_FORM.fullmatch(text)
    if found:
        decimals = found[2] or ""
        exponent = int(found[3])
        if len(decimals) >= exponent and not decimals[exponent:].strip("0"):  # No digit was rounded away.
            return int(found[1] + decimals[:exponent])
    found = _NUMBER.fullmatch(text)
    if not found:
        raise InputError(f"`number` must be a whole number, not {text[:40]!r}")
    return int(re.sub(r"\D", "", found[1]))


def _moment(record: Mapping[str, Any], event: str) -> datetime | None:
    value = record.get(f"{event}_at") or record.get(f"{event}At")
    return moment_in(str(value)) if value else None


def moment_in(text: str) -> datetime | None:
    text = text[:80].strip().removesuffix(" UTC")
    if not text:
        return None
    found = _UNIX_TIME.fullmatch(text)
    if found:
        return datetime.fromtimestamp(int(found[1]), UTC)
    if _SPREADSHEET_DAY.fullmatch(text):
        return _SPREADSHEET_EPOCH + timedelta(float(text.replace(",", ".")))
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    day = _WEEKDAY_AND_TIME.sub("", " ".join(text.split()))
    for form in _DATE_FORMS:
        with suppress(ValueError):
            return datetime.strptime(day, form).replace(tzinfo=UTC)
    return None


def _labels(value: object) -> tuple[str, ...]:
    items = _parsed_cell(value)
    items = items.split(",") if isinstance(items, str) else items_of(items)
    names = [item.get("name") if isinstance(item, Mapping) else item for item in items]
    return tuple(name.strip() for name in names if isinstance(name, str) and name.strip())
