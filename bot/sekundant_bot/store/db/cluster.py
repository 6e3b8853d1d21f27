"""The workers that share a database, as one of them sees it."""

from typing import Literal, NamedTuple, TypeAlias

from sekundant_bot.errors import UsageError

Duty: TypeAlias = Literal["chat", "clock", "thinking", "pairing"]
"""Work that only one worker may do at a time, for each chat, match or tournament."""


class LockLost(Exception):
    """The database no longer counts this worker in, so others may be doing its work."""


class Occupied(UsageError):
    def __init__(self, place: str) -> None:
        super().__init__(f"Another copy of the bot is running on the database {place}. Stop it first")


class Roll(NamedTuple):
    workers: frozenset[int]
    chats: frozenset[int]
    """Those that some worker is writing to."""


class Cluster:
    """A cluster of one, which has every duty without asking."""

    number = 0
    shared = False
    roll_seconds = 5.0
    """How often to look for work that nobody has in hand."""

    async def roll_call(self) -> Roll:
        return Roll(frozenset({self.number}), frozenset())

    async def claim(self, duty: Duty, subject: int = 0) -> bool:
        """Whether the duty is now this worker's: until it is released, or the worker dies."""
        return True

    async def release(self, duty: Duty, subject: int = 0) -> None:
        return

    async def book_slot(self, seconds: float) -> float:
        """Take so much of the sending time that all workers share, and learn how long to wait for it."""
        return 0
