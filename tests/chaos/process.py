"""The bot as a real process, against the stand-in on loopback."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from aiohttp.test_utils import unused_port

import sekundant_bot
import sekundant_data
import sekundant_engine
from sekundant_bot.sandbox.server import serve
from sekundant_bot.sandbox.world import World
from sekundant_bot.settings import Settings
from sekundant_bot.store import inbox, outbox
from sekundant_bot.store.db.database import Database

PATIENCE = 120
"""Seconds after which something is taken to hang."""

# Nothing is inherited, and the bot runs the same source as the test does.
_SOURCES = (
    Path(package.__file__).parents[1] for package in (sekundant_bot, sekundant_data, sekundant_engine)
)
BARE_ENVIRONMENT = {"PYTHONPATH": os.pathsep.join(map(str, _SOURCES)), "PYTHONUTF8": "1"}


@contextmanager
def open_zygote():
    """A parent to fork bots from."""
    command = [sys.executable, "-P", Path(__file__).with_name("zygote.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen(command, env=BARE_ENVIRONMENT, **pipes) as zygote:
        try:
            yield zygote
        finally:
            zygote.kill()


class BotProcess:
    def __init__(self, pid, wait, log):
        self.pid, self._log = pid, log
        self._exit = asyncio.ensure_future(wait)

    @classmethod
    async def launch(cls, folder, environment, log, zygote=None):
        with Path(f"{log}.out").open("wb") as out, Path(f"{log}.err").open("wb") as err:  # noqa: ASYNC230
            if zygote is None:
                command = [sys.executable, "-m", "sekundant_bot", "run"]
                streams = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": err}
                child = await asyncio.create_subprocess_exec(*command, cwd=folder, env=environment, **streams)
                return cls(child.pid, child.wait(), log)

        async def ended(file):
            while not (file.exists() and file.read_text().endswith("\n")):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            return int(file.read_text())

        request = {"folder": str(folder), "environment": environment, "log": str(log)}
        print(json.dumps(request), file=zygote.stdin)
        return cls(int(await asyncio.to_thread(zygote.stdout.readline)), ended(Path(f"{log}.code")), log)

    @property
    def running(self):
        return not self._exit.done()

    @property
    def stdout(self):
        return Path(f"{self._log}.out").read_text(encoding="utf-8")

    @property
    def stderr(self):
        return Path(f"{self._log}.err").read_text(encoding="utf-8", errors="replace")

    def send(self, number):
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    async def exit_code(self, timeout=PATIENCE):
        return await asyncio.wait_for(asyncio.shield(self._exit), timeout)

    async def end(self, number=signal.SIGKILL, timeout=PATIENCE):
        self.send(number)
        return await self.exit_code(timeout)


class Host:
    """Where the bot is run: a folder, a database, and the stand-in's address."""

    def __init__(self, world, url, folder, zygote, database_url):
        self.world, self.folder, self._zygote = world, folder, zygote
        self.database_url = database_url or f"sqlite:///{folder / 'bot.db'}"
        self.environment = BARE_ENVIRONMENT | {
            "HOME": str(folder),
            "BOT_TOKEN": world.token,
            "DATABASE_URL": self.database_url,
            "TELEGRAM_API_URL": url,
            "TELEGRAM_PACING": "off",
        }
        self.processes = []

    async def launch(self, cold=False, **changes):
        """A `cold` process has an interpreter of its own. A variable changed to None is left unset."""
        environment = {
            name: value for name, value in (self.environment | changes).items() if value is not None
        }
        log = self.folder / f"bot-{len(self.processes)}"
        bot = await BotProcess.launch(self.folder, environment, log, None if cold else self._zygote)
        self.processes.append(bot)
        return bot

    async def start(self, **how):
        """Launch, and wait until the bot asks for updates."""
        bot = await self.launch(**how)
        await self.called("getUpdates", bot)
        return bot

    async def start_worker(self, place, **how):
        """One of several behind a webhook. It takes the place of an earlier one in the balancer."""
        port, balanced = unused_port(), self.world.webhook.balanced
        address = f"http://127.0.0.1:{port}/"
        webhook = {"WEBHOOK_URL": address, "WEBHOOK_SECRET": "secret", "LISTEN_HOST": "127.0.0.1"}
        bot = await self.launch(**webhook, PORT=str(port), **how)
        await self.world.until(lambda: not bot.running or self.world.webhook.url == address, PATIENCE)
        assert bot.running, f"the worker has stopped by itself:\n{bot.stderr}"
        balanced[place : place + 1] = [address]
        return bot

    async def called(self, method, bot):
        """Wait for the next call of the method."""
        calls, seen = self.world.calls, len(self.world.calls)
        await self.world.until(
            lambda: not bot.running or any(c.method == method for c in calls[seen:]), PATIENCE
        )
        assert bot.running, f"the bot has stopped by itself:\n{bot.stderr}"

    @property
    def log(self):
        return "".join(bot.stdout + bot.stderr for bot in self.processes)

    @asynccontextmanager
    async def read(self):
        """Not kept open: a second connection would spare the next bot its recovery from a crash."""
        settings = Settings.isolated(database_url=self.database_url)
        async with Database.open(settings) as database, database.read() as tx:
            yield tx

    async def is_idle(self):
        """Whether the bot has nothing left to do. Looks in the order in which work flows."""
        if len(self.world.updates):
            return False
        async with self.read() as tx:
            return not await inbox.waiting(tx) and not await outbox.addressees(tx)

    async def settle(self):
        async with asyncio.timeout(PATIENCE):
            while not await self.is_idle():  # noqa: ASYNC110
                await asyncio.sleep(0.05)


@asynccontextmanager
async def open_host(folder, zygote=None, database_url=None):
    world = World()
    async with serve(world) as url:
        host = Host(world, url, folder, zygote, database_url)
        try:
            yield host
        finally:
            for bot in host.processes:
                await bot.end()
