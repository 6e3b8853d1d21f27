"""Which Pokémon a modifier is about, and what "it" stands for."""

from msgspec.structs import replace

from sekundant_engine.pokemon.compiler.meanings import Modifiers, Steps
from sekundant_engine.pokemon.effects.filters import AllOf
from sekundant_engine.pokemon.effects.steps.control import Pick
from sekundant_engine.pokemon.model.nodes import Target, Value, walk
from sekundant_engine.pokemon.model.targets import DEFENDER, THAT, THIS, Mons, Only

IT = Only(THAT, AllOf(()))
"""Stands in for a subject that an earlier phrase has to supply. No compiled card holds it."""
EVERYONE, EITHER_ACTIVE = Mons("both"), Mons("both", "active")


def said_of(who: Target, modifiers: Modifiers) -> Modifiers:
    return tuple(replace(each, who=who) if each.who == IT else each for each in modifiers)


def core(who: Target) -> Target:
    return core(who.mons) if isinstance(who, Only) else who


def side_of(who: Target) -> str:
    """`you`, `opponent` or `both`; empty if the words alone do not tell."""
    who = core(who)
    return who.whose if isinstance(who, Mons) else "you" if who == THIS else ""


def spoken_of(condition: Value) -> Target:
    """The one Pokémon that a condition is about; `IT` if there is not exactly one."""
    named: set[Target] = {THIS for node in walk(condition) if node == THIS}
    for node in walk(condition):
        if isinstance(node, Mons) and (node.whose, node.where) == ("opponent", "active"):
            named.add(DEFENDER)
    return named.pop() if len(named) == 1 else IT


def after_naming(who: Target, steps: Steps) -> Steps:
    """Steps that begin by speaking of "it" get that Pokémon as `That`."""
    return (Pick(who), *steps) if who != IT and THAT in walk(steps[:1]) else steps
