"""Bots under load: the people who press, and the meters. Meters read /proc, so they need Linux."""

import asyncio
import os
import re
import statistics
import sys
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from sekundant_bot.sandbox.model import Chat, Message, Press, Version
from sekundant_bot.sandbox.world import World
from sekundant_bot.text.i18n import words_in
from tests.chaos.players import MOVES, OVER, offered
from tests.chaos.process import PATIENCE, BotProcess, Host, open_host

DUELS_IN_A_GROUP = 5
STALE = words_in("ru").plain("refused-stale")


def _of_process(pid: int, name: str) -> str:
    """Empty if the process has just ended."""
    try:
        return Path(f"/proc/{pid}/{name}").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return ""


def family(pid: int) -> list[int]:
    """The process and all its descendants."""
    try:
        threads = [each.name for each in Path(f"/proc/{pid}/task").iterdir()]
    except (FileNotFoundError, ProcessLookupError):
        return []
    children = " ".join(_of_process(pid, f"task/{thread}/children") for thread in threads)
    return [pid, *(each for child in children.split() for each in family(int(child)))]


def cpu_seconds(pid: int) -> float:
    """User and system time of the process and its descendants, those that have ended included."""
    fields = (_of_process(each, "stat").rpartition(")")[2].split()[11:15] for each in family(pid))
    return sum(int(ticks) for four in fields for ticks in four) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> float:
    """PSS, summed over the process and its descendants."""
    rollups = "".join(_of_process(each, "smaps_rollup") for each in family(pid))
    return sum(map(int, re.findall(r"^Pss: +(\d+)", rollups, re.MULTILINE))) / 1024


@asynccontextmanager
async def memory_samples(pid: int) -> AsyncIterator[list[float]]:
    """The kernel keeps no peak of PSS, so it is read twice a second."""
    samples = [megabytes(pid)]

    async def sample() -> None:
        while True:
            await asyncio.sleep(0.5)
            samples.append(await asyncio.to_thread(megabytes, pid))

    sampling = asyncio.create_task(sample())
    try:
        yield samples
    finally:
        sampling.cancel()


class Pair:
    """Two people who take turns at the baseline's buttons."""

    def __init__(self, world: World, group: Chat, number: int) -> None:
        self.world, self.group, self.dice = world, group, Random(number)
        self.people = [world.add_person(f"{name} {number}") for name in ("Анна", "Борис")]
        self.presses: list[tuple[Press, float]] = []
        self.finished = 0
        group.members.update(self.people)

    async def begin(self) -> None:
        for person in self.people:
            person.started = person.known_to_bot = True
            self.world.post(self.world.bot, person.chat, Version("Стол"))

    async def step(self) -> None:
        screens = [person.chat.messages[-1] for person in self.people]
        seat, before = len(self.presses) % 2, screens[1].version
        self.press(seat, screens[seat], " ".join(f"{each.chat.id}:{each.id}" for each in screens))
        await self.world.until(lambda: screens[1].version is not before, PATIENCE, screens[1].chat)

    def press(self, seat: int, message: Message, data: str) -> Press:
        self.presses.append((self.world.press(self.people[seat], message, data), self.world.now()))
        return self.presses[-1][0]


class Duellists(Pair):
    """They fight duel after duel, from /duel to the fate, with moves picked at random."""

    async def begin(self) -> None:
        challenger, rival = self.people
        for person in self.people:
            if not person.started:
                self.world.say(person, person.chat, "/start")
        self._seen = [person.chat.last_message_id for person in self.people]
        seen, title = self.group.last_message_id, f"{challenger.name} — {rival.name}\n"
        self.world.say(challenger, self.group, "/duel", reply_to=self.world.say(rival, self.group, "Я здесь"))
        card = await self.world.until(
            lambda: next(
                (m for m in self.group.messages if m.id > seen and m.buttons and title in m.text), None
            ),
            PATIENCE,
            self.group,
        )
        for seat, pattern in enumerate((r"c\|.*\|sword\|", r"c\|.*\|accept\|")):
            buttons = await self.world.until(lambda p=pattern: offered(card, p), PATIENCE, self.group)
            self.press(seat, card, self.dice.choice(buttons).data)
        for seat, person in enumerate(self.people):
            await self.world.until(lambda s=seat: offered(self._screen(s), MOVES), PATIENCE, person.chat)

    def _screen(self, seat: int) -> Message | None:
        last = self.people[seat].chat.messages[-1]
        return last if last.id > self._seen[seat] else None

    def _over(self) -> bool:
        return all(offered(self._screen(seat), OVER) for seat in (0, 1))

    async def step(self) -> None:
        if self._over():
            await self.begin()
            return
        seat = self.dice.choice(self._able())
        screen = self._screen(seat)
        button = self.dice.choice(offered(screen, MOVES))
        self.press(seat, screen, button.data)
        chat = self.people[seat].chat
        await self.world.until(lambda: button not in self._screen(seat).buttons, PATIENCE, chat)
        async with asyncio.timeout(PATIENCE):
            while not (self._over() or self._able()):  # noqa: ASYNC110
                await asyncio.sleep(0.005)
        self.finished += self._over()

    def _able(self) -> list[int]:
        return [seat for seat in (0, 1) if offered(self._screen(seat), MOVES)]

    async def finish(self) -> None:
        while not self._over():
            await self.step()


@dataclass
class Tally:
    """What was measured, over one spell of pressing or several."""

    seconds: float = 0
    cpu: float = 0
    finished: int = 0
    refused: int = 0
    waits: list[float] = field(default_factory=list)
    """For each press, the time until the stand-in had its answer."""
    sent: Counter[str] = field(default_factory=Counter)
    """Messages and edits, to players and to groups."""

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu / len(self.waits)

    def wait_ms(self, percentile: int) -> float:
        return 1000 * statistics.quantiles(self.waits, n=100, method="inclusive")[percentile - 1]

    def __str__(self) -> str:
        return (
            f"{len(self.waits)} presses at {len(self.waits) / self.seconds:.0f} a second"
            f" ({self.refused} refused, {self.finished} duels ended), {self.cpu_ms:.2f} ms of CPU each,"
            f" answered in {self.wait_ms(50):.0f} ms (median) and {self.wait_ms(99):.0f} ms (p99)"
        )


class Rig:
    """One bot, with a stand-in of its own."""

    def __init__(self, host: Host, kind: type[Pair]) -> None:
        self.host, self._kind = host, kind
        self.pairs: list[Pair] = []
        self.pids = [bot.pid for bot in host.processes]

    async def seat(self, count: int) -> None:
        """Bring the number of duels up to `count`."""
        world, few = self.host.world, asyncio.Semaphore(20)

        async def begin(pair: Pair) -> None:
            async with few:
                await pair.begin()

        seated = len(self.pairs)
        for number in range(seated, count):
            group = self.pairs[-1].group if number % DUELS_IN_A_GROUP else world.add_group("Игра", [])
            self.pairs.append(self._kind(world, group, number))
        await asyncio.gather(*map(begin, self.pairs[seated:]))

    async def warm_up(self, count: int) -> None:
        """Spread the duels over their stages. One is fought out, which loads all that is lazy."""

        async def advance(pair: Pair, presses: int) -> None:
            for _ in range(presses):
                await pair.step()

        await self.seat(count)
        await asyncio.gather(*(advance(pair, 40 * n // count) for n, pair in enumerate(self.pairs)))
        if isinstance(first := self.pairs[0], Duellists):
            await first.finish()

    async def settle(self) -> None:
        """Wait until the bot has gone quiet."""
        world, seen = self.host.world, -1
        await world.until(lambda: not world.open_presses, PATIENCE)
        while seen != len(world.calls):
            seen = len(world.calls)
            await asyncio.sleep(0.25)

    async def drive(self, tally: Tally, seconds: float, gap: float) -> Tally:
        """Each pair presses every `gap` seconds from a random start, or as soon after as it has a button."""
        world = self.host.world
        await self.settle()
        for pair in self.pairs:
            pair.presses, pair.finished = [], 0
        world.calls.clear()
        began, cpu = world.now(), sum(map(cpu_seconds, self.pids))

        async def play(pair: Pair) -> None:
            due = began + pair.dice.uniform(0, gap)
            while max(due, world.now()) < began + seconds:
                await asyncio.sleep(due - world.now())
                await pair.step()
                due += gap

        await asyncio.gather(*map(play, self.pairs))
        tally.seconds += world.now() - began
        await self.settle()
        tally.cpu += sum(map(cpu_seconds, self.pids)) - cpu
        answered = {
            c.params["callback_query_id"]: c.at for c in world.calls if c.method == "answerCallbackQuery"
        }
        for pair in self.pairs:
            tally.waits += [answered[press.id] - at for press, at in pair.presses]
            tally.refused += sum(press.alert or press.text == STALE for press, _ in pair.presses)
            tally.finished += pair.finished
        for call in world.calls:
            if call.method.startswith(("send", "edit")):
                tally.sent["players" if int(call.params["chat_id"]) > 0 else "groups"] += 1
        if "ERROR" in self.host.log:
            raise RuntimeError(f"The bot has logged an error:\n{self.host.log}")
        return tally


async def in_turns(rigs: Sequence[Rig], seconds: float, gap: float, turns: int = 3) -> list[Tally]:
    """Short spells by turns, so that a busy moment of the machine falls on all alike."""
    tallies = [Tally() for _ in rigs]
    for _ in range(turns):
        for rig, tally in zip(rigs, tallies, strict=True):
            await rig.drive(tally, seconds / turns, gap)
    return tallies


@asynccontextmanager
async def baseline(folder: Path) -> AsyncIterator[Rig]:
    await asyncio.to_thread(folder.mkdir)
    async with open_host(folder) as host:
        log, script = folder / "bot", Path(__file__).with_name("load_baseline.py")
        with Path(f"{log}.out").open("wb") as out, Path(f"{log}.err").open("wb") as err:  # noqa: ASYNC230
            child = await asyncio.create_subprocess_exec(
                sys.executable, script, env=host.environment, stdout=out, stderr=err
            )
        host.processes.append(BotProcess(child.pid, child.wait(), log))
        await host.called("getUpdates", host.processes[0])
        yield Rig(host, Pair)


@asynccontextmanager
async def sekundant(
    folder: Path, database_url: str | None = None, workers: int = 0, **settings: str
) -> AsyncIterator[Rig]:
    """One process that polls, or so many `workers` behind a webhook."""
    await asyncio.to_thread(folder.mkdir)
    async with open_host(folder, database_url=database_url) as host:
        host.environment |= settings
        # Made beforehand, as it is at any start but the first. Migrating loads Alembic.
        async with host.read():
            pass
        for place in range(workers):
            await host.start_worker(place)
        if not workers:
            await host.start()
        yield Rig(host, Duellists)
