"""Long polling. aiogram's own confirms an update before it is handled, so a crash would lose it."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from aiogram.exceptions import TelegramAPIError, TelegramConflictError, TelegramUnauthorizedError

from sekundant_bot.errors import UsageError
from sekundant_bot.settings import Settings
from sekundant_bot.store import webhooks
from sekundant_bot.store.db.database import Database, Unavailable
from sekundant_bot.telegram.client import BareCall, TelegramClient, TelegramUnavailable, asked_pause, back_off
from sekundant_bot.telegram.inbox import conflicts
from sekundant_bot.telegram.inbox.processor import UpdateProcessor
from sekundant_bot.telegram.inbox.raw_update import KINDS

log = logging.getLogger(__name__)

LONGEST_POLL = 25
SLACK_SECONDS = 10
CONFLICT_PAUSE = 0.1
REJECTED = "Telegram rejects BOT_TOKEN. Check it, or get a new one from @BotFather"


class GetBareUpdates(BareCall):
    """getUpdates without parsing, so that one odd update cannot jam the queue."""

    __api_method__ = "getUpdates"


def contact_seconds(settings: Settings) -> int:
    """Deadlines are looked at between contacts with Telegram, so the gap is short next to any of them."""
    shortest = 60 * min(settings.challenge_minutes, settings.reminder_minutes, settings.overdue_minutes)
    return max(1, min(LONGEST_POLL, int(shortest / 6)))


async def poll(
    database: Database, client: TelegramClient, processor: UpdateProcessor, on_contact: Callable[[], None]
) -> None:
    longest = contact_seconds(database.settings)
    offset: int | None = None
    pauses = back_off()
    trial, has_polled, has_cleared = conflicts.Trial(), False, False
    heard: float | None = None
    while True:
        asked, timeout = time.monotonic(), trial.shorten(longest)
        # Time counts against the players from one poll that came back to the next, and not across a failure.
        since, heard = heard or asked, None
        try:
            method = GetBareUpdates(fields={"offset": offset, "timeout": timeout, "allowed_updates": KINDS})
            updates = await client.call(method, timeout + SLACK_SECONDS)
        except TelegramUnauthorizedError:
            raise UsageError(REJECTED) from None
        except TelegramConflictError as conflict:
            if "webhook" not in conflict.message.lower():
                trial.ousted(time.monotonic() - asked)
            elif has_polled or has_cleared or "setWebhook" in conflict.message:
                raise UsageError(conflicts.WEBHOOK_CAME) from None
            else:
                await _clear_webhook(database, client)
                has_cleared = True
            # With no longer pause, or a newcomer would end its trial unchallenged.
            await asyncio.sleep(CONFLICT_PAUSE)
            continue
        except (TelegramUnavailable, TelegramAPIError) as outage:
            log.warning("Telegram is out of reach (%s); trying again", outage)
            await asyncio.sleep(asked_pause(outage) or next(pauses))
            continue
        heard = time.monotonic()
        trial.answered(min(heard - since, timeout))
        if not has_polled:
            has_polled = True
            await _forget_webhooks(database)
        await processor.take(updates, database.clock + min(heard - since, timeout))
        # An empty reply confirms all. An offset kept beyond it could swallow numbers that start lower.
        offset = updates[-1]["update_id"] + 1 if updates else None
        pauses = back_off()
        on_contact()


async def _clear_webhook(database: Database, client: TelegramClient) -> None:
    try:
        await conflicts.clear_webhook(database, client)
    except TelegramAPIError as error:
        raise UsageError(f"Telegram does not let the webhook be removed: {error.message}") from None


async def _forget_webhooks(database: Database) -> None:
    """Any that is met from now on is another copy's."""
    with suppress(Unavailable):
        async with database.write() as tx:
            await webhooks.forget(tx)
