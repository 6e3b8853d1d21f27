"""The duel's screens and prose."""

from sekundant_bot.telegram.games.duel.presenter import DuelPresenter
from sekundant_bot.telegram.games.presenter import GamePresenter
from sekundant_engine.duel import DuelView

DUEL_FACE: GamePresenter[DuelView] = DuelPresenter()

__all__ = ["DUEL_FACE"]
