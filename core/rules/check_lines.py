"""Checks as people read them."""

from collections.abc import Mapping
from string import Formatter

from core.expr import names_in
from core.expr.work import RULES_STEPS, budget, spend
from core.locales import plain, say
from core.messages import Markdown, escape, join
from core.rules.checks import Check, CheckResult, Contest
from core.rules.schema.check import CheckRule
from core.rules.schema.pack import Pack
from core.rules.sheets import stat_name
from core.rules.throws import CheckDie

LINE_NAMES = frozenset({"dice", "roll", "value", "total", "dice_total", "target"})
# Stands in for a value while the words around it are escaped.
_SLOT = "\ue000"


def fill(template: str, values: Mapping[str, object]) -> Markdown:
    """A pack's text with its `{name}` and signed `{name:+}` filled in, all escaped."""
    words, shown = "", []
    for literal, name, sign, _ in Formatter().parse(template):
        spend(3 + len(literal) // 4)
        words += literal.replace(_SLOT, "")
        if name:
            words += _SLOT
            value = values[name]
            if isinstance(value, int):
                signed = f"{'−' if value < 0 else '+'} {abs(value)}"
                shown.append(signed if sign else str(int(value)))
            else:
                shown.append(escape(value))
                spend(len(shown[-1]))
    pieces = zip(escape(words).split(_SLOT), [*shown, ""], strict=True)
    return Markdown("".join(literal + value for literal, value in pieces))


@budget(RULES_STEPS)
def describe_check(pack: Pack, result: CheckResult, lang: str) -> Markdown:
    rule = pack.rule(result.variant)
    values = result.model_dump(include=set(LINE_NAMES))
    values["dice"] = dice = shown_dice(result)
    is_lone_die = [each.face for each in result.dice] == [result.total]
    values["dice_total"] = dice if is_lone_die else Markdown(f"{dice} = {result.total}")
    notes = []
    if result.second_chance:
        name = pack.second_chances[result.second_chance].name.shown(lang)
        notes.append(f"{name} {result.spent}" if result.spent else name)
    check = result.check
    what = check_title(pack, rule, check, lang, *notes)
    if result.opposed and _only_totals_meet(rule):
        numbers = fill("{dice} {value:+} = {total}", values)
        return say(lang, "rules.labelled", label=what, text=numbers)
    numbers = fill(rule.line.shown(lang), values)
    if rule.adds_value and check.dc is None and check.difficulty is None:
        numbers = say(lang, "rules.default_difficulty", numbers=numbers)
    level = rule.levels[result.level].name.shown(lang)
    return say(lang, "rules.check", what=what, numbers=numbers, level=level)


def describe_contest(pack: Pack, contest: Contest, names: tuple[str, str], lang: str) -> Markdown:
    lines = [
        say(lang, "rules.contest_side", name=name, check=describe_check(pack, result, lang))
        for name, result in zip(names, contest.results, strict=True)
    ]
    if contest.winner is None:
        return join([*lines, say(lang, "rules.contest_drawn")])
    return join([*lines, say(lang, "rules.contest_won", name=names[contest.winner])])


def _only_totals_meet(rule: CheckRule) -> bool:
    """Whether the target and the level play no part in who wins an opposed check."""
    used = {
        name for each in (*rule.opposed.compare, rule.opposed.can_win) for name in names_in(each)
    }
    return rule.adds_value and used.isdisjoint({"target", "level", "grade", "rank"})


def check_title(pack: Pack, rule: CheckRule, check: Check, lang: str, *more: str) -> Markdown:
    """The skill, and in brackets whatever was not ordinary about the check."""
    skill = " + ".join(stat_name(pack, key).shown(lang) for key in check.skill.split("+") if key)
    notes = []
    if check.dc is None and check.difficulty and check.difficulty != next(iter(rule.difficulties)):
        notes.append(rule.difficulties[check.difficulty].name.shown(lang))
    if check.edge:
        word = (rule.edge.up if check.edge > 0 else rule.edge.down).shown(lang)
        notes.append(word if abs(check.edge) == 1 else f"{word} ×{abs(check.edge)}")
    notes += (stat_name(pack, key).shown(lang) for key in check.causes)
    if check.bonus:
        notes.append(f"{check.bonus} = {check.bonus_total:+}")
    for key, number in check.options.items():
        word = rule.options[key].name.shown(lang)
        if number:
            notes.append(f"{word} {number}" if rule.options[key].range else word)
    skill = skill or plain(lang, "rules.unnamed_check")
    if listed := join([*notes, *more, check.label], plain(lang, "rules.comma")):
        return say(lang, "rules.noted", text=skill, notes=listed)
    return escape(skill)


def shown_dice(result: CheckResult) -> Markdown:
    return Markdown(rf"\[{', '.join(map(_die, result.dice))}\]")


def _die(die: CheckDie) -> str:
    face = f"+{die.face}" if die.extra else str(die.face)
    return face if die.kept else f"~~{face}~~"
