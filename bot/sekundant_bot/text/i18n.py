"""Every word a user reads comes through here, from the Fluent files in `locales/`."""

import re
from collections.abc import Iterable
from functools import cache
from html import escape
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("ru", "en")
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-zA-Z][\w-]*)")


class Html(str):
    """Text that is already Telegram's HTML. Any other string is escaped on its way into a message."""

    __slots__ = ()


def quote(text: str) -> Html:
    return text if isinstance(text, Html) else Html(escape(text, quote=False))


def join(parts: Iterable[str], between: str = "\n") -> Html:
    return Html(between.join(quote(part) for part in parts))


def paragraphs(*parts: str) -> Html:
    """The parts that are not empty, with a blank line between them."""
    return join(filter(None, parts), "\n\n")


def tagged(tag: str, text: str) -> Html:
    return Html(f"<{tag}>{quote(text)}</{tag.split()[0]}>")


class Translator:
    """One language's messages. A missing message or argument raises: nothing half-made is sent."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._unparsed: dict[str, str] = {}
        """Most messages are never needed, and parsed they would take megabytes."""
        for file in files("sekundant_bot").joinpath("locales", language).iterdir():
            if file.name.endswith(".ftl"):
                entries = _ENTRY.finditer(file.read_text(encoding="utf-8"))
                self._unparsed |= {entry[1]: entry[0] for entry in entries}

    def has(self, key: str) -> bool:
        return key in self._unparsed or self._bundle.has_message(key)

    def plain(self, key: str, /, **arguments: Any) -> str:
        """For button labels, toasts and files, which Telegram does not parse."""
        return self._format(key, self._message(key).value, arguments)

    def html(self, key: str, /, **arguments: Any) -> Html:
        return Html(self.plain(key, **_quoted(arguments)))

    def varied(self, key: str, dice: int, /, **arguments: Any) -> Html:
        """One of a message's wordings, which are its attributes. The same `dice` picks the same one."""
        wordings = list(self._message(key).attributes.values())
        return Html(self._format(key, wordings[dice % len(wordings)], _quoted(arguments)))

    def _message(self, key: str) -> Any:
        self._parse(key)
        return self._bundle.get_message(key)

    def _parse(self, key: str) -> None:
        if (source := self._unparsed.get(key)) is not None:
            for other in set(_REFERENCE.findall(source)) - {key}:
                self._parse(other)
            self._bundle.add_resource(FluentResource(source))
            # Last, since the thread that draws pictures may be asking for it too.
            self._unparsed.pop(key, None)

    def _format(self, key: str, pattern: Any, arguments: dict[str, Any]) -> str:
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"message {key} ({self.language}): {errors[0]!r}")
        return str(text)


def _quoted(arguments: dict[str, Any]) -> dict[str, Any]:
    return {name: str(quote(value)) if isinstance(value, str) else value for name, value in arguments.items()}


@cache
def words_in(language: str) -> Translator:
    return Translator(language)
