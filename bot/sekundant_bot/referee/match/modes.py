"""Which mode a match is played in."""

from sekundant_bot.referee.match.mode import MatchMode
from sekundant_bot.store.matches import Match

MODES: dict[str, MatchMode] = {}
"""Filled at start-up by `referee.registry`, since the modes are built on this package."""


def mode_of(match: Match) -> MatchMode:
    if match.practice is not None:
        return MODES["practice"]
    return MODES["larp" if match.event is not None else "league" if match.league is not None else "casual"]


def arena_of(match: Match, *more_users: int) -> str:
    return mode_of(match).arena(match, [*(player.user for player in match.players), *more_users])
