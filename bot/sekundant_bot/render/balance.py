"""What the balance lab found, as one picture: a heat map of the styles, and the worth of a gap in points."""

from math import comb

from PIL.ImageColor import getrgb

from sekundant_bot.render.drawing import Picture
from sekundant_bot.render.layout import FAINT, GREY, INK, SEAT_COLOURS, WHITE, Box, around
from sekundant_bot.render.simulation import POINTS, Balance, Share, score, weigh
from sekundant_bot.text.i18n import Translator, words_in
from sekundant_data.styles import Style
from sekundant_engine.duel import Options

_WIDTH, _MARGIN = 1080, 24
_INSIDE = _WIDTH - 2 * _MARGIN
_HEADING, _COLUMN_NAMES, _LEGEND, _CURVE = 150, 64, 200, 640
_ROOMY = 8
"""Up to this many styles a cell has room for its interval in figures. With more it is a bar."""
_AHEAD, _BEHIND = "#56b4e9", "#e69f00"
"""Sky blue and orange stay apart under colour blindness, and black reads well on both."""
_DEEPEST = 0.2
"""The lead over an even score at which the colour is full."""


def balance_picture(balance: Balance, language: str) -> bytes:
    words, count = words_in(language), len(balance.styles)
    row = 96 if count <= _ROOMY else 54
    top = _HEADING + _COLUMN_NAMES + row * count + _LEGEND if balance.pairs else 0
    picture = Picture(_WIDTH, top + (_CURVE if balance.gaps else 0))
    if balance.pairs:
        about = words.plain(
            "balance-styles-about", games=balance.pairs[0, 1].games, points=POINTS, player=balance.player
        )
        _heading(picture, 0, words.plain("balance-styles"), about)
        _heat_map(picture, Box(_MARGIN, _HEADING + _COLUMN_NAMES, _INSIDE, row * count), balance, words)
        _legend(picture, top - _LEGEND, balance, words)
    if balance.gaps:
        about = words.plain("balance-gap-about", games=balance.gaps[0].games, points=POINTS)
        _heading(picture, top, words.plain("balance-gap"), about)
        _curve(picture, Box(140, top + 200, 880, 320), balance)
        picture.label(words.plain("balance-gap-axis"), (580, top + 604), 30, colour=GREY)
    return picture.png()


def _heading(picture: Picture, y: float, title: str, about: str) -> None:
    picture.write(title, Box(_MARGIN, y + 16, _INSIDE, 56), 42, bold=True)
    picture.write(about, Box(_MARGIN, y + 74, _INSIDE, 72), 28, colour=GREY)


def _percent(share: float) -> str:
    # A half goes to the even side, so that a cell and its mirror make 100.
    return f"{round(100 * share, 6):.0f}"


def _interval(share: Share) -> str:
    return f"{_percent(share.low)}–{_percent(share.high)}"


def shade(share: Share) -> str:
    """Only the lead that the whole interval shows has colour, so a few lucky duels paint nothing."""
    lead = max(share.low - 0.5, 0.5 - share.high)
    if lead <= 0:
        return WHITE
    depth = 0.25 + 0.75 * min(1, lead / _DEEPEST)
    full = getrgb(_AHEAD if share.share > 0.5 else _BEHIND)
    return "#" + "".join(f"{round(255 + (part - 255) * depth):02x}" for part in full)


def _heat_map(picture: Picture, box: Box, balance: Balance, words: Translator) -> None:
    count, roomy = len(balance.styles), len(balance.styles) <= _ROOMY
    names, total = (230, 112) if roomy else (176, 124)
    width, height = (box.width - names - total - 10) / count, box.height / count
    head = box.part(box.width - total, -_COLUMN_NAMES, total, _COLUMN_NAMES)
    picture.write(words.plain("balance-overall"), head, 26, True, "centre")
    for a, style in enumerate(balance.styles):
        name = words.pick(style.names)
        head = box.part(names + a * width + 2, -_COLUMN_NAMES, width - 4, _COLUMN_NAMES)
        picture.write(str(a + 1), head, 32 if roomy else 24, True, "centre")
        line = box.part(0, a * height, box.width, height)
        picture.write(str(a + 1), line.part(0, 0, 32, height), 32 if roomy else 24, True, "right")
        picture.write(name, line.part(42, 2, names - 48, height - 4), 32 if roomy else 24)
        for b in range(count):
            cell = line.part(names + b * width, 0, width, height)
            if a == b:
                picture.rectangle(cell, FAINT, FAINT)
            else:
                (_tall_cell if roomy else _small_cell)(picture, cell, score(balance.pairs[a, b]))
        cell = line.part(box.width - total, 0, total, height)
        (_tall_cell if roomy else _wide_cell)(picture, cell, score(balance.overall(a)))


def _figure(picture: Picture, cell: Box, share: Share, place: Box, size: float) -> None:
    colour = shade(share)
    picture.rectangle(cell, colour, FAINT)
    picture.write(_percent(share.share), place, size, colour != WHITE, "centre")


def _tall_cell(picture: Picture, cell: Box, share: Share) -> None:
    _figure(picture, cell, share, cell.part(2, 6, cell.width - 4, 52), 42)
    picture.write(_interval(share), cell.part(2, 56, cell.width - 4, 34), 26, align="centre")


def _wide_cell(picture: Picture, cell: Box, share: Share) -> None:
    _figure(picture, cell, share, cell.part(2, 0, 48, cell.height), 28)
    picture.write(_interval(share), cell.part(50, 12, cell.width - 52, 30), 21, align="centre")


def _small_cell(picture: Picture, cell: Box, share: Share) -> None:
    _figure(picture, cell, share, cell.part(1, 4, cell.width - 2, 32), 23)
    left, length, y = cell.x + 3, cell.width - 6, cell.bottom - 11
    picture.line([(left + length * share.low, y), (left + length * share.high, y)], GREY, 3)
    picture.line([(left + length / 2, y - 5), (left + length / 2, y + 5)], INK, 1)


def _legend(picture: Picture, y: float, balance: Balance, words: Translator) -> None:
    keys = Box(_MARGIN, y + 18, _INSIDE, 44).cells(3, 1)
    for box, colour, key in zip(keys, (_AHEAD, WHITE, _BEHIND), ("ahead", "unclear", "behind"), strict=True):
        picture.rectangle(box.part(0, 4, 36, 36), colour, GREY)
        picture.write(words.plain(f"balance-{key}"), box.part(46, 0, box.width - 52, 44), 28)
    key = "balance-intervals" if len(balance.styles) <= _ROOMY else "balance-bars"
    picture.write(words.plain(key), Box(_MARGIN, y + 70, _INSIDE, 72), 28, colour=GREY)
    lead = score(balance.lead)
    facts = words.plain(
        "balance-facts",
        lead=_percent(lead.share),
        interval=_interval(lead),
        draws=_percent(balance.lead.draws / balance.lead.games),
    )
    picture.write(facts, Box(_MARGIN, y + 144, _INSIDE, 44), 30)


def _curve(picture: Picture, box: Box, balance: Balance) -> None:
    shares = {gap: score(tally) for gap, tally in balance.gaps.items()}
    floor, colour = min(int(4 * min(each.low for each in shares.values())), 1), SEAT_COLOURS[0]

    def at(gap: float, share: float) -> tuple[float, float]:
        return box.x + box.width * gap / max(shares), box.y + box.height * (1 - share) / (1 - floor / 4)

    for quarter in range(floor, 5):
        y = at(0, quarter / 4)[1]
        picture.line([(box.x - 24, y), (box.right + 30, y)], GREY if quarter == 2 else FAINT, 2)
        picture.label(f"{25 * quarter}%", (box.x - 34, y), 30, colour=GREY, anchor="rm")
    picture.line([at(gap, share.share) for gap, share in shares.items()], colour, 6)
    for gap, share in shares.items():
        (x, low), (_, high) = at(gap, share.low), at(gap, share.high)
        picture.line([(x, low), (x, high)], colour, 3)
        for end in (low, high):
            picture.line([(x - 10, end), (x + 10, end)], colour, 3)
        picture.ellipse(around(at(gap, share.share), 9), colour)
        picture.label(_percent(share.share), (x, high - 24), 32, True, colour)
        picture.label(f"+{gap}" if gap else "0", (x, box.bottom + 36), 30, colour=GREY)


QUICK_DUELS = 1500
"""About how many the styles fight among themselves in a quick look, however many styles there are."""
QUICK_DUELS_A_GAP = 80


def quick_picture(styles: list[Style], options: dict[str, str], language: str) -> bytes:
    """A rough look in a few seconds, in the calling process. The same styles give the same PNG."""
    games = 2 * max(1, round(QUICK_DUELS / max(1, comb(len(styles), 2)) / 2))
    return balance_picture(weigh(styles, Options(**options), "greedy", games, QUICK_DUELS_A_GAP), language)
