"""Buttons that only a group's admins may press.

The list of admins may leave anonymous ones out, and a press does not show rank. A message sent as the group
does, but not who sent it. So the presser is shown a code, and an admin sends that code as the group.
"""

from collections.abc import Awaitable, Callable

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import admin_codes, people
from sekundant_bot.store.admin_codes import Request
from sekundant_bot.store.people import Group
from sekundant_bot.telegram.handlers.filters import InMenu
from sekundant_bot.telegram.line import Line
from sekundant_bot.telegram.slow_work import SlowWork
from sekundant_bot.telegram.visit import Toast, Visit

Choice = Callable[[Visit, Group, str], Awaitable[Toast | None]]
"""Takes the button's value."""


def _is_as_the_group(message: Message) -> bool:
    return message.sender_chat is not None and message.sender_chat.id == message.chat.id


async def admin_check(event: Message | CallbackQuery, line: Line, slow_work: SlowWork) -> dict[str, bool]:
    """Always passes, and tells the handler whether the sender is an admin of the group."""
    message = event.message if isinstance(event, CallbackQuery) else event
    if message is None or message.chat.type == "private" or event.from_user is None:
        return {"is_admin": False}
    if isinstance(event, Message) and event.sender_chat is not None:
        return {"is_admin": _is_as_the_group(event)}
    await slow_work.begin()
    return {"is_admin": event.from_user.id in await line.admins(message.chat.id)}


async def _in_a_group(query: CallbackQuery) -> bool:
    return query.message is not None and query.message.chat.type != "private"


async def _has_a_code(message: Message, command: CommandObject) -> bool | dict[str, str]:
    code = "".join((command.args or "").split())
    return message.chat.type != "private" and code.isascii() and code.isdigit() and {"code": code}


def admins_choose(router: Router, menu: str) -> Callable[[Choice], Choice]:
    """For the buttons of the command named `menu`. It must come before that command's own handler."""

    def register(choose: Choice) -> Choice:
        @router.callback_query(InMenu(menu), _in_a_group, admin_check)
        async def on_press(_: CallbackQuery, value: str, is_admin: bool, visit: Visit) -> Toast | None:
            assert visit.group is not None
            if is_admin:
                return await choose(visit, visit.group, value)
            code = await admin_codes.issue(visit.tx, visit.group.id, menu, Request(visit.user.id, value))
            command = f"/{menu}@{visit.bot_name} {code}"
            return Toast(visit.own_words.plain("toast-admin-code", command=command), alert=True)

        @router.message(Command(menu, ignore_case=True), _has_a_code)
        async def on_code(message: Message, code: str, visit: Visit) -> None:
            assert visit.group is not None
            if not _is_as_the_group(message):
                raise Refused("refused-code-not-anonymous")
            request = await admin_codes.redeem(visit.tx, visit.group.id, menu, code)
            if request is None:
                raise Refused("refused-admin-code", minutes=admin_codes.GOOD_SECONDS // 60)
            visit.sender = await people.user(visit.tx, request.user)
            await choose(visit, visit.group, request.value)

        return choose

    return register
