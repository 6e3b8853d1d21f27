"""Files that are made when their turn comes: the data is read here, and drawn off the event loop."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from sekundant_bot import workshop
from sekundant_bot.referee import exports
from sekundant_bot.referee.table import onlookers_view
from sekundant_bot.store import matches
from sekundant_bot.store.database import Tx
from sekundant_bot.store.outbox import Order, Parcel
from sekundant_bot.telegram.faces import FACES
from sekundant_bot.telegram.screens.card import invitation_link
from sekundant_bot.telegram.screens.heading import heading
from sekundant_bot.words import Words, join


@dataclass(frozen=True, slots=True)
class Job:
    name: str
    work: Callable[[], bytes]
    caption: str = ""
    slow: bool = False
    """It takes many seconds, and so keeps out of the way of pictures and lists. Any PDF does."""

    async def parcel(self, owner: int, thread: int | None) -> Parcel:
        pool = workshop.LONG if self.slow or self.name.endswith(".pdf") else workshop.SHORT
        content = await workshop.run(self.work, owner, pool)
        return Parcel(self.name, content, str(self.caption), thread, self.name.endswith(".png"))


@dataclass(frozen=True, slots=True)
class Commission:
    tx: Tx
    order: Order
    reader: int
    words: Words
    bot_name: str


Maker = Callable[[Commission], Awaitable[Job | None]]
"""Gives None if what was ordered is no longer there."""
MAKERS: dict[str, Maker] = {}


def maker(what: str) -> Callable[[Maker], Maker]:
    return lambda make: MAKERS.setdefault(what, make)


def drawn(path: str, *arguments: object) -> Callable[[], bytes]:
    """A call of a function in `paper`. Its libraries are heavy, so only the one who runs it imports it."""
    return partial(workshop.call, f"sekundant_bot.paper.{path}", *arguments)


@maker("picture")
async def _picture(job: Commission) -> Job | None:
    match = await matches.load(job.tx, job.order.subject)
    if match is None or not match.seed:
        return None
    events = [event for _, events in await exports.public_events(job.tx, match) for event in events]
    work = FACES[match.game].picture(onlookers_view(match), events, match.names, job.words.language)
    return Job(f"{match.game}-{match.id}.png", work, heading(match, job.words))


@maker("invitation")
async def _invitation(job: Commission) -> Job | None:
    match = await matches.load(job.tx, job.order.subject)
    if match is None or not match.is_challenge:
        return None
    caption = join([heading(match, job.words), job.words.html("caption-invitation")])
    return Job(
        "challenge.png", drawn("qr:qr_picture", invitation_link(match, job.bot_name), match.names[0]), caption
    )
