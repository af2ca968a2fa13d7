"""Fits the checks in a seed's moves to a rule pack, however their skills were written."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from core.content.faults import Fault, unknown
from core.content.rule_packs import load_packs
from core.locales import Refusal
from core.rules import Pack
from core.rules.schema.basics import find, fold
from core.world.seed import Seed, Stakes

_UNDER_AN_ABILITY = re.compile(r".+[(（](.+)[)）]")  # As in `Wisdom (Perception)`.
_OTHER_NAMES = {
    "dnd5e": ("d&d", "d&d5e", "dnd5", "dungeons&dragons", "dungeonsanddragons"),
    "coc7": ("callofcthulhu", "coc7e", "callofcthulhu7e"),
}


def fitted(seed: Seed, pack: Pack) -> Seed:
    """With the pack's own id for each skill and difficulty."""
    moves = {
        id: move.but(check=check)
        for id, move in seed.moves.items()
        if move.check and (check := _fitted(move.check, pack)) != move.check
    }
    return seed.but(moves=seed.moves | moves) if moves else seed


def check_faults(seed: Seed, pack: Pack) -> Iterator[Fault]:
    low, high = pack.check.target_range
    for id, move in fitted(seed, pack).moves.items():
        if (check := move.check) is None:
            continue
        where = ("moves", id, "check")
        if check.skill not in pack.checkable:
            yield Fault((*where, "skill"), unknown(check.skill, pack.checkable))
        if check.difficulty not in (None, *pack.difficulties):
            yield Fault((*where, "difficulty"), unknown(check.difficulty, pack.difficulties))
        if check.dc is not None and pack.check.dice.kind == "percentile":
            yield Fault(where, Refusal("authoring.no_dc", known=", ".join(pack.difficulties)))
        elif check.dc is not None and not low <= check.dc <= high:
            yield Fault(where, Refusal("authoring.dc_range", low=low, high=high))


def bundled_rules(name: object) -> str | None:
    """The id of the bundled pack that goes by a name such as `D&D 5e`."""
    packs, folded = load_packs(), fold(str(name))
    other = next((id for id, names in _OTHER_NAMES.items() if folded in names), None)
    return find(packs, str(name)) or other


def likely_rules(moves: object) -> str:
    """For a seed that names none: the first bundled pack that has the most skills of its moves."""
    entries: list[Any] = [*moves.values()] if isinstance(moves, Mapping) else []
    checks = (each.get("check") for each in entries if isinstance(each, dict))
    skills = {str(each["skill"]) for each in checks if isinstance(each, dict) and "skill" in each}
    packs = load_packs()
    ids = ("freeform", "dnd5e", "coc7", "wod")
    return max(ids, key=lambda id: sum(bool(_skill(each, packs[id])) for each in skills))


def _fitted(check: Stakes, pack: Pack) -> Stakes:
    if not (check.difficulty or _skill(check.skill, pack)):  # As in `Spot Hidden (Hard)`.
        words = re.sub("[()（）,]", " ", check.skill).split()
        for named, rest in ((words[:1], words[1:]), (words[-1:], words[:-1])):
            if find(pack.check.difficulties, "".join(named)):
                check = check.but(skill=" ".join(rest), difficulty=named[0])
    difficulty = check.difficulty and find(pack.check.difficulties, check.difficulty)
    skill = _skill(check.skill, pack)
    return check.but(skill=skill or check.skill, difficulty=difficulty or check.difficulty)


def _skill(name: str, pack: Pack) -> str | None:
    name = re.sub(r"(?i) (?:check|roll)$|检定$", "", name)
    inner = _UNDER_AN_ABILITY.fullmatch(name)
    ids = (name, pack.stat_id(name), inner and pack.stat_id(inner[1]))
    return next((id for id in ids if id and id in pack.stats and pack.stats[id].checkable), None)
