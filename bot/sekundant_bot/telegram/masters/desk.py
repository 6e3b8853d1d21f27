"""Who may use the game master's panel, and what its pages share."""

from typing import TypeAlias

from sekundant_bot.referee.larp import events
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store.larps import Larp
from sekundant_bot.telegram.panel import Panel, Sitting
from sekundant_bot.telegram.visit import Visit

Master: TypeAlias = Sitting[Larp]


async def admit(visit: Visit, event: int, changes: bool) -> Larp:
    larp = await events.as_master(visit.tx, event, visit.user)
    if changes and larp.closed:
        raise Refused("refused-event-closed")
    return larp


action = Panel(admit).action
