import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from sekundant_bot.cli.output import AsJson, CardsFrom
from sekundant_bot.errors import UsageError

if TYPE_CHECKING:
    from sekundant_bot.render.simulation import Progress
    from sekundant_engine.players import Tally

Seed = Annotated[int, typer.Option(help="The same seed gives the same matches.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, help="How many processes play. By default, one a core.")
]


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's name.")],
    side_a: Annotated[str, typer.Argument(metavar="SIDE_A", help="What A plays with: a style, or a deck.")],
    side_b: Annotated[str, typer.Argument(metavar="SIDE_B", help="What B plays with.")],
    games: Annotated[int, typer.Option(min=1, max=10**9, help="How many matches to play.")] = 1000,
    seed: Seed = 0,
    players: Annotated[
        str, typer.Option(help="Who plays A and B: random, greedy, search or search:N.")
    ] = "random,random",
    rules: Annotated[
        Literal["current", "sun-moon"] | None,
        typer.Option(help="Pokémon's rule set. By default sun-moon if neither deck is a file."),
    ] = None,
    jobs: Jobs = None,
    given: CardsFrom = None,
    as_json: AsJson = False,
) -> None:
    """Let computer players fight many matches. The sides take turns to move first."""
    from sekundant_bot.cli.sides import SET_UPS, Terms, named
    from sekundant_bot.render.simulation import Series, cores, play
    from sekundant_data.sparring import guesses

    setups = named(SET_UPS, game, "game")(side_a, side_b, Terms(given, rules))
    kinds = [kind.strip() for kind in players.split(",")]
    if len(kinds) != 2:
        raise UsageError("--players takes two names with a comma between them, such as random,random")
    series = Series(game, setups, [checked_player(kind) for kind in kinds], seed, games, guesses(game))
    with progress_bar() as progress:
        [tally], seconds = play([series], jobs or cores(), progress)

    if as_json:
        print(json.dumps({**asdict(tally), "seconds": seconds}))
    else:
        _show(tally, [f"A: {side_a} ({kinds[0]})", f"B: {side_b} ({kinds[1]})"], seconds)


def checked_player(name: str) -> str:
    from sekundant_engine.players import player_named

    try:
        player_named(name)
    except ValueError as error:
        raise UsageError(str(error)) from None
    return name


@contextmanager
def progress_bar() -> Iterator["Progress | None"]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    # With no thread of its own, which workers must not be forked from under.
    with Progress(console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("Playing")
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


def _show(tally: "Tally", sides: list[str], seconds: float) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table("", Column("Matches", justify="right"), Column("Share", justify="right"), box=None)
    for label, count in zip([*sides, "Draws"], [*tally.wins, tally.draws], strict=True):
        table.add_row(label, str(count), f"{count / tally.games:.1%}")
    console = Console(markup=False, highlight=False)
    console.print(table)
    console.print(f"Matches: {tally.games}. Decisions: {tally.decisions}. Seconds: {seconds:.2f}.")
