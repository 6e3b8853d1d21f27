"""Handlers. Each runs inside one transaction, so whatever needs the network is done by a filter before it."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any

from aiogram import Dispatcher
from aiogram.types import TelegramObject

from sekundant_bot.referee.refusals import Refused, Stale
from sekundant_bot.store import inbox, outbox
from sekundant_bot.store.outbox import ScreenStale
from sekundant_bot.telegram.handlers import (
    challenges,
    chats,
    decks,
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
from sekundant_bot.telegram.visit import Toast, Visit

Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]
LONGEST_TOAST = 200


async def _in_transaction(handler: Handler, event: TelegramObject, data: dict[str, Any]) -> Any:
    async def run(work: Callable[[Visit], Awaitable[Any]]) -> Any:
        async with data["database"].write() as tx:
            if not await inbox.close(tx, data["row"], "handled"):
                return None
            visit = await Visit.begin(tx, event, data["line"].username)
            return await work(visit) or Toast(visit.notice)

    try:
        return await run(lambda visit: handler(event, data | {"visit": visit}))
    except Refused as refusal:
        # The first transaction is rolled back by now, so a refusal changes nothing whenever it is raised.
        refused = refusal
    return await run(lambda visit: _refuse(visit, refused))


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
    for observer in (root.message, root.callback_query, root.my_chat_member):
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
        fallback,
    )
    root.include_routers(*(module.router for module in modules))
    return root
