"""Which of our comments repeat a maintainer's reply, how far listings are read, and when things were last there.

Every new column may be null, so that a worker of the release before can still write while others are upgraded.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    repository_id = sa.BigInteger().with_variant(sa.Integer, "sqlite")
    op.create_table(
        "repeats",
        sa.Column("repository", repository_id, sa.ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.BigInteger, primary_key=True),
        sa.Column("source", sa.BigInteger, primary_key=True),
        sa.Column("reply_id", sa.BigInteger, nullable=False),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("is_outdated", sa.Boolean, nullable=False),
    )
    op.create_table(
        "listings",
        sa.Column("repository", repository_id, sa.ForeignKey("repositories.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("began_at", sa.DateTime),
        sa.Column("page", sa.String),
        sa.Column("read_at", sa.DateTime),
    )
    op.add_column("repositories", sa.Column("removed_at", sa.DateTime))
    op.add_column("issues", sa.Column("seen_at", sa.DateTime))
