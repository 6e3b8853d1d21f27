import asyncio

from sekundant_bot.settings import Settings
from sekundant_bot.store import outbox
from sekundant_bot.store.db.database import Database
from sekundant_bot.store.people import User
from sekundant_bot.store.sent_messages import SentMessage
from sekundant_bot.telegram.outbox.call import OutgoingCall
from sekundant_bot.telegram.outbox.receipts import Receipt, Receipts
from tests.databases import on_both, sql


@on_both
async def test_chats_share_a_commit_and_a_fault_stays_with_its_own(database_url):
    async def record(*texts):
        async with database.write() as tx:
            for user in (1, 2, 3):
                outbox.send(tx, user, outbox.ScreenStale(1))
        async with database.read() as tx:
            errands = {
                user: OutgoingCall(
                    await outbox.waiting(tx, user), None, post=SentMessage(user, 1, "screen", 0, text)
                )
                for user, text in enumerate(texts, 1)
            }
        commits.clear()
        made = (Receipt(user, User(user, "Анна", None), errand, 7) for user, errand in errands.items())
        results = await asyncio.gather(*map(receipts.record, made), return_exceptions=True)
        return [result is None for result in results]

    async with Database.open(Settings.isolated(database_url=database_url)) as database:
        receipts, commits = Receipts(database), []
        database.on_mail = commits.append
        assert await record("a", "b", "c") == [True, True, True]
        assert len(commits) == 1
        assert await record("d", None, "f") == [True, False, True]
    assert sql(database_url, "SELECT addressee FROM outbox") == [(2,)]
    assert sql(database_url, "SELECT text FROM posts ORDER BY addressee") == [("d",), ("b",), ("f",)]
