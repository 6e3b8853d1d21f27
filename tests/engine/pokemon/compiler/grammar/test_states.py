"""What holds by itself, on Abilities, Tools, Stadiums and Energy."""

import pytest

from sekundant_engine.pokemon.compiler import Refusal, compile_card
from tests.engine.pokemon.table import mon, play, special, trainer

BEFORE = "(before applying Weakness and Resistance)"
AFTER = "(after applying Weakness and Resistance)"
BOTH = "(both yours and your opponent's)"
HOLDER = "the Pokémon this card is attached to"
FOE = "your opponent's Active Pokémon"
FIRE = "Fire Energy"
WEAK = (("Fire", "×2"),)


def hero(text, **more):
    attacks = ("Slam", 100), ("Tap", ""), ("Big", 100, "", ["Fire", "Colorless", "Colorless"])
    return mon("Hero", *attacks, ability=text, **{"type": "Fire", "retreat": 2} | more)


def field(text):
    return {"cards": [trainer("Field", text, "Stadium")], "stadium": {"card": "Field", "owner": "B"}}


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        (f"Your Fire Pokémon's attacks do 10 more damage to {FOE} {BEFORE}.", 240),
        (f"Your Water Pokémon's attacks do 10 more damage to {FOE} {BEFORE}.", 200),
        (f"Attacks used by this Pokémon do 30 more damage to {FOE} {BEFORE}.", 260),
        (f"Attacks used by this Pokémon do 30 more damage to {FOE} ex and Active Pokémon V {BEFORE}.", 200),
        (f"Attacks used by your Pokémon, except any Hero, do 30 more damage to {FOE} {BEFORE}.", 200),
        (f"This Pokémon's attacks do 20 more damage to {FOE} for each of their Pokémon ex in play.", 280),
        (f"Your Pokémon's attacks do 10 more damage {BEFORE}. The effect of Gift doesn't stack.", 220),
        (f"If this Pokémon has no Energy attached, the attacks it uses do 10 less damage {BEFORE}.", 180),
        (f"If this Pokémon has any Energy attached, the attacks it uses do 10 less damage {BEFORE}.", 200),
        (f"This Pokémon's Tap attack does 10 more damage {BEFORE}.", 200),
        (f"This Pokémon's Slam attack does 10 more damage {BEFORE}.", 220),
        ("As long as this Pokémon is in play, it is Grass and Metal type.", 100),
        (
            "The Weakness of each of your opponent's Pokémon in play is now Water. (Apply Weakness as ×2.)",
            100,
        ),
    ],
)
def test_the_attackers_modifiers_come_before_weakness(text, damage):
    after = play(
        "A attack Slam",
        cards=[hero(text), mon("Leaf", weaknesses=WEAK)],
        A={"active": "Hero", "bench": ["Hero"]},
        B={"active": "Leaf", "bench": ["Boss ex", "Boss ex"]},
    )
    assert after.B.active.damage == damage


@pytest.mark.parametrize(
    ("text", "damage", "poisoned"),
    [
        (f"This Pokémon takes 30 less damage from attacks {AFTER}.", 170, True),
        (
            f"This Pokémon takes 30 less damage from attacks from your opponent's Water Pokémon {AFTER}.",
            200,
            True,
        ),
        (f"Attacks used by {FOE} do 30 less damage {BEFORE}.", 140, True),
        ("This Pokémon has no Weakness.", 100, True),
        ("This Pokémon can't be Poisoned.", 200, False),
        ("This Pokémon can't be Asleep or Burned.", 200, True),
        ("Prevent all damage done to this Pokémon by attacks from your opponent's Basic Pokémon.", 0, True),
        ("Prevent all damage done to this Pokémon by attacks from your opponent's Pokémon ex.", 200, True),
        ("Prevent all effects of attacks used by your opponent's Pokémon done to this Pokémon.", 200, False),
        (
            "Prevent all damage from and effects of attacks from your opponent's Pokémon done to this "
            "Pokémon.",
            0,
            False,
        ),
        ("Prevent all effects of your opponent's Pokémon's Abilities done to this Pokémon.", 200, True),
        ("Prevent all effects of your opponent's attacks and Abilities done to this Pokémon.", 200, False),
        ("As long as this Pokémon is on your Bench, prevent all damage done to it by attacks.", 200, True),
    ],
)
def test_the_defenders_modifiers(text, damage, poisoned):
    viper = mon("Viper", ("Bite", 100, "Your opponent's Active Pokémon is now Poisoned."), type="Fire")
    after = play(
        "A attack Bite",
        cards=[viper, hero(text, weaknesses=WEAK)],
        A={"active": "Viper"},
        B={"active": "Hero"},
    )
    assert (after.B.active.damage, after.B.active.conditions) == (
        damage + 10 * poisoned,
        ["poisoned"] * poisoned,
    )


def test_piercing_passes_what_lessens_damage():
    sharp = hero(f"Damage from attacks used by this Pokémon isn't affected by any effects on {FOE}.")
    wall = mon("Wall", ability=f"This Pokémon takes 30 less damage from attacks {AFTER}.")
    after = play("A attack Slam", cards=[sharp, wall], A={"active": "Hero"}, B={"active": "Wall"})
    assert after.B.active.damage == 100


def test_the_tera_rule_guards_only_the_bench():
    rule = (
        "Tera: As long as this Pokémon is on your Bench, prevent all damage done to this Pokémon by "
        f"attacks {BOTH}."
    )
    quake = mon(
        "Quake", ("Shake", 50, "This attack also does 20 damage to each of your opponent's Benched Pokémon.")
    )
    after = play(
        "A attack Shake",
        cards=[quake, mon("Gem", rules=(rule,))],
        A={"active": "Quake"},
        B={"active": "Gem", "bench": ["Gem", "Dummy"]},
    )
    assert [after.B.active.damage, *(each.damage for each in after.B.bench)] == [50, 0, 20]


@pytest.mark.parametrize(
    ("text", "energy", "move", "legal"),
    [
        ("Attacks used by this Pokémon cost Colorless less.", 2, "attack Big", True),
        ("Attacks used by this Pokémon cost Colorless less.", 1, "attack Big", False),
        ("Attacks used by this Pokémon cost Colorless more.", 3, "attack Big", False),
        (
            "Big used by this Pokémon costs ColorlessColorless less for each of your Benched Pokémon.",
            1,
            "attack Big",
            True,
        ),
        ("Ignore all Colorless Energy in the costs of attacks used by this Pokémon.", 1, "attack Big", True),
        ("Ignore all Colorless Energy in the costs of attacks used by this Pokémon.", 0, "attack Big", False),
        ("Ignore all Energy in the attack cost of each of this Pokémon's attacks.", 0, "attack Big", True),
        ("Ignore all Energy in the cost of Slam used by this Pokémon.", 0, "attack Big", False),
        (
            "Each Basic Fire Energy attached to all of your Pokémon provides FireFire Energy.",
            2,
            "attack Big",
            True,
        ),
        ("This Pokémon can't attack unless you have 3 or more Pokémon in play.", 0, "attack Slam", False),
        ("This Pokémon can't attack unless you have 2 or more Pokémon in play.", 0, "attack Slam", True),
        ("This Pokémon has no Retreat Cost.", 0, "retreat", True),
        ("Your Active Pokémon's Retreat Cost is Colorless less.", 1, "retreat", True),
        ("Your Active Pokémon's Retreat Cost is Colorless less.", 0, "retreat", False),
        ("The Retreat Cost of both Active Pokémon is Colorless more.", 2, "retreat", False),
    ],
)
def test_costs_and_bans(text, energy, move, legal):
    seat = {"active": {"card": "Hero", "energy": [FIRE] * energy}, "bench": ["Dummy"]}
    after = play(f"A {move}", cards=[hero(text)], A=seat, refused=None if legal else 1)
    assert (after.B.active.damage == 100 or after.A.active.card == "Dummy") == legal


@pytest.mark.parametrize(("card", "refused"), [("Trinket", 1), ("Friend", None)])
def test_a_ban_on_items_leaves_supporters(card, refused):
    lock = hero("Your opponent can't play any Item cards or Pokémon Tool cards from their hand.")
    after = play(
        f"A play {card}",
        cards=[lock],
        A={"hand": [card]},
        B={"active": "Hero"},
        chance=["heads"],
        refused=refused,
    )
    assert after.A.hand == [card] * bool(refused)


def test_a_tool_lets_a_sleeper_retreat():
    text = (
        f"The Retreat Cost of {HOLDER} is Colorless less, and it can retreat even if it's Asleep or "
        "Paralyzed."
    )
    seat = {"active": {"card": "Dummy", "tool": "Board", "conditions": ["asleep"]}, "bench": ["Tiny"]}
    assert play("A retreat", cards=[trainer("Board", text, "Pokémon Tool")], A=seat).A.active.card == "Tiny"


@pytest.mark.parametrize(
    ("text", "prizes"),
    [
        (f"Each Basic Pokémon in play {BOTH} gets +60 HP.", 6),
        (f"Each Basic Pokémon in play {BOTH} gets +50 HP.", 5),
        (f"Fire Pokémon and Colorless Pokémon {BOTH} get +60 HP.", 6),
        (f"Each Pokémon {BOTH} that has any Energy attached gets +60 HP.", 5),
        (
            f"Attacks used by Basic Pokémon {BOTH} do 60 less damage to the opponent's Active Pokémon "
            f"{BEFORE}.",
            6,
        ),
    ],
)
def test_a_stadium_speaks_to_both_players(text, prizes):
    assert play("A attack Slam", B={"active": "Tiny", "bench": ["Dummy"]}, **field(text)).A.prizes == prizes


@pytest.mark.parametrize(
    ("lock", "damage"),
    [
        (f"{FOE} has no Abilities.", 100),
        (f"{FOE} has no Abilities, except for Gift.", 130),
        (f"Basic Pokémon in play {BOTH} have no Abilities, except for Fire Pokémon.", 130),
        (f"Basic Pokémon in play {BOTH} have no Abilities, except for Water Pokémon.", 100),
    ],
)
def test_an_ability_may_be_taken_away(lock, damage):
    cards = [
        hero(f"This Pokémon's attacks do 30 more damage {BEFORE}."),
        mon("Lock", ability=lock, type="Water"),
    ]
    assert (
        play("A attack Slam", cards=cards, A={"active": "Hero"}, B={"active": "Lock"}).B.active.damage
        == damage
    )


def test_a_lock_that_is_itself_locked_does_nothing():
    table = field(f"Colorless Pokémon in play {BOTH} have no Abilities.")
    table["cards"] += [
        hero(
            "As long as this Pokémon is in play, it is Grass and Fire type, and its attacks do 30 more "
            f"damage {BEFORE}."
        ),
        mon("Lock", ability=f"{FOE} has no Abilities."),
    ]
    assert play("A attack Slam", A={"active": "Hero"}, B={"active": "Lock"}, **table).B.active.damage == 130


def test_a_shield_against_supporters_is_none_against_items():
    text = (
        "Whenever your opponent plays a Supporter card from their hand, prevent all effects of that card "
        "done to this Pokémon."
    )
    cards = [
        hero(text),
        *(trainer(kind, f"Put 1 damage counter on {FOE}.", kind) for kind in ("Item", "Supporter")),
    ]
    after = play(
        "A play Item",
        "A play Supporter",
        cards=cards,
        A={"hand": ["Item", "Supporter"]},
        B={"active": "Hero"},
    )
    assert after.B.active.damage == 10


def test_evolving_early():
    cards = [
        hero("This Pokémon can evolve during your first turn or the turn you play it."),
        mon("Big", on="Hero"),
    ]
    after = play("A evolve A.active into Big", cards=cards, A={"active": "Hero", "hand": ["Big"]}, turn=1)
    assert after.A.active.card == "Big"


@pytest.mark.parametrize(("word", "damage"), [("Poisoned", 40), ("Burned", 20)])
def test_more_counters_in_the_checkup(word, damage):
    text = "During Pokémon Checkup, put 3 more damage counters on your opponent's Poisoned Pokémon."
    table = {
        "A": {"active": "Hero"},
        "B": {"active": {"card": "Dummy", "conditions": [word.lower()]}},
        "chance": ["heads"],
    }
    assert play("A end", cards=[hero(text)], **table).B.active.damage == damage
    assert play("A end", cards=[hero(text.replace("Poisoned", word))], **table).B.active.damage == (
        40 if word == "Poisoned" else 50
    )


PROVIDES = "As long as this card is attached to a Pokémon, it provides"
EVERY = "every type of Energy but provides only 3 Energy at a time"


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("This card provides FireFireFire Energy.", 100),
        (f"{PROVIDES} ColorlessColorlessColorless Energy.", 0),
        (f"{PROVIDES} 3 in any combination of Water Energy and Fire Energy.", 100),
        (
            f"{PROVIDES} Colorless Energy. If this card is attached to a Basic Pokémon, this card provides "
            f"{EVERY}.",
            100,
        ),
        (
            f"{PROVIDES} Colorless Energy. If this card is attached to a Stage 2 Pokémon, this card "
            f"provides {EVERY}.",
            0,
        ),
        (f"{PROVIDES} {EVERY}. Attacks used by {HOLDER} do 20 less damage {BEFORE}.", 80),
    ],
)
def test_special_energy_pays_as_it_says(text, damage):
    seat = {"active": {"card": "Hero", "energy": ["Odd Energy"]}}
    after = play(
        "A attack Big", cards=[hero(None), special("Odd Energy", text)], A=seat, refused=None if damage else 1
    )
    assert after.B.active.damage == damage


def test_a_lent_attack_goes_at_the_end_of_the_turn():
    text = (
        f"{HOLDER} can use the attack on this card. If this card is attached to 1 of your Pokémon, discard "
        "it at the end of your turn."
    )
    disc = trainer("Disc", text, "Pokémon Tool", attacks=mon("", ("Zap", 70)).attacks)
    after = play(
        "A attack Zap", cards=[disc], A={"active": {"card": "Dummy", "tool": "Disc", "energy": [FIRE]}}
    )
    assert (after.B.active.damage, after.A.discard) == (70, ["Disc"])


@pytest.mark.parametrize(
    "text",
    [
        "It has no Retreat Cost.",
        "That Pokémon can't attack.",
        "If heads, this Pokémon has no Retreat Cost.",
        "Prevent all effects of attacks done to this Pokémon.",
        "During your turn, you may draw a card.",
        "When this Pokémon is Knocked Out, put 2 damage counters on the Attacking Pokémon.",
    ],
)
def test_a_text_that_leaves_something_open_is_refused(text):
    with pytest.raises(Refusal):
        compile_card(hero(text))
