import pytest

from sekundant_bot.telegram.ui.callbacks import pack_picks, unpack_picks


@pytest.mark.parametrize("count", [3, 64, 65, 300])
def test_picks_come_back_in_their_order(count):
    options = [f"card {number}" for number in range(count)]
    for picks in [(), (options[-1],), (options[-1], options[0], options[0])]:
        assert unpack_picks(pack_picks(picks, options), options) == picks


def test_a_button_drawn_before_the_options_were_reordered_picks_nothing():
    assert unpack_picks(pack_picks(["spare"], ["spare", "kill"]), ["kill", "spare"]) is None


def test_many_counters_spread_over_a_bench_fit_a_button():
    options = [f"B.bench{place}" for place in range(1, 9) for _ in range(40)]
    picks = tuple(f"B.bench{place}" for place in range(1, 9) for _ in range(5))
    packed = pack_picks(picks, options)
    assert (unpack_picks(packed, options), len(packed)) == (picks, 36)
