"""What Pokémon and cards are worth to a seat, by what it sees. Worth is counted as so much damage."""

from collections.abc import Sequence
from functools import lru_cache

from sekundant_engine.core import SEATS, Seat
from sekundant_engine.pokemon.effects import values
from sekundant_engine.pokemon.mechanics.energy import is_of
from sekundant_engine.pokemon.model.cards import COLORLESS, Card
from sekundant_engine.pokemon.model.nodes import Value
from sekundant_engine.pokemon.model.targets import THIS, Mons
from sekundant_engine.pokemon.tactics.reading import EffectEstimate, read, reading
from sekundant_engine.pokemon.views.view import MonView, PokemonView, SideView

PRIZE = 60
RESERVE = 4
"""Cards of the deck that are kept for the draws that start turns, with one more for each Prize card left."""
Units = tuple[str, ...]


@lru_cache(maxsize=8192)
def missing(units: Units, cost: Units) -> int:
    """How many more units of Energy the cost needs."""
    left, unpaid = sorted(units, key=lambda unit: unit not in cost), 0
    for need in cost:
        if need != COLORLESS:
            unit = next((each for each in left if is_of(each, need)), None)
            if unit is None:
                unpaid += 1
            else:
                left.remove(unit)
    return unpaid + max(0, cost.count(COLORLESS) - len(left))


def units_of(mon: MonView) -> Units:
    return tuple([unit for card in mon.energy for unit in card.provides]) if mon.energy else ()


def promise(card: Card, units: Units) -> float:
    """Its best attack, halved for each Energy that it lacks."""
    known = reading(card)
    best = known.promises.get(units)
    if best is None:
        powers = zip(card.attacks, known.power, strict=True)
        best = max([0.0, *(power / (1 << missing(units, attack.cost)) for attack, power in powers)])
        if len(units) <= 5:
            known.promises[units] = best
    return best


def mons_of(side: SideView) -> tuple[MonView, ...]:
    return (side.active, *side.bench) if side.active else side.bench


def against(attacker: Card, target: Card, damage: float) -> float:
    if damage > 0:
        for kind, more in target.weakness:
            if kind in attacker.types:
                damage += more or damage
        for kind, less in target.resistance:
            if kind in attacker.types:
                damage -= less
    return max(damage, 0)


class BoardEvaluator:
    """One seat's view, for the length of one decision."""

    def __init__(self, view: PokemonView, seat: Seat) -> None:
        self.view, self.seat = view, seat
        self.mine, self.theirs = view.sides[seat], view.sides[1 - seat]
        self.mons = mons_of(self.mine)

    def is_mine(self, spot: str) -> bool:
        return spot[0] == SEATS[self.seat]

    def at(self, spot: str) -> MonView:
        side = self.mine if self.is_mine(spot) else self.theirs
        mon = side.active if spot.endswith("active") else side.bench[int(spot.rpartition("bench")[2]) - 1]
        assert mon is not None
        return mon

    def affords(self, estimate: EffectEstimate, hand: int) -> bool:
        """Whether the deck can spare what this takes from it. `hand` is its size as the effect starts."""
        kept = 0 if estimate.hand_to else hand - estimate.spends
        taken = estimate.draws + estimate.digs + max(0, estimate.fills_to - kept)
        taken -= hand if estimate.hand_to.startswith("deck") else 0
        return taken <= 0 or self.mine.deck - taken >= RESERVE + self.mine.prizes

    def _count(self, mon: MonView, value: Value) -> float | None:
        if isinstance(value, values.CardsIn) and not value.only and value.whose != "both":
            held = getattr(self.mine if value.whose == "you" else self.theirs, value.zone, None)
            return len(held) if isinstance(held, tuple) else held
        target = value.mons
        if isinstance(target, Mons) and not target.only and target.whose != "both":
            side = self.mine if target.whose == "you" else self.theirs
            mons = {"play": mons_of(side), "bench": side.bench, "active": mons_of(side)[:1]}[target.where]
        elif target == THIS:
            mons = (mon,)
        else:
            return None
        match value:
            case values.Count():
                return len(mons)
            case values.CountersOn():
                return sum(each.damage for each in mons) / 10
            case values.ConditionsOn():
                return sum(len(each.conditions) for each in mons)
            case values.EnergyOn():
                return sum(not value.type or is_of(u, value.type) for each in mons for u in units_of(each))
        return None

    def blow(self, mon: MonView, number: int, target: MonView | None) -> float:
        """What one of its attacks is worth against this Active Pokémon."""
        attack, estimate = mon.card.attacks[number], reading(mon.card).attacks[number]
        if estimate.varies:
            estimate = read(attack.steps, lambda value: self._count(mon, value))
        worth = (
            estimate.worth + min(estimate.heals, mon.damage) * 0.6 - estimate.recoil / 2 + 6 * estimate.draws
        )
        if estimate.sacrifices or estimate.recoil >= mon.hp - mon.damage:
            worth -= PRIZE * mon.card.prizes if self.mine.bench else 1000
        if target is not None:
            damage, left = against(mon.card, target.card, estimate.damage), target.hp - target.damage
            if damage >= left:
                last = target.card.prizes >= self.mine.prizes or not self.theirs.bench
                # Special Conditions are lost on a Pokémon that falls.
                return (
                    left
                    + PRIZE * target.card.prizes
                    + 500 * last
                    + min(worth, worth / 4)
                    - 30 * bool(attack.once)
                )
            worth += damage
        if (estimate.draws or estimate.digs or estimate.fills_to) and not self.affords(
            estimate, self.mine.hand
        ):
            worth -= 60
        return worth - 30 * bool(attack.once)

    def best_blow(self, mon: MonView, target: MonView | None, more: Units = ()) -> float:
        units, best = units_of(mon) + more, 0.0
        for number, attack in enumerate(mon.card.attacks):
            if not missing(units, attack.cost) and attack.once not in self.mine.spent:
                best = max(best, self.blow(mon, number, target))
        return best

    def in_danger(self, mon: MonView) -> bool:
        """The opponent's Active Pokémon, given one more Energy, would Knock it Out."""
        foe = self.theirs.active
        if foe is None:
            return False
        units = units_of(foe)
        return any(
            missing(units, attack.cost) <= 1
            and against(foe.card, mon.card, estimate.damage) >= mon.hp - mon.damage
            for attack, estimate in zip(foe.card.attacks, reading(foe.card).attacks, strict=True)
        )

    def as_active(self, mon: MonView, attaches: bool) -> float:
        """How good it is in the Active Spot. `attaches`: an Energy from the hand can still come first."""
        foe = self.theirs.active
        offers = dict.fromkeys([card.provides for card in self.view.hand if card.provides and attaches])
        stuck = "asleep" in mon.conditions or "paralyzed" in mon.conditions
        blow = 0 if stuck else max(self.best_blow(mon, foe, more) for more in offers or [()])
        blow /= 2 if "confused" in mon.conditions else 1
        risk = 25 * mon.card.prizes if self.in_danger(mon) else 0
        return blow + (mon.hp - mon.damage) / 8 - risk

    def as_prey(self, mon: MonView) -> float:
        """How good it is to have this Pokémon of the opponent's in the Active Spot."""
        blow = self.best_blow(self.mine.active, mon) if self.mine.active else 0
        falls = blow >= mon.hp - mon.damage + PRIZE / 2
        return blow + promise(mon.card, units_of(mon)) * (0.5 if falls else -0.4)

    def hunger(self, mon: MonView, more: Units) -> float:
        """What it gains from this Energy, with the evolutions in the hand counted in."""
        units, gain = units_of(mon), 0.0
        for card in (mon.card, *[each for each in self.view.hand if each.evolves_from == mon.card.name]):
            gain = max(gain, promise(card, units + more) - promise(card, units))
        if mon is self.mine.active:
            foe = self.theirs.active
            now = self.best_blow(mon, foe, more) - self.best_blow(mon, foe)
            frees = len(units) < mon.card.retreat <= len(units + more)
            gain = now + gain * (0.2 if self.in_danger(mon) else 1.1) + 4 * frees
        # Spare Energy is best kept on what may yet evolve, and will last.
        return gain + (mon.hp - mon.damage) / 50 - len(units)

    def use(self, card: Card, beside: Sequence[Card]) -> float:
        """What it is worth to hold the card beside these others."""
        copies = sum(each.name == card.name for each in beside)
        if card.evolves_from:
            bases = sum(mon.card.name == card.evolves_from for mon in self.mons)
            soon = any(each.name == card.evolves_from for each in beside)
            return (70 if bases > copies else 30 if soon and not copies else 8) + card.hp / 20
        if card.hp:
            crowd = len(self.mons) + sum("Basic" in each.tags for each in beside)
            grows = any(each.evolves_from == card.name for each in beside)
            return 75 - 13 * crowd + 15 * grows + max(reading(card).power, default=0) / 8 + card.hp / 20
        if "Energy" in card.tags:
            gain = max((self.hunger(mon, card.provides) for mon in self.mons), default=0)
            return (35 + min(gain, 60) / 2) / (1 + sum("Energy" in each.tags for each in beside))
        if "Supporter" in card.tags:
            return 50 / (1 + sum("Supporter" in each.tags for each in beside))
        return (15 + min(reading(card).play.worth, 20)) / (1 + copies)
