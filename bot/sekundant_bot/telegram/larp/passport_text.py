"""A passport and the journal, in words."""

from collections.abc import Sequence
from typing import Any

from sekundant_bot.referee.larp import characters
from sekundant_bot.store import passports, people
from sekundant_bot.store.db.database import Tx
from sekundant_bot.store.journal import Entry
from sekundant_bot.store.larps import Larp
from sekundant_bot.store.passports import Passport
from sekundant_bot.text.i18n import Html, Translator, join, tagged
from sekundant_bot.text.times import moment

STATE_SIGNS = {"alive": "", "wounded": "🩸 ", "trophy": "🌹 ", "dead": "💀 "}


def label(passport: Passport) -> str:
    return STATE_SIGNS[passport.mark.state] + characters.shown(passport)


def style_names(larp: Larp, styles: Sequence[str], words: Translator) -> list[str]:
    return [words.pick(larp.styles[style].names) if style in larp.styles else style for style in styles]


def value_of(larp: Larp, field: str, value: Any, words: Translator) -> str:
    if field == "styles":
        return ", ".join(style_names(larp, value, words)) or "—"
    if field == "state":
        return words.plain(f"state-{value}")
    if isinstance(value, bool):
        return words.plain("yes" if value else "no")
    return "—" if value is None else f"@{value}" if field == "username" else str(value)


def state_of(passport: Passport, owner: Passport | None, words: Translator) -> str:
    if owner is not None and passport.mark.state == "trophy":
        return words.plain("state-trophy-of", owner=characters.shown(owner))
    return words.plain(f"state-{passport.mark.state}")


async def facts(tx: Tx, larp: Larp, passport: Passport, words: Translator) -> Html:
    """All that the character's player may read."""
    owner = await passports.load(tx, larp.id, passport.mark.owner) if passport.mark.owner else None
    values = {
        f: value_of(larp, f, passport.value(f), words) for f in ("points", "styles", "poison", "antidote")
    }
    name, state = characters.shown(passport), state_of(passport, owner, words)
    lines = [words.html("passport", name=name, event=larp.title, state=state, **values)]
    if cause := characters.hindrance(larp, passport):
        lines.append(words.html("passport-hindered", cause=cause))
    return join(lines)


async def journal_lines(tx: Tx, larp: Larp, entries: Sequence[Entry], words: Translator) -> list[Html]:
    users = {number: await people.user(tx, number) for number in {entry.user for entry in entries} if number}
    lines = []
    for entry in entries:
        user = users.get(entry.user or 0)
        details = dict(entry.details)
        if "option" in details:
            details["option"] = words.plain(f"option-{details['option']}")
        parts = [words.html(f"journal-{entry.what}", match=str(entry.match), **details)]
        for field, (old, new) in entry.changes.items():
            name = words.plain(f"field-{field}")
            values = f": {value_of(larp, field, old, words)} → {value_of(larp, field, new, words)}"
            parts.append(join([name if old is None else name + values]))
        if entry.reason:
            parts.append(tagged("i", entry.reason))
        who = (
            user.name
            if user
            else words.plain("journal-nobody" if entry.what != "duel" else "journal-referee")
        )
        at = moment(entry.at, tx.settings.zone)
        lines.append(words.html("journal-line", at=at, who=who, what=join(parts, "; ")))
    return lines
