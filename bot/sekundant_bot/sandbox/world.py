"""A small Telegram: its people and chats, what they can do, and what of it reaches the bot."""

import asyncio
import html
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TypeVar

from sekundant_bot.sandbox import wire
from sekundant_bot.sandbox.model import (
    BotStatus,
    Call,
    Chat,
    Fault,
    File,
    Json,
    Message,
    Person,
    Press,
    Topic,
    Version,
)
from sekundant_bot.sandbox.rates import Rates
from sekundant_bot.sandbox.text import start_payload, tidy, units
from sekundant_bot.sandbox.updates import PRESS_LIFETIME, Updates
from sekundant_bot.sandbox.webhook import Webhook

__all__ = ["Chat", "Fault", "Message", "Person", "Press", "World"]

T = TypeVar("T")
# A menu's scope, chat id, user id and language.
MenuKey = tuple[str, int | None, int | None, str | None]
# A condition may look outside the world too, so it is tried this often even when nothing changes.
RECHECK_SECONDS = 0.2


class World:
    def __init__(self, rate_limits: bool = False, privacy: bool = True) -> None:
        self.rate_limits = rate_limits
        self.privacy = privacy
        self.self_hosted: Path | None = None
        """The folder of a self-hosted Bot API server 10.0, which serves no files and lacks newer fields."""
        self.local = True
        """Whether that server runs with --local, and so gives a file's whole path."""
        self.fault: Callable[[str, Json], Fault | None] | None = None
        self.calls: list[Call] = []
        self.revision = 0
        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, File] = {}
        self.menus: dict[MenuKey, list[Json]] = {}
        self.open_presses: dict[str, Press] = {}
        self.updates = Updates(self.now)
        self.webhook = Webhook(self.updates)
        self.rates = Rates()
        self._ids = count(5_000_000_000)  # past 32 bits, as real ids are
        self._press_ids = count(4_000_000_000_000_000_001)
        self._epoch = time.time() - time.monotonic()
        self._waiters: dict[Chat | None, set[asyncio.Event]] = defaultdict(set)
        self.bot_username = "sekundant_bot"
        self.bot = self.add_person("Секундант", self.bot_username, is_bot=True)
        self.token = f"{self.bot.id}:{secrets.token_urlsafe(26)}"

    # Who is there

    def add_person(
        self, name: str, username: str | None = None, is_bot: bool = False, language_code: str | None = None
    ) -> Person:
        person = Person(next(self._ids), name, username, is_bot, language_code)
        self.people[person.id] = person
        self._add(person.chat)
        return person

    def add_group(
        self,
        title: str,
        members: Iterable[Person],
        admins: Iterable[Person] = (),
        forum: bool = False,
        supergroup: bool = True,
    ) -> Chat:
        """A group that the bot has long been in. The first admin is its creator."""
        if supergroup or forum:
            group = Chat(self._channel_id(), "supergroup", title, forum=forum)
        else:
            group = Chat(-next(self._ids), "group", title)
        group.admins = list(admins)
        group.members = {*members, *group.admins}
        return self._add(group)

    def add_channel(self, title: str) -> Chat:
        return self._add(Chat(self._channel_id(), "channel", title))

    # What people do

    def say(
        self,
        person: Person,
        chat: Chat,
        text: str,
        reply_to: Message | None = None,
        thread: int | None = None,
        as_chat: Chat | None = None,
        mention: Person | None = None,
    ) -> Message:
        self._enter(person, chat)
        thread = thread or (reply_to.thread if reply_to else None)
        if thread and thread not in chat.topics:
            raise ValueError(f"{chat} has no topic {thread}")
        message = self.post(person, chat, _typed(text, mention), reply_to=reply_to, thread=thread)
        message.as_chat = as_chat or (chat if person in chat.anonymous else None)
        if self._deliver(message) and mention:
            mention.known_to_bot = True
        return message

    def send_file(
        self, person: Person, chat: Chat, name: str, content: bytes, caption: str | None = None
    ) -> Message:
        self._enter(person, chat)
        file = self.keep_file(File("", name, content))
        message = self.post(person, chat, _typed(caption or ""), file=file)
        self._deliver(message)
        return message

    def edit(self, message: Message, text: str) -> None:
        """Its author changes a message's text, or a file's caption."""
        message.edits.append(message.version)
        message.version, message.edit_date = _typed(text), int(self.now())
        self.changed(message.chat)
        if self._reaches_bot(message):
            self.updates.push("edited_message", wire.message(message))

    def publish(self, channel: Chat, group: Chat, text: str) -> Message:
        """A channel's post, as it is copied into the channel's discussion group."""
        message = self.post(Person(wire.TELEGRAM["id"], "Telegram"), group, _typed(text))
        message.as_chat, message.channel_post, group.channel = channel, True, channel
        self._deliver(message)
        return message

    def press(self, person: Person, message: Message, data: str) -> Press:
        """Press a button with this data, whether or not the message offers it."""
        press = Press(str(next(self._press_ids)), person, message, data, self.now() + PRESS_LIFETIME)
        self.open_presses[press.id] = press
        person.known_to_bot = True
        inaccessible = {"chat": wire.chat(message.chat), "message_id": message.id, "date": 0}
        query = {
            "id": press.id,
            "from": wire.user(person),
            "message": inaccessible if message.deleted else wire.message(message),
            "chat_instance": str(message.chat.id),
            "data": data,
        }
        self.updates.push("callback_query", query)
        return press

    def open_link(self, person: Person, url: str) -> Message:
        payload = start_payload(url, self.bot_username)
        if payload is None:
            raise ValueError(f"{url} is not a link that starts @{self.bot_username}")
        return self.say(person, person.chat, f"/start {payload}")

    def delete(self, message: Message) -> None:
        if message.chat.by_id.pop(message.id, None):
            message.chat.messages.remove(message)
            self.changed(message.chat)

    def block(self, person: Person) -> None:
        person.blocked = True
        self._tell_status(person.chat, "member", "kicked")

    def unblock(self, person: Person) -> None:
        person.blocked = False
        self._tell_status(person.chat, "kicked", "member")

    def leave(self, person: Person, group: Chat) -> None:
        group.members.discard(person)
        group.admins = [admin for admin in group.admins if admin is not person]
        self._service(group, person, left_chat_member=wire.user(person))

    def join(self, person: Person, group: Chat) -> None:
        group.members.add(person)
        self._service(group, person, new_chat_members=[wire.user(person)])

    # What a group's admins do

    def kick_bot(self, group: Chat) -> None:
        self._set_status(group, "kicked")

    def add_bot(self, group: Chat, by: Person | None = None, status: BotStatus = "member") -> None:
        """To a group whose `bot_status` is `left` or `kicked`."""
        self._set_status(group, status, by)
        self._service(group, by, new_chat_members=[wire.user(self.bot)])

    def mute_bot(self, group: Chat, muted: bool = True) -> None:
        self._set_status(group, "restricted" if muted else "member")

    def promote_bot(self, group: Chat) -> None:
        self._set_status(group, "administrator")

    def upgrade(self, group: Chat) -> Chat:
        """Turn a group into a supergroup, which has a new id and none of the old messages."""
        if group.type != "group" or group.upgraded_to:
            raise ValueError(f"{group} is a supergroup already: make it with supergroup=False")
        group.upgraded_to = new = self.add_group(group.title, group.members, group.admins)
        new.bot_status = group.bot_status
        self._service(group, migrate_to_chat_id=new.id)
        self._service(new, migrate_from_chat_id=group.id)
        return new

    def open_topic(self, group: Chat, name: str) -> int:
        if not group.forum:
            raise ValueError(f"{group} is not a forum")
        # Id 1 belongs to the General topic.
        group.last_message_id = max(group.last_message_id, 1)
        thread = group.last_message_id + 1
        created = {"name": name, "icon_color": 0x6FB9F0}
        opening = self._service(
            group, message_thread_id=thread, is_topic_message=True, forum_topic_created=created
        )
        group.topics[thread] = Topic(opening)
        return thread

    def close_topic(self, group: Chat, thread: int | None, closed: bool = True) -> None:
        """None is the General topic."""
        change: Json = {"forum_topic_closed" if closed else "forum_topic_reopened": {}}
        if thread is None:
            group.general_closed = closed
        else:
            group.topics[thread].closed = closed
            change |= {"message_thread_id": thread, "is_topic_message": True}
        self._service(group, **change)

    # Telegram's own accidents, and time

    def restart_update_ids(self, first: int) -> None:
        self.updates.restart_ids(first)

    def redeliver_last_update(self) -> None:
        self.updates.repeat_last()

    def expire(self, press: Press) -> None:
        """The press still arrives, but too late to be answered."""
        self.open_presses.pop(press.id, None)

    def now(self) -> float:
        return self._epoch + time.monotonic()

    def pass_time(self, seconds: float) -> None:
        """Move Telegram's clock on. The bot's own stays where it is."""
        self._epoch += seconds

    # Watching

    async def until(
        self, condition: Callable[[], T | None], timeout: float = 10, chat: Chat | None = None
    ) -> T:
        """The condition's first truthy value. Name a `chat` to be woken by that chat's changes alone."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + timeout
        woken = asyncio.Event()
        self._waiters[chat].add(woken)
        try:
            while not (value := condition()):
                left = deadline - loop.time()
                if left <= 0:
                    raise AssertionError(f"Waited {timeout} s in vain. The last calls:\n{self._last_calls()}")
                woken.clear()
                recheck = loop.call_later(min(left, RECHECK_SECONDS), woken.set)
                await woken.wait()
                recheck.cancel()
            return value
        finally:
            self._waiters[chat].discard(woken)

    def changed(self, chat: Chat | None = None) -> None:
        self.revision += 1
        for key in {None, chat}:
            for woken in self._waiters.get(key, ()):
                woken.set()

    def menu(self, person: Person, chat: Chat) -> list[Json]:
        """The commands offered to `person` in `chat`: the narrowest scope wins, then their language."""
        scopes: list[tuple[str, int | None, int | None]]
        if chat.type == "private":
            scopes = [("chat", chat.id, None), ("all_private_chats", None, None)]
        else:
            scopes = [
                ("chat_member", chat.id, person.id),
                ("chat_administrators", chat.id, None),
                ("chat", chat.id, None),
                ("all_chat_administrators", None, None),
                ("all_group_chats", None, None),
            ]
        for scope in [*scopes, ("default", None, None)]:
            if scope[0].endswith("administrators") and person not in chat.admins:
                continue
            for language in (person.language_code, None):
                if commands := self.menus.get((*scope, language)):
                    return commands
        return []

    # Shared with the API's methods

    def post(
        self,
        sender: Person,
        chat: Chat,
        version: Version,
        *,
        reply_to: Message | None = None,
        thread: int | None = None,
        file: File | None = None,
    ) -> Message:
        message = Message(chat.next_message_id(), chat, sender, int(self.now()), version, sender is self.bot)
        message.reply_to, message.thread, message.file = reply_to, thread, file
        chat.messages.append(message)
        chat.by_id[message.id] = message
        if sender.is_bot:
            chat.another_bot_wrote_last = not message.from_bot
        self.changed(chat)
        return message

    def member(self, person: Person, status: str) -> Json:
        fields = wire.member(person, status)
        if self.self_hosted:
            fields.pop("can_send_welcome_messages", None)
        return fields

    def keep_file(self, file: File) -> File:
        kept = replace(file, id=f"file_{len(self.files) + 1}")
        self.files[kept.id] = kept
        return kept

    def _add(self, chat: Chat) -> Chat:
        self.chats[chat.id] = chat
        return chat

    def _channel_id(self) -> int:
        return -1_000_000_000_000 - next(self._ids)

    def _enter(self, person: Person, chat: Chat) -> None:
        if person not in chat.members or chat.upgraded_to:
            raise ValueError(f"{person.name} cannot write in {chat}")
        if chat is person.chat:
            if person.blocked:
                self.unblock(person)
            person.started = True

    def _deliver(self, message: Message) -> bool:
        if not self._reaches_bot(message):
            return False
        for shown in (message, message.reply_to):
            if shown and not shown.as_chat:
                shown.sender.known_to_bot = True
        self.updates.push("message", wire.message(message))
        return True

    def _reaches_bot(self, message: Message) -> bool:
        chat = message.chat
        if message.sender.is_bot or chat.bot_status in ("kicked", "left"):
            return False
        if chat.type == "private" or not self.privacy or chat.bot_status == "administrator":
            return True
        if message.reply_to and message.reply_to.from_bot:
            return True
        for entity in message.version.entities:
            if entity["type"] == "bot_command" and entity["offset"] == 0:
                addressee = message.text[: entity["length"]].partition("@")[2].lower()
                return addressee == self.bot_username if addressee else not chat.another_bot_wrote_last
        return False

    def _event(self, chat: Chat, actor: Person | None = None) -> Json:
        """Where, when and by whom: the chat's owner or first admin unless named."""
        actor = actor or chat.owner or next(iter(chat.admins), None)
        actor = actor or min(chat.members, key=lambda member: member.id, default=self.bot)
        actor.known_to_bot |= actor not in chat.anonymous
        author = wire.ANONYMOUS_ADMIN if actor in chat.anonymous else wire.user(actor)
        return {"chat": wire.chat(chat), "from": author, "date": int(self.now())}

    def _service(self, group: Chat, actor: Person | None = None, **fields: object) -> Json:
        """A service message reaches the bot, but is not listed among the chat's messages."""
        body = {"message_id": group.next_message_id()} | self._event(group, actor) | fields
        if group.bot_status not in ("kicked", "left"):
            self.updates.push("message", body)
        return body

    def _set_status(self, group: Chat, status: BotStatus, by: Person | None = None) -> None:
        old, group.bot_status = group.bot_status, status
        self._tell_status(group, old, status, by)

    def _tell_status(self, chat: Chat, old: BotStatus, new: BotStatus, by: Person | None = None) -> None:
        change = {
            "old_chat_member": self.member(self.bot, old),
            "new_chat_member": self.member(self.bot, new),
        }
        self.updates.push("my_chat_member", self._event(chat, by) | change)

    def _last_calls(self) -> str:
        calls = [call for call in self.calls if call.method != "getUpdates" or call.error][-12:]
        lines = (f"  {call.method} -> {call.error or 'ok'}: {call.params!s:.500}" for call in calls)
        return "\n".join(lines) or "  none"


def _typed(text: str, mention: Person | None = None) -> Version:
    entities: list[Json] = []
    if mention:
        before, name, _ = text.partition(mention.name)
        if not name:
            raise ValueError(f"{text!r} does not name {mention.name}")
        place = {"offset": units(before), "length": units(name)}
        entities.append({"type": "text_mention", "user": wire.user(mention)} | place)
    text, entities = tidy(text, entities)
    return Version(text, html.escape(text, quote=False), entities)
