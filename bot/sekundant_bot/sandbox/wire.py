"""The world's things as the Bot API writes them in JSON."""

import mimetypes
import struct

from sekundant_bot.sandbox.model import Button, Chat, File, Json, Message, Person

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
CHANNEL_POSTER = {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"}
TELEGRAM: Json = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
PNG = b"\x89PNG\r\n\x1a\n"

ADMIN_RIGHTS = (
    "manage_chat",
    "delete_messages",
    "manage_video_chats",
    "restrict_members",
    "promote_members",
    "change_info",
    "invite_users",
    "post_stories",
    "edit_stories",
    "delete_stories",
    "send_welcome_messages",
)
MEMBER_RIGHTS = (
    "send_messages",
    "send_audios",
    "send_documents",
    "send_photos",
    "send_videos",
    "send_video_notes",
    "send_voice_notes",
    "send_polls",
    "send_other_messages",
    "add_web_page_previews",
    "react_to_messages",
    "edit_tag",
    "change_info",
    "invite_users",
    "pin_messages",
    "manage_topics",
)
STATUS_FIELDS: dict[str, Json] = {
    "creator": {"is_anonymous": False},
    "administrator": {"can_be_edited": False, "is_anonymous": False}
    | {f"can_{right}": True for right in ADMIN_RIGHTS},
    "member": {},
    "restricted": {"is_member": True, "until_date": 0} | {f"can_{right}": False for right in MEMBER_RIGHTS},
    "left": {},
    "kicked": {"until_date": 0},
}
GIFTS = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription", "gifts_from_channels")


def present(**fields: object) -> Json:
    """Telegram leaves out a field that has no value."""
    return {name: value for name, value in fields.items() if value is not None}


def user(person: Person) -> Json:
    return present(
        id=person.id,
        is_bot=person.is_bot,
        first_name=person.name,
        username=person.username,
        language_code=person.language_code,
    )


def chat(room: Chat) -> Json:
    if room.owner:
        return present(id=room.id, type=room.type, first_name=room.owner.name, username=room.owner.username)
    return present(id=room.id, type=room.type, title=room.title, is_forum=room.forum or None)


def full_chat(room: Chat) -> Json:
    gifts = dict.fromkeys(GIFTS, False)
    muted = "send_messages" in room.forbidden
    allowed = {f"can_{right}": not muted and right not in room.forbidden for right in MEMBER_RIGHTS}
    facts = {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": gifts}
    return (
        chat(room)
        | facts
        | present(
            permissions=None if room.owner else allowed, linked_chat_id=room.channel and room.channel.id
        )
    )


def member(person: Person, status: str) -> Json:
    return {"status": status, "user": user(person)} | STATUS_FIELDS[status]


def file_info(file: File) -> Json:
    return {"file_id": file.id, "file_unique_id": f"u{file.id}", "file_size": len(file.content)}


def message(sent: Message, *, with_reply: bool = True) -> Json:
    room = sent.chat
    result = {"message_id": sent.id, "from": user(sent.sender), "chat": chat(room), "date": sent.date}
    if sent.as_chat:
        result["from"] = ANONYMOUS_ADMIN if sent.as_chat is room else CHANNEL_POSTER
        result["sender_chat"] = chat(sent.as_chat)
    if sent.channel_post:
        result |= {"from": TELEGRAM, "is_automatic_forward": True}
    if sent.edit_date:
        result["edit_date"] = sent.edit_date
    if sent.thread:
        result |= {"message_thread_id": sent.thread, "is_topic_message": True}
    elif sent.reply_to and room.type == "supergroup":
        # A plain chain of replies has a thread id too, which is no topic to write in.
        root = sent.reply_to
        while root.reply_to:
            root = root.reply_to
        result["message_thread_id"] = root.id
    if with_reply and sent.reply_to and not sent.reply_to.deleted:
        result["reply_to_message"] = message(sent.reply_to, with_reply=False)
    elif with_reply and sent.thread:
        # Whatever is written in a topic arrives as a reply to the message that opened it.
        result["reply_to_message"] = room.topics[sent.thread].opening
    if sent.rows:
        result["reply_markup"] = {"inline_keyboard": [[_button(b) for b in row] for row in sent.rows]}
    return result | _content(sent)


def _content(sent: Message) -> Json:
    entities = sent.version.entities or None
    if sent.file is None:
        return present(text=sent.text, entities=entities)
    caption = present(caption=sent.text or None, caption_entities=entities)
    if sent.file.is_photo:
        # Only a PNG is measured: it keeps its size at a fixed place.
        header = sent.file.content[:24]
        width, height = struct.unpack(">II", header[16:].ljust(8)) if header.startswith(PNG) else (0, 0)
        return caption | {"photo": [file_info(sent.file) | {"width": width, "height": height}]}
    described = present(file_name=sent.file.name, mime_type=mimetypes.guess_type(sent.file.name)[0])
    return caption | {"document": file_info(sent.file) | described}


def _button(button: Button) -> Json:
    copy = {"text": button.copy} if button.copy else None
    action = present(callback_data=button.data, url=button.url, copy_text=copy) or {"disabled": {}}
    return present(text=button.text, style=button.style) | action
