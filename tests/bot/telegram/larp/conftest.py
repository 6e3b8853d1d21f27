import pytest

from tests.bot.telegram.larp.larp import Larp


@pytest.fixture
async def larp(club):
    event = await Larp(club).begin()
    for person in (club.anna, club.boris):
        await club.say(person, "/start")
    return event
