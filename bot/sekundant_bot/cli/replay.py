import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sekundant_bot.cli.output import AsJson, CardsFrom, InLanguage, printable
from sekundant_bot.errors import UsageError

if TYPE_CHECKING:
    from sekundant_engine.core import AnyGame


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE", readable=False, help="Match records.")],
    given: CardsFrom = None,
    as_json: AsJson = False,
    language: InLanguage = None,
) -> None:
    """Replay match records, and tell each move by move."""
    from sekundant_data.records import read_record
    from sekundant_engine.core import RecordError, records
    from sekundant_engine.games import GAMES

    games = dict(GAMES)

    # Nothing is printed until every file has been replayed, so a script never gets half an answer.
    replays = []
    for file in files:
        try:
            record = read_record(file)
            if record["game"] == "pokemon" and games["pokemon"] is GAMES["pokemon"]:
                games["pokemon"] = _with_cards(given)
            replays.append((file, record, records.replay(games[record["game"]], record)))
        except RecordError as error:
            raise UsageError(f"{file}: {error}") from None

    if as_json:
        for _, _, played in replays:
            print(json.dumps(played.report()))
        return

    from sekundant_bot.cli.story import story
    from sekundant_bot.settings import Settings
    from sekundant_bot.text.i18n import words_in

    words = words_in(language or Settings.load().default_language)
    stories = ("\n".join(story(str(file), record, played, words)) for file, record, played in replays)
    print(printable("\n\n".join(stories)))


def _with_cards(given: Path | None) -> "AnyGame":
    from sekundant_bot.cli.catalogue import Shelf
    from sekundant_engine.pokemon.game import PokemonGame

    return PokemonGame(Shelf(given).find_card)
