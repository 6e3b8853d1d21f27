"""/passport: a player's own characters, and nobody else's."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee.larp import characters
from sekundant_bot.referee.larp import passports as holding
from sekundant_bot.referee.match import challenges
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import larps, outbox, passports
from sekundant_bot.store.outbox import Note, ScreenStale
from sekundant_bot.telegram.handlers.filters import InMenu
from sekundant_bot.telegram.larp.passport_text import facts, label
from sekundant_bot.telegram.ui.callbacks import MenuCallback
from sekundant_bot.telegram.ui.context import Toast, UpdateContext, start_link
from sekundant_bot.telegram.ui.screen import Button, Link, Screen, in_rows, number_in
from sekundant_bot.text.i18n import paragraphs
from sekundant_engine.duel import DUEL

router = Router()

MOST_LISTED = 60


@router.message(Command("passport", ignore_case=True))
async def on_passport(_: Message, ctx: UpdateContext) -> None:
    if ctx.group is None:
        await show_passport(ctx)
    else:
        button = Button(ctx.words.plain("button-my-passport"), Link(start_link(ctx.bot_name, "passport")))
        ctx.reply(Screen(ctx.words.html("passport-is-private"), [[button]]))


async def show_passport(ctx: UpdateContext, greeting: str = "") -> None:
    tx, words = ctx.tx, ctx.words
    held = sorted(await passports.held_by(tx, ctx.user.id), key=lambda each: (-each.chosen_at, -each.event))
    if not held:
        raise Refused("refused-no-passport")
    passport, *others = held
    larp = await larps.get(tx, passport.event)

    def button(key: str, menu: str) -> Button:
        return Button(words.plain(key), MenuCallback(menu=menu, value=str(passport.id)).pack())

    rows = [] if larp.closed else [[button("button-call-umpire", "call")]]
    if larp.option("secret_duels") == "yes" and not larp.closed:
        rows.append([button("button-secret-duel", "secret")])
    taps = (
        Button(label(each), MenuCallback(menu="passport", value=str(each.id)).pack())
        for each in others[:MOST_LISTED]
    )
    text = paragraphs(
        greeting, await facts(tx, larp, passport, words), words.html("passport-others") if others else ""
    )
    ctx.show(Screen(text, [*rows, *in_rows(taps, 2)]))


async def claim(ctx: UpdateContext, token: str) -> None:
    passport = await holding.claim(ctx.tx, token, ctx.user)
    if duel := await holding.live_duel(ctx.tx, passport):
        # The passport would come after the hand, and push it off the phone's screen.
        outbox.send(ctx.tx, ctx.user.id, ScreenStale(duel.id, fresh=True))
    else:
        await show_passport(ctx, ctx.words.html("passport-claimed"))


async def _chosen(ctx: UpdateContext, value: str) -> passports.Passport:
    if ctx.group is not None:
        raise Refused("refused-unknown-button")
    return await holding.choose(ctx.tx, ctx.user, number_in(value))


@router.callback_query(InMenu("passport"))
async def on_other_character(_: CallbackQuery, value: str, ctx: UpdateContext) -> None:
    await _chosen(ctx, value)
    await show_passport(ctx)


@router.callback_query(InMenu("secret"))
async def on_secret_duel(_: CallbackQuery, value: str, ctx: UpdateContext) -> None:
    passport = await _chosen(ctx, value)
    if cause := characters.hindrance(await larps.get(ctx.tx, passport.event), passport):
        raise Refused("refused-character", name=characters.shown(passport), cause=cause)
    await challenges.challenge(ctx.tx, DUEL.name, ctx.user, secretly_at=passport.event)


@router.callback_query(InMenu("call"))
async def on_call(_: CallbackQuery, value: str, ctx: UpdateContext) -> Toast:
    passport = await _chosen(ctx, value)
    await holding.note_call(ctx.tx, passport)
    who = f"{ctx.user.name} (@{ctx.user.username})" if ctx.user.username else ctx.user.name
    for master in await larps.masters_of(ctx.tx, passport.event):
        note = Note("note-called-by", {"name": passport.name, "player": who}, person=ctx.user.id)
        outbox.send(ctx.tx, master, note)
    return Toast(ctx.words.plain("toast-called"))


async def secret_offer(ctx: UpdateContext) -> Screen | None:
    """For /duel in private, from someone whose character may fight in secret."""
    buttons = []
    for passport in await passports.held_by(ctx.tx, ctx.user.id):
        larp = await larps.get(ctx.tx, passport.event)
        if (
            larp.option("secret_duels") == "yes"
            and not larp.closed
            and not characters.hindrance(larp, passport)
        ):
            text = ctx.words.plain("button-secret-as", name=characters.shown(passport))
            buttons.append(Button(text, MenuCallback(menu="secret", value=str(passport.id)).pack()))
    casual = Button(ctx.words.plain("button-casual"), MenuCallback(menu="casual", value=DUEL.name).pack())
    return (
        Screen(ctx.words.html("secret-or-casual"), in_rows([*buttons[:MOST_LISTED], casual]))
        if buttons
        else None
    )
