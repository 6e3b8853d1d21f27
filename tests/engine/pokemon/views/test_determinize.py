from collections import Counter
from random import Random

import pytest

from sekundant_data.sparring import guesses
from sekundant_engine.core import Chance, Move
from sekundant_engine.players import RandomPlayer, play_out
from sekundant_engine.pokemon import POKEMON, Setup
from sekundant_engine.pokemon.compiler import compile_card
from tests.engine.matches import answer, moments, save
from tests.engine.pokemon.table import item, mon, play, trainer

STEPPE, MARSH = STARTERS = guesses("pokemon")


def ids(cards):
    return Counter(card.id for card in cards)


def after_setting_up(a, b):
    state, dice = POKEMON.start(Setup.of(a, b, first=0), Chance(b"seed"))[0], Random(0)
    while not state.turn:
        POKEMON.apply(state, answer(POKEMON, state, POKEMON.pending(state)[0], dice))
    return state


@pytest.mark.parametrize("known", [STARTERS, ()], ids=["known lists", "no lists"])
def test_a_redeal_is_the_same_whatever_is_hidden(known):
    for number, (state, _) in enumerate(moments(POKEMON, every=9)):
        seat = number % 2
        other = POKEMON.redeal(state, seat, Random(number), () if known else STARTERS)
        assert save(POKEMON.redeal(other, seat, Random(0), known)) == save(
            POKEMON.redeal(state, seat, Random(0), known)
        )


def test_the_opponents_list_and_the_order_of_the_table_leave_no_trace_before_a_card_is_shown():
    states = [POKEMON.start(Setup.of(deck, STEPPE), Chance(b"seed"))[0] for deck in (STEPPE[::-1], MARSH)]
    assert states[0].cards != states[1].cards
    assert len({save(POKEMON.redeal(state, 1, Random(0), STARTERS)) for state in states}) == 1


def test_cards_just_drawn_by_the_opponent_leave_no_trace_in_the_middle_of_an_effect():
    def drawn(card):
        state = play(
            cards=[trainer("Try", "Draw 2 cards. Then, discard a card from your hand.")],
            A={"hand": ["Try", "Dummy"], "deck": [card] * 5},
        ).match
        POKEMON.apply(state, Move(0, ("play Try",)))
        assert state.stack[0].moved
        return save(POKEMON.redeal(state, 1, Random(0)))

    assert drawn("Tiny") == drawn("Trinket")


def test_the_known_list_that_fits_what_has_been_seen_is_the_guess():
    state = after_setting_up(STEPPE, MARSH)
    for seed in range(5):
        assert Counter(POKEMON.cards(POKEMON.redeal(state, 0, Random(seed), STARTERS), 1)) == ids(MARSH)


def test_an_unknown_deck_is_guessed_to_have_more_of_what_was_seen_and_energy_for_it():
    stranger = compile_card(mon("Stranger", ("Hex", 50, "", ["Psychic"])))
    secret = compile_card(trainer("Secret", "Flip a coin."))
    state = after_setting_up(STEPPE, [stranger] * 10 + [secret] * 50)
    guessed = POKEMON.redeal(state, 0, Random(0), STARTERS)
    names = Counter(
        card.name for card in guessed.cards for held in POKEMON.cards(guessed, 1) if held == card.id
    )
    assert names.total() == 60
    assert names["Stranger"] >= 3
    assert names["Psychic Energy"] == 18
    assert secret not in guessed.cards
    assert play_out(POKEMON, guessed, [RandomPlayer(Random(0))] * 2)[0].winner in (0, 1)


ORDER = "Look at the top 3 cards of your deck and put them back in any order."


@pytest.mark.parametrize(
    ("text", "known"),
    [
        (ORDER, ["Elder", "Tiny", "Grown"]),
        (f"{ORDER} Draw a card.", ["Tiny", "Grown"]),
        (f"{ORDER} Put a card from your hand on the bottom of your deck.", ["Elder", "Tiny", "Grown"]),
        (f"{ORDER} Then, shuffle your deck.", []),
        ("Switch a card from your hand with the top card of your deck.", ["Friend"]),
        ("Look at the top 3 cards of your opponent's deck and put them back in any order.", []),
    ],
)
def test_a_redeal_keeps_the_top_of_the_deck_just_for_the_seat_that_laid_it(text, known):
    seat = {"deck": ["Tiny", "Grown", "Elder", "Trinket", "Dummy"], "hand": ["Friend"]}
    state = item(text, answers="Elder; Tiny; Grown", A=seat, B=seat).match

    def fixed(viewer, owner):
        worlds = [POKEMON.redeal(state, viewer, Random(seed)) for seed in range(12)]
        layers = zip(*(each.names(each.sides[owner].deck[::-1]) for each in worlds), strict=True)
        return [layer[0] for layer in layers if len(set(layer)) == 1]

    assert fixed(0, 0) == known
    assert fixed(1, 1) == fixed(1, 0) == []
