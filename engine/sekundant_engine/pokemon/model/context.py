"""What a node sees while it runs: the match, whose effect it is, and a way to ask."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeAlias

from sekundant_engine.core import Seat
from sekundant_engine.pokemon.model.cards import Modifier
from sekundant_engine.pokemon.model.nodes import Filter, Op, Value
from sekundant_engine.pokemon.model.state import Frame, GameState, Lasting, Mon, Question

YES_NO = ("yes", "no")
_SEATS = {"you": ((0,), (1,)), "opponent": ((1,), (0,)), "both": ((0, 1), (1, 0))}
_NO_FRAME = Frame(0, "rule", [])


class Asked(Exception):
    """The step has to wait for an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question


def labels(match: GameState, cards: Sequence[int]) -> list[str]:
    """Cards as options: the bare name, with the id only where two different cards on offer share it."""
    index = match.index
    names = list(map(index.name, cards))
    if not index.has_namesakes or len(set(names)) == len(set(cards)):
        return names
    versions = Counter(match.cards[card].name for card in set(cards))
    return [
        f"{name} ({match.cards[c].id})" if versions[name] > 1 else name
        for c, name in zip(cards, names, strict=True)
    ]


def fits(question: Question, picks: Sequence[str]) -> bool:
    options = question.options
    if not question.least <= len(picks) <= question.most:
        return False
    return picks[0] in options if len(picks) == 1 else all(picks.count(p) <= options.count(p) for p in picks)


def sole_answer(question: Question) -> tuple[str, ...] | None:
    options, least = question.options, question.least
    alike = len(set(options)) <= 1 or (least == len(options) and question.kind != "order")
    return options[:least] if least == question.most and (alike or not least) else None


class Context:
    __slots__ = (
        "_asked",
        "_picked",
        "_sees",
        "busy",
        "card",
        "cards",
        "cause",
        "frame",
        "insists",
        "match",
        "mon",
        "other",
        "seat",
        "that",
    )

    def __init__(
        self, match: GameState, seat: Seat, cause: str, mon: Mon | None = None, card: int = -1
    ) -> None:
        self.match = match
        self.cards = match.cards
        self.seat = seat
        """Who "you" is."""
        self.cause = cause
        self.mon = mon
        """Which "this Pokémon" is, while it is in play."""
        self.card = card
        self.frame = _NO_FRAME
        self.that: list[Mon] | None = None
        """In a modifier, the Pokémon that it is applied to. In a step it is None, and the frame knows."""
        self.other: Mon | None = None
        self.busy = False
        """In a modifier: whether it applies is being decided."""

    @classmethod
    def of(cls, match: GameState, frame: Frame, insists: bool) -> "Context":
        ctx = cls(
            match, frame.seat, frame.cause, match.mon(frame.source) if frame.source else None, frame.card
        )
        ctx.frame, ctx.insists, ctx._asked, ctx._picked, ctx._sees = frame, insists, 0, None, ()
        ctx.other = match.mon(frame.other) if frame.other else None
        return ctx

    insists: bool
    """Ask even a question that has one answer."""
    _asked: int
    _picked: list[Mon] | None
    _sees: tuple[tuple[Seat, str], ...]

    def seats(self, whose: str) -> tuple[Seat, ...]:
        return _SEATS[whose][self.seat]

    def player(self, who: str) -> Seat:
        return self.seat if who == "you" else 1 - self.seat

    def amount(self, amount: int | Value) -> int:
        # A condition counts as 0 or 1, but a stored `True` would not load as a number.
        if type(amount) is int:
            return amount
        return int(amount.of(self) if isinstance(amount, Value) else amount)

    def sort(self, only: Filter) -> frozenset[int] | None:
        """The match's cards that fit the filter, or None if that can change."""
        sorts = self.match.index.sorts
        try:
            return sorts[only]
        except KeyError:
            fitting = (number for number, card in enumerate(self.cards) if only.card(self, card))
            return sorts.setdefault(only, frozenset(fitting) if only.is_printed() else None)

    def then(self, steps: Sequence[Op]) -> None:
        """Run these next."""
        self.frame.todo.extend(reversed(steps))

    def picking(self, mons: list[Mon]) -> list[Mon]:
        self._picked = mons
        return mons

    def finish_step(self) -> None:
        self.frame.answers = ()
        if self._picked is not None:
            self.frame.that = tuple([mon.uid for mon in self._picked])

    def opens(self, seat: Seat, pile: str) -> None:
        """The player who is asked next looks through this hidden pile."""
        self._sees += ((seat, pile),)
        self.match.open_to_retract = False

    def ask(
        self,
        seat: Seat,
        kind: str,
        options: Sequence[str],
        least: int = 1,
        most: int = 1,
        why: str = "",
        *,
        zone: str = "",
        subject: int = -1,
        cards: Sequence[int] = (),
        secret: bool = False,
        naming: str = "",
    ) -> tuple[str, ...]:
        """A `secret` question has hidden options, and is put even if it has one answer: haste would show."""
        frame, least, most = self.frame, int(least), int(min(most, len(options)))
        question = Question(
            seat,
            kind,
            tuple(options),
            min(least, most),
            most,
            why,
            zone,
            frame.name,
            frame.card,
            subject,
            tuple(cards),
            self._sees,
            naming,
        )
        place, self._asked = self._asked, self._asked + 1
        if place < len(frame.answers) and fits(question, frame.answers[place][1]):
            return frame.answers[place][1]
        frame.answers = frame.answers[:place]
        answer = sole_answer(question)
        if answer is None or secret or (self.insists and options):
            raise Asked(question)
        frame.answers += ((seat, answer),)
        return answer

    def agrees(self, seat: Seat, why: str = "") -> bool:
        return self.ask(seat, "may", YES_NO, why=why) == ("yes",)

    def choose_number(self, seat: Seat, least: int, most: int, why: str) -> int:
        return int(self.ask(seat, "number", [str(n) for n in range(least, max(least, most) + 1)], why=why)[0])

    def choose_mons(
        self, seat: Seat, mons: Sequence[Mon], least: int, most: int, why: str, subject: int = -1
    ) -> list[Mon]:
        spots = list(map(self.match.spot, mons))
        return [
            mons[spots.index(spot)]
            for spot in self.ask(seat, "pokemon", spots, least, most, why, subject=subject)
        ]

    def choose_cards(
        self,
        seat: Seat,
        cards: Sequence[int],
        least: int,
        most: int,
        why: str,
        zone: str,
        secret: bool = False,
        kind: str = "cards",
    ) -> list[int]:
        if kind != "order":
            # In any other order, the options would show how a deck lies.
            cards = self.match.in_order(cards)
        names = labels(self.match, cards)
        picks = self.ask(seat, kind, names, least, most, why, zone=zone, cards=cards, secret=secret)
        return [cards[names.index(pick)] for pick in picks]


Entry: TypeAlias = tuple[Modifier, Context, str, Lasting | None]
"""A modifier, whose it is, the name of its Ability if it has one, and how it lasts if an effect left it."""
Live: TypeAlias = dict[str, list[Entry]]
