import json

import pytest

from sekundant_bot.text.i18n import words_in
from sekundant_data.pokemon.starters import starter_decks
from tests.data.pokemon.tiny import NONSENSE, write_folder


@pytest.fixture
def show(sekundant, tmp_path):
    folder = write_folder(tmp_path / "tiny")
    return lambda *arguments: sekundant("cards", "show", "--cards", folder, *arguments)


def sheets(result):
    assert (result.status, result.err) == (0, "")
    return [json.loads(line) for line in result.out.splitlines()]


def test_each_text_stands_beside_its_effect(show):
    assert show("new-11", "Emberkit NEW 1", "--language", "en").out == (
        "Ace Kettle (new-11)\n"
        "    Text:   Draw 4 cards.\n"
        "    Effect: Draw 4 cards.\n"
        "\n"
        "Emberkit (new-1)\n"
        "  Attack Nudge [Fire] 30\n"
        "    Effect: Deal 30 damage to your opponent's Active Pokémon.\n"
    )


def test_json_has_a_line_for_each_card_in_the_default_language(show):
    part = {"kind": "card", "name": "Ace Kettle", "text": "Draw 4 cards."}
    card = {"id": "new-11", "name": "Ace Kettle", "playable": True, "reason": None}
    assert sheets(show("ace kettle", "--json")) == [
        card | {"parts": [part | {"effect": "Возьмите из колоды 4 карты."}]}
    ]


def test_a_bare_name_shows_each_different_card_once_from_the_newest(show):
    assert [each["id"] for each in sheets(show("Emberkit", "--json"))] == ["new-1", "old-1"]
    assert len(sheets(show("Gilded Bell", "--json"))) == 1


def test_a_refused_card_shows_its_reason(show):
    (sheet,) = sheets(show("Juggler", "--json"))
    assert (sheet["playable"], sheet["reason"], sheet["parts"][0]["effect"]) == (False, NONSENSE, None)
    assert f"cannot play this card yet, because of “{NONSENSE}”" in show("Juggler", "--language", "en").out


@pytest.mark.parametrize(
    ("spelling", "cause"),
    [("Emberkti", "Nearest names: Emberkit"), ("", "There is no card"), ("Dozer PR-OL 7", "PR-OL OL001")],
)
def test_an_unknown_card_is_a_mistake_and_nothing_is_printed(show, spelling, cause):
    result = show("new-1", spelling, "--language", "en")
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_only_starter_cards_need_no_catalogue(sekundant):
    card, _ = starter_decks()["steppe"].cards[0]
    found = sheets(sekundant("cards", "show", card.id, card.name, words_in("ru").names[card.name], "--json"))
    assert [each["id"] for each in found] == [card.id] * 3
    assert "no card catalogue is imported" in sekundant("cards", "show", "Emberkit").err
