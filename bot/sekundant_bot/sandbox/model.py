"""The things in the stand-in's world: people, chats, messages and presses, and the bot's calls."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
BotStatus = Literal["member", "administrator", "restricted", "kicked", "left"]


class Refusal(Exception):
    """Telegram's answer to a call that it will not carry out."""

    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters


def bad_request(cause: str, **parameters: int) -> Refusal:
    return Refusal(400, f"Bad Request: {cause}", **parameters)


def too_many_requests(retry_after: int) -> Refusal:
    return Refusal(429, f"Too Many Requests: retry after {retry_after}", retry_after=retry_after)


@dataclass(eq=False)
class Person:
    id: int
    name: str
    username: str | None = None
    is_bot: bool = False
    language_code: str | None = None
    started: bool = field(default=False, repr=False)
    blocked: bool = field(default=False, repr=False)
    deactivated: bool = field(default=False, repr=False)
    known_to_bot: bool = field(default=False, repr=False)
    chat: Chat = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.chat = Chat(self.id, "private", owner=self, members={self})


@dataclass(eq=False)
class Topic:
    opening: Json
    closed: bool = False


@dataclass(eq=False, repr=False)
class Chat:
    id: int
    type: Literal["private", "group", "supergroup", "channel"]
    title: str = ""
    owner: Person | None = None
    members: set[Person] = field(default_factory=set)
    admins: list[Person] = field(default_factory=list)
    anonymous: set[Person] = field(default_factory=set)
    """Admins who write as the group, and whom the list of admins leaves out."""
    forbidden: set[str] = field(default_factory=set)
    """What members may not do, the bot among them unless it is an admin: `send_photos` and the like."""
    channel: Chat | None = None
    """The one whose posts are discussed here."""
    forum: bool = False
    general_closed: bool = False
    topics: dict[int, Topic] = field(default_factory=dict)
    bot_status: BotStatus = "member"
    upgraded_to: Chat | None = None
    another_bot_wrote_last: bool = False
    messages: list[Message] = field(default_factory=list)
    by_id: dict[int, Message] = field(default_factory=dict)
    last_message_id: int = 0

    def __repr__(self) -> str:
        return f"Chat({self.id}, {self.owner.name if self.owner else self.title!r})"

    def bot_may(self, right: str) -> bool:
        if self.bot_status == "administrator":
            return True
        return self.bot_status == "member" and not self.forbidden & {right, "send_messages"}

    def next_message_id(self) -> int:
        self.last_message_id += 1
        return self.last_message_id


@dataclass(frozen=True)
class Button:
    """An inline button. One with no data, url or text to copy is disabled."""

    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    copy: str | None = None


@dataclass(frozen=True)
class File:
    id: str
    name: str
    content: bytes = field(repr=False)
    is_photo: bool = False


@dataclass(frozen=True)
class Version:
    """What a message says between two edits. Two versions are equal when they look the same."""

    text: str = ""
    html: str = field(default="", compare=False, repr=False)
    entities: list[Json] = field(default_factory=list, repr=False)
    rows: list[list[Button]] = field(default_factory=list)

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in row]


@dataclass(eq=False, repr=False)
class Message:
    id: int
    chat: Chat
    sender: Person
    date: int
    version: Version
    from_bot: bool = False
    as_chat: Chat | None = None
    channel_post: bool = False
    """The copy of a channel's post in its discussion group. Comments are replies to it."""
    reply_to: Message | None = None
    thread: int | None = None
    silent: bool = False
    file: File | None = None
    edits: list[Version] = field(default_factory=list)
    edit_date: int | None = None

    def __repr__(self) -> str:
        labels = [button.text for button in self.buttons]
        return f"Message({self.id}, {self.sender.name!r} in {self.chat}: {self.text!r}, {labels})"

    @property
    def text(self) -> str:
        """The plain text, or a file's caption."""
        return self.version.text

    @property
    def html(self) -> str:
        return self.version.html

    @property
    def rows(self) -> list[list[Button]]:
        return self.version.rows

    @property
    def buttons(self) -> list[Button]:
        return self.version.buttons

    @property
    def deleted(self) -> bool:
        return self.id not in self.chat.by_id


@dataclass(eq=False)
class Press:
    id: str
    person: Person
    message: Message = field(repr=False)
    data: str
    expires: float = field(repr=False)
    answered: bool = False
    text: str | None = None
    alert: bool = False
    url: str | None = None


@dataclass(eq=False)
class Call:
    """One request from the bot. `error` is the description that it got back, or what befell it."""

    method: str
    params: Json
    at: float = field(repr=False)
    error: str | None = None


@dataclass(frozen=True, kw_only=True)
class Fault:
    """An accident for one call: wait `delay` seconds, then answer `status` or drop the connection.

    With `after` the call takes effect first. With only a delay it is answered as usual.
    """

    status: Literal[400, 429, 500, 502] | None = None
    cause: str = "SOMETHING_NEW"
    """Of a 400."""
    retry_after: int = 1
    drop: bool = False
    delay: float = 0
    after: bool = False
