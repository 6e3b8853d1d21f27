"""Telegram's word that the bot was added, blocked, removed, muted or let back in."""

from aiogram import Router
from aiogram.types import ChatMemberRestricted, ChatMemberUnion, ChatMemberUpdated

from sekundant_bot.referee.accounts import chats
from sekundant_bot.store import outbox
from sekundant_bot.store.outbox import TextMessage
from sekundant_bot.telegram.client import TelegramClient
from sekundant_bot.telegram.ui.context import UpdateContext
from sekundant_bot.text.i18n import paragraphs

router = Router()

FILE_RIGHTS = ("photos", "documents")


def _is_inside(member: ChatMemberUnion) -> bool:
    return (
        member.is_member
        if isinstance(member, ChatMemberRestricted)
        else member.status not in ("kicked", "left")
    )


async def _hindrances(change: ChatMemberUpdated, client: TelegramClient) -> dict[str, list[str] | None]:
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
    await client.introduce()
    rights = [await client.permissions(change.chat.id), member.model_dump()]
    barred = [each for each in FILE_RIGHTS if any(known.get(f"can_send_{each}") is False for known in rights)]
    return {"hindrances": ["privacy"] * (not client.reads_all) + barred}


@router.my_chat_member(_hindrances)
async def on_standing(change: ChatMemberUpdated, hindrances: list[str] | None, ctx: UpdateContext) -> None:
    member = change.new_chat_member
    barred = not _is_inside(member) or (
        isinstance(member, ChatMemberRestricted) and not member.can_send_messages
    )
    if ctx.group is not None:
        await (chats.group_lost if barred else chats.group_found)(ctx.tx, ctx.group)
    elif ctx.sender is not None:
        await (chats.user_lost if barred else chats.user_found)(ctx.tx, ctx.sender)
    if hindrances is not None:
        parts = (
            ctx.words.html(key, bot=ctx.bot_name)
            for key in ("greeting", *(f"greeting-{each}" for each in hindrances))
        )
        added_by = ctx.sender.id if ctx.sender else None
        outbox.send(ctx.tx, ctx.addressee, TextMessage(str(paragraphs(*parts)), added_by=added_by))
