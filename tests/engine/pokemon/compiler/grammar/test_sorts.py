"""Sorts of card and of Pokémon, and conditions on extra Energy and on what this turn has seen."""

import pytest

from tests.engine.pokemon.table import attack, item, mon, play, special, trainer

EXTRA = (
    "If this Pokémon has at least 2 extra Fire Energy attached to it (in addition to this attack's cost), "
)
CARDS = [
    mon("Duo-GX", tags=["TAG TEAM", "GX"], type="Fire"),
    mon("Beast-GX", tags=["Ultra Beast", "GX"]),
    mon("Beast", tags=["Ultra Beast"]),
    mon("Old-EX", tags=["EX"], type="Fire"),
    mon("Heavy", retreat=2, weaknesses=(("Fire", "×2"),)),
    mon("Gifted", ability="This Pokémon has no Retreat Cost."),
    trainer("Sage", "Flip a coin.", "Supporter", "Ancient"),
    trainer("Relic", "Flip a coin.", "Item", "Ancient"),
    trainer("Badge", "The Pokémon this card is attached to gets +10 HP.", "Pokémon Tool"),
    special(
        "Prism Energy",
        "As long as this card is attached to a Pokémon, it provides every type of Energy but "
        "provides only 1 Energy at a time.",
    ),
]


@pytest.mark.parametrize(
    ("wanted", "fits", "others"),
    [
        ("a Basic non-Fire Pokémon", "Waterling", ["Fireling", "Grown", "Trinket"]),
        ("a non-Colorless Pokémon", "Fireling", ["Dummy", "Fire Energy"]),
        ("a TAG TEAM Pokémon", "Duo-GX", ["Beast-GX"]),
        ("an Ultra Beast Pokémon-GX", "Beast-GX", ["Beast", "Duo-GX"]),
        ("a Pokémon with a Rule Box", "Boss ex", ["Dummy"]),
        ("a Pokémon with a Retreat Cost of 2 or more", "Heavy", ["Dummy"]),
        ("a Pokémon that has no Abilities", "Dummy", ["Gifted"]),
        ("a Basic Pokémon (except for Pokémon-EX)", "Boss ex", ["Old-EX"]),
        ("an Ancient Supporter card", "Sage", ["Relic", "Friend"]),
        ('a Pokémon that has "ling" in the name', "Fireling", ["Dummy"]),
        ("2 in any combination of Fire Pokémon-GX or Fire Pokémon-EX", "Old-EX", ["Beast-GX", "Fireling"]),
        ("a Pokémon with the same name as 1 of your opponent's Pokémon in play", "Tiny", ["Hero", "Grown"]),
        (
            "up to 3 Pokémon that are the same type as any Basic Energy attached to this Pokémon",
            "Fireling",
            ["Waterling", "Fire Energy"],
        ),
    ],
)
def test_a_search_finds_only_its_sort(wanted, fits, others):
    after = attack(
        f"Search your deck for {wanted}, reveal it, and put it into your hand. Then, shuffle your deck.",
        answers="; ".join([*others, fits]),
        cards=CARDS,
        energy=["Fire Energy", "Prism Energy"],
        A={"deck": [*others, fits]},
        B={"bench": ["Tiny"]},
    )
    assert after.A.hand == [fits]


@pytest.mark.parametrize(
    ("condition", "holds", "fails"),
    [
        ("has a Badge attached", {"card": "Dummy", "tool": "Badge"}, "Dummy"),
        ("has Weakness to your opponent's Active Pokémon's type", "Heavy", "Dummy"),
    ],
)
def test_a_trait_of_a_pokemon_in_play(condition, holds, fails):
    text = f"You can use this card only if your Active Pokémon {condition}. Draw a card."
    assert item(text, cards=CARDS, A={"active": holds}, B={"active": "Fireling"}).A.deck == 9
    item(text, cards=CARDS, A={"active": fails}, B={"active": "Fireling"}, refused=1)


def test_two_sorts_on_both_sides():
    text = "Put 2 damage counters on each Pokémon-GX and Pokémon-EX (both yours and your opponent's)."
    after = item(text, cards=CARDS, A={"bench": ["Duo-GX", "Boss ex"]}, B={"bench": ["Old-EX", "Beast"]})
    assert [each.damage for each in (*after.A.bench, *after.B.bench)] == [20, 0, 20, 0]


def test_both_active_pokemon_but_one_type():
    after = item("Both Active non-Fire Pokémon are now Asleep.", B={"active": "Fireling"})
    assert (after.A.active.conditions, after.B.active.conditions) == (["asleep"], [])


def test_a_pokemon_on_your_bench_is_one_of_them():
    text = "Attach a basic Energy card from your discard pile to a Basic Pokémon on your Bench."
    seat = {"bench": ["Grown", "Tiny", "Dummy"], "discard": ["Fire Energy"]}
    after = item(text, answers="A.active; A.bench1; A.bench3", A=seat)
    assert [len(each.energy) for each in after.A.bench] == [0, 0, 1]


def test_basic_energy_of_two_types_is_counted():
    text = (
        "This attack does 20 damage times the amount of basic Fire and basic Metal Energy "
        "attached to your Pokémon."
    )
    seat = {"bench": [{"card": "Tiny", "energy": ["Metal Energy x2", "Water Energy"]}]}
    after = attack(text, "20×", cards=CARDS, energy=["Fire Energy", "Prism Energy"], A=seat)
    assert after.B.active.damage == 60


def strike(text, energy, cards=(), bench=(), **position):
    hero = mon("Hero", ("Try", "10+", text, ["Fire", "Colorless"]))
    seat = {"active": {"card": "Hero", "energy": energy}, "bench": list(bench)}
    return play("A attack Try", cards=[hero, *CARDS, *cards], A=seat, **position)


@pytest.mark.parametrize(
    ("energy", "damage"),
    [
        (["Fire Energy x3", "Water Energy"], 60),
        (["Fire Energy x2", "Prism Energy", "Water Energy"], 60),
        (["Fire Energy x2", "Water Energy x3"], 10),
        (["Fire Energy x3"], 10),
    ],
)
def test_extra_energy_of_a_type(energy, damage):
    assert strike(EXTRA + "this attack does 50 more damage.", energy).B.active.damage == damage


@pytest.mark.parametrize(("count", "damage"), [(4, 60), (3, 0)])
def test_extra_energy_lets_the_damage_through(count, damage):
    text = (
        f"{EXTRA}this attack does 50 more damage, and this attack's damage isn't affected by any effects on "
        "your opponent's Active Pokémon."
    )
    wall = mon("Wall", ability="Prevent all damage done to this Pokémon by attacks.")
    assert strike(text, [f"Fire Energy x{count}"], [wall], B={"active": "Wall"}).B.active.damage == damage


def test_the_damage_lands_before_a_switch_that_is_written_first():
    text = f"Switch this Pokémon with 1 of your Benched Pokémon. {EXTRA}this attack does 50 more damage."
    after = strike(text, ["Fire Energy x4"], bench=["Tiny"])
    told = [type(event).__name__ for event in after.events]
    assert (after.B.active.damage, after.A.active.card) == (60, "Tiny")
    assert told.index("Damaged") < told.index("Switched")


def test_a_pokemon_that_became_active_this_turn():
    text = (
        "If this Pokémon was on the Bench and became your Active Pokémon this turn, this "
        "attack does 50 more damage."
    )
    table = {"cards": [mon("Hero", ("Try", "10+", text))], "A": {"active": "Tiny", "bench": ["Hero"]}}
    assert play("A retreat", "A attack Try", **table).B.active.damage == 60
    assert play("A retreat", "A end", "B end", "A attack Try", **table).B.active.damage == 10


@pytest.mark.parametrize(("card", "discarded"), [("Sage", 3), ("Friend", 1), ("Relic", 1)])
def test_more_cards_off_the_deck_after_a_supporter_of_an_era(card, discarded):
    text = (
        "Discard the top card of your opponent's deck. If you played an Ancient Supporter card from your "
        "hand during this turn, discard 2 more cards in this way."
    )
    cards = [mon("Hero", ("Try", "", text)), *CARDS]
    seat = {"active": "Hero", "hand": [card]}
    after = play(f"A play {card}", "A attack Try", cards=cards, A=seat, chance=["heads"])
    assert len(after.B.discard) == discarded


@pytest.mark.parametrize(("new", "discarded"), [(True, 4), (False, 1)])
def test_the_opponent_discards_more_cards(new, discarded):
    text = (
        "Your opponent discards a card from their hand. "
        "If this Pokémon evolved from Tiny during this turn, your opponent discards 3 more cards."
    )
    after = attack(
        text, A={"active": {"card": "Hero", "under": ["Tiny"], "new": new}}, B={"hand": ["Dummy x5"]}
    )
    assert len(after.B.discard) == discarded


def test_other_cards_in_the_hand():
    text = "You can play this card only if you have 2 or fewer other cards in your hand. Draw a card."
    assert item(text, A={"hand": ["Dummy x2"]}).A.deck == 9
    item(text, A={"hand": ["Dummy x3"]}, refused=1)


def test_no_pokemon_with_abilities():
    text = "You can play this card only if you have no Pokémon with Abilities in play. Draw a card."
    assert item(text, cards=CARDS, B={"active": "Gifted"}).A.deck == 9
    item(text, cards=CARDS, A={"bench": ["Gifted"]}, refused=1)


@pytest.mark.parametrize(("move", "refused"), [("Slam", None), ("Poke", 2)])
def test_one_of_yours_was_knocked_out(move, refused):
    text = (
        "You can play this card only if 1 of your Pokémon was Knocked Out during your "
        "opponent's last turn. Draw a card."
    )
    seat = {"active": "Tiny", "bench": ["Dummy"], "hand": ["Try"]}
    after = play(f"A attack {move}", "B play Try", cards=[trainer("Try", text)], B=seat, refused=refused)
    assert after.B.deck == (9 if refused else 8)


@pytest.mark.parametrize(("turn", "refused"), [(2, None), (1, 1), (4, 1)])
def test_the_second_players_first_turn(turn, refused):
    text = "You can play this card only if you go second and it's your first turn. Draw a card."
    seat = {"hand": ["Try"]}
    move = f"{'BA'[turn % 2]} play Try"
    after = play(move, cards=[trainer("Try", text)], A=seat, B=seat, turn=turn, refused=refused)
    assert after.B.deck == (10 if refused else 9)


def test_an_evolution_card_put_straight_into_play_has_not_evolved():
    cards = [
        trainer("Lift", "Put a Stage 1 Pokémon from your discard pile onto your Bench."),
        trainer("Sting", "Put 1 damage counter on each of your evolved Pokémon."),
    ]
    seat = {"bench": [{"card": "Grown", "under": ["Tiny"]}], "discard": ["Grown"], "hand": ["Lift", "Sting"]}
    after = play("A play Lift", "A play Sting", cards=cards, A=seat)
    assert [each.damage for each in (after.A.active, *after.A.bench)] == [0, 10, 0]
