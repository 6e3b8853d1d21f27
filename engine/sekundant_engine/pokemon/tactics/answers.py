"""Answers to what effects and setting up ask. Each comes as a list of answers, the best first."""

from collections.abc import Iterator

from sekundant_engine.core import Decision
from sekundant_engine.pokemon.effects.steps.control import May, OneOf
from sekundant_engine.pokemon.model.cards import ANY, Card
from sekundant_engine.pokemon.model.nodes import walk
from sekundant_engine.pokemon.tactics.judging import RESERVE, BoardEvaluator, promise, units_of
from sekundant_engine.pokemon.tactics.reading import CONDITION_WORTH, EffectEstimate, read, reading
from sekundant_engine.pokemon.views.view import Asking

Picks = tuple[str, ...]
GAINS = ("hand", "bench", "attached", "evolve", "deck_top", "copy")
"""Where it is good for one's own card to go."""
HARMS = ("damage", "counters", "knock_out", "devolve", "discard", "lost", "deck", "take")


def answers(table: BoardEvaluator, decision: Decision) -> Iterator[Picks]:
    asking, kind, options = table.view.asking, decision.kind, decision.options
    assert asking is not None
    if not decision.most:
        yield ()
    elif asking.cards:
        yield from _cards(table, asking, decision)
    elif kind in ("pokemon", "counters"):
        yield from _spots(table, asking, decision)
    elif kind == "prize":
        yield options[len(options) - decision.most :]
    else:
        for option in sorted(options, key=lambda each: -_word(table, asking, each)):
            yield (option,)


def _word(table: BoardEvaluator, asking: Asking, option: str) -> float:
    match asking.kind:
        case "may":
            gists = [read(node.steps) for node in walk(asking.card) if isinstance(node, May)]
            return 0.5 if option == "no" else not gists or any(_is_wise(table, each) for each in gists)
        case "mulligan" | "number":
            return int(option) * (-1 if "draw" in asking.why and table.mine.deck < 2 * RESERVE else 1)
        case "attack" if asking.subject:
            powers = zip(asking.subject.attacks, reading(asking.subject).power, strict=True)
            return max(power for attack, power in powers if attack.name == option)
        case "option" if option.isdigit():
            choices = next((node.choices for node in walk(asking.card) if isinstance(node, OneOf)), ())
            gists = [read(steps) for steps in choices[int(option) - 1 : int(option)]]
            return sum(_is_wise(table, g) * (1 + g.damage + g.worth + 8 * g.draws) for g in gists)
    return CONDITION_WORTH.get(option, option == "first")


def _is_wise(table: BoardEvaluator, estimate: EffectEstimate) -> bool:
    return table.affords(estimate, table.mine.hand) and not (estimate.sacrifices and not table.mine.bench)


def _cards(table: BoardEvaluator, asking: Asking, decision: Decision) -> Iterator[Picks]:
    offered = dict(zip(decision.options, asking.cards, strict=True))
    if decision.kind == "active":
        yield from ((name,) for name in sorted(offered, key=lambda name: -_as_opener(offered[name])))
        return
    if decision.kind == "order":
        ranked = sorted(decision.options, key=lambda name: -table.use(offered[name], table.view.hand))
        yield tuple(ranked)
        return
    theirs = any(seat != table.seat for seat, _, _ in asking.sees)
    returns = asking.zone == "discard" and asking.why.startswith("deck")
    wanted = theirs or returns or asking.why in GAINS or decision.kind in ("bench", "extra")
    count = decision.most
    if wanted and asking.zone == "deck" and not theirs:
        count = min(count, max(decision.least, table.mine.deck - RESERVE // 2))
    elif not wanted and asking.zone == "deck":
        count = decision.least
    best = _one_by_one(table, asking, decision, count, wanted, None)
    yield best
    for first in offered if count else ():
        yield _one_by_one(table, asking, decision, count, wanted, first)
    yield best[: decision.least]


def _as_opener(card: Card) -> float:
    return promise(card, (ANY,)) + card.hp / 4 - 5 * card.retreat


def _one_by_one(
    table: BoardEvaluator, asking: Asking, decision: Decision, count: int, wanted: bool, first: str | None
) -> Picks:
    """Each pick changes what the next is worth: a second copy is not as good as the first."""
    left, hand, picks = list(zip(decision.options, asking.cards, strict=True)), list(table.view.hand), []
    from_hand, active = asking.zone == "hand", table.mine.active

    def worth(card: Card) -> float:
        if asking.zone == "attached":
            needed = active and any(u in attack.cost for u in card.provides for attack in active.card.attacks)
            return len(card.provides) + bool(needed)
        place = next((n for n, each in enumerate(hand) if each is card), None) if from_hand else None
        return table.use(card, hand if place is None else hand[:place] + hand[place + 1 :])

    for _ in range(count):
        distinct = dict(left)
        name = first or (max if wanted else min)(distinct, key=lambda each: worth(distinct[each]))
        card, first = distinct[name], None
        del left[[each for each, _ in left].index(name)]
        picks.append(name)
        if from_hand:
            hand = [each for n, each in enumerate(hand) if each is not card or card in hand[:n]]
        elif wanted:
            hand.append(card)
    return tuple(sorted(picks))


def _spots(table: BoardEvaluator, asking: Asking, decision: Decision) -> Iterator[Picks]:
    worth = {spot: _spot(table, asking, spot) for spot in dict.fromkeys(decision.options)}
    ranked = sorted(worth, key=lambda spot: -worth[spot])
    for first in ranked:
        order = [first, *(spot for spot in ranked if spot != first)]
        picks: list[str] = []
        spare: list[str] = []
        for spot in order:
            offered, mon = decision.options.count(spot), table.at(spot)
            # Counters past a Knock Out are wasted.
            enough = max(1, (mon.hp - mon.damage) // 10) if asking.why == "counters" else offered
            harmful = asking.why in HARMS[:-1] and table.is_mine(spot)
            useful = 0 if harmful else min(offered, enough)
            picks += [spot] * useful
            spare += [spot] * (offered - useful)
        yield tuple((picks + spare)[: max(decision.least, min(decision.most, len(picks)))])


def _spot(table: BoardEvaluator, asking: Asking, spot: str) -> float:
    mon, why = table.at(spot), asking.why
    left, strength = mon.hp - mon.damage, promise(mon.card, units_of(mon))
    if not table.is_mine(spot):
        if why == "switch":
            return table.as_prey(mon)
        if why in ("damage", "counters"):
            return 200 * mon.card.prizes / max(left, 10) + strength / 40
        return 100 + strength if why in HARMS or why in ("copy", "choose") else -strength
    active = mon is table.mine.active
    if why in ("switch", "promote"):
        return table.as_active(mon, table.view.player != table.seat or "energy" not in table.mine.spent)
    if why == "attach":
        return table.hunger(mon, asking.subject.provides if asking.subject else (ANY,))
    if why in ("heal", "take_counters", "hand"):
        return min(mon.damage, 60) + strength / 4 + 20 * active
    if why in ("damage", "counters"):
        return left - strength - 500
    return -strength - 30 * active if why in HARMS else strength + 30 * active
