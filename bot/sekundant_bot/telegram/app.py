"""The running bot: starting it, and stopping it without losing anything."""

import asyncio
import gc
import logging
import signal
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from aiogram.exceptions import TelegramAPIError, TelegramNotFound, TelegramUnauthorizedError

from sekundant_bot import logs, workshop
from sekundant_bot.errors import Mistake
from sekundant_bot.settings import Settings
from sekundant_bot.store.crew import Crew, Dismissed
from sekundant_bot.store.database import Damaged, Database, Unavailable
from sekundant_bot.store.migrate import Newer
from sekundant_bot.telegram import chores
from sekundant_bot.telegram.commands import publish_commands
from sekundant_bot.telegram.deadlines import Deadlines
from sekundant_bot.telegram.delivery.courier import Courier
from sekundant_bot.telegram.intake.desk import Desk
from sekundant_bot.telegram.intake.polling import REJECTED, poll
from sekundant_bot.telegram.intake.webhook import door, keep_webhook
from sekundant_bot.telegram.line import Line, back_off, until_answered
from sekundant_bot.telegram.ports import Health, open_ports
from sekundant_bot.telegram.tasks import Tasks

log = logging.getLogger(__name__)

GRACE_SECONDS = 1.2


def serve(settings: Settings) -> None:
    """Run until SIGINT or SIGTERM."""
    logs.set_up(settings.zone)
    for handler in logging.getLogger().handlers:
        handler.addFilter(_not_about_damage)
    # What was imported lives for ever. Searching it for garbage would hold up every tap meanwhile.
    gc.freeze()

    async def main() -> None:
        stop = asyncio.Event()
        loop = asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        await run_bot(settings, stop)

    try:
        asyncio.run(main())
    finally:
        workshop.abandon()


def _not_about_damage(record: logging.LogRecord) -> bool:
    """Every task at work trips over it. It is told once, as the reason for stopping."""
    return not any(isinstance(each, Damaged) for each in (*(record.args or ()), *(record.exc_info or ())))


async def run_bot(settings: Settings, stop: asyncio.Event) -> None:
    line, database = Line(settings), Database(settings)
    try:
        await _first_to_end(stop.wait(), database.damaged.wait(), _shifts(database, line))
        if database.damage:
            raise database.damage
    finally:
        await database.close()
        await line.close()


async def _shifts(database: Database, line: Line) -> None:
    """A database that cannot be used at the start is a mistake. One that goes away later is waited for."""
    pauses, has_worked = back_off(2), False
    while not database.damage:
        joined = False
        try:
            async with database.backend.join(shared=database.settings.webhook_url is not None) as crew:
                await database.bring_up()
                joined = has_worked = True
                if not line.username:
                    await _first_to_end(_introduce(line), _stay_counted(crew))
                await _work(database, line, crew)
        except Damaged:
            raise
        except (Dismissed, Unavailable) as trouble:
            log.warning("The database is out of reach (%s); trying again", trouble)
        except Mistake as mistake:
            if joined or not has_worked or isinstance(mistake, Newer):
                raise
            log.warning("%s; trying again", mistake)
        # Its connections may all be dead.
        await database.close()
        await asyncio.sleep(next(pauses))


async def _work(database: Database, line: Line, crew: Crew) -> None:
    settings = database.settings
    desk, courier = Desk(database, line, crew), Courier(database, line, crew)
    deadlines = Deadlines(database, desk, crew)
    side, health, grace = Tasks(), Health(database), GRACE_SECONDS

    def heard() -> None:
        health.heard_at = time.monotonic()
        deadlines.look_soon()

    database.on_mail, database.on_due = courier.wake, deadlines.look_now
    try:
        await desk.adopt()
        async with open_ports(settings, health, door(settings, desk, deadlines.look_soon)):
            log.info("@%s is running, with its data in %s", line.username, database.backend.place)
            side.start(publish_commands(line, settings.default_language))
            await _first_to_end(
                keep_webhook(database, line, crew, heard)
                if settings.webhook_url
                else poll(database, line, desk, heard),
                deadlines.keep(),
                chores.sweep(database, desk, courier),
                chores.call_roll(database, desk, courier, crew, deadlines.look_soon),
            )
    except Dismissed:
        # Others may have taken over already.
        grace = 0
        raise
    finally:
        await side.stop(0)
        await asyncio.gather(desk.stop(grace), courier.stop(grace))


async def _introduce(line: Line) -> None:
    try:
        await until_answered(line.introduce)
    except (TelegramUnauthorizedError, TelegramNotFound):
        raise Mistake(REJECTED) from None
    except TelegramAPIError as error:
        raise Mistake(f"The Bot API server refuses this bot: {error.message}") from None


async def _stay_counted(crew: Crew) -> None:
    while True:
        await asyncio.sleep(crew.roll_seconds)
        await crew.roll_call()


async def _first_to_end(*work: Coroutine[Any, Any, object]) -> None:
    """Run them all until one returns or raises, then stop the others and wait for them."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        for task in tasks:
            with suppress(asyncio.CancelledError, Mistake, Dismissed):
                await task
