"""Run by an installed copy's own Python, with the names of its extras. It imports nothing of the tests."""

import ast
import asyncio
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from random import Random

from aiohttp import ClientSession

from sekundant_bot.render.font import width_of
from sekundant_bot.sandbox.run import open_sandbox
from sekundant_data.pokemon.starters import starter_decks

DICE = Random(1)


def check_imports():
    """Those inside functions too, which a duel may never reach."""
    names = set()
    for package in ("sekundant_bot", "sekundant_data", "sekundant_engine"):
        folder = Path(find_spec(package).origin).parent
        assert folder.is_relative_to(sys.prefix), f"{package} comes from {folder}"
        for node in (n for file in folder.rglob("*.py") for n in ast.walk(ast.parse(file.read_bytes()))):
            if isinstance(node, ast.Import):
                names.update(alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module.partition(".")[0])
    missing = {name for name in names if name not in sys.stdlib_module_names and not find_spec(name)}
    assert missing == (set() if "postgres" in sys.argv else {"asyncpg"}), f"cannot be imported: {missing}"
    assert not find_spec("pytest"), "the environment is not clean"


def offered(chat, pattern):
    screen = next((message for message in reversed(chat.messages) if message.buttons), None)
    return [(screen, b.data) for b in screen.buttons if re.match(pattern, b.data or "")] if screen else []


async def press(world, person, choices):
    pressed = world.press(person, *DICE.choice(choices))
    await world.until(lambda: pressed.answered, 60)


async def duel(world):
    """Two of the sandbox's cast fight to the end. Returns the challenger."""
    anna, boris = (next(p for p in world.people.values() if p.username == n) for n in ("anna", "boris"))
    group = next(chat for chat in world.chats.values() if chat.type == "supergroup")

    for person in (anna, boris):
        world.say(person, person.chat, "/start")
    world.say(anna, group, f"/duel@{world.bot_username}", reply_to=world.say(boris, group, "Я здесь"))
    for person, pattern in ((anna, r"c\|.*\|sword\|"), (boris, r"c\|.*\|accept\|")):
        await press(world, person, await world.until(lambda wanted=pattern: offered(group, wanted), 60))
    while not offered(anna.chat, r"x\|.*\|rematch"):
        for person in (anna, boris):
            if choices := offered(person.chat, r"m\||x\|.*\|choose\||p\|.*\|(sure:|silent|kill)"):
                await press(world, person, choices)
        await asyncio.sleep(0.01)
    # The picture of the ending takes the fonts.
    await world.until(lambda: any(m.file and m.file.is_photo for m in group.messages), 60)
    return anna


async def fight():
    async with open_sandbox() as (url, world), ClientSession(raise_for_status=True) as http:
        page = await (await http.get(url)).text()
        assets = re.findall(r'(?:src|href)="/?(static/[^"]+)"', page)
        assert assets
        for asset in assets:
            assert await (await http.get(f"{url.rstrip('/')}/{asset}")).read()

        anna = await duel(world)
        world.say(anna, anna.chat, "/language")
        await world.until(lambda: any("English" in b.text for b in anna.chat.messages[-1].buttons), 60)
        menu = anna.chat.messages[-1]
        await press(world, anna, [(menu, b.data) for b in menu.buttons if "English" in b.text])
        world.say(anna, anna.chat, "/help")
        await world.until(lambda: re.search(r"\bthe\b", anna.chat.messages[-1].text), 60)
        print(f"A duel was fought to its end in {sys.prefix}")


if __name__ == "__main__":
    check_imports()
    assert set(starter_decks()) >= {"steppe", "marsh"}
    assert width_of("Секундант", 10, bold=True) > 0
    asyncio.run(asyncio.wait_for(fight(), 120))
