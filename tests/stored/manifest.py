"""All that stored data and sent buttons rest on, a fact to a line: python -m tests.stored.manifest

A line names things as they are stored, so it survives any renaming in the code. After a release, add today's
lines to manifest.txt.
"""

from pathlib import Path

import msgspec
from aiogram.filters.callback_data import CallbackData
from msgspec import inspect

import sekundant_bot.telegram.handlers  # noqa: F401
from sekundant_bot.store.journal import Entry as JournalEntry
from sekundant_bot.store.larps import Larp
from sekundant_bot.store.leagues import League, Member, Result
from sekundant_bot.store.matches import Match
from sekundant_bot.store.outbox import Mail
from sekundant_bot.store.passports import Passport
from sekundant_bot.store.tournaments import Tournament
from sekundant_bot.store.uploads import Upload
from sekundant_bot.telegram.outbox.files import MAKERS
from sekundant_bot.telegram.ui.panel import ACTIONS
from sekundant_data.pokemon.decks import Deck
from sekundant_data.pokemon.source import Source
from sekundant_engine.games import GAMES
from tests.bot.text.test_locales import arguments

FILE = Path(__file__).with_name("manifest.txt")
QUEUED = ("note-", "news-", "ruling-")
"""The messages that queued mail names."""
ROOTS = {
    "match": Match,
    "mail": Mail,
    "event": Larp,
    "passport": Passport,
    "journal": JournalEntry,
    "upload": Upload,
    "league": League,
    "member": Member,
    "result": Result,
    "tournament": Tournament,
    "deck": Deck,
    "catalogue": Source,
    **{f"{name}-setup": game.setup_type for name, game in GAMES.items()},
    **{f"{name}-state": game.state_type for name, game in GAMES.items()},
    **{f"{name}-event": game.event_type for name, game in GAMES.items()},
}


def _family(kind):
    """A node's base class. Its members are listed once, and not for every field that may hold one."""
    return next((base.__name__ for base in kind.cls.__mro__ if base.__base__.__name__ == "Node"), None)


def _lines(kind, place, seen):
    match kind:
        case inspect.UnionType():
            for each in kind.types:
                yield from _lines(each, place, seen)
        case inspect.StructType(tag=str()):
            family = _family(kind) if kind.tag_field == "is" else None
            yield f"{place} holds {family or kind.tag}"
            if kind.cls not in seen:
                seen.add(kind.cls)
                owner = f"{family or place.partition('.')[0]}:{kind.tag}"
                yield f"{owner} is tagged in {kind.tag_field}"
                yield from _fields(kind, owner, seen)
        case inspect.StructType() | inspect.NamedTupleType() | inspect.DataclassType():
            yield from _fields(kind, place, seen)
        case inspect.LiteralType():
            yield from (f"{place} holds {value!r}" for value in kind.values)
        case inspect.TupleType():
            for number, each in enumerate(kind.item_types):
                yield from _lines(each, f"{place}[{number}]", seen)
        case inspect.CollectionType():
            yield from _lines(kind.item_type, f"{place}[]", seen)
        case inspect.DictType():
            yield from _lines(kind.value_type, f"{place}{{}}", seen)
        case inspect.TypedDictType():
            # Stored as any other dict is.
            yield f"{place}{{}} holds Any"
        case inspect.Metadata():
            yield from _lines(kind.type, place, seen)
        case _:
            yield f"{place} holds {type(kind).__name__.removesuffix('Type')}"


def _fields(kind, owner, seen):
    by_place = isinstance(kind, inspect.NamedTupleType) or getattr(kind, "array_like", False)
    for number, field in enumerate(kind.fields):
        place = f"{owner}.{number if by_place else field.encode_name}"
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        yield (
            f"{place} is required" if field.required else f"{place} = {msgspec.json.encode(default).decode()}"
        )
        yield from _lines(field.type, place, seen)


def _subclasses(base):
    return [each for direct in base.__subclasses__() for each in (direct, *_subclasses(direct))]


def today():
    seen = set()
    lines = {line for name, kind in ROOTS.items() for line in _lines(inspect.type_info(kind), name, seen)}
    lines |= {f"button {each.__prefix__} {len(each.model_fields)}" for each in _subclasses(CallbackData)}
    lines |= {f"panel {name}" for name in ACTIONS} | {f"file {what}" for what in MAKERS}
    for key, used in arguments("ru").items():
        if key.startswith(QUEUED):
            lines |= {f"message {key}", *(f"message {key}.{name} is required" for name in used)}
    return lines


if __name__ == "__main__":
    print(*sorted(today()), sep="\n")
