"""Boxes and colours, for pictures, PDFs and pages alike."""

from typing import Literal, NamedTuple

from sekundant_bot.render.font import width_of

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

WHITE = "#ffffff"
INK = "#1a1a1a"
GREY = "#595959"
FAINT = "#dddddd"
SEAT_COLOURS = ("#005a9c", "#d55e00")
"""Blue and vermilion stay apart under the common kinds of colour blindness."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        """A box measured from this one's top left corner."""
        return Box(self.x + x, self.y + y, width, height)

    def cells(self, columns: int, rows: int) -> list["Box"]:
        """In reading order."""
        width, height = self.width / columns, self.height / rows
        return [self.part(x * width, y * height, width, height) for y in range(rows) for x in range(columns)]


def around(centre: Point, radius: float) -> Box:
    return Box(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)


def placed(line: str, box: Box, size: float, bold: bool, align: Align) -> float:
    """Where a line of text begins."""
    return box.x + (box.width - width_of(line, size, bold)) * {"left": 0, "centre": 0.5, "right": 1}[align]
