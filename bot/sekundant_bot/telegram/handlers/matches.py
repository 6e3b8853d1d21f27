"""The buttons of a player's private screen, and /hand."""

from collections.abc import Awaitable, Callable
from functools import partial

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee import challenges, flow, moves, patience, practice, preparing, rulings
from sekundant_bot.referee.larp import passports
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import matches, outbox, people
from sekundant_bot.store.database import Tx
from sekundant_bot.store.matches import Match
from sekundant_bot.store.outbox import ScreenStale
from sekundant_bot.telegram.handlers import records
from sekundant_bot.telegram.screen import Button, Link, Screen, in_rows, number_in
from sekundant_bot.telegram.screens.heading import heading, key_for, sides
from sekundant_bot.telegram.taps import AsideTap, MatchTap, PageTap, Tap, unpack_picks
from sekundant_bot.telegram.visit import Toast, Visit, start_link
from sekundant_bot.words import join, paragraphs

router = Router()

MOST_LISTED = 20
SIMPLE_VERBS: dict[str, Callable[[Tx, int, int], Awaitable[None]]] = {
    "withdraw": preparing.withdraw,
    "wait": patience.wait_on,
    "claim": patience.claim,
    "call-off": patience.call_off,
    "pause": patience.ask_pause,
    "pause-agree": patience.ask_pause,
    "pause-refuse": patience.resume,
    "pause-withdraw": patience.resume,
    "resume": patience.resume,
}


@router.callback_query(Tap.filter())
@router.callback_query(AsideTap.filter())
async def on_move(_: CallbackQuery, callback_data: Tap, visit: Visit) -> Toast:
    tap = callback_data
    play = moves.make_aside if isinstance(tap, AsideTap) else moves.answer
    await play(visit.tx, tap.match, visit.user.id, tap.ticket, partial(unpack_picks, tap.picks))
    return Toast(moved=not isinstance(tap, AsideTap))


@router.callback_query(PageTap.filter())
async def on_page(_: CallbackQuery, callback_data: PageTap, visit: Visit) -> None:
    await moves.turn_page(
        visit.tx, callback_data.match, visit.user.id, callback_data.ticket, callback_data.page
    )


@router.callback_query(MatchTap.filter())
async def on_verb(_: CallbackQuery, callback_data: MatchTap, visit: Visit) -> Toast | None:
    tx, user, number, value = visit.tx, visit.user, callback_data.match, callback_data.value
    match callback_data.verb:
        case "choose":
            await preparing.choose(tx, number, user.id, value)
        case "lead":
            await preparing.propose_lead(tx, number, user.id, number_in(value) if value else None)
        case "retract":
            await moves.retract(tx, number, user.id, number_in(value))
        case "character":
            await passports.switch(tx, number, user, number_in(value))
        case "call-umpire":
            await rulings.call_umpire(tx, number, user.id)
            return Toast(visit.words.plain(key_for(await flow.find(tx, number), "toast-called", visit.words)))
        case "rematch":
            played = await flow.find(tx, number)
            await (
                practice.again(tx, played, user) if played.practice else challenges.rematch(tx, number, user)
            )
        case "hint":
            await practice.ask_hint(tx, number, user.id, number_in(value))
        case "show":
            await show_screen(visit, await flow.find(tx, number))
        case "export":
            visit.read(partial(records.export, number=number))
        case "reveal":
            await records.reveal(visit, number)
        case verb if verb in SIMPLE_VERBS:
            await SIMPLE_VERBS[verb](tx, number, user.id)
        case _:
            raise Refused("refused-unknown-button")
    return None


async def show_screen(visit: Visit, match: Match) -> None:
    if match.seat_of(visit.user.id) is None:
        raise Refused("refused-stranger")
    if match.is_challenge:
        await challenges.show(visit.tx, match, visit.user.id)
    else:
        outbox.send(visit.tx, visit.user.id, ScreenStale(match.id, fresh=True))


@router.message(Command("hand", ignore_case=True))
async def on_hand(_: Message, visit: Visit) -> None:
    if visit.group is None:
        await show_matches(visit)
    else:
        button = Button(visit.words.plain("button-open-bot"), Link(start_link(visit.bot_name, "hand")))
        visit.reply(Screen(visit.words.html("hand-is-private"), [[button]]))


async def show_matches(visit: Visit) -> None:
    """The one live match's screen, or a list to choose from."""
    live = await matches.live_of(visit.tx, visit.user.id)
    if not live:
        raise Refused("refused-no-matches")
    if len(live) == 1:
        await show_screen(visit, live[0])
    else:
        visit.read(partial(_list_matches, live=live[-MOST_LISTED:]))


async def _list_matches(visit: Visit, live: list[Match]) -> None:
    lines, buttons = [], []
    for match in live:
        group = await people.group(visit.tx, match.group) if match.group else None
        waited_for = any(p.user == visit.user.id and p.asked_at is not None for p in match.players)
        state = "challenge" if match.is_challenge else "yours" if waited_for else "theirs"
        place = (
            group.title
            if group
            else visit.words.plain(
                "in-practice" if match.practice else "in-secret" if match.secret else "by-link"
            )
        )
        lines.append(join([heading(match, visit.words), visit.words.html(f"hand-{state}", place=place)]))
        label = visit.words.plain("button-match", number=str(match.id), players=" — ".join(sides(match)))
        buttons.append(Button(label, MatchTap(match=match.id, verb="show").pack()))
    visit.reply(Screen(paragraphs(visit.words.html("hand-list"), *lines), in_rows(buttons)))
