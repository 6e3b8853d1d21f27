"""How often `search` beats `random` and `greedy`, with the same deck on both sides.

    python benchmarks/strength.py duel --games 300

It exits with 1 if a target is missed. docs/computer.md has the method.
"""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from sekundant_bot.render.simulation import Share
from sekundant_data.pokemon.starters import starter_decks
from sekundant_data.sparring import guesses
from sekundant_data.styles import standard_styles
from sekundant_engine import duel, pokemon
from sekundant_engine.core import AnyGame, Chance, Move
from sekundant_engine.games import GAMES
from sekundant_engine.players import ask, player_named

TARGETS = {"random": 0.9, "greedy": 0.6}
MIRRORS: dict[str, Callable[[], Sequence[Any]]] = {
    "duel": lambda: [
        duel.Setup((duel.Entrant(style.deck), duel.Entrant(style.deck)), first, stakes=False)
        for style in standard_styles().values()
        for first in (0, 1)
    ],
    "pokemon": lambda: [
        pokemon.Setup.of(deck.compiled(), deck.compiled(), "sun-moon", first)
        for deck in starter_decks().values()
        for first in (0, 1)
    ],
}


def winner(game: AnyGame, setup: Any, names: Sequence[str], dice: Random, times: list[float]) -> int | None:
    """Plays a match, and adds to `times` the processor seconds of each choice that the first seat has."""
    state, _ = game.start(setup, Chance(dice.randbytes(32)))
    players = [player_named(name)(game, Random(dice.getrandbits(64))) for name in names]
    while (outcome := game.outcome(state)) is None:
        asked, began = game.pending(state)[0], time.process_time()
        picks = ask(game, state, players[asked.seat], asked, guesses(game.name))
        if asked.seat == 0 and len(asked.options) > 1:
            times.append(time.process_time() - began)
        game.apply(state, Move(asked.seat, picks))
    return outcome.winner


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MIRRORS)
    parser.add_argument("--player", default="search")
    parser.add_argument("--against", choices=TARGETS, nargs="+", default=list(TARGETS))
    parser.add_argument("--games", type=int, default=120)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    game, setups, missed = GAMES[given.game], MIRRORS[given.game](), False
    for rival in given.against:
        times: list[float] = []
        winners = [
            winner(game, setups[n % len(setups)], (given.player, rival), Random(f"{given.seed}/{n}"), times)
            for n in range(given.games)
        ]
        won = Share.of(winners.count(0), given.games)
        print(
            f"{given.player} v {rival}: {winners.count(0)} won, {winners.count(None)} drawn, "
            f"{winners.count(1)} lost; {won.share:.1%} won ({won.low:.1%} to {won.high:.1%}), "
            f"target {TARGETS[rival]:.0%}; {sum(times) / len(times):.3f} s a decision, "
            f"{max(times):.3f} s at most",
            flush=True,
        )
        missed |= won.share < TARGETS[rival]
    return missed


if __name__ == "__main__":
    sys.exit(main())
