"""Messages that their authors edit."""

from sekundant_bot.sandbox import wire
from tests.bot.telegram.larp.larp import CAST, Larp

AGAIN = "новым сообщением"


async def edit(club, message, text):
    """The bot's answers."""
    before = len(message.chat.messages)
    club.world.edit(message, text)
    await club.settle()
    return [each.text for each in message.chat.messages[before:]]


async def send(club, person, text, chat=None):
    message = club.world.say(person, chat or person.chat, text)
    await club.settle()
    return message


async def test_each_edit_in_private_is_answered_once_and_to_its_author(club):
    command = await send(club, club.anna, "/hlep")
    file = club.world.send_file(club.boris, club.boris.chat, "list.txt", b"4 Rowlet")
    await club.settle()
    for message, text in ((command, "/help"), (file, "/deck Сова"), (command, "/rules")):
        [answer] = await edit(club, message, text)
        assert AGAIN in answer


async def test_a_change_that_is_not_the_authors_gets_no_answer(club):
    untouched, edited = await send(club, club.anna, "/help"), await send(club, club.anna, "/hlep")
    await edit(club, edited, "/help")
    before = len(club.anna.chat.messages)
    for message in (untouched, edited):
        club.world.updates.push("edited_message", wire.message(message))
    await club.settle()
    assert len(club.anna.chat.messages) == before


async def test_an_edit_in_a_group_is_neither_answered_nor_stored(club):
    command = await send(club, club.anna, "/help", club.group)
    stored = club.sql("SELECT count(*) FROM inbox")
    assert await edit(club, command, "/duel") == []
    assert club.sql("SELECT count(*) FROM inbox") == stored


async def test_an_edit_makes_no_move(club):
    anna, boris = await club.begin()
    messages = [await send(club, person, "привет") for person in (anna, boris)]
    before = club.match()
    for message in messages:
        [answer] = await edit(club, message, "Я твой трофей")
        assert AGAIN in answer
    assert club.match() == before


async def test_an_edit_neither_answers_a_question_nor_calls_it_off(club):
    larp = await Larp(club).begin()
    sheet = await send(club, club.master, CAST)
    await larp.edit("Веста", "Имя")
    before = larp.passports()
    for text in (CAST.replace("12", "13"), "Злата", "/event"):
        [answer] = await edit(club, sheet, text)
        assert AGAIN in answer
    assert larp.passports() == before
    await larp.write("Любава")
    assert "Любава" in larp.passports()


async def test_a_sheet_sent_again_after_an_edit_does_not_continue_the_old_one(club):
    larp = await Larp(club).begin()
    rows = "\n".join(f"Ратник номер {number};9;Бык" for number in range(150))
    await edit(club, await send(club, club.master, f"Имя;Очки;Стиль\n{rows}"), f"Герой;Очки;Стиль\n{rows}")
    assert "Новые: 150" in (await larp.write(f"Герой;Очки;Стиль\n{rows}")).text
