import asyncio
import io
import json
import zipfile

import xlsxwriter
from python_calamine import CalamineWorkbook

from sekundant_data.sheets import MOST_BYTES
from tests.bot.telegram.larp.larp import CAST, another_larp


async def test_every_shared_sheet_gives_the_expected_passports(club, shared):
    folder = shared / "passports"
    expected = json.loads((folder / "expected.json").read_text())
    sheets = [file for file in folder.iterdir() if file.suffix in (".csv", ".tsv", ".xlsx")]
    assert len(sheets) == 6
    for file in sheets:
        larp = await another_larp(club, file.read_bytes())
        stored = [
            {field: each[field] for field in ("name", "points", "styles")}
            | {field: each.get(field, False) for field in ("poison", "antidote")}
            | {"telegram": each.get("username")}
            for _, each in sorted(larp.passports().items())
        ]
        assert stored == expected, file.name
    # In a message the tabs become spaces, and a lone «+» could then be poison or the antidote.
    pasted = (folder / "pasted.tsv").read_text()
    assert "Строка 7" in (await larp.write(pasted)).text
    assert "ничего не меняет" in (await larp.write(pasted.replace("\t", ";"))).text
    before = larp.passports()
    for name, signs in {
        "points-19": ("6", "19"),
        "points-word": ("3", "много"),
        "unknown-style": ("5", "Танец Журавля"),
        "duplicate-name": ("3", "10", "Айрис-Тэн"),
        "no-name-column": ("1", "Имя"),
    }.items():
        answer = await larp.upload((folder / "refused" / f"{name}.csv").read_bytes())
        assert all(sign in answer.text for sign in ("принять не могу", *signs)), answer.text
    assert larp.passports() == before


async def test_a_second_import_keeps_claims_fates_and_edits_unless_the_sheet_is_picked(larp, club):
    await larp.edit("Аглая", "Очки", "14", "Состояние", "ранение")
    await larp.edit("Бран", "Дать яд")
    await larp.edit("Гордей", "Имя")
    await larp.write("Гордей Хромой")
    before = larp.passports()
    preview = (await larp.upload(CAST.replace("Веста,8", "Веста,9") + "Дана,5,Бык,,,\n")).text
    for line in ("Новые: 1", "Веста, очки: 8 → 9", "Аглая, очки: остаётся 14 (в таблице 12)", "боте: 3"):
        assert line in preview
    assert larp.passports() == before
    await larp.tap("Разобрать", "Бран", "Назад", "Применить")
    after = larp.passports()
    assert set(after) == {*before, "Дана"}
    assert after["Аглая"] == before["Аглая"]
    assert (after["Веста"]["points"], after["Бран"].get("poison")) == (9, None)
    assert after["Бран"]["user"] == club.boris.id
    assert "из таблицы; яд: да → нет" in (await larp.edit("Бран", "История")).text


async def test_nothing_is_applied_that_was_not_previewed(larp, club):
    first = await larp.upload(CAST.replace("Веста,8", "Веста,9"))
    await larp.edit("Веста", "Очки", "11")
    await club.tap(club.master, "Применить", first)
    assert "кое-что изменилось" in first.text
    apply = first.buttons[-2].data
    await club.tap(club.master, "Отменить", first)
    assert "применена или отменена" in (await club.press(club.master, first, apply)).text
    assert larp.passport("Веста")["points"] == 11


async def test_a_paste_that_telegram_cuts_in_two_is_one_sheet(larp):
    rows = [f"Ратник номер {number}\t9\tБык" for number in range(200)]
    await larp.write("\n".join(["Имя\tОчки\tСтиль", *rows[:150]]))
    assert "Новые: 200" in (await larp.write("\n".join(rows[150:]))).text
    await larp.tap("Весь список")
    assert larp.master.chat.messages[-1].file.content.decode().count("Ратник") == 200
    await larp.tap("Применить")
    assert len(larp.passports()) == 204


async def test_an_export_reads_back_the_same_and_a_formula_stays_text(larp):
    await larp.load("Имя,Очки,Стиль\n=1+1,5,Бык\n007,6,Бык\n")
    exported = (await larp.download("Таблица", "Выгрузить")).content
    cells = CalamineWorkbook.from_filelike(io.BytesIO(exported)).get_sheet_by_index(0).to_python()
    assert {row[0] for row in cells[1:]} == set(larp.passports()) >= {"=1+1", "007"}
    assert b"<f" not in zipfile.ZipFile(io.BytesIO(exported)).read("xl/worksheets/sheet1.xml")
    assert "ничего не меняет" in (await larp.upload(exported, "passports.xlsx")).text
    await larp.edit("007", "Стили", "✅")
    await larp.download("Таблица", "Выгрузить")
    assert "впишите стиль этим персонажам: 007" in larp.master.chat.messages[-1].text


def workbook(cell):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["Имя", "Очки", "Стиль"])
        sheet.write_row("A2", ["Дана", 9, "Бык"])
        sheet.write(cell, 1)
    return content


def bomb():
    content = workbook("D1")
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", b" " * 64_000_000)
    return content.getvalue()


async def test_files_past_the_limits_are_refused_while_a_duel_goes_on(larp, club):
    await club.begin()
    before = larp.passports()
    for content, cause in (
        (b"x" * (MOST_BYTES + 1), "слишком большой"),
        (bomb(), "в распакованном виде"),
        (workbook("XFD100000").getvalue(), "100000"),
        ("Имя,Очки,Стиль\n" + "".join(f"Боец {n},9,Бык\n" for n in range(2001)), "2000"),
        (bytes(range(256)), "принять не могу"),
    ):
        answer, moved = await asyncio.gather(larp.upload(content, "cast.xlsx"), club.step())
        assert moved
        assert cause.replace(" ", "") in "".join(answer.text.split())
        assert not answer.buttons
    assert larp.passports() == before


async def test_a_misspelt_style_is_answered_with_the_events_own_styles(larp):
    assert "Полёт Ястреба" in (await larp.write("Имя,Очки,Стиль\nЗоя,12,Сокол")).text
    assert "Полёт Ястреба" not in (await larp.write("Имя,Очки,Стиль\nЗоя,40,Бык")).text
    cards = "".join(f"{key},attack,1,2,30,{key}\n" for key in ("hawk", "bull", "lynx"))
    await larp.load(f"Style,Card,Cost,Difficulty,Copies,Id\n{cards}Журавль,attack,1,2,30,\n")
    answer = (await larp.write("Имя,Очки,Стиль\nЗоя,12,Сокол")).text
    assert "Журавль" in answer
    assert "Укус Паука" not in answer
