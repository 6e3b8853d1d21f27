"""Backups. Whichever database one comes from, it is a single SQLite file in that database's format."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection, NullPool, create_engine, inspect, text
from sqlalchemy.exc import SQLAlchemyError

from sekundant_bot.errors import UsageError
from sekundant_bot.settings import Settings
from sekundant_bot.store.db import copying, migrate
from sekundant_bot.store.db.backend import Backend
from sekundant_bot.store.db.database import Database, Unavailable, backend_for, cause_of
from sekundant_bot.store.db.sqlite import Sqlite

MARK = b"SkBk"
"""SQLite's `application_id` in a backup."""


class Contents(NamedTuple):
    format: str
    matches: int
    in_progress: int


async def back_up(settings: Settings, file: Path) -> Contents:
    """One moment of the database, taken without holding up the bot. The file appears whole or not at all."""
    backend = backend_for(settings.database_url)
    with _blaming(f"Cannot back up {backend.place} to {file}", backend):
        file = _place_for_backup(file, backend)
        async with Database.open(settings, upgrade=False) as database:
            if (version := await database.version()) is None:
                raise UsageError(f"The database {backend.place} is empty. Check DATABASE_URL")
            await database.check()
            with _replacing(file) as part:
                if isinstance(backend, Sqlite):
                    async with database.read() as tx:
                        await tx.connection.exec_driver_sql("VACUUM INTO ?", (str(part),))
                else:
                    async with database.backend.writer.connect() as source:
                        await source.run_sync(_copy_postgres, part, version)
                with _opened(part, "rw") as copy:
                    copy.exec_driver_sql(f"PRAGMA application_id={int.from_bytes(MARK)}")
                    return _examine(copy, f"The database {backend.place}")


async def restore(settings: Settings, file: Path) -> Contents:
    """Into a database that has no data yet, in one transaction."""
    database = Database(settings)
    backend = database.backend
    if isinstance(backend, Sqlite):
        backend.may_be_empty = True
    with _blaming(f"Cannot restore {file} into {backend.place}", backend):
        if not _header(file).startswith(b"SQLite format 3\0"):
            raise UsageError(f"{file} is not a backup of Sekundant")
        with _opened(file, "ro") as source:
            contents = _examine(source, str(file))
            async with AsyncExitStack() as held:
                await held.enter_async_context(backend.join(shared=False))
                held.push_async_callback(database.close)
                await database.version()
                await database.check()
                tx = await held.enter_async_context(database.write())
                if await tx.connection.run_sync(copying.holds_data):
                    raise UsageError(
                        f"The database {backend.place} is not empty. Point DATABASE_URL at a new one"
                    )
                await tx.connection.run_sync(copying.lay_out, contents.format)
                await tx.connection.run_sync(lambda target: copying.copy(source, target))
                await tx.connection.run_sync(migrate.upgrade)
    return contents


def _copy_postgres(source: Connection, part: Path, version: str) -> None:
    with _opened(part, "rw") as target:
        copying.lay_out(target, version)
        source.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
        # The backup's disk may stall for longer than a worker is allowed to.
        source.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        if migrate.version_of(source) != version:
            raise UsageError("The database was migrated just now. Try again")
        copying.copy(source, target)


def _place_for_backup(file: Path, backend: Backend) -> Path:
    file = Path(os.path.realpath(file))
    if isinstance(backend, Sqlite):
        if not backend.file.exists():
            raise UsageError(f"There is no database {backend.place}. Check DATABASE_URL")
        own = os.path.realpath(backend.file)
        if str(file) in (own + ending for ending in ("", "-wal", "-shm", "-journal", ".lock")):
            raise UsageError(f"{file} is a file of the database itself. Choose another name")
    if file.exists():
        header = _header(file)
        # A backup that a bot has since worked on is in WAL mode, and is somebody's database.
        is_backup = header[68:72] == MARK and header[18] == 1
        if not is_backup and (header or not file.is_file()):
            raise UsageError(f"{file} exists and is not a backup. Choose another name, or remove it")
    return file


def _header(file: Path) -> bytes:
    if file.exists() and not file.is_file():
        return b""
    with file.open("rb") as opened:
        return opened.read(100)


def _examine(copy: Connection, name: str) -> Contents:
    try:
        if "alembic_version" not in inspect(copy).get_table_names():
            raise UsageError(f"{name} is not a backup of Sekundant")
        version = copy.scalar(text("SELECT version_num FROM alembic_version"))
        if version and version not in migrate.VERSIONS:
            raise UsageError(f"{name} is from a newer release (format {version}). Upgrade Sekundant")
        if not version or copy.scalar(text("PRAGMA integrity_check(1)")) != "ok":
            raise UsageError(f"{name} is damaged")
        counts = "SELECT count(*), count(CASE WHEN stage IN ('preparing', 'playing') THEN 1 END) FROM matches"
        return Contents(version, *copy.execute(text(counts)).one())
    except SQLAlchemyError as error:
        raise UsageError(f"{name} is damaged: {_cause(error)}") from None


@contextmanager
def _opened(file: Path, mode: str) -> Iterator[Connection]:
    """A SQLite file, inside one transaction."""
    address = f"{file.absolute().as_uri()}?mode={mode}"
    engine = create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(address, uri=True, isolation_level=None),
        poolclass=NullPool,
        hide_parameters=True,
    )
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN")
        yield connection


@contextmanager
def _replacing(file: Path) -> Iterator[Path]:
    """A private file that takes this one's place if all goes well. SQLite syncs it when it commits."""
    handle, name = tempfile.mkstemp(prefix=f".{file.name}.", suffix=".part", dir=file.parent)
    os.close(handle)
    part = Path(name)
    try:
        yield part
        part.replace(file)
    finally:
        part.unlink(missing_ok=True)
    if os.name == "posix":
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def _blaming(failure: str, backend: Backend) -> Iterator[None]:
    try:
        yield
    except UsageError:
        raise
    except Exception as error:
        known = SQLAlchemyError, sqlite3.Error, OSError, Unavailable
        if isinstance(error, known) or backend.is_passing(error):
            raise UsageError(f"{failure}: {_cause(error)}") from None
        raise


def _cause(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else cause_of(error)
