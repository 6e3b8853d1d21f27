"""Effects that last for a turn or two."""

import pytest

from tests.engine.pokemon.table import attack, item, mon

BEFORE = "(before applying Weakness and Resistance)"
AFTER = "(after applying Weakness and Resistance)"
THEIRS, YOURS = "during your opponent's next turn", "during your next turn"
FIRE = "Fire Energy"
RIVAL = {"active": {"card": "Dummy", "energy": [FIRE]}, "bench": ["Tiny"], "hand": ["Trinket", FIRE]}


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (f"The Defending Pokémon can't retreat {THEIRS}.", "retreat"),
        (f"{THEIRS}, the Defending Pokémon can't use attacks.", "attack Slam"),
        (f"If the Defending Pokémon is a Basic Pokémon, it can't attack {THEIRS}.", "attack Poke"),
        (
            f"{THEIRS}, attacks used by the Defending Pokémon cost Colorless more, and its Retreat Cost is "
            "Colorless more.",
            "retreat",
        ),
        (
            "Your opponent can't play any Trainer cards from their hand during their next turn.",
            "play Trinket",
        ),
        (
            f"{THEIRS}, Energy can't be attached from your opponent's hand to the Defending Pokémon.",
            f"attach {FIRE} to B.active",
        ),
        (
            "Choose 1 of your opponent's Active Pokémon's attacks. That Pokémon can't use that attack "
            f"{THEIRS}.",
            "attack Slam",
        ),
    ],
)
def test_a_ban_holds_for_the_opponents_next_turn_only(text, move):
    table = {"answers": "Slam", "B": RIVAL, "chance": ["heads"]}
    assert attack(text, 10, f"B {move}", refused=2, **table).turn == 4
    assert attack(text, 10, "B end", "A end", f"B {move}", **table).turn >= 6


@pytest.mark.parametrize(
    "text",
    [
        f"If the Defending Pokémon is an Evolution Pokémon, it can't attack {THEIRS}.",
        f"Choose 1 of your opponent's Active Pokémon's attacks. {THEIRS}, that Pokémon can't use that "
        "attack.",
    ],
)
def test_a_ban_reaches_no_further_than_it_says(text):
    assert attack(text, 10, "B attack Poke", answers="Slam").A.active.damage == 10


def test_going_to_the_bench_ends_an_attacks_effect():
    after = attack(f"The Defending Pokémon can't attack {THEIRS}.", 10, "B retreat", "B attack Poke", B=RIVAL)
    assert after.A.active.damage == 10


@pytest.mark.parametrize(
    ("text", "move", "refused"),
    [
        (f"This Pokémon can't use Try {YOURS}.", "attack Try", 3),
        (f"This Pokémon can't use Try {YOURS}.", "attack Poke", None),
        (f"{YOURS}, this Pokémon can't attack.", "attack Poke", 3),
        (f"Heal 30 damage from this Pokémon. It can't retreat {YOURS}.", "retreat", 3),
    ],
)
def test_a_ban_on_your_own_next_turn(text, move, refused):
    after = attack(text, 10, "B end", f"A {move}", energy=[FIRE], A={"bench": ["Tiny"]}, refused=refused)
    assert after.turn == (5 if refused else 6)


@pytest.mark.parametrize(
    ("text", "coins", "damage"),
    [
        (f"{THEIRS}, this Pokémon takes 40 less damage from attacks {AFTER}.", [], 60),
        (f"{THEIRS}, this Pokémon takes 40 more damage from attacks {AFTER}.", [], 140),
        (
            f"{THEIRS}, all of your Pokémon take 40 less damage from attacks {AFTER}. (This includes new "
            "Pokémon that come into play.)",
            [],
            60,
        ),
        (f"Prevent all damage done to this Pokémon by attacks from Basic Pokémon {THEIRS}.", [], 0),
        (f"Prevent all damage done to this Pokémon by attacks from Evolution Pokémon {THEIRS}.", [], 100),
        (
            "Flip a coin. If heads, prevent all effects of attacks, including damage, done to this "
            f"Pokémon {THEIRS}.",
            ["heads"],
            0,
        ),
        (
            "Flip a coin. If heads, prevent all effects of attacks, including damage, done to this "
            f"Pokémon {THEIRS}.",
            ["tails"],
            100,
        ),
        (
            f"{THEIRS}, if the Defending Pokémon tries to use an attack, your opponent flips a coin. If "
            "tails, that attack doesn't happen.",
            ["heads"],
            100,
        ),
        (
            f"{THEIRS}, if the Defending Pokémon tries to use an attack, your opponent flips 2 coins. If "
            "either of them is tails, that attack doesn't happen.",
            ["heads", "tails"],
            0,
        ),
    ],
)
def test_a_guard_lasts_one_turn(text, coins, damage):
    after = attack(text, 10, "B attack Slam", "A end", "B attack Poke", chance=coins)
    assert after.A.active.damage == damage + 10


def test_a_bonus_waits_for_your_next_turn():
    text = f"{YOURS}, this Pokémon's attacks do 50 more damage to your opponent's Active Pokémon {BEFORE}."
    assert (
        attack(text, 20, "B end", "A attack Poke", "B end", "A attack Poke").B.active.damage == 20 + 60 + 10
    )


def test_a_trainers_bonus_reaches_a_pokemon_that_comes_later():
    text = (
        "During this turn, your Pokémon's attacks do 50 more damage to your opponent's Active Pokémon "
        f"{BEFORE}."
    )
    seat = {"active": "Fireling", "hand": ["Tiny"]}
    moves = "A play Tiny", "A retreat", "A attack Poke", "B end", "A attack Poke"
    assert item(text, *moves, A=seat).B.active.damage == 60 + 10


def test_a_changed_weakness_keeps_its_amount():
    text = (
        "The Defending Pokémon's Weakness is now Colorless until the end of your next turn. (The amount "
        "of Weakness doesn't change.)"
    )
    leaf = mon("Leaf", weaknesses=(("Fire", "+30"),))
    after = attack(
        text, "", "B end", "A attack Poke", "B end", "A attack Poke", cards=[leaf], B={"active": "Leaf"}
    )
    assert after.B.active.damage == 40 + 10


def test_a_lasting_trigger_strikes_back():
    text = (
        f"{THEIRS}, if this Pokémon is damaged by an attack, put 4 damage counters on the Attacking Pokémon."
    )
    assert attack(text, "", "B attack Poke", "A end", "B attack Poke").B.active.damage == 40


def test_attaching_may_end_the_turn():
    text = (
        f"{THEIRS}, if they attach an Energy card from their hand to the Defending Pokémon, their turn ends."
    )
    turns = [attack(text, "", f"B attach {FIRE} to B.{spot}", B=RIVAL).turn for spot in ("active", "bench1")]
    assert turns == [5, 4]


def test_a_trainers_extra_prize_is_for_whoever_is_active_then():
    text = (
        "During this turn, if your opponent's Active Pokémon is Knocked Out by damage from an attack used "
        "by your Pokémon, take 2 more Prize cards. Switch in 1 of your opponent's Benched Pokémon to the "
        "Active Spot."
    )
    assert item(text, "A attack Slam", B={"bench": ["Tiny"]}).A.prizes == 3
