"""Two copies of the bot on one token."""

import asyncio
import shutil

import pytest
from aiohttp import ClientSession

from sekundant_bot.errors import UsageError
from sekundant_bot.sandbox import updates
from sekundant_bot.store.db.backups import back_up, restore
from sekundant_bot.telegram.app import run_bot
from sekundant_bot.telegram.inbox import conflicts
from tests.bot.telegram.inbox.test_webhook import SECRET, webhook
from tests.databases import on_both, on_sqlite
from tests.stored.resuming import bring_back, stored_file

POLLING = {"webhook_url": None, "webhook_secret": None, "port": None, "metrics_port": None}


def elsewhere(club, **changes):
    return club.settings(**POLLING | changes, database_url=f"sqlite:///{club.file.with_name('other.db')}")


async def assert_gives_way(settings, why):
    with pytest.raises(UsageError, match=why):
        await asyncio.wait_for(run_bot(settings, asyncio.Event()), 20)


async def assert_answers(club):
    assert (await club.say(club.person("Вера"), "/start")).from_bot
    assert not club.bot.done()


def removals(club):
    return sum(call.method == "deleteWebhook" for call in club.world.calls)


@on_sqlite
@pytest.mark.parametrize("first_is_new", [True, False])
async def test_the_second_poller_gives_way_and_the_first_goes_on(
    idle_club, first_is_new, monkeypatch, caplog
):
    club = idle_club
    with monkeypatch.context() as patch:
        if not first_is_new:
            patch.setattr(conflicts, "TRIAL_SECONDS", 0)
        await club.start()
    await assert_gives_way(elsewhere(club), "Another copy of the bot is running with this BOT_TOKEN")
    assert "Another copy of the bot is polling" in caplog.text
    await assert_answers(club)


def test_a_poller_that_came_second_unawares_gives_way_when_the_first_comes_back():
    trial = conflicts.Trial()
    trial.ousted(after=0.1)
    trial.answered(2)
    with pytest.raises(UsageError, match="Another copy"):
        trial.ousted(after=1.1)


@on_sqlite
async def test_the_last_poll_of_a_killed_copy_is_not_a_rival(idle_club):
    """Telegram may still hold that poll, or get it only after the new copy's first."""
    club, world = idle_club, idle_club.world

    async def last_poll():
        async with ClientSession() as session:
            address = f"{club.url}/bot{world.token}/getUpdates?timeout=25"
            async with session.get(address) as reply:
                return (await reply.json())["description"]

    held = asyncio.create_task(last_poll())
    await world.until(lambda: world.calls)
    await asyncio.gather(club.start(), held)
    assert held.result() == updates.CONFLICT
    await assert_answers(club)

    world.updates._next_conflict = 0
    await world.until(lambda: world.calls[-1].method == "getUpdates")
    late = asyncio.create_task(last_poll())
    await world.until(lambda: sum(call.error == updates.CONFLICT for call in world.calls) == 2)
    await asyncio.sleep(0.3)
    await assert_answers(club)
    late.cancel()


@on_sqlite
@pytest.mark.parametrize("copy", ["new", "restored", "of format 0005"])
async def test_a_poller_leaves_a_live_bots_webhook_alone(idle_club, copy, tmp_path):
    club = idle_club
    await club.start(**webhook())
    second = elsewhere(club, webhook_secret=SECRET)
    if copy == "restored":
        await back_up(club.settings(), tmp_path / "backup")
        await restore(second, tmp_path / "backup")
    elif copy != "new":
        shutil.copy(stored_file("0005"), tmp_path / "other.db")
    await assert_gives_way(second, "webhook at 127.0.0.1, .* REMOVE_WEBHOOK=on")
    assert removals(club) == 0
    await assert_answers(club)


@on_sqlite
async def test_the_webhook_of_a_bot_that_is_down_is_taken_only_on_purpose(idle_club):
    club = idle_club
    club.world.webhook.set(webhook()["webhook_url"], SECRET)
    await assert_gives_way(club.settings(webhook_secret=SECRET), "REMOVE_WEBHOOK=on")
    assert removals(club) == 0
    club.world.updates._next_conflict = 0
    await club.start(remove_webhook=True)
    await assert_answers(club)


@on_both
async def test_an_owner_goes_back_to_polling_and_a_later_webhook_is_not_theirs(idle_club):
    club, hooked = idle_club, webhook()
    await club.start(**hooked)
    await club.restart(**POLLING)
    await assert_answers(club)
    await club.stop()
    club.world.webhook.set(hooked["webhook_url"], SECRET)
    club.world.updates._next_conflict = 0
    await assert_gives_way(club.settings(), "REMOVE_WEBHOOK=on")


@on_sqlite
@pytest.mark.parametrize("trace", ["secret", "clock", None])
async def test_a_database_of_format_0005_is_known_by_the_traces_of_its_webhook(idle_club, trace):
    club = idle_club
    shutil.copy(stored_file("0005"), club.file)
    bring_back(club)
    club.world.webhook.set(webhook()["webhook_url"], SECRET)
    if trace is None:
        await assert_gives_way(club.settings(), "REMOVE_WEBHOOK=on")
        assert removals(club) == 0
        return
    if trace == "clock":
        club.sql("UPDATE clock SET seconds = 35")
    await club.start(webhook_secret=SECRET if trace == "secret" else None)
    await club.world.until(lambda: not club.world.webhook.url)
    await assert_answers(club)


@on_sqlite
async def test_a_running_poller_gives_way_to_a_webhook(idle_club):
    club, url = idle_club, webhook()["webhook_url"]
    await club.start(remove_webhook=True)
    await assert_answers(club)
    async with ClientSession() as session:
        await session.post(f"{club.url}/bot{club.world.token}/setWebhook", json={"url": url})
    with pytest.raises(UsageError, match="has set a webhook"):
        await asyncio.wait_for(club.bot, 20)
    club.bot = None
    assert club.world.webhook.url == url
