"""A player's part in a league: signing up, handing in, dropping out, and results from a real table."""

import secrets

from sekundant_bot.referee.games import ADAPTERS
from sekundant_bot.referee.games.adapter import DeckChoice
from sekundant_bot.referee.league import ladder, organising, running
from sekundant_bot.referee.league.organising import open_table, takes_entries
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import leagues, outbox, tournaments
from sekundant_bot.store.db.database import Tx
from sekundant_bot.store.leagues import Claim, League, Member
from sekundant_bot.store.matches import Match, Player
from sekundant_bot.store.outbox import Note
from sekundant_bot.store.people import User
from sekundant_bot.store.tournaments import Entrant, Pairing, Tournament
from sekundant_bot.text.names import NOBODY, apart_from

MOST_ENTRANTS = 512


async def join_by_link(tx: Tx, number: int, token: str, user: User) -> League:
    league = await leagues.load(tx, number)
    if league is None or not secrets.compare_digest(token.encode(), league.token.encode()):
        raise Refused("refused-no-league")
    member = await ladder.join(tx, league.id, user.id, user.name)
    member.used_at = tx.now
    await leagues.save_members(tx, league.id, member)
    return league


async def sign_up(tx: Tx, tournament: Tournament, user: User) -> Entrant:
    place = tournament.place_of(user.id)
    if place is not None and not tournament.entrants[place].dropped:
        return tournament.entrants[place]
    if not takes_entries(tournament) or (place is not None and tournament.entrants[place].removed):
        raise Refused("refused-entries-closed")
    if place is None:
        if len(tournament.entrants) >= MOST_ENTRANTS:
            raise Refused("refused-many-entrants", most=MOST_ENTRANTS)
        name = user.name
        for other in tournament.entrants:
            name = apart_from(name, other.name)
        place = len(tournament.entrants)
        tournament.entrants.append(Entrant(user.id, name))
    entrant = tournament.entrants[place]
    # Once it has begun, nobody is paired who has nothing to play with.
    entrant.dropped = tournament.stage == "running" and not (entrant.entry or tournament.at_tables)
    await tournaments.save(tx, tournament)
    return entrant


def _as_if_seated(tx: Tx, league: League, tournament: Tournament, user: User) -> Match:
    return running.new_match(tx, league, [Player(user.id, user.name), Player(0, "")], tournament)


async def entries(tx: Tx, league: League, tournament: Tournament, user: User) -> list[DeckChoice]:
    return await ADAPTERS[league.game].entries(tx, _as_if_seated(tx, league, tournament, user), 0)


def may_hand_in(tournament: Tournament, entrant: Entrant) -> bool:
    return takes_entries(tournament) and (tournament.stage == "signup" or not entrant.entry)


async def hand_in(tx: Tx, league: League, tournament: Tournament, user: User, chosen: str) -> None:
    """A copy is kept, so later changes to the player's deck do not reach the tournament."""
    entrant = await sign_up(tx, tournament, user)
    if not may_hand_in(tournament, entrant):
        raise Refused("refused-entry-locked")
    entry = next((each for each in await entries(tx, league, tournament, user) if each.id == chosen), None)
    if entry is None:
        raise Refused("refused-stale-page")
    match = _as_if_seated(tx, league, tournament, user)
    match.players[0].entry = chosen
    await tournaments.hand_in(tx, tournament.id, user.id, await ADAPTERS[league.game].pack(tx, match, 0))
    entrant.entry, entrant.dropped = dict(entry.names), False
    await tournaments.save(tx, tournament)


async def claim(
    tx: Tx, league: League, member: Member, rival: int, result: str, tournament: Tournament | None
) -> Claim:
    """Say how a match at a real table ended. It counts once the opponent agrees."""
    if (
        result not in ("a", "b", "draw")
        or rival <= 0
        or rival == member.user
        or not await leagues.member(tx, league.id, rival)
    ):
        raise Refused("refused-stale-page")
    member.claim = Claim(rival, result, secrets.token_hex(3))
    if tournament is not None:
        member.claim.tournament, member.claim.round = tournament.id, len(tournament.rounds)
        _claimed_table(tournament, member.user, member.claim)
    await leagues.save_members(tx, league.id, member)
    return member.claim


def _claimed_table(tournament: Tournament, user: int, claimed: Claim) -> Pairing:
    table = open_table(tournament, tournament.place_of(user))
    if (
        table is None
        or claimed.round != len(tournament.rounds)
        or tournament.place_of(claimed.rival) not in (table.a, table.b)
    ):
        raise Refused("refused-stale-page")
    if claimed.result == "draw" and tournament.rounds[-1].knockout:
        raise Refused("refused-no-draws")
    return table


async def answer_claim(
    tx: Tx, league: League, member: Member, claimant: int, mark: str, agrees: bool
) -> None:
    other = await leagues.member(tx, league.id, claimant)
    claimed = other.claim if other else None
    if other is None or claimed is None or (claimed.rival, claimed.mark) != (member.user, mark):
        raise Refused("refused-stale-page")
    other.claim = None
    # Both may have reported the same match, which must count once.
    member.claim = None if agrees and member.claim and member.claim.rival == claimant else member.claim
    await leagues.save_members(tx, league.id, other, member)
    tournament = await tournaments.load(tx, claimed.tournament)
    if not agrees:
        outbox.send(tx, claimant, Note("note-claim-refused", {"name": member.name}, person=member.user))
    elif tournament is None:
        await organising.enter_match(
            tx, league, [Player(m.user, m.name) for m in (other, member)], claimed.result
        )
    else:
        table = _claimed_table(tournament, claimant, claimed)
        turned = {"a": "b", "b": "a"} if tournament.place_of(claimant) == table.b else {}
        await organising.set_result(
            tx, league, tournament, table, turned.get(claimed.result, claimed.result), agreed=True
        )


async def erase(tx: Tx, user: User) -> None:
    """Its results stay, under a number that leads to nobody, since its opponents' ratings rest on them."""
    stand_in = await leagues.unused_number(tx)
    for league, member in (await leagues.memberships(tx, user.id)).items():
        await leagues.remove_member(tx, league, user.id)
        await leagues.add_member(
            tx, league, Member(user=stand_in, name=NOBODY, rating=member.rating, score=member.score)
        )
        results = await leagues.results_of(tx, league, user.id)
        for result in results:
            first = result.users[0] == user.id
            result.users = (stand_in, result.users[1]) if first else (result.users[0], stand_in)
            result.entries = ({}, result.entries[1]) if first else (result.entries[0], {})
        await leagues.keep_results(tx, league, *results)
        for other in await leagues.members_of(tx, league):
            if other.claim is not None and other.claim.rival == user.id:
                other.claim = None
                await leagues.save_members(tx, league, other)
        for tournament in await tournaments.of_league(tx, league):
            if (place := tournament.place_of(user.id)) is not None:
                tournament.entrants[place] = Entrant(stand_in, NOBODY, dropped=True)
                await running.wake(tx, tournament)
    await tournaments.erase_registrations(tx, user.id)
