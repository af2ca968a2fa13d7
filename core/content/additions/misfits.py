"""Says where an added entry names what is not there, and what its author may have meant."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from core.catalogue.entries import Catalogue
from core.catalogue.faults import entry_faults
from core.content.faults import Fault, Where, unknown
from core.locales import Refusal
from core.rules import Pack

_MISSING = re.compile(r"there is no (\w+) (\S+)")
_UNREADABLE = re.compile(r".(.*). is not (dice|a formula)")


def misfits(
    catalogue: Catalogue, pack: Pack, written: Mapping[str, Any], own: Iterable[tuple[str, str]]
) -> Iterator[Fault]:
    rules = catalogue.fights
    stats = [*pack.stats, *(rules.stats if rules else ())]
    known: dict[str, Collection[str]] = {"stat": stats, "procedure": pack.procedures}
    for what in ("word", "condition", "creature", "spell", "trait", "act"):
        known[what] = getattr(catalogue, f"{what}s")
    if rules and "fights" in written:
        if "max_hp" not in stats:
            yield Fault(("fights",), Refusal("additions.needs_max_hp"))
        for problem in entry_faults(catalogue, pack, rules):
            yield _explained(problem, ("fights",), written["fights"], known)
    for part, key in own:
        for problem in entry_faults(catalogue, pack, getattr(catalogue, part)[key]):
            yield _explained(problem, (part, key), written[part][key], known)


def _explained(
    problem: str, where: Where, written: object, known: Mapping[str, Collection[str]]
) -> Fault:
    if (found := _MISSING.fullmatch(problem)) and found[1] in known:
        culprit, cause = found[2], unknown(found[2], known[found[1]])
    elif found := _UNREADABLE.fullmatch(problem):
        key = "not_dice" if found[2] == "dice" else "not_formula"
        culprit, cause = found[1], Refusal(f"additions.{key}", text=found[1])
    else:
        culprit, cause = problem.split()[-1], Refusal("faults.in_pack", problem=problem)
    return Fault((*where, *(_path_to(culprit, written) or ())), cause)


def _path_to(word: str, value: object) -> Where | None:
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if (inner := () if key == word else _path_to(word, each)) is not None:
                return (key, *inner)
    return () if isinstance(value, str) and word in (value, *value.split()) else None
