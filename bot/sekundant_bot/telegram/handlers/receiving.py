"""Getting a file or a pasted text from a message, before any transaction begins."""

import logging
from collections.abc import Mapping
from functools import partial

from aiogram.exceptions import TelegramBadRequest
from aiogram.types import Message

from sekundant_bot.referee.refusals import Refused
from sekundant_bot.telegram.client import TelegramClient
from sekundant_bot.telegram.server_files import OutOfReach
from sekundant_bot.telegram.slow_work import SlowWork
from sekundant_bot.text.pastes import whole_sheet
from sekundant_data.styles import Style

log = logging.getLogger(__name__)

OUT_OF_REACH = "refused-file-out-of-reach"
SPLIT_AFTER = 2000
"""Telegram's apps cut a long text into several messages, each at least this long but the last."""
SPLIT_SECONDS = 20
MOST_PASTED = 400_000
"""Bytes."""


async def pasted(message: Message, earlier: bytes, styles: Mapping[str, Style], slow_work: SlowWork) -> bytes:
    """The message's text, after the earlier parts that it continues."""
    text = (message.text or "").encode()
    # The same first line means the same paste sent again.
    continues = earlier and earlier.partition(b"\n")[0] != text.partition(b"\n")[0]
    return await slow_work.run(partial(whole_sheet, earlier, text, styles)) if continues else text


def may_go_on(message: Message, paste: bytes) -> bool:
    return len(message.text or "") >= SPLIT_AFTER and len(paste) <= MOST_PASTED


async def content_of(
    message: Message, client: TelegramClient, most_bytes: int, slow_work: SlowWork
) -> bytes | Refused:
    """A refusal is returned and not raised, since only a handler can deliver it."""
    assert message.document is not None
    too_large = Refused("refused-large-file", kilobytes=most_bytes // 1024)
    if (message.document.file_size or 0) > most_bytes:
        return too_large
    await slow_work.begin()
    try:
        content = await client.download(message.document.file_id, most_bytes)
    except TelegramBadRequest:
        return too_large
    except OutOfReach as cause:
        log.error(
            "A file cannot be read from the Bot API server (%s). "
            "Set TELEGRAM_API_DIR to the server's --dir, and let the bot's user read it",
            cause,
        )
        return Refused(OUT_OF_REACH)
    return content if len(content) <= most_bytes else too_large
