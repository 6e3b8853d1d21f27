"""/privacy: getting and erasing what is stored about oneself."""

import json

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee.accounts import privacy
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.telegram.handlers.filters import InMenu
from sekundant_bot.telegram.ui.callbacks import MenuCallback
from sekundant_bot.telegram.ui.context import Toast, UpdateContext
from sekundant_bot.telegram.ui.screen import Button, Screen, Style
from sekundant_bot.text.i18n import paragraphs
from sekundant_bot.text.names import tidy

router = Router()


def _button(ctx: UpdateContext, key: str, step: str, style: Style = None) -> list[Button]:
    return [Button(ctx.words.plain(key), MenuCallback(menu="privacy", value=step).pack(), style)]


def _front(ctx: UpdateContext) -> Screen:
    rows = [_button(ctx, "button-my-data", "get"), _button(ctx, "button-erase-me", "ask", "danger")]
    return Screen(ctx.words.html("privacy"), rows if ctx.group is None else [])


@router.message(Command("privacy", ignore_case=True))
async def on_privacy(_: Message, ctx: UpdateContext) -> None:
    ctx.reply(_front(ctx))


async def _send_data(ctx: UpdateContext) -> None:
    text = json.dumps(await privacy.about(ctx.tx, ctx.user), ensure_ascii=False, indent=1)
    ctx.send_file("my-data.json", text.encode())


@router.callback_query(InMenu("privacy"))
async def on_step(_: CallbackQuery, value: str, ctx: UpdateContext) -> Toast | None:
    if ctx.group is not None:
        raise Refused("refused-unknown-button")
    if value == "get":
        ctx.read(_send_data)
    elif value == "ask":
        rows = [_button(ctx, "button-erase-yes", "erase", "danger"), _button(ctx, "button-back", "")]
        titles = tidy(", ".join(await privacy.sole_master_of(ctx.tx, ctx.user)), 500)
        warning = ctx.words.html("erase-sole-master", titles=titles) if titles else ""
        ctx.show(Screen(paragraphs(ctx.words.html("confirm-erase-me"), warning), rows))
    elif value == "erase":
        await privacy.erase(ctx.tx, ctx.user)
        # A message would need an address to be stored.
        return Toast(ctx.words.plain("toast-erased"), alert=True)
    else:
        ctx.show(_front(ctx))
    return None
