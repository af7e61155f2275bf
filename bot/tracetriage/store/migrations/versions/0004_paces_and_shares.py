"""The pace that all processes share, what each job has spent, and the lines in which jobs wait."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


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
