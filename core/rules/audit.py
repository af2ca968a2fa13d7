"""Finds, when a pack is loaded, the faults that its shape alone does not show."""

import re
from collections.abc import Collection, Iterable, Iterator, Set
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter
from random import Random
from string import Formatter

from pydantic import ValidationError

from core.dice import validate
from core.expr import calls_in, names_in, require_modest, steps_of
from core.expr.work import INPUT_STEPS, budget, spend
from core.locales import Refusal, causes, nearest
from core.rules.arguments import usage_line, usage_pattern
from core.rules.cards import sheet_card
from core.rules.check_lines import LINE_NAMES
from core.rules.checks import LADDER_NAMES, RESULT_NAMES, SETUP_NAMES, Check, roll_check
from core.rules.creation import roll_sheet
from core.rules.schema import procedure as steps
from core.rules.schema.basics import Text, fold
from core.rules.schema.check import CheckRule, PoolDice
from core.rules.schema.pack import Pack, Stat
from core.rules.schema.procedure import Procedure, Step
from core.rules.sheets import Sheet
from core.rules.templates import filled

_FUNCTIONS = frozenset({"dice", "is_set", "tagged", "has", "worn"})


class PackFault(Exception):
    """Its argument is a `Refusal`, which says where in a pack the fault lies and what it is."""


@budget(INPUT_STEPS)
def audit(pack: Pack) -> None:
    auditor = _Auditor(pack)
    auditor.sheet()
    for variant in (None, *pack.variants):
        with _at(f"variants.{variant}.check" if variant else "check"):
            auditor.rule(pack.rule(variant))
    for key, procedure in pack.procedures.items():
        with _at(f"procedures.{key}"):
            auditor.procedure(procedure)
    auditor.references()
    with _at(Refusal("audit.trial")):
        sheet_card(pack, roll_sheet(pack, Random(0)), "", "en")
        for variant in (None, *pack.variants):
            roll_check(pack, Sheet(), Check(skill=pack.checkable[0]), Random(0), variant)


@contextmanager
def _at(place: str | Refusal) -> Iterator[None]:
    try:
        yield
    except (PackFault, Refusal, ValueError, re.error) as error:
        raise PackFault(Refusal("causes.at", place=place, cause=_cause(error))) from error


def _cause(error: Exception) -> object:
    match error:
        case PackFault():
            return error.args[0]
        case Refusal():
            return error
        case ValidationError():
            return causes.of_field(error)
    return Refusal("audit.usage" if isinstance(error, re.error) else "audit.braces")


def _fault(key: str, /, **values: object) -> PackFault:
    return PackFault(Refusal(f"audit.{key}", **values))


def _require(names: Iterable[str | None], known: Collection[str], kind: str) -> None:
    for name in names:
        if name is not None and name not in known:
            guess = nearest(name, known)
            key = "misspelt" if guess else "unknown"
            raise _fault(key, kind=Refusal(f"audit.kind_{kind}"), name=name[:64], guess=guess)


def _placeholders(template: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(template) if name is not None]


def _needs(formulas: Collection[str]) -> set[str]:
    places = (text for each in formulas for function, text in calls_in(each) if function == "worn")
    return {*(f"worn({place})" for place in places), *(n for e in formulas for n in names_in(e))}


class _Auditor:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.stats = pack.stats.keys()
        self.checkable = set(pack.checkable)
        self.writable = {key for key, stat in pack.stats.items() if not stat.derived}

    def formulas(self, names: Set[str], *formulas: str | None) -> None:
        for formula in filter(None, formulas):
            spend(steps_of(formula) + (len(self.stats) + len(names)) // 30)
            require_modest(formula)
            _require(sorted(names_in(formula)), self.stats | names | _FUNCTIONS, "name")
            for function, text in calls_in(formula):
                if function == "worn":
                    _require([text], self.pack.wearables, "name")
                elif function not in ("tagged", "has"):
                    _require([text], self.stats, "stat")

    def text(self, names: Set[str], text: Text) -> None:
        spend(len(names) // 30)
        _require(_placeholders(text.en) + _placeholders(text.zh), names, "placeholder")

    def sheet(self) -> None:
        owners: dict[str, tuple[str, str]] = {}
        for group_id, group in self.pack.sheet.items():
            if group.unlisted:
                with _at(f"sheet.{group_id}.unlisted"):
                    self.stat(group.unlisted)
            for key, stat in group.stats.items():
                with _at(f"sheet.{group_id}.stats.{key}"):
                    self.stat(stat)
                    for word in (key, *stat.name.spellings):
                        owner = owners.setdefault(fold(word), (group_id, key))
                        if owner != (group_id, key):
                            raise _fault("name_taken", word=word, owner=".".join(owner))
        for key, rank in self.pack.ranks.items():
            with _at(f"ranks.{key}"):
                self.formulas({"base"}, rank.value)
        for place, things in self.pack.wearables.items():
            with _at(f"wearables.{place}"):
                self.formulas(set(), *(each.value for each in things))
        if not self.pack.checkable:
            raise _fault("nothing_checkable")
        self.no_cycles()

    def stat(self, stat: Stat) -> None:
        self.formulas(set(), stat.default, stat.derived, stat.min, stat.max, stat.out_of)
        self.formulas({"value"}, stat.rating)
        _require(stat.ranks, self.pack.ranks, "rank")
        _require([stat.pairs_with], self.checkable, "checkable")
        for field, name in (("on_loss", stat.on_loss), ("on_gain", stat.on_gain)):
            _require([name], self.pack.procedures, "procedure")
            if name and not usage_pattern(self.pack.procedures[name]).fullmatch("1"):
                raise _fault("on_loss", field=field, name=name)
        if stat.roll:
            validate(stat.roll)

    def no_cycles(self) -> None:
        needs = {}
        for key, stat in self.pack.stats.items():
            formulas = [
                stat.derived or stat.default,
                *(self.pack.ranks[r].value for r in stat.ranks),
            ]
            needs[key] = _needs(formulas)
        for place, things in self.pack.wearables.items():
            needs[f"worn({place})"] = _needs([each.value for each in things])
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as error:
            raise _fault("cycle", names=", ".join(error.args[1])) from error

    def rule(self, rule: CheckRule) -> None:
        self.formulas({"skill"}, rule.edge.imposed)
        self.formulas({"value"}, *(difficulty.target for difficulty in rule.difficulties.values()))
        _require((option.spends for option in rule.options.values()), self.writable, "stat")
        self.text(LINE_NAMES, rule.line)
        own = set(rule.options)
        for name, formula in rule.prepare.items():
            self.formulas(SETUP_NAMES | own, formula)
            own.add(name)
        if isinstance(dice := rule.dice, PoolDice):
            self.formulas(SETUP_NAMES | own, dice.size)
            self.formulas(SETUP_NAMES | own | {"face"}, dice.hits, dice.flaw, dice.again)
        self.formulas(LADDER_NAMES - {"total"} | own, rule.total)
        self.formulas(RESULT_NAMES | own, rule.marks)
        self.formulas(RESULT_NAMES | own | {"first"}, rule.opposed.can_win, *rule.opposed.compare)
        for key, chance in self.pack.second_chances.items():
            with _at(f"second_chances.{key}"):
                self.formulas(RESULT_NAMES | own, chance.allowed, chance.most)
                _require([chance.spends], self.writable, "stat")
        for name, formula in rule.let.items():
            self.formulas(LADDER_NAMES | own, formula)
            own.add(name)
        for key, level in rule.levels.items():
            with _at(f"levels.{key}"):
                self.formulas(LADDER_NAMES | own, level.when)

    def procedure(self, procedure: Procedure) -> None:
        placed = _placeholders(procedure.usage)
        _require(placed, procedure.parameters, "parameter")
        names = {"value_of"}
        for key, parameter in procedure.parameters.items():
            _require([parameter.group], self.pack.sheet, "group")
            if parameter.kind != "number" and (key in placed) == (parameter.kind == "switch"):
                raise _fault("misplaced", name=key)
            names |= {key, f"{key}_given"}
        usage_pattern(procedure)
        usage_line(procedure, "en")
        self.steps(procedure.steps, names, in_loop=False)

    def steps(self, program: Iterable[Step], names: set[str], in_loop: bool) -> None:
        """`names` grows with what each step defines."""
        for number, step in enumerate(program, 1):
            with _at(Refusal("audit.step", number=number)):
                self.formulas(names, step.when)
                self.step(step, names, in_loop)

    def step(self, step: Step, names: set[str], in_loop: bool) -> None:
        match step:
            case steps.RollStep():
                used = _placeholders(step.roll)
                _require(used, names | self.stats, "placeholder")
                validate(filled(step.roll, dict.fromkeys(used, 2)), self.stats)
                self.formulas(names, step.maximise, step.double)
                names.add(step.into)
            case steps.ThrowStep():
                self.formulas(names, step.throw)
                names.add(step.into)
            case steps.CheckStep():
                self.targets([step.check], names, self.stats)
                self.formulas(names, step.value, step.target, step.edge)
                names |= {step.into, f"{step.into}_passed"}
            case steps.LetStep():
                for name, formula in step.let.items():
                    self.formulas(names, formula)
                    names.add(name)
            case steps.SetStep(set=changes) | steps.AddStep(add=changes):
                self.targets(changes, names, self.writable)
                self.formulas(names, *changes.values())
            case steps.UnmarkStep():
                self.targets([step.unmark], names, self.writable)
            case steps.TableStep():
                _require([step.table], self.pack.tables, "table")
            case steps.SayStep():
                self.text(names | self.stats, step.say)
            case steps.BlockStep():
                if step.for_marked:
                    if in_loop:
                        raise _fault("nested_loop")
                    names.add(step.for_marked)
                self.steps(step.do, names, in_loop or bool(step.for_marked))
                self.steps(step.otherwise, names, in_loop)

    def targets(self, targets: Iterable[str], names: Set[str], stats: Set[str]) -> None:
        spend(len(names) // 4)
        _require(targets, stats | {f"{{{name}}}" for name in names}, "stat")

    def references(self) -> None:
        pack = self.pack
        with _at("budgets"):
            _require(pack.budgets, pack.sheet, "group")
            self.formulas(set(), *(budget.points for budget in pack.budgets.values()))
        with _at("out_of_play"):
            self.formulas(set(), pack.out_of_play)
        if pack.initiative:
            with _at("initiative"):
                self.formulas(set(), pack.initiative.bonus)
                validate(pack.initiative.dice or "0", self.stats)
        for word, command in pack.dot_commands.items():
            with _at(f"dot_commands.{word}"):
                _require([command.variant], pack.variants, "variant")
                if stars := command.stars:
                    _require(stars.ranks.values(), pack.ranks, "rank")
                    named = [*stars.words.values(), *stars.follows, *stars.follows.values()]
                    _require(named, pack.stats, "stat")
                if command.action == "procedure":
                    _require([command.procedure or ""], pack.procedures, "procedure")
