"""XLSX files in which text stays text."""

import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

Cell = str | int | float | None

_NARROWEST, _WIDEST = 7, 45
_NOT_IN_A_TITLE = re.compile(r"[\[\]:*?/\\\x00-\x1f]")
_NOT_IN_XML = re.compile("[\ud800-\udfff]")


def new_workbook(file: io.BytesIO) -> Any:
    # Imported late: it takes 3 MB, and most runs of the bot write no sheet.
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    return Workbook(file, {"in_memory": True, "nan_inf_to_errors": True})


def sheet_language(language: str) -> str:
    """A sheet has to be read back, and its headers are known in these two alone."""
    return "ru" if language == "ru" else "en"


def write_sheet(
    title: str, header: Sequence[str], rows: Iterable[Sequence[Cell]], legend: Sequence[str] = ()
) -> bytes:
    """A `legend` goes on a second sheet, named after its first line."""
    file = io.BytesIO()
    with new_workbook(file) as book:
        # The text format keeps `=1+1` and `007` as they are when someone edits the cell.
        text = book.add_format({"num_format": "@", "valign": "top", "text_wrap": True})
        number = book.add_format({"valign": "top", "align": "center"})
        heading = book.add_format({"num_format": "@", "bold": True, "bottom": 1, "bg_color": "#EEEEEE"})
        sheet = book.add_worksheet(_tab_name(title))
        widths: dict[int, int] = {}
        for row, cells in enumerate([header, *rows]):
            for column, cell in enumerate(cells):
                if isinstance(cell, int | float):
                    sheet.write_number(row, column, cell, number)
                elif cell:
                    _write_text(sheet, row, column, cell, text if row else heading)
                widths[column] = max(widths.get(column, _NARROWEST), len(str(cell or "")) + 3)
        for column, width in widths.items():
            sheet.set_column(column, column, min(width, _WIDEST), text)
        sheet.freeze_panes(1, 0)
        if legend:
            sheet = book.add_worksheet(_tab_name(legend[0]))
            sheet.set_column(0, 0, _WIDEST)
            for row, line in enumerate(legend):
                _write_text(sheet, row, 0, line, text if row else heading)
    return file.getvalue()


def _tab_name(title: str) -> str:
    # Excel allows a tab 31 UTF-16 units, and an emoji takes two.
    units = _NOT_IN_A_TITLE.sub(" ", title).encode("utf-16-le", "ignore")[:62]
    return units.decode("utf-16-le", "ignore").strip("' ") or "Sekundant"


def _write_text(sheet: Any, row: int, column: int, text: str, look: Any) -> None:
    text = _NOT_IN_XML.sub("\ufffd", text)[: sheet.xls_strmax]
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own markup, and write it unescaped.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], look)
    else:
        sheet.write_string(row, column, text, look)
