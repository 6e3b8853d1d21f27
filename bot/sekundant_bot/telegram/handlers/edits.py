"""A message edited in private. It is not read anew, since the first reading may have been a move."""

from aiogram import Router
from aiogram.types import Message

from sekundant_bot.store import parts
from sekundant_bot.telegram.visit import Visit

router = Router()


@router.edited_message()
async def on_edit(_: Message, visit: Visit) -> None:
    # What is sent again must not be taken for the rest of what it corrects.
    await parts.forget(visit.tx, visit.user.id)
    visit.say("edit-not-read")
