import json
from pathlib import Path
from typing import Annotated

import typer

from sekundant_bot.cli.output import AsJson, CardsFrom, InFormat, InLanguage, printable
from sekundant_bot.errors import UsageError

ARCHIVE = "https://github.com/PokemonTCG/pokemon-tcg-data/archive/refs/heads/master.zip"

cards = typer.Typer(name="cards", help="The Pokémon card catalogue.")


@cards.command("import")
def import_(
    source: Annotated[
        str, typer.Argument(metavar="[DIR, ZIP or URL]", help="By default, the public archive.")
    ] = ARCHIVE,
    as_json: AsJson = False,
) -> None:
    """Import the catalogue. It replaces the old one only when it is whole, and a running bot picks it up."""
    from tempfile import TemporaryDirectory

    from rich.console import Console
    from rich.progress import Progress

    from sekundant_bot.settings import Settings
    from sekundant_data.pokemon.catalogue import Catalogue
    from sekundant_data.pokemon.download import download
    from sekundant_data.pokemon.source import CatalogueError

    file, console, path = Settings.load().cards_file, Console(stderr=True), Path(source)
    try:
        with (
            Progress(console=console, disable=not console.is_terminal) as bar,
            TemporaryDirectory() as folder,
        ):
            if source.lower().startswith(("http://", "https://")):
                task, path = bar.add_task("Downloading", total=None), Path(folder, "cards.zip")
                download(source, path, lambda done, size: bar.update(task, completed=done, total=size))
                bar.update(task, completed=1, total=1)
            catalogue = Catalogue.read(path, lambda names: bar.track(names, description="Reading"))
        catalogue.save(file)
    except CatalogueError as error:
        raise UsageError(f"{source}: {error}") from None
    except OSError as error:
        raise UsageError(f"{file}: the catalogue cannot be saved: {error.strerror}") from None

    prints, sets, themes = catalogue.prints, len(catalogue.source.sets), len(catalogue.theme_decks)
    if as_json:
        print(json.dumps({"prints": prints, "sets": sets, "theme_decks": themes, "file": str(file)}))
    else:
        print(printable(f"Imported into {file}. Prints: {prints}. Sets: {sets}. Theme decks: {themes}."))


@cards.command()
def coverage(format: InFormat = "open", given: CardsFrom = None, as_json: AsJson = False) -> None:
    """Say which cards the referee can play, and what stops it on the rest."""
    from sekundant_bot.cli.catalogue import Shelf
    from sekundant_bot.settings import Settings
    from sekundant_data.pokemon.decks import refusal_of

    distinct = Shelf(given).catalogue().distinct(format, Settings.load().marks)
    refused = [
        {"id": card.id, "name": card.name, "reason": reason}
        for card in distinct
        if (reason := refusal_of(card)) is not None
    ]
    playable = len(distinct) - len(refused)
    if as_json:
        print(json.dumps({"distinct": len(distinct), "playable": playable, "refused": refused}))
        return
    for card in refused:
        print(printable(" ".join("{id} {name}: {reason}".format(**card).split())))
    share = playable / max(len(distinct), 1)
    print(f"Playable in {format.title()}: {playable} of {len(distinct)} distinct cards ({share:.1%}).")


@cards.command()
def show(
    spellings: Annotated[
        list[str], typer.Argument(metavar="CARD", help="An id, a deck list's spelling, or a name.")
    ],
    given: CardsFrom = None,
    as_json: AsJson = False,
    language: InLanguage = None,
) -> None:
    """Print each text of a card beside its compiled effect in plain words."""
    from sekundant_bot.cli.card_search import cards_meant
    from sekundant_bot.cli.card_sheets import sheet, written
    from sekundant_bot.cli.catalogue import Shelf
    from sekundant_bot.settings import Settings

    shelf = Shelf(given, language or Settings.load().default_language)
    # Nothing is printed until every card has been found, so a script never gets half an answer.
    sheets = [sheet(card, shelf.words) for spelling in spellings for card in cards_meant(spelling, shelf)]
    if as_json:
        print("\n".join(map(json.dumps, sheets)))
    else:
        print(printable("\n\n".join(written(each, shelf.words) for each in sheets)))
