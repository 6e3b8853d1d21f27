import itertools
import logging

import pytest

from sekundant_bot.referee.match import moves
from sekundant_bot.sandbox.phone import crowded_rows
from tests.bot.club import open_club


@pytest.fixture
def known_seeds(monkeypatch):
    numbers = itertools.count(1)
    monkeypatch.setattr(moves, "new_seed", lambda: next(numbers).to_bytes(32, "big"))


@pytest.fixture
async def idle_club(tmp_path, database_url, known_seeds):
    """Everything but the bot, which the test starts itself."""
    async with open_club(tmp_path, database_url=database_url) as club:
        yield club


@pytest.fixture
async def club(idle_club, caplog):
    """A running bot. An error in its log fails the test, as does a row of buttons too crowded for a phone."""
    await idle_club.start()
    yield idle_club
    assert [each.getMessage() for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []
    assert crowded_rows(idle_club.world.calls) == []
