"""The machine's clock is set back by an hour, as a laptop's may be."""

import time
from types import SimpleNamespace

import pytest

from sekundant_bot.store.db import database
from tests.bot.telegram.larp.larp import another_larp


@pytest.fixture
def set_back(monkeypatch):
    return lambda: monkeypatch.setattr(database, "time", SimpleNamespace(time=lambda: time.time() - 3600))


async def test_a_game_master_can_still_be_called_from_a_passport_and_from_a_duel(larp, club, set_back):
    anna, _ = await club.begin(styles=("Ястреб", "Бык"))
    screen, passport = club.screen(anna), await club.say(anna, "/passport")

    async def calls():
        from_the_duel = await club.press(anna, screen, "x|1|call-umpire|")
        return [from_the_duel.alert, (await club.tap(anna, "Позвать мастера", passport)).alert]

    assert await calls() == [False, False]
    set_back()
    assert await calls() == [False, False]
    assert await calls() == [True, True]


async def test_the_character_chosen_last_is_still_the_chosen_one(larp, club, set_back):
    await larp.hand("Веста", club.anna)
    set_back()
    await club.tap(club.anna, "Аглая")
    assert (await larp.shown_to(club.anna)).count("Аглая") == 1


async def test_a_master_still_works_on_the_event_that_they_opened_last(larp, club, set_back):
    other = await another_larp(club)
    await other.colleague(club.master)
    set_back()
    await larp.tap("🏰 Полигон")
    assert (await larp.write("/event")).text.partition("\n")[0].endswith("Полигон")
