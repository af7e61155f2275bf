"""The tables as they are now. A change here needs a revision in migrations/versions."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    TypeDecorator,
    UniqueConstraint,
)


class Text(TypeDecorator[str]):
    """Neither database takes a lone surrogate, and PostgreSQL takes no NUL."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.encode(errors="replace").decode().replace("\0", "")


class Moment(TypeDecorator[datetime]):
    """Stored in UTC, since SQLite keeps no time zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


METADATA = MetaData()


def _serial() -> Column[int]:
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _repository(primary_key: bool = False) -> Column[Any]:
    """Deleting a repository's row deletes everything about it."""
    return Column(
        "repository", ForeignKey("repositories.id", ondelete="CASCADE"), nullable=False, primary_key=primary_key
    )


def _issue_key() -> tuple[Column[Any], Column[int]]:
    return _repository(primary_key=True), Column("number", BigInteger, primary_key=True)


REPOSITORIES = Table(
    "repositories",
    METADATA,
    _serial(),
    Column("host", Text, nullable=False),
    Column("key", Text, nullable=False),  # GitHub's id, or else the name.
    Column("name", Text, nullable=False),
    Column("installation_id", BigInteger, index=True),
    Column("watched_since", Moment),
    Column("swept_at", Moment),
    Column("survey_began_at", Moment),  # Only workers of earlier releases use this and the next.
    Column("survey_page", Text),
    Column("key_version", Integer),
    Column("config_read_at", Moment),
    Column("config_pushed_at", Text),
    Column("config_files", LargeBinary),  # The last good ones.
    Column("config_error", Text),
    Column("config_is_inherited", Boolean),
    Column("notice_error", Text),  # What the notice last said.
    Column("removed_at", Moment),  # When the App was removed from it.
    UniqueConstraint("host", "key"),
    sqlite_autoincrement=True,
)

LISTINGS = Table(
    "listings",
    METADATA,
    _repository(primary_key=True),
    Column("name", Text, primary_key=True),
    Column("began_at", Moment),
    Column("page", Text),
    Column("read_at", Moment),
)

RUNS = Table(
    "runs",
    METADATA,
    _serial(),
    _repository(),
    Column("actor", Text, nullable=False),
    Column("command", Text, nullable=False),
    Column("began_at", Moment, nullable=False),
    Column("finished_at", Moment),
    Column("undone_at", Moment),
    sqlite_autoincrement=True,
)

JOURNAL = Table(
    "journal",
    METADATA,
    _serial(),
    _repository(),
    Column("number", BigInteger, nullable=False),  # Zero for the repository itself.
    Column("at", Moment, nullable=False),
    Column("deed", Text, nullable=False),
    Column("actor", Text, nullable=False),
    Column("signature", Text),
    Column("label", Text),
    Column("digest", Text),
    Column("previous", Text),
    Column("run_id", BigInteger, index=True),
    Column("undoes", Boolean, nullable=False),
    Column("is_undone", Boolean, nullable=False),
    Column("is_confirmed", Boolean, nullable=False),
    Column("responder", Text),
    Column("is_taken_off", Boolean),  # The label that this gave was gone when the issue was last read.
    Column("fate", Text),  # Of the comment that this posted, when the issue was last read. Null while it stands.
    Index("journal_by_issue", "repository", "number"),
)

CLAIMS = Table(
    "claims",
    METADATA,
    *_issue_key(),
    Column("until", Moment, nullable=False),
    Column("counts_from", Moment),  # Towards the hourly cap.
    Index("claims_by_time", "repository", "counts_from"),
)

ISSUES = Table(
    "issues",
    METADATA,
    *_issue_key(),
    Column("triaged_state", Text),  # A digest of the issue as a job last saw it.
    Column("has_reply", Boolean),  # Null until its comments have been read.
    Column("title", Text),  # Masked, as is the opening.
    Column("opening", Text),
    Column("labels", JSON),
    Column("traits", JSON),
    Column("cues", JSON),  # Checksums of its form's fields and its frames.
    Column("opened_at", Moment),
    Column("reporter", Text),  # A digest of the login.
    Column("error", Text),  # One masked line.
    Column("error_key", Text),
    Column("versions", JSON),
    Column("worth", Integer),  # Of its answer, when its thread was last read.
    Column("witnessed", JSON),  # What its thread showed earlier, and may no longer.
    Column("seen_at", Moment),  # When GitHub last showed that it exists.
)

ERROR_KEYS = Table(
    "error_keys",
    METADATA,
    *_issue_key(),
    Column("key", Text, primary_key=True),
    Index("error_keys_by_key", "repository", "key", "number"),
)

REMEMBERED = Table("remembered", METADATA, *_issue_key(), Column("reply", JSON, nullable=False))

BACKLOG = Table("backlog", METADATA, *_issue_key(), Column("finding", JSON, nullable=False))  # Its words are masked.

REPEATS = Table(
    "repeats",
    METADATA,
    *_issue_key(),  # The issue on which our comment repeats a maintainer's reply.
    Column("source", BigInteger, primary_key=True),  # The issue that has the reply.
    Column("reply_id", BigInteger, nullable=False),
    Column("digest", Text, nullable=False),  # Of the words as our comment shows them.
    Column("is_outdated", Boolean, nullable=False),  # The reply no longer says them.
)

LABEL_MODELS = Table(
    "label_models",
    METADATA,
    _repository(primary_key=True),
    Column("at", Moment, nullable=False),
    Column("basis", Text, nullable=False),  # A digest of the options that it was fitted for.
    Column("labelled", Integer, nullable=False),  # How many issues had labels then.
    Column("model", LargeBinary),  # Null where nothing could be learned.
)

VERDICTS = Table(
    "verdicts",
    METADATA,
    *_issue_key(),
    Column("signature", Text),
    Column("correction", Text),
    Column("expected", Text),
    Column("title", Text),  # Masked.
    Column("body", Text),  # Masked, and kept only with a correction.
    Column("responder", Text),  # Whose answer was corrected.
    Column("error", Text),  # One masked line, from whichever of the author's posts shows it best.
    Column("reading", JSON),
    Column("asked", Text),  # What our request was for, with commas between.
    Column("is_fulfilled", Boolean),
    Column("thumbs_up", Integer),
    Column("thumbs_down", Integer),
    Column("polled_at", Moment),  # For the thumbs.
    Column("commands", JSON),
    Column("error_key", Text),  # Only of an error that is not in the opening post.
    Column("versions", JSON),  # Those that any of the author's posts states, for a crash.
)

HAPPENINGS = Table(
    "happenings",
    METADATA,
    _serial(),
    _repository(),
    Column("number", BigInteger, nullable=False),
    Column("at", Moment, nullable=False, index=True),
    Column("signature", Text),
    Column("done", JSON, nullable=False),
    Column("withheld", JSON, nullable=False),
    Column("reasons", JSON, nullable=False),
    Column("shadow_comment", Text),
    Column("causes", JSON),
    Column("comment", Text),
    Index("happenings_by_issue", "repository", "number"),
)

FAILED_JOBS = Table(
    "failed_jobs",
    METADATA,
    _serial(),
    Column("at", Moment, nullable=False),
    Column("installation_id", BigInteger),
    Column("repo", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("error", Text, nullable=False),
    Column("job", Text, nullable=False),
    Column("key", Text, index=True),  # The same for all jobs about one issue, whatever its repository's name.
    Column("has_overrun", Boolean),  # Nothing reads it, but databases of version 0002 have it.
    sqlite_autoincrement=True,
)

WORKERS = Table("workers", METADATA, Column("id", Text, primary_key=True), Column("seen_at", Moment, nullable=False))

SWITCHES = Table("switches", METADATA, Column("name", Text, primary_key=True))
