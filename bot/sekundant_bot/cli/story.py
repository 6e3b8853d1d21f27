"""A replayed record as plain text, in the prose that the group would have read."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sekundant_bot.telegram.games import PRESENTERS
from sekundant_bot.text.i18n import Html, Translator
from sekundant_engine.core import SEATS, Event, fingerprint, seen_by
from sekundant_engine.core.records import Replay

INDENT = " " * 7


def story(file: str, record: Mapping[str, Any], played: Replay, words: Translator) -> Iterator[str]:
    names = _names(record)
    presenter = PRESENTERS[played.game.name]

    def told(events: Sequence[Event], number: int) -> Iterator[str]:
        for passage in presenter.tell(seen_by(events, None), names, number, words):
            yield from _plain(passage.text)

    yield _one_line(f"{file}: {record['title']}" if "title" in record else file)
    if names != list(SEATS):
        yield ", ".join(f"{seat}: {name}" for seat, name in zip(SEATS, names, strict=True))
    if "seed" in record:
        yield f"SHA-256 of the seed: {fingerprint(bytes.fromhex(record['seed']))}"
        fit = "It fits the record's seed_hash" if "seed_hash" in record else "The record has no seed_hash"
        yield f"{fit}. Compare it with the hash announced at the start of the match."
    yield ""
    yield from told(played.opening, 0)
    last_turn = None
    for number, ((line, events), turn) in enumerate(zip(played.steps, played.turns, strict=True), 1):
        if turn != last_turn:
            yield f"---- {turn} ----"
        last_turn = turn
        yield f"{number:>3}. {_one_line(line)}"
        yield from told(events, number)
    yield ""
    yield from _ending(record, played, names)


def _ending(record: Mapping[str, Any], played: Replay, names: Sequence[str]) -> Iterator[str]:
    if played.refused is not None:
        line = _one_line(record["moves"][played.refused - 1])
        yield f"Move {played.refused} ({line}) is illegal: {played.reason}. The replay stops before it."
    if outcome := played.game.outcome(played.state):
        result = "A draw" if outcome.winner is None else f"The winner is {names[outcome.winner]}"
        yield f"{result} ({outcome.end})." + (f" The loser's fate: {outcome.fate}." if outcome.fate else "")
    if "ruling" in record:
        yield _one_line(f"Ended by a ruling, which the moves do not show: {record['ruling']}")
    elif pending := played.game.pending(played.state):
        yield f"Waiting for {', '.join(f'{names[asked.seat]} ({asked.kind})' for asked in pending)}."


def _plain(text: Html) -> list[str]:
    return [INDENT + line for line in html.unescape(re.sub(r"<[^>]*>", "", text)).splitlines() if line]


def _names(record: Mapping[str, Any]) -> list[str]:
    players = record.get("players")
    named = players if isinstance(players, dict) else {}
    return [_one_line(str(named.get(seat, ""))) or seat for seat in SEATS]


def _one_line(text: str) -> str:
    """A line break in a name or a title would let a record forge a line of the story."""
    return " ".join(text.split())
