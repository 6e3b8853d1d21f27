"""Pokémon in play."""

from typing import Literal

from sekundant_engine.pokemon.compiler.meanings import Kind, Steps, either, narrowed, one
from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.effects.filters import Among, Except, Weakest
from sekundant_engine.pokemon.effects.steps.control import Pick
from sekundant_engine.pokemon.model.nodes import Target, Whose
from sekundant_engine.pokemon.model.targets import DEFENDER, OTHER, THAT, THIS, Chosen, Mons

PLACES: dict[str, Literal["play", "active", "bench"]] = {"": "play", "Active": "active", "Benched": "bench"}
ITSELF = (Among(THIS),)


@rule("whose", "your", "your|the {opponent=opponent} 's")
def whose(opponent: str = "") -> Whose:
    return "opponent" if opponent else "you"


@rule(
    "group",
    "{whose} [{other=other}] [{where=Active|Benched}] {kind} [in play]",
    "{whose} {kind:sort} in play {clause}",
)
def a_players_pokemon(
    whose: Whose, kind: Kind, where: str = "", other: str = "", clause: Kind = ()
) -> Target:
    return narrowed(Mons(whose, PLACES[where]), kind + clause + (Except(Among(THIS)),) * bool(other))


@rule(
    "group",
    "[{where=Benched}] {kind:sort} [in play] [{clause}] < both yours and your opponent 's >",
    "both {where=Active} {kind}",
)
def both_players_pokemon(kind: Kind, where: str = "", clause: Kind = ()) -> Target:
    return narrowed(Mons("both", PLACES[where]), kind + clause)


@rule("group", "{kind:sort} {clause} in play < both yours and your opponent 's >")
def described_before_in_play(kind: Kind, clause: Kind) -> Target:
    return both_players_pokemon(kind, clause=clause)


@rule("group", "{first:sort} and {second:sort} [in play] < both yours and your opponent 's >")
def two_sorts_of_both_players(first: Kind, second: Kind) -> Target | None:
    return both_players_pokemon(either(first, second)) if first and second else None


@rule("holders", "a|an {kind} on your Bench")
def one_on_your_bench(kind: Kind) -> Target:
    return Chosen(narrowed(Mons("you", "bench"), kind))


@rule("group", "{whose} Benched {first:sort} or|and Benched {second:sort}")
def either_on_the_bench(whose: Whose, first: Kind, second: Kind) -> Target | None:
    return narrowed(Mons(whose, "bench"), either(first, second)) if first and second else None


@rule("group", "{group} , except for this Pokémon", "{group} , except ( any | for ) {but:sort}")
def with_an_exception(group: Target, but: Kind = ITSELF) -> Target | None:
    return narrowed(group, (Except(one(but)),)) if but and isinstance(group, Mons) else None


@rule("group", "this Pokémon", "the {kind:sort} this card is attached to")
def this_pokemon(kind: Kind = ()) -> Target:
    return narrowed(THIS, kind)


@rule("group", "that|those Pokémon", "the chosen Pokémon", "the {role=Defending|Attacking} Pokémon")
def a_pokemon_spoken_of(role: str = "") -> Target:
    return {"": THAT, "Defending": DEFENDER, "Attacking": OTHER}[role]


@rule("group", "their|your new Active Pokémon", "your opponent 's new Active Pokémon")
def the_one_switched_in() -> Target:
    return THAT


@rule("every", "[each [of] | all [of]] {group}")
@rule("mons", "{group:every}")
def every_one(group: Target) -> Target:
    return group


@rule("mons", "[each of] [{up=up} to] {count:n} of {group}", "one of {group}")
def a_choice(group: Target, count: int = 1, up: str = "") -> Target:
    return Chosen(group, count, 1 if up else None)


@rule("patient", "{mons}", "it", "[each of] them")
def one_acted_on(mons: Target = THAT) -> Target:
    """For steps that cannot be done to a card, where "it" has to be a Pokémon."""
    return mons


@rule("step", "choose {mons}")
def choose(mons: Target) -> Steps | None:
    return (Pick(mons),) if isinstance(mons, Chosen) else None


@rule(
    "step",
    "choose a Pokémon in play < yours or your opponent 's > that has the least HP remaining , "
    "except for this Pokémon",
)
def choose_the_weakest() -> Steps:
    others = Mons("both", only=Except(Among(THIS)))
    return (Pick(Chosen(narrowed(others, (Weakest(others),)))),)
