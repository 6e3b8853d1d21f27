"""Open connections. SQLAlchemy's pool wraps and resets one at each loan, which costs more than a query."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from sekundant_bot.store.db.backend import Backend
from sekundant_bot.store.db.prepared import Driver


class Link(NamedTuple):
    """One connection, by two ways."""

    connection: AsyncConnection
    driver: Driver


class Pool:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._idle: list[Link] = []

    @asynccontextmanager
    async def lend(self) -> AsyncIterator[Link]:
        """What the borrower leaves uncommitted is rolled back."""
        link = self._idle.pop() if self._idle else await self._open()
        try:
            yield link
        except Exception:
            if not await self._take_back(link, failed=True):
                # The others have probably been cut off too.
                await self.close()
            raise
        except BaseException:
            # Cancelled, perhaps in mid-statement.
            await _drop(link.connection)
            raise
        else:
            await self._take_back(link, failed=False)

    async def close(self) -> None:
        while self._idle:
            await _drop(self._idle.pop().connection)

    async def _open(self) -> Link:
        connection = await self._backend.writer.connect()
        try:
            # This sends nothing. It tells Alembic that committing is somebody else's business.
            await connection.begin()
            raw = await connection.get_raw_connection()
        except BaseException:
            await _drop(connection)
            raise
        return Link(connection, self._backend.driver(raw.driver_connection))

    async def _take_back(self, link: Link, failed: bool) -> bool:
        """Whether it still works."""
        works = False
        try:
            with suppress(Exception):
                if failed or link.driver.in_transaction:
                    await link.driver.rollback()
                works = True
        finally:
            if works:
                self._idle.append(link)
            else:
                await _drop(link.connection)
        return works


async def _drop(connection: AsyncConnection) -> None:
    await connection.invalidate()
    await connection.close()
