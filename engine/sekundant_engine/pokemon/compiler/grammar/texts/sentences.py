"""How steps join into sentences, and sentences into texts."""

from msgspec.structs import replace

from sekundant_engine.pokemon.compiler.meanings import Steps, Text, times
from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.compiler.passes.references import dangles, joined, under
from sekundant_engine.pokemon.effects.steps.control import Flip, May, OneOf, Pay, Repeat
from sekundant_engine.pokemon.effects.steps.health import SpreadCounters
from sekundant_engine.pokemon.effects.steps.moving import MoveCards
from sekundant_engine.pokemon.model.nodes import Value, walk
from sekundant_engine.pokemon.model.targets import THAT


@rule("steps", "{last:step}", "{earlier:steps} ( , [and] [then] | and [then] | then ) {last:step}")
@rule("effect", "{last:sentence}", "{earlier:effect} [then ,] {last:sentence}")
def in_turn(last: Steps, earlier: Steps = ()) -> Steps:
    return joined(earlier, last)


@rule("clauses", "{steps}", "you {may=may} {steps}")
def optional(steps: Steps, may: str = "") -> Steps:
    return (May(steps),) if may else steps


@rule("clauses", "{earlier:steps} , and you may {step}")
def and_any_number(earlier: Steps, step: Steps) -> Steps | None:
    """To take any number is already to be free to take none."""
    is_free = len(step) == 1 and isinstance(step[0], MoveCards) and step[0].source.how == "any"
    return joined(earlier, step) if is_free else None


@rule("clauses", "you may {cost:step} to have this attack {gain:step}")
def one_thing_for_another(cost: Steps, gain: Steps) -> Steps:
    return (May((Pay(cost[0]), *cost[1:], *gain)),)


@rule("clauses", "if {condition} , {steps:clauses}")
def conditional(condition: Value, steps: Steps) -> Steps | None:
    return under(condition, steps)


@rule("clauses", "{earlier:steps} , and if {condition} , {steps}")
def and_if(earlier: Steps, condition: Value, steps: Steps) -> Steps | None:
    later = under(condition, steps)
    return later and joined(earlier, later)


@rule("clauses", "for each {each} , {steps:clauses}")
def repeated(each: Value, steps: Steps) -> Steps | None:
    match steps:
        case (SpreadCounters(count=int(count)) as spread,):
            return (replace(spread, count=times(count, each)),)
    # What follows would see only the last coin, and "that Pokémon" would be each one in turn.
    if any(isinstance(node, Flip) or node == THAT for node in walk(steps)):
        return None
    return (Repeat(each, steps),)


@rule("sentence", "{steps:clauses} .")
def a_sentence(steps: Steps) -> Steps:
    return steps


@rule("attack_text", "{steps:effect}")
@rule("trainer_text", "{steps:effect}")
def an_effect(steps: Steps) -> Text | None:
    return None if dangles(steps) else Text(steps)


@rule("trainer_text", "choose 1 [or {both=both}] : • {first:effect} • {second:effect}")
def one_of_two(first: Steps, second: Steps, both: str = "") -> Text:
    return Text((OneOf((first, second), most=2 if both else 1),))
