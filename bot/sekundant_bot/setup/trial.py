"""Trying a token. Only `getMe` is called, so a bot that is running is not disturbed."""

from aiogram.exceptions import TelegramAPIError, TelegramNotFound, TelegramUnauthorizedError
from aiogram.methods import GetMe
from aiogram.types import User

from sekundant_bot.settings import Settings
from sekundant_bot.setup.answers import Wrong
from sekundant_bot.telegram.client import TelegramClient, TelegramUnavailable

PATIENCE_SECONDS = 10


class OutOfReach(Exception):
    """Nothing is known of the token yet. Its argument is the message that gives the cause."""


async def whose(token: str, proxy: str | None, api_url: str | None) -> User:
    client = TelegramClient(
        Settings.isolated(bot_token=token, telegram_proxy=proxy, telegram_api_url=api_url)
    )
    try:
        return await client.call(GetMe(), PATIENCE_SECONDS)
    except (TelegramUnauthorizedError, TelegramNotFound):
        raise Wrong("setup-token-rejected") from None
    except (TelegramUnavailable, TelegramAPIError) as error:
        if isinstance(error, TelegramUnavailable) and error.retry_after:
            raise Wrong("setup-slow-down") from None
        if proxy is None:
            raise OutOfReach("setup-out-of-reach") from None
        silent = str(error) == "ProxyConnectionError"
        raise OutOfReach("setup-proxy-silent" if silent else "setup-proxy-refuses") from None
    finally:
        await client.close()
