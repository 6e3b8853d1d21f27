"""The Bot API's methods, carried out on the world. A call that is refused changes nothing."""

import os
import re
from collections.abc import Callable
from dataclasses import replace

from sekundant_bot.sandbox import content, wire
from sekundant_bot.sandbox.model import Chat, Json, Message, Person, Refusal, Version, bad_request
from sekundant_bot.sandbox.text import start_payload
from sekundant_bot.sandbox.world import World

COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
DELETABLE_FOR = 48 * 60 * 60
WEBHOOK_IS_SET = (
    "Conflict: can't use getUpdates method while webhook is active;"
    " use deleteWebhook to delete the webhook first"
)
NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same"
    " as a current content and reply markup of the message"
)


async def get_updates(world: World, params: Json) -> list[Json]:
    if world.webhook.url:
        await world.updates.conflict(WEBHOOK_IS_SET)
    if params.get("allowed_updates") is not None:
        world.updates.allowed = params["allowed_updates"]
    limit = min(max(params.get("limit") or 100, 1), 100)
    return await world.updates.get(params.get("offset") or 0, limit, params.get("timeout") or 0)


def get_me(world: World, params: Json) -> Json:
    return wire.user(world.bot) | {"can_join_groups": True, "can_read_all_group_messages": not world.privacy}


def set_webhook(world: World, params: Json) -> bool:
    """With no address, it deletes the webhook."""
    world.webhook.set(params.get("url") or "", params.get("secret_token") or "")
    if world.webhook.url:
        world.updates.end_poll("Conflict: terminated by setWebhook request")
    if params.get("allowed_updates") is not None:
        world.updates.allowed = params["allowed_updates"]
    if params.get("drop_pending_updates"):
        world.updates.clear()
    return True


def get_webhook_info(world: World, params: Json) -> Json:
    facts = {"has_custom_certificate": False, "pending_update_count": len(world.updates)}
    return {"url": world.webhook.url, **facts, **world.webhook.last_error}


def send_message(world: World, params: Json) -> Json:
    return _send(world, params, content.read_text(world, params))


def send_document(world: World, params: Json) -> Json:
    return _send(world, params, content.read_caption(world, params), file_field="document")


def send_photo(world: World, params: Json) -> Json:
    return _send(world, params, content.read_caption(world, params), file_field="photo")


def send_chat_action(world: World, params: Json) -> bool:
    _writable_chat(world, params)
    return True


def edit_message_text(world: World, params: Json) -> Json:
    version = content.read_text(world, params)
    message = _editable_message(world, params)
    if message.file:
        raise bad_request("there is no text in the message to edit")
    return _edit(world, message, version)


def edit_message_reply_markup(world: World, params: Json) -> Json:
    message = _editable_message(world, params)
    return _edit(world, message, replace(message.version, rows=content.read_rows(params)))


def delete_message(world: World, params: Json) -> bool:
    chat = _chat(world, params)
    message = chat.by_id.get(params["message_id"])
    if message is None:
        raise bad_request("message to delete not found")
    allowed = message.from_bot or chat.type == "private" or chat.bot_status == "administrator"
    if not allowed or world.now() - message.date > DELETABLE_FOR:
        raise bad_request("message can't be deleted")
    world.delete(message)
    return True


def answer_callback_query(world: World, params: Json) -> bool:
    press = world.open_presses.get(params["callback_query_id"])
    if press is None or press.expires <= world.now():
        raise bad_request("query is too old and response timeout expired or query ID is invalid")
    text, url = params.get("text") or None, params.get("url") or None
    if text and len(text) > 200:
        raise bad_request("MESSAGE_TOO_LONG")
    if url and start_payload(url, world.bot_username) is None:
        raise bad_request("URL_INVALID")
    del world.open_presses[press.id]
    press.answered, press.text, press.alert, press.url = True, text, bool(params.get("show_alert")), url
    world.changed(press.message.chat)
    return True


def get_file(world: World, params: Json) -> Json:
    file = world.files.get(params["file_id"])
    if file is None:
        raise bad_request("invalid file_id")
    if world.self_hosted:
        path = (
            world.self_hosted
            / world.token.replace(":", "~" if os.name == "nt" else ":")
            / "documents"
            / file.id
        )
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.content)
        if world.local:
            return wire.file_info(file) | {"file_path": str(path)}
    if len(file.content) > content.MAX_DOWNLOAD:
        raise bad_request("file is too big")
    return wire.file_info(file) | {"file_path": f"documents/{file.id}"}


def set_my_commands(world: World, params: Json) -> bool:
    commands = params["commands"]
    if len(commands) > 100:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    if not all(COMMAND_NAME.fullmatch(command["command"]) for command in commands):
        raise bad_request("BOT_COMMAND_INVALID")
    if not all(1 <= len(command["description"]) <= 256 for command in commands):
        raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    scope = params.get("scope") or {}
    chat_id = _chat(world, scope).id if "chat_id" in scope else None
    language = params.get("language_code") or None
    world.menus[scope.get("type", "default"), chat_id, scope.get("user_id"), language] = commands
    return True


def get_chat(world: World, params: Json) -> Json:
    return wire.full_chat(_chat(world, params))


def get_chat_member(world: World, params: Json) -> Json:
    chat = _chat(world, params)
    person = world.people.get(params["user_id"])
    if person is None:
        raise bad_request("user not found")
    return world.member(person, _status(world, person, chat))


def get_chat_administrators(world: World, params: Json) -> list[Json]:
    chat = _chat(world, params)
    if chat.type == "private":
        raise bad_request("there are no administrators in the private chat")
    admins = [each for each in chat.admins if each not in chat.anonymous] + [world.bot] * (
        chat.bot_status == "administrator"
    )
    return [world.member(admin, _status(world, admin, chat)) for admin in admins]


def _status(world: World, person: Person, chat: Chat) -> str:
    if person is world.bot:
        return chat.bot_status
    if person in chat.admins:
        return "creator" if person is chat.admins[0] else "administrator"
    return "member" if person in chat.members else "left"


def _chat(world: World, params: Json) -> Chat:
    chat = world.chats.get(params.get("chat_id", 0))
    if chat is None or (chat.owner and not chat.owner.known_to_bot):
        raise bad_request("chat not found")
    if chat.upgraded_to:
        cause = "group chat was upgraded to a supergroup chat"
        raise bad_request(cause, migrate_to_chat_id=chat.upgraded_to.id)
    if chat.type == "channel":
        raise Refusal(403, "Forbidden: bot is not a member of the channel chat")
    if chat.bot_status == "kicked":
        raise Refusal(403, f"Forbidden: bot was kicked from the {chat.type} chat")
    if chat.bot_status == "left":
        raise Refusal(403, f"Forbidden: bot is not a member of the {chat.type} chat")
    return chat


def _writable_chat(world: World, params: Json) -> Chat:
    chat = _chat(world, params)
    if not chat.bot_may("send_messages"):
        raise bad_request("not enough rights to send text messages to the chat")
    if person := chat.owner:
        if person.is_bot:
            raise Refusal(403, "Forbidden: bots can't send messages to bots")
        if person.deactivated:
            raise Refusal(403, "Forbidden: user is deactivated")
        if person.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        if not person.started:
            raise Refusal(403, "Forbidden: bot can't initiate conversation with a user")
    return chat


def _reply_target(chat: Chat, params: Json) -> Message | None:
    reply = params.get("reply_parameters") or params
    target_id = reply.get("message_id") or reply.get("reply_to_message_id")
    if not target_id:
        return None
    if target_id not in chat.by_id and not reply.get("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return chat.by_id.get(target_id)


def _send(world: World, params: Json, version: Version, file_field: str | None = None) -> Json:
    chat = _writable_chat(world, params)
    reply_to = _reply_target(chat, params)
    if file_field and not chat.bot_may(f"send_{file_field}s"):
        raise bad_request(f"not enough rights to send {file_field}s to the chat")
    # Outside a forum, a message joins a thread only by replying to one that is in it.
    thread = (params.get("message_thread_id") if chat.forum else None) or (
        reply_to.thread if reply_to else None
    )
    if thread and thread not in chat.topics:
        raise bad_request("message thread not found")
    if chat.topics[thread].closed if thread else chat.general_closed:
        raise bad_request("TOPIC_CLOSED")
    file = content.read_file(world, params[file_field], photo=file_field == "photo") if file_field else None
    _spend(world, chat)
    message = world.post(world.bot, chat, version, reply_to=reply_to, thread=thread, file=file)
    message.silent = bool(params.get("disable_notification"))
    return wire.message(message)


def _editable_message(world: World, params: Json) -> Message:
    message = _writable_chat(world, params).by_id.get(params.get("message_id", 0))
    if message is None:
        raise bad_request("message to edit not found")
    if not message.from_bot:
        raise bad_request("message can't be edited")
    return message


def _edit(world: World, message: Message, version: Version) -> Json:
    if version == message.version:
        raise bad_request(NOT_MODIFIED)
    _spend(world, message.chat)
    message.edits.append(message.version)
    message.version, message.edit_date = version, int(world.now())
    world.changed(message.chat)
    return wire.message(message)


def _spend(world: World, chat: Chat) -> None:
    if world.rate_limits:
        world.rates.spend(chat, world.now())


# Every method but getUpdates, which alone has to wait.
METHODS: dict[str, Callable[[World, Json], object]] = {
    "getMe": get_me,
    "setWebhook": set_webhook,
    "deleteWebhook": set_webhook,
    "getWebhookInfo": get_webhook_info,
    "sendMessage": send_message,
    "sendDocument": send_document,
    "sendPhoto": send_photo,
    "sendChatAction": send_chat_action,
    "editMessageText": edit_message_text,
    "editMessageReplyMarkup": edit_message_reply_markup,
    "deleteMessage": delete_message,
    "answerCallbackQuery": answer_callback_query,
    "getFile": get_file,
    "setMyCommands": set_my_commands,
    "getChat": get_chat,
    "getChatMember": get_chat_member,
    "getChatAdministrators": get_chat_administrators,
}
