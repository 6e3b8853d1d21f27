"""Who knows which Prize card. Each card's sight is a set of bits: `1 << seat` for a seat that knows it."""

from sekundant_engine.core import Seat
from sekundant_engine.pokemon.model.context import Context, labels
from sekundant_engine.pokemon.model.state import GameState, Side

FACE_UP = 4
"""Everybody sees it. It goes with both seats' bits."""
MIXED = 8
"""Its owner knows the cards that are marked so, but not which is which."""
UNKNOWN = "prize"
"""The option for a card that the chooser does not know."""


def of(match: GameState, owner: Seat) -> list[int]:
    """One for each Prize card, from the bottom."""
    side = match.sides[owner]
    sights = [*side.prize_sights, *[0] * len(side.prizes)][: len(side.prizes)]
    return [sight | (place < side.known_prizes) << owner for place, sight in enumerate(sights)]


def keep(side: Side, sights: list[int]) -> None:
    side.known_prizes, side.prize_sights = 0, tuple(sights) if any(sights) else ()


def places(match: GameState, owner: Seat, bits: int, having: bool = True) -> list[int]:
    """Where the cards with any of these bits lie, or else those with none."""
    return [place for place, sight in enumerate(of(match, owner)) if bool(sight & bits) == having]


def known(match: GameState, owner: Seat, viewer: Seat) -> list[int]:
    """The places whose cards the viewer knows, if only as a set."""
    return places(match, owner, 1 << viewer | MIXED * (viewer == owner))


def mark(match: GameState, owner: Seat, where: list[int], bits: int) -> None:
    sights = of(match, owner)
    for place in where:
        sights[place] |= bits
    keep(match.sides[owner], sights)


def take(match: GameState, owner: Seat, place: int) -> int:
    side, sights = match.sides[owner], of(match, owner)
    del sights[place]
    keep(side, sights)
    return side.prizes.pop(place)


def choose(
    ctx: Context, chooser: Seat, owner: Seat, among: list[int], count: int, why: str = ""
) -> list[int]:
    """Of these places. Cards that the chooser does not know are alike, and go in the order given."""
    prizes, sights = ctx.match.sides[owner].prizes, of(ctx.match, owner)
    seen = [place for place in among if sights[place] >> chooser & 1]
    if not seen or count >= len(among):
        return among[:count]
    left = [place for place in among if place not in seen] + seen
    options = [UNKNOWN] * (len(among) - len(seen)) + labels(ctx.match, [prizes[place] for place in seen])
    chosen = []
    for pick in ctx.ask(chooser, "prize", options, count, count, why, secret=True):
        chosen.append(left.pop(options.index(pick)))
        options.remove(pick)
    return chosen
