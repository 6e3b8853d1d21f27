"""Buttons and pages that several of a player's screens share."""

from collections.abc import Sequence

from sekundant_bot.store.matches import Match
from sekundant_bot.telegram.match.heading import key_for
from sekundant_bot.telegram.ui.callbacks import MatchCallback
from sekundant_bot.telegram.ui.screen import Button, Open, Screen, Style
from sekundant_bot.text.i18n import Translator


def doing(match: Match, verb: str, words: Translator, style: Style = None) -> Button:
    return Button(
        words.plain(key_for(match, f"button-{verb}", words)),
        MatchCallback(match=match.id, verb=verb).pack(),
        style,
    )


def umpire_row(match: Match, ways: Sequence[str], words: Translator) -> list[Button]:
    return [doing(match, "call-umpire", words)] if "call-umpire" in ways else []


def back(words: Translator) -> list[Button]:
    return [Button(words.plain("button-back"), Open(""))]


def asking_first(verb: str, words: Translator) -> Button:
    """A button that leads to `confirmation`. The match's own pages begin with an underscore."""
    return Button(words.plain(f"button-{verb}"), Open(f"_{verb}"), "danger")


def confirmation(match: Match, verb: str, words: Translator) -> Screen:
    yes = Button(words.plain(f"button-{verb}-yes"), MatchCallback(match=match.id, verb=verb).pack(), "danger")
    # A doubled tap must not fall on the deed. Of the buttons that lead here, only withdrawing is a last row.
    rows = [[yes], back(words)] if verb == "withdraw" else [back(words), [yes]]
    return Screen(words.html(f"confirm-{verb}"), rows)
