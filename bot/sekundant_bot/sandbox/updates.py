"""The queue behind getUpdates: offsets, expiry, and one long poll at a time."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import NoReturn

from sekundant_bot.sandbox.model import Json, Refusal

PRESS_LIFETIME = 150
UPDATE_LIFETIME = 24 * 60 * 60
# An offset further than this past the newest update is ignored.
OFFSET_SLACK = 10
CONFLICT_SECONDS = 3
"""A 409 that comes so soon after another is held back for as long."""
CONFLICT = "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running"


@dataclass(eq=False)
class Waiting:
    id: int
    kind: str
    body: Json
    expires: float
    delivered: bool = False
    repeat: bool = False


class Updates:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._queue: deque[Waiting] = deque()
        self._next_id = 700_000_001
        self._last: Waiting | None = None
        self._poll: asyncio.Future[str | None] | None = None
        """Ends with the conflict that ousts it, or with None for news."""
        self._next_conflict = 0.0
        self.allowed: list[str] = []
        self.news = asyncio.Event()

    def __len__(self) -> int:
        """How many updates the bot has not confirmed."""
        return len(self._queue)

    def __iter__(self) -> Iterator[Waiting]:
        return iter(self._queue)

    def confirm(self, update: Waiting) -> None:
        if update in self._queue:
            self._queue.remove(update)

    def push(self, kind: str, body: Json) -> None:
        if self.allowed and kind not in self.allowed:
            return
        lifetime = PRESS_LIFETIME if kind == "callback_query" else UPDATE_LIFETIME
        self._last = Waiting(self._take_id(), kind, body, self._now() + lifetime)
        self._queue.append(self._last)
        self.end_poll()

    def repeat_last(self) -> None:
        if self._last is None:
            raise ValueError("there has been no update to deliver again")
        self._queue.append(replace(self._last, delivered=False, repeat=True))
        self.end_poll()

    def restart_ids(self, first: int) -> None:
        self._next_id = first
        self._queue = deque(update for update in self._queue if not update.delivered)
        for update in self._queue:
            update.id = self._take_id()

    def clear(self) -> None:
        self._queue.clear()

    async def get(self, offset: int, limit: int, timeout: float) -> list[Json]:
        self._confirm(offset)
        if not self._queue and timeout > 0:
            self.end_poll(CONFLICT)
            self._poll = poll = asyncio.get_running_loop().create_future()
            await asyncio.wait([poll], timeout=timeout)
            if poll.done() and (cause := poll.result()):
                await self.conflict(cause)
        batch = list(islice(self._queue, limit))
        for update in batch:
            update.delivered = True
        return [{"update_id": update.id, update.kind: update.body} for update in batch]

    async def conflict(self, cause: str) -> NoReturn:
        if self._now() < self._next_conflict:
            await asyncio.sleep(CONFLICT_SECONDS)
        else:
            self._next_conflict = self._now() + CONFLICT_SECONDS
        raise Refusal(409, cause)

    def _confirm(self, offset: int) -> None:
        now = self._now()
        waiting = [update for update in self._queue if update.expires > now]
        if offset < 0:
            waiting = waiting[offset:]
        elif offset <= self._next_id + OFFSET_SLACK:
            # A repeat comes once whatever the offset: that is the accident it stands for.
            waiting = [u for u in waiting if u.id >= offset or (u.repeat and not u.delivered)]
        self._queue = deque(waiting)

    def _take_id(self) -> int:
        self._next_id += 1
        return self._next_id - 1

    def end_poll(self, conflict: str | None = None) -> None:
        self.news.set()
        if self._poll and not self._poll.done():
            self._poll.set_result(conflict)
