"""Whether the bot could talk to Telegram. Only `getMe` and `getWebhookInfo` are called."""

import asyncio
from functools import partial
from urllib.parse import urlsplit

from aiogram.exceptions import TelegramAPIError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.methods import GetMe, GetWebhookInfo
from aiogram.types import WebhookInfo

from sekundant_bot.doctor.finding import Finding
from sekundant_bot.errors import UsageError
from sekundant_bot.settings import Settings
from sekundant_bot.telegram.client import TelegramClient, TelegramUnavailable

PATIENCE_SECONDS = 10
_NOT_ASKED = Finding("webhook", "skipped", "Telegram could not be asked")
_NO_WAY = Finding("token", "skipped", "The proxy comes first")


async def check_telegram(settings: Settings) -> list[Finding]:
    proxy = await _check_proxy(settings)
    try:
        client = TelegramClient(settings)
    except UsageError as mistake:
        advice = "Send /mybots or /newbot to @BotFather, and copy the whole token into BOT_TOKEN."
        return [proxy, Finding("token", "fault", str(mistake), advice), _NOT_ASKED]
    try:
        if proxy.status == "fault":
            return [proxy, _NO_WAY, _NOT_ASKED]
        me = await client.call(GetMe(), PATIENCE_SECONDS)
        info = await client.call(GetWebhookInfo(), PATIENCE_SECONDS)
    except (TelegramUnavailable, TelegramAPIError) as error:
        if isinstance(error, TelegramUnavailable) and str(error).startswith("Proxy"):
            advice = "Check the kind, user and password in TELEGRAM_PROXY, and that it reaches Telegram."
            return [Finding("proxy", "fault", "It does not let the bot through", advice), _NO_WAY, _NOT_ASKED]
        return [proxy, _failed_call(settings, error), _NOT_ASKED]
    finally:
        await client.close()
    token = Finding("token", "ok", f"It is the token of @{me.username}")
    if me.can_join_groups is False:
        advice = "Allow groups with /setjoingroups at @BotFather."
        token = Finding("token", "warning", f"@{me.username} cannot be added to groups", advice)
    return [proxy, token, _check_webhook(settings, info)]


async def _check_proxy(settings: Settings) -> Finding:
    if settings.telegram_proxy is None:
        return Finding("proxy", "ok", "None is set")
    address = urlsplit(settings.telegram_proxy.get_secret_value())
    place = f"{address.hostname}:{address.port}"
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            _, writer = await asyncio.open_connection(address.hostname, address.port)
    except (OSError, UnicodeError):
        advice = "Start the proxy, or correct the host and port in TELEGRAM_PROXY."
        return Finding("proxy", "fault", f"Nothing answers at {place}", advice)
    writer.close()
    return Finding("proxy", "ok", f"{place} takes connections")


def _failed_call(settings: Settings, error: Exception) -> Finding:
    fault = partial(Finding, "token", "fault")
    if isinstance(error, TelegramUnauthorizedError | TelegramNotFound):
        also = " Check TELEGRAM_API_URL too." if settings.telegram_api_url else ""
        return fault("Telegram rejects BOT_TOKEN", f"Copy it anew from /mybots at @BotFather.{also}")
    if isinstance(error, TelegramUnavailable) and error.retry_after:
        return fault("Telegram asks the bot to slow down", f"Try again in {error.retry_after} seconds.")
    if settings.telegram_proxy:
        advice = "Check that TELEGRAM_PROXY is a proxy of the kind it names, and that it reaches Telegram."
    elif settings.telegram_api_url:
        advice = "Check TELEGRAM_API_URL, and that its server runs."
    else:
        advice = "Check the network. Where Telegram is blocked, set TELEGRAM_PROXY."
    # A server's own words may quote the address that was called, and the token is part of it.
    cause = error if isinstance(error, TelegramUnavailable) else type(error).__name__
    return fault(f"Telegram is out of reach ({cause})", advice)


def _check_webhook(settings: Settings, info: WebhookInfo) -> Finding:
    finding, waiting = partial(Finding, "webhook"), f"Updates waiting: {info.pending_update_count}"
    # The host alone, since a webhook's path is often a secret.
    host = urlsplit(info.url).hostname
    if not info.url:
        if settings.webhook_url is None:
            return finding("ok", f"None is set, so the bot polls. {waiting}")
        return finding("warning", "Telegram does not know WEBHOOK_URL yet", "Start the bot, which sets it.")
    if info.url != settings.webhook_url:
        advice = "If another copy of the bot runs there, stop it: this one takes the updates when it starts."
        if settings.webhook_url is None:
            advice = (
                "If another copy of the bot runs there, stop it. "
                "Unless this database set that webhook, start once with REMOVE_WEBHOOK=on."
            )
        return finding("warning", f"Updates go to an address at {host} that is not WEBHOOK_URL", advice)
    if info.pending_update_count and info.last_error_message:
        advice = (
            f"Check that the bot runs, that WEBHOOK_URL has a valid certificate and leads to port "
            f"{settings.port}, and that every worker has the same WEBHOOK_SECRET."
        )
        return finding("fault", f"Telegram cannot deliver: {info.last_error_message}. {waiting}", advice)
    return finding("ok", f"Updates go to {host}. {waiting}")
