from datetime import datetime
from zoneinfo import ZoneInfo

from tests.bot.telegram.larp.fights import boris_loses, chronicle
from tests.bot.telegram.larp.larp import Larp

ZONE = "Asia/Kathmandu"


async def test_the_journal_and_the_chronicle_are_in_the_games_time_zone(idle_club):
    club, began = idle_club, datetime.now(ZoneInfo(ZONE)).timestamp()
    await club.start(time_zone=ZONE)
    larp = await Larp(club).begin()
    await boris_loses(club)
    shown = (
        (await chronicle(larp))[0]["Время"],
        (await larp.download("Хроника", "HTML")).content.decode(),
        (await larp.edit("Аглая", "История")).text,
    )
    minutes = {f"{datetime.fromtimestamp(began + 60 * passed, ZoneInfo(ZONE)):%H:%M}" for passed in range(3)}
    for text in shown:
        assert any(minute in text for minute in minutes), text
