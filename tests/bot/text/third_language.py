"""Run by `test_languages` on a copy of the bot that has a half-done `locales/pt-br`."""

import asyncio
import sys
from pathlib import Path

from sekundant_bot.render import jobs
from sekundant_bot.settings import Settings
from sekundant_bot.text.effect_text import in_words
from sekundant_bot.text.i18n import words_in
from sekundant_data.passports import write_passports
from sekundant_data.pokemon.starters import starter_decks
from sekundant_data.styles import standard_styles
from tests.bot.club import open_club


async def in_telegram(folder):
    async with open_club(folder) as club:
        await club.start()
        anna, boris = club.anna, club.boris
        anna.language_code = "pt"
        await club.say(anna, "/language")
        await club.tap(anna, "Português")
        assert "Regras" in [each.text for each in club.screen(anna).buttons]
        assert "/duel" in club.screen(anna).text
        await club.world.until(lambda: "Como jogar" in str(club.world.menu(anna, anna.chat)))
        await club.arrange()
        assert club.screen(anna).text.count("Escolha um estilo") == 1
        assert {"Touro", standard_styles()["hawk"].names["en"]} <= {
            each.text for each in club.screen(anna).buttons
        }
        await club.tap(anna, "Touro")
        await club.tap(boris, "Ястреб")
        await club.play(anna, boris)
        assert club.match()["outcome"]
        await club.say(anna, "/practice")
        assert club.sql("SELECT 1 FROM set_aside UNION SELECT 1 FROM inbox WHERE status = 'failed'") == []


asyncio.run(in_telegram(Path(sys.argv[1])))
assert Settings.isolated(default_language="PT-br").default_language == "pt-br"
words, english = words_in("pt-br"), words_in("en")
assert words.pick({"en": "Misty Marsh", "ru": "Туманная топь"}) == "Pântano"
assert words.plain("button-practice") == english.plain("button-practice")
for card in starter_decks()["marsh"].compiled():
    assert in_words(card, words) == in_words(card, english)
assert jobs.cards_pdf([standard_styles()["bull"]], "pt-br").startswith(b"%PDF")
assert write_passports([], standard_styles(), "pt-br")
