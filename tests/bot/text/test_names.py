import pytest

from sekundant_bot.text.names import shown_name


@pytest.mark.parametrize(
    ("name", "username", "shown"),
    [
        ("Александра Константинопольская", None, "Александра Константинопольская"),
        (" Анна\n\tК. ", None, "Анна К."),
        ("\u3164\u200b", "ghost", "ghost"),
        ("\ufe0f\u200d", None, "id7"),
        ("🐉" * 64, None, "🐉" * 10 + "…"),
        ("z" + "\u0336" * 60, None, "z\u0336\u0336"),
        ("a\u202eb", None, "ab"),
        ("👩\u200d🚀", None, "👩\u200d🚀"),
    ],
)
def test_a_name_is_one_visible_line(name, username, shown):
    assert shown_name(name, username, 7) == shown
