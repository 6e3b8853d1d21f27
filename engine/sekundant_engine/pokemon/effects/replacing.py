"""A card that becomes a Pokémon already in play, other than by its printed evolution."""

from __future__ import annotations

from sekundant_engine.pokemon.effects.destinations import Evolving, Zone, put
from sekundant_engine.pokemon.mechanics import board
from sekundant_engine.pokemon.model import unions
from sekundant_engine.pokemon.model.cards import Card
from sekundant_engine.pokemon.model.context import Context
from sekundant_engine.pokemon.model.nodes import Destination, Found
from sekundant_engine.pokemon.model.state import Mon


class InPlaceOf(Destination, frozen=True):
    """One card takes the place of one of the Pokémon, and keeps its attached cards, damage and effects."""

    mons: unions.Target
    old_to: Zone
    """Where the card that it replaces goes. A deck is left for `Shuffle`."""

    @property
    def name(self) -> str:
        return "swap"

    def room(self, ctx: Context) -> int:
        return min(1, len(self.mons.all(ctx)))

    def taking(self, ctx: Context, cards: list[int], zone: str) -> list[int]:
        return [card for card in cards if "Pokémon" in ctx.cards[card].tags]

    def plan(self, ctx: Context, found: list[Found]) -> list[tuple[Found, Mon | None]]:
        if not found:
            return []
        mons = ctx.choose_mons(ctx.seat, self.mons.all(ctx), 1, 1, "swap", found[0].card)
        return [(found[0], mon) for mon in ctx.picking(mons)]

    def place(self, ctx: Context, plan: list[tuple[Found, Mon | None]]) -> None:
        for found, mon in plan:
            assert mon is not None
            old = [board.change_top(ctx.match, mon, found.card)]
            board.tell_moved(ctx.match, mon.seat, old, "play", self.old_to)
            put(ctx.match, mon.seat, self.old_to, old)


class EvolvingFromAny(Evolving, frozen=True):
    """One card evolves one of the Pokémon, whatever the card says that it evolves from."""

    def _able(self, ctx: Context, card: Card | None = None) -> list[Mon]:
        return self.mons.all(ctx)
