"""Energy and Tools on the move, evolving by an effect, switching, and leaving play."""

import pytest

from sekundant_engine.pokemon.compiler import Refusal
from tests.engine.pokemon.table import attack, item, special, trainer

F, W, G = "Fire Energy", "Water Energy", "Grass Energy"
CARDS = [
    trainer("Hat", "The Pokémon this card is attached to has no Weakness.", "Pokémon Tool"),
    trainer("Park", "Fire Pokémon (both yours and your opponent's) have no Weakness.", "Stadium"),
    special("Twin Energy", "This card provides ColorlessColorless Energy."),
]
MINE = {
    "bench": [{"card": "Tiny", "energy": [G]}, "Fireling"],
    "hand": [F, W],
    "discard": [G, G],
    "deck": [W, F],
}
THEIRS = {
    "active": {"card": "Dummy", "energy": [W, G]},
    "bench": [{"card": "Tiny", "energy": [F]}, "Boss ex"],
}


def energy(seat):
    """Each Pokémon's Energy, by initials, from the Active one on."""
    return "/".join("".join(sorted(card[0] for card in each.energy)) for each in (seat.active, *seat.bench))


def names(seat):
    return [each.card for each in (seat.active, *seat.bench)]


def attacked(text, answers=""):
    return attack(text, answers=answers, energy=[F, F, W], A=MINE, B=THEIRS)


@pytest.mark.parametrize(
    ("text", "answers", "mine"),
    [
        ("Discard 2 Fire Energy from this Pokémon.", "", "W/G/"),
        ("Discard all Energy from this Pokémon.", "", "/G/"),
        ("Discard any amount of Energy from among your Pokémon.", f"A.active; {W}; A.bench1; {G}", "FF//"),
        ("Put a Water Energy attached to this Pokémon into your hand.", "", "FF/G/"),
        ("Attach a Fire Energy card from your hand to 1 of your Benched Fire Pokémon.", "", "FFW/G/F"),
        ("Attach 2 Energy cards from your discard pile to this Pokémon.", "", "FFGGW/G/"),
        (
            "Attach 2 Energy cards from your hand to your Benched Pokémon in any way you like.",
            "A.bench2; A.bench1",
            "FFW/GW/F",
        ),
        (
            "Attach an Energy card from your discard pile to each of your Pokémon.",
            "A.bench2; A.bench2; A.active",
            "FFGW/G/G",
        ),
        (
            "Search your deck for a Fire Energy card and attach it to 1 of your Pokémon.",
            f"{F}; A.bench1",
            "FFW/FG/",
        ),
        (
            "For each of your Benched Pokémon, search your deck for an Energy "
            "card and attach it to that Pokémon.",
            f"{W}; {W}; {F}",
            "FFW/GW/F",
        ),
        ("Move all Fire Energy from this Pokémon to 1 of your Benched Pokémon.", "A.bench2", "W/G/FF"),
        ("Move a Grass Energy from 1 of your Pokémon to another of your Pokémon.", "A.bench2", "FFW//G"),
        ("Move an Energy from 1 of your other Pokémon to this Pokémon.", "", "FFGW//"),
        (
            "Move any amount of Grass Energy from your Pokémon to your other Pokémon in any way you like.",
            f"{G}; A.active",
            "FFGW//",
        ),
        (
            "Switch this Pokémon with 1 of your Benched Fire Pokémon. "
            "Move all Energy from the Pokémon you moved to your Bench to the new Active Pokémon.",
            "",
            "FFW/G/",
        ),
    ],
)
def test_your_energy_goes_where_the_text_says(text, answers, mine):
    after = attacked(text, answers)
    assert (energy(after.A), energy(after.B), after.turn) == (mine, "GW/F/", 4)


@pytest.mark.parametrize(
    ("text", "answers", "theirs"),
    [
        ("Discard an Energy from your opponent's Active Pokémon.", G, "W/F/"),
        ("Discard an Energy from 1 of your opponent's Pokémon.", "B.bench1", "GW//"),
        ("Discard an Energy from each of your opponent's Pokémon.", W, "G//"),
        ("Discard all Pokémon Tools and Basic Energy from all of your opponent's Pokémon.", "", "//"),
        ("Put 2 Energy attached to your opponent's Active Pokémon into their hand.", "", "/F/"),
        (
            "Move an Energy from your opponent's Active Pokémon to 1 of their Benched Pokémon.",
            f"{W}; B.bench2",
            "G/F/W",
        ),
        (
            "Move a Fire Energy from 1 of your opponent's Pokémon to another of their Pokémon.",
            "B.active",
            "FGW//",
        ),
    ],
)
def test_their_energy_goes_where_you_say(text, answers, theirs):
    after = attacked(text, answers)
    assert (energy(after.A), energy(after.B), after.turn) == ("FFW/G/", theirs, 4)


@pytest.mark.parametrize(("what", "left"), [("Energy", [F]), ("Energy cards", [])])
def test_a_double_energy_is_two_energy_but_one_card(what, left):
    text = f"Discard 2 {what} from this Pokémon."
    after = attack(text, answers="Twin Energy", energy=["Twin Energy", F], cards=CARDS)
    assert after.A.active.energy == left


def test_energy_cannot_be_moved_with_nowhere_to_go():
    text = "Move an Energy from 1 of your Pokémon to another of your Pokémon."
    assert item(text, A={"active": {"card": "Dummy", "energy": [F]}}, refused=1).A.hand == ["Try"]


BLOW = (
    "Choose up to 2 in any combination of Pokémon Tool cards and Stadium cards in play "
    "(yours or your opponent's) and discard them."
)


@pytest.mark.parametrize(
    ("text", "answers", "left"),
    [
        ("Discard a Stadium in play.", "", (None, "Hat", "Hat")),
        (BLOW, "Park; B.active; A.active", (None, "Hat", None)),
        (BLOW, "B.active; Hat; A.active; Hat", ("Park", None, None)),
        (BLOW, "Park", (None, "Hat", "Hat")),
    ],
)
def test_tools_and_the_stadium_are_discarded_as_chosen(text, answers, left):
    seat = {"active": {"card": "Dummy", "tool": "Hat"}}
    after = item(text, answers=answers, cards=CARDS, A=seat, B=seat, stadium={"card": "Park", "owner": "B"})
    assert (after.stadium, after.A.active.tool, after.B.active.tool) == left
    assert ("Park" in after.B.discard) == (left[0] is None)


@pytest.mark.parametrize(
    ("text", "answers", "mine", "theirs"),
    [
        ("Switch this Pokémon with 1 of your Benched Pokémon.", "A.bench1", "Tiny", "Dummy"),
        ("Switch your Active Fire Pokémon with 1 of your Benched Pokémon.", "A.bench1", "Hero", "Dummy"),
        ("Switch in 1 of your opponent's Benched Pokémon ex to the Active Spot.", "", "Hero", "Boss ex"),
        (
            "Switch 1 of your opponent's Benched Pokémon with their Active Pokémon.",
            "B.bench1",
            "Hero",
            "Tiny",
        ),
        (
            "Each player switches their Active Pokémon with 1 of their Benched Pokémon. "
            "Your opponent switches first.",
            "A.bench2; B.bench1",
            "Fireling",
            "Tiny",
        ),
    ],
)
def test_a_switch_brings_in_the_chosen_pokemon(text, answers, mine, theirs):
    after = attacked(text, answers)
    assert (after.A.active.card, after.B.active.card) == (mine, theirs)


def test_the_opponent_picks_who_replaces_a_pokemon_switched_out():
    after = attacked("Switch out your opponent's Active Pokémon to the Bench.")
    assert (after.waiting, after.turn) == (["B"], 3)


def test_a_pokemon_leaves_play_with_its_cards_and_gives_no_prize():
    after = attacked("Put this Pokémon and all attached cards into your hand.", "A.bench1")
    assert (sorted(after.A.hand), after.B.prizes) == ([F, F, F, "Hero", W, W], 6)
    after = attacked(
        "Shuffle 1 of your opponent's Benched Pokémon and all attached cards into their deck.", "B.bench1"
    )
    assert (names(after.B), after.B.deck + len(after.B.hand)) == (["Dummy", "Boss ex"], 12)
    after = attacked("Discard your opponent's Active Pokémon and all attached cards.", "B.bench1")
    assert (sorted(after.B.discard), after.A.prizes) == (["Dummy", G, W], 6)


def test_the_benched_pokemon_not_chosen_are_discarded():
    text = "Choose 1 of your Benched Pokémon. Then, discard your other Benched Pokémon."
    assert names(attacked(text, "A.bench2").A) == ["Hero", "Fireling"]
    assert item(text, A={"bench": ["Tiny"]}, refused=1).A.hand == ["Try"]


def test_an_effect_evolves_even_a_new_pokemon():
    text = (
        "Search your deck for a card that evolves from 1 of your Pokémon and "
        "put it onto that Pokémon to evolve it."
    )
    seat = {"bench": [{"card": "Tiny", "new": True}], "deck": ["Elder", "Grown"]}
    assert names(attack(text, answers="Elder; Grown", A=seat).A) == ["Hero", "Grown"]


@pytest.mark.parametrize(
    ("new", "turn", "ends_as"), [(False, 3, "Elder"), (True, 3, "Tiny"), (False, 1, "Tiny")]
)
def test_a_stage_is_skipped_only_in_good_time(new, turn, ends_as):
    text = (
        "Choose 1 of your Basic Pokémon in play. If you have a Stage 2 card in your hand that evolves from "
        "that Pokémon, put that card onto the Basic Pokémon to evolve it. You can't use this card during "
        "your first turn or on a Basic Pokémon that was put into play this turn."
    )
    seat = {"active": {"card": "Tiny", "new": new}, "hand": ["Elder"]}
    assert item(text, A=seat, turn=turn, refused=None if ends_as == "Elder" else 1).A.active.card == ends_as


@pytest.mark.parametrize(("damage", "prizes"), [(40, 6), (50, 5)])
def test_a_devolved_pokemon_keeps_its_damage(damage, prizes):
    text = (
        "Devolve each of your opponent's evolved Pokémon by putting the "
        "highest Stage Evolution card on it into their hand."
    )
    after = item(text, B={"bench": [{"card": "Grown", "under": ["Tiny"], "damage": damage}]})
    assert (after.B.hand, after.A.prizes) == (["Grown"], prizes)


@pytest.mark.parametrize(
    "text",
    [
        "Attach an Energy card from your hand to your Benched Pokémon.",
        "Move an Energy from this Pokémon to your opponent's Active Pokémon.",
        "Switch this Pokémon with 1 of your opponent's Benched Pokémon.",
    ],
)
def test_a_move_that_the_rules_cannot_make_is_refused(text):
    with pytest.raises(Refusal):
        attack(text)
