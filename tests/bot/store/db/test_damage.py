"""A database file that has been damaged, and the commands that open it."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from sekundant_bot.doctor.database import check_database
from sekundant_bot.errors import UsageError
from sekundant_bot.settings import Settings
from sekundant_bot.store.db import migrate
from sekundant_bot.store.db.backups import back_up, restore
from sekundant_bot.store.db.database import Database
from sekundant_bot.store.db.prepared import Prepared
from tests.databases import on_postgres
from tests.stored.resuming import stored_file

STORED = stored_file("0005")


def zero_table(file, table):
    with closing(sqlite3.connect(file)) as opened:
        [(page,)] = opened.execute("SELECT rootpage FROM sqlite_schema WHERE name = ?", (table,))
        [(size,)] = opened.execute("PRAGMA page_size")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(bytes(size))


def cut_to(length):
    return lambda file: file.write_bytes(file.read_bytes()[:length])


DAMAGE = {
    "a zeroed page": (lambda file: zero_table(file, "matches"), "malformed|fails SQLite's check"),
    "a zeroed first page": (lambda f: f.write_bytes(bytes(4096) + f.read_bytes()[4096:]), "not a database"),
    "0 bytes": (cut_to(0), "0 bytes"),
    "1 byte": (cut_to(1), "cut short"),
    "a page short": (cut_to(-4096), "malformed"),
    "a few bytes short": (cut_to(-10), "cut short"),
    "text": (lambda file: file.write_text("Dear diary\n" * 100), "not a database"),
}


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copy(STORED, tmp_path / "bot.db"))


def at(file):
    return Settings.isolated(database_url=f"sqlite:///{file}")


async def start(file):
    async with Database.open(at(file)) as database:
        return await database.version()


@pytest.mark.parametrize(("spoil", "cause"), DAMAGE.values(), ids=DAMAGE)
async def test_every_command_gives_the_same_message_and_leaves_the_file_alone(file, spoil, cause):
    spoil(file)
    before = file.read_bytes()
    with pytest.raises(UsageError, match=rf"bot\.db is damaged: .*({cause}).*sekundant restore") as starting:
        await start(file)
    with pytest.raises(UsageError) as backing_up:
        await back_up(at(file), file.with_name("backup"))
    faults = [each.found for each in await check_database(at(file)) if each.status == "fault"]
    assert [str(backing_up.value)] == faults == [str(starting.value)]
    if before:
        with pytest.raises(UsageError) as restoring:
            await restore(at(file), STORED)
        assert str(restoring.value) == str(starting.value)
    assert file.read_bytes() == before
    assert not file.with_name("backup").exists()


async def test_an_emptied_file_keeps_its_log_and_can_be_restored_into(file):
    file.write_bytes(b"")
    log = file.with_name("bot.db-wal")
    log.write_bytes(b"the latest moves")
    with pytest.raises(UsageError, match="0 bytes"):
        await start(file)
    assert log.read_bytes() == b"the latest moves"
    assert (await restore(at(file), STORED)).matches > 0
    assert await start(file) == migrate.VERSIONS[-1]


async def test_a_log_left_by_a_removed_database_is_not_played_into_the_new_one(file):
    await start(file)
    new = file.with_name("new.db")
    with closing(sqlite3.connect(file, isolation_level=None)) as opened:
        opened.execute("CREATE TABLE stray (a)")
        shutil.copy(f"{file}-wal", f"{new}-wal")
    assert await start(new) == migrate.VERSIONS[-1]


KILLED = """
import asyncio, os, sys
from sekundant_bot.settings import Settings
from sekundant_bot.store.db.database import Database
import alembic.command, alembic.config

def start(steps):
    def count(event, arguments):
        nonlocal steps
        steps -= event in ("sqlite3.connect", "sqlite3.connect/handle", "os.rename")
        if not steps:
            os._exit(9)
    database = Database(Settings.isolated(database_url=f"sqlite:///{sys.argv[1]}/{steps}.db"))
    alembic.command.upgrade = lambda *_: os._exit(9)
    sys.addaudithook(count)
    asyncio.run(database.bring_up())

for steps in range(1, 7):
    if not os.fork():
        start(steps)
    assert os.waitstatus_to_exitcode(os.wait()[1]) == 9
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
async def test_a_first_start_that_is_killed_at_any_step_leaves_nothing_that_the_next_refuses(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED, tmp_path], check=True)  # noqa: ASYNC221
    files = [tmp_path / f"{steps}.db" for steps in range(1, 7)]
    assert {file.exists() for file in files} == {True, False}
    for file in files:
        assert await start(file) == migrate.VERSIONS[-1]
        assert file.stat().st_mode & 0o077 == 0


@on_postgres
@pytest.mark.parametrize("prepared", [False, True])
async def test_corruption_that_postgres_reports_ends_all_work(database_url, prepared):
    fails = text("DO $$ BEGIN RAISE 'invalid page in block 7' USING ERRCODE = 'data_corrupted'; END $$")
    async with Database.open(Settings.isolated(database_url=database_url)) as database:
        for statement in (Prepared(fails) if prepared else fails, text("SELECT 1")):
            with pytest.raises(UsageError, match=r"is damaged: .*invalid page in block 7.*sekundant restore"):
                async with database.write() as tx:
                    await tx.run(statement)
