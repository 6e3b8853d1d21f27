"""One call to Telegram, and what to record once it is made."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from sekundant_bot.store.outbox import FileMessage, Mail, Queued, TextMessage
from sekundant_bot.store.sent_messages import SentMessage

LONGEST_TEXT = 4096


def length(text: str) -> int:
    """In UTF-16 units, as Telegram counts. With the tags left in, it errs on the safe side."""
    return len(text.encode("utf-16-le")) // 2


@dataclass(slots=True)
class OutgoingCall:
    rows: list[Queued]
    """The mail that this settles."""
    content: TextMessage | FileMessage | None
    """None if the mail turns out to need no call."""
    silent: bool = False
    post: SentMessage | None = None
    """To keep for later edits, under the number of the message that ends up holding the content."""
    closes: list[int] = field(default_factory=list)
    """The matches whose running news must not be added to any more."""
    leftovers: set[int] = field(default_factory=set)
    """Messages to delete."""
    instead: Sequence[Mail] = ()
    """Mail to queue in place of the rows."""


def plain_call(rows: list[Queued]) -> OutgoingCall:
    """For the first row, which is a letter or a file. One call will do for its repeats and later versions."""
    first = _identity(rows[0].mail)
    same = [row for row in rows if _identity(row.mail) == first]
    latest = same[-1].mail
    assert isinstance(latest, TextMessage | FileMessage)
    return OutgoingCall(same, latest)


def _identity(mail: Mail) -> Mail | int:
    if isinstance(mail, TextMessage):
        return mail.replaces or replace(mail, reply_to=None)
    return mail
