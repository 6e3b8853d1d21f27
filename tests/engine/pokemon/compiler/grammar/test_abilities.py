"""Abilities and Stadiums that are used, and effects that are set off."""

import pytest

from sekundant_engine.pokemon.turn.setup import starters
from tests.engine.pokemon.table import mon, play, special, trainer

FIRE = "Fire Energy"
ONCE = "Once during your turn,"
HIT = "by an attack from your opponent's Pokémon"
FELLED = "is Knocked Out by damage from an attack from your opponent's Pokémon"
FIRST, SECOND = "A ability Gift of A.active", "A ability Gift of A.bench1"


def hero(text, **more):
    return mon("Hero", ("Slam", 100), ability=text, **more)


@pytest.mark.parametrize(
    ("text", "moves", "refused", "deck"),
    [
        (f"{ONCE} you may draw 2 cards.", [FIRST, SECOND, FIRST], 3, 6),
        (f"{ONCE} you may draw 2 cards.", [FIRST, "A end", "B end", FIRST], None, 5),
        (
            f"{ONCE} you may draw 2 cards. You can't use more than 1 Gift Ability each turn.",
            [FIRST, SECOND],
            2,
            8,
        ),
        (
            "As often as you like during your turn, you may use this Ability. Draw a card.",
            [FIRST] * 3,
            None,
            7,
        ),
        (f"{ONCE} if this Pokémon is in the Active Spot, you may draw a card.", [FIRST, SECOND], 2, 9),
        ("Once during your first turn, you may draw a card.", [FIRST], 1, 10),
        (f"{ONCE} you may draw a card. You can't use this Ability during your first turn.", [FIRST], None, 9),
        (
            f"{ONCE} you may discard a Fire Energy card from your hand. If you do, draw 3 cards.",
            [f"{FIRST}; {FIRE}", SECOND],
            2,
            7,
        ),
        (
            f"{ONCE} you may discard 2 cards from your hand in order to use this Ability. Draw a card.",
            [FIRST],
            1,
            10,
        ),
        (
            f"You must discard a Fire Energy card from your hand in order to use this Ability. {ONCE} you "
            "may draw a card.",
            [f"{FIRST}; {FIRE}", SECOND],
            2,
            9,
        ),
        (f"{ONCE} you may draw a card. If you use this Ability, your turn ends.", [FIRST, SECOND], 2, 9),
        (
            "During your turn, you may draw a card. (You can't use more than 1 VSTAR Power in a game.)",
            [FIRST, "A end", "B end", SECOND],
            4,
            8,
        ),
    ],
)
def test_an_ability_is_used_as_often_as_it_says(text, moves, refused, deck):
    seat = {"active": "Hero", "bench": ["Hero"], "hand": [FIRE]}
    assert play(*moves, cards=[hero(text)], A=seat, refused=refused).A.deck == deck


def test_each_player_uses_a_stadium_on_their_own_cards():
    text = (
        "Once during each player's turn, that player may search their deck for a Basic Pokémon and put it "
        "onto their Bench. Then, that player shuffles their deck."
    )
    after = play(
        "A stadium; Tiny",
        "A end",
        "B stadium; Dummy",
        "B stadium",
        cards=[trainer("Field", text, "Stadium")],
        stadium={"card": "Field", "owner": "A"},
        A={"deck": ["Tiny"] * 3},
        B={"deck": ["Dummy"] * 3},
        refused=4,
    )
    assert [[each.card for each in seat.bench] for seat in (after.A, after.B)] == [["Tiny"], ["Dummy"]]


@pytest.mark.parametrize(("answer", "deck"), [("yes", 7), ("no", 10)])
@pytest.mark.parametrize(
    ("opening", "on", "move"),
    [
        ("When you play this Pokémon from your hand onto your Bench during your turn,", "", "play Hero"),
        (
            f"{ONCE} when you play this Pokémon from your hand to evolve 1 of your Pokémon,",
            "Dummy",
            "evolve A.active into Hero",
        ),
    ],
)
def test_you_may_governs_every_sentence_of_a_trigger(opening, on, move, answer, deck):
    card = hero(f"{opening} you may draw a card. Then, draw 2 cards.", on=on)
    assert play(f"A {move}; {answer}", cards=[card], A={"hand": ["Hero"]}).A.deck == deck


def test_a_trigger_waits_for_its_condition():
    card = hero(
        "When you play this Pokémon from your hand onto your Bench, if you have Tiny in play, you may "
        "draw a card."
    )
    assert (
        play(
            "A play Hero", "A play Tiny", "A play Hero", cards=[card], A={"hand": ["Hero", "Hero", "Tiny"]}
        ).A.deck
        == 9
    )


def test_one_of_a_family_is_spent_only_by_using_it():
    text = (
        f"{ONCE} when you play this Pokémon from your hand onto your Bench, you may use this Ability. Draw "
        'a card. You can\'t use more than 1 Ability that has "Gi" in its name each turn.'
    )
    after = play(
        "A play Hero; no",
        "A play Hero; yes",
        "A play Hero; yes",
        cards=[hero(text)],
        A={"hand": ["Hero"] * 3},
    )
    assert after.A.deck == 9


@pytest.mark.parametrize("way", ["your Bench to the Active Spot", "the Active Spot to your Bench"])
def test_moving_sets_an_ability_off_once_a_turn(way):
    cards = [
        hero(f"{ONCE} when this Pokémon moves from {way}, you may draw a card."),
        trainer("Swap", "Switch your Active Pokémon with 1 of your Benched Pokémon."),
    ]
    assert play(*["A play Swap"] * 4, cards=cards, A={"bench": ["Hero"], "hand": ["Swap"] * 4}).A.deck == 9


def test_promotion_in_the_opponents_turn_is_not_during_your_turn():
    card = hero(f"{ONCE} when this Pokémon moves from your Bench to the Active Spot, you may draw 3 cards.")
    assert play("A attack Slam", cards=[card], B={"active": "Tiny", "bench": ["Hero"]}).B.deck == 9


@pytest.mark.parametrize(
    ("text", "move", "damages"),
    [
        (
            "Whenever your opponent attaches an Energy card from their hand to 1 of their Pokémon, put 3 "
            "damage counters on that Pokémon.",
            f"attach {FIRE} to A.bench1",
            [0, 30],
        ),
        (
            "Whenever your opponent plays a Pokémon from their hand to evolve 1 of their Pokémon, put 3 "
            "damage counters on that Pokémon.",
            "evolve A.bench1 into Grown",
            [0, 30],
        ),
        (
            "Whenever your opponent's Active Pokémon moves to the Bench during their turn, place 3 damage "
            "counters on that Pokémon.",
            "retreat",
            [0, 30],
        ),
        (
            f"If this Pokémon is in the Active Spot and is damaged {HIT}, put 3 damage counters on the "
            "Attacking Pokémon.",
            "attack Slam",
            [30, 0],
        ),
        (
            f"If this Pokémon has any Energy attached, is in the Active Spot, and is damaged {HIT}, put 3 "
            "damage counters on the Attacking Pokémon.",
            "attack Slam",
            [0, 0],
        ),
        ("During Pokémon Checkup, put 1 damage counter on each of your opponent's Pokémon.", "end", [10, 10]),
        (
            "During Pokémon Checkup, if this Pokémon is on your Bench, put 1 damage counter on each of "
            "your opponent's Pokémon.",
            "end",
            [0, 0],
        ),
        ("At the end of your turn, put 1 damage counter on each of your opponent's Pokémon.", "end", [0, 0]),
        (
            "As long as this Pokémon is on your Bench, whenever your opponent attaches an Energy card "
            "from their hand to 1 of their Pokémon, put 3 damage counters on that Pokémon.",
            f"attach {FIRE} to A.bench1",
            [0, 0],
        ),
    ],
)
def test_the_opponents_deeds_set_an_ability_off(text, move, damages):
    seat = {"active": "Fireling", "bench": ["Tiny"], "hand": [FIRE, "Grown"]}
    after = play(f"A {move}", cards=[hero(text)], A=seat, B={"active": "Hero"})
    assert [after.A.active.damage, after.A.bench[0].damage] == damages


def test_the_new_active_pokemon_is_the_one_afflicted():
    card = hero(
        "Whenever your opponent's Active Pokémon moves to the Bench during their turn, their new Active "
        "Pokémon is now Confused."
    )
    after = play("A retreat", cards=[card], A={"active": "Fireling", "bench": ["Tiny"]}, B={"active": "Hero"})
    assert after.A.active.conditions == ["confused"]


def test_attaching_to_this_pokemon_cures_it():
    card = hero(
        "Whenever you attach an Energy card from your hand to this Pokémon, remove all Special Conditions "
        "from it."
    )
    seat = {"active": {"card": "Hero", "conditions": ["burned"]}, "bench": ["Tiny"], "hand": [FIRE]}
    left = [
        play(f"A attach {FIRE} to A.{spot}", cards=[card], A=seat).A.active.conditions
        for spot in ("active", "bench1")
    ]
    assert left == [[], ["burned"]]


def test_only_the_energy_just_attached_is_set_off():
    card = special(
        "Odd Energy",
        "This card provides Colorless Energy. When you attach this card from your hand to a Pokémon, draw "
        "2 cards.",
    )
    seat = {"active": {"card": "Dummy", "energy": ["Odd Energy"]}, "hand": ["Odd Energy"]}
    assert play("A attach Odd Energy to A.active", cards=[card], A=seat).A.deck == 8


@pytest.mark.parametrize(
    ("blow", "saved"),
    [
        (("Blow", 50), [FIRE]),
        (("Blow", 50, "Put this Pokémon and all attached cards into your hand."), [FIRE]),
        (("Blow", "", "Put 5 damage counters on your opponent's Active Pokémon."), []),
    ],
)
def test_energy_is_saved_from_a_knock_out_by_damage_only(blow, saved):
    text = (
        "When your Active Pokémon is Knocked Out by damage from an opponent's attack, you may move a "
        "basic Energy card from that Pokémon to the Pokémon this card is attached to."
    )
    after = play(
        "A attack Blow",
        cards=[mon("Brute", blow), trainer("Share", text, "Pokémon Tool")],
        A={"active": "Brute", "bench": ["Dummy"]},
        B={"active": {"card": "Tiny", "energy": [FIRE] * 2}, "bench": [{"card": "Dummy", "tool": "Share"}]},
    )
    assert after.B.active.energy == saved


@pytest.mark.parametrize(
    ("text", "prizes"),
    [
        (f"If this Pokémon {FELLED}, that player takes 1 fewer Prize card.", 5),
        (
            f"If this Pokémon {FELLED}, and if you have Tiny in play, your opponent takes 1 fewer Prize "
            "card.",
            4,
        ),
        (f"If this Pokémon {FELLED}, your opponent can't take any Prize cards for it.", 6),
    ],
)
def test_fewer_prize_cards(text, prizes):
    after = play(
        "A attack Slam", cards=[hero(text, hp=100, tags=["ex"])], B={"active": "Hero", "bench": ["Dummy"]}
    )
    assert after.A.prizes == prizes


@pytest.mark.parametrize(
    ("opening", "where", "allowed"),
    [
        ("If you go second, and if", "as your Active Pokémon or on your Bench", [False, False, True, True]),
        ("If", "in the Active Spot", [True, False, True, False]),
    ],
)
def test_an_evolution_may_be_put_down_while_setting_up(opening, where, allowed):
    text = (
        f"{opening} this Pokémon is in your hand when you are setting up to play, you may put it face down "
        f"{where}."
    )
    match = play(cards=[hero(text, on="Tiny")], A={"hand": ["Hero"]}).match
    hand = match.sides[0].hand
    assert [bool(starters(match, seat, hand, bench)) for seat in (0, 1) for bench in (False, True)] == allowed
