"""States that differ only in what a seat cannot see, made from the rules and with no help from `redeal`."""

from functools import cache

from msgspec.structs import replace

from sekundant_data.pokemon.starters import starter_decks
from sekundant_data.styles import standard_styles

DUEL_CARDS = sorted({card for style in standard_styles().values() for card in style.deck})
DUEL_CARDS += ["poison 2", "antidote 1"]


def other_duel(duel, seat, dice, share, own):
    """That `share` of the rival's hidden cards are others. With `own`, the seat's deck lies otherwise."""
    duel = duel.copy()
    rival = duel.fighters[1 - seat]
    for pile in (rival.hand, rival.deck, rival.banked, rival.discarded):
        pile[:] = [dice.choice(DUEL_CARDS) if dice.random() < share else card for card in pile]
    rival.hand.sort()
    if duel.phase == "bank" and not rival.deciding and rival.can_bank(duel.round.number):
        rival.banking = dice.choice([None, *rival.hand])
    rival.immune, rival.honour = dice.random() < 0.5, dice.choice([(), ("tricks", "lyanchin", "ribs")])
    if own:
        dice.shuffle(duel.fighters[seat].deck)
    return duel


@cache
def strangers():
    """Cards that are in neither deck, if only by their ids."""
    cards = {card.id: card for deck in starter_decks().values() for card in deck.compiled()}
    return tuple(replace(card, id=f"other {card.id}") for card in cards.values())


def face_down(match, owner, seat):
    """The places, each a pile and an index, of the owner's cards that the seat has not been shown."""
    side, mine = match.sides[owner], owner == seat
    # Between effects nothing lies open, whatever the state has noted.
    asked = [each for each in match.questions if each.seat == seat and each.kind != "turn"]
    open_piles = {pile for each in asked for whose, pile in each.sees if whose == owner}
    places = []
    if not mine and "hand" not in open_piles:
        places += [(side.hand, place) for place in range(len(side.hand))]
    if "deck" not in open_piles:
        put_on_top = side.deck_known_from if mine else None
        places += [(side.deck, place) for place in range(len(side.deck))[:put_on_top]]
    if "aside" not in open_piles and seat not in side.aside_seen_by and not any(q.naming for q in asked):
        places += [(side.aside, place) for place in range(len(side.aside))]
    if "prizes" not in open_piles:
        sights = dict(enumerate(side.prize_sights))
        for place in range(side.known_prizes if mine else 0, len(side.prizes)):
            if not sights.get(place, 0) & (1 << seat | 8 * mine):
                places.append((side.prizes, place))
    return places


def other_match(match, seat, dice, share, own):
    """As `other_duel`. With `own`, the seat's deck and Prize cards trade places too."""
    match = replace(match.copy(), cards=match.cards + strangers())
    rival, numbers = match.sides[1 - seat], range(len(match.cards))
    basics = [number for number in numbers if "Basic" in match.cards[number].tags]
    placed = {card: dice.choice(basics) for card in rival.placing}
    for pile, place in face_down(match, 1 - seat, seat):
        if pile is rival.hand and pile[place] in placed:
            pile[place] = placed[pile[place]]
        elif dice.random() < share:
            # Whether an opening hand has a Basic Pokémon is public.
            starts = pile[place] in basics
            others = [n for n in numbers if (n in basics) == starts] if match.phase == "setup" else numbers
            pile[place] = dice.choice(others)
    rival.placing = tuple(placed[card] for card in rival.placing)
    if own:
        places = face_down(match, seat, seat)
        cards = dice.sample([pile[place] for pile, place in places], len(places))
        for (pile, place), card in zip(places, cards, strict=True):
            pile[place] = card
        # A search shows what is in the deck, and not how it lies.
        deck, top = match.sides[seat].deck, match.sides[seat].deck_known_from
        deck[:top] = dice.sample(deck[:top], len(deck[:top]))
    return match


OTHER_WORLDS = {"duel": other_duel, "pokemon": other_match}
