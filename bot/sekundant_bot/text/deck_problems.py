"""What is wrong with a deck or its list, in the user's words."""

from sekundant_bot.text.i18n import Translator
from sekundant_data.pokemon.decks import DeckProblem
from sekundant_data.sheets.cells import one_line

LONGEST_NAME, LONGEST_QUOTE = 50, 200
MOST_LINES_NAMED = 8


def describe(problem: DeckProblem, words: Translator) -> str:
    """One line of plain text, which still has to be escaped for HTML."""
    arguments = {
        key: _clipped(value, LONGEST_NAME if key == "name" else LONGEST_QUOTE)
        if isinstance(value, str)
        else value
        for key, value in problem.arguments.items()
    }
    cause = words.plain(f"deck-problem-{problem.code}", **arguments)
    if not problem.lines:
        return cause
    lines = ", ".join(map(str, problem.lines[:MOST_LINES_NAMED]))
    if len(problem.lines) > MOST_LINES_NAMED:
        lines += "…"
    return words.plain(
        "deck-in-line" if len(problem.lines) == 1 else "deck-in-lines", lines=lines, cause=cause
    )


def _clipped(text: str, longest: int) -> str:
    text = one_line(text)
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
