"""/passport: a player's own characters, and nobody else's."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee import challenges
from sekundant_bot.referee.larp import characters
from sekundant_bot.referee.larp import passports as desk
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import larps, outbox, passports
from sekundant_bot.store.outbox import Note, ScreenStale
from sekundant_bot.telegram.handlers.filters import InMenu
from sekundant_bot.telegram.screen import Button, Link, Screen, in_rows, number_in
from sekundant_bot.telegram.screens.passport import facts, label
from sekundant_bot.telegram.taps import MenuTap
from sekundant_bot.telegram.visit import Toast, Visit, start_link
from sekundant_bot.words import paragraphs
from sekundant_engine.duel import DUEL

router = Router()

MOST_LISTED = 60


@router.message(Command("passport", ignore_case=True))
async def on_passport(_: Message, visit: Visit) -> None:
    if visit.group is None:
        await show_passport(visit)
    else:
        button = Button(visit.words.plain("button-my-passport"), Link(start_link(visit.bot_name, "passport")))
        visit.reply(Screen(visit.words.html("passport-is-private"), [[button]]))


async def show_passport(visit: Visit, greeting: str = "") -> None:
    tx, words = visit.tx, visit.words
    held = sorted(await passports.held_by(tx, visit.user.id), key=lambda each: (-each.chosen_at, -each.event))
    if not held:
        raise Refused("refused-no-passport")
    passport, *others = held
    larp = await larps.get(tx, passport.event)

    def button(key: str, menu: str) -> Button:
        return Button(words.plain(key), MenuTap(menu=menu, value=str(passport.id)).pack())

    rows = [] if larp.closed else [[button("button-call-umpire", "call")]]
    if larp.option("secret_duels") == "yes" and not larp.closed:
        rows.append([button("button-secret-duel", "secret")])
    taps = (
        Button(label(each), MenuTap(menu="passport", value=str(each.id)).pack())
        for each in others[:MOST_LISTED]
    )
    text = paragraphs(
        greeting, await facts(tx, larp, passport, words), words.html("passport-others") if others else ""
    )
    visit.show(Screen(text, [*rows, *in_rows(taps, 2)]))


async def claim(visit: Visit, token: str) -> None:
    passport = await desk.claim(visit.tx, token, visit.user)
    if duel := await desk.live_duel(visit.tx, passport):
        # The passport would come after the hand, and push it off the phone's screen.
        outbox.send(visit.tx, visit.user.id, ScreenStale(duel.id, fresh=True))
    else:
        await show_passport(visit, visit.words.html("passport-claimed"))


async def _chosen(visit: Visit, value: str) -> passports.Passport:
    if visit.group is not None:
        raise Refused("refused-unknown-button")
    return await desk.choose(visit.tx, visit.user, number_in(value))


@router.callback_query(InMenu("passport"))
async def on_other_character(_: CallbackQuery, value: str, visit: Visit) -> None:
    await _chosen(visit, value)
    await show_passport(visit)


@router.callback_query(InMenu("secret"))
async def on_secret_duel(_: CallbackQuery, value: str, visit: Visit) -> None:
    passport = await _chosen(visit, value)
    if cause := characters.hindrance(await larps.get(visit.tx, passport.event), passport):
        raise Refused("refused-character", name=characters.shown(passport), cause=cause)
    await challenges.challenge(visit.tx, DUEL.name, visit.user, secretly_at=passport.event)


@router.callback_query(InMenu("call"))
async def on_call(_: CallbackQuery, value: str, visit: Visit) -> Toast:
    passport = await _chosen(visit, value)
    await desk.note_call(visit.tx, passport)
    who = f"{visit.user.name} (@{visit.user.username})" if visit.user.username else visit.user.name
    for master in await larps.masters_of(visit.tx, passport.event):
        note = Note("note-called-by", {"name": passport.name, "player": who}, person=visit.user.id)
        outbox.send(visit.tx, master, note)
    return Toast(visit.words.plain("toast-called"))


async def secret_offer(visit: Visit) -> Screen | None:
    """For /duel in private, from someone whose character may fight in secret."""
    buttons = []
    for passport in await passports.held_by(visit.tx, visit.user.id):
        larp = await larps.get(visit.tx, passport.event)
        if (
            larp.option("secret_duels") == "yes"
            and not larp.closed
            and not characters.hindrance(larp, passport)
        ):
            text = visit.words.plain("button-secret-as", name=characters.shown(passport))
            buttons.append(Button(text, MenuTap(menu="secret", value=str(passport.id)).pack()))
    casual = Button(visit.words.plain("button-casual"), MenuTap(menu="casual", value=DUEL.name).pack())
    return (
        Screen(visit.words.html("secret-or-casual"), in_rows([*buttons[:MOST_LISTED], casual]))
        if buttons
        else None
    )
