"""How Telegram's apps cut a text that is too long for one message."""

from collections.abc import Callable

LIMIT = 4096
"""In UTF-16 units."""
ANDROID_LOOKS_BACK = 300


def ios(text: str) -> list[str]:
    """After the last line break or full stop that fits."""
    return _parts(text, lambda fits: max(fits.rfind("\n"), fits.rfind(".")) + 1)


def android(text: str) -> list[str]:
    return _parts(text, lambda fits: _best_break(fits, len(fits) - ANDROID_LOOKS_BACK))


def desktop(text: str) -> list[str]:
    return _parts(text, lambda fits: _best_break(fits, len(fits) // 2))


APPS = {"ios": ios, "android": android, "desktop": desktop}


def _best_break(fits: str, start: int) -> int:
    """A blank line, or else a line break, the end of a sentence or a space."""
    places = (fits.rfind(mark, start) for mark in ("\n\n", "\n", ". ", " "))
    return next((place + 1 for place in places if place >= 0), 0)


def _parts(text: str, cut: Callable[[str], int]) -> list[str]:
    parts = []
    while text:
        fits = text.encode("utf-16-le")[: 2 * LIMIT].decode("utf-16-le", "ignore")
        end = (fits != text and cut(fits)) or len(fits)
        parts.append(text[:end].strip())
        text = text[end:]
    return [part for part in parts if part]
