"""How many Pokémon a Bench holds, and how many Tools a Pokémon."""

from msgspec.structs import replace

from sekundant_engine.pokemon.compiler.grammar.continuous.states import BEFORE
from sekundant_engine.pokemon.compiler.meanings import Kind, Modifiers, Text, narrowed
from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.compiler.passes.subjects import EVERYONE, side_of
from sekundant_engine.pokemon.effects.steps.playing import Faces
from sekundant_engine.pokemon.effects.values import Count
from sekundant_engine.pokemon.mechanics.modifiers import BENCH
from sekundant_engine.pokemon.model.cards import Modifier
from sekundant_engine.pokemon.model.nodes import Target
from sekundant_engine.pokemon.model.targets import THEIRS, YOURS


@rule(
    "stadium_text",
    "each player who has any {kind:sort} in play can have up to {size:n} Pokémon on their Bench . "
    "if a player no longer has any {again:sort} in play , "
    f"that player discards Pokémon from their Bench until they have {BENCH} . "
    f"when this card leaves play , both players discard Pokémon from their Bench until they have {BENCH} , "
    "and the player who played this card discards first .",
)
def a_longer_bench(kind: Kind, size: int, again: Kind) -> Text | None:
    longer = Modifier("bench_size", EVERYONE, size, when=Count(narrowed(YOURS, kind)))
    return Text(modifiers=(longer,)) if kind == again else None


@rule(
    "passive",
    "your opponent can't have more than {size:n} Benched Pokémon . if they have {over:n} or more Benched "
    "Pokémon , they discard Benched Pokémon until they have {left:n} Pokémon on the Bench . "
    "if more than one effect changes the number of Benched Pokémon allowed , use the smaller number .",
)
def a_shorter_bench(size: int, over: int, left: int) -> Modifiers | None:
    return (Modifier("bench_size", THEIRS, size),) if size == left == over - 1 else None


@rule(
    "half",
    "this ↓ player can't have more than {size:n} Benched Pokémon . < when this card comes into play , "
    "this ↓ player discards Benched Pokémon until he or she has {left:n} Pokémon on the Bench . >",
)
def a_shorter_bench_for_one(size: int, left: int) -> Modifier | None:
    return Modifier("bench_size", EVERYONE, size) if size == left else None


@rule(
    "half", f"any damage done by attacks from this ↓ player 's {{sort}} is reduced by {{less:n}} {BEFORE} ."
)
def less_damage_for_one(sort: Kind, less: int) -> Modifier:
    return Modifier("damage_done", narrowed(EVERYONE, sort), -less)


@rule(
    "stadium_text",
    "choose which way this card faces before you play it . {first:half} "
    "choose which way this card faces before you play it . {second:half}",
)
def a_two_sided_stadium(first: Modifier, second: Modifier) -> Text:
    halves = replace(first, when=Faces(1)), replace(second, when=Faces(2))
    return Text(modifiers=(Modifier("two_sided", EVERYONE), *halves))


@rule(
    "passive",
    "{who:subject} may have up to {count:n} Pokémon Tool cards attached . if this Ability goes away , "
    "discard Pokémon Tools from those Pokémon until only 1 remains on each .",
)
def more_tools(who: Target, count: int) -> Modifiers | None:
    return (Modifier("tool_room", who, count),) if side_of(who) else None
