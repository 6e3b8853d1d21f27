"""The six standard decks against their targets. It exits with 1 if one is missed.

docs/computer.md has the method.
"""

import argparse
import sys

from sekundant_bot.render.simulation import Balance, Share, added, cores, score, weigh
from sekundant_data.styles import standard_styles
from sekundant_engine.duel import Options

OPEN, SECRET, LEAD = (0.42, 0.58), (0.55, 0.80), (0.47, 0.53)


def spell(share: Share) -> str:
    return f"{share.share:.1%} ({share.low:.1%} to {share.high:.1%})"


def draws(balance: Balance) -> str:
    whole = added([tally for (a, b), tally in balance.pairs.items() if a < b])
    return f"{spell(Share.of(whole.draws, whole.games))} of {whole.games} duels"


def show(balance: Balance) -> None:
    places = range(len(balance.styles))
    print("| |", " | ".join(style.id for style in balance.styles), "|")
    for a, style in enumerate(balance.styles):
        cells = ["" if a == b else f"{100 * score(balance.pairs[a, b]).share:.1f}" for b in places]
        print(f"| {style.id} |", " | ".join(cells), "|")
    print(f"first lead: {spell(score(balance.lead))}")
    print(f"draws, double_fall = higher: {draws(balance)}; {balance.seconds:.0f} s", flush=True)


def misses(balance: Balance) -> list[str]:
    figures = [("the first lead", score(balance.lead).share, LEAD)]
    for (a, b), tally in balance.pairs.items():
        first, second = balance.styles[a], balance.styles[b]
        if second.open and (a < b or not first.open):
            figures.append((f"{first.id} v {second.id}", score(tally).share, OPEN if first.open else SECRET))
    return [
        f"{name}: {share:.1%} misses by {100 * max(low - share, share - high):.1f} points"
        for name, share, (low, high) in figures
        if not low <= share <= high
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", default="search:8")
    parser.add_argument("--games", type=int, default=1000, help="for each pair of styles")
    parser.add_argument("--draw-games", type=int, default=100, help="for each pair, with double_fall = draw")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=cores())
    given = parser.parse_args()
    styles = list(standard_styles().values())

    balance = weigh(styles, Options(), given.player, given.games, 0, given.seed, given.jobs)
    show(balance)
    missed = misses(balance)
    print("\n".join(missed) or "every target is met", flush=True)
    if given.draw_games:
        drawn = Options(double_fall="draw")
        other = weigh(styles, drawn, given.player, given.draw_games, 0, given.seed, given.jobs)
        print(f"draws, double_fall = draw: {draws(other)}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
