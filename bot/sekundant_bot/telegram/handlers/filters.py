"""Filters. They are coroutines because aiogram sends any other kind to a thread."""

from aiogram.filters import Filter
from aiogram.types import CallbackQuery, Message

from sekundant_bot.telegram.ui.callbacks import MenuCallback


async def in_private(message: Message) -> bool:
    return message.chat.type == "private"


async def typed_in_private(message: Message) -> bool:
    return message.chat.type == "private" and bool(message.text) and not (message.text or "").startswith("/")


class InMenu(Filter):
    """A press on one of a menu's buttons. The handler is given the button's `value`."""

    def __init__(self, menu: str) -> None:
        self._prefix = MenuCallback(menu=menu).pack()

    async def __call__(self, query: CallbackQuery) -> bool | dict[str, str]:
        data = query.data or ""
        return data.startswith(self._prefix) and {"value": data.removeprefix(self._prefix)}
