"""Working a stale season out from a snapshot, and writing what differs in short transactions."""

from functools import partial
from typing import NamedTuple

from sekundant_bot import process_pool
from sekundant_bot.referee.league import ladder
from sekundant_bot.store import leagues, recounts
from sekundant_bot.store.db.database import Database, Tx
from sekundant_bot.store.leagues import Member, Result
from sekundant_bot.store.recounts import Records, Seasons

MOST_IN_PLACE = 100
"""More records than this go to a worker process."""
WRITTEN_AT_ONCE = 10


class Differences(NamedTuple):
    members: list[Member]
    results: list[Result]


def _differences(records: Records, season: int, is_present: bool) -> Differences:
    stored, results = records.decode()
    members, changed = ladder.replayed(stored, results, season)
    moved = [new for old, new in zip(stored, members, strict=True) if old != new]
    # Members carry only the present season's ratings.
    return Differences(moved if is_present else [], changed)


async def recount(database: Database, league: int) -> None:
    """One of the league's stale seasons. If its results change meanwhile, it is left stale."""
    async with database.long_read() as tx:
        seen = await recounts.seasons(tx, league)
        season = max((season for season, revision in seen.stale.items() if revision > 0), default=None)
        if season is None:
            return
        records = await recounts.records(tx, league)
    work = partial(_differences, records, season, season == seen.present)
    is_small = len(records.members) + len(records.results) <= MOST_IN_PLACE
    members, results = work() if is_small else await process_pool.run(work, ("league", league))
    while True:
        batch = Differences(members[:WRITTEN_AT_ONCE], results[:WRITTEN_AT_ONCE])
        members, results = members[WRITTEN_AT_ONCE:], results[WRITTEN_AT_ONCE:]
        async with database.write() as tx:
            if not (await _is_unchanged(tx, league, season, seen) and await _write(tx, league, batch)):
                return
            if not (members or results):
                await recounts.unmark(tx, league, season)
                return


async def _is_unchanged(tx: Tx, league: int, season: int, seen: Seasons) -> bool:
    now = await recounts.seasons(tx, league)
    return (now.present, now.stale.get(season)) == (seen.present, seen.stale[season])


async def _write(tx: Tx, league: int, batch: Differences) -> bool:
    """Into the records as they are now, since a name or a claim may have changed.

    False if a member has been erased meanwhile, and so goes by another number.
    """
    for counted in batch.members:
        if (member := await leagues.member(tx, league, counted.user)) is None:
            return False
        member.rating, member.score = counted.rating, counted.score
        await leagues.save_members(tx, league, member)
    for changed in batch.results:
        if result := await leagues.result_of(tx, changed.match):
            result.rated = changed.rated
            await leagues.keep_results(tx, league, result)
    return True
