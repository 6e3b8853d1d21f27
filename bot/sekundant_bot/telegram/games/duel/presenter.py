"""The duel behind the `GamePresenter` protocol."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from unicodedata import normalize

from sekundant_bot.render import jobs
from sekundant_bot.telegram.games.duel.commentary import Commentator
from sekundant_bot.telegram.games.duel.onlooker import onlookers_page
from sekundant_bot.telegram.games.duel.pages import Pages
from sekundant_bot.telegram.games.presenter import Passage, PlayerPage, SpectatorPage
from sekundant_bot.telegram.ui.screen import Open, Play, Screen
from sekundant_bot.text.i18n import Html, Translator
from sekundant_engine.core import CONCEDE, Event
from sekundant_engine.duel import DuelView
from sekundant_engine.duel.summary import points_by_round

RULE_PAGES = ("round", "blows", "special", "end", "swords")
_THE_WORD = frozenset({"ятвойтрофей", "iamyourtrophy", "imyourtrophy"})
_NOT_LETTERS = re.compile(r"[\W_ʼ]+")


class DuelPresenter:
    def screen(self, player_page: PlayerPage[DuelView], words: Translator) -> Screen:
        return Pages(player_page, words).show()

    def watch(self, page: SpectatorPage[DuelView], words: Translator) -> Html:
        return onlookers_page(page, words)

    def tell(
        self, events: Sequence[Event], names: Sequence[str], dice: int, words: Translator
    ) -> list[Passage]:
        return Commentator(names, dice, words).tell(events)

    def picture(
        self, view: DuelView, events: Sequence[Event], names: Sequence[str], language: str
    ) -> Callable[[], bytes]:
        points = points_by_round(events, view)
        return partial(jobs.points_picture, names, points, language)

    def advice(self, player_page: PlayerPage[DuelView], picks: tuple[str, ...], words: Translator) -> str:
        return Pages(player_page, words).name_of(picks[0])

    def listens_for(self, text: str) -> bool:
        # Some keyboards send «й» as two characters.
        return _NOT_LETTERS.sub("", normalize("NFC", text).casefold()) in _THE_WORD

    def hear(self, text: str, player_page: PlayerPage[DuelView]) -> Play | Open | None:
        if not self.listens_for(text):
            return None
        if player_page.decision is not None and "say" in player_page.decision.options:
            return Play(("say",))
        return Open(CONCEDE) if CONCEDE in player_page.asides else None

    def rules(self, words: Translator) -> list[tuple[str, Html]]:
        return [
            (words.plain(f"duel-rules-{page}-label"), words.html(f"duel-rules-{page}")) for page in RULE_PAGES
        ]
