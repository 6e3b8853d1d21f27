"""An update as aiogram's model, whichever version of the Bot API its server speaks.

The models require every field that their own version does, even in parts that no handler reads.
"""

from copy import deepcopy
from typing import Any

from aiogram import Bot
from aiogram.types import (
    ChatMemberAdministrator,
    ChatMemberBanned,
    ChatMemberLeft,
    ChatMemberMember,
    ChatMemberOwner,
    ChatMemberRestricted,
    Update,
)
from aiogram.types.base import TelegramObject
from pydantic import ValidationError

_MEMBERS: dict[str, type[TelegramObject]] = {
    "creator": ChatMemberOwner,
    "administrator": ChatMemberAdministrator,
    "member": ChatMemberMember,
    "restricted": ChatMemberRestricted,
    "left": ChatMemberLeft,
    "kicked": ChatMemberBanned,
}
_READ = frozenset(
    {"message_id", "date", "chat", "from", "sender_chat", "text", "entities", "document"}
    | {"old_chat_member", "new_chat_member"}
)
"""Without one of these an update would mean something else, so it fails instead."""


def parse(update: dict[str, Any], bot: Bot) -> Update:
    if isinstance(change := update.get("my_chat_member"), dict):
        members = {
            key: _member(change[key]) for key in ("old_chat_member", "new_chat_member") if key in change
        }
        update = update | {"my_chat_member": change | members}
    try:
        return Update.model_validate(update, context={"bot": bot})
    except ValidationError as error:
        update = deepcopy(update)
        for fault in error.errors():
            _drop_unread(update, fault["loc"])
    return Update.model_validate(update, context={"bot": bot})


def _member(member: dict[str, Any]) -> dict[str, Any]:
    """A right that the server does not know of follows the wider one, and an unknown status is a member's."""
    status = member["status"] if member["status"] in _MEMBERS else "member"
    may_write = member.get("can_send_messages", status == "restricted")
    may_send = member.get("can_send_media_messages", may_write)
    required = (name for name, field in _MEMBERS[status].model_fields.items() if field.is_required())
    usual = {"is_member": True, "until_date": 0, "can_send_messages": may_write}
    filled = {name: usual.get(name, name.startswith("can_send_") and may_send) for name in required}
    return filled | member | {"status": status}


def _drop_unread(update: dict[str, Any], path: tuple[int | str, ...]) -> None:
    """Remove the part of a message, such as a poll or a gift, in which the path ends."""
    holder = update
    for key in map(str, path):
        # The path also names the members of unions.
        if key not in holder:
            continue
        if "chat" in holder and key != "reply_to_message":
            if key not in _READ:
                del holder[key]
            return
        if not isinstance(holder := holder[key], dict):
            return
