"""A page's name, and buttons laid out over several sheets."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from sekundant_bot.telegram.ui.layout import fits
from sekundant_bot.telegram.ui.screen import Button, Open, number_in

MOST_ROWS = 7
"""The match adds a row of its own."""


@dataclass(frozen=True, slots=True)
class Page:
    """`kind:subject:detail~picks`. The picks so far go along to every page, so that reading loses none."""

    kind: str = ""
    subject: str = ""
    detail: str = ""
    picks: str = ""

    @classmethod
    def read(cls, name: str) -> "Page":
        place, _, picks = name.partition("~")
        kind, subject, detail, *_ = *place.split(":"), "", ""
        return cls(kind, subject, detail, picks)

    @property
    def sheet(self) -> int:
        return number_in(self.detail)

    def to(self, kind: str = "", subject: str | int = "", detail: str | int = "") -> Open:
        place = f"{kind}:{subject}:{detail or ''}".rstrip(":")
        return Open(f"{place}~{self.picks}" if self.picks else place)


def packed(buttons: Iterable[Button]) -> list[list[Button]]:
    """Short labels go two to a row."""
    rows: list[list[Button]] = []
    half_empty: list[Button] | None = None
    for button in buttons:
        if not fits([button, button]):
            rows.append([button])
        elif half_empty is None:
            rows.append(half_empty := [button])
        else:
            half_empty.append(button)
            half_empty = None
    return rows


def sheet_of(
    rows: Sequence[list[Button]], room: int, sheet: int, turn_to: Callable[[int], Open]
) -> list[list[Button]]:
    """The rows if they fit the room; otherwise one sheet of them, over arrows that go round."""
    if len(rows) <= room:
        return list(rows)
    size = max(room - 1, 2)
    sheets = -(-len(rows) // size)
    sheet %= sheets
    steps = {"‹": -1, f"{sheet + 1}/{sheets}": 1, "›": 1}
    arrows = [Button(text, turn_to((sheet + step) % sheets)) for text, step in steps.items()]
    return [*rows[sheet * size : (sheet + 1) * size], arrows]
