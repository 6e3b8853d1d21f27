"""Flipping an attack's coins anew. These steps are on no card: they join an attack while it is under way."""

from __future__ import annotations

from typing import Any

from msgspec.structs import astuple

from sekundant_engine.pokemon.effects.steps.control import Flip, Focus, ForEach, If, Quiet
from sekundant_engine.pokemon.effects.values import HEADS
from sekundant_engine.pokemon.mechanics import board, modifiers
from sekundant_engine.pokemon.model import events, unions
from sekundant_engine.pokemon.model.context import Context
from sekundant_engine.pokemon.model.nodes import Node, Op


def with_reflips(ctx: Context, steps: tuple[Op, ...]) -> tuple[Op, ...]:
    """An attack's steps, with the offer to flip again after each of its own flips."""
    return _offering(steps) if "reflip" in modifiers.live(ctx.match) else steps


def _offering(value: Any) -> Any:
    match value:
        case Flip(by="you"):
            return FlipWithOffer(value)
        case ForEach(steps=(Flip(coins=1, until_tails=False, by="you"), If() as then)) if (
            then.condition == HEADS and not then.otherwise
        ):
            return FlipForEach(value.mons, then.then)
        case Node():
            return type(value)(*_offering(astuple(value)))
        case tuple():
            return tuple(map(_offering, value))
    return value


class FlipWithOffer(Quiet, frozen=True):
    """The flip, and then the offer to make it anew."""

    flip: unions.Op

    def run(self, ctx: Context) -> None:
        ctx.then([self.flip, OfferReflip((self.flip,))])


class FlipForEach(Op, frozen=True):
    """A coin for each of the Pokémon, all at once. Then the steps for each that got heads, as `That`."""

    mons: unions.Target
    steps: unions.Steps

    def run(self, ctx: Context) -> None:
        mons = self.mons.all(ctx)
        coins = tuple([board.flip(ctx.match) for _ in mons])
        ctx.frame.heads, ctx.frame.tails = coins.count(True), coins.count(False)
        if coins:
            ctx.match.tell(events.Flipped(ctx.match.turn, ctx.seat, coins))
        hit = [mon for mon, heads in zip(mons, coins, strict=True) if heads]
        ctx.then([OfferReflip((self,), tuple([s for mon in hit for s in (Focus(mon.uid), *self.steps)]))])


class OfferReflip(Quiet, frozen=True):
    """If an unused `reflip` modifier allows it and the player wants it, `again`. Otherwise `kept`."""

    again: unions.Steps
    kept: unions.Steps = ()

    def run(self, ctx: Context) -> None:
        match, mon, flipped = ctx.match, ctx.mon, ctx.frame.heads + ctx.frame.tails
        unused = mon is not None and mon.seat == ctx.seat and mon.history.get("reflipped") != match.turn
        entries = modifiers.applying(match, "reflip", mon) if mon and unused and flipped else ()
        if mon and entries and ctx.agrees(ctx.seat, "reflip"):
            _, its, ability, _ = entries[0]
            mon.note("reflipped", match.turn)
            match.tell(events.Used(match.turn, ctx.seat, ctx.cards[its.card].name, ability))
            ctx.then(self.again)
        else:
            ctx.then(self.kept)
