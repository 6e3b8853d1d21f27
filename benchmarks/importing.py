"""How an import's time grows with its rows, and what it does to a duel that is going on.

Run from the repository's root: python -m benchmarks.importing
"""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.bot.club import button, moves_on, open_club
from tests.bot.telegram.larp.larp import another_larp

RUNS = 5


async def imported(club, larp, rows):
    """Seconds from sending the file to the answer that it has been applied."""
    lines = (f"Боец {n},{5 + n % 14},Бык,@fighter_{n}\n" for n in range(rows))
    sheet, chat = ("Имя,Очки,Стиль,Telegram\n" + "".join(lines)).encode(), larp.master.chat
    count, began = f"{rows:,}".replace(",", "\xa0"), time.monotonic()
    club.world.send_file(larp.master, chat, "cast.csv", sheet)
    await club.world.until(lambda: f"Новые: {count}" in chat.messages[-1].text, 60)
    club.world.press(larp.master, larp.page, button(larp.page, "Применить").data)
    await club.world.until(lambda: f"Новых паспортов: {count}" in larp.page.text, 60)
    return time.monotonic() - began


async def presses(club, pair, until):
    """Seconds until each press is answered, made back to back for as long as `until` runs."""
    task, delays = asyncio.ensure_future(until), []
    while not task.done():
        mover = next((person for person in pair if moves_on(club.screen(person))), None)
        if mover is None:
            break
        screen = club.screen(mover)
        shown, began = screen.version, time.monotonic()
        press = club.world.press(mover, screen, club.dice.choice(moves_on(screen)).data)
        await club.world.until(lambda p=press: p.answered)
        delays.append(time.monotonic() - began)
        await club.world.until(lambda s=screen, v=shown: s.version is not v or s.deleted)
    await task
    await club.settle()
    return delays


async def main():
    with TemporaryDirectory() as folder:
        async with open_club(Path(folder)) as club:
            await club.start()
            times, quiet, busy = {100: [], 1000: []}, [], []
            for run in range(RUNS):
                for rows, taken in times.items():
                    taken.append(await imported(club, await another_larp(club), rows))
                larp = await another_larp(club)
                pair = await club.begin(club.person(f"Первый {run}"), club.person(f"Второй {run}"))
                busy += await presses(club, pair, imported(club, larp, 1000))
                quiet += await presses(club, pair, asyncio.sleep(0.3))
    small, large = median(times[100]), median(times[1000])
    print(
        f"100 rows: {small:.2f} s; 1,000 rows: {large:.2f} s; ratio {large / small:.1f} (medians of {RUNS})"
    )
    print(f"slowest of {len(busy)} presses during imports of 1,000 rows: {max(busy):.2f} s")
    print(f"slowest of {len(quiet)} presses with no import: {max(quiet):.2f} s")


if __name__ == "__main__":
    asyncio.run(main())
