"""A canvas for the pictures that go to a chat."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from math import dist

from PIL import Image, ImageDraw, ImageFont

from sekundant_bot.render.font import BASELINE, LEADING, fit, font_file, printable
from sekundant_bot.render.layout import INK, WHITE, Align, Box, Point, placed

_SMOOTHING = 2
"""Pillow draws jagged lines, so the canvas is drawn this much larger and then reduced."""


class Picture:
    def __init__(self, width: int, height: int, background: str = WHITE, zoom: float = 1) -> None:
        """`zoom` is the finished picture's pixels to a unit of its layout."""
        self._scale = zoom * _SMOOTHING
        self._image = Image.new("RGB", (self._pixels(width), self._pixels(height)), background)
        self._draw = ImageDraw.Draw(self._image)

    def write(
        self, text: str, box: Box, size: float, bold: bool = False, align: Align = "left", colour: str = INK
    ) -> None:
        """Any text, made to fit the box, midway between its top and bottom."""
        fitted = fit(text, box.width, box.height, size, bold)
        top = box.y + (box.height - fitted.height) / 2
        for row, line in enumerate(fitted.lines):
            at = placed(line, box, fitted.size, bold, align), top + fitted.size * (row * LEADING + BASELINE)
            self._draw.text(self._large(at), line, colour, _font(fitted.size * self._scale, bold), "ls")

    def label(
        self, text: str, at: Point, size: float, bold: bool = False, colour: str = INK, anchor: str = "mm"
    ) -> None:
        """A short text, in a white halo that keeps it clear of lines. `anchor` is Pillow's."""
        font, halo = _font(size * self._scale, bold), self._pixels(3)
        self._draw.text(
            self._large(at), printable(text), colour, font, anchor, stroke_width=halo, stroke_fill=WHITE
        )

    def line(self, points: Sequence[Point], colour: str, width: int, dash: float = 0) -> None:
        for start, end in pairwise(points):
            pieces = 2 * round(dist(start, end) / dash / 2) + 1 if dash else 1
            for piece in range(0, pieces, 2):
                ends = [self._large(_between(start, end, step / pieces)) for step in (piece, piece + 1)]
                self._draw.line(ends, colour, self._pixels(width))

    def rectangle(self, box: Box, fill: str | None, outline: str | None = None, width: int = 1) -> None:
        self._draw.rectangle(self._corners(box), fill, outline, self._pixels(width))

    def ellipse(self, box: Box, fill: str | None, outline: str | None = None, width: int = 1) -> None:
        self._draw.ellipse(self._corners(box), fill, outline, self._pixels(width))

    def paste(self, image: Image.Image, box: Box) -> None:
        """Stretches the image without blurring it."""
        size = self._pixels(box.width), self._pixels(box.height)
        corner = self._pixels(box.x), self._pixels(box.y)
        self._image.paste(image.resize(size, Image.Resampling.NEAREST), corner)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(_SMOOTHING).save(file, "PNG")
        return file.getvalue()

    def _pixels(self, length: float) -> int:
        return round(length * self._scale)

    def _large(self, point: Point) -> Point:
        return point[0] * self._scale, point[1] * self._scale

    def _corners(self, box: Box) -> list[Point]:
        return [self._large((box.x, box.y)), self._large((box.right, box.bottom))]


# FreeType copies the whole font for each size.
@lru_cache(maxsize=4)
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(font_file(bold)), size)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
