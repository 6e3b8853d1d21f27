"""Digests of every compiled card and of seeded matches, to show that a change leaves the rules as they were.

    python benchmarks/digests.py CATALOGUE LIST... > before.txt

Run it before and after, and compare. A line that differs names its card or match.
"""

import argparse
import hashlib
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from sekundant_data.pokemon.catalogue import Catalogue
from sekundant_data.pokemon.decks import refusal_of
from sekundant_data.pokemon.lists import read_list
from sekundant_data.styles import standard_styles
from sekundant_engine import duel, pokemon
from sekundant_engine.core import AnyGame, Chance, Move
from sekundant_engine.players import ask, player_named
from sekundant_engine.pokemon.compiler import compile_card

LOOK_EVERY = 25
"""Decisions between looks at all that is slow to encode: the state, the views, the hints and a redeal."""
MOST_DECISIONS = 2000
"""Two players who put a card back on the deck each turn never finish."""


def digest(value: Any) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]


def match_digest(game: AnyGame, setup: Any, number: int) -> str:
    dice = Random(number)
    state, events = game.start(setup, Chance(dice.randbytes(32)))
    player = player_named("random" if number % 3 else "greedy")(game, dice)
    seen: list[Any] = [events]
    for _ in range(MOST_DECISIONS):
        if not (pending := game.pending(state)):
            break
        seat = pending[0].seat
        if dice.randrange(LOOK_EVERY) == 0:
            views = [game.view(state, each) for each in (0, 1, None)]
            seen.append(digest([state, views, game.hints(state, seat), game.redeal(state, seat, dice)]))
        seen += [pending, game.apply(state, Move(seat, ask(game, state, player, pending[0])))]
    return digest([seen, state])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("catalogue", type=Path)
    parser.add_argument("lists", type=Path, nargs="+")
    parser.add_argument("--matches", type=int, default=200, help="of each game")
    given = parser.parse_args()
    catalogue = Catalogue.read(given.catalogue)
    for card in catalogue.distinct():
        print("card", card.id, digest(refusal_of(card) or compile_card(card)))
    lists = (read_list(file.read_bytes(), catalogue).deck for file in sorted(given.lists))
    decks = [deck.compiled() for deck in lists if not any(refusal_of(card) for card, _ in deck.cards)]
    styles = [style.deck for style in standard_styles().values()]
    for number in range(given.matches):
        dice = Random(number)
        setup = pokemon.Setup.of(decks[number % len(decks)], dice.choice(decks))
        print("pokemon", number, match_digest(pokemon.POKEMON, setup, number))
        entrants = duel.Entrant(dice.choice(styles)), duel.Entrant(dice.choice(styles))
        print("duel", number, match_digest(duel.DUEL, duel.Setup(entrants), number))


if __name__ == "__main__":
    main()
