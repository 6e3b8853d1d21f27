"""The command menu."""

from aiogram.methods import SetMyCommands
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from sekundant_bot.referee.games import ADAPTERS
from sekundant_bot.telegram.client import TelegramClient
from sekundant_bot.text.i18n import LANGUAGES, words_in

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
    for language in (None, *(language for language in LANGUAGES if language != default_language)):
        words = words_in(language or default_language)
        for scope, names in menus:
            commands = [
                BotCommand(command=name, description=words.plain(f"command-{name}")) for name in names
            ]
            await client.insist(SetMyCommands(commands=commands, scope=scope, language_code=language))
