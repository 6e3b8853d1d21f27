"""Filters. They are coroutines because aiogram sends any other kind to a thread."""

from aiogram.exceptions import TelegramAPIError
from aiogram.filters import Filter
from aiogram.methods import GetChatAdministrators
from aiogram.types import CallbackQuery, Message

from sekundant_bot.telegram.line import Line
from sekundant_bot.telegram.slow_work import SlowWork
from sekundant_bot.telegram.taps import MenuTap


async def in_private(message: Message) -> bool:
    return message.chat.type == "private"


async def typed_in_private(message: Message) -> bool:
    return message.chat.type == "private" and bool(message.text) and not (message.text or "").startswith("/")


async def admin_check(event: Message | CallbackQuery, line: Line, slow_work: SlowWork) -> dict[str, bool]:
    """Always passes, and tells the handler whether the sender is an admin of the group."""
    message = event.message if isinstance(event, CallbackQuery) else event
    if message is None or message.chat.type == "private" or event.from_user is None:
        return {"is_admin": False}
    await slow_work.begin()
    try:
        admins = await line.call(GetChatAdministrators(chat_id=message.chat.id))
    except TelegramAPIError:
        admins = []
    return {"is_admin": any(admin.user.id == event.from_user.id for admin in admins)}


class InMenu(Filter):
    """A press on one of a menu's buttons. The handler is given the button's `value`."""

    def __init__(self, menu: str) -> None:
        self._prefix = MenuTap(menu=menu).pack()

    async def __call__(self, query: CallbackQuery) -> bool | dict[str, str]:
        data = query.data or ""
        return data.startswith(self._prefix) and {"value": data.removeprefix(self._prefix)}
