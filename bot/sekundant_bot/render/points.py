"""Both fighters' points by round, as a picture."""

from collections.abc import Sequence

from sekundant_bot.render.chart import Chart
from sekundant_bot.render.drawing import Picture
from sekundant_bot.render.font import signed
from sekundant_bot.render.layout import FAINT, GREY, SEAT_COLOURS, WHITE, Box, Point, around
from sekundant_bot.text.i18n import words_in

_ROOMY = 14
"""Up to this many rounds there is room for a number at every point."""


def points_picture(names: Sequence[str], points: Sequence[tuple[int, int]], language: str) -> bytes:
    words = words_in(language)
    # Every duel ends with one, and its canvas is the bot's largest use of memory.
    picture = Picture(1080, 960, zoom=0.75)
    chart = Chart(points, Box(150, 330, 860, 440))
    marked = _marked(chart)
    picture.write(words.plain("paper-points-title"), Box(40, 24, 1000, 56), 38, colour=GREY)
    _axes(picture, chart)
    picture.label(words.plain("paper-points-round"), (580, 918), 36, colour=GREY)
    for seat, name in enumerate(names):
        y = 128 + 84 * seat
        _fighter(picture, seat, [(40, y), (150, y)], [(95, y)])
        picture.write(name, Box(172, y - 39, 670, 78), 48, bold=True)
        change = f"{signed(points[0][seat])} → {signed(points[-1][seat])}"
        picture.write(change, Box(850, y - 30, 190, 60), 46, True, "right", SEAT_COLOURS[seat])
        line = chart.line(seat)
        _fighter(picture, seat, line, [line[round_] for round_ in marked])
    for round_ in marked:
        for seat, value in enumerate(points[round_]):
            at = chart.x(round_), chart.y(value) + 40 * chart.side(round_, seat)
            picture.label(signed(value), at, 36, True, SEAT_COLOURS[seat])
    return picture.png()


def _marked(chart: Chart) -> list[int]:
    """The rounds whose points are written out: the last, and those on the axis that leave it room."""
    last = chart.last_round
    return [*(round_ for round_ in chart.rounds(_ROOMY) if (last - round_) * _ROOMY >= last > round_), last]


def _axes(picture: Picture, chart: Chart) -> None:
    box = chart.box
    for level in chart.levels(6):
        y = chart.y(level)
        picture.line([(box.x - 40, y), (box.right + 30, y)], FAINT if level else GREY, 2 if level else 3)
        picture.label(signed(level), (box.x - 54, y), 34, colour=GREY, anchor="rm")
    for round_ in chart.rounds(_ROOMY):
        x = chart.x(round_)
        picture.line([(x, box.bottom + 66), (x, box.bottom + 78)], GREY, 2)
        picture.label(str(round_), (x, box.bottom + 102), 34, colour=GREY)


def _fighter(picture: Picture, seat: int, line: Sequence[Point], marks: Sequence[Point]) -> None:
    """The two differ in stroke and mark as well as colour, and the second shows on top of the first."""
    colour = SEAT_COLOURS[seat]
    if seat == 0:
        picture.line(line, colour, 10)
        for mark in marks:
            picture.ellipse(around(mark, 15), colour)
    else:
        picture.line(line, colour, 6, dash=12)
        for mark in marks:
            picture.rectangle(around(mark, 10), WHITE, colour, 4)
