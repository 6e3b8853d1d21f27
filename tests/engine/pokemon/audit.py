"""What must hold in any batch of Pokémon matches: the properties, and words for all that happens."""

from inspect import signature
from random import Random

from sekundant_bot.languages import LANGUAGES
from sekundant_bot.telegram.games.pokemon import POKEMON_FACE
from sekundant_bot.text.i18n import words_in
from sekundant_engine.core import Move, seen_by
from sekundant_engine.players import ask, player_named
from tests.bot.telegram.games.pokemon.scenes import scene, screen, some_answer
from tests.bot.telegram.games.pokemon.test_screens import assert_fits, can_tap_out
from tests.bot.telegram.games.scenes import NAMES
from tests.engine import test_properties
from tests.engine.matches import load, matches, moments

_met = set()


def test_each_new_sort_of_question_and_event_has_words_and_buttons(game, dice):
    for match in matches(game):
        log = list(match.opening)
        for saved, told in zip(match.saves[1:], match.events, strict=True):
            log += told
            state = load(game, saved)
            sorts = {(q.kind, q.why, q.zone, min(q.most, 2), q.seat == state.player) for q in state.questions}
            sorts |= {(type(e), *(getattr(e, f, "") for f in ("source", "to", "how", "zone"))) for e in told}
            if sorts <= _met:
                continue
            for language in LANGUAGES:
                words = words_in(language)
                POKEMON_FACE.tell(seen_by(told, None), NAMES, 0, words)
                for seen in (scene(state, log, seat, hints=True) for seat in (0, 1)):
                    assert_fits(seen, screen(seen, language=language))
                for asked in (each for each in state.questions if each.kind != "turn"):
                    named = (
                        f"ask-{asked.kind}-{asked.why}",
                        f"rule-{asked.kind}-{asked.why}",
                        f"why-{asked.why}",
                    )
                    assert words.has(f"pokemon-ask-{asked.kind}"), asked
                    assert not asked.why or any(words.has(f"pokemon-{key}") for key in named), asked
                    assert not asked.zone or words.has(f"pokemon-from-{asked.zone}"), asked
                    seen = scene(state, log, asked.seat)
                    assert can_tap_out(seen, some_answer(seen.decision, dice)), asked
            _met.update(sorts)


def test_the_computer_players_answer_legally(game, dice):
    for name, every in (("greedy", 2), ("search:4", 60)):
        player = player_named(name)(game, dice)
        for state, _ in moments(game, every):
            asked = game.pending(state)[0]
            game.apply(state, Move(asked.seat, ask(game, state, player, asked)))


# That one is about the sample, and not about the game.
_LEFT_OUT = test_properties.test_the_sample_has_every_kind_of_event_and_a_win_for_each_seat
CHECKS = {
    check.__name__.removeprefix("test_"): check
    for name, check in [*vars(test_properties).items(), *vars().items()]
    if name.startswith("test_") and callable(check) and check is not _LEFT_OUT
}


def run_check(check, game, folder):
    given = {"game": game, "dice": Random(1), "tmp_path": folder}
    check(**{name: given[name] for name in signature(check).parameters})
