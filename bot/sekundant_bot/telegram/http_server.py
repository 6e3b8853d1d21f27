"""What the bot serves over HTTP: the webhook and /healthz in public, and /metrics on a port of its own."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from sekundant_bot import metrics
from sekundant_bot.errors import UsageError
from sekundant_bot.settings import Settings
from sekundant_bot.store import inbox, outbox
from sekundant_bot.store.db.database import Database, Unavailable

LARGEST_UPDATE = 256 * 1024
"""Bytes. A message of 4,096 emoji that quotes another takes about 100 KB."""
DEAF_SECONDS = 90
PATIENCE_SECONDS = 3


class Health:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.heard_at = time.monotonic()

    async def check(self, _: web.Request) -> web.Response:
        # Shielded, since a query that is cancelled costs its connection.
        answers = asyncio.ensure_future(self._database_answers())
        await asyncio.wait([answers], timeout=PATIENCE_SECONDS)
        facts = {
            "database": answers.done() and answers.result(),
            "telegram": time.monotonic() - self.heard_at < DEAF_SECONDS,
        }
        return web.json_response(facts, status=200 if all(facts.values()) else 503)

    async def _database_answers(self) -> bool:
        with suppress(Unavailable):
            async with self._database.read() as tx:
                await inbox.read_clock(tx)
            return True
        return False

    async def measure(self, _: web.Request) -> web.Response:
        metrics.QUEUE_DEPTH.clear()
        with suppress(Unavailable):
            async with self._database.read() as tx:
                depths = {"inbox": await inbox.depth(tx), "outbox": await outbox.depth(tx)}
            for queue, depth in depths.items():
                metrics.QUEUE_DEPTH.labels(queue).set(depth)
        body = generate_latest(metrics.REGISTRY)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})


@asynccontextmanager
async def open_ports(settings: Settings, health: Health, webhook: Handler) -> AsyncIterator[None]:
    public = [web.get("/healthz", health.check)]
    if settings.webhook_url:
        # Any path, since a proxy may change it. The secret is what guards the door.
        public.append(web.post("/{path:.*}", webhook))
    private = [web.get("/healthz", health.check), web.get("/metrics", health.measure)]
    async with AsyncExitStack() as stack:
        for name, host, port, routes in (
            ("PORT", settings.listen_host, settings.port, public),
            ("METRICS_PORT", settings.metrics_host, settings.metrics_port, private),
        ):
            if port is None:
                continue
            app = web.Application(client_max_size=LARGEST_UPDATE)
            app.add_routes(routes)
            runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5, auto_decompress=False)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise UsageError(f"{name}: cannot listen on {host}:{port} ({error.strerror})") from None
        yield
