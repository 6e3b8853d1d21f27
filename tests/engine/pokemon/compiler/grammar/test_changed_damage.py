"""Attacks whose damage, coins or Special Conditions are not the usual ones."""

import msgspec
import pytest

from sekundant_engine.core import Move
from sekundant_engine.pokemon import PokemonGame
from sekundant_engine.pokemon.model.state import GameState
from sekundant_engine.pokemon.views.hints import attack_damage
from tests.engine.pokemon.table import attack, mon, play, trainer

EXTRA = "If this Pokémon has at least 2 extra Energy attached to it (in addition to this attack's cost),"
TWO_COINS = "Flip 2 coins. This attack does 30 damage for each heads."
BADGE = trainer(
    "Token",
    "Once during your turn, after you flip any coins for an attack of the Colorless Pokémon this card is "
    "attached to, you may ignore all results of those coin flips and begin flipping those coins again.",
    "Pokémon Tool",
)


def with_the_token(text, damage, *moves, kind="Colorless", **position):
    hero = mon("Hero", ("Try", damage, text), type=kind)
    return play(*moves, cards=[hero, BADGE], A={"active": {"card": "Hero", "tool": "Token"}}, **position)


@pytest.mark.parametrize(
    ("kind", "answer", "dealt"), [("Colorless", "yes", 60), ("Colorless", "no", 30), ("Fire", "", 30)]
)
def test_coins_are_flipped_again_once(kind, answer, dealt):
    coins = ["heads", "tails", "heads", "heads"]
    after = with_the_token(TWO_COINS, "30×", f"A attack Try; {answer}", kind=kind, chance=coins)
    assert after.B.active.damage == dealt


@pytest.mark.parametrize(("answer", "dealt"), [("yes", (0, 40)), ("no", (40, 0))])
def test_a_coin_for_each_pokemon_is_flipped_again_with_all_the_others(answer, dealt):
    text = "For each of your opponent's Pokémon, flip a coin. "
    text += "If heads, this attack does 40 damage to that Pokémon."
    coins = ["heads", "tails", "tails", "heads"]
    after = with_the_token(text, "", f"A attack Try; {answer}", chance=coins, B={"bench": ["Dummy"]})
    assert (after.B.active.damage, after.B.bench[0].damage) == dealt


def test_the_offer_to_flip_again_survives_a_save():
    game, match = PokemonGame(), with_the_token(TWO_COINS, "30×", chance=["tails"] * 2 + ["heads"] * 2).match
    game.apply(match, Move(0, ("attack Try",)))
    match = msgspec.json.decode(msgspec.json.encode(match), type=GameState)
    game.apply(match, Move(0, ("yes",)))
    assert match.sides[1].active.damage == 60


def test_the_damage_shown_is_the_same_with_a_second_flip():
    table = with_the_token("Flip 8 coins. This attack does 10 damage for each heads.", "10×")
    assert attack_damage(table.match, 0) == {"attack Try": (0, 80, False)}


@pytest.mark.parametrize(
    ("moves", "dealt"),
    [(("A attack Poke",), 70), (("A end", "B end", "A attack Poke"), 10), (("A attack Try",), 20)],
)
def test_one_attack_has_another_base_damage_next_turn(moves, dealt):
    text = "During your next turn, this Pokémon's Poke attack's base damage is 70."
    assert attack(text, 20, "B end", *moves).B.active.damage == 20 + dealt


def test_damage_for_each_remaining_prize_card():
    text = "This attack does 30 damage for each of your remaining Prize cards."
    assert attack(text, "30×", A={"prizes": ["Water Energy x4"]}).B.active.damage == 120


def test_worked_out_damage_ignores_weakness():
    text = (
        "This attack does 30 damage times the amount of Energy attached to this Pokémon. "
        "This damage isn't affected by Weakness or Resistance."
    )
    frail = mon("Frail", weaknesses=(("Colorless", "×2"),))
    assert (
        attack(text, "30×", energy=["Fire Energy x2"], cards=[frail], B={"active": "Frail"}).B.active.damage
        == 60
    )


@pytest.mark.parametrize(("energy", "dealt"), [(2, 90), (1, 20)])
def test_effects_are_ignored_only_under_the_condition(energy, dealt):
    text = (
        f"{EXTRA} this attack does 40 more damage, and this attack's damage isn't affected by any effects on "
        "your opponent's Active Pokémon."
    )
    wall = mon(
        "Wall",
        ability="This Pokémon takes 30 less damage from attacks (after applying Weakness and Resistance).",
    )
    after = attack(text, "50+", energy=["Fire Energy"] * energy, cards=[wall], B={"active": "Wall"})
    assert after.B.active.damage == dealt


def test_the_damage_is_done_before_the_attacker_switches():
    text = f"Switch this Pokémon with 1 of your Benched Pokémon. {EXTRA} this attack does 40 more damage."
    thorn = mon(
        "Thorn",
        ability="Attacks used by your opponent's Active Pokémon do 20 less damage "
        "(before applying Weakness and Resistance).",
    )
    after = attack(
        text, "50+", energy=["Fire Energy x2"], cards=[thorn], A={"bench": ["Tiny"]}, B={"active": "Thorn"}
    )
    assert (after.B.active.damage, after.A.active.card) == (70, "Tiny")


@pytest.mark.parametrize(("energy", "dealt"), [(2, 70), (1, 30)])
def test_more_counters_are_spread_instead(energy, dealt):
    text = (
        "Put 3 damage counters on your opponent's Pokémon in any way you like. "
        f"{EXTRA} put 7 damage counters on them instead."
    )
    assert attack(text, energy=["Fire Energy"] * energy).B.active.damage == dealt


def test_a_deeper_confusion_lasts_until_a_new_one():
    usual = "Your opponent's Active Pokémon is now Confused."
    deep = f"{usual} Put 7 damage counters instead of 3 on that Pokémon for this Special Condition."
    moves = ("A attack Deep", "B attack Poke", "A attack Usual", "B attack Poke")
    table = {"cards": [mon("Hero", ("Deep", "", deep), ("Usual", "", usual))], "A": {"active": "Hero"}}
    assert play(*moves[:2], chance=["tails"], **table).B.active.damage == 70
    assert play(*moves, chance=["tails"] * 2, **table).B.active.damage == 100


@pytest.mark.parametrize(
    ("move", "conditions"), [("A evolve A.active into Grown", ["confused"]), ("A retreat", [])]
)
def test_a_special_condition_outlasts_evolving(move, conditions):
    text = (
        "Confused Pokémon (both yours and your opponent's) don't recover from that Special Condition "
        "when they evolve or devolve."
    )
    ailing = {"card": "Tiny", "conditions": ["confused", "poisoned"]}
    seat = {"active": ailing, "bench": ["Dummy"], "hand": ["Vale", "Grown"]}
    after = play("A play Vale", move, cards=[trainer("Vale", text, "Stadium")], A=seat)
    assert after.A.active.conditions + after.A.bench[0].conditions == conditions
