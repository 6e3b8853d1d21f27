"""Where the commands get Pokémon cards and decks."""

import os
from functools import cached_property
from pathlib import Path

from sekundant_bot.errors import UsageError
from sekundant_bot.settings import Settings
from sekundant_bot.text.deck_problems import describe
from sekundant_bot.text.i18n import Translator, words_in
from sekundant_data.pokemon.catalogue import Catalogue, open_catalogue
from sekundant_data.pokemon.citing import find_print
from sekundant_data.pokemon.decks import STANDARD_MARKS, Deck, DeckProblem, Format, judge
from sekundant_data.pokemon.lists import MOST_BYTES, NOT_A_LIST, Reading, read_list
from sekundant_data.pokemon.names import name_key
from sekundant_data.pokemon.source import CatalogueError
from sekundant_data.pokemon.starters import starter_decks
from sekundant_engine.core import RecordError
from sekundant_engine.pokemon.compiler import Refusal, compile_card
from sekundant_engine.pokemon.model.cards import Card
from sekundant_engine.pokemon.model.printed import Printed

NO_CATALOGUE = "no card catalogue is imported: run `sekundant cards import`, or name one with --cards"


class Shelf:
    """The starter decks, and the catalogue given with `--cards` or else the imported one."""

    def __init__(self, given: Path | None, language: str = "en") -> None:
        self._given, self._language = given, language

    @cached_property
    def words(self) -> Translator:
        return words_in(self._language)

    @cached_property
    def _catalogue(self) -> Catalogue | None:
        path = self._given or Settings.load().cards_file
        try:
            return Catalogue.read(path) if self._given else open_catalogue(path)
        except CatalogueError as error:
            raise UsageError(f"{path}: {error}" if self._given else str(error)) from None

    def catalogue(self) -> Catalogue:
        if self._catalogue is None:
            raise UsageError(NO_CATALOGUE)
        return self._catalogue

    def reading(
        self, file: Path, format: Format = "open", marks: tuple[str, ...] = STANDARD_MARKS
    ) -> Reading:
        try:
            with file.open("rb") as opened:
                content = opened.read(MOST_BYTES + 1)
        except OSError as error:
            raise UsageError(f"{file}: the file cannot be read: {error.strerror}") from None
        reading = read_list(content, self.catalogue(), format, marks)
        if reading.problems and reading.problems[0].code in NOT_A_LIST:
            raise UsageError(f"{file}: {describe(reading.problems[0], self.words)}")
        return reading

    def deck(self, side: str) -> Deck:
        """A deck that is fit for a match: from a file, or a starter or theme deck by name."""
        if os.path.isfile(side):  # noqa: PTH113 (`Path.is_file` raises on a name that is too long)
            reading = self.reading(Path(side))
            deck, problems = reading.deck, list(reading.problems)
        else:
            deck = self._named_deck(side)
            problems = judge(deck)
        if problems:
            more = f" (and {len(problems) - 1} more)" if problems[1:] else ""
            raise UsageError(f"{side}: {describe(problems[0], self.words)}{more}")
        return deck

    def _named_deck(self, name: str) -> Deck:
        starters = starter_decks()
        for key, deck in starters.items():
            if name_key(name) in (name_key(key), name_key(deck.name)):
                return deck
        for deck in reversed(self._catalogue.theme_decks if self._catalogue else []):
            if name_key(name) == name_key(deck.name):
                return deck
        hint = "" if self._catalogue else f"; {NO_CATALOGUE}"
        raise UsageError(
            f"{name!r} is not a file, a theme deck or a starter deck ({', '.join(starters)}){hint}"
        )

    def find_card(self, spelling: str) -> Card:
        """For a position record."""
        card = self._printed(spelling)
        try:
            return compile_card(card)
        except Refusal as refusal:
            problem = DeckProblem("unplayable", {"name": spelling, "sentence": refusal.sentence})
            raise RecordError(describe(problem, self.words)) from None

    def _printed(self, spelling: str) -> Printed:
        if self._catalogue and (card := self._catalogue.find(spelling)):
            return card
        for deck in starter_decks().values():
            for card, _ in deck.cards:
                if spelling == card.id or name_key(spelling) == name_key(card.name):
                    return card
        found = self._catalogue and find_print(self._catalogue, spelling, "open", STANDARD_MARKS)
        if isinstance(found, DeckProblem):
            raise RecordError(describe(found, self.words))
        raise RecordError(f"{spelling!r} is not a starter card, and {NO_CATALOGUE}")
