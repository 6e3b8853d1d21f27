import re

import pytest

from sekundant_bot.languages import LANGUAGES
from sekundant_bot.telegram.games.duel import DUEL_FACE
from sekundant_bot.telegram.games.presenter import SpectatorPage
from sekundant_bot.telegram.ui.screen import Open
from sekundant_bot.text.i18n import words_in
from sekundant_engine.core import seen_by
from sekundant_engine.duel import DUEL, SWORDS
from tests.bot.telegram.games.scenes import NAMES, buttons, scene, shown
from tests.engine.duel.table import random_duel

OF_STAKES = "трофе|тростин|судьб|промолч|насмерть|Любовь|🤫|trophy|reeds|fate|silent|Love"


def everything_said(stakes, words):
    for seed in range(8):
        events = []
        for state, news in random_duel(seed, stakes=stakes):
            events += news
            yield from (passage.text for passage in DUEL_FACE.tell(news, NAMES, len(events), words))
            yield DUEL_FACE.watch(SpectatorPage(DUEL.view(state, None), NAMES, seen_by(news, None)), words)
            seat, pages = len(events) % 2, {"", "concede", "sword"}
            main = DUEL_FACE.screen(scene(state, events, seat), words)
            pages |= {each.action.page for each in buttons(main) if isinstance(each.action, Open)}
            for page in pages:
                screen = DUEL_FACE.screen(scene(state, events, seat, page), words)
                yield screen.text
                yield from (each.label for each in buttons(screen))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("stakes", [True, False])
def test_swords_reeds_and_fates_are_spoken_of_only_where_there_are_stakes(language, stakes):
    words = words_in(language)
    names = [words.plain(key) for key in ("duel-button-sword", *(f"duel-sword-{each}" for each in SWORDS))]
    pattern = re.compile("|".join([OF_STAKES, *names]))
    found = [text for text in everything_said(stakes, words) if pattern.search(shown(text))]
    assert bool(found) == stakes, found[:3]
