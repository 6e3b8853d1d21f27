"""Who may use the game master's panel, and what its pages share."""

from typing import TypeAlias

from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import larps
from sekundant_bot.store.larps import Larp
from sekundant_bot.telegram.ui.context import UpdateContext
from sekundant_bot.telegram.ui.panel import Panel, PanelContext

Master: TypeAlias = PanelContext[Larp]


async def admit(ctx: UpdateContext, event: int, changes: bool) -> Larp:
    larp = await larps.load(ctx.tx, event)
    if larp is None or ctx.user.id not in await larps.masters_of(ctx.tx, larp.id):
        raise Refused("refused-masters-only")
    await ctx.change(lambda tx: larps.touch(tx, larp, ctx.user.id))
    if changes and larp.closed:
        raise Refused("refused-event-closed")
    return larp


action = Panel(admit).action
