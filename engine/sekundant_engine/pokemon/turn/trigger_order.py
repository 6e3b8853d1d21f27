"""Starting the triggers that wait. Where several do, a player says which runs first."""

from __future__ import annotations

from sekundant_engine.pokemon.effects.steps.control import Quiet
from sekundant_engine.pokemon.effects.steps.health import PutCounters
from sekundant_engine.pokemon.model import events
from sekundant_engine.pokemon.model.context import Context
from sekundant_engine.pokemon.model.state import Frame, GameState

FIRST = "first "
"""Before an effect's name, so that a record's answer about the card of that name is not used up here."""


def start_next(match: GameState) -> None:
    seat = match.queue[0].ordered_by
    if seat is not None and _order_matters([each for each in match.queue if each.ordered_by == seat]):
        match.stack.append(Frame(seat, "rule", [PickTrigger()]))
    else:
        _start(match, 0)


def _order_matters(frames: list[Frame]) -> bool:
    return len({frame.name for frame in frames}) > 1 and not all(
        isinstance(step, PutCounters) and isinstance(step.count, int)
        for frame in frames
        for step in frame.todo
    )


def _start(match: GameState, place: int) -> None:
    frame = match.queue.pop(place)
    if frame.card >= 0:
        name = match.cards[frame.card].name
        match.tell(events.Used(match.turn, frame.seat, name, "" if frame.name == name else frame.name))
    match.stack.append(frame)


class PickTrigger(Quiet, frozen=True):
    def run(self, ctx: Context) -> None:
        places: dict[str, int] = {}
        for place, frame in enumerate(ctx.match.queue):
            if frame.ordered_by == ctx.seat:
                places.setdefault(FIRST + frame.name, place)
        [picked] = ctx.ask(ctx.seat, "order", list(places), why="effects")
        _start(ctx.match, places[picked])
