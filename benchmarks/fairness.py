"""Whether one user's load is felt by the others. From the checkout: python -m benchmarks.fairness"""

import argparse
import asyncio
import gc
import re
import statistics
import sys
import tempfile
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from benchmarks.crowd import import_cards
from benchmarks.load import REST_SECONDS, add_history, judge
from benchmarks.load_rig import Rig, Tally, baseline, family, megabytes, memory_samples, sekundant
from sekundant_bot.sandbox.model import Press
from sekundant_bot.sandbox.world import World
from sekundant_bot.telegram.outbox.rate_limits import GROUP_GAP
from tests.bot.club import button
from tests.bot.telegram.larp.larp import Larp
from tests.bot.telegram.league.league import League
from tests.chaos.club import ProcessClub
from tests.chaos.players import MOVES, OVER, Practice, offered
from tests.chaos.process import PATIENCE
from tests.conftest import SHARED

PARTS = ("flood", "privacy", "top")
GAP = 2
"""Seconds between the presses in one match."""
DEADLINE = 6
"""Seconds after which a challenge expires, and a slow player is reminded."""
GRACE = 10
"""Seconds past a spell's end. Whatever is still awaited then counts as having come at that moment."""
BACKLOG_SECONDS = 60
"""For which the work that is still on order may put off the rest."""
FLOOD_GAP = 0.25
FLOOD_COMMANDS = ("/help", "/rules", "/deck", "/hand", "/top", "/privacy")
PRIVACY_TURNS, ASKING_FOR_TOP = 15, 15


@dataclass
class Spell:
    presses: Tally = field(default_factory=Tally)
    deadlines: list[float] = field(default_factory=list)
    """How late each was met."""
    computer: list[float] = field(default_factory=list)
    """From a player's move until they could move again, which takes in all the computer's moves between."""

    def __str__(self) -> str:
        waits = self.presses
        return (
            f"{len(waits.waits)} presses, answered in {waits.wait_ms(50):.0f} ms (median)"
            f" and {waits.wait_ms(99):.0f} ms (p99); {len(self.deadlines)} deadlines,"
            f" at most {max(self.deadlines):.2f} s late; {len(self.computer)} turns against the computer,"
            f" at most {max(self.computer):.2f} s"
        )


class Learner(Practice):
    """Plays the computer, duel after duel."""

    def __init__(self, world: World, number: int) -> None:
        super().__init__(world, number, seed=1)
        self.presses: list[tuple[Press, float]] = []

    async def step(self, spell: Spell) -> None:
        chosen = self.dice.choice(offered(self.screen, OVER) or offered(self.screen, MOVES))
        began = self.world.now()
        self.presses.append((self.world.press(self.person, self.screen, chosen.data), began))
        try:
            await self.world.until(
                lambda: chosen not in self.screen.buttons and offered(self.screen, f"{MOVES}|{OVER}"),
                PATIENCE,
                self.person.chat,
            )
        finally:
            spell.computer.append(self.world.now() - began)


class Forgetful:
    """Makes challenge after challenge, and lets each expire."""

    def __init__(self, world: World, number: int) -> None:
        self.world, self.person = world, world.add_person(f"Растяпа {number}")

    async def step(self, spell: Spell) -> None:
        world, chat = self.world, self.person.chat
        due, asked = world.now() + DEADLINE, world.say(self.person, chat, "/duel")
        try:
            card = await world.until(lambda: chat.by_id.get(asked.id + 1), PATIENCE, chat)
            await world.until(lambda: card.deleted or not card.buttons, PATIENCE, chat)
        finally:
            spell.deadlines.append(world.now() - due)


async def play(rig: Rig, learners: list[Learner], forgetful: list[Forgetful], seconds: float) -> Spell:
    world, spell, dice = rig.host.world, Spell(), Random(1)
    began = world.now()
    world.calls.clear()
    for each in (*rig.pairs, *learners):
        each.presses = []

    async def repeat(step: Callable[[], Awaitable[None]], gap: float) -> None:
        due = began + dice.uniform(0, gap)
        while max(due, world.now()) < began + seconds:
            await asyncio.sleep(due - world.now())
            await step()
            due += gap

    with suppress(TimeoutError):
        async with asyncio.timeout(seconds + DEADLINE + GRACE):
            await asyncio.gather(
                *(repeat(pair.step, GAP) for pair in rig.pairs),
                *(repeat(lambda each=each: each.step(spell), GAP) for each in learners),
                *(repeat(lambda each=each: each.step(spell), DEADLINE) for each in forgetful),
            )
            await world.until(lambda: all(p.answered for e in rig.pairs for p, _ in e.presses), PATIENCE)
    answered = answer_times(world)
    for each in (*rig.pairs, *learners):
        spell.presses.waits += [answered.get(press.id, world.now()) - at for press, at in each.presses]
    return spell


def answer_times(world: World) -> dict[str, float]:
    return {c.params["callback_query_id"]: c.at for c in world.calls if c.method == "answerCallbackQuery"}


async def keep_flooding(world: World, lists: list[str]) -> None:
    """Deck lists with every card misspelt, each in a new way, and commands between them."""
    flooder, dice = world.add_person("Флудер"), Random(1)

    def misspell(line: re.Match[str]) -> str:
        place = dice.randrange(1, len(line[2]))
        return f"{line[1]} {line[2][:place]}{dice.choice('qxzj')}{line[2][place:]}"

    while True:
        text = re.sub(r"^(\d+) (.{2,}) \S+ \d+$", misspell, dice.choice(lists), flags=re.MULTILINE)
        for each in (text, dice.choice(FLOOD_COMMANDS)):
            world.say(flooder, flooder.chat, each)
            await asyncio.sleep(FLOOD_GAP)


def pdfs_of(larp: Larp) -> int:
    return sum(bool(each.file and each.file.name.endswith(".pdf")) for each in larp.master.chat.messages)


async def keep_printing(larp: Larp) -> None:
    """Two at first, and another whenever one comes."""
    world, page = larp.club.world, larp.page
    order = button(page, "Паспорта с QR").data
    world.press(larp.master, page, order)
    while True:
        come = pdfs_of(larp)
        world.press(larp.master, page, order)
        await world.until(lambda come=come: pdfs_of(larp) > come, 10 * PATIENCE, larp.master.chat)


async def seat_learners(world: World, count: int) -> list[Learner]:
    """Those of them who could begin."""
    learners = [Learner(world, number) for number in range(count)]
    await learners[0].begin()
    others = (asyncio.wait_for(each.begin(), 2 * GRACE) for each in learners[1:])
    await asyncio.gather(*others, return_exceptions=True)
    return [each for each in learners if offered(each.screen, MOVES)]


async def flood(folder: Path, given: argparse.Namespace) -> bool:
    lists = import_cards(folder / "cards.bin", given.pokemon)
    if not lists:
        sys.exit(f"There are no deck lists in {given.pokemon}")
    minutes = str(DEADLINE / 60)
    settings = {"CHALLENGE_MINUTES": minutes, "REMINDER_MINUTES": minutes}
    practising, forgetting = max(2, given.users * 15 // 100), max(1, given.users // 20)
    pairs = (given.users - practising - forgetting) // 2
    async with (
        sekundant(folder / "bot", CARDS_FILE=str(folder / "cards.bin"), **settings) as rig,
        baseline(folder / "baseline") as bare,
    ):
        world, club, [pid] = rig.host.world, ProcessClub(rig.host), rig.pids
        cast = "".join(f"Персонаж {number},10,Бык\n" for number in range(given.passports))
        larp = await Larp(club).begin(f"Имя,Очки,Стиль\n{cast}")
        await larp.walk("Печать")
        await bare.warm_up(given.users // 2)
        async with memory_samples(pid) as samples:
            await rig.warm_up(pairs)
            learners = await seat_learners(world, practising)
            forgetful = [Forgetful(world, number) for number in range(forgetting)]
            await club.settle()
            print(f"{pairs} duels, {len(learners)} people practising, {forgetting} letting challenges expire")
            calm = await play(rig, learners, forgetful, given.seconds)
            print(f"By themselves: {calm}", flush=True)
            trouble = [
                asyncio.create_task(each) for each in (keep_flooding(world, lists), keep_printing(larp))
            ]
            troubled = await play(rig, learners, forgetful, given.seconds)
            for task in trouble:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
            print(f"With a flooder and PDFs of {given.passports:,} passports: {troubled}", flush=True)
            ended = world.now()
            with suppress(TimeoutError):
                await club.settle(BACKLOG_SECONDS)
            print(f"The rest begins {world.now() - ended:.0f} s later; {pdfs_of(larp)} PDFs have come")
            await asyncio.sleep(given.rest)
        ours, theirs = megabytes(pid), megabytes(bare.pids[0])
        print(
            f"PSS: {max(samples):.0f} MB at the peak, and {ours:.0f} MB in {len(family(pid))} processes"
            f" after {given.rest:g} s of rest; the baseline has {theirs:.0f} MB"
        )
        errors = rig.host.log.count(" ERROR ")
    verdicts = [
        judge("People who could not practise", practising - len(learners), 0),
        judge("Errors in the log", errors, 0),
        judge(
            "The others' p99, times that without", troubled.presses.wait_ms(99) / calm.presses.wait_ms(99), 2
        ),
        judge("The latest deadline, seconds", max(calm.deadlines + troubled.deadlines), 2),
        judge("The latest move of the computer, seconds", max(calm.computer + troubled.computer), 2),
        judge("Memory at rest, times the baseline's", ours / theirs, 1.5),
    ]
    if not pdfs_of(larp):
        print("MISSED: no PDF came")
    return all(verdicts) and pdfs_of(larp) > 0


async def time_privacy(club: ProcessClub) -> list[float]:
    """A newcomer with one challenge gets their data, and erases it. The wait for each answer."""
    world, person, waits = club.world, club.person("Гость", "a_guest"), []
    await club.say(person, "/duel")
    page = await club.say(person, "/privacy")
    for step in ("get", "erase"):
        began, press = world.now(), world.press(person, page, f"u|privacy|{step}")
        await world.until(lambda press=press: press.answered, PATIENCE)
        waits.append(answer_times(world)[press.id] - began)
        await club.settle()
    if not any(each.file for each in person.chat.messages) or "Стёрто" not in press.text:
        raise RuntimeError(f"/privacy did not do its work: {press}")
    return waits


async def privacy(folder: Path, given: argparse.Namespace) -> bool:
    async with AsyncExitStack() as stack:
        rigs = [await stack.enter_async_context(sekundant(folder / name)) for name in ("few", "many")]
        await asyncio.gather(*(rig.warm_up(1) for rig in rigs))
        clubs = [ProcessClub(rig.host) for rig in rigs]
        await asyncio.gather(*(club.settle() for club in clubs))
        await asyncio.to_thread(add_history, folder / "many" / "bot.db", given.matches, first_player=1)
        turns = [[await time_privacy(club) for club in clubs] for _ in range(PRIVACY_TURNS)]
    met = True
    for place, what in enumerate(("Export", "Erasure")):
        few, many = (1000 * statistics.median(turn[side][place] for turn in turns) for side in (0, 1))
        print(f"{what}: {few:.0f} ms with few matches, {many:.0f} ms with {given.matches:,} (medians)")
        met &= judge(f"{what}, times that with few matches", many / few, 2)
    return met


async def top(folder: Path, given: argparse.Namespace) -> bool:
    async with sekundant(folder / "top") as rig:
        host, world, club = rig.host, rig.host.world, ProcessClub(rig.host)
        await League(club).found()
        await host.processes[0].end()
        world.rate_limits = True
        await host.start(TELEGRAM_PACING="on")
        group, seen = club.group, len(club.group.messages)
        for number in range(ASKING_FOR_TOP):
            world.say(club.person(f"Зритель {number}"), group, "/top")
        # So that the tables are in the queue before the challenge is.
        await world.until(
            lambda: not (len(world.updates) or club.sql("SELECT 1 FROM inbox WHERE status = 'waiting'")),
            PATIENCE,
        )
        began = world.now()
        world.say(club.anna, group, "/duel")
        await world.until(lambda: any(offered(each, r"c\|") for each in group.messages), PATIENCE, group)
        wait = world.now() - began
        await club.settle()
        others = sum(each.from_bot for each in group.messages[seen:]) - 1
    print(f"After {ASKING_FOR_TOP} /top, a challenge came in {wait:.1f} s; {others} other messages were sent")
    return judge(f"The challenge's wait, in a group's gaps of {GROUP_GAP:g} s", wait / GROUP_GAP, 2)


async def run(folder: Path, given: argparse.Namespace) -> bool:
    parts = {"flood": flood, "privacy": privacy, "top": top}
    verdicts = [await parts[name](folder, given) for name in given.parts]
    return all(verdicts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--users", type=int, default=80, help="besides the flooder and the game master")
    parser.add_argument("--seconds", type=float, default=25, help="of play, without the flooder and with")
    parser.add_argument("--rest", type=float, default=REST_SECONDS, help="seconds before memory is read")
    parser.add_argument("--passports", type=int, default=1000, help="in each PDF")
    parser.add_argument("--matches", type=int, default=20_000, help="stored when /privacy is timed")
    parser.add_argument("--pokemon", type=Path, default=SHARED / "pokemon", help="catalogue and deck lists")
    given = parser.parse_args()
    if "flood" in given.parts and not given.pokemon.is_dir():
        parser.error(f"the flooder needs a catalogue and deck lists, and there is no {given.pokemon}")
    # The stand-in keeps every message, and its pauses to collect would be taken for the bot's.
    gc.disable()
    with tempfile.TemporaryDirectory(prefix="sekundant-fairness-") as folder:
        met = asyncio.run(run(Path(folder), given))
    sys.exit(not met)


if __name__ == "__main__":
    main()
