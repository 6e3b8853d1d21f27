"""Between acceptance and the deal: each player chooses in private."""

from sekundant_bot.referee.games import ADAPTERS
from sekundant_bot.referee.match import lifecycle, moves
from sekundant_bot.referee.match.modes import mode_of
from sekundant_bot.referee.refusals import Stale
from sekundant_bot.store.db.database import Tx
from sekundant_bot.store.matches import Match
from sekundant_engine.core import Seat


def agreed_lead(match: Match) -> Seat | None:
    first, second = match.players
    return first.lead if first.lead == second.lead else None


async def choose(tx: Tx, match_id: int, user: int, entry: str) -> None:
    """Choose, or change, what to play with. The deal follows the second player's choice."""
    match, seat = await lifecycle.match_and_seat(tx, match_id, user, "preparing")
    adapter, player = ADAPTERS[match.game], match.players[seat]
    chosen = next((known for known in await adapter.entries(tx, match, seat) if known.id == entry), None)
    if chosen is None:
        raise Stale(match.id)
    player.entry, player.entry_names, player.page = entry, dict(chosen.names), ""
    lifecycle.ask(tx, player, waited_for=False)
    rival = match.players[1 - seat]
    # What the opponent chose may have been taken from them since.
    if rival.entry is not None and rival.entry not in [
        known.id for known in await adapter.entries(tx, match, 1 - seat)
    ]:
        rival.entry = None
        lifecycle.ask(tx, rival)
    if rival.entry is not None:
        await mode_of(match).before_deal(tx, match)
        packed = [await adapter.pack(tx, match, each) for each in (0, 1)]
        await moves.deal(tx, match, await adapter.setup(tx, match, packed, agreed_lead(match)))
    else:
        await lifecycle.save(tx, match)
        lifecycle.redraw_both(tx, match)


async def propose_lead(tx: Tx, match_id: int, user: int, lead: Seat | None) -> None:
    match, seat = await lifecycle.match_and_seat(tx, match_id, user, "preparing")
    if lead not in (0, 1, None) or not ADAPTERS[match.game].lead_by_agreement:
        raise Stale(match.id)
    match.players[seat].lead, match.players[seat].page = lead, ""
    await lifecycle.save(tx, match)
    lifecycle.redraw_both(tx, match)


async def withdraw(tx: Tx, match_id: int, user: int) -> None:
    match, seat = await lifecycle.match_and_seat(tx, match_id, user, "preparing")
    await lifecycle.close(tx, match, "withdrawn", match.names[seat])
