"""What to send next to a user."""

from sekundant_bot.referee.hosts import host_of
from sekundant_bot.store import matches, posts
from sekundant_bot.store.database import Tx
from sekundant_bot.store.outbox import Letter, Note, Queued, ScreenStale
from sekundant_bot.store.people import User
from sekundant_bot.store.posts import Post
from sekundant_bot.telegram.delivery.errand import Errand, plain_errand
from sekundant_bot.telegram.screen import Button
from sekundant_bot.telegram.screens.heading import heading, key_for
from sekundant_bot.telegram.screens.private import private_screen
from sekundant_bot.telegram.taps import PanelTap, keyboard
from sekundant_bot.telegram.visit import words_for
from sekundant_bot.words import join


async def for_user(tx: Tx, user: User, rows: list[Queued], bot_name: str) -> Errand:
    first = rows[0]
    match first.mail:
        case ScreenStale(match=number):
            stale = [row for row in rows if isinstance(row.mail, ScreenStale) and row.mail.match == number]
            return await _screen(tx, user, number, stale, bot_name)
        case Note() as note:
            words = words_for(tx, user)
            about = await matches.load(tx, note.match) if note.match else None
            lines = [heading(about, words)] if about else []
            letter = Letter(
                join(
                    [
                        *lines,
                        words.html(key_for(about, note.key, words) if about else note.key, **note.arguments),
                    ]
                )
            )
            if note.for_umpire and about is not None:
                subject, action = host_of(about).umpires_page(about)
                tap = PanelTap(subject=subject, action=action, arguments=str(about.id)).pack()
                letter.keyboard = keyboard([[Button(words.plain("button-open-match"), tap, "primary")]])
            return Errand([first], letter)
    return plain_errand(rows)


async def _screen(tx: Tx, user: User, number: int, rows: list[Queued], bot_name: str) -> Errand:
    match = await matches.load(tx, number)
    if match is None:
        return Errand(rows, None)
    screen = await private_screen(tx, match, user.id, words_for(tx, user), bot_name)
    letter = Letter(screen.text, keyboard(screen.rows))
    stale = [row.mail for row in rows if isinstance(row.mail, ScreenStale)]
    pressed = {each.pressed for each in stale if each.pressed is not None}
    post = await posts.find(tx, user.id, number, "screen")
    seat = match.seat_of(user.id)
    waited_for = seat is not None and match.players[seat].asked_at is not None
    if post is None or any(each.fresh for each in stale):
        old = pressed | {post.message} if post else pressed
        return Errand(rows, letter, post=Post(user.id, number, "screen", 0), leftovers=old)
    if post.buried and waited_for:
        # Stored before it is sent. Or else a retry, with the player no longer waited for, would edit
        # the old screen and leave the new one, which may have arrived, standing below it.
        anew = [ScreenStale(number, fresh=True, pressed=message) for message in pressed]
        return Errand(rows, None, instead=anew or [ScreenStale(number, fresh=True)])
    letter.replaces = post.message
    return Errand(rows, letter, post=post, leftovers=pressed - {post.message})
