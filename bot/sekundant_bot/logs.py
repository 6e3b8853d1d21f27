"""The log. It may be shown to anyone: it holds no token, hand or seed."""

import logging
import re
import traceback
from datetime import datetime, tzinfo
from typing import Any

_TOKEN = re.compile(r"(?<=bot)\d+(:|%3A)[\w-]+|\d{5,}:[\w-]{30,}")


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Another handler may have formatted the error its own way.
        record.exc_text = None
        # Libraries put the address they called into their errors, and the token is part of it.
        return _TOKEN.sub("<token>", super().format(record))

    def formatException(self, ei: Any) -> str:
        """Where it failed, and the error's type. Its text is left out, since it may quote a card or a row."""
        parts: list[str] = []
        error: BaseException | None = ei[1]
        while error is not None and len(parts) < 5:
            frames = "".join(traceback.format_tb(error.__traceback__))
            parts.append(f"Traceback (most recent call last):\n{frames}{type(error).__qualname__}")
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nIt led to:\n".join(reversed(parts))


def set_up(zone: tzinfo | None = None) -> None:
    handler = logging.StreamHandler()
    formatter = Discreet("%(asctime)s %(levelname)s %(message)s")
    formatter.converter = lambda at: datetime.fromtimestamp(at or 0, zone).timetuple()
    handler.setFormatter(formatter)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("sekundant_bot").setLevel(logging.INFO)
