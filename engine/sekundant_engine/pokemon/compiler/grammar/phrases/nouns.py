"""Numbers, types, and sorts of card."""

from sekundant_engine.pokemon.compiler.meanings import Kind, Quantity, either, one
from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.effects.filters import (
    Evolved,
    Except,
    HasAbility,
    Holds,
    HpAtMost,
    Hurt,
    Named,
    NameHas,
    OfType,
    Provides,
    Suffers,
    Tagged,
)
from sekundant_engine.pokemon.model.cards import COLORLESS, CONDITIONS, TYPES
from sekundant_engine.pokemon.model.nodes import PLENTY

POKEMON, ENERGY = Tagged("Pokémon"), Tagged("Energy")


@rule("count", "{count:n}", "a|an")
def a_count(count: int = 1) -> int:
    return count


@rule("quantity", "{count}", "up to {most:n}")
def a_quantity(count: int = 0, most: int = 0) -> Quantity:
    return Quantity(most, "up_to") if most else Quantity(count)


@rule("quantity", "any number|amount of", "{every=all}")
def an_open_quantity(every: str = "") -> Quantity:
    return Quantity(PLENTY, "all" if every else "any")


@rule("type", "{word=" + "|".join((*TYPES, COLORLESS)) + "}")
def a_type(word: str) -> str:
    return word


@rule("types", "{last:type}", "{earlier:types} ( , | [,] or ) {last:type}")
def any_of_types(last: str, earlier: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*earlier, last)


@rule("symbols", "{word=" + "|".join(COLORLESS * count for count in range(1, 6)) + "}")
def colorless_symbols(word: str) -> int:
    return len(word) // len(COLORLESS)


@rule("ailment", "{word=" + "|".join(CONDITIONS) + "}")
def a_special_condition(word: str) -> str:
    return word


@rule("ailments", "{last:ailment}", "{earlier:ailments} ( , | [,] and ) {last:ailment}")
@rule("any_ailments", "{last:ailment}", "{earlier:any_ailments} ( , | [,] or ) {last:ailment}")
def special_conditions(last: str, earlier: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*earlier, last)


@rule("adjective", "{tag=Basic|Evolution|Tera|Ancient|Future|Radiant}", "Stage {stage:n}")
def a_tag(tag: str = "", stage: int = 0) -> Kind:
    return (Tagged(tag or f"Stage {stage}"),)


@rule("adjective", "evolved")
def evolved() -> Kind:
    return (Evolved(),)


@rule("adjective", "Mega Evolution")
def mega_evolution() -> Kind:
    return (Tagged("MEGA"),)


@rule("adjective", "{types}")
def of_types(types: tuple[str, ...]) -> Kind:
    return (OfType(types[0]),) if len(types) == 1 else either(*((OfType(each),) for each in types))


@rule("adjective", "{word=" + "|".join(f"non-{each}" for each in (*TYPES, COLORLESS)) + "}")
def not_of_a_type(word: str) -> Kind:
    return (Except(OfType(word.removeprefix("non-"))),)


@rule("adjective", "TAG TEAM")
def a_tag_team() -> Kind:
    return (Tagged("TAG TEAM"),)


@rule("adjective", "{ailment}")
def suffering(ailment: str) -> Kind:
    return (Suffers((ailment,)),)


@rule("adjective", "{owner:title} 's")
def of_a_trainer(owner: str) -> Kind | None:
    is_name = owner == "Team Rocket" or (owner.isalpha() and owner not in ("Your", "Each", "It"))
    return (NameHas(f"{owner}'s "),) if is_name else None


@rule("noun", "Pokémon", "Pokémon {tag=ex|V|VMAX|VSTAR|BREAK}", "{suffixed=Pokémon-GX|Pokémon-EX}")
def a_pokemon(tag: str = "", suffixed: str = "") -> Kind:
    return (Tagged(tag or suffixed[-2:]),) if tag or suffixed else ()


@rule("adjective", "Ultra Beast")
@rule("noun", "Ultra Beast|Beasts")
def an_ultra_beast() -> Kind:
    return (Tagged("Ultra Beast"),)


@rule("noun", "{name}")
def named(name: str) -> Kind | None:
    return None if name.endswith(" Energy") else (Named(name),)


@rule("sort", "{rest:noun}", "{adjective} {rest:sort}")
def a_sort(rest: Kind, adjective: Kind = ()) -> Kind:
    return adjective + rest


@rule("kind", "{sort} [{clause}]")
def a_kind(sort: Kind, clause: Kind = ()) -> Kind:
    return sort + clause


@rule("kind", "{first:sort} or|and [a|an] {second:sort}")
def either_kind(first: Kind, second: Kind) -> Kind | None:
    return either(first, second) if first and second else None


@rule("clause", "( that has|have | with ) {what:trait}")
def having(what: Kind) -> Kind:
    return what


@rule("clause", "that doesn't|don't have {what:trait}", "that ( isn't | aren't ) [a|an] {what:kind}")
def lacking(what: Kind) -> Kind | None:
    return (Except(one(what)),) if what else None


@rule("clause", "< except for {what:kind} >")
def but_for(what: Kind) -> Kind | None:
    return lacking(what)


@rule("clause", "with {hp:n} HP or less", "that has|have {hp:n} HP or less {remaining=remaining}")
def small(hp: int, remaining: str = "") -> Kind:
    return (HpAtMost(hp, bool(remaining)),)


@rule("trait", "any damage counters on it|them")
def damaged() -> Kind:
    return (Hurt(),)


@rule("trait", "[any|a|an] {energy} attached [to it|them]")
def holding(energy: Kind) -> Kind:
    return (Holds(one(energy)),)


@rule("trait", "a|an {name} [card] attached [to it|them]")
def holding_by_name(name: str) -> Kind | None:
    return None if name.endswith(" Energy") else (Holds(Named(name)),)


@rule("trait", "no Abilities")
def with_no_ability() -> Kind:
    return (Except(HasAbility()),)


@rule("trait", "an Ability", "Abilities", "the {name:title} Ability")
def with_an_ability(name: str = "") -> Kind:
    return (HasAbility(name),)


@rule("trait", "a Rule Box")
def with_a_rule_box() -> Kind:
    return (Tagged("Rule Box"),)


@rule("trait", "[the word] {part:quoted} in its|their|the name", "{part=Alolan} in its|their name")
def with_a_name(part: str) -> Kind:
    return (NameHas(part),)


@rule("bare_energy", "[{grade=Basic|Special}] [{types}] Energy")
@rule("energy", "[{grade=Basic|Special}] [{types}] Energy [card|cards]")
def an_energy(grade: str = "", types: tuple[str, ...] = ()) -> Kind:
    graded = (Tagged(f"{grade} Energy"),) if grade else ()
    typed = either(*((Provides(each),) for each in types)) if len(types) > 1 else tuple(map(Provides, types))
    return graded + typed or (ENERGY,)


@rule("energy", "Pokémon Tool|Tools [card|cards]")
def a_tool() -> Kind:
    return (Tagged("Tool"),)


@rule("energy", "{name} [card|cards]")
def a_special_energy(name: str) -> Kind | None:
    return (Named(name),) if _is_special_energy(name) else None


def _is_special_energy(name: str) -> bool:
    return name.endswith(" Energy") and name.removeprefix("Basic ").removesuffix(" Energy") not in TYPES


@rule("card", "{energy} [that has|have {part:quoted} in its|their name]")
def an_attachable_card(energy: Kind, part: str = "") -> Kind:
    return (*energy, NameHas(part)) if part else energy


@rule("card", "{sort} [card|cards] [{clause}]")
def a_pokemon_card(sort: Kind, clause: Kind = ()) -> Kind | None:
    if Evolved() in sort:
        return None  # Only a Pokémon in play has evolved.
    names = [part.name for part in sort if isinstance(part, Named)]
    # In play everything is a Pokémon. In a pile that has to be said: a Trainer may be Ancient, or Marnie's.
    said = names or any(
        isinstance(part, OfType) or part in (Tagged("Basic"), Tagged("Evolution")) for part in sort
    )
    return (*(() if said else (POKEMON,)), *sort, *clause)


@rule(
    "card", "{tag=Trainer|Item|Supporter|Stadium} [card|cards] [{clause}]", "{tag=Ancient|Future} card|cards"
)
def a_tagged_card(tag: str, clause: Kind = ()) -> Kind:
    return (Tagged(tag), *clause)


@rule("card", "{era=Ancient|Future} {tag=Trainer|Item|Supporter} card|cards")
def a_trainer_of_an_era(era: str, tag: str) -> Kind:
    return (Tagged(tag), Tagged(era))


@rule("cards", "card|cards", "{card}")
def some_cards(card: Kind = ()) -> Kind:
    return card


@rule("cards", "in any combination of {first:card} and|or {second:card}")
def both_sorts(first: Kind, second: Kind) -> Kind:
    return either(first, second)


@rule("cards", "{first:card} or [a|an] {second:card}")
def either_card(first: Kind, second: Kind) -> Kind | None:
    # In "a Pokémon that isn't a Pokémon-GX or Pokémon-EX", the denial covers both.
    return None if isinstance(first[-1], Except) and POKEMON in second else either(first, second)
