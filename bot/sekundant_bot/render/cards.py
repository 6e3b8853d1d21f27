"""Decks to cut out. A card looks the same in every deck, so playing it does not name the style."""

from collections.abc import Sequence

from sekundant_bot.render.layout import Align, Box
from sekundant_bot.render.pdf import Pages, pages
from sekundant_bot.text.i18n import Translator, words_in
from sekundant_data.styles import ANTIDOTE, POISON, Style
from sekundant_engine.duel import Card, parse_card

# Strokes on a grid of 10 by 10. Outlines only: heavy ink would show through the back of the paper.
_SWORD = ("3,6 8.6,.4 10,0 9.6,1.4 4,7", "1.8,4.8 5.2,8.2", "3.5,6.5 .8,9.2", ".2,8.6 1.4,9.8")
_STAR = ("5,0 6.2,3.6 10,3.7 7,6 8.1,9.6 5,7.4 1.9,9.6 3,6 0,3.7 3.8,3.6 5,0",)
_FLASK = ("3.4,0 6.6,0", "4,0 4,3.4 1,9 1.6,10 8.4,10 9,9 6,3.4 6,0")
_EMBLEMS = {
    "attack": _SWORD,
    "lyanchin": (*_SWORD, "3.6,3 6,.6", "7,6.4 9.4,4"),
    "defence": ("5,0 9,1.4 9,5 7.8,7.8 5,10 2.2,7.8 1,5 1,1.4 5,0",),
    "counter": (
        "2,9 6.4,9 7.5,8.8 8.5,8.1 9.2,7.1 9.4,6 9.2,4.9 8.5,3.9 7.5,3.2 6.4,3 1,3",
        "3.6,.4 1,3 3.6,5.6",
    ),
    "dodge": ("0,1 4,5 0,9", "3,1 7,5 3,9", "6,1 10,5 6,9"),
    "disarm": (*_SWORD, "3.4,1 9,6.6"),
    "guard": (
        "4.2,5.5 4.2,1.2 5,0 5.8,1.2 5.8,5.5",
        "2,5.5 8,5.5",
        "5,5.5 5,10",
        "3.6,7 6.4,7 6.4,9 3.6,9 3.6,7",
    ),
    "poison": (*_FLASK, "3.8,6.2 6.2,8.6", "6.2,6.2 3.8,8.6"),
    "antidote": (*_FLASK, "5,5.8 5,9", "3.4,7.4 6.6,7.4"),
}


def cards_pdf(styles: Sequence[Style], language: str) -> bytes:
    if not styles:
        raise ValueError("there is no style to print cards for")
    words = words_in(language)
    with pages(words.plain("paper-cards-title"), language) as pdf:
        for style in styles:
            name = words.pick(style.names) or next(iter(style.names.values()), style.id)
            deck = [*sorted(map(parse_card, style.deck)), parse_card(POISON), parse_card(ANTIDOTE)]
            for card, cell in pdf.cut_outs(deck, 4, 4, name, words.plain("paper-cards-margin")):
                _card(pdf, cell, card, words)
        return bytes(pdf.output())


def _card(pdf: Pages, cell: Box, card: Card, words: Translator) -> None:
    _corner(pdf, cell.part(4, 3, 18, 13), card.cost, words.plain("paper-card-cost"), "left")
    if card.difficulty:
        _corner(pdf, cell.part(25.5, 3, 18, 13), card.difficulty, words.plain("paper-card-force"), "right")
    with pdf.local_context(line_width=0.45, stroke_join_style="ROUND", stroke_cap_style="ROUND"):
        for stroke in _EMBLEMS.get(card.kind, _STAR):
            corners = (map(float, corner.split(",")) for corner in stroke.split())
            pdf.polyline([(cell.x + 16.75 + 1.4 * x, cell.y + 16.5 + 1.4 * y) for x, y in corners])
    name = words.plain(f"duel-card-{card.kind}")
    pdf.put(name[:1].upper() + name[1:], cell.part(3, 33, 41.5, 11), 4.4, True, "centre")
    does = words.plain(f"paper-does-{card.kind}", force=str(card.difficulty))
    pdf.put(does, cell.part(3.5, 45, 40.5, 18.5), 2.9, align="centre")


def _corner(pdf: Pages, box: Box, number: int, label: str, align: Align) -> None:
    pdf.put(str(number), box.part(0, 0, box.width, 10), 8, True, align)
    pdf.put(label, box.part(0, 8.8, box.width, 4), 2.7, align=align)
