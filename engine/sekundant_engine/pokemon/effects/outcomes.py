"""What the earlier steps of an effect have done with cards, as conditions."""

from __future__ import annotations

from sekundant_engine.pokemon.model import unions
from sekundant_engine.pokemon.model.context import Context
from sekundant_engine.pokemon.model.nodes import Value


class Searched(Value, frozen=True):
    """This effect has looked through a deck."""

    def of(self, ctx: Context) -> int:
        return ctx.frame.searched

    def is_foreseen(self) -> bool:
        return False


class GivenEnergy(Value, frozen=True):
    """Those of the Pokémon to which this effect has attached Energy."""

    mons: unions.Target

    def of(self, ctx: Context) -> int:
        return sum(mon.uid in ctx.frame.given_energy for mon in self.mons.all(ctx))

    def is_foreseen(self) -> bool:
        return False
