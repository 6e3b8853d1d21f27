"""What becomes of the mail for a chat in which the bot cannot write, and who is told."""

from msgspec.structs import replace

from sekundant_bot.store import leagues, matches, outbox, people
from sekundant_bot.store.db.database import Tx
from sekundant_bot.store.matches import Match
from sekundant_bot.store.outbox import ChallengeStale, News, Note, Queued, ScreenStale, TextMessage
from sekundant_bot.store.people import Group


async def put_off(tx: Tx, group: Group, rows: list[Queued]) -> None:
    """News, challenges and the greeting will keep until the bot may write again. Replies will not."""
    for row in rows:
        if isinstance(row.mail, TextMessage) and (row.mail.reply_to or row.mail.added_by):
            await outbox.remove(tx, [row])
        if isinstance(row.mail, TextMessage) and row.mail.added_by:
            outbox.send(tx, row.mail.added_by, Note("note-cannot-greet", {"group": group.title}))
            outbox.send(tx, people.address(group.id), replace(row.mail, added_by=None))


async def matches_in(tx: Tx, rows: list[Queued]) -> list[Match]:
    numbers = {row.mail.match or 0 for row in rows if isinstance(row.mail, News | Note | ChallengeStale)}
    return [match for number in sorted(numbers) if (match := await matches.load(tx, number))]


async def topics_in_use(tx: Tx, group: Group, rows: list[Queued]) -> list[int]:
    """Every topic for which mail is waiting is among them, so a closed one cannot hold that mail up."""
    threads = [
        *(row.mail.thread for row in rows if not isinstance(row.mail, News | ChallengeStale | ScreenStale)),
        *(match.thread for match in (*await matches_in(tx, rows), *await matches.live_in(tx, group.id))),
        *(league.thread for league in await leagues.of_group(tx, group.id)),
    ]
    return [thread for thread in dict.fromkeys(threads) if thread and thread > 0]
