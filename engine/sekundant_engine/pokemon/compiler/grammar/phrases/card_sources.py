"""Which cards an effect takes, and from where: the phrase `lot`, a `Source`."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from sekundant_engine.pokemon.compiler.meanings import Kind, Quantity, either, one, only
from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.effects.filters import Named, Provides, Tagged
from sekundant_engine.pokemon.effects.sources import Attached, OneOfEach, Pile, Several, TheStadium
from sekundant_engine.pokemon.effects.values import HEADS, Count, JustMoved
from sekundant_engine.pokemon.model.nodes import PLENTY, Source, Target, Value, Whose
from sekundant_engine.pokemon.model.targets import THIS, Chosen, Mons, Only

BASIC_ENERGY = Tagged("Basic Energy")
THE_REST = Pile("aside", how="all")


class Wanted(NamedTuple):
    quantity: Quantity
    kind: Kind
    distinct: bool = False

    def within(self, zone: Literal["deck", "hand", "discard", "aside"], whose: Whose = "you") -> Pile:
        return Pile(zone, only(self.kind), *self.quantity, whose, distinct=self.distinct)


def picked(
    wants: tuple[Wanted, ...], zone: Literal["deck", "hand", "discard", "aside"], whose: Whose = "you"
) -> Source:
    parts = tuple(each.within(zone, whose) for each in wants)
    return parts[0] if len(parts) == 1 else Several(zone, parts)


def owner(thing: Source | Target) -> Whose | None:
    """Whose cards or Pokémon these are, where the phrase itself says."""
    match thing:
        case Pile(zone="aside"):
            return None
        case Pile(whose=whose) | Mons(whose=whose):
            return whose
        case Several(parts=parts):
            return owner(parts[0])
        case Attached(mons=inner) | OneOfEach(mons=inner) | Only(mons=inner) | Chosen(among=inner):
            return owner(inner)
    return "you" if thing == THIS else None


@rule("limit", "the number of heads", "the number of {group}")
def a_limit(group: Target | None = None) -> Value:
    return HEADS if group is None else Count(group)


@rule("wanted", "{quantity} {cards}")
def so_many(quantity: Quantity, cards: Kind) -> Wanted:
    return Wanted(quantity, cards)


@rule("wanted", "{name}")
def one_by_name(name: str) -> Wanted | None:
    return None if name.endswith(" Energy") else Wanted(Quantity(1), (Named(name),))


@rule("wanted", "( a number | an amount ) of {cards} up to {limit}")
def up_to_a_limit(cards: Kind, limit: Value) -> Wanted:
    return Wanted(Quantity(limit, "up_to"), cards)


@rule("wanted", "{quantity} {energy} of different types")
def of_different_types(quantity: Quantity, energy: Kind) -> Wanted | None:
    return Wanted(quantity, energy, True) if energy == (BASIC_ENERGY,) else None


@rule("wanted", "a {first:energy} , a {second:energy} , or 1 of each")
def either_or_both(first: Kind, second: Kind) -> Wanted | None:
    typed = all(kind[0] == BASIC_ENERGY and isinstance(kind[-1], Provides) for kind in (first, second))
    return Wanted(Quantity(2, "up_to"), either(first, second), True) if typed else None


@rule("wanted", "all {first:card} and {second:card}")
def all_of_both(first: Kind, second: Kind) -> Wanted:
    return Wanted(Quantity(PLENTY, "all"), either(first, second))


@rule("wants", "{a:wanted}", "{a:wanted} [, {b:wanted} [, {c:wanted}]] [,] and {d:wanted}")
def a_list(**parts: Wanted) -> tuple[Wanted, ...]:
    return tuple(parts.values())


@rule("lot", "{wants} from your hand", "{wants} from {whose} {discard=discard} pile")
def from_a_pile(wants: tuple[Wanted, ...], whose: Whose = "you", discard: str = "") -> Source:
    return picked(wants, "discard" if discard else "hand", whose)


@rule("lot", "{cards} from your discard pile up to the amount|number of {limit:each}")
def discarded_up_to(cards: Kind, limit: Value) -> Source:
    return up_to_a_limit(cards, limit).within("discard")


@rule("lot", "( another card | {count:n} other cards ) from your hand")
def other_cards(count: int = 1) -> Source:
    return Pile("hand", count=count)


@rule("lot", "your hand")
def the_whole_hand() -> Source:
    return Pile("hand", how="all")


@rule("lot", "{count} random card|cards from your opponent 's hand")
def at_random(count: int) -> Source:
    return Pile("hand", count=count, how="random", whose="opponent")


@rule("lot", "{wants} [that] you find there")
def found_there(wants: tuple[Wanted, ...]) -> Source:
    return picked(wants, "aside")


@rule("lot", "{count:n} of them", "{up=up} to {count:n} of them", "any number of them")
def some_of_them(count: int = 0, up: str = "") -> Source:
    return Pile("aside", None, count or PLENTY, "up_to" if up else "exactly" if count else "any")


@rule("lot", "the other|revealed card|cards", "that card", "those cards")
def the_rest() -> Source:
    return THE_REST


@rule("lot", "those {tag=Ancient|Future|Energy} cards", "any revealed {tag=Pokémon}")
def those_of_a_sort(tag: str) -> Source:
    return replace(THE_REST, only=Tagged(tag))


@rule("each", "card ( you revealed | put in the Lost Zone ) in this way")
def just_moved() -> Value:
    return JustMoved()


@rule("deck_end", "the {end=top|bottom} ( card | {count:n} cards ) of ( {whose} | each player 's ) deck")
def off_a_deck(end: Literal["top", "bottom"], count: int = 1, whose: Whose = "both") -> Source:
    return Pile("deck", None, count, end, whose)


@rule("lot", "{source:deck_end}")
def a_lot(source: Source) -> Source:
    return source


@rule("lot", "a|any Stadium [card] in play", "that Stadium [card]")
def the_stadium() -> Source:
    return TheStadium()


@rule("holders", "[among] {group}", "1|one of {chosen:group}")
def holders(group: Target | None = None, chosen: Target | None = None) -> Target | None:
    return group if chosen is None else Chosen(chosen)


@rule("held", "{first:energy}", "{first:energy} or {second:energy}")
def attached_cards(first: Kind, second: Kind = ()) -> Kind:
    return either(first, second) if second else first


@rule(
    "lot",
    "{quantity} {held} ( from | attached to ) {holders}",
    "{quantity} {held} from {every=all} of {holders:group}",
)
def off_pokemon(quantity: Quantity, held: Kind, holders: Target, every: str = "") -> Source | None:
    # Several Energy are counted in units or in cards, as the next rule tells apart.
    if (every and quantity.how != "all") or (quantity.how == "exactly" and quantity.number != 1):
        return None
    return Attached(holders, one(held), *quantity)


@rule("lot", "{count:n} {energy:bare_energy} [{cards=cards}] ( from | attached to ) {holders}")
def several_energy(count: int, energy: Kind, holders: Target, cards: str = "") -> Source | None:
    return Attached(holders, one(energy), count, units=not cards) if count != 1 else None


@rule(
    "lot",
    "all {first:energy} and {second:energy} ( from | attached to ) ( {holders} | all of {holders:group} )",
)
def all_off_pokemon(first: Kind, second: Kind, holders: Target) -> Source:
    return Attached(holders, one(either(first, second)), PLENTY, "all")


@rule("lot", "a {first:energy} and a {second:energy} from 1 of {group}")
def one_of_each(first: Kind, second: Kind, group: Target) -> Source | None:
    # Two sorts of Energy might both be met by one card.
    apart = (first == (Tagged("Tool"),)) != (second == (Tagged("Tool"),))
    return OneOfEach(Chosen(group), (one(first), one(second))) if apart else None
