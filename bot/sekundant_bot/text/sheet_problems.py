"""What is wrong with a sheet, in the user's words."""

from sekundant_bot.text.i18n import Translator
from sekundant_data.sheets import Problem
from sekundant_data.sheets.cells import one_line

LONGEST_QUOTE = 40
MOST_ROWS_NAMED = 5


def describe(problem: Problem, words: Translator) -> str:
    """One line of plain text, which still has to be escaped for HTML."""
    arguments = {
        key: _clipped(value) if isinstance(value, str) else value for key, value in problem.arguments.items()
    }
    if "field" in arguments:
        arguments["field"] = words.plain(f"sheet-field-{arguments['field']}")
    cause = words.plain(f"sheet-problem-{problem.code}", **arguments)
    if not problem.rows:
        return cause
    # As strings, or row 1200 would get a thousands separator.
    *rows, last = map(str, problem.rows[:MOST_ROWS_NAMED])
    if len(problem.rows) > MOST_ROWS_NAMED:
        return words.plain("sheet-in-many-rows", rows=", ".join([*rows, last]), cause=cause)
    if rows:
        return words.plain("sheet-in-rows", rows=", ".join(rows), last=last, cause=cause)
    return words.plain("sheet-in-row", row=last, cause=cause)


def _clipped(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"
