from io import BytesIO
from itertools import cycle, islice

import pytest
from PIL import Image
from python_calamine import CalamineWorkbook

from sekundant_bot.languages import LANGUAGES
from sekundant_bot.render.data import BracketPair, LadderRow, StandingRow, TableResult
from sekundant_bot.render.league import bracket_picture, ladder_picture, standings_picture, tournament_sheet
from sekundant_data.results import read_results
from sekundant_engine.league.standings import Result, standings
from tests.bot.render.samples import HOSTILE


def check_fits_a_phone(png):
    picture = Image.open(BytesIO(png))
    assert max(picture.size) <= 2560
    assert len(png) < 10**7
    left, top, right, bottom = picture.point(lambda level: 255 - level).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= 10


@pytest.mark.parametrize(("count", "language"), [(0, "ru"), (9, "en"), (512, "ru")])
def test_a_table_of_any_length_fits_a_phone(count, language):
    names = list(islice(cycle(HOSTILE), count))
    check_fits_a_phone(ladder_picture(HOSTILE[0], [LadderRow(n, -12, 999, 99, 999) for n in names], language))
    rows = [StandingRow(name, 189, 63, 10, 10, 1, 1 / 3, dropped=True) for name in names]
    check_fits_a_phone(standings_picture(HOSTILE[1], rows, language))


@pytest.mark.parametrize(("size", "rounds"), [(2, 0), (2, 1), (32, 2), (64, 1), (512, 1), (512, 9)])
def test_a_bracket_of_any_size_fits_a_phone(size, rounds):
    names = cycle([*HOSTILE, ""])
    bracket = [
        [BracketPair(next(names), next(names), 0) for _ in range(size >> n + 1)] for n in range(rounds)
    ]
    check_fits_a_phone(bracket_picture("Cup", bracket, "en"))


def test_a_winner_is_drawn_in_the_next_round_before_it_is_paired():
    semis = [BracketPair("Ann", "Bob", 1), BracketPair("Cy", "", 0)]

    def drawn(*final):
        return bracket_picture("Cup", [semis, *final], "ru")

    assert drawn() == drawn([BracketPair("Bob", "Cy", None)]) != drawn([BracketPair("Ann", "Cy", None)])


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_exported_tournament_reads_back_to_its_standings_whatever_the_names(language):
    names = ["=1+1", "007", "Ann", "ANN", "-", "bye", "a", "\u3164", "???"]
    ends = ["a", "b", "draw", "none"]
    results = [Result(1, n, n + 4, end) for n, end in enumerate(ends)] + [Result(1, 8, None, "bye")]
    results += [Result(2, n + 5, n, end) for n, end in enumerate(ends)] + [Result(2, 4, None, "bye")]
    table = standings(range(9), results, 0)
    content = tournament_sheet(
        "Cup",
        [StandingRow(names[row.player], *row[1:], dropped=False) for row in table],
        [TableResult(n, names[a], "" if b is None else names[b], end, False) for n, a, b, end in results]
        + [TableResult(3, "=1+1", "007", "b", knockout=True)],
        language,
    )
    sheet, book = read_results(content), CalamineWorkbook.from_filelike(BytesIO(content))
    exported, bracket = (book.get_sheet_by_index(tab).to_python()[1:] for tab in (0, 1))
    read_back = {sheet.names[row.player]: row[1:] for row in standings(range(9), sheet.results, 0)}
    assert [row[1:] for row in table] == [read_back[row[1]] for row in exported]
    assert [row[2] for row in exported] == [row.points for row in table]
    assert bracket == [[3, "=1+1", "007", "007"]]
