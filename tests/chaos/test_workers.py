"""Several workers behind a webhook, on PostgreSQL."""

import asyncio
import signal
from itertools import pairwise

from sekundant_bot.sandbox.model import Fault
from sekundant_bot.telegram.outbox.rate_limits import OVERALL_A_SECOND, USER_GAP
from tests.chaos.audit import assert_nothing_is_amiss, audit
from tests.chaos.process import PATIENCE
from tests.chaos.storm import Storm, one_duel
from tests.databases import on_postgres, sql

pytestmark = on_postgres


async def test_two_workers_killed_in_turn_lose_and_double_nothing(host):
    storm = Storm(host, seed=1, workers=2)
    await storm.rage(duels=3, kills=4, at_once=3)
    found = await audit(storm)
    assert dict(found.faults) == {}
    assert storm.kills_in_flight
    assert all(found.counts[each] for each in ("void_presses", "redelivered"))
    assert len(sql(host.database_url, "SELECT DISTINCT worker FROM inbox")) > 2


async def test_a_challenge_half_written_by_a_dead_worker_is_made_once_under_the_next_number(host):
    url, (storm, duel) = host.database_url, one_duel(host)
    doomed = await host.start_worker(0)
    blocked = "SELECT 1 FROM pg_locks WHERE relation = 'seats'::regclass AND NOT granted"
    async with asyncio.TaskGroup() as tasks:
        # The match's row is written first, and its seats next.
        sql(url, "BEGIN")
        sql(url, "LOCK TABLE seats IN SHARE MODE")
        tasks.create_task(duel.fight())
        await host.world.until(lambda: sql(url, blocked), PATIENCE)
        await doomed.end()
        sql(url, "ROLLBACK")
        await host.start_worker(0)
    await assert_nothing_is_amiss(storm)
    assert sql(url, "SELECT id FROM matches") == [(2,)]


async def test_the_survivor_sends_what_a_dead_worker_was_sending_and_keeps_the_deadlines(host):
    world = host.world
    anna = world.add_person("Анна")
    group = world.add_group("Полигон", [anna])
    doomed = await host.start_worker(0, CHALLENGE_MINUTES="0.03")
    world.fault = lambda method, _: Fault(drop=True, delay=600) if method == "sendMessage" else None
    world.say(anna, group, "/duel")
    await host.called("sendMessage", doomed)
    await host.called("getWebhookInfo", doomed)
    world.fault = None
    await host.start_worker(1, CHALLENGE_MINUTES="0.03")
    assert not group.messages[-1].from_bot

    await doomed.end()
    await world.until(lambda: group.messages[-1].from_bot, PATIENCE)
    await world.until(lambda: sql(host.database_url, "SELECT stage FROM matches") == [("dropped",)], PATIENCE)


async def test_an_update_waits_for_the_same_users_earlier_one_and_outlives_its_worker(host):
    world = host.world
    anna = world.add_person("Анна")
    group = world.add_group("Полигон", [], admins=[anna])
    doomed = await host.start_worker(0)
    world.fault = lambda method, _: Fault(delay=600) if method == "getChatAdministrators" else None
    world.say(anna, group, "/event")
    await host.called("getChatAdministrators", doomed)
    world.fault = None
    await host.start_worker(1)
    world.webhook.balanced = world.webhook.balanced[1:]
    world.say(anna, group, "/help")
    await world.until(lambda: not len(world.updates), PATIENCE)
    await asyncio.sleep(0.5)
    assert sql(host.database_url, "SELECT count(DISTINCT worker) FROM inbox WHERE status = 'waiting'") == [
        (2,)
    ]

    await doomed.end()
    await host.settle()
    first, second = (message.text for message in group.messages if message.from_bot)
    assert "Здесь идёт игра" in first
    assert "Я Секундант" in second


async def test_the_rates_hold_for_all_workers_together(host):
    world = host.world
    for place in (0, 1):
        await host.start_worker(place, TELEGRAM_PACING="on")
    people = [world.add_person(f"Игрок {number}") for number in range(OVERALL_A_SECOND * 2)]
    began = world.now()
    for person in people:
        world.say(person, person.chat, "/help")
    await host.settle()
    # Lower bounds, which a slow machine only widens.
    sent = [call.at for call in world.calls if call.method == "sendMessage"]
    assert len(sent) == len(people)
    assert all(at - began >= place / OVERALL_A_SECOND for place, at in enumerate(sent))

    anna = world.add_person("Анна")
    for count, command in enumerate(("/help", "/rules", "/hand"), 1):
        world.say(anna, anna.chat, command)
        await world.until(lambda count=count: sum(m.from_bot for m in anna.chat.messages) == count, PATIENCE)
    sent = [call.at for call in world.calls if call.params.get("chat_id") == anna.id]
    assert all(later - earlier >= USER_GAP for earlier, later in pairwise(sent))


def cut_workers_off(host):
    sql(
        host.database_url,
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        " WHERE application_name = 'sekundant' AND datname = current_database()",
    )


async def test_workers_that_lose_the_database_come_back_by_themselves(host):
    world = host.world
    workers = [await host.start_worker(place) for place in (0, 1)]
    anna = world.add_person("Анна")
    cut_workers_off(host)
    world.say(anna, anna.chat, "/help")
    await world.until(lambda: anna.chat.messages[-1].from_bot, PATIENCE)
    await world.until(lambda: all(each.stderr.count(" is running") == 2 for each in workers), PATIENCE)
    assert [await each.end(signal.SIGTERM, 5) for each in workers] == [0, 0]


async def test_an_old_worker_that_comes_back_to_a_newer_database_exits_and_says_why(host):
    worker = await host.start_worker(0)
    sql(host.database_url, "UPDATE alembic_version SET version_num = '9999'")
    cut_workers_off(host)
    assert await worker.exit_code(PATIENCE) == 2
    assert "Upgrade Sekundant" in worker.stderr.splitlines()[-1]
