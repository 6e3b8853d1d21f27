"""A chat's ordered files. They are made one at a time, while its other mail goes on."""

import asyncio
import logging
from dataclasses import dataclass

from sekundant_bot.store.database import Tx
from sekundant_bot.store.outbox import Letter, Order, Parcel, Queued
from sekundant_bot.telegram.delivery.errand import Errand
from sekundant_bot.telegram.delivery.orders import MAKERS, Commission, Job
from sekundant_bot.words import Words

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class File:
    rows: list[Queued]
    """The order, and its repeats up to the moment when its data was read."""
    errand: asyncio.Task[Errand]


async def begin_file(tx: Tx, orders: list[Queued], addressee: int, words: Words, bot_name: str) -> File:
    order = orders[0].mail
    assert isinstance(order, Order)
    rows = [row for row in orders if row.mail == order]
    job = await MAKERS[order.what](Commission(tx, order, addressee, words, bot_name))

    async def make(job: Job | None) -> Errand:
        if job is None:
            return Errand(rows, None)
        try:
            return Errand(rows, await job.parcel(addressee, order.thread), silent=addressee < 0)
        except Exception:
            log.exception("%s could not be made for mail %d", job.name, rows[0].id)
            return Errand(rows, apology_for(Parcel(job.name, b"", thread=order.thread), words))

    return File(rows, asyncio.create_task(make(job)))


def apology_for(file: Parcel, words: Words, forbidden: bool = False) -> Letter:
    kind = "picture" if file.name.endswith(".png") else "file"
    return Letter(
        str(words.html("file-forbidden" if forbidden else "file-failed", kind=kind)), thread=file.thread
    )
