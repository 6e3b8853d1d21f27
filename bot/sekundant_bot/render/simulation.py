"""The balance lab: many matches between computer players, on any number of cores, with one result."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from itertools import combinations
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import Any, NamedTuple

from sekundant_data.styles import Style
from sekundant_engine.duel import DUEL, Entrant, Options, Setup
from sekundant_engine.games import GAMES
from sekundant_engine.players import Tally, play_series, player_named

POINTS = 10
GAPS = (0, 1, 2, 3, 5, 7, 10)
_PARTS = 400
"""Enough for a smooth progress bar and for the cores to finish together, and too few to cost anything."""
_Z = NormalDist().inv_cdf(0.975)

Progress = Callable[[int, int], None]
"""Is told how many matches are played, and of how many."""


class Series(NamedTuple):
    game: str
    setups: Sequence[Any]
    players: Sequence[str]
    seed: int
    games: int
    guesses: Sequence[Any] = ()


class Share(NamedTuple):
    """Of the matches, with its 95% confidence interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: float, games: int) -> "Share":
        """Wilson's interval, which stays sound for few matches and for shares near 0 or 1."""
        centre = (count + _Z**2 / 2) / (games + _Z**2)
        reach = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
        return cls(count / games, max(0.0, centre - reach), min(1.0, centre + reach))


def score(tally: Tally) -> Share:
    """The first side's wins. A draw counts as half, so that the two sides' scores make a whole."""
    return Share.of(tally.wins[0] + tally.draws / 2, tally.games)


def added(tallies: Sequence[Tally]) -> Tally:
    return Tally(
        sum(each.games for each in tallies),
        [sum(each.wins[seat] for each in tallies) for seat in (0, 1)],
        sum(each.draws for each in tallies),
        sum(each.decisions for each in tallies),
    )


def _swapped(tally: Tally) -> Tally:
    return Tally(tally.games, tally.wins[::-1], tally.draws, tally.decisions)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Played(NamedTuple):
    place: int
    tally: Tally
    began: float
    ended: float


def play(
    plan: Sequence[Series], jobs: int = 1, progress: Progress | None = None
) -> tuple[list[Tally], float]:
    """Each series' tally, and the seconds from the start of the first match to the end of the last."""
    total = sum(series.games for series in plan)
    size = max(1, total // _PARTS)
    parts = [
        (place, range(series.games)[start : start + size])
        for place, series in enumerate(plan)
        for start in range(0, series.games, size)
    ]
    jobs = min(jobs, len(parts))
    tallies, times, done = [Tally() for _ in plan], [], 0
    if progress:
        progress(0, total)
    for played in _pooled(plan, parts, jobs) if jobs > 1 else (_play_part(plan, *part) for part in parts):
        tallies[played.place] = added([tallies[played.place], played.tally])
        times += [played.began, played.ended]
        done += played.tally.games
        if progress:
            progress(done, total)
    return tallies, max(times) - min(times)


def _play_part(plan: Sequence[Series], place: int, numbers: range) -> _Played:
    series = plan[place]
    game, makers = GAMES[series.game], [player_named(name) for name in series.players]
    # All the processes of a machine read the same counter.
    began = time.perf_counter()
    tally = play_series(game, series.setups, makers, series.seed, numbers, series.guesses)
    return _Played(place, tally, began, time.perf_counter())


def _pooled(plan: Sequence[Series], parts: Sequence[tuple[int, range]], jobs: int) -> Iterator[_Played]:
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(plan,))
    try:
        for finished in as_completed([pool.submit(_work, *part) for part in parts]):
            yield finished.result()
    finally:
        pool.shutdown(cancel_futures=True)


_workers_plan: list[Series] = []
"""A worker gets the plan once, since Pokémon decks are too heavy to send with each part."""


def _start_worker(plan: Sequence[Series]) -> None:
    _workers_plan[:] = plan
    # Ctrl-C ends a worker at once, and with no traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A killed process cannot stop its workers, so they watch for that themselves."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def _work(place: int, numbers: range) -> _Played:
    return _play_part(_workers_plan, place, numbers)


class Balance(NamedTuple):
    styles: Sequence[Style]
    player: str
    pairs: dict[tuple[int, int], Tally]
    """By the two styles' places, both ways round."""
    lead: Tally
    """The pairs' duels, with whoever leads the first round as the first side."""
    gaps: dict[int, Tally]
    """By how many points the first side is ahead. Both fight in one style."""
    seconds: float

    def overall(self, place: int) -> Tally:
        return added([tally for (first, _), tally in self.pairs.items() if first == place])


def weigh(
    styles: Sequence[Style],
    options: Options,
    player: str,
    games: int,
    gap_games: int,
    seed: int = 0,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Balance:
    """`games` duels for each pair of styles, and `gap_games` for each gap in points."""
    decks = [style.deck for style in styles]

    def series(name: str, setups: list[Setup], count: int) -> Series:
        # Each has its own shuffles, which stay the same when other styles come and go.
        return Series(
            DUEL.name, setups, (player, player), Random(f"{seed}/{name}").getrandbits(64), count, decks
        )

    def setup(a: Style, b: Style, lead: int, gap: int = 0) -> Setup:
        return Setup((Entrant(a.deck, POINTS + gap), Entrant(b.deck, POINTS)), lead, options)

    places = list(combinations(range(len(styles)), 2))
    plan = [
        series(f"{a.id}/{b.id}/{lead}", [setup(a, b, lead)], (games + 1 - lead) // 2)
        for a, b in combinations(styles, 2)
        for lead in (0, 1)
    ]
    gaps = GAPS if gap_games else ()
    plan += [
        series(str(gap), [setup(style, style, lead, gap) for style in styles for lead in (0, 1)], gap_games)
        for gap in gaps
    ]
    tallies, seconds = play(plan, jobs, progress)
    last = 2 * len(places)
    a_leads, b_leads = tallies[:last:2], tallies[1:last:2]
    pairs = {pair: added(halves) for pair, *halves in zip(places, a_leads, b_leads, strict=True)}
    pairs |= {(b, a): _swapped(tally) for (a, b), tally in pairs.items()}
    lead = added([*a_leads, *map(_swapped, b_leads)])
    return Balance(styles, player, pairs, lead, dict(zip(gaps, tallies[last:], strict=True)), seconds)
