"""Starting and stopping the sandbox."""

import asyncio
import re
import signal
import socket
from pathlib import Path

import aiohttp
import pytest

from sekundant_bot.errors import UsageError
from sekundant_bot.sandbox.run import open_sandbox, run_sandbox
from tests.sandbox import tiny_bot


async def test_the_bot_gets_nothing_of_the_real_bots_settings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("TELEGRAM_PROXY=socks5://127.0.0.1:1\n")
    monkeypatch.setenv("BOT_TOKEN", "1:real")
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/real.db")
    given = []

    async def watched_bot(settings, stop):
        given.append(settings)
        assert settings.telegram_proxy is None
        await tiny_bot.run_bot(settings, stop)

    async with open_sandbox(language="en", run_bot=watched_bot) as (_, world):
        (settings,) = given
        folder = Path(settings.database_url.removeprefix("sqlite:///")).parent
        assert (settings.token(), settings.default_language) == (world.token, "en")
        assert folder != tmp_path
        assert folder.is_dir()
    assert not folder.exists()


async def test_a_busy_port_is_a_mistake():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(UsageError, match=f"Port {port} is busy"):
            await run_sandbox(port, "ru")


async def test_a_bot_that_fails_ends_the_sandbox_with_its_error(capsys):
    async def failing_bot(settings, stop):
        raise UsageError("no luck")

    with pytest.raises(UsageError, match="no luck"):
        await run_sandbox(0, "ru", failing_bot)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_it_prints_its_address_and_stops_on_a_signal(capsys, number):
    running = asyncio.create_task(run_sandbox(0, "ru", tiny_bot.run_bot))
    while not (printed := capsys.readouterr().out):
        assert not (await asyncio.wait([running], timeout=0.01))[0]
    url = re.search(r"http://127\.0\.0\.1:\d+", printed)[0]
    async with aiohttp.ClientSession() as http:
        assert (await http.get(url)).content_type == "text/html"
    signal.raise_signal(number)
    await asyncio.wait_for(running, 10)
