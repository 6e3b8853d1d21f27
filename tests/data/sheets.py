"""Sheets made for tests."""

import io
import zipfile

import pytest
from xlsxwriter import Workbook

from sekundant_bot.languages import LANGUAGES
from sekundant_bot.text.i18n import words_in
from sekundant_bot.text.sheet_problems import describe
from sekundant_data.sheets import Unreadable


def workbook(prepare=lambda book: None, **sheets):
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for row, cells in enumerate(rows):
                sheet.write_row(row, 0, cells)
        prepare(book)
    return file.getvalue()


def archive(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()


def patched(content, old, new, part="xl/worksheets/sheet1.xml"):
    with zipfile.ZipFile(io.BytesIO(content)) as packed:
        parts = {name: packed.read(name) for name in packed.namelist()}
    assert old in parts[part]
    return archive(parts | {part: parts[part].replace(old, new)})


def faults(read, *arguments):
    """Each problem's code and rows. All of them must have words in every language."""
    with pytest.raises(Unreadable) as refusal:
        read(*arguments)
    for problem in refusal.value.problems:
        for language in LANGUAGES:
            text = describe(problem, words_in(language))
            assert all(str(row) in text for row in problem.rows)
    return [(problem.code, *problem.rows) for problem in refusal.value.problems]
