"""The cards that a word on the command line may mean."""

from sekundant_bot.cli.catalogue import Shelf
from sekundant_bot.errors import UsageError
from sekundant_bot.text.deck_problems import describe
from sekundant_bot.text.i18n import in_every_language
from sekundant_data.pokemon.citing import find_print
from sekundant_data.pokemon.decks import STANDARD_MARKS, DeckProblem
from sekundant_data.pokemon.names import name_key
from sekundant_data.pokemon.starters import starter_decks
from sekundant_engine.pokemon.model.printed import Printed


def cards_meant(spelling: str, shelf: Shelf) -> list[Printed]:
    """One for an id or a deck list's spelling. For a bare name, each distinct card, from the newest."""
    for deck in starter_decks().values():
        for card, _ in deck.cards:
            names = map(name_key, in_every_language(card.name).values())
            if spelling == card.id or name_key(spelling) in names:
                return [card]
    catalogue = shelf.catalogue()
    if issues := catalogue.named(spelling):
        return list({card.id: card for card in map(catalogue.card, reversed(issues))}.values())
    found = find_print(catalogue, spelling, "open", STANDARD_MARKS)
    if isinstance(found, DeckProblem):
        raise UsageError(describe(found, shelf.words))
    return [catalogue.card(found)]
