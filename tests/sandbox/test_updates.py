"""What reaches the bot, and when."""

import asyncio

import aiohttp
import pytest
from aiogram.exceptions import TelegramConflictError

from sekundant_bot.sandbox.server import serve


async def texts(bot, **params):
    return [update.message.text for update in await bot.get_updates(**params)]


async def open_poll(world, bot):
    calls = len(world.calls)
    poll = asyncio.create_task(bot.get_updates(timeout=50))
    await world.until(lambda: len(world.calls) > calls)
    return poll


async def test_updates_come_again_until_an_offset_confirms_them(world, bot, anna):
    for text in "abc":
        world.say(anna, anna.chat, text)
    (first,) = await bot.get_updates(limit=1)
    assert await texts(bot) == ["a", "b", "c"]
    assert await texts(bot, offset=first.update_id + 1) == ["b", "c"]
    assert await texts(bot, offset=-1) == ["c"]
    assert (await bot.get_webhook_info()).pending_update_count == 1
    await bot.delete_webhook(drop_pending_updates=True)
    assert await texts(bot) == []


async def test_a_second_poller_ousts_the_first(world, bot, anna):
    first = await open_poll(world, bot)
    second = await open_poll(world, bot)
    with pytest.raises(TelegramConflictError):
        await first
    world.say(anna, anna.chat, "a")
    assert [update.message.text for update in await second] == ["a"]


async def test_a_poller_that_died_is_no_rival(world, bot):
    dead = await open_poll(world, bot)
    dead.cancel()
    await asyncio.wait([dead])
    await bot.get_me()
    assert await bot.get_updates() == []
    assert [call.error for call in world.calls] == [None] * 3


async def test_the_server_stops_with_a_long_poll_open(world):
    async with aiohttp.ClientSession() as http:
        async with serve(world) as url:
            poll = asyncio.ensure_future(http.post(f"{url}/bot{world.token}/getUpdates?timeout=50"))
            await world.until(lambda: world.calls)
        with pytest.raises(aiohttp.ClientConnectionError):
            await poll


async def test_a_press_waits_150_seconds_and_a_message_longer(world, bot, anna):
    world.press(anna, world.say(anna, anna.chat, "a"), "forged")
    world.pass_time(140)
    assert (await bot.get_updates())[1].callback_query.data == "forged"
    world.pass_time(11)
    assert await texts(bot) == ["a"]


async def test_a_press_on_a_deleted_message_cannot_show_it(world, bot, anna):
    message = anna.chat.messages[0]
    world.delete(message)
    world.press(anna, message, "x")
    assert type((await bot.get_updates())[0].callback_query.message).__name__ == "InaccessibleMessage"


async def test_allowed_updates_persist(world, bot, anna):
    await bot.get_updates(allowed_updates=["message"])
    world.press(anna, world.say(anna, anna.chat, "a"), "x")
    assert await texts(bot) == ["a"]


async def test_ids_may_start_again_below_the_offset(world, bot, anna):
    world.say(anna, anna.chat, "a")
    (old,) = await bot.get_updates()
    world.restart_update_ids(5)
    world.say(anna, anna.chat, "b")
    assert [update.update_id for update in await bot.get_updates(offset=old.update_id + 1)] == [5]
    assert await texts(bot, offset=6) == []


async def test_a_confirmed_update_can_be_delivered_once_more(world, bot, anna):
    world.say(anna, anna.chat, "a")
    (update,) = await bot.get_updates()
    world.redeliver_last_update()
    assert await bot.get_updates(offset=update.update_id + 1) == [update]
    assert await texts(bot, offset=update.update_id + 1) == []


async def test_privacy_mode_passes_only_commands_and_replies_to_the_bot(world, bot, anna, group):
    await bot.send_message(group.id, "?")
    world.say(anna, group, "ответ", reply_to=group.messages[0])
    for text in ("Я твой трофей", "/дуэль", "a /duel", "@sekundant_bot", "/duel@other_bot", "/duel"):
        world.say(anna, group, text)
    other = world.add_person("Other", is_bot=True)
    group.members.add(other)
    world.say(other, group, "/bots_do_not_hear_bots")
    world.say(anna, group, "/taken_by_the_other_bot")
    world.say(anna, group, "/duel@Sekundant_Bot")
    world.privacy = False
    world.say(anna, group, "всё")
    assert await texts(bot) == ["ответ", "/duel", "/duel@Sekundant_Bot", "всё"]


async def test_entities_count_utf16_units(world, bot, anna, boris, group):
    world.say(anna, group, "/duel 🗡🗡 @anna и Борис", mention=boris)
    heard = (await bot.get_updates())[0].message
    assert [(e.type, e.offset, e.extract_from(heard.text)) for e in heard.entities] == [
        ("bot_command", 0, "/duel"),
        ("mention", 11, "@anna"),
        ("text_mention", 19, "Борис"),
    ]
    assert heard.entities[2].user.id == boris.id


async def test_writing_as_a_chat_hides_the_person(world, bot, anna, group):
    channel = world.add_channel("Вести")
    for mask in (group, channel):
        world.say(anna, group, "/duel", as_chat=mask)
    heard = [(u.message.from_user.id, u.message.sender_chat.id) for u in await bot.get_updates()]
    assert heard == [(1087968824, group.id), (136817688, channel.id)]


async def test_a_plain_reply_has_a_thread_id_but_no_topic(world, bot, anna, boris, group):
    first = world.say(boris, group, "Эй")
    boris.name = "Боря"
    world.say(anna, group, "/duel", reply_to=first)
    heard = (await bot.get_updates())[0].message
    assert (heard.message_thread_id, heard.is_topic_message) == (first.id, None)
    assert heard.reply_to_message.from_user.first_name == "Боря"


async def test_waiting_in_vain_shows_the_last_calls(world, bot, anna):
    await bot.send_message(anna.id, "не то")
    with pytest.raises(AssertionError, match=r"sendMessage -> ok.*не то"):
        await world.until(lambda: False, timeout=0.01)


async def test_a_conflict_soon_after_another_is_held_back(world, bot, monkeypatch):
    monkeypatch.setattr("sekundant_bot.sandbox.updates.CONFLICT_SECONDS", 60)
    first, second, third = [await open_poll(world, bot) for _ in range(3)]
    with pytest.raises(TelegramConflictError):
        await first
    await bot.get_me()
    assert not second.done()
    for poll in (second, third):
        poll.cancel()


async def test_setting_a_webhook_ends_the_poll(world, bot):
    poll = await open_poll(world, bot)
    await bot.set_webhook("http://127.0.0.1:1/")
    with pytest.raises(TelegramConflictError, match="setWebhook"):
        await poll


async def test_an_edit_is_an_update_of_its_own_kind(world, bot, anna):
    world.edit(world.say(anna, anna.chat, "a"), "b")
    sent, edited = await bot.get_updates()
    assert (sent.message.text, edited.message, edited.edited_message.text) == ("a", None, "b")
