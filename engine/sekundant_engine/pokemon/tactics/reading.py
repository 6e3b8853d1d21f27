"""What a card's steps are good for, roughly. Cards are read by their operations, never by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import prod

from sekundant_engine.pokemon.effects import values
from sekundant_engine.pokemon.effects.sources import Pile
from sekundant_engine.pokemon.effects.steps import attacking, control, health, lasting, moving, switching
from sekundant_engine.pokemon.model.cards import Card
from sekundant_engine.pokemon.model.nodes import Op, Target, Value
from sekundant_engine.pokemon.model.targets import Chosen, Mons, Only, That, This

CONDITION_WORTH = {"paralyzed": 35, "asleep": 15, "confused": 18, "poisoned": 20, "burned": 25}
USUAL_COUNT = 2
"""What is assumed of a number that cannot be read off the table."""
USUAL_BENCH = 2.5
Known = Callable[[Value], float | None]


@dataclass(slots=True)
class EffectEstimate:
    """Expected amounts, all but `worth` in the game's own units."""

    damage: float = 0
    """To the opponent's Active Pokémon."""
    recoil: float = 0
    worth: float = 0
    """Of all that has no field of its own, as so much damage."""
    heals: float = 0
    draws: float = 0
    fills_to: float = 0
    """It draws until the hand has so many cards."""
    digs: float = 0
    """Cards that leave its player's deck other than by drawing."""
    spends: float = 0
    """Chosen cards that leave the hand for good."""
    gains: bool = False
    """It puts cards into the hand."""
    hand_to: str = ""
    """Where the whole hand goes."""
    attaches_from: str = ""
    switches: bool = False
    gusts: bool = False
    ends_turn: bool = False
    sacrifices: bool = False
    """It takes one of its player's Pokémon out of play."""
    varies: bool = False
    """It counts something on the table."""


def read(steps: Sequence[Op], known: Known = lambda _: None) -> EffectEstimate:
    reader = _Reader(known)
    reader.steps(steps, 1)
    return reader.estimate


class _Reader:
    def __init__(self, known: Known) -> None:
        self.estimate, self.known = EffectEstimate(), known
        self.coins, self.pending, self.that_is_mine = 1.0, 0.0, True

    def number(self, value: int | Value) -> float:
        match value:
            case int():
                return value
            case values.Result(what="heads" | "tails"):
                return self.coins / 2
            case values.Times():
                return value.factor * self.number(value.value)
            case values.Sum():
                return sum(map(self.number, value.parts))
            case values.Least():
                return min(map(self.number, value.parts))
        self.estimate.varies = True
        known = self.known(value)
        return USUAL_COUNT if known is None else known

    def odds(self, condition: Value) -> float:
        match condition:
            case values.Result(what="did"):
                return 1
            case values.Result():
                return 0.5
            case values.Not():
                return 1 - self.odds(condition.value)
        self.estimate.varies = True
        if isinstance(condition, values.Compare):
            sides = [x if isinstance(x, int) else self.known(x) for x in (condition.left, condition.right)]
            left, right = sides
            if left is None or right is None:
                return 0.3
            return values.COMPARISONS[condition.sign](int(left), int(right))
        known = self.known(condition)
        return 0.3 if known is None else known > 0

    def reach(self, target: Target) -> float:
        """About how many Pokémon it means: the opponent's count as more than 0, and one's own as fewer."""
        match target:
            case Chosen():
                among = self.reach(target.among)
                return min(self.number(target.count), USUAL_BENCH) * (1 if among > 0 else -1)
            case Only():
                return self.reach(target.mons)
            case Mons():
                self.that_is_mine = target.whose == "you"
                count = {"active": 1, "bench": USUAL_BENCH, "play": 1 + USUAL_BENCH}[target.where]
                return {"you": -count, "opponent": count, "both": 0.1}[target.whose]
            case This():
                self.that_is_mine = True
                return -1
        return -1 if isinstance(target, That) and self.that_is_mine else 1

    def steps(self, steps: Sequence[Op], odds: float) -> None:
        for step in steps:
            if not self.control(step, odds) and not self.harm(step, odds):
                self.other(step, odds)

    def control(self, step: Op, odds: float) -> bool:
        match step:
            case control.Flip():
                self.coins = 2 if step.until_tails else self.number(step.coins)
            case control.If():
                likely = self.odds(step.condition)
                self.steps(step.then, odds * likely)
                self.steps(step.otherwise, odds * (1 - likely))
            case control.Pay() | control.Weigh():
                self.steps([step.step], odds)
            case control.May() | attacking.Later() | attacking.Before():
                self.steps(step.steps, odds)
            case control.Repeat():
                self.steps(step.steps, odds * self.number(step.times))
            case control.ForEach():
                self.steps(step.steps, odds * abs(self.reach(step.mons)))
            case control.OneOf():
                self.steps(step.choices[0], odds)
            case control.Pick():
                self.reach(step.mons)
            case control.EndTurn():
                self.estimate.ends_turn = True
            case _:
                return False
        return True

    def harm(self, step: Op, odds: float) -> bool:
        estimate = self.estimate
        match step:
            case attacking.SetDamage():
                self.pending += min(odds, 1) * (self.number(step.amount) - self.pending)
            case attacking.AddDamage():
                self.pending += odds * self.number(step.amount)
            case attacking.Fizzle():
                self.pending *= 1 - min(odds, 1)
            case attacking.Hit():
                estimate.damage += max(0, self.pending) * odds
                self.pending = 0
            case attacking.Damage():
                self.hurt(step.mons, odds, self.number(step.amount))
            case attacking.SpreadDamage():
                estimate.worth += odds * step.times * step.amount
            case health.PutCounters():
                self.hurt(step.mons, odds, 10 * self.number(step.count))
            case health.SpreadCounters():
                estimate.worth += (
                    odds * 10 * self.number(step.count) * (1 if self.reach(step.mons) > 0 else -1)
                )
            case health.KnockOut() if self.reach(step.mons) < 0:
                estimate.sacrifices = True
            case health.KnockOut():
                estimate.worth += odds * 120
            case health.Inflict():
                worth = sum(CONDITION_WORTH[each] for each in step.conditions)
                estimate.worth += odds * worth * self.reach(step.mons)
            case attacking.Copying():
                estimate.worth += odds * 40
            case _:
                return False
        return True

    def hurt(self, mons: Target, *factors: float) -> None:
        amount = prod(factors) * self.reach(mons)
        if isinstance(mons, This):
            self.estimate.recoil -= amount
        else:
            self.estimate.worth += 0.8 * amount

    def other(self, step: Op, odds: float) -> None:
        estimate = self.estimate
        match step:
            case health.Heal():
                amount = 100 if step.amount is None else self.number(step.amount)
                estimate.heals -= odds * amount * max(-1, self.reach(step.mons))
            case moving.Draw() if step.whose != "opponent":
                estimate.gains = True
                if step.until:
                    estimate.fills_to = self.number(step.count)
                else:
                    estimate.draws += odds * self.number(step.count)
            case moving.MoveCards():
                self.move(step, odds)
            case switching.Switch():
                mine = self.reach(step.mons) < 0
                estimate.switches |= mine
                estimate.gusts |= not mine and not step.pushes
            case switching.Remove() | switching.Devolve():
                mine = self.reach(step.mons) < 0
                estimate.sacrifices |= mine
                estimate.worth += 0 if mine else odds * 40
            case lasting.Leave():
                binds = step.modifier.point == "no_attack" and self.reach(step.modifier.who) < 0
                estimate.worth += odds * (-20 if binds else 12)
            case moving.TakePrizes():
                estimate.worth += odds * (100 if step.whose == "you" else -100)
            case control.Quiet():
                pass
            case _:
                estimate.worth += odds * 8

    def move(self, step: moving.MoveCards, odds: float) -> None:
        estimate, source, to = self.estimate, step.source, step.to.name
        zone = source.zone or "attached"
        whole = source.how == "all"
        count = odds * (3 if whole else min(self.number(source.count), 7))
        holders = source.mons
        if self.reach(holders) > 0 if holders else source.whose == "opponent":
            estimate.worth += min(count, 2) * (18 if holders else 5)
            return
        estimate.gains |= to == "hand"
        if to == "attached":
            estimate.attaches_from = zone
            estimate.worth += 0 if holders else 18 * min(count, 3)
        elif zone == "hand" and whole and not (isinstance(source, Pile) and source.only):
            estimate.hand_to = to
        elif zone == "hand" and to in ("discard", "lost"):
            estimate.spends += count
        elif holders:
            estimate.worth -= 10 * min(count, 3)
        elif to in ("hand", "bench", "evolve"):
            estimate.worth += 9 * min(count, 3)
        if zone in ("deck", "aside") and to != "aside" and not to.startswith("deck"):
            estimate.digs += count


@dataclass(slots=True)
class Reading:
    card: Card
    play: EffectEstimate
    attacks: tuple[EffectEstimate, ...]
    abilities: dict[str, EffectEstimate]
    power: tuple[float, ...]
    """Each attack's worth, as so much damage."""
    promises: dict[tuple[str, ...], float] = field(default_factory=dict)
    """What `judging.promise` has found, by the Energy attached."""


_READINGS: dict[str, Reading] = {}


def reading(card: Card) -> Reading:
    """Kept by id: hashing a card would take as long as reading it."""
    kept = _READINGS.get(card.id)
    if kept is not None and kept.card is card:
        return kept
    if kept is None or kept.card != card:
        attacks = tuple([read(attack.steps) for attack in card.attacks])
        kept = _READINGS[card.id] = Reading(
            card,
            read(card.steps),
            attacks,
            {ability.name: read(ability.steps) for ability in card.abilities},
            tuple(
                [
                    estimate.damage + estimate.worth + (estimate.heals - estimate.recoil) / 2
                    for estimate in attacks
                ]
            ),
        )
    kept.card = card
    return kept
