"""How many, in a comparison: "3 or more", "at least 2", "any", "no"."""

from typing import NamedTuple

from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.effects.values import Compare, Not, Sign
from sekundant_engine.pokemon.model.nodes import Value


class Bound(NamedTuple):
    sign: Sign
    number: int

    def on(self, value: Value) -> Value:
        if self == SOME:
            return value
        return Not(value) if self == ("=", 0) else Compare(value, self.sign, self.number)


SOME = Bound(">=", 1)


@rule("threshold", "{number:n} or {way=more|fewer|less}", "at least {number:n}", "{way=exactly} {number:n}")
@rule("threshold", "{number:symbols} or {way=more|less}")
def a_limit(number: int, way: str = "more") -> Bound:
    return Bound(">=" if way == "more" else "=" if way == "exactly" else "<=", number)


@rule("bound", "{limit:threshold}", "any|a|an", "{none=no}")
def a_bound(limit: Bound = SOME, none: str = "") -> Bound:
    return Bound("=", 0) if none else limit


def sign_of(way: str) -> Sign:
    return ">" if way == "more" else "<" if way else "="
