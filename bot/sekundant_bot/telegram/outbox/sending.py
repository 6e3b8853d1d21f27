"""Getting one message into a chat, around whatever has happened to that chat."""

import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import Any, TypeAlias

from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError
from aiogram.methods import SendDocument, SendPhoto, TelegramMethod
from aiogram.types import BufferedInputFile, Message
from msgspec.structs import replace

from sekundant_bot.store.outbox import FileMessage, TextMessage
from sekundant_bot.telegram.client import CALL_SECONDS, BareCall, TelegramClient
from sekundant_bot.telegram.match.news import plain
from sekundant_bot.telegram.outbox.call import LONGEST_TEXT
from sekundant_bot.telegram.outbox.rate_limits import RateLimits

log = logging.getLogger(__name__)

NO_PREVIEW = {"is_disabled": True}
UPLOAD_SECONDS = 120
TOPIC_RETRY_SECONDS = 60

GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
NO_TOPIC = ("topic_closed", "topic_deleted", "message thread not found")
NO_RIGHT = ("chat not found", "rights to send", "chat_write_forbidden", "chat_restricted", "peer_id_invalid")

Content: TypeAlias = TextMessage | FileMessage
Topics: TypeAlias = Callable[[], Awaitable[Sequence[int]]]
"""Finds the topics of a forum in which the bot has something going on."""


class Barred(Exception):
    """The bot may not write in the chat."""


class NoFiles(Exception):
    """The bot may not send files of this kind there."""


class NoOpenTopic(Exception):
    """Every topic of the forum that the bot knows is closed, General too."""


class _Send(BareCall):
    __api_method__ = "sendMessage"


class _Edit(BareCall):
    __api_method__ = "editMessageText"


class Sender:
    def __init__(self, client: TelegramClient, limits: RateLimits) -> None:
        self._client = client
        self._limits = limits
        self._closed_until: dict[tuple[int, int | None], float] = {}

    async def send(self, addressee: int, chat: int, content: Content, silent: bool, topics: Topics) -> int:
        """The number of the message that now holds the content. What a closed topic bars goes to another."""
        is_answer = isinstance(content, TextMessage) and bool(content.reply_to or content.replaces)
        skipped = []
        async for thread in _places(content.thread, topics):
            # An answer is tried where it was asked for, since that place may just have been opened.
            as_asked = is_answer and thread == content.thread
            if not as_asked and self._closed_until.get((chat, thread), 0) > time.monotonic():
                skipped.append(thread)
            elif message := await self._send_in(thread, addressee, chat, content, silent):
                return message
        for thread in skipped:
            if message := await self._send_in(thread, addressee, chat, content, silent):
                return message
        raise NoOpenTopic

    async def _send_in(
        self, thread: int | None, addressee: int, chat: int, content: Content, silent: bool
    ) -> int | None:
        """None if the topic is closed."""
        if thread != content.thread:
            content = replace(content, thread=thread)
            if isinstance(content, TextMessage):
                content = replace(content, reply_to=None, replaces=None)
        bare = False
        while True:
            await self._limits.chat_free(addressee)
            await self._limits.bot_free()
            try:
                timeout = UPLOAD_SECONDS if isinstance(content, FileMessage) else CALL_SECONDS
                message = await self._client.call(_method(chat, content, silent, bare), timeout)
            except TelegramForbiddenError as error:
                raise Barred(error.message) from None
            except TelegramBadRequest as error:
                edited = content.replaces if isinstance(content, TextMessage) else None
                if edited and _says(error, ("is not modified",)):
                    return edited
                if _says(error, NO_TOPIC):
                    self._closed_until[chat, thread] = time.monotonic() + TOPIC_RETRY_SECONDS
                    return None
                content, bare = _amended(content, bare, error)
            else:
                return message.message_id if isinstance(message, Message) else int(message["message_id"])
            finally:
                self._limits.sent(addressee)


async def _places(thread: int | None, topics: Topics) -> AsyncIterator[int | None]:
    yield thread
    if thread is not None:
        yield None
    for topic in await topics():
        if topic != thread:
            yield topic


def _says(error: TelegramBadRequest, phrases: tuple[str, ...]) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)


def _amended(content: Content, bare: bool, error: TelegramBadRequest) -> tuple[Content, bool]:
    """A form that Telegram may take, and whether it is bare. Each way out works once, so this ends."""
    if _says(error, NO_RIGHT):
        raise (Barred if isinstance(content, TextMessage) else NoFiles)(error.message) from None
    if isinstance(content, TextMessage) and content.replaces and (bare or _says(error, GONE)):
        return replace(content, replaces=None), bare
    if bare:
        raise error
    # A wrong guess about Telegram should cost looks, and not a duel.
    log.error("A message is tried again as plain text: %s", error.message)
    return content, True


def _method(chat: int, content: Content, silent: bool, bare: bool) -> TelegramMethod[Any]:
    """A `bare` one has no markup, no styles and no options."""
    text = str(content.html if isinstance(content, TextMessage) else content.caption)
    if bare:
        text = plain(text).encode("utf-16-le")[: 2 * LONGEST_TEXT].decode("utf-16-le", "ignore")
    shared: dict[str, Any] = {"chat_id": chat, "parse_mode": None if bare else "HTML"}
    thread = content.thread or 0
    quoted = (content.reply_to if isinstance(content, TextMessage) else None) or max(-thread, 0)
    place: dict[str, Any] = {
        "message_thread_id": max(thread, 0) or None,
        "reply_parameters": {"message_id": quoted, "allow_sending_without_reply": True} if quoted else None,
    }
    if isinstance(content, FileMessage):
        file = BufferedInputFile(content.content, content.name)
        shared |= {"caption": text or None, **place}
        return SendPhoto(photo=file, **shared) if content.photo else SendDocument(document=file, **shared)
    rows = content.keyboard
    if bare:
        rows = [
            [{key: value for key, value in each.items() if key != "style"} for each in row] for row in rows
        ]
    shared |= {
        "text": text,
        "reply_markup": {"inline_keyboard": rows} if rows else None,
        "link_preview_options": None if bare else NO_PREVIEW,
    }
    if content.replaces:
        return _Edit(fields=shared | {"message_id": content.replaces})
    return _Send(fields=shared | place | {"disable_notification": silent or None})
