"""Who gives way when two copies of the bot want one token's updates."""

import logging
from contextlib import suppress
from urllib.parse import urlsplit

from aiogram.methods import DeleteWebhook, GetWebhookInfo
from aiohttp import ClientError, ClientSession, ClientTimeout

from sekundant_bot.errors import UsageError
from sekundant_bot.store import webhooks
from sekundant_bot.store.db.database import Database
from sekundant_bot.telegram.client import TelegramClient

log = logging.getLogger(__name__)

HELD_BACK_SECONDS = 2.9
"""Telegram holds a 409 back for 3 seconds if it has just given another."""
TRIAL_POLL = 2
TRIAL_SECONDS = 6.0
KNOCK_SECONDS = 3
WRONG_SECRET = "The secret token is wrong"
"""By this answer a running worker is known, so it stays the same from release to release."""

SECOND_COPY = "Another copy of the bot is running with this BOT_TOKEN. Stop it first"
WEBHOOK_CAME = (
    "Another copy of the bot has set a webhook for this BOT_TOKEN, and gets the updates now. "
    "To take them back, stop that copy, then start this one once with REMOVE_WEBHOOK=on"
)


class Trial:
    """A poller's first seconds, in which it finds out whether it came second.

    A newcomer's poll ends the older copy's, which hears so at once and polls again. That ends the
    newcomer's, whose 409 is held back. Polls on trial are shorter than that delay, so it shows.
    """

    def __init__(self) -> None:
        self._left = TRIAL_SECONDS
        self._was_ousted = False

    def shorten(self, timeout: int) -> int:
        return min(timeout, TRIAL_POLL) if self._left > 0 else timeout

    def answered(self, seconds: float) -> None:
        self._left -= seconds

    def ousted(self, after: float) -> None:
        if self._left > 0:
            # A rival that comes back for more has not found itself to be the newcomer.
            if self._was_ousted or after > HELD_BACK_SECONDS:
                raise UsageError(SECOND_COPY)
            self._was_ousted, self._left = True, TRIAL_SECONDS
        log.error("Another copy of the bot is polling with this token, and may take players' moves")


async def clear_webhook(database: Database, client: TelegramClient) -> None:
    """Remove it if it was left by this database's own workers, or if the operator says so."""
    if not (url := (await client.insist(GetWebhookInfo())).url):
        return
    # The host alone, since a webhook's path is often a secret.
    host = urlsplit(url).hostname
    if not database.settings.remove_webhook:
        async with database.read() as tx:
            is_own = await webhooks.is_own(tx, url)
        # A restored backup remembers the webhook of a bot that may still be running.
        if not is_own or await _worker_answers(url):
            raise UsageError(
                f"Telegram sends this bot's updates to a webhook at {host}, where another copy "
                f"{'is' if is_own else 'may be'} running. To take over on purpose, stop that copy, "
                "then start this one once with REMOVE_WEBHOOK=on in .env or the environment"
            )
    log.warning("Removing the webhook at %s in order to poll", host)
    await client.insist(DeleteWebhook())


async def _worker_answers(url: str) -> bool:
    with suppress(ClientError, TimeoutError):
        async with (
            ClientSession(timeout=ClientTimeout(KNOCK_SECONDS)) as session,
            session.post(url, allow_redirects=False) as reply,
        ):
            return reply.status == 401 and await reply.content.read(100) == WRONG_SECRET.encode()
    return False
