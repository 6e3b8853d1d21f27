"""The whole wording of an attack, an Ability, or a card's own effect."""

from collections.abc import Collection

from msgspec.structs import replace

from sekundant_bot.text.effect_text import lasting, numbers, steps
from sekundant_bot.text.effect_text.context import WordingContext
from sekundant_bot.text.effect_text.inflection import inflected
from sekundant_bot.text.i18n import Translator
from sekundant_engine.pokemon.effects.steps.playing import Faces
from sekundant_engine.pokemon.effects.values import Fact
from sekundant_engine.pokemon.model.cards import Ability, Attack, Card, Modifier
from sekundant_engine.pokemon.model.nodes import Node, walk
from sekundant_engine.pokemon.model.targets import Mons


def in_words(part: Card | Attack | Ability, words: Translator) -> str:
    """A card's attacks and Abilities are not included in its own. Raises `Unworded`."""
    tags = part.tags if isinstance(part, Card) else ()
    ctx = WordingContext(
        words, in_attack=isinstance(part, Attack), attached="Tool" in tags or "Energy" in tags
    )
    said = [*_terms(ctx, part), *steps.sentences(ctx, part.steps, is_played=_is_played(tags))]
    modifiers = () if isinstance(part, Attack) else part.modifiers
    for place, modifier in enumerate(modifiers):
        # Twice is the same as once, unless there is something to add up or to do.
        if modifier in modifiers[:place] and not (modifier.amount or modifier.steps or modifier.words):
            continue
        if "Stadium" in tags and _takes_a_side(modifier):
            said += [lasting.clause(ctx, _as_yours(modifier)), ctx.say("for-each-player")]
        else:
            said.append(lasting.clause(ctx, modifier))
    sentences = (inflected(sentence, words) for sentence in said)
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _is_played(tags: Collection[str]) -> bool:
    return "Trainer" in tags and "Stadium" not in tags


def _takes_a_side(modifier: Modifier) -> bool:
    return modifier.point in ("no_counters", "no_effects") or any(
        isinstance(node, Fact | Faces) or (isinstance(node, Node) and node.whose in ("you", "opponent"))
        for node in walk(modifier)
    )


def _as_yours(modifier: Modifier) -> Modifier:
    """A Stadium's "you" is the owner of the Pokémon that it reaches."""
    if isinstance(modifier.who, Mons) and modifier.who.whose == "both":
        return replace(modifier, who=replace(modifier.who, whose="you"))
    return modifier


def _terms(ctx: WordingContext, part: Card | Attack | Ability) -> list[str]:
    if isinstance(part, Ability):
        return [ctx.say(f"limit-{part.limit}")] if part.steps else []
    said = [ctx.say("first-turn")] if part.first_turn else []
    if isinstance(part, Attack):
        if part.cheaper_if is not None:
            condition, cost = (
                numbers.condition(ctx, part.cheaper_if),
                lasting.units(ctx, part.cheaper_cost),
            )
            said.append(ctx.say("cheaper", condition=condition, cost=cost))
        return [*said, ctx.say(f"limit-{part.once}")] if part.once else said
    if "Stadium" in part.tags and part.steps:
        said.append(ctx.say("limit-stadium"))
    if "Trainer" in part.tags and part.hp:
        said.append(ctx.say("as-pokemon", hp=part.hp, types=ctx.listed(map(ctx.term, part.types))))
    if "Tool" in part.tags and part.attacks and all(each.point != "lends" for each in part.modifiers):
        said.append(ctx.say("lends-attack"))
    if part.prizes != 1:
        said.append(ctx.say("worth", count=part.prizes))
    if "Prism Star" in part.tags:
        said.append(ctx.say("prism-star"))
    if part.provides:
        said.append(ctx.say("provides", units=lasting.units(ctx, part.provides)))
    return said
