"""What keeps damage, damage counters or a Knock Out off a Pokémon."""

import pytest

from sekundant_engine.pokemon.model import events
from sekundant_engine.pokemon.views.hints import attack_damage
from tests.engine.pokemon.table import attack, item, mon, play, trainer

HOLDER = "the Pokémon this card is attached to"
SAVED = "it is not Knocked Out, and its remaining HP becomes 20."
FIRM = f"If this Pokémon has full HP and would be Knocked Out by damage from an attack, {SAVED}"
LUCKY = (
    "If this Pokémon would be Knocked Out by damage from an attack, flip a coin. "
    "If heads, this Pokémon is not Knocked Out, and its remaining HP becomes 20."
)
SLIPPERY = "If any damage is done to this Pokémon by attacks, flip a coin. If heads, prevent that damage."
WEAK = {"weaknesses": (("Colorless", "×2"),)}
BRACE = trainer(
    "Brace",
    f"If {HOLDER} has full HP and would be Knocked Out by damage from an attack from your opponent's "
    f"Pokémon, {SAVED} Then, discard this card.",
    "Pokémon Tool",
)


def against(ability, damage, text="", hp=300, placed=None, more=None, cards=(), **position):
    wall = mon("Wall", hp=hp, ability=ability, **(more or {}))
    seat = {"active": {"card": "Wall", **(placed or {})}, "bench": ["Dummy"]}
    return attack(text, damage, cards=[wall, *cards], B=seat, **position)


@pytest.mark.parametrize(("damage", "more", "taken"), [(140, {}, 140), (150, {}, 0), (80, WEAK, 0)])
def test_big_damage_is_prevented(damage, more, taken):
    text = (
        "Prevent all damage done to this Pokémon by attacks from your opponent's Pokémon "
        "if that damage is 150 or more."
    )
    assert against(text, damage, more=more).B.active.damage == taken


@pytest.mark.parametrize(("blow", "taken"), [("Poke", 0), ("Slam", 100)])
def test_small_damage_is_prevented_for_a_turn(blow, taken):
    text = (
        "During your opponent's next turn, prevent all damage done to this Pokémon by attacks "
        "if that damage is 10 or less."
    )
    assert attack(text, "", f"B attack {blow}").A.active.damage == taken


@pytest.mark.parametrize(("coin", "taken"), [("heads", 0), ("tails", 70)])
def test_a_coin_prevents_damage(coin, taken):
    assert against(SLIPPERY, 70, chance=[coin]).B.active.damage == taken


def test_no_coin_is_flipped_against_damage_that_ignores_effects():
    text = "This attack's damage isn't affected by any effects on your opponent's Active Pokémon."
    assert against(SLIPPERY, 70, text).B.active.damage == 70


@pytest.mark.parametrize(("energy", "taken"), [("Fire Energy", 0), ("Water Energy", 70)])
def test_the_coin_may_need_energy(energy, taken):
    text = (
        "If this Pokémon has any Fire Energy attached and is damaged by an attack, flip a coin. "
        "If heads, prevent that damage."
    )
    assert against(text, 70, placed={"energy": [energy]}, chance=["heads"]).B.active.damage == taken


def test_the_damage_shown_allows_for_both_players_coins():
    hero = mon("Hero", ("Try", "30+", "Flip a coin. If heads, this attack does 40 more damage."))
    table = play(cards=[hero, mon("Wall", ability=SLIPPERY)], A={"active": "Hero"}, B={"active": "Wall"})
    assert attack_damage(table.match, 0) == {"attack Try": (0, 70, False)}


@pytest.mark.parametrize(("attacker", "taken", "kept"), [("Fireling", 70, None), ("Waterling", 100, "Nut")])
def test_a_tool_softens_one_blow_of_its_type(attacker, taken, kept):
    text = (
        f"If {HOLDER} is damaged by an attack from your opponent's Fire Pokémon, it takes 30 less damage "
        "(after applying Weakness and Resistance), and discard this card."
    )
    after = play(
        "A attack Slam",
        cards=[trainer("Nut", text, "Pokémon Tool")],
        A={"active": attacker},
        B={"active": {"card": "Dummy", "tool": "Nut"}},
    )
    assert (after.B.active.damage, after.B.active.tool) == (taken, kept)
    assert after.B.discard == ([] if kept else ["Nut"])


def test_an_unhurt_pokemon_endures():
    after = against(FIRM, 250, hp=90)
    assert (after.B.active.damage, after.A.prizes) == (70, 6)
    assert [(e.amount, e.left) for e in after.events if isinstance(e, events.Damaged)] == [(250, 20)]


def test_a_hurt_pokemon_does_not_endure():
    assert against(FIRM, 250, hp=90, placed={"damage": 10}).A.prizes == 5


def test_nobody_endures_damage_counters():
    assert against(FIRM, "", "Put 9 damage counters on your opponent's Active Pokémon.", hp=90).A.prizes == 5


@pytest.mark.parametrize(("coin", "prizes"), [("heads", 6), ("tails", 5)])
def test_a_coin_decides_who_endures(coin, prizes):
    after = against(LUCKY, 50, hp=90, placed={"damage": 80}, chance=[coin])
    assert after.A.prizes == prizes
    assert after.B.active.damage == (70 if coin == "heads" else 0)


@pytest.mark.parametrize(
    ("ability", "damage", "taken", "kept"),
    [(None, 90, 70, None), (None, 80, 80, "Brace"), (FIRM, 90, 70, "Brace")],
)
def test_a_tool_is_spent_only_by_saving(ability, damage, taken, kept):
    after = against(ability, damage, hp=90, placed={"tool": "Brace"}, cards=[BRACE])
    assert (after.B.active.damage, after.B.active.tool) == (taken, kept)


CAGE = trainer(
    "Pen",
    "Prevent all damage counters from being placed on Benched Pokémon (both yours and your opponent's) "
    "by effects of attacks and Abilities from the opponent's Pokémon.",
    "Stadium",
)


def penned(text):
    hero = mon("Hero", ("Try", "", text))
    sides = {"A": {"active": "Hero", "bench": ["Dummy"], "hand": ["Pen"]}, "B": {"bench": ["Dummy"]}}
    after = play("A play Pen", "A attack Try", cards=[hero, CAGE], **sides)
    return after.A.bench[0].damage, after.B.active.damage, after.B.bench[0].damage


def test_a_stadium_keeps_the_opponents_counters_off_the_bench():
    assert penned("Put 2 damage counters on each Pokémon (both yours and your opponent's).") == (20, 20, 0)
    assert penned("This attack does 30 damage to each of your opponent's Pokémon.") == (0, 30, 30)


def test_that_stadium_lets_an_items_counters_by():
    dart = trainer("Dart", "Put 2 damage counters on each of your opponent's Benched Pokémon.")
    after = play(
        "A play Pen", "A play Dart", cards=[CAGE, dart], A={"hand": ["Pen", "Dart"]}, B={"bench": ["Dummy"]}
    )
    assert after.B.bench[0].damage == 20


GUARD = mon(
    "Guard",
    ability="Damage counters on each Pokémon (both yours and your opponent's) "
    "can't be moved to other Pokémon.",
)


@pytest.mark.parametrize(("watcher", "damage"), [("Dummy", (0, 0, 50)), ("Guard", (20, 30, 0))])
def test_all_counters_move_unless_they_have_to_stay(watcher, damage):
    after = attack(
        "Move all damage counters from each of your Pokémon to your opponent's Active Pokémon.",
        hurt=20,
        cards=[GUARD],
        A={"bench": [{"card": "Dummy", "damage": 30}]},
        B={"bench": [watcher]},
    )
    assert (after.A.active.damage, after.A.bench[0].damage, after.B.active.damage) == damage


def test_a_card_that_moves_counters_is_not_offered_while_they_stay():
    text = "Move 1 damage counter from your Active Pokémon to your opponent's Active Pokémon."
    hurt = {"active": {"card": "Dummy", "damage": 30}}
    assert item(text, A=hurt).B.active.damage == 10
    item(text, A=hurt, B={"bench": ["Guard"]}, cards=[GUARD], refused=1)


@pytest.mark.parametrize(("kind", "taken"), [("Colorless", 40), ("Fire", 80)])
def test_one_weakness_is_not_applied(kind, taken):
    text = (
        f"Don't apply {kind} Weakness when Pokémon (both yours and your opponent's) take damage from attacks."
    )
    assert against(text, 40, more=WEAK).B.active.damage == taken


def test_the_bench_is_kept_from_the_opponents_attacks_only():
    shield = mon(
        "Shield", ability="Prevent all damage done to your Benched Pokémon by your opponent's attacks."
    )
    after = attack(
        "This attack does 20 damage to each Benched Pokémon (both yours and your opponent's).",
        cards=[shield],
        A={"bench": ["Shield"]},
        B={"bench": ["Shield"]},
    )
    assert (after.A.bench[0].damage, after.B.bench[0].damage) == (20, 0)
