"""A message edited in private. It is not read anew, since the first reading may have been a move."""

from aiogram import Router
from aiogram.types import Message

from sekundant_bot.store import pastes
from sekundant_bot.telegram.ui.context import UpdateContext

router = Router()


@router.edited_message()
async def on_edit(_: Message, ctx: UpdateContext) -> None:
    # What is sent again must not be taken for the rest of what it corrects.
    await pastes.forget(ctx.tx, ctx.user.id)
    ctx.say("edit-not-read")
