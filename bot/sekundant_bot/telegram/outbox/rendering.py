"""A chat's ordered files. They are made one at a time, while its other mail goes on."""

import asyncio
import logging
from dataclasses import dataclass

from sekundant_bot.store.db.database import Tx
from sekundant_bot.store.outbox import FileMessage, FileRequest, Queued, TextMessage
from sekundant_bot.telegram.outbox.call import OutgoingCall
from sekundant_bot.telegram.outbox.files import MAKERS, FileContext, RenderJob
from sekundant_bot.text.i18n import Translator

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class File:
    rows: list[Queued]
    """The order, and its repeats up to the moment when its data was read."""
    call: asyncio.Task[OutgoingCall]


async def begin_file(tx: Tx, orders: list[Queued], addressee: int, words: Translator, bot_name: str) -> File:
    order = orders[0].mail
    assert isinstance(order, FileRequest)
    rows = [row for row in orders if row.mail == order]
    job = await MAKERS[order.what](FileContext(tx, order, addressee, words, bot_name))

    async def make(job: RenderJob | None) -> OutgoingCall:
        if job is None:
            return OutgoingCall(rows, None)
        try:
            return OutgoingCall(rows, await job.render(addressee, order.thread), silent=addressee < 0)
        except Exception:
            log.exception("%s could not be made for mail %d", job.name, rows[0].id)
            return OutgoingCall(rows, apology_for(FileMessage(job.name, b"", thread=order.thread), words))

    return File(rows, asyncio.create_task(make(job)))


def apology_for(file: FileMessage, words: Translator, forbidden: bool = False) -> TextMessage:
    kind = "picture" if file.name.endswith(".png") else "file"
    return TextMessage(
        str(words.html("file-forbidden" if forbidden else "file-failed", kind=kind)), thread=file.thread
    )
