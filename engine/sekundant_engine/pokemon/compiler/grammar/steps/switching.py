"""Switching, and Pokémon that leave play or devolve."""

from sekundant_engine.pokemon.compiler.grammar.phrases.card_sources import owner
from sekundant_engine.pokemon.compiler.grammar.steps.moves import Fate, moved
from sekundant_engine.pokemon.compiler.meanings import Kind, Modifiers, Steps, both, narrowed
from sekundant_engine.pokemon.compiler.parser import rule
from sekundant_engine.pokemon.compiler.passes.subjects import after_naming
from sekundant_engine.pokemon.effects.destinations import Onto, To
from sekundant_engine.pokemon.effects.filters import Among, Except
from sekundant_engine.pokemon.effects.sources import Attached
from sekundant_engine.pokemon.effects.steps.control import If, Pick
from sekundant_engine.pokemon.effects.steps.moving import Shuffle
from sekundant_engine.pokemon.effects.steps.switching import Devolve, JustBenched, Remove, Switch
from sekundant_engine.pokemon.effects.values import DID, Compare, Count
from sekundant_engine.pokemon.model.cards import Modifier
from sekundant_engine.pokemon.model.nodes import Op, Source, Target, Whose, walk
from sekundant_engine.pokemon.model.targets import (
    DEFENDER,
    THAT,
    THEIR_BENCH,
    THIS,
    YOUR_ACTIVE,
    YOUR_BENCH,
    Chosen,
    Mons,
    Unchosen,
)

PUSH_OUT = Switch(Chosen(THEIR_BENCH, by="opponent"), pushes=True)
DISCARDED = Fate(To("discard"))


def _is_at(mons: Target, whose: str, where: str) -> bool:
    return isinstance(mons, Mons) and (mons.whose, mons.where) == (whose, where)


@rule("step", "switch {out:group} with 1 of {bench:group}", "switch 1 of {bench:group} [,] with {out:group}")
def switch_your_own(out: Target, bench: Target) -> Steps | None:
    if not _is_at(bench, "you", "bench") or not (out == THIS or _is_at(out, "you", "active")):
        return None
    return (Switch(Chosen(bench), out=None if out == YOUR_ACTIVE else out),)


@rule("step", "switch ( this Pokémon | {it=it} ) with your Active Pokémon")
def step_in(it: str = "") -> Steps:
    return (Switch(THAT if it else THIS),)


@rule("step", "move {lot} to it")
def bring_energy_along(lot: Source) -> Steps | None:
    """Beside "your other Pokémon", "it" can only be this one."""
    from_others = isinstance(lot, Attached) and Except(Among(THIS)) in walk(lot.mons)
    return moved(lot, Fate(Onto(THAT), "you")) if from_others else None


@rule("sentence", "if you moved a|an {kind} to your Bench in this way , {steps} .")
def if_one_was_benched(kind: Kind, steps: Steps) -> Steps:
    return (If(both(DID, Count(narrowed(JustBenched(), kind))), after_naming(JustBenched(), steps)),)


@rule(
    "step",
    "switch 1 of {bench:group} with ( their | his or her ) Active Pokémon",
    "switch in 1 of {bench:group} to the Active Spot",
)
def pull_in(bench: Target) -> Steps | None:
    return (Switch(Chosen(bench)),) if _is_at(bench, "opponent", "bench") else None


@rule(
    "step",
    "( your opponent switches | have your opponent switch ) their Active Pokémon "
    "with 1 of their Benched Pokémon",
    "switch out your opponent 's Active Pokémon to the Bench",
)
def push_out() -> Steps:
    return (PUSH_OUT,)


@rule(
    "step",
    "each player switches their Active Pokémon with 1 of their Benched Pokémon . "
    "your opponent switches first",
)
def both_switch() -> Steps:
    return (PUSH_OUT, Switch(Chosen(YOUR_BENCH)))


@rule("step", "choose {mons}")
def choose_pokemon(mons: Target) -> Steps | None:
    return (Pick(mons),) if isinstance(mons, Chosen) else None


@rule("group", "the new Active|Benched Pokémon")
def the_newcomer() -> Target:
    return THAT


@rule("group", "the Pokémon you moved to your Bench")
def the_one_benched() -> Target:
    return JustBenched()


@rule("with_its_cards", "{mons:patient} and all ( attached cards | cards attached to it|them )")
def with_its_cards(mons: Target) -> Target:
    return mons


def _leaving(mons: Target, fate: Fate, step: type[Remove | Devolve]) -> Steps | None:
    to = fate.to
    if not isinstance(to, To) or (None not in (owner(mons), fate.whose) and owner(mons) != fate.whose):
        return None
    leave: Op = step(mons, to.zone)
    if to.zone == "deck" and fate.whose:
        return (leave, Shuffle(fate.whose, if_searched=True))
    # On a deck their order would matter, and `Remove` does not ask for it.
    return None if to.order else (leave,)


@rule(
    "step",
    "put {mons:with_its_cards} {fate:place}",
    "shuffle {mons:with_its_cards} {fate:into_deck}",
    "discard {mons:with_its_cards}",
)
def leave_play(mons: Target, fate: Fate = DISCARDED) -> Steps | None:
    return _leaving(mons, fate, Remove)


@rule("step", "return {mons:with_its_cards} to your hand")
def pick_up(mons: Target) -> Steps | None:
    return leave_play(mons, Fate(To("hand"), "you"))


@rule("step", "put this Pokémon into your hand")
def pick_up_bare() -> Steps:
    return (Remove(THIS, "hand", "discard"),)


@rule("step", "discard all cards from this Pokémon and put ( it | this Pokémon ) {fate:place}")
def leave_alone(fate: Fate) -> Steps | None:
    if not isinstance(fate.to, To) or fate.whose == "opponent":
        return None
    return (Remove(THIS, fate.to.zone, "discard", alone=True),)


@rule("step", "put {mons:with_its_cards} into your deck . if you do , {steps} . then , shuffle your deck")
def leave_before_a_search(mons: Target, steps: Steps) -> Steps | None:
    return (Remove(mons, "deck"), If(DID, steps), Shuffle(if_searched=True)) if owner(mons) == "you" else None


@rule("step", "your opponent shuffles {mons:with_its_cards} into their deck")
def they_shuffle_away(mons: Target) -> Steps | None:
    # With a choice still to make, it would be theirs.
    return None if isinstance(mons, Chosen) else leave_play(mons, Fate(To("deck"), "opponent"))


@rule(
    "step",
    "your {opponent=opponent} chooses {count:n} Benched Pokémon and shuffles the others , "
    "and all cards attached to them , into their deck",
    "choose {count:n} of your opponent 's Benched Pokémon . if you do , shuffle all of your opponent 's "
    "Benched Pokémon that you didn't choose , and all cards attached to those Pokémon , into their deck",
)
def thin_their_bench(count: int, opponent: str = "") -> Steps:
    others = Unchosen(THEIR_BENCH, count, "opponent" if opponent else "you")
    return (Remove(others, "deck"), Shuffle("opponent", if_searched=True))


@rule("fact", "{who:with_its_cards} can't be put into {whose} hand")
def kept_from_the_hand(who: Target, whose: Whose) -> Modifiers | None:
    return (Modifier("no_return", who),) if isinstance(who, Mons) and who.whose == whose else None


@rule("step", "your opponent puts their Active Pokémon and all cards attached to it into their hand")
def they_pick_up() -> Steps:
    return (Remove(DEFENDER, "hand"),)


@rule("step", "choose {count:n} of your Benched Pokémon . then , discard your other Benched Pokémon")
def thin_the_bench(count: int) -> Steps:
    others = narrowed(YOUR_BENCH, (Except(Among(THAT)),))
    steps = (Pick(Chosen(YOUR_BENCH, count), "keep"), Remove(others, "discard"))
    return (If(Compare(Count(YOUR_BENCH), ">", count), steps),)


@rule(
    "step",
    "devolve {mons:patient} by putting the highest Stage Evolution card on it {fate:place}",
    "devolve {mons:patient} by shuffling the highest Stage Evolution card on it {fate:into_deck}",
)
def devolve(mons: Target, fate: Fate) -> Steps | None:
    return _leaving(mons, fate, Devolve)


@rule(
    "sentence",
    "devolve {mons} by putting any number of Evolution cards on it into your hand . "
    "[< that Pokémon can't evolve this turn . >]",
)
def devolve_at_will(mons: Target) -> Steps | None:
    """The brackets restate the rule: what is left counts as new."""
    return (Devolve(mons, "hand", any_number=True),) if owner(mons) == "you" else None
