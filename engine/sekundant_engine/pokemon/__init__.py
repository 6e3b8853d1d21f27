"""The Pokémon TCG. It holds no cards: a match is given compiled ones, and keeps them."""

from importlib import import_module
from pkgutil import walk_packages

from sekundant_engine.pokemon import effects
from sekundant_engine.pokemon.game import POKEMON, PokemonGame
from sekundant_engine.pokemon.model.cards import Card
from sekundant_engine.pokemon.turn.setup import RULE_SETS, Setup
from sekundant_engine.pokemon.views.view import PokemonView

# Any stored node has to decode, though no rule may name it.
for _module in walk_packages(effects.__path__, f"{effects.__name__}."):
    import_module(_module.name)

__all__ = ["POKEMON", "RULE_SETS", "Card", "PokemonGame", "PokemonView", "Setup"]
