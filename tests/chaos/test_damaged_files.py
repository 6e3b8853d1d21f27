"""The running bot and a damaged file: one message, and it stops."""

import signal
import sqlite3
from contextlib import closing

import pytest

from tests.bot.store.db.test_damage import zero_table
from tests.chaos.process import PATIENCE
from tests.chaos.test_process import assert_refuses

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def test_it_does_not_start_on_a_damaged_file(host):
    file, cards = host.folder / "bot.db", host.folder / "cards.bin"
    await (await host.start()).end(signal.SIGTERM)
    cards.write_bytes(b"sekundant cards 1\n\x82")
    await assert_refuses(await host.launch(CARDS_FILE=str(cards)), f"{cards} is damaged")
    zero_table(file, "decks")
    await assert_refuses(await host.launch(), f"{file} is damaged")
    file.write_bytes(b"")
    await assert_refuses(await host.launch(), f"{file} is damaged: the file has 0 bytes")


@pytest.mark.parametrize("table", ["inbox", "users", "outbox"])
async def test_damage_met_at_work_stops_it_and_no_update_is_blamed(host, table):
    world, file = host.world, host.folder / "bot.db"
    anna = world.add_person("Анна")
    bot = await host.start()
    world.say(anna, anna.chat, "/start")
    await world.until(lambda: anna.chat.messages[-1].from_bot, PATIENCE)
    await host.settle()
    with closing(sqlite3.connect(file, timeout=30, isolation_level=None)) as opened:
        # Pages that are in the log or in a cache would hide the damage.
        assert opened.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0] == 0
    zero_table(file, table)
    with closing(sqlite3.connect(file, timeout=30, isolation_level=None)) as opened:
        opened.execute("PRAGMA user_version=1")
    world.say(anna, anna.chat, "/deck")
    world.say(anna, anna.chat, "/privacy")

    assert await bot.exit_code(20) == 2
    started, line = (line for line in bot.stderr.splitlines() if " INFO " not in line)
    assert f"@{world.bot.username}" in started
    assert line.startswith(f"sekundant: The database {file} is damaged: ")
    assert "sekundant restore" in line
    if table != "inbox":
        with closing(sqlite3.connect(file)) as opened:
            assert not opened.execute("SELECT 1 FROM inbox WHERE status = 'failed'").fetchall()
