import pytest
from sqlalchemy import bindparam, select

from sekundant_bot.settings import Settings
from sekundant_bot.store import people, sent_messages
from sekundant_bot.store.db.database import Database
from sekundant_bot.store.db.prepared import Prepared
from sekundant_bot.store.db.tables import users
from tests.databases import on_both, sql


@pytest.fixture
async def database(database_url):
    async with Database.open(Settings.isolated(database_url=database_url)) as opened:
        async with opened.write() as tx:
            for number, reachable in enumerate((True, False, None), 1):
                await people.add_user(tx, people.User(number, "Анна'; --", None, reachable=reachable))
        yield opened


@on_both
async def test_rows_are_those_that_sqlalchemy_gives(database):
    query = select(users).where(users.c.id >= bindparam("least")).order_by(users.c.id).limit(3)
    async with database.read() as tx:
        usual, prepared = await tx.all(query, least=1), await tx.all(Prepared(query), least=1)
    assert len(usual) == 3
    assert repr([row._asdict() for row in prepared]) == repr([row._asdict() for row in usual])


@on_both
async def test_an_update_sets_the_columns_named_and_counts_its_rows(database, database_url):
    change = Prepared(users.update().where(users.c.id >= bindparam("least")))
    async with database.write() as tx:
        assert await tx.run(change, least=2, language="en") == 2
        assert await tx.run(change, least=3, name="Борис") == 1
        assert await tx.run(change, least=4, name="Вера") == 0
    assert sql(database_url, "SELECT name, language FROM users WHERE id = 3") == [("Борис", "en")]


@on_both
async def test_both_kinds_of_statement_share_one_transaction(database, database_url):
    async def fail():
        async with database.write() as tx:
            await tx.connection.exec_driver_sql("DELETE FROM users")
            assert await people.user(tx, 1) is None
            await sent_messages.keep(tx, sent_messages.SentMessage(1, 1, "screen", 7))
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await fail()
    async with database.write() as tx:
        assert await people.user(tx, 1) is not None
    assert sql(database_url, "SELECT * FROM posts") == []
