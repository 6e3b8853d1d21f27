"""The files that a game master can order."""

from collections.abc import Awaitable, Callable
from functools import partial

from sekundant_bot.referee.larp import characters, importing
from sekundant_bot.render import jobs
from sekundant_bot.render.data import ChronicleEntry, PaperPassport
from sekundant_bot.store import journal, larps, matches, passports
from sekundant_bot.store.larps import Larp
from sekundant_bot.store.matches import Match
from sekundant_bot.store.passports import Passport
from sekundant_bot.telegram.larp.passport_text import journal_lines, state_of, style_names
from sekundant_bot.telegram.match.heading import sides
from sekundant_bot.telegram.match.news import plain
from sekundant_bot.telegram.outbox.files import FileContext, RenderJob, maker
from sekundant_bot.telegram.ui.context import start_link
from sekundant_bot.text.i18n import paragraphs
from sekundant_bot.text.names import tidy
from sekundant_data.passports import Row, write_passports
from sekundant_data.style_sheet import write_styles
from sekundant_engine.duel import Options

EventMaker = Callable[[FileContext, Larp], Awaitable[RenderJob | None]]


def of_an_event(what: str) -> Callable[[EventMaker], None]:
    def register(make: EventMaker) -> None:
        @maker(what)
        async def _(job: FileContext) -> RenderJob | None:
            larp = await larps.load(job.tx, job.order.subject)
            # They may have been dismissed while the order waited.
            return (
                await make(job, larp)
                if larp and job.reader in await larps.masters_of(job.tx, larp.id)
                else None
            )

    return register


def _claim_link(job: FileContext, passport: Passport) -> str:
    return start_link(job.bot_name, f"p{passport.token}")


@of_an_event("claim")
async def _claim(job: FileContext, larp: Larp) -> RenderJob | None:
    passport = await passports.load(job.tx, larp.id, job.order.part)
    if passport is None or passport.token is None:
        return None
    link = _claim_link(job, passport)
    caption = job.words.html("caption-claim", name=passport.name, link=link)
    return RenderJob("passport.png", partial(jobs.qr_picture, link, passport.name), caption)


@of_an_event("passports-sheet")
async def _passports_sheet(job: FileContext, larp: Larp) -> RenderJob:
    words, everyone = job.words, await passports.of_event(job.tx, larp.id)
    by_number = {each.id: each for each in everyone}
    rows = [Row(p.name, p.points, tuple(p.styles), p.poison, p.antidote, p.username, 0) for p in everyone]
    header = [words.plain(f"column-{name}") for name in ("state", "claimed", "notes")]
    extra = [
        [
            state_of(p, by_number.get(p.mark.owner or 0), words),
            words.plain("yes" if p.user else "no"),
            p.notes,
        ]
        for p in everyone
    ]
    work = partial(write_passports, rows, larp.styles, words.language, header, extra)
    unstyled = tidy(", ".join(each.name for each in everyone if not each.styles), 300)
    warning = words.html("caption-no-styles", names=unstyled) if unstyled else ""
    return RenderJob("passports.xlsx", work, paragraphs(words.html("caption-passports-sheet"), warning))


@of_an_event("styles-sheet")
async def _styles_sheet(job: FileContext, larp: Larp) -> RenderJob:
    work = partial(write_styles, larp.styles, job.words.language)
    return RenderJob("styles.xlsx", work, job.words.html("caption-styles-sheet"))


@of_an_event("passports-pdf")
async def _passports_pdf(job: FileContext, larp: Larp) -> RenderJob:
    printed = [
        PaperPassport(
            each.name,
            each.points,
            tuple(style_names(larp, each.styles, job.words)),
            each.poison,
            each.antidote,
            _claim_link(job, each) if each.token else None,
        )
        for each in await passports.of_event(job.tx, larp.id)
    ]
    work = partial(jobs.passports_pdf, larp.title, printed, job.words.language)
    return RenderJob("passports.pdf", work, job.words.html("caption-passports-pdf"))


@of_an_event("cards-pdf")
async def _cards_pdf(job: FileContext, larp: Larp) -> RenderJob:
    return RenderJob("cards.pdf", partial(jobs.cards_pdf, list(larp.styles.values()), job.words.language))


@of_an_event("rules-pdf")
async def _rules_pdf(job: FileContext, larp: Larp) -> RenderJob:
    return RenderJob("rules.pdf", partial(jobs.rules_pdf, larp.options, job.words.language))


def _entry(match: Match, corrections: list[str], hide_honour: bool) -> ChronicleEntry:
    names, outcome, summary = [*sides(match), ""], match.outcome, match.summary
    if match.ruling == "declined":
        names[1] = match.ruled_by or names[1]
    return ChronicleEntry(
        number=match.id,
        at=match.ended_at or match.created_at,
        names=(names[0], names[1]),
        swords=tuple(summary.swords) if summary else (),
        opening_sword=match.terms.get("sword"),
        ruling=match.ruling,
        winner=outcome.winner if outcome else None,
        end=outcome.end if outcome else None,
        fate=outcome.fate if outcome else None,
        secret=match.secret,
        honour=tuple(summary.honour) if summary and not hide_honour else (),
        points=tuple(summary.points) if summary else (),
        corrections=tuple(corrections),
    )


async def _chronicle(job: FileContext, larp: Larp) -> list[ChronicleEntry]:
    """A matter of honour gives a style away, so the reader's own duels show none until the event closes."""
    logged = [entry for entry in reversed(await journal.of_event(job.tx, larp.id)) if entry.match]
    corrections: dict[int, list[str]] = {}
    for entry, line in zip(logged, await journal_lines(job.tx, larp, logged, job.words), strict=True):
        corrections.setdefault(entry.match or 0, []).append(plain(line))
    own = {each.id for each in await characters.characters(job.tx, larp.id, job.reader)}
    return [
        _entry(
            match,
            corrections.get(match.id, []),
            not larp.closed and any(p.user == job.reader or p.passport in own for p in match.players),
        )
        for match in await matches.of_event(job.tx, larp.id)
        if match.is_over and match.ruling != "cancelled"
    ]


@of_an_event("chronicle-page")
async def _chronicle_page(job: FileContext, larp: Larp) -> RenderJob:
    entries = await _chronicle(job, larp)
    work = partial(jobs.chronicle_page, larp.title, entries, job.words.language, job.tx.settings.zone)
    return RenderJob("chronicle.html", work)


@of_an_event("chronicle-sheet")
async def _chronicle_sheet(job: FileContext, larp: Larp) -> RenderJob:
    entries = await _chronicle(job, larp)
    work = partial(jobs.chronicle_sheet, larp.title, entries, job.words.language, job.tx.settings.zone)
    return RenderJob("chronicle.xlsx", work)


@of_an_event("balance")
async def _balance(job: FileContext, larp: Larp) -> RenderJob | None:
    upload = await importing.kept(job.tx, larp, job.reader)
    styles = upload.styles if upload else larp.styles
    if styles is None:
        return None
    options = {name: larp.option(name) for name in Options.__struct_fields__}
    work = partial(jobs.quick_picture, list(styles.values()), options, job.words.language)
    return RenderJob("balance.png", work, job.words.html("caption-balance"), slow=True)
