"""Any question but the turn's own: its prompt, and the buttons that put an answer together."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sekundant_bot.telegram.games.pokemon import board, naming, picks, pile_browser, prompt_details
from sekundant_bot.telegram.games.pokemon.card_text import Part, part_named, quoted
from sekundant_bot.telegram.games.pokemon.naming import first_of, label, local, times
from sekundant_bot.telegram.games.pokemon.paging import MOST_ROWS, Page, packed, sheet_of
from sekundant_bot.telegram.games.presenter import PlayerPage
from sekundant_bot.telegram.ui.layout import laid_out
from sekundant_bot.telegram.ui.screen import Button, Open, Play, in_rows
from sekundant_bot.text.i18n import Html, Translator, join, tagged
from sekundant_engine.core import Decision
from sekundant_engine.pokemon import Card, PokemonView
from sekundant_engine.pokemon.turn.trigger_order import FIRST
from sekundant_engine.pokemon.views.view import Asking

ASK = "q"
NUMBERS_A_ROW = 5
_GAINS = frozenset({("cards", "hand"), ("cards", "bench"), ("pokemon", "heal"), ("prize", "")})
"""Where an exact number of these is wanted, the last pick sends the answer: a slip costs no card."""


class Question:
    def __init__(
        self,
        player_page: PlayerPage[PokemonView],
        decision: Decision,
        asking: Asking,
        page: Page,
        words: Translator,
    ) -> None:
        self.view, self.decision, self.asking, self.words = player_page.view, decision, asking, words
        self.kind = decision.kind
        self.cards = dict(zip(decision.options, asking.cards, strict=False))
        self.stock = Counter(decision.options)
        self.picks = picks.read(page.picks, decision)
        self.left = self.stock - Counter(self.picks)
        self.page = page

    def prompt(self) -> Html:
        asking, words = self.asking, self.words
        asker = part_named(asking.about, self._in_sight(None))
        about = [asker]
        if self.kind == "attack" or asking.why == "effects":
            cards = self._in_sight(asking.subject)
            about += [part_named(self._bare(each), cards) for each in self.stock]
        lines: list[str] = [text] if (text := quoted(about, words)) else []
        if asking.subject and self.kind != "attack":
            lines.append(words.html("pokemon-subject", card=local(asking.subject.name, words)))
        if asking.naming:
            lines.append(words.html("pokemon-subject", card=local(asking.naming, words)))
        lines.append(tagged("b", self._request(asker)))
        if self.picks:
            most = self.decision.most
            lines.append(words.html("pokemon-picked", count=len(self.picks), most=most, picks=self._picked()))
        return join(lines)

    def _bare(self, option: str) -> str:
        return option.removeprefix(FIRST) if self.asking.why == "effects" else option

    def _in_sight(self, first: Card | None) -> list[Card]:
        # A copied attack is on some other card than the one that asks.
        in_play = (card for seat in (0, 1) for card in board.cards_in_play(self.view, seat))
        discarded = (card for side in self.view.sides for card in side.discard)
        return [*filter(None, [first, self.asking.card]), *in_play, *discarded]

    def _request(self, asker: Part | None) -> str:
        words, why, zone = self.words, self.asking.why, self.asking.zone
        least, most = self.decision.least, self.decision.most
        if not most:
            return first_of(words, f"pokemon-none-{self.kind}", "pokemon-none")
        bounds = "exactly" if least == most else "between" if least else "up-to"
        source = prompt_details.source(self.view, self.asking, words)
        purpose = first_of(words, f"pokemon-why-{why}-{zone}", f"pokemon-why-{why}")
        return first_of(
            words,
            *([] if self.asking.card else [f"pokemon-rule-{self.kind}-{why}"]),
            f"pokemon-ask-{self.kind}-{prompt_details.purpose(self.asking, asker)}",
            f"pokemon-ask-{self.kind}",
            "pokemon-ask",
            most=most,
            count=words.plain(f"pokemon-count-{bounds}", least=least, most=most),
            source=source and f" {source}",
            why=purpose and words.plain("pokemon-purpose", why=purpose),
            side=prompt_details.side(self.view, self.decision.options),
            sort=prompt_details.sort(self.asking),
            name=local(self.asking.about, words),
        )

    def _picked(self) -> str:
        if self.kind == "order":
            return " → ".join(map(self.name_of, self.picks))
        return ", ".join(self.name_of(option) + times(count) for option, count in Counter(self.picks).items())

    def rows(self) -> list[list[Button]]:
        page, words = self.page, self.words
        foot = [row for row in (self._look(), self._closing()) if row]
        # The layout comes from the whole stock, so that no button moves while the player picks.
        cards = self.cards
        options = sorted(self.stock, key=lambda each: naming.kind_order(cards[each]) if each in cards else 0)
        places = [Button(self._widest_name(each), each) for each in options]
        if all(self.name_of(option).isdigit() for option in options):
            layout = laid_out(in_rows(places, NUMBERS_A_ROW))
        elif any(board.spot_name(option, self.view, words) for option in options):
            layout = in_rows(places)
        else:
            layout = packed(places)
        rows = [[self._button(str(place.action)) for place in row] for row in layout]
        room = MOST_ROWS - len(foot)
        return [*sheet_of(rows, room, page.sheet, lambda n: page.to(ASK, "", n)), *foot]

    def name_of(self, option: str, tail: str = "") -> str:
        words = self.words
        if option in self.cards:
            return naming.option_name(option, self.cards[option], words, tail)
        keys = [f"pokemon-option-{prefix}{option}" for prefix in (f"{self.asking.why}-", f"{self.kind}-", "")]
        return board.spot_name(option, self.view, words, tail) or label(
            first_of(words, *keys, otherwise=local(self._bare(option), words)), tail
        )

    def _widest_name(self, option: str) -> str:
        """With room for what picking adds to it."""
        if self.kind == "counters":
            return self.name_of(option, f" 🎯{self.stock[option]}")
        tick = "✓ " if self.decision.most > 1 else ""
        return tick + self.name_of(option, times(self.stock[option]))

    def _copies(self, option: str, among: Counter[str]) -> str:
        if self.kind != "counters":
            return times(among[option])
        placed = self.picks.count(option)
        return f" 🎯{placed}" if placed else ""

    def _button(self, option: str) -> Button:
        decision, chosen = self.decision, (*self.picks, option)
        name = self.name_of(option, self._copies(option, self.left))
        if not self.left[option] or len(self.picks) >= self._most_by_hand():
            # There is no room for one more, so a tap takes one back.
            kept = list(self.picks)
            if option in kept:
                kept.remove(option)
                return Button(
                    label(f"✓ {name}") if self.kind != "counters" else name, self._with(kept), "success"
                )
            return Button(name, self._with(kept))
        complete = len(chosen) == decision.least == decision.most
        if decision.most == 1 or (complete and (self.kind, self.asking.why) in _GAINS):
            return Button(name, Play(chosen))
        return Button(name, self._with(chosen), "success" if option in self.picks else None)

    def _most_by_hand(self) -> int:
        return min(self.decision.most, picks.MOST_IN_ORDER) if self.kind == "order" else self.decision.most

    def _with(self, chosen: Sequence[str]) -> Open:
        return replace(self.page, picks=picks.spell(chosen, self.decision)).to(ASK, "", self.page.sheet)

    def _look(self) -> list[Button]:
        if not self.asking.sees:
            return []
        text = first_of(self.words, f"pokemon-button-look-{self.asking.sees[0][1]}", "pokemon-button-look")
        return [Button(text, self.page.to(pile_browser.SHELF, pile_browser.OPENED))]

    def _closing(self) -> list[Button]:
        words, decision, chosen = self.words, self.decision, self.picks
        row = [Button(words.plain("pokemon-button-undo"), self._with(chosen[:-1]))] if chosen else []
        if self.kind == "order" and chosen and (len(self.left) == 1 or len(chosen) == self._most_by_hand()):
            # The rest have one order, or there are too many to place one by one.
            chosen = (*chosen, *self.left.elements())[: decision.most]
        if chosen and len(chosen) >= decision.least:
            row.append(Button(words.plain("pokemon-button-done", count=len(chosen)), Play(chosen), "primary"))
        elif not chosen and not decision.least:
            keys = f"pokemon-button-none-{self.kind}", "pokemon-button-none"
            row.append(
                Button(
                    first_of(words, *keys) if decision.most else words.plain("pokemon-button-on"), Play(())
                )
            )
        elif not chosen and decision.most > 1:
            # It holds the row, so that the sheets stay as they are after the first pick.
            row.append(Button(words.plain("pokemon-button-wanted", count=decision.least), self._with(())))
        return row
