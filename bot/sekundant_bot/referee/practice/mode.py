"""A match against the computer, of which nothing comes."""

from collections.abc import Sequence

from sekundant_bot.referee.games import ADAPTERS
from sekundant_bot.referee.match.game_state import seat_view
from sekundant_bot.referee.match.mode import MatchMode
from sekundant_bot.store.matches import Match


class PracticeMode(MatchMode):
    may_claim = False

    def arena(self, match: Match, users: Sequence[int]) -> str:
        return "practice"

    def after_move(self, match: Match) -> None:
        """In a guided match, one new thing is explained with each decision, and the rest at the end."""
        practice, ticket = match.practice, match.players[0].ticket
        if practice is None or not practice.guided:
            return
        seen = seat_view(match, 0)
        over = match.outcome is not None
        if seen.decision is None and not over:
            practice.lessons = []
        elif practice.lessons_for != ticket or over:
            topics = [
                each
                for each in ADAPTERS[match.game].lessons(seen.view, seen.decision)
                if each not in practice.taught
            ]
            if not (over and practice.lessons_for == ticket and not topics):
                practice.lessons, practice.lessons_for = topics if over else topics[:1], ticket
            practice.taught += practice.lessons
