"""/event, and the sheets that game masters send."""

from functools import partial
from typing import Any

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import Message

from sekundant_bot.problems import describe
from sekundant_bot.referee.larp import events, importing
from sekundant_bot.referee.names import tidy
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import larps, outbox, parts
from sekundant_bot.store.database import Database
from sekundant_bot.store.larps import Larp
from sekundant_bot.store.outbox import Letter, Order
from sekundant_bot.store.people import Group
from sekundant_bot.telegram import masters
from sekundant_bot.telegram.handlers import receiving
from sekundant_bot.telegram.handlers.admins import admin_check, admins_choose
from sekundant_bot.telegram.handlers.filters import typed_in_private
from sekundant_bot.telegram.line import Line
from sekundant_bot.telegram.masters.desk import Master, admit
from sekundant_bot.telegram.panel import Sitting, perform, perform_now
from sekundant_bot.telegram.screen import Button, Link, Screen, in_rows, number_in
from sekundant_bot.telegram.slow_work import SlowWork
from sekundant_bot.telegram.taps import MenuTap, PanelTap, keyboard
from sekundant_bot.telegram.visit import Visit, start_link, words_for
from sekundant_bot.words import join, paragraphs
from sekundant_data.sheets import MOST_BYTES, Unreadable
from sekundant_data.sheets.style_names import name_in
from sekundant_data.style_sheet import read_upload

router = Router()

MOST_PROBLEMS = 12
STYLE_PROBLEMS = ("style-unknown", "style-ambiguous", "style-missing")
LONGEST_STYLE_LIST = 300


@admins_choose(router, "event")
async def choose_event(visit: Visit, group: Group, value: str) -> None:
    """The value is `new`, an event's number, or `mine` for the one that the admin last worked on."""
    if value == "new":
        larp = await events.start(visit.tx, group, visit.user)
    else:
        if value == "mine" and not (theirs := await _running(visit)):
            raise Refused("refused-no-event", bot=visit.bot_name)
        larp = await events.as_master(
            visit.tx, theirs[0].id if value == "mine" else number_in(value), visit.user
        )
        await events.attach(visit.tx, larp, group, visit.user)
    _begun(visit, larp)


async def _running(visit: Visit) -> list[Larp]:
    return [each for each in await larps.run_by(visit.tx, visit.user.id) if not each.closed]


@router.message(Command("event", ignore_case=True), admin_check)
async def on_event(_: Message, is_admin: bool, visit: Visit) -> None:
    group, words = visit.group, visit.words
    if group is None:
        await open_panel(visit)
        return
    larp = await larps.load(visit.tx, group.event)
    if larp is not None and await larps.masters_of(visit.tx, larp.id):
        visit.reply(_notice(visit, larp))
        return
    if not is_admin:
        raise Refused("refused-admins-only")
    if visit.sender is None:
        others = {"mine": words.plain("button-join-my-event")}
    elif larp is None and (theirs := await _running(visit)):
        others = {str(each.id): words.plain("button-join-event", title=each.title) for each in theirs[:5]}
    else:
        await choose_event(visit, group, "new")
        return
    buttons = [
        Button(words.plain("button-new-event"), MenuTap(menu="event", value="new").pack(), "success"),
        *(Button(label, MenuTap(menu="event", value=value).pack()) for value, label in others.items()),
    ]
    visit.reply(Screen(words.html("event-which"), in_rows(buttons)))


def _notice(visit: Visit, larp: Larp) -> Screen:
    links = (("button-my-passport", "passport"), ("button-for-masters", f"e{larp.id}"))
    buttons = [
        Button(visit.words.plain(key), Link(start_link(visit.bot_name, payload))) for key, payload in links
    ]
    return Screen(visit.words.html("event-here", title=larp.title), [buttons])


def _begun(visit: Visit, larp: Larp) -> None:
    visit.show(_notice(visit, larp))
    if visit.user.reachable:
        words = words_for(visit.tx, visit.user)
        button = Button(
            words.plain("button-open-panel"), PanelTap(subject=larp.id, action="home").pack(), "primary"
        )
        outbox.send(
            visit.tx,
            visit.user.id,
            Letter(str(words.html("event-yours", title=larp.title)), keyboard([[button]])),
        )


async def open_panel(visit: Visit, event: int | None = None) -> None:
    theirs = await larps.run_by(visit.tx, visit.user.id)
    if event is None and not theirs:
        raise Refused("refused-no-event", bot=visit.bot_name)
    await perform(visit, PanelTap(subject=theirs[0].id if event is None else event, action="home"))


async def _from_a_master(message: Message, database: Database) -> bool | dict[str, Larp]:
    if message.chat.type != "private" or not (message.document or await typed_in_private(message)):
        return False
    async with database.read() as tx:
        theirs = await larps.run_by(tx, message.chat.id)
    return bool(theirs) and {"larp": theirs[0]}


async def _read_sheet(
    message: Message, larp: Larp, database: Database, line: Line, slow_work: SlowWork
) -> bool | dict[str, Any]:
    if message.document:
        content = await receiving.content_of(message, line, MOST_BYTES, slow_work)
    else:
        async with database.read() as tx:
            earlier = await parts.earlier(tx, message.chat.id, "sheet")
        if not earlier and "\n" not in (message.text or ""):
            return False
        content = await receiving.pasted(message, earlier, larp.styles, slow_work)
    if isinstance(content, Refused):
        return {"sheet": content, "part": b""}
    part = content if receiving.may_go_on(message, content) else b""
    try:
        return {"sheet": await slow_work.run(partial(read_upload, content, larp.styles)), "part": part}
    except Unreadable as unreadable:
        return {"sheet": unreadable, "part": part}


async def _sit(visit: Visit, larp: Larp, changes: bool) -> Master:
    return Sitting(visit, await admit(visit, larp.id, changes), larp.id)


@router.message(_from_a_master, _read_sheet)
async def on_sheet(_: Message, larp: Larp, sheet: Any, part: bytes, visit: Visit) -> None:
    at = await _sit(visit, larp, changes=True)
    if isinstance(sheet, Refused):
        raise sheet
    await parts.keep(visit.tx, visit.user.id, "sheet", part, receiving.SPLIT_SECONDS)
    if isinstance(sheet, Unreadable):
        # An earlier preview may be of the first part of this very paste.
        await importing.keep(visit.tx, at.subject, visit.user, None)
        problems = [f"• {describe(problem, visit.words)}" for problem in sheet.problems[:MOST_PROBLEMS]]
        rest = len(sheet.problems) - MOST_PROBLEMS
        more = visit.words.html("preview-more", count=rest) if rest > 0 else ""
        styles = ""
        if any(problem.code in STYLE_PROBLEMS for problem in sheet.problems):
            names = ", ".join(name_in(style, visit.words.language) for style in at.subject.styles.values())
            styles = visit.words.html("sheet-known-styles", styles=tidy(names, LONGEST_STYLE_LIST))
        visit.reply(Screen(paragraphs(visit.words.html("sheet-refused"), join(problems), more, styles)))
        return
    await importing.keep(visit.tx, at.subject, visit.user, importing.upload_from(sheet))
    # In this transaction, since a sheet whose preview is refused must not be kept.
    await perform_now(visit, PanelTap(subject=larp.id, action="preview"))
    if isinstance(sheet, dict):
        outbox.send(visit.tx, visit.user.id, Order("balance", larp.id))


@router.message(_from_a_master)
async def on_search(message: Message, larp: Larp, visit: Visit) -> None:
    visit.read(partial(_search, larp=larp, text=message.text or ""))


async def _search(visit: Visit, larp: Larp, text: str) -> None:
    visit.reply(await masters.passports.search(await _sit(visit, larp, changes=False), text))
