"""The sandbox: the stand-in, its page, and the real bot talking to the stand-in over HTTP."""

import asyncio
import errno
import signal
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sekundant_bot.errors import UsageError
from sekundant_bot.sandbox.cast import Cast
from sekundant_bot.sandbox.page import serve_page
from sekundant_bot.sandbox.server import serve
from sekundant_bot.sandbox.world import World
from sekundant_bot.settings import Settings
from sekundant_bot.text.i18n import words_in

RunBot = Callable[[Settings, asyncio.Event], Coroutine[None, None, None]]
START_SECONDS = 60


class Sandbox(NamedTuple):
    url: str
    world: World


async def run_sandbox(
    port: int, language: str, run_bot: RunBot | None = None, cards_file: Path | None = None
) -> None:
    """Serve the sandbox until SIGINT or SIGTERM, or until the bot fails."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with open_sandbox(port, language, run_bot, stop, cards_file) as sandbox:
        print(words_in(language).plain("host-sandbox", url=sandbox.url), flush=True)
        await stop.wait()


@asynccontextmanager
async def open_sandbox(
    port: int = 0,
    language: str = "ru",
    run_bot: RunBot | None = None,
    stop: asyncio.Event | None = None,
    cards_file: Path | None = None,
) -> AsyncIterator[Sandbox]:
    """Yields once the bot is polling. `run_bot` stands in for the real bot; `stop` is set when it ends."""
    world = World()
    stopping = stop or asyncio.Event()
    async with AsyncExitStack() as stack:
        url = await _open_page(stack, Cast.gather(world, language), port)
        folder = stack.enter_context(TemporaryDirectory(prefix="sekundant-sandbox-"))
        settings = Settings.isolated(
            bot_token=world.token,
            database_url=f"sqlite:///{Path(folder, 'sandbox.db')}",
            telegram_api_url=await stack.enter_async_context(serve(world)),
            # One person playing both sides moves faster than Telegram's rates allow.
            telegram_pacing=False,
            default_language=language,
            cards_file=cards_file or Path(),
        )
        bot = asyncio.create_task((run_bot or _real_bot)(settings, stopping))
        bot.add_done_callback(lambda _: stopping.set())
        try:
            await world.until(lambda: stopping.is_set() or _is_polled(world), START_SECONDS)
            if bot.done():
                bot.result()
            yield Sandbox(url, world)
        finally:
            stopping.set()
            await bot


async def _open_page(stack: AsyncExitStack, cast: Cast, port: int) -> str:
    try:
        return await stack.enter_async_context(serve_page(cast, port))
    except (OSError, OverflowError) as error:
        busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = "is busy" if busy else f"cannot be opened ({error})"
        raise UsageError(f"Port {port} {cause}. Choose another: sekundant sandbox --port N") from None


async def _real_bot(settings: Settings, stop: asyncio.Event) -> None:
    # Imported late, so that a busy port is reported without waiting for the whole bot to load.
    from sekundant_bot.telegram.app import run_bot

    await run_bot(settings, stop)


def _is_polled(world: World) -> bool:
    return any(call.method == "getUpdates" for call in world.calls)
