"""What must hold after a storm. The oracle is the players' own notes, played through the engine."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from sqlalchemy import select

from sekundant_bot.referee.match.game_state import state_of
from sekundant_bot.store import matches
from sekundant_bot.store.db import tables
from sekundant_bot.telegram.games import PRESENTERS
from sekundant_bot.telegram.games.presenter import PlayerPage
from sekundant_bot.telegram.match.news import passages, plain
from sekundant_bot.telegram.match.private import private_screen
from sekundant_bot.telegram.match.watching import invitation
from sekundant_bot.telegram.ui.callbacks import keyboard, unpack_picks
from sekundant_bot.telegram.ui.screen import Open, Play
from sekundant_bot.text.i18n import words_in
from sekundant_engine.core import Move, seen_by
from sekundant_engine.core.records import replay, spell
from sekundant_engine.duel import DUEL
from tests.chaos.players import HEADING

WORDS = words_in("ru")
EXPORTS_AT_ONCE = 20


@dataclass
class Findings:
    faults: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """By check. Empty if all is well."""
    counts: Counter = field(default_factory=Counter)

    def expect(self, holds, check, complaint):
        if not holds:
            self.faults[check].append(complaint)
        return holds


async def audit(storm):
    """The bot must be running and idle."""
    host, duels, found = storm.host, storm.duels, Findings()
    # Screens first: the presses that fetch a record would bring a stale one up to date.
    async with host.read() as tx:
        for duel in duels:
            await _check_screens(tx, duel, found)
    for start in range(0, len(duels), EXPORTS_AT_ONCE):
        await asyncio.gather(*(duel.export() for duel in duels[start : start + EXPORTS_AT_ONCE]))
    await host.settle()
    repeats = defaultdict(set)
    async with host.read() as tx:
        # Not by the last number: PostgreSQL skips one that a killed transaction had taken.
        stored = sorted(await tx.column(select(tables.matches.c.id)))
        challenged = sorted(duel.match_id for duel in duels)
        found.expect(stored == challenged, "presses", f"matches {stored} for challenges {challenged}")
        for duel in duels:
            match = await matches.load(tx, duel.match_id)
            log = [row.move for row in await matches.move_log(tx, match) if row.move is not None]
            _check_presses(duel, match, log, found)
            played = _check_record(duel, match, log, found)
            repeats[duel.group] |= _check_news(duel, match, played, found)
            repeats[duel.group] |= {card.id for card in list(duel.cards())[1:]}
            found.expect(not duel.nudges, "nudges", f"{duel} needed {duel.nudges}")
            found.counts.update(presses=len(duel.taps), nudges=len(duel.nudges), redelivered=duel.redelivered)
    for group, repeated in repeats.items():
        excused = storm.kills + storm.lost_replies[group.id]
        found.expect(
            len(repeated) <= excused, "repeats", f"{len(repeated)} in {group} for {excused} accidents"
        )
        found.counts.update(repeats=len(repeated), group_messages=sum(m.from_bot for m in group.messages))
    for line in (log := host.log).splitlines():
        found.expect(" ERROR " not in line and "Traceback" not in line, "log", line)
    found.expect(host.world.token.partition(":")[2] not in log, "log", "the token is in the log")
    return found


async def assert_nothing_is_amiss(storm):
    await storm.host.settle()
    found = await audit(storm)
    assert not found.faults, dict(found.faults)


async def _check_screens(tx, duel, found):
    match = await matches.load(tx, duel.match_id)
    for seat, person in enumerate(duel.people):
        due = await private_screen(tx, match, person.id, WORDS, duel.world.bot_username)
        buttons = [(each["text"], each.get("callback_data")) for row in keyboard(due.rows) for each in row]
        shown = duel.screen(seat)
        same = (shown.text, [(each.text, each.data) for each in shown.buttons]) == (plain(due.text), buttons)
        found.expect(same, "screens", f"{person.name} is left with {shown}")


def _check_presses(duel, match, log, found):
    """The first press of each move button is one move, in Telegram's order, and nothing else is."""
    chosen = [tap.button.data.rpartition("|")[2] for tap in duel.taps]
    settled = [match.terms["sword"], *(player.entry for player in match.players)]
    found.expect(set(settled) <= set(chosen), "presses", f"{duel}: nobody chose {settled}")
    state = replay(DUEL, duel.record | {"moves": []}).state
    expected, pressed = [], set()
    for tap in duel.moves:
        key, press = (tap.seat, tap.button.data), tap.press
        # A sword may be touched just as the rival's blow ends the fight.
        too_late = tap.button.data.startswith("a|") and DUEL.outcome(state) is not None
        counts = key not in pressed and not too_late
        pressed.add(key)
        told_so = not press.answered or (press.text is None) == counts
        found.expect(told_so, "presses", f"{duel}: {press} {'counts' if counts else 'is void'}")
        if not counts:
            found.counts["void_presses"] += 1
            continue
        picks = _stood_for(tap, state, match.names)
        if not found.expect(picks, "presses", f"{duel}: {tap.button} is no move after {expected[-3:]}"):
            return
        DUEL.apply(state, move := Move(tap.seat, picks))
        expected.append(spell(move))
        found.counts.update(moves=1, swords=picks[0].startswith("sword"), unanswered=not press.answered)
    found.expect(log == expected, "presses", f"{duel}: pressed {expected}, but logged {log}")


def _stood_for(tap, state, names):
    """The move that the button's data names, provided that its label names that move too."""
    seat = tap.seat
    decision = next((each for each in DUEL.pending(state) if each.seat == seat), None)
    asides = DUEL.asides(state, seat)
    options = asides if tap.button.data.startswith("a|") else decision.options if decision else ()
    picks = unpack_picks(tap.button.data.rpartition("|")[2], options)
    pages = [""]
    for page in pages:
        scene = PlayerPage(DUEL.view(state, seat), seat, names, decision, asides, [], page)
        screen = PRESENTERS["duel"].screen(scene, WORDS)
        for button in (each for row in (*screen.rows, screen.tools) for each in row):
            if (button.label, button.action) == (tap.button.text, Play(picks)):
                return picks
            if isinstance(button.action, Open) and button.action.page not in pages:
                pages.append(button.action.page)
    return None


def _check_record(duel, match, log, found):
    played = replay(DUEL, duel.record)
    facts = {
        "holds the logged moves": duel.record["moves"] == log,
        "replays to the end": played.refused is None and not DUEL.pending(played.state),
        "ends as the match did": match.stage == "finished" and DUEL.outcome(played.state) == match.outcome,
        "ends in the stored position": DUEL.report(played.state) == DUEL.report(state_of(match)),
    }
    for fact, holds in facts.items():
        found.expect(holds, "records", f"{duel}: it is not so that the record {fact}")
    found.counts[f"fate: {match.outcome and (match.outcome.fate or 'draw')}"] += 1
    return played


def _check_news(duel, match, played, found):
    """Read from the top, each message goes on with the story or goes back. Returns those that go back."""
    steps = [played.opening, *(events for _, events in played.steps)]
    told = [
        each
        for n, events in enumerate(steps)
        for each in (
            *passages(match, n, seen_by(events, None), WORDS),
            *invitation(match, n, duel.world.bot_username, WORDS),
        )
    ]
    story = [line for each in told for line in plain(each.text).splitlines() if line]
    round_headings = {line for each in told for line in plain(each.heading or "").splitlines()}
    found.counts["announcements"] += len(told)
    # A line may occur twice in a story, so every reading is kept: how far it has got, and its repeats.
    readings = {0: frozenset()}
    for message, text in _news_of(duel):
        lines = [line for line in text.splitlines() if line and line not in round_headings]
        starts = [start for start in range(len(story)) if story[start : start + len(lines)] == lines]
        further = [
            (max(reached, start + len(lines)), repeats | {message.id} if start < reached else repeats)
            for reached, repeats in readings.items()
            for start in starts
            if start <= reached
        ]
        if not found.expect(
            further, "news", f"{duel}: {lines} came in place of {story[max(readings) :][:1]}"
        ):
            return frozenset()
        readings = dict(sorted(further, key=lambda reading: -len(reading[1])))
    found.expect(len(story) in readings, "news", f"{duel}: never told {story[max(readings) :]}")
    return readings[max(readings)]


def _news_of(duel):
    for message in duel.group.messages:
        if message.from_bot and not message.buttons and duel.title in message.text:
            parts = HEADING.split(message.text)
            yield from (
                (message, text)
                for title, text in zip(parts[2::3], parts[3::3], strict=True)
                # The closing picture has the heading alone.
                if title == duel.title and text.strip()
            )
