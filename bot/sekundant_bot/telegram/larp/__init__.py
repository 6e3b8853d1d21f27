"""The game master's panel. Importing its pages registers their actions."""

from sekundant_bot.telegram.larp import duels, files, home, new_duels, passports, uploads

__all__ = ["duels", "files", "home", "new_duels", "passports", "uploads"]
