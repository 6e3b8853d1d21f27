"""Which action comes next in a turn: build up first, then draw, change places, and attack last."""

from sekundant_engine.pokemon.model.cards import Card
from sekundant_engine.pokemon.tactics.judging import BoardEvaluator, promise, units_of
from sekundant_engine.pokemon.tactics.reading import EffectEstimate, reading
from sekundant_engine.pokemon.turn.actions import parse

EVOLVE, BENCH, EFFECT, DRAW, TOOL, ENERGY, GUST, NEW_HAND, SWITCH, RETREAT, ATTACK = range(110, 0, -10)
END, UNWISE, ENDLESS = 0, -1, -2
"""`UNWISE` is left for a search to try. `ENDLESS` could be done for ever, and nobody tries it."""
FULL_HAND = 12
LATE = {"attach": TOOL + 5, "retreat": RETREAT, "attack": ATTACK + 5}
"""The highest urgency of the actions that are slow to weigh."""


def next_action(table: BoardEvaluator, options: tuple[str, ...]) -> str:
    best, most = options[-1], float(ENDLESS)
    ceilings = {option: LATE.get(option.partition(" ")[0], EVOLVE + 5) for option in options}
    for option in sorted(options, key=ceilings.__getitem__, reverse=True):
        if ceilings[option] <= most:
            break
        if (found := urgency(table, option)) > most:
            best, most = option, found
    return best


def urgency(table: BoardEvaluator, option: str) -> float:
    verb, name, spot = parse(option)
    if verb == "end":
        return END
    if verb == "discard":
        return ENDLESS
    if verb == "attack":
        return _attack(table, name)
    if verb == "retreat":
        assert table.mine.active is not None
        return RETREAT if _gain_by_switching(table) > 15 + 15 * table.mine.active.card.retreat else UNWISE
    if verb == "stadium":
        assert table.view.stadium is not None
        return _effect(table, reading(table.view.stadium).play, table.mine.hand)
    if verb == "ability":
        return _ability(table, table.at(spot).card, name)
    card = next(each for each in table.view.hand if name in (each.name, f"{each.name} ({each.id})"))
    if not spot:
        return _play(table, card)
    mon = table.at(spot)
    if "Energy" in card.tags:
        return ENERGY + _rank(table.hunger(mon, card.provides) - len(card.provides) / 2)
    worth = promise(card if verb == "evolve" else mon.card, units_of(mon)) + 30 * (mon is table.mine.active)
    return (EVOLVE if verb == "evolve" else TOOL) + _rank(worth)


def _rank(worth: float) -> float:
    """It orders the actions of one kind, and never lifts one into the next."""
    return 4.9 * worth / (50 + abs(worth))


def _attack(table: BoardEvaluator, name: str) -> float:
    active = table.mine.active
    assert active is not None
    numbers = [number for number, attack in enumerate(active.card.attacks) if attack.name == name]
    # One that is not its own is on a Tool.
    worth = table.blow(active, numbers[0], table.theirs.active) if numbers else 30
    if "confused" in active.conditions and active.hp - active.damage <= 30:
        worth -= 60
    return ATTACK + _rank(worth) if worth >= 0 else UNWISE


def _gain_by_switching(table: BoardEvaluator) -> float:
    active, attaches = table.mine.active, "energy" not in table.mine.spent
    assert active is not None
    now = table.as_active(active, attaches) - 10 * len(active.conditions)
    return max((table.as_active(mon, attaches) - now for mon in table.mine.bench), default=0)


def _ability(table: BoardEvaluator, card: Card, name: str) -> float:
    estimate = reading(card).abilities[name]
    unlimited = any(each.name == name and each.limit == "none" for each in card.abilities)
    # A player has no memory of this turn. So each use must leave fewer cards in the hand and the deck.
    uses_up = estimate.attaches_from in ("hand", "deck") or (
        estimate.spends and (estimate.draws or not estimate.gains)
    )
    if (unlimited and not uses_up) or estimate.sacrifices:
        return ENDLESS
    return _effect(table, estimate, table.mine.hand)


def _play(table: BoardEvaluator, card: Card) -> float:
    if card.hp:
        return BENCH + _rank(table.use(card, ()))
    if "Stadium" in card.tags:
        view = table.view
        return UNWISE if view.stadium and view.stadium_owner == table.seat else TOOL
    return _effect(table, reading(card).play, table.mine.hand - 1, "Supporter" in card.tags)


def _effect(table: BoardEvaluator, estimate: EffectEstimate, hand: int, is_supporter: bool = False) -> float:
    """`hand` is its size without the card that is being played."""
    if estimate.sacrifices or not table.affords(estimate, hand):
        return UNWISE
    drawn = estimate.draws + max(0, estimate.fills_to - (0 if estimate.hand_to else hand - estimate.spends))
    if estimate.ends_turn:
        return ATTACK + _rank(estimate.worth + 6 * drawn)
    if estimate.hand_to:
        lacks_energy = not any(card.provides for card in table.view.hand)
        change = drawn - hand + 3 * lacks_energy
        return NEW_HAND + _rank(10 * change) if change >= 0 else UNWISE
    if estimate.gusts:
        foe, bench = table.theirs.active, table.theirs.bench
        gain = max(map(table.as_prey, bench)) - table.as_prey(foe) if foe and bench else 0
        if gain > 20:
            return GUST + _rank(gain)
    elif estimate.switches and _gain_by_switching(table) > 10:
        return SWITCH
    if (estimate.gusts or estimate.switches) and not drawn:
        return UNWISE
    healed = min(estimate.heals, max(mon.damage for mon in table.mons))
    worth = (
        estimate.worth
        + healed
        + (8 * drawn if hand < FULL_HAND else -1)
        - 4 * estimate.spends
        - estimate.recoil / 2
    )
    if worth < 0:
        return UNWISE
    # What costs cards waits until the hand has given what it can.
    return (NEW_HAND if estimate.spends else DRAW if is_supporter else EFFECT) + _rank(worth)
