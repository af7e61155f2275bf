"""The whole database at once: its text, and its times."""

from datetime import timedelta

from sqlalchemy import select

from tracetriage.store.tables import ISSUES, METADATA, Moment


def all_text(database):
    with database.connect() as connection:
        return "\n".join(repr(row) for table in METADATA.tables.values() for row in connection.execute(select(table)))


def pass_time(database, **span):
    """Move every stored time back."""
    with database.begin() as connection:
        for table in METADATA.tables.values():
            moments = [column.name for column in table.columns if isinstance(column.type, Moment)]
            for row in connection.execute(select(table)).mappings().all():
                key = {column.name: row[column.name] for column in table.primary_key}
                earlier = {name: row[name] - timedelta(**span) for name in moments if row[name]}
                if earlier:
                    connection.execute(table.update().filter_by(**key).values(earlier))


def indexed_rows(records):
    query = select(ISSUES).filter_by(repository=records.row.id).where(ISSUES.c.title.is_not(None))
    with records.engine.connect() as connection:
        return list(connection.execute(query.order_by(ISSUES.c.number)))
