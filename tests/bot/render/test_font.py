import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sekundant_bot.render.font import fit, printable, width_of


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ёж <b> & Co", "Ёж <b> & Co"),
        ("Лис 🦊", "Лис"),
        ("🦊", "?"),
        ("Ли 小龙", "Ли ??"),
        ("𝓐𝓷𝓷𝓪", "Anna"),
        ("Маи\u0306\n\u202eЛи", "Май Ли"),
    ],
)
def test_a_name_is_printed_as_nearly_as_the_font_allows(name, shown):
    assert printable(name) == shown


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(max_size=200), st.integers(15, 200), st.integers(3, 30), st.booleans())
def test_any_text_fits_its_box(text, width, height, bold):
    fitted = fit(text, width, height, 6, bold)
    assert fitted.height <= height + 0.001
    assert max(width_of(line.rstrip(), fitted.size, bold) for line in fitted.lines) <= width + 0.001


def test_a_text_that_cannot_fit_shows_that_it_is_cut():
    assert fit("слово " * 100, 30, 5, 4).lines[-1].endswith("…")
