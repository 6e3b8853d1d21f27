"""Coin flips, and what they showed."""

from sekundant_engine.pokemon.compiler.grammar.phrases.bounds import Bound
from sekundant_engine.pokemon.compiler.meanings import Modifiers, Steps, times
from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.compiler.passes.subjects import core
from sekundant_engine.pokemon.effects.steps.control import Flip
from sekundant_engine.pokemon.effects.values import HEADS, TAILS, Compare, Not
from sekundant_engine.pokemon.model.cards import Modifier
from sekundant_engine.pokemon.model.nodes import Target, Value
from sekundant_engine.pokemon.model.targets import THIS


@rule("step", "flip {count} coin|coins [for each {each}]")
@rule("step", "your {opponent=opponent} flips {count} coin|coins [for each {each}]")
def flip(count: int, each: Value | None = None, opponent: str = "") -> Steps:
    return (Flip(times(count, each) if each else count, by="opponent" if opponent else "you"),)


@rule("step", "flip a coin until you get tails")
def flip_until_tails() -> Steps:
    return (Flip(until_tails=True),)


@rule("face", "{side=heads|tails}")
@rule("each", "{side=heads|tails}")
@rule("condition", "[either|any of them is|are] {side=heads|tails}")
def showing(side: str) -> Value:
    return HEADS if side == "heads" else TAILS


@rule("condition", "both|all of them are {face}")
def all_showing(face: Value) -> Value:
    return Not(TAILS if face == HEADS else HEADS)


@rule("condition", "{count:n} of them is|are {face}")
def so_many_showing(count: int, face: Value) -> Value:
    return Compare(face, "=", count)


@rule("condition", "{limit:threshold} of them is|are {face}")
def enough_showing(limit: Bound, face: Value) -> Value:
    return limit.on(face)


@rule(
    "passive",
    "once during your turn , after you flip any coins for an attack of {who:group} , "
    "you may ignore all results of those coin flips and begin flipping those coins again .",
)
def flips_again(who: Target) -> Modifiers | None:
    return (Modifier("reflip", who),) if core(who) == THIS else None
