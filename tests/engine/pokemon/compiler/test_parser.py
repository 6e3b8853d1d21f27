import pytest

from sekundant_engine.pokemon.compiler import Refusal
from sekundant_engine.pokemon.compiler.assembly import load_grammar, read
from sekundant_engine.pokemon.compiler.parser import Parser, rule
from sekundant_engine.pokemon.effects.filters import AllOf, Hurt, NameHas, OfType, Tagged
from sekundant_engine.pokemon.model.targets import Chosen, Mons
from tests.engine.pokemon.table import attack


def test_a_card_is_refused_with_the_sentence_that_is_not_understood():
    with pytest.raises(Refusal) as refused:
        read("attack", "Try", "Flip a coin. Flip a pancake with a coin. Flip 2 coins.")
    assert refused.value.sentence == "Flip a pancake with a coin."


def test_an_unknown_remark_in_brackets_is_not_skipped():
    with pytest.raises(Refusal):
        read("attack", "Try", "Flip a coin (twice).")


def test_a_text_with_two_readings_is_refused():
    rule("riddle", "bank")(lambda: "of a river")
    rule("riddle", "bank")(lambda: "for money")
    with pytest.raises(Refusal):
        Parser("bank").whole("riddle")


def test_damage_with_a_plus_that_no_text_explains_is_refused():
    with pytest.raises(Refusal):
        attack("", "30+")


def test_phrases_compose():
    load_grammar()
    text = "up to 2 of your opponent's Benched Basic Fire Team Rocket's Pokémon "
    text += "that have any damage counters on them"
    kind = AllOf((Tagged("Basic"), OfType("Fire"), NameHas("Team Rocket's "), Hurt()))
    assert Parser(text).whole("mons") == Chosen(Mons("opponent", "bench", kind), 2, 1)


def test_a_compiled_attack_is_played():
    assert attack("Flip a coin.", 30, chance=["heads"]).B.active.damage == 30
