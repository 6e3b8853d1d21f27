"""Where each game says how two sides named in a shell become set-ups."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from sekundant_bot.errors import UsageError
from sekundant_data.styles import standard_styles
from sekundant_engine.duel import DUEL, Entrant, Setup

T = TypeVar("T")


def named(known: Mapping[str, T], name: str, what: str) -> T:
    if name not in known:
        raise UsageError(f"there is no {what} {name!r}; choose from: {', '.join(known)}")
    return known[name]


class Terms(NamedTuple):
    cards: Path | None = None
    rules: str | None = None


def _duel(side_a: str, side_b: str, terms: Terms) -> list[Any]:
    if terms.rules:
        raise UsageError("--rules is for pokemon only")
    a, b = (Entrant(named(standard_styles(), side, "style").deck) for side in (side_a, side_b))
    return [Setup((a, b), lead=first) for first in (0, 1)]


def _pokemon(side_a: str, side_b: str, terms: Terms) -> list[Any]:
    from sekundant_bot.cli.catalogue import Shelf
    from sekundant_engine.pokemon.turn import setup

    a, b = map(Shelf(terms.cards).deck, (side_a, side_b))
    rules = terms.rules or ("sun-moon" if a.theme and b.theme else "current")
    return [setup.Setup.of(a.compiled(), b.compiled(), rules, first) for first in (0, 1)]


SET_UPS: Mapping[str, Callable[[str, str, Terms], list[Any]]] = {DUEL.name: _duel, "pokemon": _pokemon}
"""Each gives the set-up in which A moves first, and the one in which B does."""
