import shutil
import sqlite3
from contextlib import closing

import pytest

from sekundant_bot.errors import UsageError
from sekundant_bot.settings import Settings
from sekundant_bot.store.db import copying, migrate
from sekundant_bot.store.db.backups import back_up, restore
from sekundant_bot.store.db.database import Database
from tests import databases
from tests.bot.club import open_club
from tests.databases import on_both, on_postgres, sql
from tests.stored.resuming import in_progress, play_out, stored_file

NEWEST = migrate.VERSIONS[-1]
NEW_DECK = "INSERT INTO decks (user_id, body) VALUES (1, '{}') RETURNING id"


def at(url):
    return Settings.isolated(database_url=str(url) if "://" in str(url) else f"sqlite:///{url}")


def all_rows(url):
    return {name: rows for name, rows in databases.all_rows(url).items() if name != "sqlite_sequence"}


def rows_of(file):
    return all_rows(f"sqlite:///{file}")


def change(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


async def lay_out(url, version):
    async with Database.open(at(url), upgrade=False) as database, database.write() as tx:
        await tx.connection.run_sync(migrate.upgrade, version)


@pytest.fixture
def full(tmp_path):
    shutil.copy(stored_file(NEWEST), tmp_path / "full.backup")
    return tmp_path / "full.backup"


@on_postgres
async def test_matches_move_to_postgres_and_back_and_are_played_to_the_end(
    database_url, tmp_path, known_seeds
):
    file = tmp_path / "moving.backup"
    async with open_club(tmp_path) as club:
        await club.start()
        fencers = await club.begin(club.person("Вера"), club.person("Глеб"))
        trainers = await club.begin_pokemon()
        for url in (database_url, f"sqlite:///{tmp_path / 'back.db'}"):
            assert await club.step(*fencers)
            assert await club.wander(*trainers)
            assert await back_up(club.settings(), file) == (NEWEST, 2, 2)
            await club.stop()
            before = all_rows(club.database_url)
            await restore(at(url), file)
            assert all_rows(url) | {"clock": None} == before | {"clock": None}
            await club.start(database_url=url)
        ended = [await play_out(club, match["id"]) for match in in_progress(club)]
    assert [match["stage"] for match in ended] == ["finished", "finished"]


@on_both
async def test_every_row_comes_back_and_no_id_is_given_twice(database_url, full, tmp_path):
    change(
        full, "INSERT INTO decks VALUES (7, 1, '{}'), (5000000000, 1, '{}'); DELETE FROM decks WHERE id > 7"
    )
    await restore(at(database_url), full)
    assert all_rows(database_url) == rows_of(full)
    assert sql(database_url, NEW_DECK) == [(5000000001,)]
    sql(database_url, "DELETE FROM decks")

    await back_up(at(database_url), second := tmp_path / "a b?#%.backup")
    assert second.stat().st_mode & 0o777 == 0o600
    await restore(at(tmp_path / "third.db"), second)
    assert rows_of(tmp_path / "third.db") == all_rows(database_url)
    assert sql(f"sqlite:///{tmp_path / 'third.db'}", NEW_DECK) == [(5000000002,)]


@on_postgres
async def test_a_write_in_mid_backup_goes_through_and_is_left_out(database_url, full, tmp_path, monkeypatch):
    await restore(at(database_url), full)
    before, last_id = all_rows(database_url), copying._last_id

    def write_meanwhile(connection, table):
        sql(database_url, "UPDATE matches SET revision = revision + 1")
        return last_id(connection, table)

    monkeypatch.setattr(copying, "_last_id", write_meanwhile)
    await back_up(at(database_url), tmp_path / "copy")
    assert rows_of(tmp_path / "copy") == before != all_rows(database_url)


@on_both
async def test_an_older_format_is_backed_up_as_it_is_and_migrated_when_restored(database_url, tmp_path):
    await lay_out(database_url, "0003")
    sql(database_url, NEW_DECK)
    before = all_rows(database_url)
    await back_up(at(database_url), file := tmp_path / "old.backup")
    assert all_rows(database_url) == before == rows_of(file)

    sql(database_url, "DELETE FROM decks")
    await restore(at(database_url), file)
    after = all_rows(database_url)
    assert (after["alembic_version"], after["decks"]) == ([(NEWEST,)], before["decks"])
    assert rows_of(file) == before


SPOILERS = {
    "No such file": lambda file: file.unlink(),
    "is not a backup": lambda file: file.write_text("Имя,Очки\n"),
    "not a backup of": lambda file: change(file, "DROP TABLE alembic_version"),
    "newer release": lambda file: change(file, "UPDATE alembic_version SET version_num = '9999'"),
    "is damaged": lambda file: file.write_bytes(file.read_bytes()[:50_000]),
    "no such table": lambda file: change(file, "DROP TABLE registrations"),
    "(?i)foreign key": lambda file: change(file, "DELETE FROM leagues"),
}


@on_both
async def test_a_bad_file_is_refused_and_nothing_of_it_stays(database_url, full):
    sound = full.read_bytes()
    for cause, spoil in SPOILERS.items():
        full.write_bytes(sound)
        spoil(full)
        with pytest.raises(UsageError, match=cause):
            await restore(at(database_url), full)
        assert all_rows(database_url) == {}


@on_both
async def test_restoring_waits_for_the_bot_to_stop_and_never_replaces_data(club, full):
    with pytest.raises(UsageError, match="Another copy of the bot is running"):
        await restore(club.settings(), full)
    await club.say(club.anna, "/start")
    await club.stop()
    before = all_rows(club.database_url)
    with pytest.raises(UsageError, match="is not empty"):
        await restore(club.settings(), full)
    assert all_rows(club.database_url) == before


async def test_only_a_backup_is_overwritten(full, tmp_path):
    await restore(at(live := tmp_path / "live.db"), full)
    (notes := tmp_path / "notes.txt").write_text("mine")
    (link := tmp_path / "link").symlink_to(live)
    shutil.copy(full, in_use := tmp_path / "in-use.db")
    async with Database.open(at(in_use)):
        pass
    files = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for file in (notes, live, link, in_use, tmp_path, tmp_path / "live.db-wal"):
        with pytest.raises(UsageError, match="Choose another name"):
            await back_up(at(live), file)
    with pytest.raises(UsageError, match="No such file or directory"):
        await back_up(at(live), tmp_path / "nowhere" / "file")
    with pytest.raises(UsageError, match="There is no database"):
        await back_up(at(tmp_path / "mistyped.db"), full)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == files

    change(live, NEW_DECK)
    await back_up(at(live), full)
    assert rows_of(full) == rows_of(live)


@on_postgres
async def test_a_backup_that_fails_leaves_the_earlier_one(database_url, full):
    await restore(at(database_url), full)
    sql(database_url, "DROP TABLE registrations")
    earlier = full.read_bytes()
    with pytest.raises(UsageError, match="Cannot back up"):
        await back_up(at(database_url), full)
    assert [file.read_bytes() for file in full.parent.iterdir()] == [earlier]
