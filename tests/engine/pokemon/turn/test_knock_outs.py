"""Knock Outs, Prize cards and the ways to win."""

import pytest

from sekundant_engine.pokemon.model import events
from tests.engine.pokemon.table import attack, item, mon, play

RECOIL = "This Pokémon does 300 damage to itself."
LAST = {"prizes": ["Water Energy"]}


def test_a_knock_out_discards_all_gives_a_prize_card_and_then_asks_for_a_new_active_pokemon():
    fallen = {"card": "Grown", "under": ["Tiny"], "energy": ["Fire Energy"], "damage": 200}
    rival = {"active": fallen, "bench": ["Tiny", "Dummy"]}
    after = play("A attack Slam", A={"prizes": ["Friend", "Trinket"]}, B=rival)
    assert sorted(after.B.discard) == ["Fire Energy", "Grown", "Tiny"]
    assert (after.A.hand, after.B.active, after.waiting, after.turn) == (["Friend"], None, ["B"], 3)


@pytest.mark.parametrize(
    ("tags", "prizes"),
    [
        *(([tag], 2) for tag in ("ex", "EX", "GX", "V", "VSTAR")),
        *((tags, 3) for tags in (["MEGA", "ex"], ["VMAX"], ["TAG TEAM", "GX"])),
        (["MEGA", "EX"], 2),
        (["Radiant"], 1),
    ],
)
def test_a_rule_box_sets_the_prize_cards(tags, prizes):
    rival = {"active": "Star", "bench": ["Tiny"]}
    assert play("A attack Slam", cards=[mon("Star", hp=100, tags=tags)], B=rival).A.prizes == 6 - prizes


def test_the_owners_opponent_takes_the_prize_cards_whoever_caused_it():
    after = attack(RECOIL, A={"bench": ["Tiny"]})
    assert (after.A.prizes, after.B.prizes) == (6, 5)


def test_a_knock_out_waits_for_the_end_of_the_attack():
    text = "Your opponent switches their Active Pokémon with 1 of their Benched Pokémon."
    kinds = [type(event) for event in attack(text, 300, B={"bench": ["Tiny"]}).events]
    assert kinds.index(events.Switched) < kinds.index(events.KnockedOut)


def test_play_goes_on_after_a_knock_out_outside_an_attack():
    text = "Put 5 damage counters on your opponent's Active Pokémon."
    after = item(text, "A attack Poke", B={"active": "Tiny", "bench": ["Dummy"]})
    assert (after.A.prizes, after.B.active.damage) == (5, 10)


def test_when_both_fall_all_prize_cards_are_taken_and_then_the_next_player_promotes_first():
    bench = {"bench": ["Tiny", "Dummy"]}
    after = attack(RECOIL, 300, A=bench, B=bench)
    assert (after.A.prizes, after.B.prizes, after.waiting) == (5, 5, ["B"])
    assert attack(RECOIL, 300, answers="B.bench2", A=bench, B=bench).waiting == ["A"]


@pytest.mark.parametrize(
    ("a", "b", "winner", "end"),
    [
        (LAST | {"bench": ["Tiny"]}, {"bench": ["Tiny"]}, "A", "prizes"),
        ({"bench": ["Tiny"]}, {}, "A", "no_pokemon"),
        (LAST | {"bench": ["Tiny"]}, LAST, "A", "prizes"),
        ({}, LAST, "B", "prizes"),
        ({}, {}, "tie", None),
        (LAST, LAST, "tie", None),
        (LAST, {"bench": ["Tiny"]}, "tie", None),
    ],
)
def test_whoever_wins_in_more_ways_wins(a, b, winner, end):
    after = attack(RECOIL, 300, A=a, B=b)
    assert (after.winner, after.end, after.waiting) == (winner, end, [])


def test_an_empty_deck_loses_only_at_the_turns_draw():
    empty = {"A": {"deck": ["Tiny"]}}
    assert item("Draw 3 cards.", "A end", **empty).winner is None
    after = item("Draw 3 cards.", "A end", "B end", **empty)
    assert (after.winner, after.end) == ("B", "deck_out")


def test_a_player_may_concede_out_of_turn_and_nothing_follows():
    after = play("B concede", "A end", refused=2)
    assert (after.winner, after.end, after.reason) == ("A", "conceded", "match_over")
