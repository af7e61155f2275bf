"""The pace that all processes share, what each job has spent, the lines in which jobs wait, and notes on threads."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

# The comments that were last edited to the notice of withdrawal, and the requests that the bot deleted.
_MARK_WITHDRAWN = """
UPDATE journal SET fate = 'withdrawn' WHERE deed = 'commented' AND (
  '<sub>An automated diagnosis was withdrawn.</sub>' = (
    SELECT comment FROM happenings
    WHERE repository = journal.repository AND number = journal.number AND comment IS NOT NULL
    ORDER BY id DESC LIMIT 1
  )
  OR journal.responder = 'missing_information' AND 'deleted-comment' = (
    SELECT deed FROM journal AS later
    WHERE later.repository = journal.repository AND later.number = journal.number
      AND later.deed IN ('commented', 'deleted-comment')
    ORDER BY later.id DESC LIMIT 1
  )
)
"""


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "paces",
        sa.Column("account", sa.String, primary_key=True),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("pace", sa.JSON),
    )
    op.create_table(
        "spending",
        sa.Column("id", serial, primary_key=True),
        sa.Column("repository", serial, sa.ForeignKey("repositories.id", ondelete="CASCADE"), nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("person", sa.String, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("may_write", sa.Boolean, nullable=False),
        sa.Column("calls", sa.Integer, nullable=False),
        sa.Column("writes", sa.Integer, nullable=False),
    )
    op.create_index("spending_by_person", "spending", ["person", "at"])
    op.create_index("spending_by_repository", "spending", ["repository", "at"])
    op.create_table(
        "lines",
        sa.Column("repository", serial, sa.ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("ends_at", sa.DateTime, nullable=False),
    )
    op.add_column("verdicts", sa.Column("commands", sa.JSON))
    op.add_column("verdicts", sa.Column("error_key", sa.String))
    op.add_column("verdicts", sa.Column("versions", sa.JSON))
    op.add_column("journal", sa.Column("fate", sa.String))
    op.execute(_MARK_WITHDRAWN)
