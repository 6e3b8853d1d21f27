"""Copying every row and id counter from one database to another, of either kind."""

from sqlalchemy import Connection, MetaData, Table, func, select, text

from sekundant_bot.store.db import migrate

BATCH = 500
_SEEDED = ("alembic_version", "clock", "pace")
"""Migrations put rows into these, so they say nothing of whether a database has been used."""


def _schema(connection: Connection) -> MetaData:
    """As found, since the format may be older than the one in `tables`."""
    schema = MetaData()
    schema.reflect(connection)
    return schema


def holds_data(connection: Connection) -> bool:
    used = (table for table in _schema(connection).sorted_tables if table.name not in _SEEDED)
    return any(connection.execute(select(table).limit(1)).first() for table in used)


def lay_out(connection: Connection, version: str) -> None:
    """Replace its tables with new ones in this format."""
    _schema(connection).drop_all(connection)
    migrate.upgrade(connection, version)


def copy(source: Connection, target: Connection) -> None:
    """Both are in the same format, and each is inside a transaction."""
    for table in _schema(target).sorted_tables:
        target.execute(table.delete())
        with source.execute(select(table).execution_options(yield_per=BATCH)) as found:
            for rows in found.mappings().partitions():
                target.execute(table.insert(), [dict(row) for row in rows])
        if last := _last_id(source, table):
            _count_on_from(target, table, last)


def _last_id(connection: Connection, table: Table) -> int | None:
    """The last id given out. Its row may be gone while old buttons still name it."""
    if "id" not in table.c:
        return None
    query = (
        "SELECT seq FROM sqlite_sequence WHERE name = :name"
        if connection.dialect.name == "sqlite"
        else "SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id')::regclass)"
    )
    last: int | None = connection.scalar(text(query), {"name": table.name})
    return last


def _count_on_from(connection: Connection, table: Table, last: int) -> None:
    values = {"name": table.name, "last": max(last, connection.scalar(select(func.max(table.c.id))) or 0)}
    if connection.dialect.name == "sqlite":
        connection.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), values)
        connection.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), values)
    else:
        connection.execute(text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)"), values)
