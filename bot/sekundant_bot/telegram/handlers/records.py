"""Exporting a finished match."""

from functools import partial

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import Message

from sekundant_bot.referee import exports
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import matches
from sekundant_bot.telegram.exporting import send_full_record, send_story
from sekundant_bot.telegram.screen import number_in
from sekundant_bot.telegram.visit import Visit

router = Router()


@router.message(Command("record", ignore_case=True))
async def on_record(_: Message, command: CommandObject, visit: Visit) -> None:
    visit.read(partial(_export_named, typed=command.args or ""))


async def _export_named(visit: Visit, typed: str) -> None:
    number = number_in(typed.strip(" #№"))
    if not typed and visit.group is None:
        last = await matches.last_finished(visit.tx, visit.user.id)
        number = last.id if last else 0
    if not number:
        raise Refused("refused-which-record")
    await export(visit, number)


async def export(visit: Visit, number: int) -> None:
    user = visit.sender.id if visit.sender else None
    match = await exports.finished(visit.tx, number, user, visit.group_id)
    await send_story(visit, match)
    if visit.group is None and exports.is_released(match):
        await send_full_record(visit, match)


async def reveal(visit: Visit, number: int) -> None:
    match = await exports.consent(visit.tx, number, visit.user.id)
    if visit.group is None and exports.is_released(match):
        await send_full_record(visit, match)
