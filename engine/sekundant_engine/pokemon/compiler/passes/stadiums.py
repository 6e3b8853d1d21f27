"""A Stadium that is used speaks of "that player". Put as "you", its steps read like any other card's."""

import re

_OPENING = "Once during each player's turn"
_CHANGES = (
    (r"\bthat player searches\b", "search"),
    (r"\ba player searches\b", "you search"),
    (r"(, |and )(reveal|put)s\b", r"\1\2"),
    (r"\b[Tt]hat player (shuffle|draw|discard|put|reveal)s\b", r"\1"),
    (r"\b(?:that|a) player has\b", "you have"),
    (r"\b(?:[Tt]hat player|a player|they)\b", "you"),
    (r"\btheir\b(?! name| hand, prevent)", "your"),
    (r" and, ", ", "),  # A misprint.
)


def addressed(text: str) -> str:
    # Once there is an opponent in the text, "they" may be either player.
    if text.startswith(_OPENING) and "opponent" not in text:
        for old, new in _CHANGES:
            text = re.sub(old, new, text)
    return text
