"""The questions, secrets and happenings that single cards bring."""

import pytest

from sekundant_bot.languages import LANGUAGES
from sekundant_bot.telegram.games.pokemon.commentary import tell
from sekundant_bot.telegram.ui.screen import Open
from sekundant_bot.text.i18n import words_in
from sekundant_engine.pokemon.model.state import SPOTS, Question
from sekundant_engine.pokemon.turn.actions import menu
from tests.bot.telegram.games.pokemon.scenes import labels, scene, screen, shown
from tests.bot.telegram.games.pokemon.test_screens import assert_fits, crawl, crowded, is_for_playing, plays
from tests.bot.telegram.games.scenes import NAMES, buttons
from tests.engine.pokemon.compiler.grammar.test_prize_cards import PEEK, PRIZES, TURN_ALL
from tests.engine.pokemon.table import item, mon, play, trainer
from tests.engine.samplers import BARGAIN, GUESS


def page(after, seat, language="en"):
    return screen(scene(after.match, after.events, seat), language=language)


def story(after, language="en"):
    return " ".join(shown(each.text) for each in tell(after.events, NAMES, words_in(language)))


def every_answer(seen):
    pages = crawl(seen, follows=is_for_playing).values()
    for each in pages:
        assert_fits(seen, each)
    return {picks[0] for picks in plays(pages)}


def test_face_up_prize_cards_are_on_both_screens_and_in_the_story():
    after = item(TURN_ALL, A={"prizes": ["Tiny"]})
    assert all("Face up: Tiny" in shown(page(after, seat).text) for seat in (0, 1))
    assert f"face up among the Prize cards ({NAMES[0]}): Tiny" in story(after)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_prize_card_looked_at_is_named_to_the_looker_alone(language):
    after = item(PEEK, B={"prizes": PRIZES})
    assert shown(page(after, 0, language).text).count("Elder") == 2
    pages = crawl(scene(after.match, after.events, 1), language).values()
    assert not any("Elder" in text for text in (story(after, language), *(each.text for each in pages)))


def test_the_guesser_is_given_the_name_and_can_tap_any_hp():
    position = {"cards": [mon("Riddle", hp=170)], "A": {"hand": ["Riddle"]}}
    after = item(GUESS, **position)
    seen = scene(after.match, after.events, 1)
    assert "The card: Riddle" in shown(page(after, 1).text)
    assert not any("170" in each.text for each in crawl(seen).values())
    assert every_answer(seen) == {str(hp) for hp in range(10, 401, 10)}
    assert "guesses 90 HP for Riddle, but it has 170" in story(item(GUESS, answers="90", **position))


def test_options_that_the_card_does_not_number_have_words():
    text = (
        "Look at the top 2 cards of your deck and put them back in any order, or shuffle them and put them "
        "on the bottom of your deck."
    )
    assert labels(page(item(text), 0))[:2] == ["Back on top, in any order", "Shuffled, under the deck"]


def test_a_refused_proposal_and_a_lost_card_are_told():
    assert f"{NAMES[1]} declines" in story(item(BARGAIN, answers="no"))
    spark = trainer("Spark", "Draw a card.", "Item", "Prism Star")
    assert "Lost Zone instead" in story(play("A play Spark", cards=[spark], A={"hand": ["Spark"]}))


def test_two_benches_of_eight_and_two_dozen_attacks_fit_the_screen():
    state, log = crowded(8)
    options = (*menu(state)[:-1], *(f"attack Borrowed {n}" for n in range(24)), "end")
    state.questions = (Question(state.player, "turn", options),)
    assert every_answer(scene(state, log, state.player)) == set(options)


def test_discarding_a_pokemon_takes_two_taps():
    state, log = crowded()
    option = f"discard {SPOTS[state.player][1]}"
    state.questions = (Question(state.player, "turn", (option, "end")),)
    seen = scene(state, log, state.player)
    assert isinstance(buttons(screen(seen))[0].action, Open)
    assert every_answer(seen) == {option, "end"}
