"""Whatever no other handler took."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee.refusals import Refused
from sekundant_bot.telegram.ui.context import UpdateContext

router = Router()


@router.callback_query()
async def on_unknown_button(_: CallbackQuery) -> None:
    raise Refused("refused-unknown-button")


@router.message()
async def on_other_message(_: Message, ctx: UpdateContext) -> None:
    if ctx.group is None:
        ctx.say("not-understood")
