"""A seat's chance to win, from a few things about each side."""

from math import exp

from sekundant_engine.core import Seat
from sekundant_engine.pokemon.model.state import GameState
from sekundant_engine.pokemon.tactics.judging import promise

WEIGHTS = (0.32, 0.24, 0.1, 0.45, 0.3, 0.25, 0.07, 1.3, 0.2, 0.24, 0.7)
"""One for each of `features`: after a logistic regression on matches between `greedy` players."""


def features(match: GameState, seat: Seat) -> tuple[float, ...]:
    side, cards = match.sides[seat], match.cards
    wounds = energy = health = 0.0
    promises = []
    for mon in side.mons:
        card = cards[mon.top]
        units = tuple([unit for each in mon.energy for unit in cards[each].provides])
        left = max(0.0, 1 - mon.damage / card.hp)
        wounds += (1 - left) * card.prizes
        energy += min(len(units), 3) * (1 + left) / 2
        health += card.hp / 100
        promises.append(promise(card, units) * (1 + left) / 200)
    return (
        -len(side.prizes),
        -wounds,
        energy,
        max(promises, default=0),
        promises[0] if side.active else 0,
        health,
        min(len(side.hand), 8),
        -(max(0, 8 - len(side.deck)) ** 2) / 16,
        -len(side.active.conditions) if side.active else 0,
        match.player == seat,
        1 / max(len(side.prizes), 1),
    )


def evaluate(match: GameState, seat: Seat) -> float:
    both = zip(WEIGHTS, features(match, seat), features(match, 1 - seat), strict=True)
    return 1 / (1 + exp(-sum([weight * (mine - theirs) for weight, mine, theirs in both])))
