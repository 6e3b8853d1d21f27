"""Buttons and pages that several of a player's screens share."""

from collections.abc import Sequence

from sekundant_bot.store.matches import Match
from sekundant_bot.telegram.screen import Button, Open, Screen, Style
from sekundant_bot.telegram.screens.heading import key_for
from sekundant_bot.telegram.taps import MatchTap
from sekundant_bot.words import Words


def doing(match: Match, verb: str, words: Words, style: Style = None) -> Button:
    return Button(
        words.plain(key_for(match, f"button-{verb}", words)),
        MatchTap(match=match.id, verb=verb).pack(),
        style,
    )


def umpire_row(match: Match, ways: Sequence[str], words: Words) -> list[Button]:
    return [doing(match, "call-umpire", words)] if "call-umpire" in ways else []


def back(words: Words) -> list[Button]:
    return [Button(words.plain("button-back"), Open(""))]


def asking_first(verb: str, words: Words) -> Button:
    """A button that leads to `confirmation`. The match's own pages begin with an underscore."""
    return Button(words.plain(f"button-{verb}"), Open(f"_{verb}"), "danger")


def confirmation(match: Match, verb: str, words: Words) -> Screen:
    yes = Button(words.plain(f"button-{verb}-yes"), MatchTap(match=match.id, verb=verb).pack(), "danger")
    # A doubled tap must not fall on the deed. Of the buttons that lead here, only withdrawing is a last row.
    rows = [[yes], back(words)] if verb == "withdraw" else [back(words), [yes]]
    return Screen(words.html(f"confirm-{verb}"), rows)
