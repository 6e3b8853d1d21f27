"""Meeting what has fallen due. Each match and tournament has a task of its own, so none waits for another."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

import msgspec

from sekundant_bot import workshop
from sekundant_bot.referee import patience, practice, rulings
from sekundant_bot.referee.league import recounting, running, scoring
from sekundant_bot.store import leagues, matches, recounts, tournaments
from sekundant_bot.store.crew import Crew, Dismissed, Duty
from sekundant_bot.store.database import Database, Tx, Unavailable
from sekundant_bot.store.migrate import Newer
from sekundant_bot.telegram.intake.arrival import lanes_of_match
from sekundant_bot.telegram.intake.desk import Desk
from sekundant_bot.telegram.tasks import Tasks

log = logging.getLogger(__name__)

T = TypeVar("T")
LOOK_SECONDS = 0.2
TRIES = 3


class _Kind(NamedTuple):
    """Something that has deadlines. Its functions take its number."""

    name: str
    duty: Duty
    due: Callable[[Tx], Awaitable[list[int]]]
    meet: Callable[[int], Awaitable[None]]
    set_aside: Callable[[Tx, int], Awaitable[None]]


class Deadlines:
    def __init__(self, database: Database, desk: Desk, crew: Crew) -> None:
        self._database, self._desk, self._crew = database, desk, crew
        self._kinds = (
            _Kind("match", "thinking", matches.due, self._meet_match, _set_match_aside),
            _Kind("tournament", "pairing", tournaments.due, self._meet_tournament, _set_tournament_aside),
            _Kind(
                "league", "pairing", recounts.due, partial(recounting.recount, database), _set_recount_aside
            ),
        )
        self._busy: set[tuple[str, int]] = set()
        self._writing = asyncio.Lock()
        self._wanted, self._urgent = asyncio.Event(), asyncio.Event()

    def look_soon(self) -> None:
        """The clock has moved on."""
        self._wanted.set()

    def look_now(self) -> None:
        self._wanted.set()
        self._urgent.set()

    async def keep(self) -> None:
        tasks = Tasks()
        try:
            while True:
                self._wanted.clear()
                self._urgent.clear()
                try:
                    async with self._database.read() as tx:
                        due = [(kind, number) for kind in self._kinds for number in await kind.due(tx)]
                except Unavailable as trouble:
                    log.error("Deadlines have to wait: %s", trouble)
                    due = []
                for kind, number in due:
                    if (kind.name, number) not in self._busy:
                        self._busy.add((kind.name, number))
                        tasks.start(self._attend(kind, number))
                with suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_SECONDS):
                        await self._urgent.wait()
                await self._wanted.wait()
        finally:
            await tasks.stop(0)

    async def _attend(self, kind: _Kind, number: int) -> None:
        """Unless another worker is at it."""
        try:
            if await self._crew.claim(kind.duty, number):
                try:
                    await self._insist(kind, number)
                finally:
                    await self._crew.release(kind.duty, number)
                # It may be due again.
                self.look_now()
        except Unavailable as trouble:
            log.error("The deadline of %s %d has to wait: %s", kind.name, number, trouble)
        except (Dismissed, Newer):
            return
        finally:
            self._busy.discard((kind.name, number))

    async def _insist(self, kind: _Kind, number: int) -> None:
        for tries in range(1, TRIES + 1):
            try:
                return await kind.meet(number)
            except (Unavailable, Dismissed):
                raise
            except Exception:
                if self._crew.shared:
                    # Raises `Newer` if the row may be a later release's, and so is for that one's workers.
                    await self._database.version()
                if tries == TRIES:
                    log.exception("The deadline of %s %d is set aside", kind.name, number)
                else:
                    log.warning("The deadline of %s %d failed; trying again", kind.name, number)
                    await asyncio.sleep(LOOK_SECONDS)
        return await self._write(kind.set_aside, number)

    async def _write(self, work: Callable[..., Awaitable[T]], *arguments: object) -> T:
        """One at a time, so that taps get in between when many deadlines fall together."""
        async with self._writing, self._database.write() as tx:
            return await work(tx, *arguments)

    async def _meet_match(self, number: int) -> None:
        async with self._database.read() as tx:
            users = await matches.users_of(tx, number)
        # A move that came in time must be made before its deadline is looked at.
        await self._desk.caught_up(lanes_of_match(number, users))
        if (thought := await self._write(patience.on_deadline, number)) is None:
            return
        try:
            picks = await workshop.run(thought.work, thought.user, workshop.THINKING)
            await self._write(practice.conclude, thought, picks)
        except Unavailable:
            raise
        except Exception:
            log.exception("The computer failed in match %d", number)
            await self._write(practice.give_up, thought)

    async def _meet_tournament(self, number: int) -> None:
        if tournament := await self._write(running.look_after, number):
            new = await workshop.run(partial(scoring.next_round, tournament), ("league", tournament.league))
            await self._write(running.begin_round, tournament, new)


async def _set_match_aside(tx: Tx, number: int) -> None:
    await matches.drop_deadline(tx, number)
    for user in await matches.users_of(tx, number):
        rulings.tell_one(tx, user, "note-deadline-failed", number=str(number))


async def _set_tournament_aside(tx: Tx, number: int) -> None:
    await _tell_league(tx, await tournaments.drop_deadline(tx, number), "note-tournament-failed")


async def _set_recount_aside(tx: Tx, league: int) -> None:
    await recounts.set_aside(tx, league)
    await _tell_league(tx, league, "note-recount-failed")


async def _tell_league(tx: Tx, league: int, key: str) -> None:
    # The league's own record may be what is broken.
    with suppress(msgspec.DecodeError):
        running.tell_group(tx, await leagues.get(tx, league), key)
