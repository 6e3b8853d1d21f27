"""What is done with cards of the hand short of giving them up: showing, exchanging, guessing."""

from __future__ import annotations

from sekundant_engine.pokemon.effects.sources import Pile
from sekundant_engine.pokemon.effects.steps.control import Quiet
from sekundant_engine.pokemon.mechanics import board
from sekundant_engine.pokemon.model import events
from sekundant_engine.pokemon.model.context import Context
from sekundant_engine.pokemon.model.nodes import Op

HP_GUESSES = tuple(str(hp) for hp in range(10, 410, 10))


class RevealFromHand(Op, frozen=True):
    """You show these cards of your hand, and keep them. They count as just moved."""

    cards: Pile

    def run(self, ctx: Context) -> None:
        match, able = ctx.match, self.cards.fitting(ctx, ctx.seat)
        least, most = self.cards.bounds(ctx, ctx.amount(self.cards.count))
        shown = ctx.choose_cards(ctx.seat, able, least, most, "reveal", "hand", secret=True)
        ctx.frame.did, ctx.frame.moved = len(shown), tuple(shown)
        if shown:
            match.open_to_retract = False
            match.tell(events.Shown(match.turn, ctx.seat, "from_hand", tuple(sorted(match.names(shown)))))

    def possible(self, ctx: Context) -> bool:
        return bool(self.cards.fitting(ctx, ctx.seat))


class SwitchWithTopCard(Op, frozen=True):
    """A card of your choice from your hand changes places with the top card of your deck."""

    def run(self, ctx: Context) -> None:
        match, seat, side = ctx.match, ctx.seat, ctx.match.sides[ctx.seat]
        ctx.frame.did = 0
        if not self.possible(ctx):
            return
        (given,) = ctx.choose_cards(seat, side.hand, 1, 1, "switch_top", "hand", secret=True)
        side.hand.remove(given)
        side.hand.append(side.deck.pop())
        side.deck.append(given)
        side.knows_top(1)
        match.open_to_retract, ctx.frame.did = False, 1
        board.tell_moved(match, seat, side.hand[-1:], "deck", "hand", (seat,))
        board.tell_moved(match, seat, [given], "hand", "deck_top", (seat,))

    def possible(self, ctx: Context) -> bool:
        side = ctx.match.sides[ctx.seat]
        return bool(side.hand and side.deck)


class GuessHp(Quiet, frozen=True):
    """Your opponent is told the name of your Pokémon that lies aside, and guesses its HP. Then it is shown.

    Afterwards `did` is 1 if the guess was right.
    """

    def run(self, ctx: Context) -> None:
        match, side = ctx.match, ctx.match.sides[ctx.seat]
        if not side.aside:  # A redealt hand may have had no Pokémon.
            ctx.frame.todo.clear()
            return
        card = ctx.cards[side.aside[0]]
        guess = int(ctx.ask(1 - ctx.seat, "number", HP_GUESSES, why="guess_hp", naming=card.name)[0])
        side.aside_seen_by, ctx.frame.did = (0, 1), int(guess == card.hp)
        match.tell(events.Guessed(match.turn, 1 - ctx.seat, card.name, guess, card.hp))
