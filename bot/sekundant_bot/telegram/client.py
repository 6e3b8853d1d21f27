"""The line to Telegram: one client, and every passing failure under one name."""

import asyncio
import io
import logging
import random
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramEntityTooLarge,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.methods import GetFile, GetMe, Response, TelegramMethod
from aiohttp import BytesPayload, ClientError, ClientResponseError
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

from sekundant_bot import metrics
from sekundant_bot.settings import Settings
from sekundant_bot.telegram import server_files

log = logging.getLogger(__name__)
T = TypeVar("T")

CALL_SECONDS = 15
NETWORK_ERRORS = (
    TelegramNetworkError,
    TelegramServerError,
    ClientDecodeError,
    ClientError,
    ProxyConnectionError,
    ProxyTimeoutError,
    ProxyError,
    OSError,
    EOFError,
)


class TelegramUnavailable(Exception):
    """The call may or may not have taken effect, and is worth making again."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


def back_off(longest: float = 10) -> Iterator[float]:
    """Pauses that double, with jitter so that waiting chats do not all come back at once."""
    pause = 0.25
    while True:
        yield pause * random.uniform(0.8, 1)
        pause = min(pause * 2, longest)


async def until_answered(ask: Callable[[], Awaitable[T]]) -> T:
    pauses = back_off()
    while True:
        try:
            return await ask()
        except TelegramUnavailable as outage:
            log.warning("Telegram is out of reach (%s); trying again", outage)
            await asyncio.sleep(outage.retry_after or next(pauses))


def asked_pause(error: Exception) -> float | None:
    return error.retry_after if isinstance(error, TelegramUnavailable | TelegramRetryAfter) else None


class BareCall(TelegramMethod[Any]):
    """A frequent call, as plain JSON both ways: aiogram's models and forms cost more than the call itself."""

    __returning__ = Any

    fields: dict[str, Any]
    """Those that are None are left out."""


class _GetAdmins(BareCall):
    """aiogram's model requires rights that older servers do not send."""

    __api_method__ = "getChatAdministrators"


class _GetChat(BareCall):
    __api_method__ = "getChat"


class _Success(msgspec.Struct):
    ok: bool
    result: Any


class _Session(AiohttpSession):
    def build_form_data(self, bot: Bot, method: TelegramMethod[Any]) -> Any:
        if not isinstance(method, BareCall):
            return super().build_form_data(bot, method)
        fields = {name: value for name, value in method.fields.items() if value is not None}
        return BytesPayload(msgspec.json.encode(fields), content_type="application/json")

    def check_response(
        self, bot: Bot, method: TelegramMethod[Any], status_code: int, content: str
    ) -> Response[Any]:
        if isinstance(method, BareCall) and status_code == HTTPStatus.OK:
            with suppress(msgspec.DecodeError):
                if (reply := msgspec.json.decode(content, type=_Success)).ok:
                    return Response.model_construct(ok=True, result=reply.result)
        return super().check_response(bot, method, status_code, content)


class TelegramClient:
    def __init__(self, settings: Settings) -> None:
        url, proxy = settings.telegram_api_url, settings.telegram_proxy
        self._session = _Session(
            api=TelegramAPIServer.from_base(url) if url else PRODUCTION,
            proxy=proxy.get_secret_value() if proxy else None,
        )
        self.bot = Bot(settings.token(), self._session)
        self._is_self_hosted, self._server_folder = url is not None, settings.telegram_api_dir
        self.username = ""
        self.reads_all = False
        """Whether privacy mode is off."""

    async def introduce(self) -> None:
        """Learn the bot's name and privacy mode, in one try."""
        me = await self.call(GetMe())
        self.username, self.reads_all = me.username or "", bool(me.can_read_all_group_messages)

    async def admins(self, chat_id: int) -> set[int]:
        """Their user ids, or none if Telegram refuses. Anonymous admins may be missing."""
        try:
            admins = await self.call(_GetAdmins(fields={"chat_id": chat_id}))
        except TelegramAPIError:
            return set()
        return {admin["user"]["id"] for admin in admins}

    async def permissions(self, chat_id: int) -> dict[str, bool]:
        """What a group's ordinary members may do. Empty if Telegram does not say."""
        try:
            chat = await self.call(_GetChat(fields={"chat_id": chat_id}))
        except TelegramAPIError:
            return {}
        return dict(chat.get("permissions") or {})

    async def call(self, method: TelegramMethod[T], timeout: int = CALL_SECONDS) -> T:
        try:
            with metrics.telegram_call(method.__api_method__):
                return await self.bot(method, request_timeout=timeout)
        except TelegramRetryAfter as error:
            raise TelegramUnavailable("too many requests", error.retry_after) from None
        except TelegramEntityTooLarge:
            raise
        except NETWORK_ERRORS as error:
            # The type alone: the text of some of these holds the token or the proxy's password.
            raise TelegramUnavailable(type(error).__name__) from None

    async def download(self, file_id: str, most_bytes: int) -> bytes:
        """A longer file may come cut short, but still longer than `most_bytes`."""
        path = (await self.call(GetFile(file_id=file_id))).file_path or ""
        if self._is_self_hosted and (self._server_folder or Path(path).anchor):
            return await asyncio.to_thread(
                server_files.read, path, self._server_folder, self.bot.token, most_bytes
            )
        content = io.BytesIO()
        try:
            await self.bot.download_file(path, content)
        except NETWORK_ERRORS as error:
            if self._is_self_hosted and isinstance(error, ClientResponseError) and error.status == 404:
                raise server_files.OutOfReach("the server does not serve files") from None
            raise TelegramUnavailable(type(error).__name__) from None
        return content.getvalue()

    async def insist(self, method: TelegramMethod[T]) -> T:
        return await until_answered(lambda: self.call(method))

    async def attempt(self, method: TelegramMethod[Any], seconds: float = 10) -> None:
        """For calls that are worth nothing later, such as the answer to a press."""
        pauses = back_off()
        while seconds > 0:
            try:
                await self.call(method)
            except TelegramUnavailable as outage:
                pause = outage.retry_after or next(pauses)
                seconds -= pause
                await asyncio.sleep(pause if seconds > 0 else 0)
                continue
            except TelegramAPIError as error:
                log.debug("%s was refused: %s", method.__api_method__, error.message)
            return

    async def close(self) -> None:
        # aiohttp waits for its own connections. aiogram's `close` would sleep a quarter of a second more.
        await (await self._session.create_session()).close()
