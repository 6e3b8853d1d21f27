"""Databases that the bot cannot work on are named at the start and by `doctor`."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import time
from urllib.parse import urlsplit

import pytest
from aiohttp.test_utils import unused_port

from sekundant_bot.doctor.database import check_database
from sekundant_bot.errors import UsageError
from sekundant_bot.telegram.app import run_bot
from tests.databases import on_postgres, on_sqlite

IGNORING = (
    "ignore_startup_parameters = "
    "lock_timeout,idle_in_transaction_session_timeout,idle_session_timeout,synchronous_commit"
)


async def assert_named(settings, found, remedy):
    with pytest.raises(UsageError, match=f"{found}.*{remedy}"):
        await asyncio.wait_for(run_bot(settings, asyncio.Event()), 20)
    [finding] = await check_database(settings)
    assert (finding.status, found in finding.found, remedy in finding.advice) == ("fault", True, True)


@on_sqlite
async def test_an_old_sqlite(idle_club, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    await assert_named(idle_club.settings(), "SQLite 3.34.1, and the bot needs 3.35", "uv")
    assert not idle_club.file.exists()


@pytest.fixture
def pooler(database_url, tmp_path):
    """Starts PgBouncer with these lines in its settings, and returns the address through it."""
    if not (program := shutil.which("pgbouncer", path=f"{os.defpath}:/usr/sbin")):
        pytest.skip("PgBouncer is not installed")
    server, port, started = urlsplit(database_url), unused_port(), []

    def start(*lines):
        password = f"password={server.password}" if server.password else ""
        target = f"* = host={server.hostname} port={server.port or 5432} user={server.username} {password}"
        own = "listen_addr = 127.0.0.1", f"listen_port = {port}", "unix_socket_dir =", "auth_type = any"
        user = ["user = nobody"] * (os.geteuid() == 0)
        (file := tmp_path / "pooler.ini").write_text(
            "\n".join(("[databases]", target, "[pgbouncer]", *own, *user, *lines, ""))
        )
        with (log := tmp_path / "pooler.log").open("w") as opened:
            started.append(subprocess.Popen([program, file], stderr=opened))
        while "process up" not in log.read_text():
            assert started[0].poll() is None, log.read_text()
            time.sleep(0.01)
        return server._replace(netloc=f"{server.username}@127.0.0.1:{port}").geturl()

    yield start
    for process in started:
        process.kill()
        process.wait()


@on_postgres
@pytest.mark.parametrize(
    ("lines", "found"),
    [
        ((), "pooler that refuses"),
        ((IGNORING,), "transaction pooler"),
        ((IGNORING, "server_round_robin = 1"), "transaction pooler"),
    ],
)
async def test_a_transaction_pooler(idle_club, pooler, lines, found):
    url = pooler("pool_mode = transaction", *lines)
    await assert_named(idle_club.settings(database_url=url), found, "PostgreSQL itself")


@on_postgres
async def test_a_pooler_that_keeps_sessions_will_do(idle_club, pooler):
    url = pooler("pool_mode = session", IGNORING)
    await idle_club.start(database_url=url)
    idle_club.world.say(idle_club.anna, idle_club.anna.chat, "/help")
    await idle_club.world.until(lambda: idle_club.anna.chat.messages[-1].from_bot)
    assert [each.status for each in await check_database(idle_club.settings())] == ["ok"]
    await idle_club.stop()
