"""A pack and its catalogue as a fight uses them. It remembers, since the odds play many fights."""

import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from core.catalogue.entries import Catalogue
from core.locales import Refusal
from core.messages import Markdown
from core.rules import Check, CheckResult, Pack, Sheet, change_sheet, run_procedure
from core.rules.checks import PreparedCheck, winner

_WORD = re.compile(r"\w+")


class Holder(Protocol):
    """A fighter, as a pack reads them."""

    @property
    def base(self) -> Sheet:
        """Their sheet before the fight changed it."""

    def stored(self, key: str) -> int | str | None:
        """What their sheet now holds for a stat, if anything."""


class Ran(NamedTuple):
    changed: dict[str, int]
    text: Markdown


class Rulebook:
    def __init__(
        self, pack: Pack, catalogue: Catalogue, lang: str, variant: str | None = None
    ) -> None:
        if catalogue.fights is None:
            raise Refusal("fight.no_rules", rules=pack.title(lang))
        self.pack, self.catalogue, self.rules = pack, catalogue, catalogue.fights
        self.lang, self.variant = lang, variant
        self.check_rule = pack.rule(variant)
        flags = (key for key, stat in pack.stats.items() if stat.flag and not stat.derived)
        self.flags = [key for key in flags if key in catalogue.conditions]
        self.stages = {k: each.stages for k, each in catalogue.conditions.items() if each.stages}
        # The fight works out what conditions do to a roll, so the pack must not see them too.
        read = self._stats_in(self.check_rule.model_dump_json())
        self._read_by_checks = [key for key in read if key not in self.flags]
        opposed = _WORD.findall(self.check_rule.opposed.model_dump_json())
        self._compares_totals = not {"total", "roll", "flaws"}.isdisjoint(opposed)
        self._bases: dict[int, Sheet] = {}
        self._read_by: dict[str, list[str]] = {}
        self._checks: dict[object, PreparedCheck] = {}
        self._winners: dict[object, int | None] = {}
        self._runs: dict[object, Ran] = {}

    def prepared(
        self, who: Holder, skill: str, value: int, edge: int, dc: int | str | None
    ) -> PreparedCheck:
        """`dc` is the number to reach, or one of the pack's difficulties."""
        key = (skill, value, edge, dc, id(who.base), *map(who.stored, self._read_by_checks))
        if key not in self._checks:
            low, high = self.check_rule.target_range
            check = Check(skill=skill, value=value, edge=edge)
            if isinstance(dc, int):
                check = check.but(dc=max(low, min(high, dc)))
            elif dc in self.check_rule.difficulties:
                check = check.but(difficulty=dc)
            sheet = self._sheet(who, self._read_by_checks)
            self._checks[key] = PreparedCheck.prepare(self.pack, sheet, check, self.variant)
        return self._checks[key]

    def winner(self, sides: Sequence[PreparedCheck], results: Sequence[CheckResult]) -> int | None:
        key = (*sides, *((r.level, self._compares_totals and r.total) for r in results))
        if key not in self._winners:
            self._winners[key] = winner(sides, results)
        return self._winners[key]

    def has(self, procedure: str | None) -> bool:
        """A game of an earlier release locked a pack that may lack it."""
        return procedure in self.pack.procedures

    def run(self, who: Holder, procedure: str, text: str, dice: Random) -> Ran:
        if procedure not in self._read_by:
            steps = self.pack.procedures[procedure].model_dump_json(include={"steps", "parameters"})
            self._read_by[procedure] = self._stats_in(steps, *self._read_by_checks)
        read = self._read_by[procedure]
        if (key := (procedure, text, id(who.base), *map(who.stored, read))) in self._runs:
            return self._runs[key]
        before = self._sheet(who, read)
        run = run_procedure(self.pack, before, procedure, text, dice, self.lang, self.variant)
        after = change_sheet(self.pack, before, run.changes).values
        values = {each.stat: after.get(each.stat, 0) for each in run.changes}
        is_idle = not (run.changes or any(line.roll or line.check for line in run.lines))
        told = Markdown("") if is_idle else run.markdown()
        ran = Ran({key: value for key, value in values.items() if isinstance(value, int)}, told)
        if not any(line.roll or line.check for line in run.lines):
            self._runs[key] = ran
        return ran

    def _stats_in(self, *texts: str) -> list[str]:
        """Those that the texts name, and all that these are worked out from."""
        found: dict[str, None] = {}
        words = _WORD.findall(" ".join(texts))
        while words:
            if (word := words.pop()) in self.pack.stats and word not in found:
                found[word], stat = None, self.pack.stats[word]
                ranks = (self.pack.ranks[rank].value for rank in stat.ranks)
                formulas = (stat.derived, stat.default, stat.min, stat.max, stat.out_of, *ranks)
                words += _WORD.findall(" ".join(filter(None, formulas)))
        return [*found]

    def _sheet(self, who: Holder, keys: Sequence[str]) -> Sheet:
        self._bases[id(who.base)] = who.base  # Kept alive, so that its id stays its own.
        return who.base.but(values={k: v for k in keys if (v := who.stored(k)) is not None})
