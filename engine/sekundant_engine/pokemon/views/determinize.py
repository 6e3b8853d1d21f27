"""Drawing anew all that a seat cannot see, the opponent's deck list included."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from sekundant_engine.core import Chance, Seat
from sekundant_engine.pokemon.effects.sources import Pile
from sekundant_engine.pokemon.effects.steps.attacking import CopyMoved, CopySupporter, Strike
from sekundant_engine.pokemon.effects.steps.moving import Draw, MoveCards
from sekundant_engine.pokemon.effects.values import JustMoved
from sekundant_engine.pokemon.mechanics import prize_knowledge
from sekundant_engine.pokemon.mechanics.modifiers import BENCH
from sekundant_engine.pokemon.model.cards import TYPES, Card
from sekundant_engine.pokemon.model.context import YES_NO
from sekundant_engine.pokemon.model.nodes import walk
from sekundant_engine.pokemon.model.state import PILES, SPOTS, Frame, GameState, KnockOutRecord
from sekundant_engine.pokemon.turn import setup
from sekundant_engine.pokemon.turn.turns import run_on

LIKELY_COPIES = 3
ENERGY_SHARE = 0.3
"""Of a made-up deck list."""
OPEN_ANSWERS = frozenset((*SPOTS[0], *SPOTS[1], *YES_NO))


def hidden_places(match: GameState, viewer: Seat, owner: Seat) -> list[tuple[list[int], int]]:
    """The owner's piles whose cards the viewer does not know, each with the place from which that is so."""
    side = match.sides[owner]
    seen = {
        pile
        for asked in match.questions
        if asked.seat == viewer
        for seat, pile in asked.sees
        if seat == owner
    }
    seen |= {"hand"} if owner == viewer else set()
    seen |= {"aside"} if viewer in side.aside_seen_by else set()
    known = {"prizes": max(prize_knowledge.known(match, owner, viewer), default=-1) + 1}
    return [
        (side.pile(name), known.get(name, 0))
        for name in ("hand", "deck", "prizes", "aside")
        if name not in seen
    ]


def determinize(
    match: GameState, viewer: Seat, dice: Random, guesses: Sequence[Sequence[Card]] = ()
) -> GameState:
    """`guesses` are deck lists that the opponent may have brought.

    The result has a table of cards of its own, for the real one names all that is in both decks.
    """
    match, rival = match.copy(), 1 - viewer
    match.chance = Chance(dice.randbytes(32))
    orders = [_gather_prizes(match, owner, viewer) for owner in (0, 1)]
    table, own = match.cards, sorted(setup.owned(match, viewer), key=lambda card: match.cards[card].id)
    holes = [(pile, len(pile) - start) for pile, start in hidden_places(match, viewer, rival)]
    for pile, count in holes:
        del pile[len(pile) - count :]
    _forget(match, rival)
    seen = sorted(setup.owned(match, rival), key=lambda card: table[card].id)
    unseen = _unseen(
        [table[card] for card in seen],
        sum(count for _, count in holes),
        [table[card] for card in own],
        guesses,
        dice,
    )
    asked = match.question_for(viewer)
    if asked and asked.naming:
        # The last hole is the card that lies aside.
        _put_first(unseen, asked.naming, dice)
    cards: list[Card] = []
    places: dict[str, int] = {}

    def place(card: Card) -> int:
        if card.id not in places:
            places[card.id] = len(cards)
            cards.append(card)
        return places[card.id]

    numbers = {card: place(table[card]) for card in dict.fromkeys(own + seen)} | {-1: -1}
    # A card that was seen and has gone back into hiding may still be spoken of.
    _renumber(match, lambda card: numbers[card] if card in numbers else place(table[card]))
    pool = [place(card) for card in unseen]
    match = replace(match, cards=tuple(cards))
    for frame in (*match.stack, *match.queue):
        frame.moved = tuple([max(card, 0) for card in frame.moved])
    # A hand that lies open does not show the order in which it was drawn.
    match.sides[rival].hand.sort()
    for pile, count in holes:
        pile += [pool.pop() for _ in range(count)]
    deck, start = match.sides[viewer].deck, match.sides[viewer].deck_known_from
    top = [] if start is None else deck[start:]
    del deck[len(deck) - len(top) :]
    _shuffle_own(match, viewer, dice)
    for owner, side in enumerate(match.sides):
        _reorder_prizes(match, owner, sorted(range(len(side.prizes)), key=orders[owner].__getitem__))
        side.deck.sort()
        dice.shuffle(side.deck)
    deck += top
    ask_again(match, rival, dice)
    return match


def _gather_prizes(match: GameState, owner: Seat, viewer: Seat) -> list[int]:
    """Put the Prize cards that the viewer knows at the bottom, and say where each card has come from."""
    known = prize_knowledge.known(match, owner, viewer)
    order = sorted(range(len(match.sides[owner].prizes)), key=lambda place: place not in known)
    _reorder_prizes(match, owner, order)
    return order


def _reorder_prizes(match: GameState, owner: Seat, order: list[int]) -> None:
    side, seen = match.sides[owner], prize_knowledge.of(match, owner)
    side.prizes[:] = [side.prizes[place] for place in order]
    prize_knowledge.keep(side, [seen[place] for place in order])


def _put_first(unseen: list[Card], name: str, dice: Random) -> None:
    """The viewer has been told this name of a Pokémon, and nothing else of it."""
    place = next((place for place, card in enumerate(unseen) if card.name == name), None)
    if place is None:
        unseen[0] = Card(f"guessed {name}", name, ("Pokémon", "Basic"), hp=10 * dice.randint(6, 20))
    else:
        unseen[0], unseen[place] = unseen[place], unseen[0]


def _shuffle_own(match: GameState, viewer: Seat, dice: Random) -> None:
    prizes, seen = match.sides[viewer].prizes, prize_knowledge.of(match, viewer)
    mixed = [
        place
        for place in prize_knowledge.places(match, viewer, prize_knowledge.MIXED)
        if not seen[place] >> viewer & 1
    ]
    for place, card in zip(mixed, dice.sample(sorted([prizes[p] for p in mixed]), len(mixed)), strict=True):
        prizes[place] = card
    places = hidden_places(match, viewer, viewer)
    # Sorted first, so that the result does not depend on how the cards really lie.
    pool = sorted([card for pile, start in places for card in pile[start:]])
    dice.shuffle(pool)
    for pile, start in places:
        pile[start:] = [pool.pop() for _ in pile[start:]]


def _forget(match: GameState, rival: Seat) -> None:
    """Wipe the traces that hidden cards leave outside the piles."""
    match.sides[rival].placing = ()
    match.questions = tuple(
        [replace(q, cards=(), subject=-1) if q.seat == rival else q for q in match.questions]
    )
    for frame in (*match.stack, *match.queue):
        if frame.moved and not _reads_moved(frame):
            frame.moved = (-1,) * len(frame.moved)
        # An answer that fits no question is asked for again.
        frame.answers = tuple(
            (by, picks if by != rival or all(p in OPEN_ANSWERS or p.isdigit() for p in picks) else ("",))
            for by, picks in frame.answers
        )


def _reads_moved(frame: Frame) -> bool:
    """Whether the effect goes on to ask which cards it has just moved: then they have been shown."""
    for step in reversed(frame.todo):
        for node in walk(step):
            if isinstance(node, CopyMoved | CopySupporter) or (isinstance(node, JustMoved) and node.only):
                return True
            if isinstance(node, Pile) and node.just_moved:
                return True
        puts_back = isinstance(step, MoveCards) and step.source.zone == "aside"
        if isinstance(step, MoveCards | Draw) and not puts_back:
            return False
    return False


def _renumber(match: GameState, new: Callable[[int], int]) -> None:
    """Change every number that stands for a card."""

    def each(cards: tuple[int, ...]) -> tuple[int, ...]:
        return cards and tuple(map(new, cards))

    match.stadium = new(match.stadium)
    for side in match.sides:
        for name in PILES:
            pile = side.pile(name)
            pile[:] = map(new, pile)
        for mon in side.mons:
            mon.top, mon.under = new(mon.top), each(mon.under)
            mon.energy, mon.tools = each(mon.energy), each(mon.tools)
            mon.striker = mon.striker and (mon.striker[0], new(mon.striker[1]))
        side.played, side.placing = each(side.played), each(side.placing)
        side.falls = tuple([KnockOutRecord(fall.turn, new(fall.card), fall.by_attack) for fall in side.falls])
        side.attackers = tuple([replace(each, card=new(each.card)) for each in side.attackers])
        if last := side.last_attack:
            side.last_attack = last[0], new(last[1]), last[2]
    for frame in (*match.stack, *match.queue):
        frame.card, frame.moved = new(frame.card), each(frame.moved)
        frame.todo = [replace(op, card=new(op.card)) if isinstance(op, Strike) else op for op in frame.todo]
    match.questions = tuple(
        [replace(q, card=new(q.card), subject=new(q.subject), cards=each(q.cards)) for q in match.questions]
    )


def _unseen(
    seen: list[Card], count: int, own: list[Card], guesses: Sequence[Sequence[Card]], dice: Random
) -> list[Card]:
    """The rest of a deck that has shown these cards, in random order."""
    shown = Counter([card.id for card in seen])
    fitting = [
        deck
        for deck in guesses
        if len(deck) == len(seen) + count and not shown - Counter([card.id for card in deck])
    ]
    if not fitting and len(own) == len(seen) + count and not shown - Counter([card.id for card in own]):
        fitting = [own]
    if not fitting:
        return _made_up(seen, count, own, dice)
    rest = []
    for card in dice.choice(fitting):
        if shown.get(card.id):
            shown[card.id] -= 1
        else:
            rest.append(card)
    dice.shuffle(rest)
    return rest


def _made_up(seen: list[Card], count: int, own: list[Card], dice: Random) -> list[Card]:
    """More of what has been seen, Energy for its attacks, and for the rest the viewer's own cards."""
    copies, distinct = Counter([card.name for card in seen]), {card.name: card for card in seen}.values()
    rest = [
        card
        for card in distinct
        if "Energy" not in card.tags
        for _ in range(LIKELY_COPIES - copies[card.name])
    ]
    needs = [unit for card in distinct for attack in card.attacks for unit in attack.cost if unit in TYPES]
    energy = [card for card in seen if "Basic Energy" in card.tags] + [_basic(unit) for unit in needs]
    energy = energy or [card for card in own if "Energy" in card.tags]
    if energy:
        wanted = round(ENERGY_SHARE * (len(seen) + count)) - sum("Energy" in card.tags for card in seen)
        rest += dice.choices(energy, k=max(0, wanted))
    others = [card for card in own if "Energy" not in card.tags and card.name not in copies] or own
    while len(rest) < count:
        rest += dice.sample(others, min(len(others), count - len(rest)))
    rest = dice.sample(rest, count)
    # It must be able to set up.
    if rest and not any("Basic" in card.tags for card in (*seen, *rest)):
        rest[0] = next((card for card in own if "Basic" in card.tags), rest[0])
    return rest


def _basic(kind: str) -> Card:
    return Card(f"guessed {kind}", f"{kind} Energy", ("Energy", "Basic Energy"), provides=(kind,))


def ask_again(match: GameState, seat: Seat, dice: Random) -> None:
    """Make the seat's secret choices and its question fit its hidden cards, after those have been changed."""
    side = match.sides[seat]
    if match.phase == "setup" and side.hand:
        if not setup.starters(match, seat, side.hand[: setup.HAND]):
            pile = next(
                pile for pile in (side.deck, side.prizes, side.hand) if setup.starters(match, seat, pile)
            )
            place = pile.index(setup.starters(match, seat, pile)[0])
            side.hand[0], pile[place] = pile[place], side.hand[0]
        kind = next((asked.kind for asked in match.questions if asked.seat == seat), "")
        able = setup.starters(match, seat, side.hand[: setup.HAND])
        dice.shuffle(able)
        side.placing = tuple(able[: {"active": 0, "bench": 1}.get(kind, 1 + BENCH)])
        match.questions = tuple(
            setup.question(match, seat, kind) if q.seat == seat else q for q in match.questions
        )
    elif match.phase != "setup" and any(asked.seat == seat for asked in match.questions):
        if match.stack:
            frame = match.stack[-1]
            theirs = next(
                (place for place, (by, _) in enumerate(frame.answers) if by == seat), len(frame.answers)
            )
            frame.answers = frame.answers[:theirs]
        match.questions = ()
        run_on(match, insists=True)
        match.scratch.log = []
