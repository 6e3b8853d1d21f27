"""The actions of a turn: a card or Ability, and then its target if there is a choice."""

from sekundant_bot.telegram.games.pokemon import board, naming
from sekundant_bot.telegram.games.pokemon.card_text import card_text, part_named, quoted
from sekundant_bot.telegram.games.pokemon.naming import label, local
from sekundant_bot.telegram.games.pokemon.paging import MOST_ROWS, Page, packed, sheet_of
from sekundant_bot.telegram.games.presenter import PlayerPage
from sekundant_bot.telegram.ui.screen import Button, Play, Screen, in_rows
from sekundant_bot.text.i18n import Html, Translator, join, paragraphs, tagged
from sekundant_engine.core import Decision
from sekundant_engine.pokemon import Card, PokemonView
from sekundant_engine.pokemon.turn import actions

MENU, TARGET, END = "m", "t", "end"
FIXED_ATTACKS = 3


class Turn:
    def __init__(
        self, player_page: PlayerPage[PokemonView], decision: Decision, page: Page, words: Translator
    ) -> None:
        self.player_page, self.view, self.page, self.words = player_page, player_page.view, page, words
        self.options = decision.options
        self.active = self.view.sides[player_page.seat].active
        self.hand = {key: card for card in self.view.hand for key in (card.name, f"{card.name} ({card.id})")}
        self.attacks = [option for option in self.options if actions.parse(option)[0] == "attack"]
        # Each card, Ability or other deed, with its options: one for each target.
        self.deeds: dict[tuple[str, str], list[str]] = {}
        for option in self.options:
            if option not in (*self.attacks, "retreat", END):
                self.deeds.setdefault(actions.parse(option)[:2], []).append(option)

    def prompt(self) -> Html:
        lines = [self.words.html("pokemon-your-turn", turn=self.view.turn)]
        if self.attacks and self.active and "confused" in self.active.conditions:
            lines.append(self.words.html("pokemon-warn-confused"))
        return join(lines)

    def rows(self) -> list[list[Button]]:
        page, words = self.page, self.words
        last = [Button(words.plain("pokemon-option-end"), page.to(END) if self.attacks else Play((END,)))]
        if "retreat" in self.options:
            last.insert(0, Button(words.plain("pokemon-option-retreat"), Play(("retreat",))))
        attacks = self._attack_rows()
        # Borrowed attacks may be too many to stay in sight on every sheet.
        paged, foot = (attacks, [last]) if len(attacks) > FIXED_ATTACKS else ([], [*attacks, last])
        deeds = sorted(enumerate(self.deeds), key=lambda each: self._rank(*each[1]))
        rows = packed(self._deed_button(number, *deed) for number, deed in deeds) + paged
        return [*sheet_of(rows, MOST_ROWS - len(foot), page.sheet, lambda n: page.to(MENU, "", n)), *foot]

    def second_step(self) -> Screen | None:
        """The page that asks for a target or asks once more, if the player is on one."""
        page, words = self.page, self.words
        back = Button(words.plain("button-back"), page.to())
        if page.kind == END and self.attacks:
            end = Button(words.plain("pokemon-button-end-sure"), Play((END,)), "danger")
            attacks = sheet_of(self._attack_rows(), MOST_ROWS - 1, page.sheet, lambda n: page.to(END, "", n))
            return Screen(words.html("pokemon-confirm-end"), [*attacks, [end], [back]])
        for number, ((verb, name), options) in enumerate(self.deeds.items()):
            if (page.kind, page.subject) == (TARGET, str(number)):
                return self._targets(verb, name, options, back)
        return None

    def _targets(self, verb: str, name: str, options: list[str], back: Button) -> Screen:
        page, words, card = self.page, self.words, self._card(verb, name)
        if card is None:
            about = quoted([part_named(name, board.cards_in_play(self.view, self.player_page.seat))], words)
        else:
            about = Html() if naming.is_basic_energy(card) else tagged("blockquote", card_text(card, words))
        shown = local(card.name if card else name, words)
        prompt = naming.first_of(words, f"pokemon-target-{verb}", "pokemon-target", name=shown)
        buttons = [
            Button(
                board.spot_name(actions.parse(option)[2], self.view, words) or label(option), Play((option,))
            )
            for option in options
        ]
        rows = sheet_of(in_rows(buttons), MOST_ROWS, page.sheet, lambda n: page.to(TARGET, page.subject, n))
        return Screen(
            paragraphs(board.table(self.player_page, words), about, tagged("b", prompt)), [*rows, [back]]
        )

    def name_of(self, option: str) -> str:
        """The labels of the one or two buttons that lead to it."""
        if option in self.attacks:
            return self._attack_label(option)
        if option in ("retreat", END):
            return self.words.plain(f"pokemon-option-{option}")
        verb, name, spot = actions.parse(option)
        target = board.spot_name(spot, self.view, self.words) if self._asks_target(verb, name) else None
        return " → ".join(filter(None, [self._deed_button(0, verb, name).label, target]))

    def _asks_target(self, verb: str, name: str) -> bool:
        """Discarding always does, since a slip would lose a Pokémon."""
        return len(self.deeds[verb, name]) > 1 or verb == "discard"

    def _card(self, verb: str, name: str) -> Card | None:
        return self.hand.get(name) if verb in ("play", "attach", "evolve") else None

    def _rank(self, verb: str, name: str) -> tuple[int, str]:
        """Energy comes first, since nearly every turn has one attached, and then what is already in play."""
        card = self._card(verb, name)
        return (-1 if card is None else -2 if "Energy" in card.tags else naming.kind_order(card)), name

    def _deed_button(self, number: int, verb: str, name: str) -> Button:
        words, options, card = self.words, self.deeds[verb, name], self._card(verb, name)
        if card is not None and verb == "play" and card.evolves_from:
            # Its Ability puts it on the Bench, and the same card may have a button that evolves.
            text = label(f"✨ {local(card.name, words)}")
        elif card is not None:
            text = naming.option_name(name, card, words)
        elif verb == "ability":
            text = label(f"✨ {local(name, words)}")
        else:
            text = label(naming.first_of(words, f"pokemon-option-{verb}", otherwise=options[0]))
        return Button(
            text, self.page.to(TARGET, number) if self._asks_target(verb, name) else Play((options[0],))
        )

    def _attack_rows(self) -> list[list[Button]]:
        return in_rows(Button(self._attack_label(each), Play((each,)), "primary") for each in self.attacks)

    def _attack_label(self, option: str) -> str:
        least, most, maybe_more = self.player_page.hints.get(option, (0, 0, False))
        name = actions.parse(option)[1]
        damage = f"{least}+" if maybe_more else f"{least}–{most}" if least < most else str(most)
        # A zero is worth showing only where the card promises damage.
        attacks = self.active.card.attacks if self.active else ()
        promised = option in self.player_page.hints and any(
            each.name == name and each.damage for each in attacks
        )
        return label(f"⚔️ {local(name, self.words)}", f" · {damage}" if most or promised else "")
