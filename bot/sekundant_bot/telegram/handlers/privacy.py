"""/privacy: getting and erasing what is stored about oneself."""

import json

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee import privacy
from sekundant_bot.referee.names import tidy
from sekundant_bot.referee.refusals import Refused
from sekundant_bot.telegram.handlers.filters import InMenu
from sekundant_bot.telegram.screen import Button, Screen, Style
from sekundant_bot.telegram.taps import MenuTap
from sekundant_bot.telegram.visit import Toast, Visit
from sekundant_bot.words import paragraphs

router = Router()


def _button(visit: Visit, key: str, step: str, style: Style = None) -> list[Button]:
    return [Button(visit.words.plain(key), MenuTap(menu="privacy", value=step).pack(), style)]


def _front(visit: Visit) -> Screen:
    rows = [_button(visit, "button-my-data", "get"), _button(visit, "button-erase-me", "ask", "danger")]
    return Screen(visit.words.html("privacy"), rows if visit.group is None else [])


@router.message(Command("privacy", ignore_case=True))
async def on_privacy(_: Message, visit: Visit) -> None:
    visit.reply(_front(visit))


async def _send_data(visit: Visit) -> None:
    text = json.dumps(await privacy.about(visit.tx, visit.user), ensure_ascii=False, indent=1)
    visit.send_file("my-data.json", text.encode())


@router.callback_query(InMenu("privacy"))
async def on_step(_: CallbackQuery, value: str, visit: Visit) -> Toast | None:
    if visit.group is not None:
        raise Refused("refused-unknown-button")
    if value == "get":
        visit.read(_send_data)
    elif value == "ask":
        rows = [_button(visit, "button-erase-yes", "erase", "danger"), _button(visit, "button-back", "")]
        titles = tidy(", ".join(await privacy.sole_master_of(visit.tx, visit.user)), 500)
        warning = visit.words.html("erase-sole-master", titles=titles) if titles else ""
        visit.show(Screen(paragraphs(visit.words.html("confirm-erase-me"), warning), rows))
    elif value == "erase":
        await privacy.erase(visit.tx, visit.user)
        # A message would need an address to be stored.
        return Toast(visit.words.plain("toast-erased"), alert=True)
    else:
        visit.show(_front(visit))
    return None
