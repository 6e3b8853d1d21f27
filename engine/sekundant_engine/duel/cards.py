"""Cards. A card is the string that records spell it with, such as `attack 3/4` or `sand 3`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

WITH_DIFFICULTY = ("attack", "lyanchin", "defence", "counter", "dodge")
TRICKS = ("sand", "knockdown", "pain", "groin", "bite")
"""The Spider's cards."""
KINDS = (*WITH_DIFFICULTY, "disarm", "guard", *TRICKS, "ribs", "poison", "antidote")
ATTACKS = ("attack", "lyanchin")
ANSWERS = ("defence", "counter", "dodge")

_SPELLING = re.compile(r"([a-z]+) ([1-9][0-9]{0,17})(?:/([1-9][0-9]{0,17}))?")
LONGEST_PILE = 10_000
_COPIES = re.compile(r"(.*) x([1-9][0-9]{0,2})")


class CardError(ValueError):
    """The text is not a card; the message says how to spell one."""


class Card(NamedTuple):
    """Cards sort as a hand is laid out: by kind, then by size."""

    rank: int
    difficulty: int
    """0 for a card that has none."""
    cost: int
    kind: str
    name: str


@lru_cache(maxsize=1024)
def parse_card(name: str) -> Card:
    kind = name.partition(" ")[0]
    if kind not in KINDS:
        raise CardError(f"{name!r} is not a card: the kinds are {', '.join(KINDS)}")
    spelling = _SPELLING.fullmatch(name)
    sized = kind in WITH_DIFFICULTY
    if spelling is None or bool(spelling[3]) != sized:
        numbers = "COST/DIFFICULTY" if sized else "COST"
        raise CardError(f"{name!r} is not a card: write `{kind} {numbers}`, with numbers from 1 up")
    return Card(KINDS.index(kind), int(spelling[3] or 0), int(spelling[2]), kind, name)


def parse_play(text: str) -> tuple[Card, ...]:
    """The cards of `defence 1/1 + counter 2/3`, given in any order."""
    return tuple(sorted(parse_card(name) for name in text.split(" + ")))


def parse_pile(lines: Iterable[str]) -> list[str]:
    """A list of cards in which `attack 1/2 x3` is three copies."""
    pile: list[str] = []
    for line in lines:
        copies = _COPIES.fullmatch(line)
        name, count = (copies[1], int(copies[2])) if copies else (line, 1)
        pile += [parse_card(name).name] * count
        if len(pile) > LONGEST_PILE:
            raise ValueError(f"a list holds over {LONGEST_PILE:,} cards")
    return pile


def total(cards: Iterable[Card], kind: str) -> int:
    """The summed difficulty of the cards of one kind."""
    return sum(card.difficulty for card in cards if card.kind == kind)


def price(cards: Iterable[Card]) -> int:
    return sum(card.cost for card in cards)
