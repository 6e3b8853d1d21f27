import pickle
from io import BytesIO

import pytest
from PIL import Image

from sekundant_bot.languages import LANGUAGES
from sekundant_bot.telegram.games.pokemon import POKEMON_FACE
from sekundant_bot.telegram.games.pokemon.naming import local
from sekundant_bot.text.i18n import words_in
from sekundant_engine.core import seen_by
from sekundant_engine.pokemon import POKEMON
from sekundant_engine.pokemon.model import events as ev
from tests.bot.telegram.games.pokemon.scenes import random_match, shown, size
from tests.bot.telegram.games.scenes import HOSTILE_NAMES, NAMES


def told(*events, language="ru"):
    return POKEMON_FACE.tell(events, NAMES, 0, words_in(language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_random_matches_are_told_from_start_to_result_and_without_secrets(language):
    words = words_in(language)
    for seed in range(6):
        story = []
        for _, events, _ in random_match(seed):
            passages = POKEMON_FACE.tell(seen_by(events, None), HOSTILE_NAMES, 0, words)
            assert POKEMON_FACE.tell(events, HOSTILE_NAMES, 0, words) == passages
            assert all(0 < size(passage.text) < 3000 for passage in passages)
            text = " ".join(shown(passage.text) for passage in passages)
            assert text.count("💀") == sum(isinstance(event, ev.KnockedOut) for event in events)
            assert text.count("🪙") == sum(isinstance(event, ev.Flipped) for event in events)
            assert all(local(e.attack, words) in text for e in events if isinstance(e, ev.Attacked))
            story += passages
        assert (story[0].kind, story[-1].kind) == ("apart", "ending")
        assert all(passage.heading for passage in story if passage.kind == "running")


def test_an_attack_is_told_in_its_own_turn_with_all_that_follows():
    [passage] = told(
        ev.Attacked(3, 0, "Newt", "Bite"),
        ev.Flipped(3, 0, (True, False)),
        ev.Damaged(3, 1, "Moth", 60, 0, weakness=True),
        ev.KnockedOut(3, 1, "Moth"),
        ev.Moved(3, 0, "prizes", "hand", 2),
        ev.TurnBegan(4, 1, (4, 6)),
        ev.Moved(4, 1, "deck", "hand", 1),
    )
    assert (passage.kind, passage.chapter, shown(passage.heading)) == ("running", 3, "Ход 3")
    assert shown(passage.text).splitlines() == [
        "⚔️ Ника атакует: Newt, «Bite»",
        "🪙 Монета: орёл, решка",
        "💥 Moth (Ар-Нель): урон 60 (Слабость), осталось 0 HP",
        "💀 Moth (Ар-Нель) в нокауте",
        "🎁 Ника берёт 2 Призовые карты",
        "Осталось 🎁: Ника 4, Ар-Нель 6. Ходит Ар-Нель.",
    ]


def test_dozens_of_mulligans_fit_one_message_and_are_all_counted():
    [passage] = told(*[ev.Mulligan(0, 0, tuple(f"Card {n}" for n in range(7)))] * 50, language="en")
    assert shown(passage.text).count("takes a mulligan") == 4
    assert shown(passage.text).endswith("takes 46 more mulligans")


def test_a_tiebreaker_is_announced_and_is_no_new_match():
    tied, toss = told(ev.Tied(9, 0), ev.WonToss(0, 1))
    assert tied.kind == "apart"
    assert "дополнительная партия" in tied.text
    assert (toss.chapter, toss.text) == (0, "Ар-Нель выигрывает жребий")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_picture_can_be_sent_to_a_worker_from_the_toss_to_the_end(language):
    views = [POKEMON.view(state, None) for state, _, _ in random_match(0)]
    works = [POKEMON_FACE.picture(view, [], HOSTILE_NAMES, language) for view in (views[0], views[-1])]
    first, last = (pickle.loads(pickle.dumps(work))() for work in works)
    assert first != last
    assert Image.open(BytesIO(last)).format == "PNG"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_are_short_pages(language):
    assert [0 < size(text) < 1500 for _, text in POKEMON_FACE.rules(words_in(language))] == [True] * 3


@pytest.mark.parametrize(
    ("printed", "read"),
    [
        ("Fire Energy", "Энергия Огня"),
        ("Basic Metal Energy", "Энергия Металла"),
        ("Jet Energy", "Jet Energy"),
    ],
)
def test_every_basic_energy_has_a_russian_name(printed, read):
    assert local(printed, words_in("ru")) == read
