"""A second attack in one turn."""

from __future__ import annotations

from sekundant_engine.pokemon.effects.steps.control import Quiet
from sekundant_engine.pokemon.mechanics import energy, modifiers
from sekundant_engine.pokemon.model import events
from sekundant_engine.pokemon.model.context import Context
from sekundant_engine.pokemon.model.history import attack_used
from sekundant_engine.pokemon.model.state import Frame, GameState
from sekundant_engine.pokemon.turn import attacks


class AttackAgain(Quiet, frozen=True):
    """The rules' own step: this Pokémon may use its attack of this name once more."""

    attack: str

    def run(self, ctx: Context) -> None:
        match, mon = ctx.match, ctx.mon
        assert mon is not None
        if ctx.agrees(ctx.seat, "attack_again"):
            match.tell(events.Used(match.turn, ctx.seat, match.name(mon), ctx.frame.name))
            attacks.announce(match, mon, mon.top, self.attack)


def offer_second_attack(match: GameState) -> bool:
    """Once an attack and its Knock Outs are over. False if the turn goes on to its end."""
    side, turn = match.sides[match.player], match.turn
    mon, last = side.active, side.last_attack
    if (
        mon is None
        or last is None
        or last[:2] != (turn, mon.top)
        or side.history.get("second attack") == turn
    ):
        return False
    entries = modifiers.applying(match, "attack_twice", mon)
    if not entries or mon.history.get(attack_used(last[2])) != turn or attacks.is_stuck(mon):
        return False
    _, attack = attacks.attacks_of(match, mon)[last[2]]
    if not attacks.may_attack(match, mon, attack, energy.units_on(match, mon)):
        return False
    side.history["second attack"] = turn
    match.stack.append(
        Frame(mon.seat, "ability", [AttackAgain(attack.name)], entries[0][2], mon.top, mon.uid)
    )
    return True
