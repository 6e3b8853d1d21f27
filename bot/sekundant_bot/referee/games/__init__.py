"""The games that the referee can arrange, by name. The name is also the command that challenges."""

from sekundant_bot.referee.games.adapter import GameAdapter
from sekundant_bot.referee.games.duel import DuelAdapter
from sekundant_bot.referee.games.pokemon import PokemonAdapter

_ALL: tuple[GameAdapter, ...] = (DuelAdapter(), PokemonAdapter())
ADAPTERS = {adapter.game.name: adapter for adapter in _ALL}
