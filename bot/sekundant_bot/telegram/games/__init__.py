"""Each game's screens and prose, by the game's name."""

from typing import Any

from sekundant_bot.telegram.games.duel import DUEL_FACE
from sekundant_bot.telegram.games.pokemon import POKEMON_FACE
from sekundant_bot.telegram.games.presenter import GamePresenter

PRESENTERS: dict[str, GamePresenter[Any]] = {"duel": DUEL_FACE, "pokemon": POKEMON_FACE}
