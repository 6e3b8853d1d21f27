"""The project's own two decks, which need no catalogue. Each is a TOML file here, named by its id."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from sekundant_data.pokemon.decks import Deck
from sekundant_engine.pokemon.model.printed import Printed, PrintedAbility, PrintedAttack

_IDS = ("steppe", "marsh")


class _Words(Struct, frozen=True, forbid_unknown_fields=True):
    en: str = ""
    ru: str = ""


class _Named(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: _Words
    text: _Words = _Words()


class _Attack(_Named, frozen=True):
    cost: tuple[str, ...]
    damage: str = ""


class _Card(_Named, frozen=True):
    count: int
    supertype: str
    subtypes: tuple[str, ...]
    hp: int = 0
    types: tuple[str, ...] = ()
    evolves_from: str = ""
    weakness: str = ""
    resistance: str = ""
    retreat: int = 0
    abilities: tuple[_Named, ...] = ()
    attacks: tuple[_Attack, ...] = ()


class _Starter(_Named, frozen=True):
    cards: tuple[_Card, ...]


_STARTERS = {
    key: msgspec.toml.decode((files(__name__) / f"{key}.toml").read_bytes(), type=_Starter) for key in _IDS
}

ABOUT: dict[str, dict[str, str]] = {
    key: {"en": starter.text.en, "ru": starter.text.ru} for key, starter in _STARTERS.items()
}
"""A line on each deck, by language."""

RUSSIAN: dict[str, str] = {
    words.en: words.ru
    for starter in _STARTERS.values()
    for card in starter.cards
    for named in (starter, card, *card.abilities, *card.attacks)
    for words in (named.name, named.text)
    if words.en
}
"""By the English: the names and texts of the decks, their cards, attacks and Abilities."""


@cache
def starter_decks() -> dict[str, Deck]:
    return {
        key: Deck(
            starter.name.en, tuple((_printed(card, starter), card.count) for card in starter.cards), True
        )
        for key, starter in _STARTERS.items()
    }


def _printed(card: _Card, starter: _Starter) -> Printed:
    parents = {each.name.en: each.evolves_from for each in starter.cards}
    return Printed(
        id="starter-" + card.name.en.lower().replace("'", "").replace(" ", "-"),
        name=card.name.en,
        supertype=card.supertype,
        subtypes=card.subtypes,
        hp=card.hp,
        types=card.types,
        evolves_from=card.evolves_from,
        root=parents.get(card.evolves_from, ""),
        attacks=tuple(
            PrintedAttack(each.name.en, each.cost, each.damage, each.text.en) for each in card.attacks
        ),
        abilities=tuple(PrintedAbility(each.name.en, each.text.en) for each in card.abilities),
        rules=(card.text.en,) if card.text.en else (),
        weaknesses=((card.weakness, "×2"),) if card.weakness else (),
        resistances=((card.resistance, "-20"),) if card.resistance else (),
        retreat=card.retreat,
    )
