"""Rolling a check, alone or opposed, and judging it on the pack's ladder."""

from collections.abc import Sequence
from random import Random
from typing import Literal, Self

from core.dice import roll_one
from core.expr import names_in
from core.expr.work import RULES_STEPS, budget, spend
from core.locales import Refusal
from core.messages import Frozen
from core.rules.changes import SheetChange, change_sheet, require_within
from core.rules.schema.basics import PackRefusal, pick
from core.rules.schema.check import Grade, PercentileDice, SumDice
from core.rules.schema.pack import Pack
from core.rules.sheets import Reader, Sheet
from core.rules.throws import (
    MAX_POOL,
    CheckDie,
    Face,
    Outcome,
    PercentileThrow,
    PoolThrow,
    SumThrow,
)

MAX_VALUE = 999
_CHECK_STEPS = 60

# What formulas may use: before the dice, on the ladder, and about a finished check.
SETUP_NAMES = frozenset({"skill", "value", "edge", "target", "variant"})
LADDER_NAMES = SETUP_NAMES | {"roll", "flaws", "spent", "total"}
RESULT_NAMES = LADDER_NAMES | {"level", "grade", "rank", "opposed"}


class Check(Frozen):
    skill: str  # Empty for a bare number; `a+b` where the pack combines stats.
    difficulty: str | None = None
    edge: int = 0  # Advantage or bonus dice if positive, the opposite if negative.
    causes: tuple[str, ...] = ()  # The stats that imposed an edge, once it is prepared.
    value: int | None = None  # In place of the sheet's number.
    modifier: int = 0
    bonus: str = ""  # Signed dice to add, such as `+1d4`.
    bonus_total: int = 0  # What they came to, once rolled.
    dc: int | None = None  # In place of the difficulty's target.
    options: dict[str, int] = {}  # The pack's own words, such as a specialty.
    label: str = ""


class CheckResult(Frozen):
    check: Check  # With ids in place of aliases, and the edge that was really rolled.
    variant: str | None = None
    value: int
    dice: tuple[CheckDie, ...]
    roll: int
    flaws: int = 0
    total: int
    target: int
    level: str
    grade: Grade
    opposed: bool = False
    second_chance: str | None = None  # The one that was taken.
    spent: int = 0


class Contest(Frozen):
    results: tuple[CheckResult, CheckResult]
    winner: Literal[0, 1] | None  # A place in `results`.


class PreparedCheck:
    """A check whose numbers are settled, ready to be thrown and judged."""

    def __init__(
        self, reader: Reader, check: Check, variant: str | None, value: int, target: int
    ) -> None:
        self.reader = reader
        self.rule = reader.pack.rule(variant)
        spend(_CHECK_STEPS + len(self.rule.options))
        self.check = check
        self.variant = variant
        self.value = value
        self.target = target
        # A fight rolls the same check many times.
        self._throw: SumThrow | PercentileThrow | PoolThrow | None = None
        self._judged: dict[Outcome, tuple[int, str]] = {}
        self.names: dict[str, object] = {
            **{key: option.default for key, option in self.rule.options.items()},
            **check.options,
            "skill": check.skill,
            "value": value,
            "edge": check.edge,
            "target": target,
            "variant": variant or "",
        }
        for name, formula in self.rule.prepare.items():
            self.names[name] = reader.work_out(formula, self.names)

    @classmethod
    def prepare(cls, pack: Pack, sheet: Sheet, check: Check, variant: str | None) -> Self:
        reader, rule = Reader(pack, sheet), pack.rule(variant)
        skill, value = _skill_and_value(reader, check, rule.combines)
        difficulty = pick(rule.difficulties, check.difficulty or next(iter(rule.difficulties)))
        value += rule.difficulties[difficulty].modifier
        most = rule.edge.most
        imposed = reader.whole(rule.edge.imposed, {"skill": skill})
        options = {pick(rule.options, word): number for word, number in check.options.items()}
        for key, number in options.items():
            require_within(rule.options[key].name, number, rule.options[key].range or (0, 1))
        if check.dc is None:
            target = reader.whole(rule.difficulties[difficulty].target, {"value": value})
        else:
            target = require_within(rule.target_name, check.dc, rule.target_range)
        check = check.but(
            skill=skill,
            difficulty=check.difficulty and difficulty,
            edge=_clamp(_clamp(check.edge, most) + imposed, most),
            causes=_causes(reader, str(rule.edge.imposed), skill) if imposed else (),
            options=options,
        )
        attempt = cls(reader, check, variant and pack.variant_id(variant), value, target)
        if costs := attempt.costs():
            change_sheet(pack, sheet, costs)  # Refuses what cannot be paid for.
        return attempt

    @classmethod
    def from_result(cls, pack: Pack, sheet: Sheet, result: CheckResult) -> Self:
        return cls(Reader(pack, sheet), result.check, result.variant, result.value, result.target)

    def costs(self) -> list[SheetChange]:
        return [
            SheetChange(stat=stat, op="spend", value=number)
            for key, number in self.check.options.items()
            if (stat := self.rule.options[key].spends)
        ]

    def dice(self) -> SumThrow | PercentileThrow | PoolThrow:
        dice = self.rule.dice
        if isinstance(dice, SumDice):
            return SumThrow(dice.count, dice.sides, self.check.edge)
        if isinstance(dice, PercentileDice):
            return PercentileThrow(self.check.edge)
        size = max(0, self.reader.whole(dice.size, self.names))
        if size > MAX_POOL:
            raise Refusal("rules.pool_too_large", size=size, most=MAX_POOL)
        faces = []
        for face in range(1, dice.sides + 1):
            spend(len(self.names) // 10)
            names = self.names | {"face": face}
            hits, flaws, again = (
                self.reader.whole(formula, names) for formula in (dice.hits, dice.flaw, dice.again)
            )
            faces.append(Face(hits, flaws, bool(again)))
        return PoolThrow(size, tuple(faces))

    def judge(self, outcome: Outcome, spent: int = 0) -> tuple[int, str]:
        """The total, and the best level whose condition holds."""
        names = self.names | {"roll": outcome.roll, "flaws": outcome.flaws, "spent": spent}
        names["total"] = total = self.reader.whole(self.rule.total, names)
        for name, formula in self.rule.let.items():
            names[name] = self.reader.work_out(formula, names)
        spend((len(names) + len(self.rule.levels)) // 10)
        *better, worst = self.rule.levels
        reached = (key for key in better if self.reader.work_out(self.rule.levels[key].when, names))
        return total, next(reached, worst)

    def roll(self, rng: Random) -> CheckResult:
        self._throw = self._throw or self.dice()
        outcome, dice = self._throw.throw(rng)
        if outcome not in self._judged:
            self._judged[outcome] = self.judge(outcome)
        total, level = self._judged[outcome]
        return CheckResult(
            check=self.check,
            variant=self.variant,
            value=self.value,
            dice=dice,
            roll=outcome.roll,
            flaws=outcome.flaws,
            total=total,
            target=self.target,
            level=level,
            grade=self.rule.levels[level].grade,
        )

    def rank(self, level: str) -> int:
        """Higher is better."""
        return list(reversed(self.rule.levels)).index(level)

    def facts(self, result: CheckResult) -> dict[str, object]:
        spend(_CHECK_STEPS + (len(self.names) + len(self.rule.levels)) // 10)
        facts = result.model_dump(include=set(RESULT_NAMES - SETUP_NAMES))
        return self.names | facts | {"rank": self.rank(result.level)}


@budget(RULES_STEPS)
def roll_check(
    pack: Pack, sheet: Sheet, check: Check, rng: Random, variant: str | None = None
) -> CheckResult:
    return PreparedCheck.prepare(pack, sheet, _roll_bonus(check, rng), variant).roll(rng)


@budget(RULES_STEPS)
def roll_contest(
    pack: Pack,
    first: tuple[Sheet, Check],
    second: tuple[Sheet, Check],
    rng: Random,
    variant: str | None = None,
) -> Contest:
    """`first` is the side that started it, which some packs favour in a tie."""
    attempts = [
        PreparedCheck.prepare(pack, sheet, _roll_bonus(check, rng), variant)
        for sheet, check in (first, second)
    ]
    results = [attempt.roll(rng).but(opposed=True) for attempt in attempts]
    return Contest(results=(results[0], results[1]), winner=winner(attempts, results))


def winner(
    attempts: Sequence[PreparedCheck], results: Sequence[CheckResult]
) -> Literal[0, 1] | None:
    scores, able = [], []
    for place, (attempt, result) in enumerate(zip(attempts, results, strict=True)):
        facts, rule = attempt.facts(result) | {"first": place == 0}, attempt.rule.opposed
        scores.append([attempt.reader.whole(formula, facts) for formula in rule.compare])
        able.append(attempt.reader.work_out(rule.can_win, facts))
    leader: Literal[0, 1] = 0 if scores[0] > scores[1] else 1
    return leader if scores[0] != scores[1] and able[leader] else None


def _roll_bonus(check: Check, rng: Random) -> Check:
    return check.but(bonus_total=roll_one(f"0{check.bonus}", rng).total) if check.bonus else check


@budget(RULES_STEPS)
def check_changes(pack: Pack, sheet: Sheet, result: CheckResult) -> tuple[SheetChange, ...]:
    """What a roll itself writes to the sheet: the cost of its options, and a growth mark."""
    attempt = PreparedCheck.from_result(pack, sheet, result)
    return (*attempt.costs(), *growth_marks(attempt, result))


def growth_marks(attempt: PreparedCheck, result: CheckResult) -> tuple[SheetChange, ...]:
    reader, skill = attempt.reader, result.check.skill
    from_sheet = result.check.value is None and reader.find(skill)
    earned = from_sheet and reader.work_out(attempt.rule.marks, attempt.facts(result))
    if earned and skill not in reader.sheet.marks:
        return (SheetChange(stat=skill, op="mark"),)
    return ()


def _skill_and_value(reader: Reader, check: Check, combines: bool) -> tuple[str, int]:
    if check.value is not None:
        skill, value = reader.find(check.skill) or check.skill, check.value
    elif not check.skill:
        raise Refusal("rules.check_what")
    else:
        keys = [
            reader.key(name) for name in (check.skill.split("+") if combines else [check.skill])
        ]
        if len(keys) == 1 and (partner := reader.stat(keys[0]).pairs_with):
            keys.insert(0, partner)
        skill, value = "+".join(keys), sum(_rating(reader, key) for key in keys)
    value += check.modifier + check.bonus_total
    if abs(value) > MAX_VALUE:
        raise Refusal("rules.value_too_large", most=MAX_VALUE)
    return skill, value


def _rating(reader: Reader, key: str) -> int:
    stat = reader.stat(key)
    if not stat.checkable:
        raise PackRefusal("rules.not_checkable", name=stat.name)
    return reader.rating(key)


def _causes(reader: Reader, formula: str, skill: str) -> tuple[str, ...]:
    """The stats in the formula that would impose an edge all by themselves."""
    named = sorted(key for key in names_in(formula) if key in reader.pack.stats and reader[key])
    return tuple(
        key
        for key in named
        if reader.whole(formula, {"skill": skill, **dict.fromkeys({*named} - {key}, 0)})
    )


def _clamp(edge: int, most: int) -> int:
    return max(-most, min(most, edge))
