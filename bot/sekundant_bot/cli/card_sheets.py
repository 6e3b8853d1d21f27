"""What `cards show` prints: each text of a card, beside what it was compiled to."""

from typing import Any

from sekundant_bot.text.deck_problems import describe
from sekundant_bot.text.effect_text import Unworded, in_words
from sekundant_bot.text.i18n import Translator
from sekundant_data.pokemon.decks import DeckProblem
from sekundant_engine.pokemon.compiler import Refusal, compile_card
from sekundant_engine.pokemon.model.cards import Ability, Attack, Card
from sekundant_engine.pokemon.model.printed import Printed


def sheet(printed: Printed, words: Translator) -> dict[str, Any]:
    """As `--json` gives it."""
    parts: list[dict[str, Any]] = [
        {"kind": "card", "name": printed.name, "text": "\n".join(printed.rules)},
        *({"kind": "ability", "name": each.name, "text": each.text} for each in printed.abilities),
        *(
            {"kind": "attack", "name": each.name, "cost": each.cost, "damage": each.damage, "text": each.text}
            for each in printed.attacks
        ),
    ]
    effects: list[str | None] = [None] * len(parts)
    try:
        card, reason = compile_card(printed), None
    except Refusal as refusal:
        reason = refusal.sentence
    else:
        compiled: tuple[Card | Ability | Attack, ...] = (card, *card.abilities, *card.attacks)
        by_name = {(type(part).__name__.lower(), part.name): part for part in compiled}
        # An Ability or attack may come from the card's rules, as a Tool's attack does.
        known = {(part["kind"], part["name"]) for part in parts}
        parts += [
            {"kind": kind, "name": name, "text": ""} for kind, name in by_name if (kind, name) not in known
        ]
        effects = [_effect(by_name.get((part["kind"], part["name"])), words) for part in parts]
    parts = [part | {"effect": effect} for part, effect in zip(parts, effects, strict=True)]
    parts = [part for part in parts if part["kind"] != "card" or part["text"] or part["effect"]]
    return {
        "id": printed.id,
        "name": printed.name,
        "playable": reason is None,
        "reason": reason,
        "parts": parts,
    }


def _effect(part: Card | Ability | Attack | None, words: Translator) -> str:
    try:
        return in_words(part, words) if part else ""
    except Unworded as missing:
        return words.plain("cards-show-unworded", missing=str(missing))


def written(sheet: dict[str, Any], words: Translator) -> str:
    lines = [f"{sheet['name']} ({sheet['id']})"]
    if not sheet["playable"]:
        problem = DeckProblem("unplayable", {"name": sheet["name"], "sentence": sheet["reason"]})
        lines.append(f"  {describe(problem, words)}")
    labels = {key: words.plain(f"cards-show-{key}") for key in ("text", "effect")}
    width = max(map(len, labels.values()))
    for part in sheet["parts"]:
        if part["kind"] != "card":
            cost = f"[{', '.join(part['cost'])}]" if part.get("cost") else ""
            head = [words.plain(f"cards-show-{part['kind']}", name=part["name"]), cost, part.get("damage")]
            lines.append("  " + " ".join(filter(None, head)))
        for key, label in labels.items():
            for number, line in enumerate((part[key] or "").splitlines()):
                lines.append(f"    {'' if number else label:{width}} {line}")
    return "\n".join(lines)
