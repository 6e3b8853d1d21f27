"""SQLite: one file, and one process that works on it."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite
from filelock import FileLock, Timeout
from sqlalchemy import NullPool, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from sekundant_bot.errors import Mistake
from sekundant_bot.store.crew import Crew, Occupied

log = logging.getLogger(__name__)

BUSY_SECONDS = 2
PASSING_FAULTS = frozenset(
    {
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_LOCKED,
        sqlite3.SQLITE_NOMEM,
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_CANTOPEN,
    }
)


def sqlite_file(database_url: str) -> Path:
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise Mistake("DATABASE_URL must name a file, as in sqlite:///path/to/file.db")
    return Path(url.database or "").expanduser().absolute()


def make_private(file: Path) -> None:
    """Hands and seeds will be in it, so it is for its owner's eyes only."""
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)


class _Connection(aiosqlite.Connection):
    direct: sqlite3.Connection
    """The same connection, for use while its thread is idle."""

    def __init__(self, file: Path) -> None:
        def connect() -> sqlite3.Connection:
            self.direct = sqlite3.connect(file, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
            return self.direct

        super().__init__(connect, iter_chunk_size=64)


class _Driver:
    """Only what waits, for the write lock or for the disk to sync, goes to the connection's thread.

    The statements between find their rows by an index and wait for no lock, so the trip would cost more.
    """

    def __init__(self, connection: _Connection) -> None:
        self._connection = connection

    @property
    def in_transaction(self) -> bool:
        return self._connection.in_transaction

    async def begin(self) -> None:
        await self._connection.execute_fetchall("BEGIN IMMEDIATE")

    async def begin_reading(self) -> None:
        await self._connection.execute_fetchall("BEGIN")

    async def commit(self) -> None:
        # Unlike `commit()`, this fails if SQLite has rolled the transaction back by itself.
        await self._connection.execute_fetchall("COMMIT")

    async def rollback(self) -> None:
        await self._connection.rollback()

    async def fetch(self, sql: str, values: Sequence[Any]) -> Sequence[Any]:
        return self._connection.direct.execute(sql, values).fetchall()

    async def run(self, sql: str, values: Sequence[Any]) -> int:
        return self._connection.direct.execute(sql, values).rowcount

    async def many(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        self._connection.direct.executemany(sql, rows)


class Sqlite:
    def __init__(self, database_url: str) -> None:
        self.file = sqlite_file(database_url)
        self.place = str(self.file)
        self.writer = create_async_engine(
            f"sqlite+aiosqlite:///{self.file.name}",
            async_creator=self._connect,
            poolclass=NullPool,
            # Parameters hold hands and seeds, and errors go to the log.
            hide_parameters=True,
        )

    async def _connect(self) -> Any:
        make_private(self.file)
        connection = await _Connection(self.file)
        try:
            # What a user erases must not linger in free pages.
            await connection.executescript(
                "PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
            )
            # A commit empties the other connections' caches, so large ones would only take up memory.
            await connection.executescript("PRAGMA cache_size=-256")
        except BaseException:
            await connection.close()
            raise
        return connection

    def driver(self, connection: Any) -> _Driver:
        return _Driver(connection)

    def is_passing(self, error: Exception) -> bool:
        return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF in PASSING_FAULTS

    async def prepare(self, connection: AsyncConnection) -> None:
        await connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    async def keep_copy(self, connection: AsyncConnection, version: str) -> None:
        copy = Path(f"{self.file}.format-{version}")
        part = Path(f"{copy}.part")
        part.unlink(missing_ok=True)  # noqa: ASYNC240
        make_private(part)
        await connection.exec_driver_sql("VACUUM INTO ?", (str(part),))
        part.replace(copy)  # noqa: ASYNC240
        log.info("The database is about to be migrated, and has been copied to %s", copy)

    @asynccontextmanager
    async def join(self, shared: bool) -> AsyncIterator[Crew]:
        """Two copies on one file would each send every message. The lock dies with its process."""
        lock = FileLock(f"{self.file}.lock", timeout=0, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            raise Occupied(self.place) from None
        except OSError as error:
            raise Mistake(f"Cannot open the database {self.place}: {error.strerror}") from None
        try:
            yield Crew()
        finally:
            lock.release()
