"""The bot is added to a group."""

import re

import pytest


@pytest.fixture
def group(club):
    club.group.bot_status = "left"
    return club.group


async def added(club, **how):
    club.world.add_bot(club.group, club.master, **how)
    await club.settle()
    return club.news()


async def test_it_says_once_how_to_begin(club, group):
    club.world.add_bot(group, club.master)
    await club.say(club.master, "/start@sekundant_bot new", group)
    for change in (club.world.mute_bot, club.world.promote_bot):
        change(group)
    await club.settle()
    [greeting] = [each for each in group.messages if each.from_bot]
    assert "/duel@sekundant_bot" in greeting.text


@pytest.mark.parametrize(
    ("privacy", "forbidden", "status", "signs"),
    [
        (True, set(), "member", "🔒"),
        (False, set(), "member", ""),
        (False, {"send_photos"}, "member", "🖼"),
        (True, {"send_photos", "send_documents"}, "member", "🔒🖼📎"),
        (True, {"send_photos"}, "administrator", ""),
    ],
)
async def test_it_says_what_will_not_work_there(club, group, privacy, forbidden, status, signs):
    club.world.privacy, group.forbidden = privacy, forbidden
    assert "".join(re.findall("[🔒🖼📎]", await added(club, status=status))) == signs


@pytest.mark.parametrize("bar", ["restricted", "members may not write"])
async def test_if_it_may_not_write_it_tells_whoever_added_it_and_greets_later(club, group, bar):
    await club.say(club.master, "/start")
    group.forbidden = set() if bar == "restricted" else {"send_messages"}
    club.world.add_bot(group, club.master, "restricted" if bar == "restricted" else "member")
    await club.world.until(lambda: "писать там я не могу" in club.master.chat.messages[-1].text)
    club.world.promote_bot(group)
    await club.settle()
    assert club.news().count("Я Секундант") == 1
    assert len(club.master.chat.messages) == 3


async def test_every_command_that_a_group_is_taught_arrives_after_another_bot_wrote(club, group):
    await added(club)
    await club.say(club.anna, "/help@sekundant_bot", group)
    private_help = (await club.say(club.anna, "/help")).text
    taught = {*re.findall(r"/[a-z][\w@]+", club.news()), re.search(r"/duel[\w@]*", private_help)[0]}
    other = club.person("Другой бот")
    other.is_bot = True
    assert len(taught) == 9
    for command in taught:
        club.world.say(other, group, "Я тоже тут")
        [(before,)] = club.sql("SELECT count(*) FROM inbox")
        await club.say(club.anna, command, group)
        assert club.sql("SELECT count(*) FROM inbox") == [(before + 1,)], command


async def test_a_duel_goes_without_its_picture_and_whoever_asks_for_a_file_is_told_why_not(club):
    club.group.forbidden = {"send_photos", "send_documents"}
    _, boris = await club.begin()
    await club.concede(boris)
    await club.tap(boris, "Я твой трофей")
    assert "нельзя" not in club.news()
    assert "нельзя отправлять файлы" in (await club.say(boris, "/record 1", club.group)).text
