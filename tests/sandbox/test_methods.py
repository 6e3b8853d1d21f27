"""What the stand-in does with the bot's calls, seen through a real aiogram client."""

import json
import re

import aiohttp
import pytest
from aiogram import exceptions as errors
from aiogram import types
from aiogram.types import BufferedInputFile

from sekundant_bot.sandbox import forms, wire
from sekundant_bot.sandbox.server import METHOD_NAMES

PICTURE = wire.PNG + b"\0\0\0\rIHDR\0\0\0\x03\0\0\0\x02"


def keyboard(*buttons):
    return types.InlineKeyboardMarkup(inline_keyboard=[[types.InlineKeyboardButton(**b) for b in buttons]])


def refused(description, kind=errors.TelegramBadRequest):
    return pytest.raises(kind, match=re.escape(description))


def forbidden(description):
    return refused(description, errors.TelegramForbiddenError)


async def test_a_message_is_kept_as_its_reader_sees_it(bot, anna):
    source = f'🗡 <b>a &lt;3 &nbsp;</b> <a href="tg://user?id={anna.id}">Анна</a> /hand <code>/no</code>\n'
    markup = keyboard({"text": "Нет", "callback_data": "1", "style": "danger"})
    sent = await bot.send_message(anna.id, source, reply_markup=markup, disable_notification=True)
    kept = anna.chat.messages[-1]
    assert kept.text == sent.text == "🗡 a <3 &nbsp; Анна /hand /no"
    assert (kept.html, kept.from_bot, kept.silent) == (source, True, True)
    assert [(b.text, b.data, b.style) for b in kept.buttons] == [("Нет", "1", "danger")]
    assert [(e.type, e.extract_from(sent.text)) for e in sent.entities] == [
        ("bold", "a <3 &nbsp;"),
        ("text_mention", "Анна"),
        ("bot_command", "/hand"),
        ("code", "/no"),
    ]


@pytest.mark.parametrize("text", ["123", "null", '{"a": 1}', "я" * 4096])
async def test_text_stays_text_up_to_the_limit(bot, anna, text):
    assert (await bot.send_message(anna.id, text)).text == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("яя <Тень>", 'can\'t parse entities: Unsupported start tag "тень" at byte offset 5'),
        ("a<br>", 'Unsupported start tag "br"'),
        ("I <3 you", 'Unsupported start tag "3"'),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("<b><i>a</b></i>", 'expected "</i>", found "</b>"'),
        ("a</b>", "Unexpected end tag"),
        ('<a href="x>a</a>', "Unclosed start tag"),
        ("<span>a</span>", 'must have class "tg-spoiler"'),
        ("<b> </b>", "text must be non-empty"),
        pytest.param("я" * 4097, "message is too long", id="long"),
        pytest.param("<b></b>" * 5000 + "a", "text is too long", id="many tags"),
    ],
)
async def test_bad_text_is_refused_and_not_posted(world, bot, anna, text, cause):
    with refused(cause):
        await bot.send_message(anna.id, text)
    assert not anna.chat.messages[-1].from_bot
    assert cause in world.calls[-1].error


@pytest.mark.parametrize(
    ("buttons", "cause"),
    [
        ([{"text": "a", "callback_data": "я" * 33}], "BUTTON_DATA_INVALID"),
        ([{"text": "a"}], "Text buttons are unallowed"),
        ([{"text": "a", "url": "javascript:1"}], "BUTTON_URL_INVALID"),
        ([{"text": "a", "callback_data": "a", "style": "pink"}], "invalid button style"),
        ([{"text": "a", "callback_data": "a", "colour": "red"}], 'unknown field "colour"'),
        ([{"text": "a", "callback_data": "a"}] * 9, "reply markup is too long"),
    ],
)
async def test_bad_buttons_are_refused(bot, anna, buttons, cause):
    with refused(cause):
        await bot.send_message(anna.id, "a", reply_markup=keyboard(*buttons))


async def test_disabled_and_copy_buttons_come_back_as_sent(bot, anna):
    markup = keyboard({"text": "a", "disabled": {}}, {"text": "b", "copy_text": {"text": "code"}})
    sent = await bot.send_message(anna.id, "a", reply_markup=markup)
    assert sent.reply_markup.model_dump() == markup.model_dump()


@pytest.mark.parametrize(
    ("path", "body", "code", "description"),
    [
        ("{token}/GETME", {"hue": 1}, 400, 'Bad Request: unknown field "hue"'),
        ("{token}/sendMessage", {"text": "a"}, 400, 'Bad Request: field "chat_id": Field required'),
        ("{token}/sendMessage", [], 400, "Bad Request: can't parse the request's body"),
        ("{token}/sendDice", {}, 404, "Not Found: method not found"),
        ("1:wrong/getMe", {}, 401, "Unauthorized"),
        ("wrong/getMe", {}, 401, "Unauthorized: invalid token specified"),
    ],
)
async def test_a_malformed_call_gets_telegrams_envelope(world, api_url, path, body, code, description):
    url = f"{api_url}/bot{path.format(token=world.token)}"
    async with aiohttp.ClientSession() as http, http.post(url, json=body) as response:
        assert response.status == code
        assert await response.json() == {"ok": False, "error_code": code, "description": description}


def test_the_fields_agree_with_the_published_api(shared):
    published = json.loads((shared / "telegram" / "bot-api.json").read_text())["methods"]
    # aiogram keeps a few retired fields, and knows a newer version of the API than the file does.
    retired = {"disable_web_page_preview", "reply_to_message_id", "allow_sending_without_reply"}
    newer = {"receiver_user_id", "ephemeral_message_parameters", "callback_query_id"}
    for method in METHOD_NAMES.values():
        ours = forms.model_of(method).model_fields
        theirs = {field["name"]: field["required"] for field in published[method].get("fields", ())}
        assert {name: ours[name].is_required() for name in theirs} == theirs, method
        assert set(ours) - set(theirs) <= retired | newer, method


async def test_the_bot_writes_only_to_those_who_let_it(world, bot, boris, group):
    with refused("chat not found"):
        await bot.send_message(boris.id, "a")
    world.say(boris, group, "/duel")
    with forbidden("bot can't initiate conversation with a user"):
        await bot.send_message(boris.id, "a")
    world.open_link(boris, "https://t.me/sekundant_bot?start=d-1")
    world.block(boris)
    with forbidden("bot was blocked by the user"):
        await bot.send_message(boris.id, "a")
    world.unblock(boris)
    await bot.send_message(boris.id, "a")
    assert [message.text for message in boris.chat.messages] == ["/start d-1", "a"]


async def test_an_edit_must_change_a_message_that_is_still_there(world, bot, anna):
    sent = await bot.send_message(anna.id, "<b>a</b>", reply_markup=keyboard({"text": "x", "url": "t.me/x"}))
    await sent.edit_reply_markup()
    with refused("message is not modified"):
        await sent.edit_text("<strong>a</strong>")
    await sent.edit_text("b")
    kept = anna.chat.messages[-1]
    assert [(v.text, len(v.buttons)) for v in (*kept.edits, kept)] == [("a", 1), ("a", 0), ("b", 0)]
    world.delete(kept)
    with refused("message to edit not found"):
        await sent.edit_text("c")
    with refused("message to be replied not found"):
        await sent.reply("c")
    lenient = types.ReplyParameters(message_id=kept.id, allow_sending_without_reply=True)
    assert (await sent.answer("c", reply_parameters=lenient)).reply_to_message is None


async def test_a_message_can_be_deleted_for_two_days(world, bot, anna):
    first, second = [await bot.send_message(anna.id, text) for text in "ab"]
    await first.delete()
    world.pass_time(49 * 3600)
    with refused("message can't be deleted"):
        await second.delete()
    assert [message.text for message in anna.chat.messages] == ["/start", "b"]


async def test_a_press_is_answered_once_and_in_time(world, bot, anna):
    press, late = (world.press(anna, anna.chat.messages[0], "x") for _ in range(2))
    with refused("MESSAGE_TOO_LONG"):
        await bot.answer_callback_query(press.id, "я" * 201)
    with refused("URL_INVALID"):
        await bot.answer_callback_query(press.id, url="t.me/sekundant_bot?start=a:b")
    await bot.answer_callback_query(press.id, "Нет", show_alert=True)
    assert (press.answered, press.text, press.alert, press.url) == (True, "Нет", True, None)
    world.expire(late)
    for stale in (press, late):
        with refused("query is too old"):
            await bot.answer_callback_query(stale.id)


async def test_files_go_both_ways(world, bot, anna):
    await bot.send_document(anna.id, types.BufferedInputFile(b"1,2", "итог.csv"), caption="<b>Вот</b>")
    kept = anna.chat.messages[-1]
    assert (kept.file.name, kept.file.content, kept.text) == ("итог.csv", b"1,2", "Вот")
    photo = (await bot.send_photo(anna.id, types.BufferedInputFile(PICTURE, "a.png"))).photo[0]
    assert (photo.width, photo.height, anna.chat.messages[-1].file.is_photo) == (3, 2, True)
    with refused("IMAGE_PROCESS_FAILED"):
        await bot.send_photo(anna.id, types.BufferedInputFile(b"text", "a.png"))
    with refused("caption is too long"):
        await bot.send_document(anna.id, kept.file.id, caption="a" * 1025)

    world.send_file(anna, anna.chat, "small.txt", b"abc")
    world.send_file(anna, anna.chat, "big.txt", bytes(21 * 2**20))
    small, big = (update.message.document for update in await bot.get_updates())
    assert (await bot.download(small)).read() == b"abc"
    with refused("file is too big"):
        await bot.download(big)


async def test_a_group_can_silence_the_bot_or_throw_it_out(world, bot, group):
    world.mute_bot(group)
    with refused("not enough rights"):
        await bot.send_message(group.id, "a")
    world.kick_bot(group)
    with forbidden("bot was kicked from the supergroup chat"):
        await bot.send_message(group.id, "a")
    world.add_bot(group)
    assert await bot.send_chat_action(group.id, "typing")
    changes = [update.my_chat_member for update in await bot.get_updates() if update.my_chat_member]
    assert [change.new_chat_member.status for change in changes] == ["restricted", "kicked", "member"]


async def test_an_upgraded_group_points_to_its_new_id(world, bot, anna):
    old = world.add_group("Таверна", [anna], supergroup=False)
    new = world.upgrade(old)
    with pytest.raises(errors.TelegramMigrateToChat) as caught:
        await bot.send_message(old.id, "a")
    left, arrived = (update.message for update in await bot.get_updates())
    assert caught.value.migrate_to_chat_id == left.migrate_to_chat_id == arrived.chat.id == new.id
    assert (await bot.get_chat(new.id)).type == "supergroup"


async def test_a_topic_takes_messages_until_it_is_closed(world, bot, anna):
    forum = world.add_group("Игра", [anna], forum=True)
    thread = world.open_topic(forum, "Арена")
    world.say(anna, forum, "/duel", thread=thread)
    heard = (await bot.get_updates())[-1].message
    assert heard.reply_to_message.forum_topic_created.name == "Арена"
    await heard.answer("a")
    assert forum.messages[-1].thread == thread
    with refused("message thread not found"):
        await bot.send_message(forum.id, "a", message_thread_id=1)
    world.close_topic(forum, thread)
    with refused("TOPIC_CLOSED"):
        await heard.answer("a")


async def test_members_are_reported_as_they_come_and_go(world, bot, anna, boris, group):
    admins = await bot.get_chat_administrators(group.id)
    assert [(admin.user.id, admin.status) for admin in admins] == [(anna.id, "creator")]
    world.leave(boris, group)
    assert (await bot.get_chat_member(group.id, boris.id)).status == "left"
    world.join(boris, group)
    assert (await bot.get_chat_member(group.id, boris.id)).status == "member"
    world.promote_bot(group)
    assert (await bot.get_chat_member(group.id, bot.id)).status == "administrator"


async def test_the_narrowest_menu_is_shown(world, bot, anna, boris, group):
    await bot.set_my_commands([types.BotCommand(command="help", description="a")])
    admins = types.BotCommandScopeAllChatAdministrators()
    await bot.set_my_commands([types.BotCommand(command="event", description="a")], admins)
    assert [world.menu(person, group)[0]["command"] for person in (anna, boris)] == ["event", "help"]
    with refused("BOT_COMMAND_INVALID"):
        await bot.set_my_commands([types.BotCommand(command="дуэль", description="a")])


async def test_a_closed_general_topic_bars_only_itself(world, bot, anna):
    forum = world.add_group("Игра", [anna], forum=True)
    thread = world.open_topic(forum, "Арена")
    world.close_topic(forum, None)
    with refused("TOPIC_CLOSED"):
        await bot.send_message(forum.id, "a")
    assert (await bot.send_message(forum.id, "a", message_thread_id=thread)).is_topic_message


async def test_an_anonymous_admin_writes_as_the_group_and_is_not_listed(world, bot, anna, group):
    group.anonymous.add(anna)
    world.say(anna, group, "/event")
    assert (await bot.get_updates())[-1].message.sender_chat.id == group.id
    assert await bot.get_chat_administrators(group.id) == []


async def test_a_comment_is_a_reply_to_the_post_and_only_a_reply_joins_it(world, bot, anna, group):
    post = world.publish(world.add_channel("Вести"), group, "Пост")
    world.say(anna, group, "/duel", reply_to=post)
    heard = (await bot.get_updates())[-1].message
    assert (heard.reply_to_message.is_automatic_forward, heard.is_topic_message) == (True, None)
    assert heard.message_thread_id == post.id
    assert (await bot.send_message(group.id, "a", message_thread_id=post.id)).message_thread_id is None
    assert (await heard.reply("a")).message_thread_id == post.id


async def test_a_group_may_forbid_pictures(world, bot, group):
    group.forbidden.add("send_photos")
    assert (await bot.get_chat(group.id)).permissions.can_send_photos is False
    with refused("not enough rights to send photos"):
        await bot.send_photo(group.id, BufferedInputFile(b"png", "a.png"))
