"""The command menu."""

from aiogram.methods import SetMyCommands
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from sekundant_bot.languages import LANGUAGES
from sekundant_bot.referee.games import ADAPTERS
from sekundant_bot.telegram.client import TelegramClient
from sekundant_bot.text.i18n import words_in

IN_PRIVATE = (
    "hand",
    *ADAPTERS,
    "practice",
    "deck",
    "passport",
    "rules",
    "record",
    "top",
    "league",
    "event",
    "language",
    "privacy",
    "help",
)
IN_GROUPS = (*ADAPTERS, "watch", "rules", "record", "top", "league", "event", "language", "help")


async def publish_commands(client: TelegramClient, default_language: str) -> None:
    menus = ((BotCommandScopeAllPrivateChats(), IN_PRIVATE), (BotCommandScopeAllGroupChats(), IN_GROUPS))
    # Telegram takes a code with no region, so `pt` serves a folder `pt-br` unless it has one of its own.
    by_code = {language.partition("-")[0]: language for language in reversed(LANGUAGES)}
    others = {
        code: language
        for code, language in by_code.items()
        if len(code) == 2 and language != default_language
    }
    for code, language in ((None, default_language), *others.items()):
        words = words_in(language)
        for scope, names in menus:
            commands = [
                BotCommand(command=name, description=words.plain(f"command-{name}")) for name in names
            ]
            await client.insist(SetMyCommands(commands=commands, scope=scope, language_code=code))
