"""/league, /top, and signing up in the group."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee.kits import KITS
from sekundant_bot.referee.league import entering, ladder, organising
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import leagues, outbox, tournaments
from sekundant_bot.store.outbox import Order
from sekundant_bot.store.people import Group
from sekundant_bot.telegram.handlers.admins import admin_check, admins_choose
from sekundant_bot.telegram.handlers.filters import InMenu
from sekundant_bot.telegram.organisers.desk import league_link, title
from sekundant_bot.telegram.organisers.players import tournament_page
from sekundant_bot.telegram.organisers.tournaments import signup_card
from sekundant_bot.telegram.panel import Sitting, perform
from sekundant_bot.telegram.screen import Button, Link, Screen, number_in
from sekundant_bot.telegram.taps import MenuTap, PanelTap
from sekundant_bot.telegram.visit import Toast, Visit, start_link
from sekundant_bot.words import join, paragraphs, tagged

router = Router()

TOP_LINES = 15


async def open_league(visit: Visit, organising_first: bool = True) -> None:
    mine = await leagues.memberships(visit.tx, visit.user.id)
    if not mine:
        raise Refused("refused-no-league")
    run = [number for number, member in mine.items() if member.organiser and organising_first]
    await perform(
        visit, PanelTap(subject=run[0] if run else next(iter(mine)), action="l-home" if run else "p-home")
    )


async def follow_link(visit: Visit, number: int, rest: str) -> None:
    token, _, tournament = rest.partition("_")
    league = await entering.join_by_link(visit.tx, number, token, visit.user)
    page = "p-tournament" if tournament else "p-home"
    await perform(visit, PanelTap(subject=league.id, action=page, arguments=str(number_in(tournament))))


@admins_choose(router, "league")
async def choose_game(visit: Visit, group: Group, value: str) -> Toast:
    if value not in KITS:
        raise Refused("refused-unknown-button")
    league = await organising.take_charge(visit.tx, group, visit.topic, value, visit.user)
    words = visit.words
    links = [
        Button(words.plain("button-my-league"), Link(league_link(league, visit.bot_name))),
        Button(words.plain("button-organise"), Link(start_link(visit.bot_name, f"o{league.id}"))),
    ]
    rated = league.ladder and not (group.event is not None and KITS[league.game].uses_passports)
    name = await title(visit.tx, league, words)
    visit.show(Screen(words.html("league-here", title=name, command=league.game, rated=int(rated)), [links]))
    return Toast(url=start_link(visit.bot_name, f"o{league.id}"))


@router.message(Command("league", ignore_case=True), admin_check)
async def on_league(_: Message, is_admin: bool, visit: Visit) -> None:
    if visit.group is None:
        await open_league(visit)
        return
    if not is_admin:
        raise Refused("refused-league-admins")
    games = [
        Button(visit.words.plain(f"{game}-flow-title"), MenuTap(menu="league", value=game).pack())
        for game in KITS
    ]
    visit.reply(Screen(visit.words.html("league-which"), [games]))


@router.message(Command("top", ignore_case=True))
async def on_top(_: Message, visit: Visit) -> None:
    if visit.group is None:
        await open_league(visit, organising_first=False)
    else:
        visit.read(_show_ladders)


async def _show_ladders(visit: Visit) -> None:
    assert visit.group is not None
    here, words = await leagues.of_group(visit.tx, visit.group.id), visit.words
    if not here:
        raise Refused("refused-no-league-here", bot=visit.bot_name)
    parts, rows = [], []
    for league in here:
        table = await ladder.table(visit.tx, league)
        lines = [
            words.html(
                "ladder-line",
                place=n,
                name=each.name,
                rating=str(each.rating.shown),
                score="–".join(map(str, each.score)),
            )
            for n, each in enumerate(table[:TOP_LINES], 1)
        ]
        parts.append(
            join([tagged("b", await title(visit.tx, league, words)), *(lines or [words.html("no-results")])])
        )
        label = f"{words.plain('button-my-league')}: {words.plain(f'{league.game}-flow-title')}"
        rows.append([Button(label, Link(league_link(league, visit.bot_name)))])
    visit.reply(Screen(paragraphs(*parts), rows), common=True)
    for league in here:
        outbox.send(visit.tx, visit.addressee, Order("ladder", league.id, visit.thread, league.season))


@router.callback_query(InMenu("signup"))
async def on_sign_up(_: CallbackQuery, value: str, visit: Visit) -> Toast:
    tx, user = visit.tx, visit.user
    tournament = await tournaments.load(tx, number_in(value))
    league = await leagues.load(tx, tournament.league) if tournament else None
    if tournament is None or league is None or league.group != visit.group_id:
        raise Refused("refused-no-tournament")
    await ladder.join(tx, league.id, user.id, user.name)
    await entering.sign_up(tx, tournament, user)
    visit.show(signup_card(league, tournament, visit.words, visit.bot_name))
    if not user.reachable:
        return Toast(url=league_link(league, visit.bot_name, tournament.id))
    in_private = visit.in_private()
    in_private.reply(await tournament_page(Sitting(in_private, league, league.id), tournament))
    return Toast(visit.own_words.plain("toast-signed-up"))
