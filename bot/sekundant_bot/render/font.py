"""The one typeface, FiraGO, and fitting any text into a box with it. Sizes are in the box's own units."""

import unicodedata
from functools import cache
from io import BytesIO
from typing import NamedTuple

import pymupdf_fonts  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

LEADING = 1.22
BASELINE = 0.95
"""How far below the top of its line a text stands, as a share of its size."""

_MARKS_AND_PICTURES = ("M", "So", "Sk", "Cn", "Co")


class Fitted(NamedTuple):
    lines: list[str]
    size: float

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LEADING


@cache
def font_file(bold: bool) -> bytes:
    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


def printable(text: str) -> str:
    """The text on one line, without the emoji that the font lacks. A letter that it lacks becomes `?`."""
    shown = " ".join("".join(map(_glyphs, unicodedata.normalize("NFC", text))).split())
    return shown or ("?" if text.strip() else "")


def width_of(text: str, size: float, bold: bool = False) -> float:
    """The text must be printable."""
    advances = _advances(bold)
    return size * sum(advances[letter] for letter in text)


def fit(text: str, width: float, height: float, size: float, bold: bool = False) -> Fitted:
    """Wraps the text, then shrinks it to 40% of `size` at most, then cuts it short."""
    text = printable(text)
    size = min(size, height / LEADING)
    longest = max((width_of(word, 1, bold) for word in text.split()), default=0)
    for percent in range(100, 39, -5):
        trial = size * percent / 100
        if longest * trial > width >= longest * size * 0.7:
            continue  # Slightly smaller type reads better than a broken word.
        fitted = Fitted(_wrap(text, width / trial, bold), trial)
        if fitted.height <= height + 1e-6:
            return fitted
    *lines, last = fitted.lines[: int(height / fitted.size / LEADING + 1e-6)]
    while last and width_of(f"{last}…", fitted.size, bold) > width:
        last = last[:-1]
    return Fitted([*lines, f"{last}…"], fitted.size)


def signed(number: int) -> str:
    return str(number).replace("-", "−")


def _wrap(text: str, ems: float, bold: bool) -> list[str]:
    advances = _advances(bold)
    lines: list[str] = []
    line, used = "", 0.0
    for letter in text:
        line, used = line + letter, used + advances[letter]
        while used > ems and letter != " " and len(line) > 1:
            full, _, line = line.rpartition(" ") if " " in line else (line[:-1], "", letter)
            lines.append(full)
            used = width_of(line, 1, bold)
    return [*lines, line]


def _glyphs(letter: str) -> str:
    category = unicodedata.category(letter)
    if letter.isspace():
        return " "
    if category in ("Cc", "Cf"):
        return ""
    # The plain spelling rescues the 𝓯𝓪𝓷𝓬𝔂 letters that Telegram names are fond of.
    for spelling in (letter, unicodedata.normalize("NFKC", letter)):
        if all(part in _advances(False) and part in _advances(True) for part in spelling):
            return spelling
    return "" if category.startswith(_MARKS_AND_PICTURES) else "?"


@cache
def _advances(bold: bool) -> dict[str, float]:
    font = TTFont(BytesIO(font_file(bold)))
    metrics, em = font["hmtx"], font["head"].unitsPerEm
    return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
