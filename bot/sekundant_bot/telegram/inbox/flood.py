"""The limit on updates from one user."""

import time
from math import inf

BURST = 30
NOTICE_SECONDS = 10


class FloodGate:
    def __init__(self, a_second: float) -> None:
        self._cost = 1 / a_second
        self._clear_at: dict[int, float] = {}
        """When each user will have their whole allowance again."""
        self._told_at: dict[tuple[int, str], float] = {}

    def admits(self, user: int) -> bool:
        now = time.monotonic()
        clear_at = max(self._clear_at.get(user, now), now) + self._cost
        if clear_at - now > (BURST + 0.5) * self._cost:
            return False
        self._clear_at[user] = clear_at
        return True

    def refund(self, user: int) -> None:
        """A move is free, and so are the pages that led to it."""
        self._clear_at.pop(user, None)

    def may_tell(self, user: int, what: str) -> bool:
        """Answering each message of a flood would be a flood too."""
        now = time.monotonic()
        if now - self._told_at.get((user, what), -inf) < NOTICE_SECONDS:
            return False
        self._told_at[user, what] = now
        return True

    def forget_past(self) -> None:
        now = time.monotonic()
        self._clear_at = {user: at for user, at in self._clear_at.items() if at > now}
        self._told_at = {told: at for told, at in self._told_at.items() if at > now - NOTICE_SECONDS}
