"""The modes of play."""

from sekundant_bot.referee.larp.mode import LarpMode
from sekundant_bot.referee.league.mode import LeagueMode
from sekundant_bot.referee.match.mode import MatchMode
from sekundant_bot.referee.match.modes import MODES
from sekundant_bot.referee.practice.mode import PracticeMode


def register_modes() -> None:
    MODES.update(casual=MatchMode(), larp=LarpMode(), league=LeagueMode(), practice=PracticeMode())
