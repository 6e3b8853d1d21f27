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
from sekundant_bot.telegram.client import TelegramClient
from sekundant_bot.telegram.handlers.filters import InMenu
from sekundant_bot.telegram.slow_work import SlowWork
from sekundant_bot.telegram.ui.context import Toast, UpdateContext

Choice = Callable[[UpdateContext, Group, str], Awaitable[Toast | None]]
"""Takes the button's value."""


def _is_as_the_group(message: Message) -> bool:
    return message.sender_chat is not None and message.sender_chat.id == message.chat.id


async def admin_check(
    event: Message | CallbackQuery, client: TelegramClient, slow_work: SlowWork
) -> dict[str, bool]:
    """Always passes, and tells the handler whether the sender is an admin of the group."""
    message = event.message if isinstance(event, CallbackQuery) else event
    if message is None or message.chat.type == "private" or event.from_user is None:
        return {"is_admin": False}
    if isinstance(event, Message) and event.sender_chat is not None:
        return {"is_admin": _is_as_the_group(event)}
    await slow_work.begin()
    return {"is_admin": event.from_user.id in await client.admins(message.chat.id)}


async def _in_a_group(query: CallbackQuery) -> bool:
    return query.message is not None and query.message.chat.type != "private"


async def _has_a_code(message: Message, command: CommandObject) -> bool | dict[str, str]:
    code = "".join((command.args or "").split())
    return message.chat.type != "private" and code.isascii() and code.isdigit() and {"code": code}


def admins_choose(router: Router, menu: str) -> Callable[[Choice], Choice]:
    """For the buttons of the command named `menu`. It must come before that command's own handler."""

    def register(choose: Choice) -> Choice:
        @router.callback_query(InMenu(menu), _in_a_group, admin_check)
        async def on_press(_: CallbackQuery, value: str, is_admin: bool, ctx: UpdateContext) -> Toast | None:
            assert ctx.group is not None
            if is_admin:
                return await choose(ctx, ctx.group, value)
            code = await admin_codes.issue(ctx.tx, ctx.group.id, menu, Request(ctx.user.id, value))
            command = f"/{menu}@{ctx.bot_name} {code}"
            return Toast(ctx.own_words.plain("toast-admin-code", command=command), alert=True)

        @router.message(Command(menu, ignore_case=True), _has_a_code)
        async def on_code(message: Message, code: str, ctx: UpdateContext) -> None:
            assert ctx.group is not None
            if not _is_as_the_group(message):
                raise Refused("refused-code-not-anonymous")
            request = await admin_codes.redeem(ctx.tx, ctx.group.id, menu, code)
            if request is None:
                raise Refused("refused-admin-code", minutes=admin_codes.GOOD_SECONDS // 60)
            ctx.sender = await people.user(ctx.tx, request.user)
            await choose(ctx, ctx.group, request.value)

        return choose

    return register
