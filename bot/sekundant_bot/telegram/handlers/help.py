"""/help, /rules and /language."""

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from sekundant_bot.referee.refusals import Refused
from sekundant_bot.store import matches, outbox, people
from sekundant_bot.store.outbox import ScreenStale
from sekundant_bot.store.people import Group
from sekundant_bot.telegram.faces import FACES
from sekundant_bot.telegram.handlers.admins import admins_choose
from sekundant_bot.telegram.handlers.filters import InMenu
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


async def _comes_with_being_added(message: Message, command: CommandObject) -> bool:
    return message.chat.type != "private" and command.args is not None


@router.message(Command("start", ignore_case=True), _comes_with_being_added)
async def on_added_by_link(_: Message) -> None:
    """An app sends this after adding the bot by a link, and the greeting has said all that is needed."""


@router.message(Command("start", "help", ignore_case=True))
async def on_help(_: Message, visit: Visit) -> None:
    visit.reply(help_page(visit), common=True)


def help_page(visit: Visit) -> Screen:
    words = visit.words
    if visit.group is not None:
        return Screen(words.html("help-group", bot=visit.bot_name), [[_rules_link(visit)]])
    rules = Button(words.plain("button-rules"), MenuTap(menu="rules").pack())
    add = Button(words.plain("button-add-to-group"), Link(f"https://t.me/{visit.bot_name}?startgroup=new"))
    learn = Button(words.plain("button-practice"), MenuTap(menu="practice").pack())
    return Screen(
        words.html("help", bot=visit.bot_name),
        [[learn], [rules, *_language_buttons(visit, everyone=False)], [add]],
    )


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


@admins_choose(router, "language")
async def choose_language(visit: Visit, group: Group, value: str) -> None:
    await people.change_group(visit.tx, group, language=_known(value))
    visit.show(Screen(visit.words.html("language-group-set")))


def _known(language: str) -> str:
    if language not in LANGUAGES:
        raise Refused("refused-unknown-button")
    return language


@router.message(Command("language", ignore_case=True))
async def on_language(_: Message, visit: Visit) -> None:
    visit.reply(
        Screen(visit.words.html("language-group" if visit.group else "language"), [_language_buttons(visit)])
    )


@router.callback_query(InMenu("language"))
async def on_language_chosen(_: CallbackQuery, value: str, visit: Visit) -> None:
    await people.change_user(visit.tx, visit.user, language=_known(value))
    visit.show(help_page(visit))
    for match in await matches.live_of(visit.tx, visit.user.id):
        if not match.is_challenge or visit.user.id in match.viewers:
            outbox.send(visit.tx, visit.user.id, ScreenStale(match.id))
