"""Who may use the game master's panel, and what its pages share."""

from typing import TypeAlias

from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import larps
from sekundant_bot.store.larps import Larp
from sekundant_bot.telegram.panel import Panel, Sitting
from sekundant_bot.telegram.visit import Visit

Master: TypeAlias = Sitting[Larp]


async def admit(visit: Visit, event: int, changes: bool) -> Larp:
    larp = await larps.load(visit.tx, event)
    if larp is None or visit.user.id not in await larps.masters_of(visit.tx, larp.id):
        raise Refused("refused-masters-only")
    await visit.change(lambda tx: larps.touch(tx, larp, visit.user.id))
    if changes and larp.closed:
        raise Refused("refused-event-closed")
    return larp


action = Panel(admit).action
