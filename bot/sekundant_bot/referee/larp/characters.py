"""Which characters an account plays, and whether they may duel."""

from sekundant_bot.store import journal, larps, passports
from sekundant_bot.store.db.database import Tx
from sekundant_bot.store.journal import Entry
from sekundant_bot.store.larps import Larp
from sekundant_bot.store.matches import Match, Player
from sekundant_bot.store.passports import Passport
from sekundant_bot.store.people import User
from sekundant_bot.text.names import tidy
from sekundant_data.passports import LONGEST_NAME


def shown(passport: Passport) -> str:
    return tidy(passport.name, LONGEST_NAME) or f"#{passport.id}"


def as_player(passport: Passport) -> Player:
    return Player(passport.user or 0, shown(passport), passport=passport.id)


async def bind(tx: Tx, passport: Passport, user: int, how: str) -> None:
    passport.user, passport.awaits_username = user, False
    passport.spent_token, passport.token = passport.token, None
    await passports.save(tx, passport)
    await journal.write(tx, passport.event, Entry(what=how, user=user, passport=passport.id))


async def match_username(tx: Tx, user: User) -> None:
    """Give the user the characters that wait for their username. It must be fresh from Telegram."""
    for passport in await passports.awaiting(tx, user.username) if user.username else ():
        if not (await larps.get(tx, passport.event)).closed:
            await bind(tx, passport, user.id, "matched")


async def characters(tx: Tx, event: int | None, user: int) -> list[Passport]:
    """The user's characters at an event, the one last chosen first."""
    held = [passport for passport in await passports.held_by(tx, user) if passport.event == event]
    return sorted(held, key=lambda passport: -passport.chosen_at)


async def is_at_an_event(tx: Tx, user: int) -> bool:
    """Whether the user holds a character of an event that is not closed."""
    for passport in await passports.held_by(tx, user):
        if not (await larps.get(tx, passport.event)).closed:
            return True
    return False


def hindrance(larp: Larp, passport: Passport, by_master: bool = False) -> str | None:
    """Why the character may not duel. A game master may overrule the event's options, and no more."""
    state = passport.mark.state
    if state == "dead":
        return "dead"
    if passport.unsettled is not None:
        return "unsettled"
    option = {"wounded": "wounded_duel", "trophy": "trophies_duel"}.get(state)
    if option is not None and larp.option(option) == "no" and not by_master:
        return state
    return None if passport.styles else "no-style"


async def fighters(tx: Tx, larp: Larp, user: int) -> list[Passport]:
    """The user's characters who may duel."""
    return [each for each in await characters(tx, larp.id, user) if hindrance(larp, each) is None]


async def is_involved(tx: Tx, match: Match, user: int) -> bool:
    """Whether the user fought in the duel, or now plays someone who did."""
    held = {passport.id for passport in await passports.held_by(tx, user)}
    return any(player.user == user or player.passport in held for player in match.players)
