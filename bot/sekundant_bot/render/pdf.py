"""A4 pages for a black and white printer. Everything is in millimetres, the size of type too."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from fpdf import FPDF

from sekundant_bot.render.font import BASELINE, LEADING, fit, font_file, printable
from sekundant_bot.render.layout import Align, Box, placed

Item = TypeVar("Item")

_FAMILY = "FiraGO"
_HEAD = Box(10, 7, 190, 7)
_BODY = Box(10, 15, 190, 266)
_FOOT = Box(10, 283, 190, 7.5)
_OVERHANG = 1.5


class Pages(FPDF):
    def use_type(self, size: float, bold: bool = False) -> None:
        self.set_font(_FAMILY, "B" if bold else "", size * self.k)

    def put(self, text: str, box: Box, size: float, bold: bool = False, align: Align = "left") -> None:
        """Any text, made to fit the box, from its top down."""
        fitted = fit(text, box.width, box.height, size, bold)
        self.use_type(fitted.size, bold)
        for row, line in enumerate(fitted.lines):
            x = placed(line, box, fitted.size, bold, align)
            self.text(x, box.y + fitted.size * (row * LEADING + BASELINE), line)

    def cut_outs(
        self, items: Sequence[Item], columns: int, rows: int, head: str, foot: str
    ) -> Iterator[tuple[Item, Box]]:
        """Each item with its place, on new pages ruled for cutting. `head` and `foot` go in the margins."""
        cells = _BODY.cells(columns, rows)
        starts = range(0, len(items), len(cells))
        for number, start in enumerate(starts, 1):
            self.add_page()
            self.put(head, _HEAD._replace(width=170), 4.2, bold=True)
            self.put(f"{number} / {len(starts)}", _HEAD.part(172, 1, 18, 5), 3, align="right")
            self.put(foot, _FOOT, 2.7)
            placed_here = list(zip(items[start:], cells, strict=False))
            self._rule([cell for _, cell in placed_here])
            yield from placed_here

    def _rule(self, cells: Sequence[Box]) -> None:
        top, bottom = _BODY.y - _OVERHANG, cells[-1].bottom + _OVERHANG
        with self.local_context(draw_color=110, line_width=0.15, dash_pattern={"dash": 1.5, "gap": 1.5}):
            for x in sorted({round(edge, 2) for cell in cells for edge in (cell.x, cell.right)}):
                self.line(x, top, x, bottom)
            for y in sorted({round(edge, 2) for cell in cells for edge in (cell.y, cell.bottom)}):
                self.line(_BODY.x - _OVERHANG, y, _BODY.right + _OVERHANG, y)


@contextmanager
def pages(title: str, language: str) -> Iterator[Pages]:
    """Take `output()` inside the block: fpdf2 reads fonts only from files, and reads them late."""
    pdf = Pages(format="A4")
    pdf.set_title(printable(title))
    pdf.set_lang(language)
    pdf.set_auto_page_break(False)
    pdf.c_margin = 0
    with TemporaryDirectory(prefix="sekundant-") as folder:
        for style in ("", "B"):
            file = Path(folder, f"{_FAMILY}{style}.ttf")
            file.write_bytes(font_file(bool(style)))
            pdf.add_font(_FAMILY, style, file)
        yield pdf
