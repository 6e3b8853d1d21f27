"""Failures on the bot's own side, and floods."""

import asyncio
import logging
import sqlite3
import time
from contextlib import closing

import pytest

from sekundant_bot.referee.match import moves
from sekundant_bot.store.db import sqlite
from sekundant_bot.store.db.database import Database
from sekundant_bot.telegram import scheduler
from sekundant_bot.telegram.inbox.flood import BURST
from tests.bot.club import moves_on
from tests.databases import on_both, on_sqlite


@pytest.fixture
async def club(idle_club, monkeypatch):
    """Errors in the log are expected here."""
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.2)
    await idle_club.start()
    return idle_club


async def answered(club, person, data):
    press = club.world.press(person, club.screen(person), data)
    await club.world.until(lambda: press.answered)
    return press


async def test_a_failing_handler_is_logged_apologised_for_and_blocks_nothing(club, monkeypatch, caplog):
    anna, _ = await club.begin()
    before = club.match()
    with monkeypatch.context() as broken, caplog.at_level(logging.ERROR):
        broken.setattr(moves.lifecycle, "redraw_both", lambda *_: 1 / 0)
        press = await club.press(anna, club.screen(anna), moves_on(club.screen(anna))[0].data)
    assert "Простите" in press.text
    assert "set aside" in caplog.text
    assert club.match() == before
    assert club.sql("SELECT count(*) FROM inbox WHERE status = 'failed'") == [(1,)]
    assert await club.step(anna)


async def test_an_update_that_cannot_be_parsed_does_not_jam_the_queue(club):
    club.world.updates.push("message", {"message_id": "one", "chat": 5, "text": "/help"})
    assert "Секундант" in (await club.say(club.anna, "/help")).text


@on_sqlite
async def test_a_locked_database_means_try_again_and_passes_by_itself(club):
    anna, _ = await club.begin()
    before, move = club.match(), moves_on(club.screen(anna))[0].data
    with closing(sqlite3.connect(club.file, isolation_level=None, check_same_thread=False)) as intruder:
        # In a thread, since the bot may be in mid-write on this event loop.
        await asyncio.to_thread(intruder.execute, "BEGIN IMMEDIATE")
        assert "Попробуйте ещё раз" in (await answered(club, anna, move)).text
        club.world.say(anna, anna.chat, "/hand")
        await club.world.until(lambda: "Попробуйте ещё раз" in anna.chat.messages[-1].text)
    await club.settle()
    assert club.match() == before
    assert (await club.press(anna, club.screen(anna), move)).text is None


@on_sqlite
async def test_a_full_disk_means_try_again_and_passes_by_itself(club):
    resource = pytest.importorskip("resource")
    anna, _ = await club.begin()
    before, move = club.match(), moves_on(club.screen(anna))[0].data
    # No file of this process may grow, as on a full disk. Python ignores the signal, so writes just fail.
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    logging.disable()
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        press = await answered(club, anna, move)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        logging.disable(logging.NOTSET)
    assert "Попробуйте ещё раз" in press.text
    await club.settle()
    assert club.match() == before
    await club.play()
    assert club.match()["stage"] == "finished"


@on_sqlite
async def test_a_disk_that_fills_in_mid_move_leaves_the_match_as_it_was(club, monkeypatch):
    anna, _ = await club.begin()
    before, log_move = club.match(), moves.matches.log_move

    async def overflow(tx, match, line, events):
        await tx.connection.exec_driver_sql("PRAGMA max_page_count = 1")
        try:
            await log_move(tx, match, line, ["x" * 1_000_000])
        finally:
            await tx.connection.exec_driver_sql("PRAGMA max_page_count = 1000000")

    with monkeypatch.context() as full:
        full.setattr(moves.matches, "log_move", overflow)
        press = await club.press(anna, club.screen(anna), moves_on(club.screen(anna))[0].data)
    assert "Попробуйте ещё раз" in press.text
    await club.restart()
    assert club.match() == before
    assert await club.step(anna)


async def test_a_flood_is_refused_unstored_and_nobody_else_notices(club):
    anna, boris = await club.begin()
    await club.restart(updates_per_second=0.01)
    [(stored,)] = club.sql("SELECT count(*) FROM inbox")
    flood = [club.world.press(anna, club.screen(anna), "nonsense") for _ in range(100)]
    for _ in range(50):
        club.world.say(anna, anna.chat, "/help")
    assert await club.step(boris)
    await club.world.until(lambda: all(press.answered for press in flood))
    assert sum("Слишком часто" in press.text for press in flood) == 100 - BURST
    assert sum("Слишком часто" in message.text for message in anna.chat.messages) == 1
    assert club.sql("SELECT count(*) FROM inbox") == [(stored + BURST + 1,)]


async def test_playing_fast_is_no_flood(club):
    await club.restart(updates_per_second=0.01)
    await club.begin()
    await club.play()
    assert club.match()["stage"] == "finished"


@on_both
async def test_old_rows_are_pruned_but_not_mail_that_can_still_be_delivered(club):
    _, boris = await club.begin()
    club.world.block(boris)
    await club.settle()
    await club.step(club.anna)
    await club.stop()
    await club.change("INSERT INTO outbox (addressee, mail, at) VALUES (?, '', 0)", club.anna.id)
    async with Database.open(club.settings()) as database:
        await scheduler.prune(database, time.time() + scheduler.DAY)
        assert club.sql("SELECT count(*) FROM inbox") != [(0,)]
        assert len(club.sql("SELECT DISTINCT addressee FROM outbox")) == 2
        await scheduler.prune(database, time.time() + 8 * scheduler.DAY)
    assert club.sql("SELECT count(*) FROM inbox") == [(0,)]
    assert club.sql("SELECT addressee FROM outbox") == [(club.anna.id,)]
