"""Attacks, damage, and Special Conditions."""

import pytest

from sekundant_engine.pokemon import POKEMON
from sekundant_engine.pokemon.model import events
from tests.engine.pokemon.table import attack, mon, play

TOUGH = "This Pokémon takes 30 less damage from attacks (after applying Weakness and Resistance)."
CHEER = (
    "Your Pokémon's attacks do 20 more damage to your opponent's Active Pokémon "
    "(before applying Weakness and Resistance)."
)
NO_DAMAGE = "Prevent all damage done to this Pokémon by attacks during your opponent's next turn."
NO_EFFECTS = (
    "Prevent all effects of attacks, including damage, done to this Pokémon during your opponent's next turn."
)
COUNTERS = "Put 2 damage counters on your opponent's Active Pokémon."
WEAK, RESISTS = {"weaknesses": (("Colorless", "×2"),)}, {"resistances": (("Colorless", "-20"),)}


def suffering(*conditions, card="Tiny", damage=0):
    return {"active": {"card": card, "conditions": list(conditions), "damage": damage}, "bench": ["Dummy"]}


@pytest.mark.parametrize(
    ("energy", "refused"),
    [(["Fire Energy", "Water Energy"], None), (["Water Energy x2"], 1), (["Fire Energy"], 1)],
)
def test_an_attack_needs_the_energy_it_names_and_keeps_it(energy, refused):
    cards = [mon("Hero", ("Try", 10, "", ["Fire", "Colorless"]))]
    after = play(
        "A attack Try", cards=cards, A={"active": {"card": "Hero", "energy": energy}}, refused=refused
    )
    assert (after.A.discard, after.turn) == ([], 3 if refused else 4)


def test_only_the_active_pokemon_attacks():
    play("A attack Slam", A={"active": "Tiny", "bench": ["Dummy"]}, refused=1)


def test_a_copied_attack_costs_nothing():
    text = "Choose 1 of your opponent's Active Pokémon's attacks and use it as this attack."
    rival = mon("Rival", ("Dear", 70, "", ["Fire"] * 4))
    assert attack(text, cards=[rival], B={"active": "Rival"}).B.active.damage == 70


@pytest.mark.parametrize(
    ("base", "defender", "damage"),
    [
        (50, {}, 70),
        (50, WEAK, 140),
        (50, WEAK | RESISTS, 120),
        (50, WEAK | RESISTS | {"ability": TOUGH}, 90),
        (10, RESISTS | {"ability": TOUGH}, 0),
        ("", WEAK, 0),
    ],
)
def test_damage_goes_by_attacker_weakness_resistance_and_defender(base, defender, damage):
    cards = [mon("Fan", ability=CHEER), mon("Rival", **defender)]
    after = attack("", base, cards=cards, A={"bench": ["Fan"]}, B={"active": "Rival"})
    assert after.B.active.damage == damage


@pytest.mark.parametrize(("defender", "active"), [(WEAK, 60), (RESISTS, 10)])
def test_weakness_and_resistance_do_not_apply_on_the_bench(defender, active):
    text = "This attack does 30 damage to each of your opponent's Pokémon."
    after = attack(text, cards=[mon("Rival", **defender)], B={"active": "Rival", "bench": ["Rival"]})
    assert (after.B.active.damage, after.B.bench[0].damage) == (active, 30)


def test_an_attacks_other_effects_follow_its_damage():
    text = "Your opponent switches their Active Pokémon with 1 of their Benched Pokémon."
    after = attack(text, 30, B={"bench": ["Tiny"]})
    assert (after.B.active.damage, after.B.bench[0].damage) == (0, 30)


@pytest.mark.parametrize("defender", [WEAK, RESISTS, {"ability": TOUGH}])
def test_counters_are_not_damage(defender):
    assert attack(COUNTERS, cards=[mon("Rival", **defender)], B={"active": "Rival"}).B.active.damage == 20


@pytest.mark.parametrize(("shield", "damage"), [(NO_DAMAGE, 20), (NO_EFFECTS, 0)])
def test_an_attacks_counters_are_stopped_only_by_what_prevents_effects(shield, damage):
    cards = [mon("Rival", ("Curse", 50, COUNTERS))]
    assert attack(shield, "", "B attack Curse", cards=cards, B={"active": "Rival"}).A.active.damage == damage


@pytest.mark.parametrize(
    ("name", "text"), [("Nova-GX", ""), ("Nova", "(You can't use more than 1 VSTAR Power in a game.)")]
)
def test_each_player_has_one_gx_attack_and_one_vstar_power_a_game(name, text):
    moves = [f"{seat} attack {name}" for seat in "ABA"]
    play(*moves, cards=[mon("Star", (name, 10, text))], A={"active": "Star"}, B={"active": "Star"}, refused=3)


def test_a_tera_pokemon_takes_no_damage_on_the_bench():
    rule = (
        "Tera: As long as this Pokémon is on your Bench, prevent all damage done to this Pokémon by attacks "
        "(both yours and your opponent's)."
    )
    text = "This attack does 30 damage to each of your opponent's Pokémon."
    tera = mon("Gem ex", tags=["ex", "Tera"], rules=(rule,))
    after = attack(text, cards=[tera], B={"active": "Gem ex", "bench": ["Gem ex"]})
    assert (after.B.active.damage, after.B.bench[0].damage) == (30, 0)


@pytest.mark.parametrize(("coin", "own", "dealt"), [("heads", 0, 10), ("tails", 30, 0)])
def test_a_confused_attacker_flips_first(coin, own, dealt):
    after = play("A attack Poke", A=suffering("confused"), chance=[coin])
    assert (after.A.active.damage, after.B.active.damage, after.turn) == (own, dealt, 4)


@pytest.mark.parametrize("condition", ["asleep", "paralyzed"])
@pytest.mark.parametrize("move", ["attack Poke", "retreat"])
def test_a_sleeping_or_paralyzed_pokemon_neither_attacks_nor_retreats(condition, move):
    play(f"A {move}", A=suffering(condition), refused=1)


def test_a_confused_pokemon_retreats_with_no_flip_and_the_bench_ends_its_conditions():
    assert play("A retreat", A=suffering("confused", "burned", "poisoned")).A.bench[0].conditions == []


@pytest.mark.parametrize(
    ("condition", "chance", "damage", "stays"),
    [
        ("poisoned", [], 10, True),
        ("burned", ["heads"], 20, False),
        ("burned", ["tails"], 20, True),
        ("asleep", ["heads"], 0, False),
        ("asleep", ["tails"], 0, True),
        ("confused", [], 0, True),
    ],
)
@pytest.mark.parametrize("seat", "AB")
def test_the_checkup_treats_both_players(seat, condition, chance, damage, stays):
    active = play("A end", chance=chance, **{seat: suffering(condition)})[seat]["active"]
    assert (active["damage"], active["conditions"]) == (damage, [condition] * stays)


def test_paralysis_ends_after_its_owners_next_turn():
    theirs, own = "Your opponent's Active Pokémon is now Paralyzed.", "This Pokémon is now Paralyzed."
    assert attack(theirs).B.active.conditions == ["paralyzed"]
    assert attack(theirs, "", "B end").B.active.conditions == []
    assert attack(own, "", "B end").A.active.conditions == ["paralyzed"]
    assert attack(own, "", "B end", "A end").A.active.conditions == []


@pytest.mark.parametrize("old", ["asleep", "confused", "paralyzed"])
@pytest.mark.parametrize("new", ["Asleep", "Confused", "Paralyzed"])
def test_sleep_confusion_and_paralysis_replace_one_another_and_leave_poison_and_burns(old, new):
    rival = suffering(old, "poisoned", "burned")
    after = attack(f"Your opponent's Active Pokémon is now {new}.", B=rival, chance=["tails"] * 2)
    assert after.B.active.conditions == sorted([new.lower(), "poisoned", "burned"])


def test_a_new_poison_replaces_a_stronger_one():
    plain = "Your opponent's Active Pokémon is now Poisoned."
    strong = f"{plain} Put 3 damage counters instead of 1 on that Pokémon between turns."
    snake = mon("Snake", ("Fang", "", strong), ("Nip", "", plain))
    after = play("A attack Fang", "B end", "A attack Nip", cards=[snake], A={"active": "Snake"})
    assert after.B.active.damage == 30 + 30 + 10


def test_the_checkup_goes_by_condition_and_within_each_the_player_whose_turn_ended_is_first():
    ill = suffering("asleep", "burned", "poisoned")
    after = play("B end", turn=4, A=ill, B=ill, chance=["tails"] * 4)
    told = [
        (e.condition, e.seat) for e in after.events if isinstance(e, events.CountersPlaced | events.Flipped)
    ]
    assert list(dict.fromkeys(told)) == [(c, s) for c in ("poisoned", "burned", "asleep") for s in (1, 0)]


def test_knock_outs_wait_for_the_end_of_the_checkup():
    after = play("A end", B=suffering("poisoned", "asleep", damage=40), chance=["tails"])
    kinds = [type(event) for event in after.events]
    assert kinds[:3] == [events.CountersPlaced, events.Flipped, events.KnockedOut]


@pytest.mark.parametrize(
    ("text", "printed", "hint"),
    [
        ("", 30, (60, 60, False)),
        ("Flip 2 coins. This attack does 30 damage for each heads.", "30×", (0, 120, False)),
        (
            "Flip a coin until you get tails. This attack does 10 damage for each heads.",
            "10×",
            (0, 240, True),
        ),
    ],
)
def test_a_hint_gives_the_least_and_the_most_damage(text, printed, hint):
    cards = [mon("Hero", ("Try", printed, text)), mon("Rival", **WEAK)]
    match = play(cards=cards, A={"active": "Hero"}, B={"active": "Rival"}).match
    assert (POKEMON.hints(match, 0), POKEMON.hints(match, 1)) == ({"attack Try": hint}, {})
