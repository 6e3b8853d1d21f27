"""A node's fields as the arguments of its message.

| A field `f` that holds | Gives |
|---|---|
| Pokémon | `f`, each of them; `f_any`, any of them; `f_all`, all together |
| A filter | `f`, such a card, whose number the message sets; `f_given`, `yes` or `no` |
| An amount | a number, or a letter that is explained after the sentence; `f_many`, whether it has no limit |
| A condition or steps | a clause |
| A player or a zone | `f` as it is, to select by; a `zone` also gives `zone_in` and `zone_from` |
| A type | `f`, its name; `f_energy`, Energy of it |
| A flag | `yes` or `no` |
| Nothing | `none` |
"""

from __future__ import annotations

from functools import cache
from typing import Any, get_args

from msgspec import Struct, structs

from sekundant_bot.text.effect_text.context import NONE, SIGNS, WordingContext, amount_of, forms_of
from sekundant_engine.pokemon.effects.filters import AllOf
from sekundant_engine.pokemon.model.nodes import PLENTY, Filter, Node, Op, Source, Target, Value

_NAMES = ("name", "part", "family", "unique", "attack")


def _key(node: Struct) -> str:
    return str(node.__struct_config__.tag or type(node).__name__)


def say(ctx: WordingContext, node: Struct, form: str = "", /, **own: Any) -> str:
    """The node's message, or one of its other forms. `own` arguments stand in for fields of their names."""
    return ctx.say(_key(node) + form, **of(ctx, node, **own))


def has(ctx: WordingContext, node: Struct, form: str = "") -> bool:
    return ctx.has(_key(node) + form)


def of(ctx: WordingContext, node: Struct, /, **own: Any) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    for name, holds in _declared(type(node)):
        if name not in own:
            forms = _forms(ctx, name, getattr(node, name), holds)
            arguments |= {name + suffix: form for suffix, form in forms.items()}
    zone, whose = (node.zone, node.whose or "you") if isinstance(node, Node) else ("", "you")
    for where in ("in", "from"):
        if ctx.has(f"{where}-{zone}"):
            arguments[f"zone_{where}"] = ctx.say(f"{where}-{zone}", whose=whose)
    return arguments | own


@cache
def _declared(kind: type[Struct]) -> list[tuple[str, str]]:
    """Each field, with what it holds where its value alone may not tell."""

    def holds(options: tuple[Any, ...]) -> str:
        classes = [each for each in options if isinstance(each, type)]
        if int in classes:
            return "amount"
        return next((base.__name__ for base in (Filter, Target) if any(base in c.mro() for c in classes)), "")

    return [(each.name, holds(get_args(each.type) or (each.type,))) for each in structs.fields(kind)]


def _forms(ctx: WordingContext, name: str, value: Any, holds: str) -> dict[str, Any]:
    if holds == "Filter" and not isinstance(value, tuple):
        return forms_of(value or AllOf(()), ctx) | {"_given": value is not None}
    if holds == "Target" and not isinstance(value, tuple):
        if value is None:
            return dict.fromkeys(("", "_any", "_all"), NONE)
        return forms_of(value, ctx)
    if name == "type":
        return {"": ctx.term(value) if value else NONE, "_energy": ctx.energy(value)}
    if holds == "amount" and not isinstance(value, tuple):
        return {"": NONE if value is None else amount_of(value, ctx), "_many": value == PLENTY}
    return {"": _worded(ctx, name, value)}


def _worded(ctx: WordingContext, name: str, value: Any) -> Any:
    match value:
        case None | "" | ():
            return NONE
        case Value() | Source() | (Op(), *_):
            return forms_of(value, ctx)[""]
        case Op():
            return forms_of((value,), ctx)[""]
        case (str(), *_):
            return ctx.listed(map(ctx.term, value))
        case str() if name in _NAMES:
            return ctx.name(value)
        case str() if name == "span":
            return ctx.say(f"span-{value}")
        case str() if name == "sign":
            return SIGNS[value]
    return value
