"""Webhook mode, the health check and the metrics."""

import asyncio
import gzip
import sqlite3
from contextlib import closing

import pytest
from aiohttp import ClientSession
from aiohttp.test_utils import unused_port
from prometheus_client.parser import text_string_to_metric_families

from sekundant_bot.errors import UsageError
from sekundant_bot.sandbox.model import Fault
from sekundant_bot.store.db import sqlite
from sekundant_bot.telegram import http_server
from sekundant_bot.telegram.inbox.webhook import SECRET_HEADER
from tests.databases import on_both, on_sqlite

SECRET = "a-Secret_1"
UPDATE = b'{"update_id": 1, "my_chat_member": {}}'


def webhook(**changes):
    port = unused_port()
    address = {"webhook_url": f"http://127.0.0.1:{port}/hook", "port": port, "listen_host": "127.0.0.1"}
    return {**address, "webhook_secret": SECRET, "metrics_port": unused_port(), **changes}


@pytest.fixture
async def club(idle_club, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.2)
    await idle_club.start(**webhook())
    return idle_club


async def fetch(port, path, body=None, **headers):
    async with ClientSession() as session:
        call = session.request(
            "POST" if body else "GET", f"http://127.0.0.1:{port}{path}", data=body, headers=headers
        )
        async with call as response:
            return response.status, await response.text()


async def post(club, body, secret=SECRET, **headers):
    headers |= {SECRET_HEADER: secret} if secret else {}
    return (await fetch(club.options["port"], "/hook", body, **headers))[0]


@on_both
async def test_a_duel_goes_on_from_a_webhook_to_polling_and_back(club):
    hooked = dict(club.options)
    await club.begin()
    await club.play(steps=3)
    assert not any(call.method == "getUpdates" for call in club.world.calls)
    await club.restart(webhook_url=None)
    await club.play(steps=3)
    await club.restart(**hooked)
    await club.play()
    assert club.match()["stage"] == "finished"


async def test_only_an_update_with_the_secret_and_of_a_sane_size_is_stored(club):
    for secret in (None, SECRET[:-1], SECRET + "1", "ключ"):
        assert await post(club, UPDATE, secret) == 401
    for body in (b"[]", b"{", b"\xff", b'{"message": {}}', b"[" * 100_000):
        assert await post(club, body) == 400
    assert await post(club, gzip.compress(UPDATE), **{"Content-Encoding": "gzip"}) == 400
    assert await post(club, UPDATE + b" " * http_server.LARGEST_UPDATE) == 413
    assert club.sql("SELECT count(*) FROM inbox") == [(0,)]
    for _ in range(2):
        assert await post(club, UPDATE) == 200
        assert club.sql("SELECT count(*) FROM inbox") == [(1,)]


@on_sqlite
async def test_an_update_that_cannot_be_stored_is_left_with_telegram(club):
    with closing(sqlite3.connect(club.file, isolation_level=None, check_same_thread=False)) as intruder:
        # In a thread, since the bot may be in mid-write on this event loop.
        await asyncio.to_thread(intruder.execute, "BEGIN IMMEDIATE")
        club.world.say(club.anna, club.anna.chat, "/help")
        await club.world.until(lambda: "503" in club.world.webhook.last_error.get("last_error_message", ""))
    await club.settle()
    assert [message.from_bot for message in club.anna.chat.messages] == [False, True]


async def test_deadlines_stand_still_while_telegram_cannot_deliver(idle_club):
    club, world = idle_club, idle_club.world
    await club.start(**webhook(reminder_minutes=0.1))

    async def clock_after_a_look():
        looks = sum(call.method == "getWebhookInfo" for call in world.calls)
        await world.until(lambda: sum(call.method == "getWebhookInfo" for call in world.calls) > looks)
        await asyncio.sleep(0.2)
        return club.sql("SELECT seconds FROM clock")[0][0]

    # The metrics port takes no updates, as a broken proxy would not.
    world.webhook.balanced = [f"http://127.0.0.1:{club.options['metrics_port']}/hook"]
    world.say(club.anna, club.anna.chat, "/help")
    await world.until(lambda: world.webhook.last_error)
    stopped = await clock_after_a_look()
    assert await clock_after_a_look() == stopped
    world.webhook.balanced = []
    await world.until(lambda: club.sql("SELECT seconds FROM clock")[0][0] > stopped)


async def test_metrics_count_taps_queues_and_errors_and_are_not_public(club):
    async def figures():
        _, text = await fetch(club.options["metrics_port"], "/metrics")
        samples = (each for family in text_string_to_metric_families(text) for each in family.samples)
        return {(each.name.removeprefix("sekundant_"), *each.labels.values()): each.value for each in samples}

    anna, _ = await club.begin()
    before = await figures()
    club.world.fault = lambda method, _: (
        Fault(status=429, retry_after=60) if method == "sendMessage" else None
    )
    club.world.say(anna, anna.chat, "/help")
    await club.world.until(lambda: any(call.error for call in club.world.calls[-2:]))
    press = club.world.press(anna, club.screen(anna), "nonsense")
    await club.world.until(lambda: press.answered)
    counted = [
        ("updates_total", "tap", "handled"),
        ("tap_seconds_count",),
        ("telegram_errors_total", "TelegramRetryAfter", "sendMessage"),
        ("queue_depth", "outbox"),
    ]
    async with asyncio.timeout(20):
        while (after := await figures())[counted[1]] == before[counted[1]]:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert [after[key] - before.get(key, 0) for key in counted] == [1, 1, 1, 1]
    assert (await fetch(club.options["port"], "/metrics"))[0] == 405


async def test_the_health_check_fails_once_telegram_has_long_been_silent(idle_club, monkeypatch):
    await idle_club.start(port=(port := unused_port()), listen_host="127.0.0.1")
    assert await fetch(port, "/healthz") == (200, '{"database": true, "telegram": true}')
    assert (await fetch(port, "/hook", UPDATE))[0] == 404
    monkeypatch.setattr(http_server, "DEAF_SECONDS", 0)
    assert await fetch(port, "/healthz") == (503, '{"database": true, "telegram": false}')


async def test_a_busy_port_is_named(idle_club):
    taken = int(idle_club.url.rpartition(":")[2])
    with pytest.raises(UsageError, match=f"METRICS_PORT: cannot listen on 127.0.0.1:{taken}"):
        await idle_club.start(metrics_port=taken)
    idle_club.bot = None
