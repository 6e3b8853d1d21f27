import re

import pytest

from sekundant_bot.text.i18n import words_in
from sekundant_data.pokemon.decks import is_basic_energy, judge
from sekundant_data.pokemon.starters import ABOUT, starter_decks
from sekundant_engine.pokemon.model.cards import CONDITIONS
from sekundant_engine.pokemon.model.nodes import walk

DECKS = starter_decks()
PRINTED = {card for deck in DECKS.values() for card, _ in deck.cards}
ENGLISH = [
    *(deck.name for deck in DECKS.values()),
    *(text for card in PRINTED for text in (card.name, *card.rules)),
    *(
        text
        for c in PRINTED
        for part in (*c.attacks, *c.abilities)
        for text in (part.name, part.text)
        if text
    ),
]


@pytest.mark.parametrize("key", DECKS)
def test_a_starter_is_a_legal_theme_deck_with_a_short_id_and_a_line_in_each_language(key):
    assert (judge(DECKS[key]), DECKS[key].theme) == ([], True)
    assert re.fullmatch("[a-z]{1,12}", key)
    assert re.search("[а-я]", words_in("ru").names[ABOUT[key]])


def test_one_id_is_one_card():
    assert len({card.id for card in PRINTED}) == len(PRINTED)


def test_every_name_and_text_is_in_russian_too_with_the_same_amounts():
    for english in ENGLISH:
        russian = words_in("ru").names[english]
        assert not re.search("[A-Za-z]", re.sub("ex|GX|HP", "", russian))
        assert re.findall(r"[2-9]\d*|1\d+", russian) == re.findall(r"[2-9]\d*|1\d+", english)


def test_between_them_the_starters_show_every_rule():
    cards = tuple({card.id: card for deck in DECKS.values() for card in deck.compiled()}.values())
    nodes = list(walk(cards))
    tags = {"Stage 1", "Stage 2", "Item", "Tool", "Supporter", "Stadium", "Special Energy", "ex", "GX"}
    assert tags <= {tag for card in cards for tag in card.tags}
    kinds = {"Ability", "PutCounters", "Damage", "Flip", "Shuffle", "Switch", "Heal", "Leave"}
    assert kinds <= {type(node).__name__ for node in nodes}
    assert {each for node in nodes for each in getattr(node, "conditions", ())} == set(CONDITIONS)
    assert any(attack.once == "gx" for card in cards for attack in card.attacks)


@pytest.mark.parametrize("field", ["weaknesses", "resistances"])
def test_each_starter_meets_weakness_and_resistance_in_the_other(field):
    first, second = DECKS.values()
    for own, rival in ((first, second), (second, first)):
        types = {kind for card, _ in own.cards for kind in card.types}
        assert types & {kind for card, _ in rival.cards for kind, _ in getattr(card, field)}


def test_no_starter_card_takes_an_id_or_a_name_from_the_catalogue(catalogue):
    for card in PRINTED:
        assert catalogue.by_id(card.id) is None
        assert bool(catalogue.named(card.name)) == is_basic_energy(card), card.name
