"""The project's own two decks, which need no catalogue. Each is a TOML file here, named by its id."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from sekundant_data.pokemon.decks import Deck
from sekundant_engine.pokemon.model.printed import Printed, PrintedAbility, PrintedAttack

_IDS = ("steppe", "marsh")


class _Named(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    text: str = ""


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

ABOUT = {key: starter.text for key, starter in _STARTERS.items()}
"""A line on each deck."""


@cache
def starter_decks() -> dict[str, Deck]:
    return {
        key: Deck(starter.name, tuple((_printed(card, starter), card.count) for card in starter.cards), True)
        for key, starter in _STARTERS.items()
    }


def _printed(card: _Card, starter: _Starter) -> Printed:
    parents = {each.name: each.evolves_from for each in starter.cards}
    return Printed(
        id="starter-" + card.name.lower().replace("'", "").replace(" ", "-"),
        name=card.name,
        supertype=card.supertype,
        subtypes=card.subtypes,
        hp=card.hp,
        types=card.types,
        evolves_from=card.evolves_from,
        root=parents.get(card.evolves_from, ""),
        attacks=tuple(PrintedAttack(each.name, each.cost, each.damage, each.text) for each in card.attacks),
        abilities=tuple(PrintedAbility(each.name, each.text) for each in card.abilities),
        rules=(card.text,) if card.text else (),
        weaknesses=((card.weakness, "×2"),) if card.weakness else (),
        resistances=((card.resistance, "-20"),) if card.resistance else (),
        retreat=card.retreat,
    )
