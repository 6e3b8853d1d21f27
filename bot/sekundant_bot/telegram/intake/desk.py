"""Taking updates in: each is stored first, then takes effect once, in order within its lanes."""

import asyncio
import logging
import time
from collections.abc import Collection, Sequence
from contextlib import ExitStack, suppress
from typing import Any, Literal

from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.methods import AnswerCallbackQuery, SendMessage

from sekundant_bot import metrics
from sekundant_bot.store import inbox, people
from sekundant_bot.store.crew import Crew
from sekundant_bot.store.database import Database, Unavailable
from sekundant_bot.telegram.handlers import dispatcher
from sekundant_bot.telegram.intake.arrival import Arrival
from sekundant_bot.telegram.intake.flood import BURST, FloodGate
from sekundant_bot.telegram.intake.lanes import Lanes, Place, all_of
from sekundant_bot.telegram.intake.parsing import parse
from sekundant_bot.telegram.line import BareCall, Line, Outage, back_off
from sekundant_bot.telegram.slow_work import SlowWork
from sekundant_bot.telegram.tasks import Tasks
from sekundant_bot.telegram.visit import Toast
from sekundant_bot.words import words_in

log = logging.getLogger(__name__)

GLANCE_SECONDS = 0.01
"""Between looks at an update that another worker has in hand."""
TRIES = 3
MOST_SLOW = BURST
"""One user's lists, sheets and the like that may be waiting."""
TOLD_AT = 3
"""With so many of their own ahead, they are told that they have to wait."""


class _TooMany(Exception):
    pass


class _Answer(BareCall):
    __api_method__ = "answerCallbackQuery"


class Desk:
    def __init__(self, database: Database, line: Line, crew: Crew) -> None:
        self._database = database
        self._line = line
        self._crew = crew
        self.gate = FloodGate(database.settings.updates_per_second)
        self._handling = Tasks()
        self._answering = Tasks()
        self._lanes = Lanes()
        self._in_hand: set[int] = set()
        self._unstored: list[Arrival] = []

    async def adopt(self) -> None:
        """Take up what was stored and is in nobody's hands: left by a stop, or by a worker that died."""
        async with self._database.read() as tx:
            if not await self._orphans(await inbox.waiting(tx)):
                return
        async with self._database.write() as tx:
            waiting = await inbox.waiting(tx)
            orphans = await self._orphans(waiting)
            await inbox.hand_over(tx, orphans, self._crew.number)
        adopted = {row.id for row in orphans} | self._in_hand
        others = [row for row in waiting if row.id not in adopted]
        for row in orphans:
            self._queue(row.id, Arrival(row.update), others)

    async def _orphans(self, waiting: list[inbox.Waiting]) -> list[inbox.Waiting]:
        if not (loose := [row for row in waiting if row.id not in self._in_hand]):
            return []
        busy = (await self._crew.roll_call()).workers - {self._crew.number}
        return [row for row in loose if row.worker not in busy]

    async def take(self, updates: Sequence[dict[str, Any]], clock: float) -> None:
        """Once this returns, each update is on disk or its sender is being told why not."""
        arrivals = [*self._unstored, *filter(self._admits, map(Arrival, updates))]
        try:
            await self._store(arrivals, clock)
            self._unstored = []
        except Unavailable as trouble:
            log.error("The database is unavailable: %s", trouble)
            self._unstored = [arrival for arrival in arrivals if arrival.is_housekeeping]
            for arrival in arrivals:
                self._excuse(arrival, "try-again")

    async def take_one(self, update: dict[str, Any]) -> None:
        """For a sender that will try again if this raises `Unavailable`."""
        if self._admits(arrival := Arrival(update)):
            await self._store([arrival])

    async def _store(self, arrivals: Sequence[Arrival], clock: float | None = None) -> None:
        me = self._crew.number
        async with self._database.write() as tx:
            others = await inbox.waiting(tx, but_with=me) if self._crew.shared else []
            numbers = [await inbox.add(tx, arrival.key, arrival.update, me) for arrival in arrivals]
            if clock is not None:
                await inbox.set_clock(tx, clock)
        if clock is not None:
            self._database.clock = clock
        for number, arrival in zip(numbers, arrivals, strict=True):
            if number is not None:
                self._queue(number, arrival, others)

    async def caught_up(self, lanes: set[str]) -> None:
        """Wait for the updates in these lanes that any worker has taken so far."""
        here = self._lanes.occupants(lanes)
        if self._crew.shared:
            async with self._database.read() as tx:
                others = await inbox.waiting(tx, but_with=self._crew.number)
            await self._wait_for([row.id for row in others if lanes.intersection(Arrival(row.update).lanes)])
        await all_of(here)

    async def _wait_for(self, numbers: Collection[int]) -> None:
        pause = GLANCE_SECONDS
        while numbers:
            with suppress(Unavailable):
                async with self._database.read() as tx:
                    if not await inbox.any_waiting(tx, numbers):
                        return
            await asyncio.sleep(pause)
            pause = min(pause * 1.5, self._crew.roll_seconds)

    async def stop(self, grace: float) -> None:
        await self._handling.stop(grace / 2)
        await self._answering.stop(grace / 2)

    def _admits(self, arrival: Arrival) -> bool:
        if not arrival.concerns_us:
            return False
        if arrival.is_housekeeping or arrival.user is None or self.gate.admits(arrival.user):
            return True
        metrics.UPDATES.labels(arrival.kind, "too_fast").inc()
        if arrival.press or (arrival.chat == arrival.user and self.gate.may_tell(arrival.user, "too-fast")):
            self._excuse(arrival, "too-fast")
        return False

    def _queue(self, number: int, arrival: Arrival, others: Sequence[inbox.Waiting]) -> None:
        """`others` are the updates that were waiting with other workers when this one was taken."""
        place = self._lanes.join(number, arrival.lanes)
        earlier = {row.id: Arrival(row.update) for row in others if row.id < number}
        elsewhere = {
            row: other for row, other in earlier.items() if set(place.lanes).intersection(other.lanes)
        }
        self._in_hand.add(number)
        self._handling.start(self._handle(place, arrival, elsewhere))

    async def _handle(self, place: Place, arrival: Arrival, elsewhere: dict[int, Arrival]) -> None:
        slow_lane = [f"slow {arrival.user}"]
        slow_elsewhere = [row for row, other in elsewhere.items() if other.may_be_slow]

        async def begin_slow_work() -> None:
            if place.left.is_set():
                return
            self._check_backlog(arrival, len(self._lanes.occupants(slow_lane)))
            slow = self._lanes.join(place.number, slow_lane)
            places.callback(slow.leave)
            place.leave()
            await slow.turn()

        with ExitStack() as places:
            places.callback(place.leave)
            await place.turn()
            await self._wait_for(elsewhere.keys() - slow_elsewhere)
            try:
                # What it is may depend on those before it, as the rest of a long paste does.
                if arrival.may_be_slow and (slow_elsewhere or self._lanes.occupants(slow_lane)):
                    await begin_slow_work()
                    await self._wait_for(slow_elsewhere)
                toast = await self._insist(place.number, arrival, SlowWork(arrival.user, begin_slow_work))
            except _TooMany:
                await self._close(place.number, "handled")
                metrics.UPDATES.labels(arrival.kind, "too_fast").inc()
                if arrival.press or self.gate.may_tell(arrival.user or 0, "too-many-waiting"):
                    self._excuse(arrival, "too-many-waiting")
                return
        if toast is None:
            return
        self._in_hand.discard(place.number)
        metrics.UPDATES.labels(arrival.kind, "handled").inc()
        if toast.moved and arrival.user is not None:
            self.gate.refund(arrival.user)
        if arrival.press:
            self._answering.start(self._answer(toast, arrival))

    def _check_backlog(self, arrival: Arrival, ahead: int) -> None:
        if ahead >= MOST_SLOW:
            raise _TooMany
        if ahead == TOLD_AT and arrival.may_be_slow and self.gate.may_tell(arrival.user or 0, "sent-in-turn"):
            self._excuse(arrival, "sent-in-turn")

    async def _insist(self, number: int, arrival: Arrival, slow_work: SlowWork) -> Toast | None:
        """None if the update had to be set aside."""
        pauses, tries = back_off(2), 0
        while True:
            try:
                return await self._dispatch(number, arrival, slow_work)
            except _TooMany:
                raise
            except (Unavailable, Outage) as trouble:
                log.error("Update %d could not be handled: %s", number, trouble)
                if not arrival.is_housekeeping:
                    self._set_aside(number, arrival, "try-again")
                    return None
                await asyncio.sleep(next(pauses))
            except Exception:
                # With no pause, since its group and its match are waiting.
                if (tries := tries + 1) == TRIES:
                    log.exception("Update %d is set aside: its handler failed", number)
                    self._set_aside(number, arrival, "apology")
                    return None
                log.warning("The handler of update %d failed; trying again", number, exc_info=True)

    async def _answer(self, toast: Toast, arrival: Arrival) -> None:
        shown = {"text": toast.text or None, "show_alert": toast.alert or None, "url": toast.url}
        await self._line.attempt(_Answer(fields={"callback_query_id": arrival.press, **shown}))
        metrics.TAP_SECONDS.observe(time.monotonic() - arrival.at)

    async def _dispatch(self, number: int, arrival: Arrival, slow_work: SlowWork) -> Toast:
        bot = self._line.bot
        update = parse(arrival.needed, bot)
        result = await dispatcher().feed_update(
            bot, update, database=self._database, line=self._line, row=number, slow_work=slow_work
        )
        if result is UNHANDLED:
            async with self._database.write() as tx:
                await inbox.close(tx, number, "handled")
        return result if isinstance(result, Toast) else Toast()

    def _set_aside(self, number: int, arrival: Arrival, key: str) -> None:
        metrics.UPDATES.labels(arrival.kind, "failed").inc()
        self._excuse(arrival, key)
        self._handling.start(self._close(number, "failed"))

    async def _close(self, number: int, status: Literal["handled", "failed"]) -> None:
        for pause in back_off(2):
            with suppress(Unavailable):
                async with self._database.write() as tx:
                    await inbox.close(tx, number, status)
                self._in_hand.discard(number)
                return
            await asyncio.sleep(pause)

    def _excuse(self, arrival: Arrival, key: str) -> None:
        """Say why nothing came of an update. This goes around the outbox, which may be what is broken."""

        async def tell() -> None:
            settings = self._database.settings
            language: str = settings.default_language
            # A flood must cost the database nothing.
            if key != "too-fast" or not arrival.press:
                with suppress(Exception):
                    async with self._database.read() as tx:
                        user = await people.user(tx, arrival.user or 0)
                        language = (user and user.language) or language
            text = words_in(language).plain(key)
            if arrival.press:
                await self._line.attempt(
                    AnswerCallbackQuery(callback_query_id=arrival.press, text=text, show_alert=True)
                )
            elif arrival.chat is not None:
                await self._line.attempt(SendMessage(chat_id=arrival.chat, text=text), 60)

        if not arrival.is_housekeeping:
            self._answering.start(tell())
