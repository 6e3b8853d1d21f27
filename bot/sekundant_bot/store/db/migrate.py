"""Bringing a database up to today's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from sekundant_bot.errors import UsageError

FOLDER = Path(__file__).parent / "migrations"
VERSIONS = sorted(file.name.partition("_")[0] for file in (FOLDER / "versions").glob("[0-9]*.py"))


class Newer(UsageError):
    """The database has been migrated by a later release. Waiting will not help."""


def version_of(connection: Connection) -> str | None:
    """The schema's version, or None in an empty database. One that this release cannot use is refused."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return None
    if "alembic_version" not in tables:
        raise UsageError("DATABASE_URL: that database holds another program's tables")
    version: str = connection.execute(text("SELECT version_num FROM alembic_version")).scalar_one()
    if version not in VERSIONS:
        raise Newer(f"The database is from a newer release (format {version}). Upgrade Sekundant")
    return version


def upgrade(connection: Connection, version: str = "head") -> None:
    # Alembic is slow to import, and most starts have nothing to migrate.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, version)
