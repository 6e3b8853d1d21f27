"""Updates that Telegram brings by itself. aiogram's own handler answers before an update is stored."""

import asyncio
import hmac
import logging
import time
from collections.abc import Callable
from typing import Any

import msgspec
from aiogram.exceptions import TelegramAPIError, TelegramUnauthorizedError
from aiogram.methods import GetWebhookInfo, SetWebhook
from aiogram.types import WebhookInfo
from aiohttp import web
from aiohttp.typedefs import Handler

from sekundant_bot.errors import UsageError
from sekundant_bot.settings import Settings
from sekundant_bot.store import inbox, webhooks
from sekundant_bot.store.db.cluster import Cluster
from sekundant_bot.store.db.database import Database, Unavailable
from sekundant_bot.telegram.client import TelegramClient, TelegramUnavailable
from sekundant_bot.telegram.inbox.conflicts import WRONG_SECRET
from sekundant_bot.telegram.inbox.polling import REJECTED, contact_seconds
from sekundant_bot.telegram.inbox.processor import UpdateProcessor
from sekundant_bot.telegram.inbox.raw_update import KINDS

log = logging.getLogger(__name__)

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
LONGEST_TICK = 5
RETRY_SECONDS = 120
"""The longest that Telegram waits before it tries a failed update again."""


def _secret(settings: Settings) -> str:
    return settings.webhook_secret.get_secret_value() if settings.webhook_secret else ""


def webhook_handler(settings: Settings, processor: UpdateProcessor, on_update: Callable[[], None]) -> Handler:
    secret = _secret(settings).encode()

    async def receive(request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not secret or not hmac.compare_digest(given, secret):
            return web.Response(status=401, text=WRONG_SECRET)
        try:
            update = msgspec.json.decode(await request.read(), type=dict[str, Any])
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            update = {}
        if not isinstance(update.get("update_id"), int):
            return web.Response(status=400, text="This is not an update")
        try:
            await processor.take_one(update)
        except Unavailable as trouble:
            log.error("The database is unavailable: %s", trouble)
            return web.Response(status=503, text="The update could not be stored")
        on_update()
        return web.Response()

    return receive


async def keep_webhook(
    database: Database, client: TelegramClient, cluster: Cluster, on_contact: Callable[[], None]
) -> None:
    """Register the webhook, and let deadlines run for as long as Telegram says that it works."""
    settings = database.settings
    url, tick = settings.webhook_url or "", min(LONGEST_TICK, contact_seconds(settings))
    register = SetWebhook(url=url, secret_token=_secret(settings), allowed_updates=KINDS)
    keeps_time = False
    async with database.write() as tx:
        await webhooks.remember(tx, url)
    try:
        await client.insist(register)
        while True:
            began = time.monotonic()
            await asyncio.sleep(tick)
            keeps_time = keeps_time or await cluster.claim("clock")
            try:
                info = await client.call(GetWebhookInfo())
                if not info.url:
                    log.error("The webhook was removed, perhaps by a copy that polls; setting it again")
                    await client.call(register)
                elif _is_failing(info):
                    log.warning("Telegram cannot deliver updates: %s", info.last_error_message)
                elif keeps_time:
                    await _advance(database, min(time.monotonic() - began, tick))
                # Not by whether updates get through: a balancer that drops the worker would make that last.
                on_contact()
            except (TelegramUnavailable, Unavailable) as trouble:
                log.warning("Deadlines stand still: %s", trouble)
    except TelegramUnauthorizedError:
        raise UsageError(REJECTED) from None
    except TelegramAPIError as error:
        raise UsageError(f"Telegram refuses WEBHOOK_URL: {error.message}") from None


def _is_failing(info: WebhookInfo) -> bool:
    failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
    return bool(info.pending_update_count) and time.time() - failed_at < RETRY_SECONDS + LONGEST_TICK


async def _advance(database: Database, seconds: float) -> None:
    async with database.write() as tx:
        clock = await inbox.read_clock(tx) + seconds
        await inbox.set_clock(tx, clock)
    database.clock = clock
