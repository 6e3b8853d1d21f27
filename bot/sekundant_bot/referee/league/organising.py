"""What an organiser does. Every ruling is said in the group."""

import secrets

from msgspec.structs import replace

from sekundant_bot.referee.games import ADAPTERS
from sekundant_bot.referee.league import ladder, running, scoring
from sekundant_bot.referee.league.running import DAY
from sekundant_bot.referee.match import lifecycle, rulings
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import leagues, listings, matches, tournaments
from sekundant_bot.store.db.database import Tx
from sekundant_bot.store.leagues import League
from sekundant_bot.store.matches import Match, Player
from sekundant_bot.store.people import Group, User
from sekundant_bot.store.tournaments import Pairing, Round, Tournament
from sekundant_bot.text.names import tidy
from sekundant_engine.core import Outcome, Seat

CLOCKS = (2, 5, 10, 30, 60, 12 * 60, DAY, 3 * DAY)
SETTINGS: dict[str, tuple[str | int | bool, ...]] = {
    "system": ("swiss", "knockout", "robin"),
    "rounds_wanted": tuple(range(13)),
    "cut": (0, 2, 4, 8, 16),
    "best_of": (1, 3),
    "round_minutes": (0, 20, 30, 50, 75, DAY, 3 * DAY, 7 * DAY),
    "at_tables": (False, True),
}
MOST_UNFINISHED = 5
WINNERS: dict[str, Seat | None] = {"a": 0, "b": 1, "draw": None}


async def as_organiser(tx: Tx, number: int, user: User) -> League:
    league = await leagues.load(tx, number)
    member = await leagues.member(tx, league.id, user.id) if league else None
    if league is None or member is None or not member.organiser:
        raise Refused("refused-organisers-only")
    return league


async def take_charge(tx: Tx, group: Group, thread: int | None, game: str, admin: User) -> League:
    """Found the group's league for the game if there is none. Any of the group's admins may organise it."""
    league = next((each for each in await leagues.of_group(tx, group.id) if each.game == game), None)
    if league is None:
        terms = dict(ADAPTERS[game].league_terms)
        league = League(
            group=group.id, game=game, token=secrets.token_hex(6), terms=terms, move_minutes=10, thread=thread
        )
        await leagues.add(tx, league)
    member = await ladder.join(tx, league.id, admin.id, admin.name)
    member.organiser, member.used_at = True, tx.now
    await leagues.save_members(tx, league.id, member)
    return league


async def set_organiser(tx: Tx, league: League, user: int, organiser: bool) -> None:
    member = await leagues.member(tx, league.id, user) if user > 0 else None
    if member is None:
        raise Refused("refused-stale-page")
    member.organiser = organiser
    await leagues.save_members(tx, league.id, member)


async def new_season(tx: Tx, league: League) -> None:
    """Ratings start afresh. Matches under way count for the season that they began in."""
    league.season += 1
    await leagues.save(tx, league)
    await ladder.work_out(tx, league)
    running.tell_group(tx, league, "news-season", season=league.season)


def titled(text: str) -> str:
    if not tidy(text):
        raise Refused("refused-empty-name")
    return tidy(text, 48)


async def tournament_in(tx: Tx, league: League, number: int) -> Tournament:
    tournament = await tournaments.load(tx, number)
    if tournament is None or tournament.league != league.id:
        raise Refused("refused-no-tournament")
    return tournament


async def draft(tx: Tx, league: League, title: str) -> Tournament:
    if len(await listings.open_tournaments(tx, league.id, with_drafts=True)) >= MOST_UNFINISHED:
        raise Refused("refused-many-tournaments", most=MOST_UNFINISHED)
    tournament = Tournament(
        league=league.id, title=titled(title), terms=league.terms, seed=secrets.randbits(32)
    )
    await tournaments.add(tx, tournament)
    return tournament


def changeable(tournament: Tournament) -> list[str]:
    """The settings that it has, and that can still be changed."""
    names = {"draft": SETTINGS, "signup": SETTINGS, "running": ("rounds_wanted", "cut", "round_minutes")}.get(
        tournament.stage, ()
    )
    drawn = tournament.system == "knockout" or any(each.knockout for each in tournament.rounds)
    unused = {"rounds_wanted": drawn or tournament.system != "swiss", "cut": drawn}
    return [name for name in names if not unused.get(name)]


async def configure(tx: Tx, tournament: Tournament, name: str, place: int) -> None:
    if name not in changeable(tournament) or place >= len(SETTINGS[name]):
        raise Refused("refused-stale-page")
    setattr(tournament, name, SETTINGS[name][place])
    await tournaments.save(tx, tournament)


async def open_signup(tx: Tx, league: League, tournament: Tournament) -> None:
    if tournament.stage == "draft":
        tournament.stage, tournament.terms = "signup", league.terms
        await tournaments.save(tx, tournament)


def ready(tournament: Tournament) -> list[int]:
    return [
        n
        for n, each in enumerate(tournament.entrants)
        if not each.dropped and (each.entry or tournament.at_tables)
    ]


async def start(tx: Tx, tournament: Tournament) -> None:
    playing = ready(tournament)
    if tournament.stage != "signup":
        raise Refused("refused-stale-page")
    if len(playing) < 2:
        raise Refused("refused-few-entrants")
    for place, entrant in enumerate(tournament.entrants):
        if place not in playing and not entrant.dropped:
            running.tell(tx, tournament, place, "note-left-out")
    tournament.entrants, tournament.stage = [tournament.entrants[place] for place in playing], "running"
    await running.wake(tx, tournament)


async def _void(tx: Tx, games: list[int]) -> None:
    for number in games:
        match = await lifecycle.find(tx, number)
        if match.ruling != "void":
            await rulings.decide(tx, match, None, "void")


def _games_in(rounds: list[Round]) -> list[int]:
    return [number for each in rounds for table in each.tables for number in table.games]


async def pair_again(tx: Tx, league: League, tournament: Tournament) -> None:
    """The last round never was: its games are void, and it is paired from the results as they now stand."""
    if tournament.stage != "running" or not tournament.rounds:
        raise Refused("refused-stale-page")
    struck = [tournament.rounds.pop()]
    running.tell_group(
        tx, league, "news-paired-again", title=tournament.title, round=len(tournament.rounds) + 1
    )
    await running.wake(tx, tournament)
    await _void(tx, _games_in(struck))


async def cancel(tx: Tx, league: League, tournament: Tournament) -> None:
    """Games that were finished keep their ratings."""
    if tournament.stage in ("finished", "cancelled"):
        raise Refused("refused-stale-page")
    if tournament.stage != "draft":
        running.tell_group(tx, league, "news-cancelled", title=tournament.title)
    tournament.stage = "cancelled"
    await running.wake(tx, tournament)
    await _void(
        tx,
        [
            n
            for each in tournament.rounds
            for table in each.tables
            for n, game in table.games.items()
            if not game
        ],
    )


async def call_time(tx: Tx, tournament: Tournament) -> None:
    if tournament.stage != "running" or not tournament.rounds:
        raise Refused("refused-stale-page")
    for table in tournament.rounds[-1].tables:
        if table.games or tournament.at_tables:
            table.ends_at = tx.clock
    await running.wake(tx, tournament)


async def enter_match(
    tx: Tx, league: League, players: list[Player], result: str, tournament: Tournament | None = None
) -> Match:
    """A match that was played with real cards."""
    if result not in WINNERS or players[0].user == players[1].user:
        raise Refused("refused-stale-page")
    match = running.new_match(tx, league, players, tournament)
    match.stage = "finished"
    await matches.add(tx, match)
    await rulings.decide(tx, match, Outcome(WINNERS[result], "table"), "table")
    return match


def rests_on(tournament: Tournament, number: int) -> list[Round]:
    """The rounds of the bracket that were drawn from this round's results."""
    return [each for each in tournament.rounds[number + 1 :] if each.knockout]


async def set_result(
    tx: Tx, league: League, tournament: Tournament, table: Pairing, result: str, agreed: bool = False
) -> None:
    """Enter or correct a table's result. `none` is a loss for both, and "" has the table played again.

    An `agreed` result is the players' own report from a real table.
    """
    number = next(n for n, each in enumerate(tournament.rounds) if any(t is table for t in each.tables))
    this_round, last = tournament.rounds[number], number == len(tournament.rounds) - 1
    if (
        result not in (*WINNERS, "none", *[""] * last)
        or None in (table.a, table.b)
        or tournament.stage == "cancelled"
    ):
        raise Refused("refused-stale-page")
    if result == "draw" and this_round.knockout:
        raise Refused("refused-no-draws")
    if result and result == table.result:
        raise Refused("refused-same-result")
    games = [game for game, state in table.games.items() if state != "void"]
    await _let_back(tx, tournament, table, result)
    table.result, tournament.stage = result, "running"
    if not result:
        table.ends_at, table.called = None, False
    struck = _strike_what_followed(tournament, number)
    # One game is simply decided otherwise. A series is replaced by one result.
    decided = games.pop() if len(games) == 1 and result in WINNERS else None
    table.games |= dict.fromkeys(games, "void")
    if struck:
        running.tell_group(
            tx, league, "news-paired-again", title=tournament.title, round=len(tournament.rounds)
        )
    await running.wake(tx, tournament)
    await _void(tx, games + _games_in(struck))
    if decided is not None and agreed:
        await rulings.decide(
            tx, await lifecycle.find(tx, decided), Outcome(WINNERS[result], "table"), "table"
        )
    elif decided is not None:
        await correct(tx, await lifecycle.find(tx, decided), result)
    elif result in WINNERS:
        match = await enter_match(tx, league, running.players_at(tournament, table), result, tournament)
        table.games[match.id] = result
        await running.wake(tx, tournament)
    elif result == "none":
        names = " — ".join(player.name for player in running.players_at(tournament, table))
        running.tell_group(tx, league, "news-both-lose", title=tournament.title, players=names)
    if struck and len(tournament.rounds) > number + 1:
        running.show_standings(tx, league, tournament)
        running.announce_pairings(tx, league, tournament)


async def _let_back(tx: Tx, tournament: Tournament, table: Pairing, result: str) -> None:
    """A replay needs both players, and a no-show that is overruled drops nobody."""
    absence = any([(await lifecycle.find(tx, number)).ruling == "no-show" for number in table.games])
    for side, place in zip("ab", (table.a, table.b), strict=True):
        entrant = tournament.entrants[place or 0]
        excused = absence and table.result != side and result in (side, "draw") and not entrant.removed
        if entrant.user > 0 and (excused or not result):
            entrant.dropped = entrant.removed = False


def _strike_what_followed(tournament: Tournament, number: int) -> list[Round]:
    """Draw the bracket's next round again, and return what is struck. An unchanged pair keeps its games."""
    later = rests_on(tournament, number)
    if not later:
        return []
    earlier = tournament.rounds[: -len(later)]
    old = {(table.a, table.b): table for table in later[0].tables}
    # Whoever dropped out after the draw was still in when it was made.
    drawn = {place for pair in old for place in pair}
    entrants = [
        replace(each, dropped=each.dropped and n not in drawn) for n, each in enumerate(tournament.entrants)
    ]
    again = scoring.next_round(replace(tournament, rounds=earlier, entrants=entrants))
    if again is None:
        tournament.rounds = earlier
        return later
    if [(table.a, table.b) for table in again.tables] == [(table.a, table.b) for table in later[0].tables]:
        return []
    again.tables = [old.pop((table.a, table.b), table) for table in again.tables]
    tournament.rounds = [*earlier, again]
    return [Round(True, list(old.values())), *later[1:]]


async def match_in(tx: Tx, league: League, number: int) -> Match:
    match = await matches.load(tx, number)
    if match is None or match.league != league.id:
        raise Refused("refused-no-match")
    return match


async def correct(tx: Tx, match: Match, result: str) -> None:
    """`void` takes the match out of the ratings."""
    if match.stage not in ("playing", "finished") or result not in (*WINNERS, "void"):
        raise Refused("refused-stale-page")
    outcome = None if result == "void" else Outcome(WINNERS[result], "decided")
    await rulings.decide(tx, match, outcome, "void" if outcome is None else "organiser")


def takes_entries(tournament: Tournament) -> bool:
    """Late entry is open until a bracket is drawn."""
    late = tournament.stage == "running" and tournament.system != "knockout"
    return tournament.stage == "signup" or (late and not any(each.knockout for each in tournament.rounds))


def open_table(tournament: Tournament, place: int | None) -> Pairing | None:
    tables = tournament.rounds[-1].tables if tournament.stage == "running" and tournament.rounds else []
    return next(
        (each for each in tables if place is not None and place in (each.a, each.b) and not each.result), None
    )


async def drop(tx: Tx, tournament: Tournament, place: int) -> None:
    """A game under way is forfeited."""
    if tournament.stage not in ("signup", "running") or not 0 <= place < len(tournament.entrants):
        raise Refused("refused-stale-page")
    table = open_table(tournament, place)
    entrant = tournament.entrants[place]
    entrant.dropped = True
    if table is not None:
        table.result = "b" if table.a == place else "a"
    await running.wake(tx, tournament)
    for number in [number for number, game in table.games.items() if not game] if table else ():
        match = await lifecycle.find(tx, number)
        match.outcome = Outcome(1 - (match.seat_of(entrant.user) or 0), "dropped")
        await lifecycle.close(tx, match, "dropped-out", entrant.name, loudly=True)


async def readmit(tx: Tx, tournament: Tournament, place: int) -> None:
    entrant = tournament.entrants[place]
    if not takes_entries(tournament) or (
        tournament.stage == "running" and not (entrant.entry or tournament.at_tables)
    ):
        raise Refused("refused-entries-closed")
    entrant.dropped = False
    await tournaments.save(tx, tournament)
