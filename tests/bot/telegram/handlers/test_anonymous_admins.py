"""An admin whom Telegram does not list, and who writes as the group."""

import re

import pytest

from tests.bot.telegram.larp.larp import another_larp


@pytest.fixture
async def club(club):
    club.group.anonymous.add(club.master)
    return club


async def code_for(club, person, label, question):
    press = await club.tap(person, label, question)
    assert press.alert
    return re.search(r"/\w+@sekundant_bot \d{6}", press.text)[0]


@pytest.mark.parametrize(
    ("command", "label", "query", "found"),
    [
        ("/event", "Новая игра", "SELECT user_id FROM masters", None),
        ("/league", "Поединок", "SELECT user_id FROM members", None),
        ("/language", "English", "SELECT language FROM groups WHERE language IS NOT NULL", "en"),
    ],
)
async def test_they_prove_their_rank_and_a_member_cannot_take_over(club, command, label, query, found):
    question = await club.say(club.master, command, club.group)
    members = await code_for(club, club.anna, label, question)
    own = await code_for(club, club.master, label, question)
    channel = club.world.add_channel("Вести")
    for code, as_chat in ((members, None), (own, None), (members, channel)):
        assert "от имени группы" in (await club.say(club.anna, code, club.group, as_chat=as_chat)).text
    assert club.sql(query) == []
    await club.say(club.master, own, club.group)
    assert club.sql(query) == [(found or club.master.id,)]
    assert "Мастер" not in club.news()
    assert re.search("Такого кода нет|no such code", (await club.say(club.master, own, club.group)).text)


async def test_a_code_is_for_its_own_group_and_does_not_keep(club):
    code = await code_for(club, club.anna, "Новая игра", await club.say(club.master, "/event", club.group))
    annas = club.world.add_group("Своя", [], admins=[club.anna])
    assert "Такого кода нет" in (await club.say(club.anna, code, annas, as_chat=annas)).text
    await club.change("UPDATE admin_codes SET at = at - 601")
    assert "Такого кода нет" in (await club.say(club.master, code, club.group)).text
    assert club.sql("SELECT * FROM events") == []


async def test_they_add_the_group_to_an_event_that_they_run(club):
    larp = await another_larp(club)
    await larp.colleague(club.master)
    question = await club.say(club.master, "/event", club.group)
    await club.say(club.master, await code_for(club, club.master, "к моей игре", question), club.group)
    assert club.sql("SELECT event_id FROM groups") == [(larp.id,), (larp.id,)]


@pytest.mark.parametrize("command", ["/event", "/league"])
async def test_writing_as_a_channel_proves_nothing(club, command):
    answer = await club.say(club.anna, command, club.group, as_chat=club.world.add_channel("Вести"))
    assert ("администратор" in answer.text, answer.buttons) == (True, [])
