"""A match as files."""

from sekundant_bot.referee.match import exports
from sekundant_bot.store import outbox
from sekundant_bot.store.matches import Match
from sekundant_bot.store.outbox import FileRequest
from sekundant_bot.telegram.match.heading import heading, ruling
from sekundant_bot.telegram.match.news import passages, plain, run_on
from sekundant_bot.telegram.ui.context import UpdateContext
from sekundant_bot.text.i18n import join
from sekundant_data.records import write_record


async def send_story(ctx: UpdateContext, match: Match) -> None:
    words = ctx.words
    log = await exports.public_events(ctx.tx, match)
    told = [passage for number, events in log for passage in passages(match, number, events, words)]
    lines = [heading(match, words), run_on(told), *([ruling(match, words)] if match.ruling else [])]
    # Without the mark at its head, some phones take the file for another encoding.
    content = (plain(join(lines)) + "\n").encode("utf-8-sig")
    ctx.send_file(f"{match.game}-{match.id}.txt", content, join([lines[0], words.html("caption-story")]))
    if match.seed and ctx.group is None:
        outbox.send(ctx.tx, ctx.addressee, FileRequest("picture", match.id))


async def send_full_record(ctx: UpdateContext, match: Match) -> None:
    content = write_record(await exports.full_record(ctx.tx, match)).encode()
    caption = join([heading(match, ctx.words), ctx.words.html("caption-record")])
    ctx.send_file(f"{match.game}-{match.id}.toml", content, caption)
