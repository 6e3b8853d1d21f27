"""Telegram's rate limits, kept by even spacing: bursts would overrun a minute's quota."""

import asyncio
import time

from aiolimiter import AsyncLimiter

from sekundant_bot.store.db.cluster import Cluster

USER_GAP = 1.0
GROUP_GAP = 3.0
OVERALL_A_SECOND = 28


class RateLimits:
    def __init__(self, on: bool, cluster: Cluster) -> None:
        self._on, self._cluster = on, cluster
        self._queue = asyncio.Lock()
        self._overall = AsyncLimiter(1, 1 / OVERALL_A_SECOND)
        self._free_at: dict[int, float] = {}

    async def chat_free(self, addressee: int) -> None:
        if (pause := self._free_at.get(addressee, 0) - time.monotonic()) > 0:
            await asyncio.sleep(pause)

    async def bot_free(self) -> None:
        if self._on and self._cluster.shared:
            # One slot at a time, so that workers take turns and a dead one has booked little.
            async with self._queue:
                await asyncio.sleep(await self._cluster.book_slot(1 / OVERALL_A_SECOND))
        elif self._on:
            await self._overall.acquire()

    def sent(self, addressee: int) -> None:
        if self._on:
            self.hold(addressee, USER_GAP if addressee > 0 else GROUP_GAP)

    def hold(self, addressee: int, seconds: float) -> None:
        """Send nothing there for a while, whether pacing is on or off."""
        self._free_at[addressee] = max(self._free_at.get(addressee, 0), time.monotonic() + seconds)

    def forget_past(self) -> None:
        now = time.monotonic()
        self._free_at = {addressee: at for addressee, at in self._free_at.items() if at > now}
