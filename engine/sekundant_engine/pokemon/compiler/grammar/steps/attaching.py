"""Attaching and moving Energy and Tools, and evolving by an effect."""

from msgspec.structs import replace

from sekundant_engine.pokemon.compiler.grammar.phrases.card_sources import Wanted, owner
from sekundant_engine.pokemon.compiler.grammar.steps.moves import Fate, is_any_card, moved
from sekundant_engine.pokemon.compiler.meanings import Kind, Quantity, Steps, one
from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.effects.destinations import Evolving, Onto, To
from sekundant_engine.pokemon.effects.filters import Among, Except, Tagged
from sekundant_engine.pokemon.effects.outcomes import GivenEnergy
from sekundant_engine.pokemon.effects.sources import Attached, Pile, WithStadium
from sekundant_engine.pokemon.effects.steps.control import AsOpponent, ForEach, If
from sekundant_engine.pokemon.effects.steps.moving import MoveCards
from sekundant_engine.pokemon.effects.steps.prize_cards import YourPrizes
from sekundant_engine.pokemon.effects.values import Count, JustMoved
from sekundant_engine.pokemon.model.nodes import Source, Target, Value, walk
from sekundant_engine.pokemon.model.targets import THAT, THEIR_BENCH, THEIRS, THIS, YOURS, Chosen, Mons

ANYONE = Mons("both")
TO_OTHERS = Onto(Mons("you", "play", Except(Among(THIS))), spread=True)
EVOLUTION = Tagged("Evolution")


def _is_single(mons: Target) -> bool:
    return mons.where == "active" and mons.whose != "both" if isinstance(mons, Mons) else True


@rule("onto", "{mons:holders}")
def onto_one(mons: Target) -> Fate | None:
    return Fate(Onto(mons), owner(mons)) if _is_single(mons) else None


@rule("onto", "{group} in any way you like")
def onto_any(group: Target) -> Fate:
    return Fate(Onto(group, spread=True), owner(group))


@rule("onto", "1 of their {benched=Benched} Pokémon", "their Pokémon in any way you like")
def onto_theirs(benched: str = "") -> Fate:
    return Fate(Onto(Chosen(THEIR_BENCH)) if benched else Onto(THEIRS, spread=True), "opponent")


@rule("step", "attach {lot} to {fate:onto}")
def attach(lot: Source, fate: Fate) -> Steps | None:
    return None if is_any_card(lot) else moved(lot, fate)


@rule("step", "attach {lot} to each of ( {group} | them )")
def attach_to_each(lot: Source, group: Target = THAT) -> Steps | None:
    if not isinstance(lot, Pile) or (lot.count, lot.how) != (1, "exactly") or lot.only is None:
        return None
    return moved(replace(lot, count=Count(group)), Fate(Onto(group, True, one_each=True), owner(group)))


@rule("step", "move {lot} to {fate:onto}")
def move_energy(lot: Source, fate: Fate) -> Steps | None:
    if not isinstance(lot, Attached):
        return None
    if lot.mons != THIS and Except(Among(THIS)) in walk(fate.to):
        # "Your other Pokémon" are then other than the one that gives the card, which `Onto` sees to.
        return (
            moved(lot, Fate(Onto(YOURS, True), "you")) if lot.mons == YOURS and fate.to == TO_OTHERS else None
        )
    return moved(lot, fate)


@rule("step", "move {lot} to another of ( {group} | their Pokémon )")
def move_to_another(lot: Source, group: Target = THEIRS) -> Steps | None:
    if not isinstance(lot, Attached):
        return None
    return moved(lot, Fate(Onto(Chosen(group)), owner(group)))


@rule("step", "discard {lot} . if it 's a|an {energy} , attach it to 1 of your Pokémon")
def discard_and_attach(lot: Source, energy: Kind) -> Steps | None:
    if not isinstance(lot, Pile | YourPrizes) or lot.count != 1 or lot.whose not in (None, "you"):
        return None
    attach = MoveCards(Pile("discard", how="all", just_moved="only"), Onto(Chosen(YOURS)))
    return (MoveCards(lot, To("discard")), If(JustMoved(one(energy)), (attach,)))


@rule(
    "step",
    "each player may attach up to {count:n} {energy} from their hand to their Pokémon in any way they like . "
    "your opponent does this first",
)
def both_may_attach(count: int, energy: Kind) -> Steps:
    attach = MoveCards(Pile("hand", one(energy), count, "any"), Onto(YOURS, spread=True))
    return (AsOpponent((attach,)), attach)


@rule("condition", "you attached Energy to {group} in this way")
def was_given_energy(group: Target) -> Value:
    return GivenEnergy(group)


@rule("step", "discard a|an {energy} from each of {group}")
def discard_from_each(energy: Kind, group: Target) -> Steps:
    return (ForEach(group, (MoveCards(Attached(THAT, one(energy)), To("discard")),)),)


@rule("clauses", "for each of {group} , {steps:clauses}")
def for_each_pokemon(group: Target, steps: Steps) -> Steps | None:
    return (ForEach(group, steps),) if THAT in walk(steps) else None


@rule(
    "step",
    "choose {quantity} {energy} attached to Pokémon < yours or your opponent 's > and discard them",
    "choose {quantity} in any combination of {energy} and {stadium=Stadium} cards in play "
    "< yours or your opponent 's > and discard them",
)
def discard_from_either_side(quantity: Quantity, energy: Kind, stadium: str = "") -> Steps | None:
    attached = Attached(ANYONE, one(energy), *quantity)
    source = WithStadium(attached) if stadium else attached
    return (MoveCards(source, To("discard")),) if quantity.how == "up_to" else None


@rule(
    "step",
    "search your deck for a card that evolves from {mons:holders} [,] and put it "
    "onto {onto=this|that} Pokémon to evolve it",
    "choose a card in your {zone=hand} that evolves from {mons:holders} and put it "
    "onto {onto=this|that} Pokémon to evolve it",
)
def evolve(mons: Target, onto: str, zone: str = "") -> Steps | None:
    if (onto == "this") != (mons == THIS) or owner(mons) not in ("you", None):
        return None
    return (MoveCards(Wanted(Quantity(1), (EVOLUTION,)).within("hand" if zone else "deck"), Evolving(mons)),)
