"""Effects that trigger together run in the order that a player picks."""

import pytest

from sekundant_engine.core import Move
from sekundant_engine.pokemon import POKEMON
from tests.engine.matches import load, save
from tests.engine.pokemon.table import mon, play, special, trainer

FIRE = "Fire Energy"
STRUCK = (
    "is in the Active Spot and is damaged by an attack from your opponent's Pokémon "
    "(even if this Pokémon is Knocked Out), "
)
HOLDER = "If the Pokémon this card is attached to "
CARDS = [
    mon(
        "Shell", ability=("Spikes", f"If this Pokémon {STRUCK}discard an Energy from the Attacking Pokémon.")
    ),
    mon(
        "Burr", ability=("Barbs", f"If this Pokémon {STRUCK}put 3 damage counters on the Attacking Pokémon.")
    ),
    trainer(
        "Fan",
        f"{HOLDER}{STRUCK}move an Energy from the Attacking Pokémon to 1 of your opponent's Benched Pokémon.",
        "Pokémon Tool",
    ),
    trainer("Helm", f"{HOLDER}{STRUCK}put 2 damage counters on the Attacking Pokémon.", "Pokémon Tool"),
    special(
        "Lucky Energy",
        "As long as this card is attached to a Pokémon, it provides Colorless Energy. "
        f"{HOLDER}{STRUCK}draw a card.",
    ),
    mon(
        "Ghost",
        ability=(
            "Curse",
            "Whenever your opponent attaches an Energy card from their hand to 1 of their Pokémon, "
            "put 2 damage counters on that Pokémon.",
        ),
    ),
    mon(
        "Nurse",
        ability=(
            "Care",
            "Whenever you attach an Energy card from your hand to 1 of your Pokémon, "
            "heal 90 damage from that Pokémon.",
        ),
    ),
    mon(
        "Frost",
        ability=("Chill", "During Pokémon Checkup, put 1 damage counter on each of your opponent's Pokémon."),
    ),
    mon("Herb", ability=("Balm", "During Pokémon Checkup, heal 20 damage from each of your Pokémon.")),
]
ATTACKER = {"active": {"card": "Dummy", "energy": [FIRE]}, "bench": ["Tiny"]}
FANNED = {"active": {"card": "Shell", "tool": "Fan"}}


def asked_after(action, **seats):
    """The match as the action leaves it, with none of its questions answered."""
    match = play(cards=CARDS, **seats).match
    POKEMON.apply(match, Move(0, (action,)))
    return match, POKEMON.pending(match)[0]


@pytest.mark.parametrize(
    ("answer", "benched", "discarded"),
    [("", [], [FIRE]), ("first Spikes", [], [FIRE]), ("first Fan", [FIRE], [])],
)
def test_the_order_decides_where_the_attackers_only_energy_goes(answer, benched, discarded):
    after = play(f"A attack Poke; {answer}", cards=CARDS, A=ATTACKER, B=FANNED)
    assert (after.A.bench[0].energy, after.A.discard, after.turn) == (benched, discarded, 4)


def test_the_damaged_pokemons_owner_is_asked_again_while_two_effects_are_left():
    holder = {"active": {**FANNED["active"], "energy": ["Lucky Energy"]}}
    match, asked = asked_after("attack Poke", A=ATTACKER, B=holder)
    assert (asked.seat, asked.options) == (1, ("first Spikes", "first Fan", "first Lucky Energy"))
    match = load(POKEMON, save(match))
    POKEMON.apply(match, Move(1, ("first Lucky Energy",)))
    [asked] = POKEMON.pending(match)
    assert (len(match.sides[1].hand), asked.seat, asked.options) == (1, 1, ("first Spikes", "first Fan"))


@pytest.mark.parametrize(("first", "damage"), [("Curse", 0), ("Care", 20)])
def test_whoever_attaches_orders_both_players_effects(first, damage):
    seats = {"A": {"active": "Nurse", "hand": [FIRE]}, "B": {"active": "Ghost"}}
    assert asked_after(f"attach {FIRE} to A.active", **seats)[1].seat == 0
    assert play(f"A attach {FIRE} to A.active; first {first}", cards=CARDS, **seats).A.active.damage == damage


def test_the_next_player_orders_the_checkup():
    _, asked = asked_after("end", A={"active": "Herb"}, B={"active": "Frost"})
    assert (asked.seat, asked.options) == (1, ("first Balm", "first Chill"))


@pytest.mark.parametrize(
    "holder", [{"card": "Burr", "tool": "Helm"}, {"card": "Dummy", "energy": ["Lucky Energy x2"]}]
)
def test_nobody_is_asked_where_the_order_can_change_nothing(holder):
    assert asked_after("attack Poke", B={"active": holder})[1].kind == "turn"


def test_a_records_answer_about_a_card_is_not_taken_for_the_order():
    attacker = {**ATTACKER, "active": {"card": "Dummy", "energy": [FIRE, "Lucky Energy"]}}
    holder = {"active": {"card": "Shell", "energy": ["Lucky Energy"]}}
    assert play("A attack Poke; Lucky Energy", cards=CARDS, A=attacker, B=holder).A.discard == [
        "Lucky Energy"
    ]
