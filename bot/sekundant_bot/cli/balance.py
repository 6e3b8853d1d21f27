import json
import os
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sekundant_bot.cli.output import AsJson, InLanguage, printable
from sekundant_bot.cli.simulate import Jobs, Seed, checked_player, progress_bar
from sekundant_bot.errors import UsageError

if TYPE_CHECKING:
    from sekundant_bot.render.simulation import Balance
    from sekundant_data.styles import Style
    from sekundant_engine.duel import Options
    from sekundant_engine.players import Tally


def balance(
    chosen: Annotated[
        list[str] | None, typer.Argument(metavar="[STYLE]...", help="Only these styles, by id.")
    ] = None,
    sheet: Annotated[
        Path | None,
        typer.Option("--styles", metavar="FILE", readable=False, help="A sheet of your own styles."),
    ] = None,
    player: Annotated[
        str, typer.Option(help="Plays both sides: random, greedy, search or search:N.")
    ] = "greedy",
    games: Annotated[int, typer.Option(min=1, max=10**9, help="Duels for each pair of styles.")] = 1000,
    gap_games: Annotated[
        int | None,
        typer.Option(
            min=0, max=10**9, help="Duels for each gap in points; as --games by default, 0 for none."
        ),
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A rule option, such as double_fall=draw.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="FILE", readable=False, help="The PNG to write.")] = Path(
        "balance.png"
    ),
    language: InLanguage = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Play every style of the duel against every other, and draw who wins."""
    from sekundant_bot.cli.sides import named
    from sekundant_bot.render.balance import balance_picture
    from sekundant_bot.render.simulation import cores, weigh
    from sekundant_bot.settings import Settings
    from sekundant_data.styles import standard_styles

    drawn_in = language or Settings.load().default_language
    own = _read(sheet, drawn_in) if sheet else standard_styles()
    styles = [named(standard_styles() | own, key, "style") for key in dict.fromkeys(chosen or own)]
    if len(styles) < 2:
        raise UsageError(f"it takes two styles to compare, and there is only {styles[0].id!r}")
    options, player = _options(option or []), checked_player(player)
    # Found out now, and not after an hour of play.
    if os.path.isdir(out) or not os.access(out if os.path.exists(out) else out.parent, os.W_OK):  # noqa: PTH110, PTH112
        raise UsageError(f"{out}: --out must name a file in a folder that exists and can be written to")

    with progress_bar() as progress:
        gap_games = games if gap_games is None else gap_games
        found = weigh(styles, options, player, games, gap_games, seed, jobs or cores(), progress)

    if as_json:
        print(json.dumps(_report(found)))
    else:
        _show(found)
    try:
        out.write_bytes(balance_picture(found, drawn_in))
    except OSError as error:
        raise UsageError(f"{out}: the picture cannot be written: {error.strerror}") from None
    if not as_json:
        print(printable(f"The picture is in {out}."))


def _read(sheet: Path, language: str) -> dict[str, "Style"]:
    from sekundant_bot.text.i18n import words_in
    from sekundant_bot.text.sheet_problems import describe
    from sekundant_data.sheets import MOST_BYTES, Unreadable
    from sekundant_data.style_sheet import read_styles
    from sekundant_data.styles import standard_styles

    try:
        with sheet.open("rb") as opened:
            return read_styles(opened.read(MOST_BYTES + 1), standard_styles())
    except OSError as error:
        raise UsageError(f"{sheet}: the file cannot be read: {error.strerror}") from None
    except Unreadable as refusal:
        causes = (describe(each, words_in(language)) for each in refusal.problems)
        raise UsageError(f"{sheet}: {' '.join(causes)}") from None


def _options(given: list[str]) -> "Options":
    from sekundant_bot.cli.sides import named
    from sekundant_engine.duel import Options

    known = {name: name for name in Options.__struct_fields__}
    pairs = (each.partition("=") for each in given)
    try:
        return Options(**{named(known, name, "option"): value for name, _, value in pairs})
    except ValueError as error:
        raise UsageError(f"--option: {error}") from None


def _report(found: "Balance") -> dict[str, Any]:
    from sekundant_bot.render.simulation import score

    def figures(tally: "Tally") -> dict[str, Any]:
        return {**asdict(tally), **score(tally)._asdict()}

    ids = [style.id for style in found.styles]
    return {
        "player": found.player,
        "styles": [{"id": key, **figures(found.overall(place))} for place, key in enumerate(ids)],
        "pairs": [
            {"a": ids[a], "b": ids[b], **figures(each)} for (a, b), each in found.pairs.items() if a < b
        ],
        "lead": figures(found.lead),
        "gaps": [{"gap": gap, **figures(tally)} for gap, tally in found.gaps.items()],
        "seconds": found.seconds,
    }


def _show(found: "Balance") -> None:
    from sekundant_bot.render.simulation import score

    ids = [printable(style.id) for style in found.styles]
    rows = [(f"{ids[a]} against {ids[b]}", tally) for (a, b), tally in found.pairs.items() if a < b]
    rows += [(f"{key} against all", found.overall(place)) for place, key in enumerate(ids)]
    rows += [("The first lead", found.lead)]
    rows += [(f"Ahead by {gap}", tally) for gap, tally in found.gaps.items()]
    width = max(len(label) for label, _ in rows)
    print(f"{'':{width}}   Score   95% interval   Draws")
    for label, tally in rows:
        share, low, high = score(tally)
        print(f"{label:{width}}  {share:6.1%}  {low:6.1%}–{high:<6.1%}  {tally.draws / tally.games:6.1%}")
    print(f"A draw scores half. Seconds: {found.seconds:.2f}.")
