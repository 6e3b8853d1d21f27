"""Cards that are played in a way of their own: two at once, or facing one player."""

from __future__ import annotations

from typing import Literal

from sekundant_engine.pokemon.effects.steps.control import Quiet, usable
from sekundant_engine.pokemon.model import events, unions
from sekundant_engine.pokemon.model.context import Context
from sekundant_engine.pokemon.model.nodes import Op, Value


class SecondCopy(Quiet, frozen=True):
    """A second card of this name is played from the hand with this one, which needs it."""

    def _copies(self, ctx: Context) -> list[int]:
        name = ctx.cards[ctx.card].name
        return [card for card in ctx.match.sides[ctx.seat].hand if ctx.cards[card].name == name]

    def allows(self, ctx: Context) -> bool:
        return bool(self._copies(ctx))

    def run(self, ctx: Context) -> None:
        side, card = ctx.match.sides[ctx.seat], self._copies(ctx)[0]
        side.hand.remove(card)
        side.playing.append(card)
        side.played += (card,)
        ctx.match.tell(events.Played(ctx.match.turn, ctx.seat, ctx.cards[card].name, "item"))


class OneOrTwo(Op, frozen=True):
    """The player plays this card alone for `one`, or with a second of its name for `two`."""

    one: unions.Steps
    two: unions.Steps

    def _ways(self, ctx: Context) -> dict[str, tuple[Op, ...]]:
        ways = {"1": self.one, "2": (SecondCopy(), *self.two)}
        return {count: steps for count, steps in ways.items() if usable(ctx, steps)}

    def run(self, ctx: Context) -> None:
        ways = self._ways(ctx)
        # Not to ask would show that the hand has no second copy.
        for count in ctx.ask(ctx.seat, "number", list(ways), why="at_once", secret=True):
            ctx.then(ways[count])

    def possible(self, ctx: Context) -> bool:
        return bool(self._ways(ctx))


class ChooseFacing(Quiet, frozen=True):
    """The rules' own step: the player says which half of the Stadium just played faces them."""

    def run(self, ctx: Context) -> None:
        match = ctx.match
        [half] = ctx.ask(ctx.seat, "option", ("1", "2"), why="facing")
        match.sides[ctx.seat].history["first half"] = match.turn * (half == "1")
        match.tell(events.Played(match.turn, ctx.seat, ctx.frame.name, f"facing-{half}"))


class Faces(Value, frozen=True):
    """This half of the Stadium's text, as printed, faces you."""

    half: Literal[1, 2]

    def of(self, ctx: Context) -> int:
        owner = ctx.match.stadium_owner
        owners = 1 if ctx.match.sides[owner].history.get("first half") else 2
        return (self.half == owners) == (ctx.seat == owner)
