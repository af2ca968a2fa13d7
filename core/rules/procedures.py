"""Runs the subsystems that a pack writes as steps."""

import re
from collections import ChainMap
from collections.abc import Iterable
from random import Random
from typing import Any, Literal

from core.dice import Die, Roll, describe, roll_one
from core.dice.rolling import require_few
from core.expr.work import RULES_STEPS, budget, spend
from core.locales import Refusal, say
from core.messages import Frozen, Markdown, escape, join
from core.rules.arguments import Arguments, StatKey, each_use, misuse, read_arguments, usage_line
from core.rules.cards import describe_changes
from core.rules.changes import SheetChange, change_sheet
from core.rules.check_lines import check_title, describe_check, fill
from core.rules.checks import Check, CheckResult, PreparedCheck, roll_check
from core.rules.rests import refills
from core.rules.schema import procedure as steps
from core.rules.schema.basics import PackRefusal, pick
from core.rules.schema.check import PercentileDice
from core.rules.schema.pack import Pack
from core.rules.schema.procedure import Procedure, Step
from core.rules.sheets import Reader, Sheet, dice_values
from core.rules.templates import filled

MAX_TOLD = 20_000  # Characters, in all the lines of one run.
_LINE_STEPS = 40
_NO_CHANGE = re.compile(r"[^\d→]*+(\d+) → \1")  # A pack may say so, as in "SAN 65 → 65".


class Line(Frozen):
    text: str  # Markdown, already escaped.
    roll: Roll | None = None
    check: CheckResult | None = None


class ProcedureRun(Frozen):
    """`lines` tell every roll and, last, what `changes` do to the sheet."""

    procedure: str
    lines: tuple[Line, ...]
    changes: tuple[SheetChange, ...]

    def markdown(self) -> Markdown:
        return join(Markdown(line.text) for line in self.lines)


@budget(RULES_STEPS)
def run_procedure(
    pack: Pack,
    sheet: Sheet,
    name: str,
    text: str,
    rng: Random,
    lang: str,
    variant: str | None = None,
    *,
    in_story: bool = False,
) -> ProcedureRun:
    """`in_story` holds the text to what a model may ask, as `check_story_use` does."""
    key = pick(pack.procedures, name)
    procedure, reader = pack.procedures[key], Reader(pack, sheet)
    run = _Run(reader, rng, lang, variant)
    if in_story:
        run.ceiling = procedure.story.most if procedure.story else None
        uses = [_read_for_story(reader, procedure, text)]
    else:
        uses = [read_arguments(reader, procedure, use) for use in each_use(reader, procedure, text)]
    for arguments, label in uses:
        for word, parameter in procedure.parameters.items():
            default = parameter.default
            if parameter.kind == "stat":
                default = StatKey(default or "")
            run.names[word] = arguments.get(word, default)
            run.names[f"{word}_given"] = word in arguments
        if label:
            run.tell(escape(label))
        run.follow(procedure.steps)
    if run.changes or not run.lines:
        run.tell(describe_changes(pack, sheet, run.reader.sheet, lang, unseen=False))
    return ProcedureRun(procedure=key, lines=tuple(run.lines), changes=tuple(run.changes))


def describe_procedures(pack: Pack, lang: str) -> list[Markdown]:
    """A line of help for each procedure."""
    return [describe_procedure(pack, key, lang) for key in pack.procedures]


def describe_procedure(pack: Pack, key: str, lang: str) -> Markdown:
    procedure = pack.procedures[key]
    dots = [f".{word}" for word, dot in pack.dot_commands.items() if dot.procedure == key]
    name = procedure.name.shown(lang)
    title = say(lang, "rules.noted", text=name, notes=" ".join(dots)) if dots else escape(name)
    call = join([Markdown(f"**{title}**"), usage_line(procedure, lang)], " ")
    return say(lang, "rules.labelled", label=call, text=procedure.help.shown(lang))


def story_procedures(pack: Pack) -> dict[str, str]:
    """The procedures that a model may apply, each with an English line on its argument."""
    explained = {}
    for key, procedure in pack.procedures.items():
        if not procedure.story:
            continue
        notes = [procedure.story.explain]
        parameters = procedure.parameters.values()
        if any(parameter.kind == "dice" for parameter in parameters):
            notes.append(f"At most {procedure.story.most}.")
        groups = (pack.sheet[parameter.group] for parameter in parameters if parameter.group)
        notes += [f"One of: {', '.join(group.stats)}." for group in groups]
        explained[key] = " ".join(notes)
    return explained


@budget(RULES_STEPS)
def check_story_use(pack: Pack, sheet: Sheet, name: str, text: str) -> None:
    """Refuse, before any die is rolled, a use that a model may not ask for."""
    _read_for_story(Reader(pack, sheet), pack.procedures[pick(pack.procedures, name)], text)


def _read_for_story(reader: Reader, procedure: Procedure, text: str) -> tuple[Arguments, str]:
    if not procedure.story:
        raise PackRefusal("rules.not_in_story", name=procedure.name)
    arguments, _ = read_arguments(reader, procedure, text)
    values, most = dice_values(reader.pack, reader.sheet), procedure.story.most
    for key, value in arguments.items():
        kind = procedure.parameters[key].kind
        if kind == "number":
            raise misuse(procedure)  # Numbers come from the sheet, not from the model.
        if (
            kind == "dice"
            and roll_one(str(value), Random(), values=values, maximise=True).total > most
        ):
            raise Refusal("rules.story_too_much", text=value, most=most)
    return arguments, ""  # A label would carry a model's words to the players.


class _Run:
    def __init__(self, reader: Reader, rng: Random, lang: str, variant: str | None) -> None:
        self.pack = reader.pack
        self.reader = reader
        self.rng = rng
        self.lang = lang
        self.variant = variant
        self.ceiling: int | None = None  # For typed dice, which may explode or be doubled.
        self.names: dict[str, Any] = {}
        self.lines: list[Line] = []
        self.changes: list[SheetChange] = []
        self._told = 0
        self._dice = 0

    def follow(self, program: Iterable[Step]) -> None:
        for step in program:
            if self.reader.work_out(step.when, self.names):
                self._take(step)
            elif isinstance(step, steps.BlockStep):
                self.follow(step.otherwise)

    def tell(
        self, text: Markdown, roll: Roll | None = None, check: CheckResult | None = None
    ) -> None:
        spend(_LINE_STEPS)
        self._told += len(text)
        if self._told > MAX_TOLD:
            raise Refusal("work.too_wordy", limit=f"{MAX_TOLD:,}")
        self._dice += sum(len(each.dice) for each in (roll, check) if each)
        require_few(self._dice)
        self.lines.append(Line(text=text, roll=roll, check=check))

    def _take(self, step: Step) -> None:
        match step:
            case steps.RollStep():
                self._roll(step)
            case steps.ThrowStep():
                self._throw(step)
            case steps.CheckStep():
                self._check(step)
            case steps.LetStep():
                for name, formula in step.let.items():
                    self.names[name] = self.reader.work_out(formula, self.names)
            case steps.SetStep():
                for stat, formula in step.set.items():
                    self._change(stat, "set", self._whole(formula))
            case steps.AddStep():
                for stat, formula in step.add.items():
                    self._change(stat, "add", self._whole(formula))
            case steps.UnmarkStep():
                self._change(step.unmark, "unmark")
            case steps.RefillStep():
                changes = refills(self.reader.sheet, step.refill)
                self.changes += changes
                self.reader = Reader(self.pack, change_sheet(self.pack, self.reader.sheet, changes))
            case steps.TableStep():
                self._look_up(self.pack.tables[step.table])
            case steps.SayStep():
                self._say(step.say.shown(self.lang))
            case steps.RefuseStep():
                raise PackRefusal("rules.pack_says", text=step.refuse)
            case steps.BlockStep(for_marked=str(name)):
                marked = [key for key in self.reader.sheet.marks if self.reader.find(key)]
                for key in marked:
                    spend(1)
                    self.names[name] = StatKey(key)
                    self.follow(step.do)
                if not marked:
                    self.follow(step.otherwise)
            case steps.BlockStep():
                self.follow(step.do)

    def _whole(self, formula: str) -> int:
        return self.reader.whole(formula, self.names)

    def _filled(self, template: str) -> str:
        return filled(template, ChainMap(self.names, self.reader))  # type: ignore[arg-type]

    def _roll(self, step: steps.RollStep) -> None:
        roll = roll_one(
            self._filled(step.roll),
            self.rng,
            values=dice_values(self.pack, self.reader.sheet),
            maximise=bool(self.reader.work_out(step.maximise, self.names)),
            double_dice=bool(self.reader.work_out(step.double, self.names)),
        ).but(label=step.label.shown(self.lang))
        total = max(0, roll.total)  # Negative damage must not heal.
        if self.ceiling is not None and "{" in step.roll:
            total = min(total, self.ceiling)
        self.names[step.into] = total
        if roll.dice:
            self.tell(describe(roll, self.lang), roll)

    def _throw(self, step: steps.ThrowStep) -> None:
        check = Check(skill="", value=0, edge=self._whole(step.throw))
        attempt = PreparedCheck.prepare(self.pack, self.reader.sheet, check, self.variant)
        outcome, thrown = attempt.dice().throw(self.rng)
        sides = 100 if isinstance(attempt.rule.dice, PercentileDice) else attempt.rule.dice.sides
        dice = tuple(Die(sides=sides, face=die.face, kept=die.kept) for die in thrown)
        roll = Roll(notation=f"d{sides}", total=outcome.roll, dice=dice)
        title = check_title(
            self.pack, attempt.rule, attempt.check.but(skill=roll.notation), self.lang
        )
        self.names[step.into] = roll.total
        self.tell(describe(roll.but(notation=title), self.lang), roll)

    def _check(self, step: steps.CheckStep) -> None:
        check = Check(
            skill=self._filled(step.check),
            value=None if step.value is None else self._whole(step.value),
            dc=None if step.target is None else self._whole(step.target),
            edge=self._whole(step.edge),
        )
        result = roll_check(self.pack, self.reader.sheet, check, self.rng, self.variant)
        self.names[step.into] = result.level
        self.names[f"{step.into}_passed"] = result.grade != "failure"
        self.tell(describe_check(self.pack, result, self.lang), check=result)

    def _change(self, stat: str, op: Literal["set", "add", "unmark"], value: int = 0) -> None:
        key = self.reader.key(self._filled(stat))
        if op == "set":
            least, most = self.reader.bounds(key)
            value = max(least, min(most, value))
        if op != "unmark" and value == (self.reader[key] if op == "set" else 0):
            return
        change = SheetChange(stat=key, op=op, value=value)
        after = Reader(self.pack, change_sheet(self.pack, self.reader.sheet, [change]))
        if after[key] != self.reader[key] or after.sheet.marks != self.reader.sheet.marks:
            self.changes.append(change)
            self.reader = after

    def _look_up(self, table: steps.Table) -> None:
        roll = roll_one(f"1d{len(table.rows)}", self.rng).but(label=table.name.shown(self.lang))
        row = table.rows[roll.total - 1].shown(self.lang)
        self.tell(join([describe(roll, self.lang), row], " · "), roll)

    def _say(self, template: str) -> None:
        spend(len(self.names) // 5)
        stats = {
            name: self.reader.name(value).shown(self.lang)
            for name, value in self.names.items()
            if isinstance(value, StatKey) and value
        }
        line = fill(template, ChainMap(stats, self.names, self.reader))  # type: ignore[arg-type]
        if not _NO_CHANGE.fullmatch(line):
            self.tell(line)
