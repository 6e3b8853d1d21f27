"""Position records: their answers, their errors, and taking a half-made action back."""

import pytest
from msgspec.structs import replace

from sekundant_engine.core import Move, RecordError
from sekundant_engine.pokemon import POKEMON
from sekundant_engine.pokemon.effects.destinations import To
from sekundant_engine.pokemon.effects.sources import Pile
from sekundant_engine.pokemon.effects.steps.control import AsOpponent
from sekundant_engine.pokemon.effects.steps.moving import MoveCards
from tests.engine.matches import load, save
from tests.engine.pokemon.table import attack, item, mon, play

TRADE = (
    "Discard 2 cards from your hand. If you do, search your deck for a Pokémon, reveal it, "
    "and put it into your hand. Then, shuffle your deck."
)
TRADER = {"hand": ["Fire Energy x2", "Tiny"], "deck": ["Tiny", "Dummy"]}
SWITCH = "Switch this Pokémon with 1 of your Benched Pokémon."
DISCARD = "Then, discard a card from your hand."


@pytest.mark.parametrize("answers", ["Fire Energy x2; Dummy", "Dummy; Fire Energy; Fire Energy; yes; 3"])
def test_a_question_takes_the_earliest_answers_that_it_offers_and_the_rest_are_ignored(answers):
    assert item(TRADE, answers=answers, A=TRADER).A.hand == ["Tiny", "Dummy"]


def test_a_question_with_one_answer_uses_up_a_matching_one():
    seat = {"hand": ["Tiny x2"], "deck": ["Tiny", "Dummy"]}
    assert item(TRADE, answers="Tiny x2; Dummy", A=seat).A.hand == ["Dummy"]
    assert item(TRADE, answers="Dummy", A=seat).A.hand == ["Dummy"]


def test_a_question_that_needs_an_answer_stops_the_replay():
    after = item(TRADE, A=TRADER)
    assert (after.waiting, after.A.discard, POKEMON.pending(after.match)[0].kind) == (["A"], [], "cards")


@pytest.mark.parametrize(("answers", "drawn"), [("", 1), ("yes", 1), ("no", 0)])
def test_you_may_takes_yes_unless_told_no(answers, drawn):
    assert len(attack("You may draw a card.", answers=answers).A.hand) == drawn


def test_a_spot_in_an_answer_means_who_stood_there_when_the_move_began():
    text = f"{SWITCH} Heal 30 damage from 1 of your Pokémon."
    bench = [{"card": name, "damage": 40} for name in ("Tiny", "Dummy")]
    after = attack(text, answers="A.bench1; A.bench2", hurt=40, A={"bench": bench})
    assert [(each.card, each.damage) for each in after.A.bench] == [("Dummy", 10), ("Hero", 40)]


def test_cards_to_be_put_in_order_stay_as_they_are_unless_answered():
    text = "Look at the top 3 cards of your deck and put them back in any order."
    seat = {"deck": ["Tiny", "Dummy", "Elder", "Friend"]}
    assert item(text, "A end", "B end", A=seat).A.hand == ["Tiny"]
    assert item(text, "A end", "B end", answers="Elder", A=seat).A.hand == ["Elder"]


def test_a_refused_move_leaves_the_position_before_it():
    after = play("A attack Poke", "A attack Poke", refused=2)
    assert (after.reason, after.B.active.damage) == ("not_your_move", 10)


@pytest.mark.parametrize(
    ("moves", "position", "cause"),
    [
        (["A dance"], {}, "dance"),
        (["A play Trinket"], {"A": {"hand": ["Trinket"]}}, "chance"),
        ([], {"A": {"active": "Trinket"}}, "Trinket"),
        ([], {"A": {"hand": ["Tiny x0"]}}, "Tiny x0"),
        ([], {"A": {"bench": [{"card": "Tiny", "conditions": ["asleep"]}]}}, "conditions"),
        ([], {"A": {"active": {"card": "Tiny", "conditions": ["asleep", "confused"]}}}, "conditions"),
        ([], {"A": {"active": {"card": "Tiny", "conditions": ["burned", "burned"]}}}, "conditions"),
        ([], {"rules": "base"}, "rules"),
    ],
)
def test_a_record_in_error_names_the_cause(moves, position, cause):
    with pytest.raises(RecordError, match=cause):
        play(*moves, **position)


@pytest.mark.parametrize(
    ("before", "chance", "retractable"),
    [
        ("Heal 30 damage from 1 of your Pokémon.", [], True),
        ("Draw a card.", [], False),
        ("Flip a coin.", ["heads"], False),
        ("Your opponent reveals their hand.", [], False),
        ("Discard the top card of your opponent's deck.", [], False),
        ("Your opponent discards their hand.", [], False),
    ],
)
def test_an_action_can_be_taken_back_until_it_uses_chance_or_shows_something(before, chance, retractable):
    seat = {"active": {"card": "Hurt", "damage": 10}, "hand": ["Tiny", "Dummy", "Elder"]}
    match = item(
        f"{before} {DISCARD}", cards=[mon("Hurt")], A=seat, B={"hand": ["Tiny"]}, chance=chance
    ).match
    assert POKEMON.pending(match)[0].kind == "cards"
    assert (POKEMON.can_retract(match, 0), POKEMON.can_retract(match, 1)) == (retractable, False)


@pytest.mark.parametrize(
    "step",
    [
        MoveCards(Pile("hand", how="random"), To("discard")),
        AsOpponent((MoveCards(Pile("hand", how="all"), To("discard")),)),
    ],
    ids=["a random card of one's own", "the opponent's hand, by the opponent"],
)
def test_chance_and_secrets_end_taking_back_whichever_step_meets_them(step):
    seat = {"hand": ["Trinket", "Tiny", "Dummy", "Elder"]}
    match = play(A=seat, B={"hand": ["Tiny"]}, chance=["Elder"]).match
    steps = (step, MoveCards(Pile("hand"), To("discard")))
    match = replace(match, cards=tuple(replace(card, steps=steps) for card in match.cards))
    POKEMON.apply(match, Move(0, ("play Trinket",)))
    assert (POKEMON.pending(match)[0].kind, POKEMON.can_retract(match, 0)) == ("cards", False)


def test_a_match_loads_in_the_middle_of_taking_energy_from_one_of_several_pokemon():
    held = {"card": "Dummy", "energy": ["Fire Energy", "Water Energy"]}
    text = "Move a basic Energy from 1 of your Pokémon to another of your Pokémon."
    match = item(text, answers="A.active", A={"active": held, "bench": [held]}).match
    assert POKEMON.pending(match)[0].kind == "cards"
    assert load(POKEMON, save(match)) == match
