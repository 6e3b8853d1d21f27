"""What can be told of an update from its bare JSON, before it is stored or parsed."""

import hashlib
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import msgspec

from sekundant_bot.telegram.games import PRESENTERS
from sekundant_bot.telegram.ui.callbacks import match_named_in

KINDS = ["message", "edited_message", "callback_query", "my_chat_member"]


def _at(value: Any, *path: str) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


@dataclass(frozen=True, slots=True)
class RawUpdate:
    update: dict[str, Any]
    at: float = field(default_factory=time.monotonic)

    @property
    def kind(self) -> str:
        return "tap" if self.press else "other"

    @property
    def press(self) -> str | None:
        press: str | None = _at(self.update, "callback_query", "id")
        return press

    @property
    def user(self) -> int | None:
        return next(filter(None, (_at(self.update, kind, "from", "id") for kind in KINDS)), None)

    @property
    def chat(self) -> int | None:
        return next(filter(None, (_at(self.update, kind, "chat", "id") for kind in KINDS)), None)

    @property
    def is_housekeeping(self) -> bool:
        """Whether it is Telegram's own word on a chat, which nobody could be asked to repeat."""
        moved = (_at(self.update, "message", f"migrate_{way}_chat_id") for way in ("to", "from"))
        return "my_chat_member" in self.update or any(moved)

    @property
    def concerns_us(self) -> bool:
        """As a group's admin the bot is sent all its talk, and keeps none of it."""
        if edited := self.update.get("edited_message"):
            # A reaction or a link's preview may come as an edit too, but gives the message no date of one.
            is_readable = "text" in edited or "document" in edited
            return _at(edited, "chat", "type") == "private" and "edit_date" in edited and is_readable
        if self.press or self.is_housekeeping or _at(self.update, "message", "chat", "type") == "private":
            return True
        return self._text.startswith("/") or self._is_phrase

    @property
    def _text(self) -> str:
        return str(_at(self.update, "message", "text") or "")

    @property
    def _is_phrase(self) -> bool:
        return bool(self._text) and any(
            presenter.listens_for(self._text) for presenter in PRESENTERS.values()
        )

    @property
    def may_be_slow(self) -> bool:
        """Whether it could be a list or a sheet, or the rest of one."""
        if _at(self.update, "message", "chat", "type") != "private" or self._is_phrase:
            return False
        return not self._text.startswith("/") or "\n" in self._text

    @property
    def key(self) -> str:
        """The same for a repeat. The number alone will not do: numbers start anew after a quiet week."""
        message = _at(self.update, "message", "message_id")
        what = self.press or (message and f"{self.chat}:{message}")
        identity = [self.update["update_id"], what or self.update]
        if edited := self.update.get("edited_message"):
            # One edit comes again, under a new number, when something else about its message changes.
            said = (edited.get(name) for name in ("message_id", "edit_date", "text", "caption"))
            identity = [self.chat, *said, _at(edited, "document", "file_unique_id")]
        # Hashed, since the row outlives the update and must not say whose it was.
        return hashlib.sha256(msgspec.json.encode(identity)).hexdigest()[:32]

    @property
    def needed(self) -> dict[str, Any]:
        """A press comes with its whole screen, which is slow to parse and which no handler reads."""
        if edited := self.update.get("edited_message"):
            # Without its text, so that nothing can take it for a command.
            return self.update | {"edited_message": edited | {"text": None, "entities": None}}
        message = _at(self.update, "callback_query", "message")
        if not isinstance(message, dict):
            return self.update
        bare = {name: value for name, value in message.items() if name not in ("entities", "reply_markup")}
        return self.update | {"callback_query": self.update["callback_query"] | {"message": bare}}

    @property
    def lanes(self) -> list[str]:
        """Updates that share a lane are handled in order."""
        match = match_named_in(str(_at(self.update, "callback_query", "data")))
        return [
            f"user {self.user}",
            *[f"chat {self.chat}"] * (self.chat not in (None, self.user)),
            *[f"match {match}"] * bool(match),
            *[f"phrase {self.user}"] * self._is_phrase,
        ]


def lanes_of_match(match: int, users: Iterable[int]) -> set[str]:
    """Those in which a move of this match may be waiting: as a press, or as a player's typed phrase."""
    return {f"match {match}", *(f"phrase {user}" for user in users)}
