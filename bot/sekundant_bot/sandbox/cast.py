"""Who is on the sandbox's page: two players, a game master, and their group."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sekundant_bot.languages import FALLBACK
from sekundant_bot.sandbox.model import Chat, Json, Message, Person
from sekundant_bot.sandbox.world import World

STATIC = Path(__file__).parent / "static"
PLAYERS = ("anna", "boris")


@dataclass(frozen=True)
class Cast:
    world: World
    language: str
    words: dict[str, str]
    people: dict[str, Person]
    group: Chat

    @classmethod
    def gather(cls, world: World, language: str) -> Self:
        """Nobody has started the bot yet. Each player has said a line, so there is one to reply to."""
        by_language = json.loads((STATIC / "words.json").read_text(encoding="utf-8"))
        words = by_language.get(language, by_language[FALLBACK])
        world.bot.name = words["bot"]
        people = {
            key: world.add_person(words[key], key, language_code=language) for key in (*PLAYERS, "master")
        }
        group = world.add_group(words["group"], people.values(), admins=[people["master"]])
        for key in PLAYERS:
            world.say(people[key], group, words[f"{key}Says"])
        return cls(world, language, words, people, group)

    def chat(self, pane: str) -> Chat:
        return self.group if pane == "group" else self.people[pane].chat

    def state(self) -> Json:
        """Everything that the page draws."""
        people = {
            key: {
                "name": person.name,
                "username": person.username,
                "started": person.started,
                "privateMenu": self.world.menu(person, person.chat),
                "groupMenu": self.world.menu(person, self.group),
            }
            for key, person in self.people.items()
        }
        chats = {pane: [_shown(m) for m in self.chat(pane).messages] for pane in ("group", *self.people)}
        return {
            "revision": self.world.revision,
            "language": self.language,
            "words": self.words,
            "botUsername": self.world.bot_username,
            "people": people,
            "chats": chats,
        }


def _shown(message: Message) -> Json:
    file, quoted = message.file, message.reply_to
    return {
        "id": message.id,
        "edits": len(message.edits),
        "sender": "bot" if message.from_bot else message.sender.username,
        "name": message.sender.name,
        "date": message.date,
        "text": message.text,
        "entities": message.version.entities,
        "rows": message.rows,
        "quote": quoted and {"name": quoted.sender.name, "text": quoted.text[:120]},
        "file": file
        and {"id": file.id, "name": file.name, "size": len(file.content), "photo": file.is_photo},
    }
