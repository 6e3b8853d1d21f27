"""How long the bot takes to pair the last Swiss round of 256 players, and how it answers taps meanwhile.

Run from the repository's root: python -m benchmarks.pairing
"""

import asyncio
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from sekundant_bot.referee.league import scoring
from sekundant_bot.store.tournaments import Entrant

PLAYERS, PLAYED = 256, 7


def write_history(club, cup):
    """Rounds with random results, one in ten a draw. The first table of the last is still open."""
    dice, entry = random.Random(1), cup.entrants[0].entry
    people = [club.person(f"Игрок {number}") for number in range(PLAYERS)]
    for person in people:
        club.world.say(person, person.chat, "/start")
        club.sql(
            "INSERT INTO registrations (tournament_id, user_id, body)"
            " SELECT tournament_id, ?, body FROM registrations LIMIT 1",
            person.id,
        )
    cup.entrants = [Entrant(person.id, person.name, entry) for person in people]
    cup.stage, cup.seed = "running", 1
    for _ in range(PLAYED):
        cup.rounds.append(scoring.next_round(cup))
        for table in cup.rounds[-1].tables:
            [table.result] = dice.choices(("a", "b", "draw"), (9, 9, 2))
    cup.rounds[-1].tables[0].result = ""
    club.sql("UPDATE tournaments SET body = ?", msgspec.json.encode(cup).decode())


async def keep_tapping(club, delays):
    page = club.screen(club.boris)
    data = next(each.data for each in page.buttons if each.text == "История")
    while True:
        pressed, press = time.monotonic(), club.world.press(club.boris, page, data)
        await club.world.until(lambda press=press: press.answered, 30)
        delays.append(time.monotonic() - pressed)
        await asyncio.sleep(0.1)


async def main():
    # A worker imports this module as it starts, and must be spared what the bot's own workers never import.
    from tests.bot.club import button, open_club
    from tests.bot.telegram.league.league import League

    with TemporaryDirectory() as folder:
        async with open_club(Path(folder)) as club:
            await club.start()
            league = await League(club).found()
            await league.announce()
            await league.enter(club.anna)
            write_history(club, league.tournament)
            await club.settle()
            await league.run("Столы", "⏳", "Ничья")
            await club.restart(telegram_pacing=True)
            page, delays = club.screen(club.master), []
            tapping = asyncio.create_task(keep_tapping(club, delays))
            began = time.monotonic()
            club.world.press(club.master, page, button(page, "Да").data)
            # Not the message in the group, which stands behind a picture there.
            rounds = "SELECT json_array_length(body, '$.rounds') FROM tournaments"
            while club.sql(rounds) == [(PLAYED,)]:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            paired, early = time.monotonic() - began, max(delays)
            while club.sql("SELECT count(*) FROM matches") <= [(PLAYERS // 2,)]:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            started = time.monotonic() - began
            tapping.cancel()
    print(f"round {PLAYED + 1} of {PLAYERS} players: paired in {paired:.1f} s, all dealt in {started:.1f} s")
    print(f"the slowest of {len(delays)} taps: {early:.2f} s while pairing, {max(delays):.2f} s in all")


if __name__ == "__main__":
    asyncio.run(main())
