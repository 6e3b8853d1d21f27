"""Keeping a player's Pokémon decks, by name."""

from itertools import count

from msgspec.structs import replace

from sekundant_bot.referee.match import lifecycle
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import decks, matches
from sekundant_bot.store.db.database import Tx
from sekundant_bot.text.names import tidy
from sekundant_data.pokemon.decks import Deck

MOST_DECKS = 20


async def own(tx: Tx, user: int, number: int) -> Deck:
    deck = (await decks.of_user(tx, user)).get(number)
    if deck is None:
        raise Refused("refused-no-deck")
    return deck


async def keep(tx: Tx, user: int, deck: Deck, name: str = "") -> int:
    """A list sent under the name of a kept deck replaces it. The same list sent again is the same deck."""
    kept, name = await decks.of_user(tx, user), tidy(name)
    twin = next(
        (
            n
            for n, old in kept.items()
            if (old.name.casefold() == name.casefold() if name else old.cards == deck.cards)
        ),
        None,
    )
    if twin is not None:
        await decks.save(tx, twin, replace(deck, name=name or kept[twin].name))
    elif len(kept) >= MOST_DECKS:
        raise Refused("refused-many-decks", most=MOST_DECKS)
    else:
        stem = name or tidy(deck.name, 28)
        names = (stem if n == 1 else f"{stem} {n}" for n in count(1))
        free = next(each for each in names if each not in [old.name for old in kept.values()])
        twin = await decks.add(tx, user, replace(deck, name=free))
    await _show_the_change(tx, user)
    return twin


async def rename(tx: Tx, user: int, number: int, name: str) -> None:
    deck, name = await own(tx, user, number), tidy(name)
    if not name:
        raise Refused("refused-empty-name")
    if any(
        n != number and old.name.casefold() == name.casefold()
        for n, old in (await decks.of_user(tx, user)).items()
    ):
        raise Refused("refused-deck-name", name=name)
    await decks.save(tx, number, replace(deck, name=name))
    await _show_the_change(tx, user)


async def remove(tx: Tx, user: int, number: int) -> None:
    await own(tx, user, number)
    await decks.remove(tx, number)
    await _show_the_change(tx, user)


async def _show_the_change(tx: Tx, user: int) -> None:
    for match in await matches.live_of(tx, user):
        if match.stage == "preparing":
            lifecycle.redraw(tx, match, match.seat_of(user) or 0)
