"""Telegram's word that the bot was added, blocked, removed, muted or let back in."""

from aiogram import Router
from aiogram.types import ChatMemberRestricted, ChatMemberUnion, ChatMemberUpdated

from sekundant_bot.referee import presence
from sekundant_bot.store import outbox
from sekundant_bot.store.outbox import Letter
from sekundant_bot.telegram.line import Line
from sekundant_bot.telegram.visit import Visit
from sekundant_bot.words import paragraphs

router = Router()

FILE_RIGHTS = ("photos", "documents")


def _is_inside(member: ChatMemberUnion) -> bool:
    return (
        member.is_member
        if isinstance(member, ChatMemberRestricted)
        else member.status not in ("kicked", "left")
    )


async def _hindrances(change: ChatMemberUpdated, line: Line) -> dict[str, list[str] | None]:
    """Always passes. What will not work in a group that the bot has just been added to; None otherwise."""
    member = change.new_chat_member
    if (
        change.chat.type not in ("group", "supergroup")
        or _is_inside(change.old_chat_member)
        or not _is_inside(member)
    ):
        return {"hindrances": None}
    if member.status == "administrator":
        return {"hindrances": []}
    # Privacy mode is changed by removing the bot and adding it again, with no restart.
    await line.introduce()
    rights = [await line.permissions(change.chat.id), member.model_dump()]
    barred = [each for each in FILE_RIGHTS if any(known.get(f"can_send_{each}") is False for known in rights)]
    return {"hindrances": ["privacy"] * (not line.reads_all) + barred}


@router.my_chat_member(_hindrances)
async def on_standing(change: ChatMemberUpdated, hindrances: list[str] | None, visit: Visit) -> None:
    member = change.new_chat_member
    barred = not _is_inside(member) or (
        isinstance(member, ChatMemberRestricted) and not member.can_send_messages
    )
    if visit.group is not None:
        await (presence.group_lost if barred else presence.group_found)(visit.tx, visit.group)
    elif visit.sender is not None:
        await (presence.user_lost if barred else presence.user_found)(visit.tx, visit.sender)
    if hindrances is not None:
        parts = (
            visit.words.html(key, bot=visit.bot_name)
            for key in ("greeting", *(f"greeting-{each}" for each in hindrances))
        )
        added_by = visit.sender.id if visit.sender else None
        outbox.send(visit.tx, visit.addressee, Letter(str(paragraphs(*parts)), added_by=added_by))
