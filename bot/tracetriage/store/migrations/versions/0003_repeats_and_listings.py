"""Which of our comments repeat a maintainer's reply, how far listings are read, and when things were last there.

Every new column may be null, so that a worker of the release before can still write while others are upgraded.
"""

import hashlib

import re2
import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_REPEAT = re2.compile(
    r"/issues/(?P<source>\d{1,18})#issuecomment-(?P<reply>\d{1,18})\).*(?P<words>\n\n?(  )?>.*(\n(  )?>.*)*)"
)


def _find_repeats() -> None:
    """The decisions hold the comments that were written or withheld."""
    connection = op.get_bind()
    found = {}
    texts = "SELECT repository, number, COALESCE(comment, shadow_comment) FROM happenings ORDER BY id"
    for repository, number, comment in connection.execute(sa.text(texts)):
        for repeat in _REPEAT.finditer(comment or ""):
            digest = hashlib.sha256(repeat["words"].strip().encode()).hexdigest()[:12]
            found[repository, number, int(repeat["source"])] = (int(repeat["reply"]), digest, False)
    names = ("repository", "number", "source", "reply_id", "digest", "is_outdated")
    rows = [dict(zip(names, key + values, strict=True)) for key, values in found.items()]
    op.bulk_insert(sa.table("repeats", *map(sa.column, names)), rows)


def upgrade() -> None:
    op.add_column("issues", sa.Column("worth", sa.Integer))
    op.add_column("issues", sa.Column("witnessed", sa.JSON))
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
    _find_repeats()
