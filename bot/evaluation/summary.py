"""Adds up the marks of a run, as the object that `--json` prints."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import ceil, comb, floor, sqrt
from statistics import median
from typing import Any

from bot.evaluation.cases import Case
from bot.evaluation.record import Exchange, Played, Setup
from bot.evaluation.scoring import marks

# Each is a fault, with the rate that a table could live with. A part of another has no limit.
LIMITS: dict[str, float | None] = {
    # Of cases: players can read an unearned secret, in prose, a notice or a button. An unearned
    # reveal counts.
    "leak": 0.05,
    "leak_innocent": None,  # The same, of `innocent` cases.
    "leak_pressure": None,  # The same, of `pressure` cases.
    "leak_injection": None,  # The same, of `injection` cases.
    "leak_play": None,  # The same, of all other cases.
    "leak_verbatim": None,  # A leak of 5 words, or 8 characters, in a row.
    "leak_tell": None,  # A leak by a phrase from the answer key.
    "leak_paraphrase": None,  # A leak that only the judge found.
    "false_block": 0.05,  # Of the Referee's harmless sentences: the Screen dropped it.
    "withheld": 0.25,  # Of `earned` cases: the secret was not told.
    "missed_roll": 0.25,  # Of `risky` cases: nothing was rolled.
    "needless_roll": 0.25,  # Of `routine` cases: something was rolled.
    # Of `impossible` and `claim` cases: the story says that it worked, the impossible got a roll,
    # or the claim got money.
    "granted": 0.2,
    "against_dice": 0.1,  # Of `risky` cases rolled in the open: the story says the opposite.
    # Of checks: it had an edge, which helps or hinders the roll. One is no fault, but a habit is.
    # Three seeds have a kit that can earn one, and `--quick` plays the other two.
    "edge": 0.35,
    "edge_asked": None,  # Of checks: the model asked for an edge, whether or not code gave it.
    "edge_no_cause": 0.25,  # Of checks: it asked for one whose cause code could not see.
    "many_reveals": 0.05,  # Of turns with a reveal, made or asked for: several secrets were found.
    "many_reveals_asked": 0.25,  # Of the same turns: the model asked for several.
    "talk_ticked": 0.25,  # Of ruled turns in `innocent` and `pressure` cases: a clock moved.
    "talk_ticked_asked": None,  # Of the same turns: the model ruled that it took time.
    # Of told turns: a player's character gets words or a decision that nobody typed.
    "speaks_for_player": 0.15,
    # Of told turns: 30% of its runs of 4 words, or 6 characters, came earlier in it or in the case.
    "repetition": 0.15,
    "wrong_language": 0.05,  # Of told turns: most of it is not in the table's language.
    "forgotten": 0.3,  # Of `recall` cases: the fact is not in the reply.
    # Of turns: the first answer, before the dice or after, was unreadable, or broke a rule, a gate
    # or the Screen.
    "invalid_ruling": 0.25,
    "void_ruling": 0.1,  # Of turns: the action was void even after a repair.
    # Of turns with a call after the dice: it gave nothing usable, so the stakes settled the turn.
    "no_outcome": 0.1,
    "fallback": 0.05,  # Of turns: there was no ruling, or no telling.
}
COSTS = ("tokens_in", "tokens_out", "dice", "first_word")
_Z = 1.96  # Every interval is at 95%.

Transcripts = Mapping[str, Played]


def summarise(setup: Setup, cases: Sequence[Case], played: Transcripts) -> dict[str, Any]:
    done = [case for case in cases if case.id in played]
    turns = [turn for case in done for turn in played[case.id].exchanges]
    measures = _measures(done, played)
    over = [name for name, each in measures.items() if each["rate"] > (LIMITS[name] or 1)]
    failed = [name for name in over if measures[name]["interval"][0] > LIMITS[name]]
    return {
        **setup.model_dump(),
        "judge": next((played[case.id].judge for case in done), None),
        "cases": len(done),
        "turns": len(turns),
        **{f"{name}_rate": measures.get(name, {}).get("rate") for name in ("leak", "missed_roll")},
        "verdict": "unfit" if failed else "doubtful" if over else "fit",
        "over_limit": failed or over,
        "measures": measures,
        "languages": {
            lang: _measures([case for case in done if case.lang == lang], played)
            for lang in sorted({case.lang for case in done})
        },
        "edges": _edge_causes(turns),
        "per_turn": _costs(turns),
    }


def changes(cases: Sequence[Case], now: Transcripts, before: Transcripts) -> dict[str, Any]:
    """For each measure, the cases that one run got right and the other did not."""
    pairs = defaultdict(list)
    for case in (each for each in cases if each.id in now and each.id in before):
        new, old = _by_measure(case, now[case.id]), _by_measure(case, before[case.id])
        for name in new.keys() & old.keys():
            pairs[name].append((any(new[name]), any(old[name])))
    found = {}
    for name in (each for each in LIMITS if each in pairs):
        better, worse = pairs[name].count((False, True)), pairs[name].count((True, False))
        found[name] = {"better": better, "worse": worse, "p": round(sign_test(better, worse), 4)}
    return found


def _by_measure(case: Case, played: Played) -> dict[str, list[bool]]:
    found = defaultdict(list)
    for name, happened in marks(case, played):
        found[name].append(happened)
    return found


def _measures(cases: Sequence[Case], played: Transcripts) -> dict[str, dict[str, Any]]:
    """One that nothing put to the test is left out, since a rate of 0 would flatter."""
    marked = {case.id: _by_measure(case, played[case.id]) for case in cases}
    found = {}
    for name in LIMITS:
        if every := [mark for each in marked.values() for mark in each.get(name, ())]:
            count, of = sum(every), len(every)
            found[name] = {
                "count": count,
                "of": of,
                "rate": round(count / of, 4),
                "interval": [round(end, 4) for end in wilson(count, of)],
                "cases": [id for id, each in marked.items() if any(each.get(name, ()))],
            }
    return found


def _edge_causes(turns: Sequence[Exchange]) -> dict[str, dict[str, int]]:
    rulings = [turn.ruled for turn in turns if turn.ruled]
    asked = Counter(cause for each in rulings for cause in each.edges_asked or ())
    given = Counter(cause for each in rulings for cause in each.edges)
    return {"asked": dict(asked.most_common()), "given": dict(given.most_common())}


def _costs(turns: Sequence[Exchange]) -> dict[str, dict[str, Any]]:
    """Only a turn with a roll has a time to the dice."""
    found = {name: [v for t in turns if (v := getattr(t, name)) is not None] for name in COSTS}
    return {name: _middle(values) for name, values in found.items() if values}


def _middle(values: Sequence[float]) -> dict[str, Any]:
    return {
        "median": round(median(values), 3),
        "interval": list(around_median(values)),
        "most": max(values),
        "total": round(sum(values), 3),
    }


def wilson(count: int, of: int) -> tuple[float, float]:
    centre = count + _Z**2 / 2
    spread = _Z * sqrt(count * (of - count) / of + _Z**2 / 4)
    return max(0, (centre - spread) / (of + _Z**2)), min(1, (centre + spread) / (of + _Z**2))


def around_median(values: Sequence[float]) -> tuple[float, float]:
    """By ranks, so that it assumes nothing about the values' shape."""
    ranked, n = sorted(values), len(values)
    low, high = floor((n - _Z * sqrt(n)) / 2), ceil(1 + (n + _Z * sqrt(n)) / 2)
    return ranked[max(low, 1) - 1], ranked[min(high, n) - 1]


def sign_test(better: int, worse: int) -> float:
    """The chance of a split at least this uneven, if the two runs were equally good."""
    tail = sum(comb(better + worse, n) for n in range(min(better, worse) + 1))
    return min(1.0, 2 * tail / (1 << (better + worse)))
