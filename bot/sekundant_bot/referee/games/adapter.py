"""What a game adds to the referee: the terms of a challenge, and how the players' choices make a set-up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from sekundant_bot.store.db.database import Tx
from sekundant_bot.store.matches import Match
from sekundant_engine.core import AnyGame, Decision, Seat


@dataclass(frozen=True)
class Term:
    """Something that the challenger sets. One with no default has to be set before anyone can accept."""

    name: str
    values: Sequence[str]
    default: str | None = None


@dataclass(frozen=True)
class DeckChoice:
    """Something that a player may bring to a match. Its texts are by language."""

    id: str
    names: Mapping[str, str]
    about: Mapping[str, str]


class GameAdapter(Protocol):
    @property
    def game(self) -> AnyGame: ...

    @property
    def terms(self) -> Sequence[Term]: ...

    @property
    def lead_by_agreement(self) -> bool:
        """Whether the players may agree who goes first."""

    @property
    def uses_passports(self) -> bool:
        """Whether, in an event's groups, it is played by the event's characters."""

    @property
    def league_terms(self) -> Mapping[str, str]:
        """The terms that a league's organiser sets for all its matches, as they are at first."""

    @property
    def practice_terms(self) -> Mapping[str, str]: ...

    @property
    def guided_entry(self) -> str | None:
        """What both sides play with in a newcomer's guided match, if the game has one."""

    def lessons(self, view: Any, decision: Decision | None) -> list[str]:
        """The topics that have come up in such a match, the most pressing first."""

    async def entries(self, tx: Tx, match: Match, seat: Seat) -> list[DeckChoice]: ...

    async def pack(self, tx: Tx, match: Match, seat: Seat) -> str:
        """The seat's chosen entry as it is now, in a form that a tournament can keep."""

    async def setup(self, tx: Tx, match: Match, packed: Sequence[str], lead: Seat | None) -> Any:
        """The game's set-up, from both players' entries."""
