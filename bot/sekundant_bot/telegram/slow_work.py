"""What a handler's filter does that takes long: a download, a call to Telegram, reading a list or a sheet."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from sekundant_bot import process_pool

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class SlowWork:
    """Filters are given this as `slow_work`."""

    owner: int | None
    begin: Callable[[], Awaitable[None]]
    """Lets the updates behind this one go ahead, and waits for its sender's earlier slow work."""

    async def run(self, work: Callable[[], T]) -> T:
        """In a worker process."""
        await self.begin()
        return await process_pool.run(work, self.owner)
