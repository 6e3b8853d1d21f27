"""Where a duel's points fall on a chart, whether it is drawn as a picture or inside a page."""

from collections.abc import Sequence
from itertools import count

from sekundant_bot.render.layout import Box, Point


class Chart:
    def __init__(self, points: Sequence[tuple[int, int]], box: Box) -> None:
        if not points:
            raise ValueError("a chart needs the points at the start of the duel at least")
        self.points, self.box = points, box
        self.last_round = len(points) - 1
        self.low, self.high = min(0, *map(min, points)), max(1, *map(max, points))

    def x(self, round_: int) -> float:
        return self.box.x + self.box.width * round_ / max(self.last_round, 1)

    def y(self, value: int) -> float:
        return self.box.bottom - self.box.height * (value - self.low) / (self.high - self.low)

    def line(self, seat: int) -> list[Point]:
        return [(self.x(round_), self.y(pair[seat])) for round_, pair in enumerate(self.points)]

    def levels(self, most: int) -> range:
        """Round values to rule the chart at. Zero is always one of them."""
        step = _step(self.high - self.low, most)
        return range(-(-self.low // step) * step, self.high + 1, step)

    def rounds(self, most: int) -> range:
        return range(0, self.last_round + 1, _step(self.last_round, most))

    def side(self, round_: int, seat: int) -> int:
        """-1 to write a value above its point, 1 below, so that the two fighters' never collide."""
        first, second = self.points[round_]
        return -1 if (first >= second) == (seat == 0) else 1


def _step(span: int, most: int) -> int:
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * most)
