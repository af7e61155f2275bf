"""Where each open issue stands, for the console's backlog."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    serial = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "backlog",
        sa.Column("repository", serial, sa.ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("finding", sa.JSON, nullable=False),
    )
