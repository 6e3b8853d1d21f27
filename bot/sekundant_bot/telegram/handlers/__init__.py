"""Handlers. Each runs inside one transaction, so whatever needs the network is done by a filter before it.

One that shows a page or makes an export leaves that to `Visit.read`.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from aiogram import Dispatcher
from aiogram.types import TelegramObject

from sekundant_bot.referee.refusals import Refused, Stale
from sekundant_bot.store import inbox, outbox
from sekundant_bot.store.database import Database, Tx
from sekundant_bot.store.outbox import ScreenStale
from sekundant_bot.telegram.handlers import (
    challenges,
    chats,
    decks,
    edits,
    events,
    fallback,
    help,
    leagues,
    matches,
    panels,
    passports,
    phrases,
    practice,
    privacy,
    records,
    start,
    watching,
)
from sekundant_bot.telegram.visit import Reading, Toast, Visit

Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]
LONGEST_TOAST = 200


class _AlreadyHandled(Exception):
    """Another worker was first, so this one's transaction is rolled back."""


async def _in_transaction(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> Any:
    database, row = data["database"], data["row"]

    async def run(work: Callable[[Visit], Awaitable[Any]]) -> Any:
        async with database.write() as tx:
            visit = await Visit.begin(tx, event, data["line"].username)
            toast = await work(visit)
            if visit.reading is None:
                await _close(tx, row)
            elif not await inbox.any_waiting(tx, [row]):
                raise _AlreadyHandled
        if visit.reading is not None:
            visit = await _read(database, row, visit, visit.reading)
        return toast or Toast(visit.notice)

    with suppress(_AlreadyHandled):
        try:
            return await run(lambda visit: handler(event, data | {"visit": visit}))
        except Refused as refusal:
            # Its transaction is rolled back by now, so a refusal changes nothing whenever it is raised.
            refused = refusal
        return await run(lambda visit: _refuse(visit, refused))
    return None


async def _close(tx: Tx, row: int) -> None:
    if not await inbox.close(tx, row, "handled"):
        raise _AlreadyHandled


async def _read(database: Database, row: int, begun: Visit, reading: Reading) -> Visit:
    async with database.long_read() as snapshot:
        visit = replace(begun, tx=snapshot, reading=None, put_off=[])
        await reading(visit)
    async with database.write() as tx:
        await _close(tx, row)
        for change in visit.put_off or ():
            await change(tx)
        tx.outgoing += snapshot.outgoing
        tx.woken |= snapshot.woken
    return visit


async def _refuse(visit: Visit, refusal: Refused) -> Toast | None:
    stale = isinstance(refusal, Stale)
    if isinstance(refusal, Stale):
        outbox.send(visit.tx, visit.user.id, ScreenStale(refusal.match, pressed=visit.private_press))
    if visit.pressed:
        return Toast(visit.own_words.plain(refusal.key, **refusal.arguments)[:LONGEST_TOAST], alert=not stale)
    visit.say(refusal.key, **refusal.arguments)
    return None


@cache
def dispatcher() -> Dispatcher:
    """One for the process: aiogram lets a router have one parent. It holds no state of its own."""
    root = Dispatcher(disable_fsm=True)
    for observer in (root.message, root.edited_message, root.callback_query, root.my_chat_member):
        observer.middleware(_in_transaction)
    # Order matters among those that take any text: a set phrase, an awaited answer, a deck, a sheet.
    modules = (
        matches,
        challenges,
        records,
        watching,
        start,
        help,
        leagues,
        passports,
        practice,
        privacy,
        chats,
        phrases,
        panels,
        decks,
        events,
        edits,
        fallback,
    )
    root.include_routers(*(module.router for module in modules))
    return root
