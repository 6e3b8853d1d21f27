"""Labels as a phone shows them. The `club` fixture also checks every row that any test is sent."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import sekundant_bot
from sekundant_bot.languages import LANGUAGES
from sekundant_bot.sandbox import model
from sekundant_bot.sandbox.phone import crowded_rows, cut_in
from sekundant_bot.telegram.games.duel import DUEL_FACE
from sekundant_bot.telegram.ui.callbacks import keyboard
from sekundant_bot.telegram.ui.panel import ACTIONS
from sekundant_bot.telegram.ui.screen import Button, Link, Open
from sekundant_bot.text.i18n import words_in
from tests.bot.telegram.games import scenes as duel
from tests.bot.telegram.games.pokemon import scenes as pokemon
from tests.bot.telegram.larp.larp import Larp
from tests.engine.duel.table import random_duel


def sent(rows):
    """As the stand-in gets them."""
    tied = [[b if isinstance(b.action, Link) else replace(b, action="x") for b in row] for row in rows]
    return [[model.Button(b["text"], url=b.get("url")) for b in row] for row in keyboard(tied)]


def shape(*labels, action="x"):
    return [len(row) for row in sent([[Button(label, action) for label in labels]])]


def test_the_stand_in_cuts_half_a_row_at_about_17_letters_and_15_in_a_group():
    def most(group):
        text = "Переименовать колоду"
        return max(n for n in range(1, 21) if not cut_in([model.Button(text[:n])] * 2, group))

    assert (most(group=False), most(group=True)) == (16, 14)


def test_only_a_crowded_row_is_split():
    assert shape("Переименовать", "Удалить") == [2]
    assert shape("Тематические колоды", "Назад") == [1, 1]
    assert shape("🎒 Переименовать", "Назад") == [1, 1]
    assert shape("Переименовать", "Удалить", action=Link("https://t.me/x")) == [1, 1]
    assert shape("Переименовать", "Удалить", "Назад") == [2, 1]
    assert shape("⏮", "◀️", "▶️", "⏭") == [4]
    assert shape(*"123456789") == [8, 1]


def test_any_row_keeps_its_order_and_has_no_label_cut_by_a_neighbour():
    dice = Random(1)
    signs = [chr(code) for code in (*range(33, 127), *range(0x410, 0x450))] + list("ёЁ «»—№🐉⚡✓é龍")
    for _ in range(2000):
        labels = [dice.choice(signs) * dice.randint(1, 16) for _ in range(dice.randint(1, 10))]
        rows = sent([[Button(label, dice.choice(["x", Link("https://t.me/x")])) for label in labels]])
        assert [button.text for row in rows for button in row] == labels
        assert [cut for row in rows if len(row) > 1 for cut in cut_in(row, group=True)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_label_in_our_own_words_fits_a_whole_row_in_a_group(language):
    files = (Path(sekundant_bot.__file__).parent / "locales" / language).glob("*.ftl")
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    own = re.findall(r"^(?!refused)(?:[\w-]*button|pokemon-option)-[\w-]+ = ([^{\n]+)$", text, re.MULTILINE)
    assert len(own) > 150
    assert [cut for label in own for cut in cut_in([model.Button(label)], group=True)] == []


def pages(draw):
    """Those that buttons lead to, with at most one pick made."""
    seen, waiting = {}, ["", "concede"]
    while waiting and len(seen) < 40:
        if (page := waiting.pop(0)) not in seen:
            seen[page] = draw(page)
            if "~" not in page:
                waiting += [b.action.page for b in duel.buttons(seen[page]) if isinstance(b.action, Open)]
    return seen.values()


def cut_on(screen):
    return {cut for row in sent([*screen.rows, screen.tools]) for cut in cut_in(row)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_label_is_cut_in_a_duel(language):
    cut, words = set(), words_in(language)
    for seed in range(6):
        for state, news in random_duel(f"{language}{seed}"):
            for seat in (0, 1):
                seen = duel.scene(state, news, seat)
                for screen in pages(
                    lambda page, seen=seen: DUEL_FACE.screen(replace(seen, page=page), words)
                ):
                    cut |= cut_on(screen)
    assert cut == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_label_is_cut_in_a_pokemon_match_and_no_pick_moves_a_button(language):
    cut, met = set(), set()
    for seed in range(3):
        for number, (state, _, log) in enumerate(pokemon.random_match(seed)):
            sorts = tuple((q.kind, q.why, q.most > 1) for q in state.questions)
            if sorts in met and number % 25:
                continue
            met.add(sorts)
            for seat in (0, 1):
                seen = pokemon.scene(state, log, seat, hints=True)
                for screen in pages(lambda page, seen=seen: pokemon.screen(seen, page, language)):
                    cut |= cut_on(screen)
                    # The face counts its rows to fill a sheet, so none may be split after it.
                    assert len(sent(screen.rows)) == len(screen.rows), pokemon.labels(screen)
    assert cut == set()


@pytest.mark.parametrize("language", LANGUAGES)
async def test_no_row_is_crowded_on_the_pages_that_commands_lead_to(club, language):
    await Larp(club).begin()
    await club.restart(default_language=language)
    master, seen = club.master, set()
    for command in ("/league", "/duel", "/pokemon", "/event", "/language", "/help", "/rules", "/deck"):
        await club.say(master, command, club.group)
    for command in ("/help", "/rules", "/deck", "/privacy", "/practice", "/league", "/event"):
        page = await club.say(master, command)
        waiting = list(page.buttons)
        while waiting:
            data = waiting.pop(0).data or ""
            action = data.split("|")[2] if data.startswith("g|") else None
            if action and action not in seen and ACTIONS[action][2] in ("reads", "asks"):
                seen.add(action)
                if not re.search("file|paper|pdf|export|template|balance|qr", action):
                    await club.press(master, page, data)
                    waiting += page.buttons
    assert len(seen) > 25
    assert crowded_rows(club.world.calls) == []


async def test_a_doubled_tap_on_an_ending_does_not_fall_on_its_confirmation(club):
    async def check(person, label):
        def place(label):
            return next(
                n for n, row in enumerate(reversed(club.screen(person).version.rows)) if label in str(row)
            )

        asked = place(label)
        await club.tap(person, label)
        assert place("Да,") != asked
        await club.tap(person, "Назад")

    anna, boris = await club.arrange()
    await check(anna, "Отказаться")
    for person, style in ((anna, "Ястреб"), (boris, "Бык")):
        await club.tap(person, style)
    while sum("asked_at" in player for player in club.match()["players"]) > 1:
        await club.step()
    await club.let_pass(minutes=11)
    endings = [
        (person, button.text)
        for person in (anna, boris)
        for button in club.screen(person).buttons
        if button.data.endswith(("_claim", "_call-off"))
    ]
    assert endings
    for person, label in endings:
        await check(person, label)
