"""The order of updates: each waits for the earlier ones in its lanes, and slow ones queue by sender."""

import asyncio
from collections.abc import Iterable


class Lanes:
    def __init__(self) -> None:
        self._lanes: dict[str, dict[int, asyncio.Event]] = {}
        """The updates in each, by number. An event is set when its update has left."""

    def join(self, number: int, lanes: Iterable[str]) -> "Place":
        place = Place(self, number, list(lanes), self.occupants(lanes, before=number))
        for lane in place.lanes:
            self._lanes.setdefault(lane, {})[number] = place.left
        return place

    def occupants(self, lanes: Iterable[str], before: float = float("inf")) -> list[asyncio.Event]:
        rows = (self._lanes.get(lane, {}) for lane in lanes)
        return [left for row in rows for number, left in row.items() if number < before]

    def leave(self, place: "Place") -> None:
        for lane in () if place.left.is_set() else place.lanes:
            del self._lanes[lane][place.number]
            if not self._lanes[lane]:
                del self._lanes[lane]
        place.left.set()


class Place:
    def __init__(self, home: Lanes, number: int, lanes: list[str], ahead: list[asyncio.Event]) -> None:
        self._home, self.number, self.lanes, self.ahead = home, number, lanes, ahead
        self.left = asyncio.Event()

    async def turn(self) -> None:
        await all_of(self.ahead)

    def leave(self) -> None:
        self._home.leave(self)


async def all_of(events: list[asyncio.Event]) -> None:
    for event in reversed(events):
        await event.wait()
