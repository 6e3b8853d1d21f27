"""/help, /rules and /language."""

from aiogram import Router
from aiogram.filters import Command
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import matches, outbox, people
from sekundant_bot.store.outbox import ScreenStale
from sekundant_bot.telegram.faces import FACES
from sekundant_bot.telegram.handlers.filters import InMenu, admin_check
from sekundant_bot.telegram.screen import Button, Link, Screen, in_rows, number_in
from sekundant_bot.telegram.taps import MenuTap
from sekundant_bot.telegram.visit import Visit, start_link
from sekundant_bot.words import LANGUAGES, words_in

router = Router()


def _language_buttons(visit: Visit, everyone: bool = True) -> list[Button]:
    languages = (each for each in LANGUAGES if everyone or each != visit.words.language)
    return [
        Button(words_in(each).plain("language-name"), MenuTap(menu="language", value=each).pack())
        for each in languages
    ]


@router.message(Command("start", "help", ignore_case=True))
async def on_help(_: Message, visit: Visit) -> None:
    visit.reply(help_page(visit), common=True)


def help_page(visit: Visit) -> Screen:
    words = visit.words
    if visit.group is not None:
        return Screen(words.html("help-group"), [[_rules_link(visit)]])
    rules = Button(words.plain("button-rules"), MenuTap(menu="rules").pack())
    add = Button(words.plain("button-add-to-group"), Link(f"https://t.me/{visit.bot_name}?startgroup=new"))
    learn = Button(words.plain("button-practice"), MenuTap(menu="practice").pack())
    return Screen(words.html("help"), [[learn], [rules, *_language_buttons(visit, everyone=False)], [add]])


def _rules_link(visit: Visit) -> Button:
    return Button(visit.words.plain("button-rules"), Link(start_link(visit.bot_name, "rules")))


def rules_page(visit: Visit, wanted: str) -> Screen:
    """A page of one game's rules, named as `game.number`."""
    game, _, number = wanted.partition(".")
    game = game if game in FACES else next(iter(FACES))
    pages = FACES[game].rules(visit.words)
    shown = min(number_in(number), len(pages) - 1)
    buttons = [
        Button(label, MenuTap(menu="rules", value=f"{game}.{place}").pack())
        for place, (label, _) in enumerate(pages)
        if place != shown
    ]
    others = [
        Button(visit.words.plain(f"{other}-flow-title"), MenuTap(menu="rules", value=other).pack())
        for other in FACES
        if other != game
    ]
    return Screen(pages[shown][1], [*in_rows(buttons, 2), others])


@router.message(Command("rules", ignore_case=True))
async def on_rules(_: Message, visit: Visit) -> None:
    # Turning pages in a group would spend the messages that its duels need.
    visit.reply(
        Screen(visit.words.html("rules-are-private"), [[_rules_link(visit)]])
        if visit.group
        else rules_page(visit, "")
    )


@router.callback_query(InMenu("rules"))
async def on_rules_page(_: CallbackQuery, value: str, visit: Visit) -> None:
    if visit.group is not None:
        raise Refused("refused-unknown-button")
    visit.show(rules_page(visit, value))


@router.message(Command("language", ignore_case=True))
async def on_language(_: Message, visit: Visit) -> None:
    visit.reply(
        Screen(visit.words.html("language-group" if visit.group else "language"), [_language_buttons(visit)])
    )


@router.callback_query(InMenu("language"), admin_check)
async def on_language_chosen(_: CallbackQuery, value: str, is_admin: bool, visit: Visit) -> None:
    if value not in LANGUAGES:
        raise Refused("refused-unknown-button")
    if visit.group is not None:
        if not is_admin:
            raise Refused("refused-admins-only")
        await people.change_group(visit.tx, visit.group, language=value)
        visit.show(Screen(visit.words.html("language-group-set")))
        return
    await people.change_user(visit.tx, visit.user, language=value)
    visit.show(help_page(visit))
    for match in await matches.live_of(visit.tx, visit.user.id):
        if not match.is_challenge or visit.user.id in match.viewers:
            outbox.send(visit.tx, visit.user.id, ScreenStale(match.id))
