"""The picks made so far, spelled briefly enough to live in a page's name."""

from collections import Counter
from collections.abc import Sequence

from sekundant_bot.telegram.ui.screen import DIGITS
from sekundant_engine.core import Decision

MOST_IN_ORDER = 24
"""So many picks keep their order. Of more, only the count of each option is kept."""
_COUNTED = "."


def spell(picks: Sequence[str], decision: Decision) -> str:
    stock = Counter(decision.options)
    if len(picks) <= MOST_IN_ORDER:
        return "".join(DIGITS[list(stock).index(pick)] for pick in picks)
    number, digits = 0, ""
    for option, copies in reversed(stock.items()):
        number = number * (copies + 1) + picks.count(option)
    while number:
        number, digit = divmod(number, len(DIGITS))
        digits = DIGITS[digit] + digits
    return _COUNTED + digits


def read(spelled: str, decision: Decision) -> tuple[str, ...]:
    """A spelling that the decision does not allow is no picks."""
    stock = Counter(decision.options)
    try:
        digits = [DIGITS.index(digit) for digit in spelled.removeprefix(_COUNTED)]
        picks = _counted(digits, stock) if spelled.startswith(_COUNTED) else [list(stock)[n] for n in digits]
    except (ValueError, IndexError):
        return ()
    return tuple(picks) if len(picks) <= decision.most and Counter(picks) <= stock else ()


def _counted(digits: Sequence[int], stock: Counter[str]) -> list[str]:
    number, picks = 0, []
    for digit in digits:
        number = number * len(DIGITS) + digit
    for option, copies in stock.items():
        number, count = divmod(number, copies + 1)
        picks += [option] * count
    return picks
