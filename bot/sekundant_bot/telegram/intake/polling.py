"""Long polling. aiogram's own confirms an update before it is handled, so a crash would lose it."""

import asyncio
import logging
import time
from collections.abc import Callable

from aiogram.exceptions import TelegramAPIError, TelegramConflictError, TelegramUnauthorizedError
from aiogram.methods import DeleteWebhook

from sekundant_bot.errors import Mistake
from sekundant_bot.settings import Settings
from sekundant_bot.store.database import Database
from sekundant_bot.telegram.intake.arrival import KINDS
from sekundant_bot.telegram.intake.desk import Desk
from sekundant_bot.telegram.line import BareCall, Line, Outage, back_off

log = logging.getLogger(__name__)

LONGEST_POLL = 25
SLACK_SECONDS = 10
NEWCOMER_SECONDS = 2
"""A copy that is thrown off the line this soon came second: the first one comes back within a moment."""
REJECTED = "Telegram rejects BOT_TOKEN. Check it, or get a new one from @BotFather"


class GetBareUpdates(BareCall):
    """getUpdates without parsing, so that one odd update cannot jam the queue."""

    __api_method__ = "getUpdates"


def contact_seconds(settings: Settings) -> int:
    """Deadlines are looked at between contacts with Telegram, so the gap is short next to any of them."""
    shortest = 60 * min(settings.challenge_minutes, settings.reminder_minutes, settings.overdue_minutes)
    return max(1, min(LONGEST_POLL, int(shortest / 6)))


async def poll(database: Database, line: Line, desk: Desk, on_contact: Callable[[], None]) -> None:
    timeout = contact_seconds(database.settings)
    offset: int | None = None
    pauses = back_off()
    began = time.monotonic()
    heard: float | None = None
    while True:
        # Time counts against the players from one poll that came back to the next, and not across a failure.
        since, heard = heard or time.monotonic(), None
        try:
            method = GetBareUpdates(fields={"offset": offset, "timeout": timeout, "allowed_updates": KINDS})
            updates = await line.call(method, timeout + SLACK_SECONDS)
        except TelegramUnauthorizedError:
            raise Mistake(REJECTED) from None
        except TelegramConflictError as conflict:
            if "webhook" in conflict.message.lower():
                log.warning("A webhook was set for this bot; removing it in order to poll")
                await line.attempt(DeleteWebhook())
                began = time.monotonic()
            elif time.monotonic() - began < NEWCOMER_SECONDS:
                raise Mistake(
                    "Another copy of the bot is running with this BOT_TOKEN. Stop it first"
                ) from None
            else:
                log.error("Another copy of the bot is polling with this token, and may take players' moves")
            await asyncio.sleep(next(pauses))
            continue
        except (Outage, TelegramAPIError) as outage:
            log.warning("Telegram is out of reach (%s); trying again", outage)
            await asyncio.sleep(getattr(outage, "retry_after", None) or next(pauses))
            continue
        heard = time.monotonic()
        await desk.take(updates, database.clock + min(heard - since, timeout))
        # An empty reply confirms all. An offset kept beyond it could swallow numbers that start lower.
        offset = updates[-1]["update_id"] + 1 if updates else None
        pauses = back_off()
        on_contact()
