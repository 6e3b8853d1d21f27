"""The Pokémon TCG's screens and prose."""

from sekundant_bot.telegram.games.pokemon.presenter import PokemonPresenter
from sekundant_bot.telegram.games.presenter import GamePresenter
from sekundant_engine.pokemon import PokemonView

POKEMON_FACE: GamePresenter[PokemonView] = PokemonPresenter()

__all__ = ["POKEMON_FACE"]
