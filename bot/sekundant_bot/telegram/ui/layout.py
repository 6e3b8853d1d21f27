"""Rows of buttons that a phone shows whole.

A row's buttons share its width equally, and a label that is too wide loses its end. Widths are in points,
for type of 16 on a screen of 375. They are estimates that err on the wide side.
"""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from sekundant_bot.telegram.ui.screen import Button, Link, Rows

ROW = 286
"""In a group. A private chat's is wider, which leaves room for smaller phones."""
PRIVATE_ROW = 322
MOST_IN_A_ROW = 8
_GAP, _PADDING, _LINK_ICON = 4, 12, 20
_PICTURE, _UNKNOWN = 22, 17
_WIDTHS = {
    sign: width
    for width, signs in {
        4.8: " .,:;·'!ijlI’",
        6.5: '()[]-frt‹›"',
        8.0: "?szcгзстJ",
        8.8: "/17+−×aekvxyаеёкухэьEFLTZГЕЁТ",
        9.6: "02345689«»–_#*=<>bdghnopquбвийлнопрцчяCKPSVXYAАБЗКРСУХЬЭ",
        11.4: "дъBDGHNOQRUВИЙЛНОПЦЧЯ",
        13.6: "mwжмфшщыюMДМЪЫФ&%…",
    }.items()
    for sign in signs
}


def _width(sign: str) -> float:
    kind = unicodedata.category(sign)
    return 0 if kind in ("Mn", "Cf") else _PICTURE if kind in ("So", "Cn") else _UNKNOWN


@lru_cache(maxsize=4096)
def width_of(label: str) -> float:
    return sum(_WIDTHS.get(sign) or _width(sign) for sign in label)


def fits_alone(label: str) -> bool:
    """In a private chat."""
    return width_of(label) <= PRIVATE_ROW - _PADDING


def fits(row: Sequence[Button]) -> bool:
    room = (ROW + _GAP) / len(row) - _GAP - _PADDING
    return len(row) <= MOST_IN_A_ROW and all(
        width_of(button.label) + _LINK_ICON * isinstance(button.action, Link) <= room for button in row
    )


def laid_out(rows: Rows) -> list[list[Button]]:
    """A crowded row is split, in order. Rows are never joined, so what is alone or last stays so."""
    result = []
    for row in rows:
        while row:
            taken = len(row)
            while taken > 1 and not fits(row[:taken]):
                taken -= 1
            result.append(list(row[:taken]))
            row = row[taken:]
    return result
