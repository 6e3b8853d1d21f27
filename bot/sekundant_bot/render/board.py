"""A Pokémon match's table, as a picture."""

from collections import Counter
from collections.abc import Sequence

from sekundant_bot.render.drawing import Picture
from sekundant_bot.render.layout import FAINT, GREY, INK, SEAT_COLOURS, WHITE, Box, around
from sekundant_bot.text.i18n import words_in
from sekundant_engine.pokemon import PokemonView
from sekundant_engine.pokemon.views.view import MonView

_TYPES = {
    "Grass": ("G", "#2e7d32"),
    "Fire": ("R", "#c62828"),
    "Water": ("W", "#1565c0"),
    "Lightning": ("L", "#a67c00"),
    "Psychic": ("P", "#7b1fa2"),
    "Fighting": ("F", "#a1501d"),
    "Darkness": ("D", "#263238"),
    "Metal": ("M", "#607d8b"),
    "Fairy": ("Y", "#c2185b"),
    "Dragon": ("N", "#827717"),
}
"""The letters are those that deck lists use."""
_OTHER_TYPE = ("C", "#757575")
_MAT = "#f1f1ee"
_WIDTH, _MARGIN, _GAP = 1080, 30, 12
_INNER = _WIDTH - 2 * _MARGIN


def board_picture(view: PokemonView, names: Sequence[str], language: str) -> bytes:
    return _Table(view, names, language).draw()


class _Table:
    """The sides face each other, as on a real table: the Active Pokémon meet in the middle."""

    def __init__(self, view: PokemonView, names: Sequence[str], language: str) -> None:
        self.view, self.names = view, names
        self.words = words_in(language)
        self.picture = Picture(_WIDTH, 1400, _MAT)

    def draw(self) -> bytes:
        for seat, (player, bench, active) in enumerate([(20, 140, 400), (1275, 1015, 740)]):
            self._player(seat, Box(_MARGIN, player, _INNER, 105))
            self._bench(seat, Box(_MARGIN, bench, _INNER, 245))
            self._mon(self.view.sides[seat].active, seat, Box(350, active, 380, 260), 42)
        middle = [self.words.plain("pokemon-picture-turn", turn=self.view.turn)]
        if self.view.stadium:
            middle.append(
                self.words.plain("pokemon-picture-stadium", card=self._local(self.view.stadium.name))
            )
        self.picture.write(" · ".join(middle), Box(_MARGIN, 672, _INNER, 56), 34, align="centre", colour=GREY)
        return self.picture.png()

    def _local(self, name: str) -> str:
        return self.words.names.get(name, name)

    def _player(self, seat: int, box: Box) -> None:
        side, outcome, colour = self.view.sides[seat], self.view.outcome, SEAT_COLOURS[seat]
        self.picture.write(self.names[seat], box.part(0, 0, 760, 60), 48, True, colour=colour)
        counts = self.words.plain(
            "pokemon-picture-side",
            prizes=side.prizes,
            deck=side.deck,
            hand=side.hand,
            discard=len(side.discard),
        )
        self.picture.write(counts, box.part(0, 62, box.width, 43), 32, colour=GREY)
        if outcome is not None and outcome.winner == seat:
            badge = box.part(box.width - 230, 0, 230, 58)
            self.picture.rectangle(badge, colour)
            self.picture.write(self.words.plain("pokemon-picture-winner"), badge, 36, True, "centre", WHITE)

    def _bench(self, seat: int, box: Box) -> None:
        bench = self.view.sides[seat].bench
        for place, cell in enumerate(box.cells(max(5, len(bench)), 1)):
            mon = bench[place] if place < len(bench) else None
            self._mon(mon, seat, cell.part(_GAP / 2, 0, cell.width - _GAP, cell.height), 30)

    def _mon(self, mon: MonView | None, seat: int, box: Box, size: int) -> None:
        picture = self.picture
        if mon is None:
            picture.rectangle(box, None, FAINT, 3)
            return
        _, colour = _TYPES.get(next(iter(mon.card.types), ""), _OTHER_TYPE)
        left, width = max(0, mon.hp - mon.damage), box.width - 20
        picture.rectangle(box, WHITE, colour, 3)
        picture.rectangle(box.part(0, 0, box.width, 80), colour)
        picture.write(self._local(mon.card.name), box.part(10, 2, width, 76), size, True, "centre", WHITE)
        picture.write(f"{left}/{mon.hp}", box.part(10, 84, width, 46), size, True, "centre", INK)
        picture.rectangle(box.part(10, 132, width, 10), FAINT)
        if left:
            picture.rectangle(box.part(10, 132, width * left / mon.hp, 10), SEAT_COLOURS[seat])
        self._energy(mon, box.part(10, 150, width, 40))
        notes = [self._local(card.name) for card in mon.tools]
        notes += [self.words.plain(f"pokemon-condition-{condition}") for condition in mon.conditions]
        if notes:
            picture.write(
                ", ".join(notes), box.part(10, 192, width, box.height - 198), 26, False, "centre", GREY
            )

    def _energy(self, mon: MonView, box: Box) -> None:
        """A disc for each card, or for each type with its count where they would not fit."""
        discs = [_TYPES.get(next(iter(card.provides), ""), _OTHER_TYPE) for card in mon.energy]
        if len(discs) * box.height > box.width:
            discs = [(f"{count}{letter}", colour) for (letter, colour), count in Counter(discs).items()]
        step = min(box.height, box.width / max(1, len(discs)))
        for place, (text, colour) in enumerate(discs):
            x = box.x + box.width / 2 + step * (place - (len(discs) - 1) / 2)
            disc = around((x, box.y + box.height / 2), step / 2 - 1)
            self.picture.ellipse(disc, colour)
            self.picture.write(text, disc, step * 0.6, True, "centre", WHITE)
