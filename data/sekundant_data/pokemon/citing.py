"""Which card a line means: `Dreepy TWM 128`, `Basic {L} Energy SVE 12`, `Snorlax PR-SW 68`, a bare name."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from sekundant_data.pokemon.decks import DeckProblem, Format, in_format, is_basic_energy
from sekundant_data.pokemon.names import name_key, number_key
from sekundant_data.pokemon.reprints import Issue
from sekundant_data.pokemon.source import Expansion

if TYPE_CHECKING:
    from sekundant_data.pokemon.catalogue import Catalogue

MOST_PRINTS_NAMED = 4
LONGEST_SPELLING = 100
_OTHER_CODES = {"FAC": "FCO", "BWP": "PR-BLW", "PR-BW": "PR-BLW", "PR-ME": "MEP", "SP": "PR-SW"}
_CODE = r"[A-Z][A-Z0-9]{0,9}(?:-[A-Z]{2,4})?"
_NUMBER = r"[A-Z]{0,4}\d{1,4}[A-Z]?|[A-Z!?]"
_CITATION = re.compile(rf"(?:ENERGY )?(?:(?P<code>{_CODE}) )?#?(?P<number>{_NUMBER})(?:/[A-Z]*\d+)?")
_FINISH = re.compile(r" (PH|RH)$", re.IGNORECASE)
_BRACKETED = re.compile(r"\((\S+)[ -](\w*\d\w*)\)$")


class Citation(NamedTuple):
    code: str = ""
    number: str = ""

    def names_set(self, held: Expansion) -> bool:
        return self.code in codes_of(held)

    def names_number(self, issue: Issue) -> bool:
        return self.number in numbers_of(issue)


def codes_of(held: Expansion) -> set[str | None]:
    return {held.ptcgo_code, held.id.upper()}


def numbers_of(issue: Issue) -> set[str]:
    # The id's end too, since a print's `number` may be wrong. A promo's `SWSH068` is cited as `68`.
    numbers = set(map(number_key, {issue.print.number, issue.print.id.rpartition("-")[2]}))
    if issue.promo:
        numbers |= {re.sub(r"^[A-Z]+", "", number) for number in numbers}
    return numbers


def cite(issue: Issue) -> str:
    return f"{issue.set.ptcgo_code or issue.set.id.upper()} {issue.print.number}"


def find_print(
    catalogue: "Catalogue", spelling: str, format: Format, marks: Sequence[str], suggest: bool = True
) -> Issue | DeckProblem:
    """The format only helps to choose among the cards of a bare name."""
    if issue := catalogue.issue(spelling):
        return issue
    if len(spelling) > LONGEST_SPELLING:
        return DeckProblem("unknown", {"name": spelling})
    readings = list(_readings(spelling))
    known = [(name, citation, issues) for name, citation in readings if (issues := catalogue.named(name))]
    for name, citation, issues in known:
        if name.casefold().startswith("basic "):
            issues = [issue for issue in issues if is_basic_energy(catalogue.card(issue))]
        for issue in issues:
            if citation.names_set(issue.set) and citation.names_number(issue):
                return issue
    if known:
        return _by_name(catalogue, *known[0], format, marks)
    return _by_citation(catalogue, readings, suggest)


def _readings(spelling: str) -> Iterator[tuple[str, Citation]]:
    """Each way to cut it into a name and a citation, from the longest name."""
    words = _BRACKETED.sub(r" \1 \2", _FINISH.sub("", " ".join(spelling.split()))).split()
    yield " ".join(words), Citation()
    for cut in range(len(words) - 1, max(len(words) - 4, 0), -1):
        found = _CITATION.fullmatch(" ".join(words[cut:]).upper())
        # A lone letter is the end of a name, as in `Pikachu V`.
        if found and (found["code"] or not found["number"].isalpha()):
            code, number = found["code"] or "", found["number"]
            if gallery := re.fullmatch(r"(?!PR-)(\w+)-(TG|GG|SV|RC)", code):
                code, number = gallery[1], gallery[2] + number.removeprefix(gallery[2])
            yield " ".join(words[:cut]), Citation(_OTHER_CODES.get(code, code), number_key(number))


def _by_name(
    catalogue: "Catalogue",
    name: str,
    citation: Citation,
    issues: list[Issue],
    format: Format,
    marks: Sequence[str],
) -> Issue | DeckProblem:
    """The name is known, and no print of it is cited."""
    for issue in issues:
        if is_basic_energy(card := catalogue.card(issue)):
            return catalogue.issue(card.id) or issue
    if other := catalogue.cited(citation):
        arguments = {"name": name, "cited": cite(other), "other": catalogue.card(other).name}
        return DeckProblem("other-card", {**arguments, "prints": _prints(catalogue, issues)})
    if issues[-1].print.supertype != "Pokémon":
        # A Trainer or an Energy is known by its name, and its newest wording stands.
        return next((issue for issue in reversed(issues) if issue.print.regulation_mark), issues[-1])

    # Live's `SMALT` and the like number other pictures, and say nothing of the card.
    if citation.code and not citation.code.endswith("ALT"):
        meant = [issue for issue in issues if citation.names_set(issue.set)]
    elif citation.number and not citation.code:
        meant = list(filter(citation.names_number, issues))
    else:
        meant = [issue for issue in issues if in_format(catalogue.card(issue), format, marks)] or issues
        if "-EX" in name or name.endswith(" ex"):
            meant = [issue for issue in meant if issue.print.name[-2:] == name[-2:]] or meant
    if len({catalogue.card(issue).id for issue in meant}) == 1:
        return meant[0]
    if meant and not citation.number:
        return DeckProblem("ambiguous", {"name": name, "prints": _prints(catalogue, meant)})
    arguments = {"name": name, "cited": " ".join(citation).strip()}
    return DeckProblem("no-print", {**arguments, "prints": _prints(catalogue, meant or issues)})


def _by_citation(
    catalogue: "Catalogue", readings: list[tuple[str, Citation]], suggest: bool
) -> Issue | DeckProblem:
    """No name is known."""
    name, citation = next((each for each in readings if each[1].code), readings[0])
    near = catalogue.nearest(name) if suggest else []
    if cited := catalogue.cited(citation):
        # Lists drop the end of a long name, as of `Battle Compressor Team Flare Gear`.
        full = catalogue.card(cited).name
        if any(name_key(full[: gap.start()]) == name_key(name) for gap in re.finditer(" ", full)):
            return cited
        near = list(dict.fromkeys([full, *near]))[:3]
    if near:
        return DeckProblem("unknown-near", {"name": name, "near": ", ".join(near)})
    return DeckProblem("unknown", {"name": name})


def _prints(catalogue: "Catalogue", issues: list[Issue]) -> str:
    """A print of each card, from the newest."""
    cards = {catalogue.card(issue).id: issue for issue in reversed(issues)}
    cited = [cite(issue) for issue in cards.values()]
    return ", ".join(cited[:MOST_PRINTS_NAMED]) + ("…" if len(cited) > MOST_PRINTS_NAMED else "")
