"""A league's panels: the organiser's and the player's. Importing the pages registers their actions."""

from sekundant_bot.telegram.league import files, league, players, tournaments

__all__ = ["files", "league", "players", "tournaments"]
