"""What the bot does unasked: taking up work that was left unfinished, and keeping its queues short."""

import asyncio
import logging
import time
from collections.abc import Callable

from sekundant_bot.store import admin_codes, inbox, outbox, parts
from sekundant_bot.store.crew import Crew, Dismissed, Roll
from sekundant_bot.store.database import Database, Unavailable
from sekundant_bot.telegram.delivery.courier import Courier
from sekundant_bot.telegram.intake.desk import Desk
from sekundant_bot.telegram.tasks import Tasks

log = logging.getLogger(__name__)

DAY = 24 * 3600
INBOX_DAYS = 2
"""Telegram repeats an update for a day at most."""
OUTBOX_DAYS = 7
SWEEP_SECONDS = 60
PRUNED_AT_ONCE = 2000


async def prune(database: Database, now: float) -> None:
    """Drop handled updates, old pastes, and mail for chats that have long been out of reach."""
    pruned = PRUNED_AT_ONCE
    while pruned == PRUNED_AT_ONCE:
        async with database.write() as tx:
            pruned = await inbox.prune(tx, now - INBOX_DAYS * DAY, PRUNED_AT_ONCE)
    async with database.write() as tx:
        await outbox.prune(tx, now - OUTBOX_DAYS * DAY)
        await parts.prune(tx, now)
        await admin_codes.prune(tx, now)


async def sweep(database: Database, desk: Desk, courier: Courier) -> None:
    while True:
        try:
            async with database.read() as tx:
                courier.wake(await outbox.addressees(tx))
            await prune(database, time.time())
        except Unavailable as trouble:
            log.error("Old rows could not be pruned: %s", trouble)
        desk.gate.forget_past()
        courier.forget_past()
        await asyncio.sleep(SWEEP_SECONDS)


async def call_roll(
    database: Database, desk: Desk, courier: Courier, crew: Crew, on_contact: Callable[[], None]
) -> None:
    """Take over what a dead worker has left. Being heard from is also what keeps this one counted in."""

    async def take_over(roll: Roll) -> None:
        try:
            await desk.adopt()
            if crew.shared:
                async with database.read() as tx:
                    database.clock = max(database.clock, await inbox.read_clock(tx))
                    courier.adopt(set(await outbox.within_reach(tx)) - roll.chats)
                on_contact()
        except Unavailable as trouble:
            log.error("Unfinished work has to wait: %s", trouble)
        except Dismissed:
            return

    looking = Tasks()
    try:
        while True:
            await asyncio.sleep(crew.roll_seconds)
            roll = await crew.roll_call()
            # Apart, so that a wait for the turn to write is not taken for this worker's death.
            if not looking:
                looking.start(take_over(roll))
    finally:
        await looking.stop(0)
