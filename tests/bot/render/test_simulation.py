from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image
from PIL.ImageColor import getrgb

from sekundant_bot.render import balance, simulation
from sekundant_bot.render.balance import shade
from sekundant_bot.render.layout import WHITE
from sekundant_data.styles import standard_styles
from sekundant_engine.duel import DUEL, Entrant, Options, Setup
from sekundant_engine.players import PLAYERS, Tally, play_series

HAWK = standard_styles()["hawk"]


def style_of(card):
    return replace(HAWK, id=card, deck=(card,) * len(HAWK.deck))


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)]
)
def test_an_interval_is_wilsons(wins, games, low, high):
    assert simulation.Share.of(wins, games) == pytest.approx((wins / games, low, high), abs=1e-4)


def test_a_draw_scores_half():
    assert simulation.score(Tally(10, [5, 1], 4)).share == 0.7


def test_a_series_played_in_parts_is_the_whole_series_and_progress_counts_it_all():
    setups, told = [Setup((Entrant(HAWK.deck), Entrant(HAWK.deck, 8)))], []
    series = simulation.Series("duel", setups, ("random", "random"), 3, 803)
    tallies, _ = simulation.play([series], 2, lambda *step: told.append(step))
    assert tallies == [play_series(DUEL, setups, [PLAYERS["random"]] * 2, 3, range(803))]
    assert (told[0], told[-1]) == ((0, 803), (803, 803))


def test_the_stronger_style_wins_from_either_side_of_the_table_and_with_either_lead():
    found = simulation.weigh([style_of("attack 9/1"), style_of("attack 1/9")], Options(), "greedy", 10, 0)
    assert (found.pairs[0, 1].wins, found.pairs[1, 0].wins, found.lead.wins) == ([0, 10], [10, 0], [5, 5])


def test_between_equal_blows_the_fighter_with_more_points_wins():
    found = simulation.weigh([style_of("attack 1/2")], Options(), "greedy", 0, 10)
    assert found.gaps[10].wins == [10, 0]
    assert simulation.score(found.gaps[0]).share == 0.5


def test_a_cell_has_colour_only_for_a_lead_that_is_not_luck():
    assert shade(simulation.Share.of(6, 8)) == shade(simulation.Share.of(2, 8)) == WHITE
    (red, _, blue), (more_red, _, less_blue) = (getrgb(shade(simulation.Share.of(n, 80))) for n in (60, 20))
    assert blue > red
    assert more_red > less_blue


@pytest.mark.parametrize(("count", "language"), [(1, "ru"), (2, "en"), (20, "ru")])
def test_any_sheet_of_styles_makes_a_picture_that_telegram_keeps_sharp(monkeypatch, count, language):
    monkeypatch.setattr(balance, "QUICK_DUELS", 10)
    monkeypatch.setattr(balance, "QUICK_DUELS_A_GAP", 2)
    names = dict.fromkeys(("ru", "en"), "🗡 { $x } <Школа> " * 5)
    styles = [replace(HAWK, id=str(number), names=names) for number in range(count)]
    picture = Image.open(BytesIO(balance.quick_picture(styles, {"double_fall": "draw"}, language)))
    assert picture.format == "PNG"
    assert max(picture.size) <= 2560
