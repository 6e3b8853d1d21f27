"""The buttons and typed answers of every panel."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import people
from sekundant_bot.store.db.database import Database
from sekundant_bot.telegram.handlers.filters import typed_in_private
from sekundant_bot.telegram.ui.callbacks import PanelCallback
from sekundant_bot.telegram.ui.context import UpdateContext
from sekundant_bot.telegram.ui.panel import perform, typed_step

router = Router()


@router.callback_query(PanelCallback.filter())
async def on_button(_: CallbackQuery, callback_data: PanelCallback, ctx: UpdateContext) -> None:
    await perform(ctx, callback_data)


async def _is_awaited(message: Message, database: Database) -> bool:
    async with database.read() as tx:
        user = await people.user(tx, message.chat.id)
    return user is not None and typed_step(user) is not None


@router.message(typed_in_private, _is_awaited)
async def on_answer(message: Message, ctx: UpdateContext) -> None:
    step = typed_step(ctx.user)
    if step is None:
        raise Refused("refused-stale-page")
    await perform(ctx, step, message.text or "")
