"""What the commands' output has in common."""

import io
import re
from pathlib import Path
from typing import Annotated, Literal

import typer

from sekundant_bot.languages import LANGUAGES, language_named

AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
CardsFrom = Annotated[
    Path | None,
    typer.Option("--cards", metavar="DIR", readable=False, help="A catalogue in place of the imported one."),
]
InFormat = Annotated[Literal["standard", "open"], typer.Option("--format", help="Which cards are allowed.")]


def _language(name: str) -> str:
    try:
        return language_named(name)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


InLanguage = Annotated[
    str | None,
    typer.Option(
        parser=_language, metavar="|".join(LANGUAGES), help="Use this language, not DEFAULT_LANGUAGE."
    ),
]

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def use_utf8(*streams: object) -> None:
    """Windows gives a pipe or a file its code page, which has no emoji and may have no Cyrillic."""
    for stream in streams:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def printable(text: str) -> str:
    """A record comes from a stranger, and must not be able to repaint the terminal."""
    return _CONTROLS.sub(" ", text)
