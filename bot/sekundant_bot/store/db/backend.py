"""What differs between the two databases. Queries and migrations are the same for both."""

from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

from sqlalchemy.exc import StatementError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from sekundant_bot.errors import UsageError
from sekundant_bot.store.db.cluster import Cluster
from sekundant_bot.store.db.prepared import Driver


class Unfit(UsageError):
    """The database is there, but is of a kind that the bot cannot work on."""

    def __init__(self, found: str, remedy: str) -> None:
        super().__init__(f"{found}. {remedy}")
        self.found, self.remedy = found, remedy


class Backend(Protocol):
    place: str
    """Where the data is, with no password."""
    way_back: str
    """What to do if it is damaged."""
    writer: AsyncEngine
    """Makes connections that may write. It keeps none, and opens no transaction by itself."""

    def driver(self, connection: Any) -> Driver:
        """Around one of the engine's own connections."""

    def is_passing(self, error: Exception) -> bool:
        """Whether a later try may work: a lock, a full disk, a server that is away.

        Damage counts too: it is no fault of the row in hand, which must not be set aside for it.
        """

    def is_damage(self, error: Exception) -> bool:
        """Whether the database's own files are at fault."""

    async def check(self, connection: AsyncConnection) -> None:
        """Look through the database, if that is ours to do, and raise an error that `is_damage`."""

    async def prepare(self, connection: AsyncConnection) -> None:
        """Settings that the database keeps. It is known to be ours by now."""

    async def keep_copy(self, connection: AsyncConnection, version: str) -> None:
        """Called before a migration from this version."""

    def join(self, shared: bool) -> AbstractAsyncContextManager[Cluster]:
        """Take up the bot's work: beside other workers if `shared` and the database allows, or else alone."""


def driver_error(error: Exception) -> BaseException:
    """The driver's own, where SQLAlchemy has wrapped it."""
    return error.orig or error if isinstance(error, StatementError) else error
