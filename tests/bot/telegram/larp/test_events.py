import re
import sqlite3
from contextlib import closing

from sqlalchemy import create_engine

from sekundant_bot.store.db.migrate import upgrade
from tests.bot.telegram.larp.larp import another_larp, tables
from tests.databases import on_sqlite


async def test_only_an_admin_starts_an_event_and_one_who_writes_as_the_group_is_asked_to_press(club):
    assert "админ" in (await club.say(club.anna, "/event", club.group)).text
    assert "не ведёте" in (await club.say(club.anna, "/event")).text
    question = await club.say(club.master, "/event", club.group, as_chat=club.group)
    assert (await club.tap(club.anna, "Новая игра", question)).alert
    assert tables(club)["events"] == []
    await club.tap(club.master, "Новая игра", question)
    assert "Пришлите сюда таблицу" in (await club.say(club.master, "/event")).text


async def test_passports_hold_in_every_group_of_their_event_and_in_no_other(larp, club):
    tavern = club.world.add_group("Таверна", [club.anna, club.boris], admins=[club.master])
    await club.tap(club.master, "Добавить к", await club.say(club.master, "/event", tavern))
    other = await another_larp(club)
    other.group.members.add(club.anna)
    assert "нет паспорта" in (await club.say(club.anna, "/duel", other.group)).text
    assert "подходящих паспортов: 0" in (await other.write("Аглая")).text
    await club.begin(group=tavern)
    assert [player["name"] for player in club.match()["players"]] == ["Аглая", "Бран"]
    assert "Полигон, Таверна" in (await larp.walk()).text
    await larp.walk("Настройки", "Группы", "Таверна", "Да")
    assert "Таверна" not in (await larp.walk()).text


async def test_an_invitation_works_once_and_the_last_game_master_stays(larp, club):
    link = await larp.invitation()
    assert "Паспортов: 4" in (await club.follow(club.anna, link)).text
    assert "уже использована" in (await club.follow(club.boris, link)).text
    await larp.walk("Настройки", "Мастера", "Анна", "Да")
    assert "только мастер" in (await club.tap(club.anna, "Паспорта")).text
    await larp.tap("✖ Мастер")
    assert "последний мастер" in await larp.refusal("Да")


async def test_a_closed_event_is_read_only_and_a_reopened_one_asks_for_a_group(larp, club):
    link = await larp.link("Веста")
    await larp.edit("Гордей", "Игрок", "Выдать по")
    await larp.write("@late_comer")
    await club.begin()
    await larp.walk("Настройки", "Закрыть игру")
    assert "Ещё идут поединки: 1" in await larp.refusal("Да")
    await club.concede(club.boris)
    await club.play()
    await larp.tap("Да")
    await larp.edit("Веста")
    assert "закрыта" in await larp.refusal("Дать яд")
    assert "закрыта" in (await club.follow(club.anna, link)).text
    assert "нет паспорта" in await larp.shown_to(club.person("Поздний", "late_comer"))
    assert (await larp.download("Таблица", "Выгрузить")).name == "passports.xlsx"
    assert "нет ни одной группы" in (await larp.walk("Настройки", "Открыть игру снова")).text


async def test_erasing_an_event_leaves_nothing_of_it_and_all_of_another(larp, club):
    other = await another_larp(club)
    theirs = other.passports()
    await club.begin()
    old_screen = club.screen(club.anna)
    old_button = old_screen.buttons[0].data
    club.world.block(club.boris)
    await larp.walk("Поединки", "Аглая", "Аннулировать", "Да")
    await larp.walk("Настройки", "Закрыть игру", "Да", "Настройки", "Стереть игру", "Да")
    stored = str(tables(club))
    assert [name for name in ("Аглая", "Бран", "Веста") if name in stored] == []
    assert other.passports() == theirs
    club.world.unblock(club.boris)
    assert "нет паспорта" in await larp.shown_to(club.boris)
    assert (await club.press(club.anna, old_screen, old_button)).text


async def test_every_page_of_the_panel_reads_in_english(larp, club):
    await club.tap(club.master, "English", await larp.write("/language"))
    await larp.upload("Name,Points,Style\nАглая,5,hawk\nNewcomer,7,bull\n")
    page = await larp.write("/event")
    names = r"Полигон|Мастер\b|Анна|Борис|Аглая|Бран|Веста|Гордей"
    waiting, seen = [f"g|{larp.id}|home|", f"g|{larp.id}|preview|"], {"file", "link", "close", "remove"}
    while waiting:
        data = waiting.pop()
        if (action := data.split("|")[2]) not in seen:
            seen.add(action)
            toast = (await club.press(club.master, page, data)).text or ""
            words = " ".join([toast, page.text, *(each.text for each in page.buttons)])
            assert not re.search("[а-яё{}]", re.sub(names, "", words), re.IGNORECASE), words
            waiting += [each.data for each in page.buttons]
    assert {"history", "options", "journal", "phone", "whose", "preview"} <= seen


@on_sqlite
async def test_a_duel_begun_under_the_first_schema_plays_on(club):
    await club.begin()
    await club.play(steps=3)
    await club.stop()
    old = club.file.with_name("old.db")
    engine = create_engine(f"sqlite:///{old}")
    with engine.begin() as connection:
        upgrade(connection, "0001")
    engine.dispose()
    with closing(sqlite3.connect(old)) as connection, connection:
        connection.execute("ATTACH ? AS played", [str(club.file)])
        for table in ("users", "groups", "matches", "seats", "moves", "posts", "clock"):
            columns = ", ".join(
                f'"{row[1]}"' for row in connection.execute(f"PRAGMA main.table_info({table})")
            )
            connection.execute(f"REPLACE INTO main.{table} SELECT {columns} FROM played.{table}")
    club.options["database_url"] = f"sqlite:///{old}"
    assert "events" not in tables(club)
    await club.start()
    await club.play()
    assert club.match()["stage"] == "finished"
    assert "Здесь идёт игра" in (await club.say(club.master, "/event", club.group)).text
