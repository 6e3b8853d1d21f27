"""What follows "if" and "as long as"."""

from sekundant_engine.pokemon.compiler.grammar.phrases.bounds import SOME, Bound, sign_of
from sekundant_engine.pokemon.compiler.grammar.phrases.descriptions import retreating_for
from sekundant_engine.pokemon.compiler.meanings import Kind, both, narrowed, one, only
from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.effects.filters import Except, Marked
from sekundant_engine.pokemon.effects.values import (
    DID,
    Already,
    AttackedLastTurn,
    CardsIn,
    Compare,
    Count,
    EnergyOn,
    ExtraEnergy,
    Fact,
    FellLastTurn,
    JustMoved,
    Not,
    PlayedThisTurn,
)
from sekundant_engine.pokemon.model.history import attack_used
from sekundant_engine.pokemon.model.nodes import Target, Value
from sekundant_engine.pokemon.model.targets import THIS


@rule("condition", "{first:condition} [,] and if {second:condition}")
def both_hold(first: Value, second: Value) -> Value:
    return both(first, second)


@rule("condition", "[any of | 1 of] {group} {predicate:description}")
def true_of_any(group: Target, predicate: Kind) -> Value:
    return Count(narrowed(group, predicate))


@rule("condition", "all of {group} {predicate:description}")
def true_of_all(group: Target, predicate: Kind) -> Value:
    return both(Count(group), Not(Count(narrowed(group, (Except(one(predicate)),)))))


@rule(
    "condition",
    "{group} already {predicate:description}",
    "{group} {predicate:description} before this attack does damage",
)
def true_before_the_damage(group: Target, predicate: Kind) -> Value:
    return Already(true_of_any(group, predicate))


@rule("condition", "the Retreat Cost of {group} is {limit:threshold}")
def retreat_cost_is(group: Target, limit: Bound) -> Value:
    return true_of_any(group, retreating_for(limit))


@rule("condition", "this Pokémon is in play")
def this_is_in_play() -> Value:
    return Count(THIS)


@rule(
    "condition",
    "this Pokémon has {limit:threshold} extra [{type}] Energy attached [to it] "
    "< in addition to this attack 's cost >",
)
def extra_energy(limit: Bound, type: str = "") -> Value:
    return limit.on(ExtraEnergy(type))


@rule("condition", "{first:group} has {way=more|less} Energy attached than {second:group}")
@rule("condition", "{first:group} and {second:group} have the same amount of Energy attached [to them]")
def energy_compared(first: Target, second: Target, way: str = "") -> Value:
    return Compare(EnergyOn(first), sign_of(way), EnergyOn(second))


@rule("condition", "you ( played | {negated=didn't} play ) [a|an] {card} from your hand [during] this turn")
def played(card: Kind, negated: str = "") -> Value:
    return Not(PlayedThisTurn(one(card))) if negated else PlayedThisTurn(one(card))


@rule(
    "condition",
    "( any of your {sort} were | 1 of your {sort} was ) Knocked Out "
    "[by {attack=damage} from an [opponent 's] attack] "
    "during ( your opponent 's | their ) last turn",
)
def fell_last_turn(sort: Kind, attack: str = "") -> Value:
    return FellLastTurn(bool(attack), only(sort))


@rule("condition", "this Pokémon used {name:title} during your last turn")
def this_attacked(name: str) -> Value:
    return Count(narrowed(THIS, (Marked(attack_used(name), 2),)))


@rule("condition", "1 of your [{other=other}] {sort} used ( {name:title} | an attack ) during your last turn")
def any_attacked(sort: Kind, other: str = "", name: str = "") -> Value:
    return AttackedLastTurn(name, only(sort), bool(other))


@rule("condition", "it 's your first turn")
def first_turn() -> Value:
    return Fact("first_turn")


@rule("condition", "you go {place=first|second}")
def going(place: str) -> Value:
    return Fact("went_second") if place == "second" else Not(Fact("went_second"))


@rule("condition", "you go {place=first|second} and it 's your first turn")
def on_a_first_turn(place: str) -> Value:
    return both(going(place), first_turn())


@rule(
    "condition",
    "you do",
    "you ( healed any damage | placed any damage counters | drew any cards ) in this way",
    "you switched a Pokémon in this way",
    "you ( put any Pokémon onto your Bench | attached Energy to a Pokémon ) in this way",
)
def it_was_done() -> Value:
    return DID


@rule("condition", "you don't|can't", "you can't discard any")
def it_was_not_done() -> Value:
    return Not(DID)


@rule("condition", "you can't discard {count:n} cards in this way")
def too_few_discarded(count: int) -> Value:
    return Compare(JustMoved(), "<", count)


@rule("condition", "you discarded {bound} {cards} in this way", "that card is a|an {cards}")
def just_moved(cards: Kind, bound: Bound = SOME) -> Value:
    return bound.on(JustMoved(only(cards)))


@rule("condition", "you find {bound} {cards} there")
def found_there(bound: Bound, cards: Kind) -> Value:
    return bound.on(CardsIn("aside", "you", only(cards)))
