import pytest

from tests.bot.telegram.league.league import League


@pytest.fixture
async def league(club):
    """A duel league, founded by the master. Anna and Boris have opened their pages in it."""
    return await League(club).found()
