"""A duel's state as the face is given it, and its messages as Telegram shows them."""

from xml.etree.ElementTree import fromstring

from sekundant_bot.telegram.games.duel import DUEL_FACE
from sekundant_bot.telegram.games.presenter import PlayerPage
from sekundant_bot.text.i18n import words_in
from sekundant_engine.core import seen_by
from sekundant_engine.duel import DUEL

NAMES = ("Ника", "Ар-Нель")
HOSTILE_NAMES = ("<3 & <b>{ $who }", "🐉" * 64)


def scene(state, events, seat, page="", names=NAMES):
    decision = next((decision for decision in DUEL.pending(state) if decision.seat == seat), None)
    recent = seen_by(events, seat)[-24:]
    return PlayerPage(DUEL.view(state, seat), seat, names, decision, DUEL.asides(state, seat), recent, page)


def screen(table, seat, page="", language="ru"):
    return DUEL_FACE.screen(scene(table.state, table.events, seat, page), words_in(language))


def buttons(screen):
    return [button for row in [*screen.rows, screen.tools] for button in row]


def shown(html):
    """The text without its tags, which must be well formed and Telegram's own."""
    tree = fromstring(f"<b>{html}</b>")
    assert {element.tag for element in tree.iter()} <= {"b", "i", "blockquote"}
    return "".join(tree.itertext())


def size(html):
    """Telegram counts UTF-16 units."""
    return len(shown(html).encode("utf-16-le")) // 2
