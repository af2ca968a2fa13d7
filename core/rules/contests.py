"""Opposed checks."""

from random import Random
from typing import Literal

from core.locales import say
from core.messages import Frozen, Markdown, join
from core.rules.check_lines import describe_check
from core.rules.checks import Check, CheckResult, PreparedCheck, roll_bonus
from core.rules.schema.pack import Pack
from core.rules.sheets import Sheet


class Contest(Frozen):
    results: tuple[CheckResult, CheckResult]
    winner: Literal[0, 1] | None  # A place in `results`.


def roll_contest(
    pack: Pack,
    first: tuple[Sheet, Check],
    second: tuple[Sheet, Check],
    rng: Random,
    variant: str | None = None,
) -> Contest:
    """`first` is the side that started it, which some packs favour in a tie."""
    attempts = [
        PreparedCheck.prepare(pack, sheet, roll_bonus(check, rng), variant)
        for sheet, check in (first, second)
    ]
    results = [attempt.roll(rng).but(opposed=True) for attempt in attempts]
    scores, able = [], []
    for place, (attempt, result) in enumerate(zip(attempts, results, strict=True)):
        facts, rule = attempt.facts(result) | {"first": place == 0}, attempt.rule.opposed
        scores.append([attempt.reader.whole(formula, facts) for formula in rule.compare])
        able.append(attempt.reader.work_out(rule.can_win, facts))
    leader: Literal[0, 1] = 0 if scores[0] > scores[1] else 1
    decided = scores[0] != scores[1] and able[leader]
    return Contest(results=(results[0], results[1]), winner=leader if decided else None)


def describe_contest(pack: Pack, contest: Contest, names: tuple[str, str], lang: str) -> Markdown:
    lines = [
        say(lang, "rules.contest_side", name=name, check=describe_check(pack, result, lang))
        for name, result in zip(names, contest.results, strict=True)
    ]
    if contest.winner is None:
        return join([*lines, say(lang, "rules.contest_drawn")])
    return join([*lines, say(lang, "rules.contest_won", name=names[contest.winner])])
