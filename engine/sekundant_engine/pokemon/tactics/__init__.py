"""Rules of thumb for any deck, for the computer players."""

from random import Random

from sekundant_engine.core import Decision, Seat
from sekundant_engine.pokemon.model.state import GameState
from sekundant_engine.pokemon.tactics.answers import Picks, answers
from sekundant_engine.pokemon.tactics.evaluation import evaluate
from sekundant_engine.pokemon.tactics.judging import BoardEvaluator
from sekundant_engine.pokemon.tactics.turn import ATTACK, DRAW, END, ENDLESS, UNWISE, next_action, urgency
from sekundant_engine.pokemon.turn.actions import parse
from sekundant_engine.pokemon.views.view import PokemonView

MOST_CANDIDATES = 6


class PokemonTactics:
    iterations = 200
    depth = 4

    def greedy(self, view: PokemonView, decision: Decision, dice: Random, /) -> Picks:
        table, options = BoardEvaluator(view, decision.seat), decision.options
        if decision.kind != "turn":
            return next(answers(table, decision))
        return options if len(options) == 1 else (next_action(table, options),)

    def candidates(self, view: PokemonView, decision: Decision, dice: Random, /) -> list[Picks]:
        table = BoardEvaluator(view, decision.seat)
        if decision.kind == "turn":
            return [(option,) for option in _actions(table, decision.options)]
        if decision.kind in ("first", "bench", "extra", "mulligan"):
            return [next(answers(table, decision))]
        return list(dict.fromkeys(answers(table, decision)))[:MOST_CANDIDATES]

    def evaluate(self, state: GameState, seat: Seat, /) -> float:
        return evaluate(state, seat)


def _actions(table: BoardEvaluator, options: tuple[str, ...]) -> list[str]:
    """The next action's rivals. What can still be done after it is weighed when its time comes."""
    urgencies = {option: urgency(table, option) for option in options}
    best = next_action(table, options)
    rest = [each for each in options if each != best and urgencies[each] > ENDLESS]
    rest.sort(key=urgencies.__getitem__, reverse=True)
    verb, name, _ = parse(best)
    if verb == "evolve":
        rivals = [each for each in rest if parse(each)[:2] == (verb, name)]
    elif urgencies[best] > DRAW + 5:
        # Benching, and Items and Abilities that cost nothing, all get done.
        rivals = []
    else:
        rivals = [each for each in rest if round(urgencies[each] / 10) == round(urgencies[best] / 10)]
        if urgencies[best] < ATTACK + 5:
            rivals += [each for each in rest if urgencies[each] == UNWISE]
        elif verb != "attach":
            rivals += [each for each in rest if each.startswith("play ")]
            rivals += [each for each in rest if END <= urgencies[each] < ATTACK + 5][:1]
    return list(dict.fromkeys([best, *rivals]))[:MOST_CANDIDATES]


TACTICS = PokemonTactics()
