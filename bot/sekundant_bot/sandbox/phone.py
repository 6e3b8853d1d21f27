"""Which buttons' labels a phone would cut short.

The sizes are estimates for iOS on a screen 375 points wide. FiraGO stands in for the phone's own typeface.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO

import pymupdf_fonts  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from sekundant_bot.sandbox.content import read_rows
from sekundant_bot.sandbox.model import Button, Call

PRIVATE_ROW, GROUP_ROW = 322, 286
GAP, PADDING, LINK_ICON = 4, 6, 10
TYPE_SIZE, EMOJI = 16, 22


@cache
def _advances() -> dict[str, float]:
    font = TTFont(BytesIO(pymupdf_fonts.myfont("figo")))
    scale = TYPE_SIZE / font["head"].unitsPerEm
    return {chr(code): font["hmtx"][glyph][0] * scale for code, glyph in font.getBestCmap().items()}


def _advance(sign: str) -> float:
    if unicodedata.category(sign) in ("Mn", "Cf"):
        return 0
    if unicodedata.category(sign) == "So" and sign not in "№✓":
        return EMOJI
    return _advances().get(sign, TYPE_SIZE)


def cut_in(row: Sequence[Button], group: bool = False) -> list[str]:
    """The buttons of a row share its width equally."""
    share = ((GROUP_ROW if group else PRIVATE_ROW) + GAP) / len(row) - GAP - 2 * PADDING
    return [b.text for b in row if sum(map(_advance, b.text)) > share - 2 * LINK_ICON * bool(b.url)]


def crowded_rows(calls: Iterable[Call]) -> list[list[str]]:
    """The rows that the bot sent in which a label is cut and has neighbours."""
    return [
        [button.text for button in row]
        for call in calls
        if call.error is None and call.params.get("reply_markup")
        for row in read_rows(call.params)
        if len(row) > 1 and cut_in(row, group=str(call.params.get("chat_id")).startswith("-"))
    ]
