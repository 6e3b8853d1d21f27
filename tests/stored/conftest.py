from tests.bot.conftest import idle_club, known_seeds

__all__ = ["idle_club", "known_seeds"]
