"""A condition that adds to the cards which the sentence before it discards."""

from msgspec.structs import replace

from sekundant_engine.pokemon.compiler.meanings import Steps
from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.compiler.passes.references import amended
from sekundant_engine.pokemon.effects.destinations import To
from sekundant_engine.pokemon.effects.sources import Pile
from sekundant_engine.pokemon.effects.steps.control import AsOpponent, If
from sekundant_engine.pokemon.effects.steps.moving import MoveCards
from sekundant_engine.pokemon.model.nodes import Op, Value


def _with_more(step: Op, more: int, by_opponent: bool) -> Op | None:
    match step:
        case AsOpponent(steps=(inner,)) if by_opponent:
            larger = _with_more(inner, more, False)
            return larger and AsOpponent((larger,))
        case MoveCards(source=Pile(count=int(count), how="top" | "exactly") as pile, to=To(zone="discard")):
            return None if by_opponent else replace(step, source=replace(pile, count=count + more))
    return None


@rule(
    "effect",
    "{steps:effect} if {condition:standing_condition} , "
    "( discard {more:n} more card|cards in this way "
    "| your {opponent=opponent} discards {more:n} more card|cards ) .",
)
def discard_more(steps: Steps, condition: Value, more: int, opponent: str = "") -> Steps | None:
    def vary(step: Op) -> Steps | None:
        larger = _with_more(step, more, bool(opponent))
        return None if larger is None else (If(condition, (larger,), (step,)),)

    return amended(steps, vary)
