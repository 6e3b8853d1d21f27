from io import BytesIO

import pytest
from PIL import Image, ImageColor

from sekundant_bot.render.chart import Chart
from sekundant_bot.render.layout import SEAT_COLOURS, Box
from sekundant_bot.render.points import points_picture
from sekundant_bot.render.qr import qr_picture
from tests.bot.render.reading import links_in_picture
from tests.bot.render.samples import HOSTILE, link


@pytest.mark.parametrize("caption", ["", *HOSTILE])
def test_a_qr_picture_gives_its_link_whatever_the_caption(caption):
    assert links_in_picture(qr_picture(link(1), caption)) == [link(1)]


@pytest.mark.parametrize(
    ("names", "points"),
    [
        (HOSTILE[0:2], [(10, 10), (10, 10)]),
        (HOSTILE[2:4], [(5, 18), (-4, -1)]),
        (HOSTILE[4:6], [(18 - n // 2, 18 - n // 2) for n in range(41)]),
        (HOSTILE[6:8], [(999, 5), (500, 5), (-12, 1)]),
    ],
)
def test_both_lines_show_and_nothing_runs_off_the_picture(names, points):
    picture = Image.open(BytesIO(points_picture(names, points, "ru")))
    between_marks = picture.crop((190, 225, 300, 600))
    colours = {colour for _, colour in between_marks.getcolors(2**16)}
    assert colours >= {ImageColor.getrgb(colour) for colour in SEAT_COLOURS}
    left, top, right, bottom = picture.point(lambda level: 255 - level).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= 10


def test_a_chart_reaches_from_the_lowest_score_to_the_highest():
    chart = Chart([(15, 10), (5, 10), (5, -5)], Box(0, 0, 100, 200))
    assert chart.line(0) == [(0, 0), (50, 100), (100, 100)]
    assert chart.line(1) == [(0, 50), (50, 50), (100, 200)]
    assert list(chart.levels(6)) == [-5, 0, 5, 10, 15]
