"""Responders, causes, and what the App learns from a tracker.

Every new column may be null, so that a worker of the release before can still write while others are upgraded.
"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _key_failed_jobs() -> None:
    op.add_column("failed_jobs", sa.Column("key", sa.String))
    op.add_column("failed_jobs", sa.Column("has_overrun", sa.Boolean))
    op.create_index("ix_failed_jobs_key", "failed_jobs", ["key"])
    jobs = sa.table("failed_jobs", *map(sa.column, ("id", "job", "key")))
    connection = op.get_bind()
    for row in connection.execute(sa.select(jobs)).all():
        job = json.loads(row.job)
        key = f"{job['repo_id'] or job['repo'].lower() or job['installation_id']}/{job['number'] or job['kind']}"
        connection.execute(jobs.update().filter_by(id=row.id).values(key=key))


def _note_remembered_replies() -> None:
    repository_id = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "remembered",
        sa.Column("repository", repository_id, sa.ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("reply", sa.JSON, nullable=False),
    )


def _learn_labels() -> None:
    op.add_column("issues", sa.Column("cues", sa.JSON))
    op.add_column("journal", sa.Column("is_taken_off", sa.Boolean))
    repository = sa.ForeignKey("repositories.id", ondelete="CASCADE")
    op.create_table(
        "label_models",
        sa.Column("repository", sa.BigInteger().with_variant(sa.Integer, "sqlite"), repository, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("basis", sa.String, nullable=False),
        sa.Column("labelled", sa.Integer, nullable=False),
        sa.Column("model", sa.LargeBinary),
    )


def _add_what_the_console_shows() -> None:
    for name in ("issues.reporter", "issues.error", "issues.error_key", "verdicts.error", "verdicts.asked"):
        table, column = name.split(".")
        op.add_column(table, sa.Column(column, sa.String))
    op.add_column("issues", sa.Column("opened_at", sa.DateTime))
    op.add_column("issues", sa.Column("versions", sa.JSON))
    op.add_column("verdicts", sa.Column("reading", sa.JSON))
    op.add_column("verdicts", sa.Column("is_fulfilled", sa.Boolean))
    op.add_column("verdicts", sa.Column("thumbs_up", sa.Integer))
    op.add_column("verdicts", sa.Column("thumbs_down", sa.Integer))
    op.add_column("verdicts", sa.Column("polled_at", sa.DateTime))
    op.add_column("happenings", sa.Column("comment", sa.String))
    # An issue with no known failure had no verdict, which now holds its thumbs and counts it as read.
    op.execute(
        "INSERT INTO verdicts (repository, number) "
        "SELECT repository, number FROM journal WHERE number > 0 EXCEPT SELECT repository, number FROM verdicts"
    )


def upgrade() -> None:
    _add_what_the_console_shows()
    _note_remembered_replies()
    _learn_labels()
    _key_failed_jobs()
    op.add_column("journal", sa.Column("responder", sa.String))
    op.add_column("verdicts", sa.Column("responder", sa.String))
    op.add_column("happenings", sa.Column("causes", sa.JSON))
    # Without a signature, a comment was a citation or a request, and nothing stored tells which.
    op.execute("UPDATE journal SET responder = 'known_failure' WHERE signature IS NOT NULL OR label IS NOT NULL")
    op.execute("UPDATE verdicts SET responder = 'known_failure' WHERE signature IS NOT NULL")

    for name, kind in (("title", sa.String), ("opening", sa.String), ("labels", sa.JSON), ("traits", sa.JSON)):
        op.add_column("issues", sa.Column(name, kind))
    op.drop_index("error_keys_by_key", "error_keys")
    op.create_index("error_keys_by_key", "error_keys", ["repository", "key", "number"])
    # The next sweep indexes every issue again, and must not go on from the middle of a listing.
    op.execute("UPDATE repositories SET survey_page = NULL")
