"""A fight's events in words: with their dice for the table, and without for the Narrator."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from core.combat.events import Event
from core.dice import describe
from core.locales import plain, say
from core.messages import Markdown, Part, escape, join
from core.rules import CheckResult, Pack
from core.rules.check_lines import shown_dice
from core.rules.schema.basics import Text

ATTACKS = ("hits", "critical", "misses", "overpowers", "is_held_off")
BY_HAND = ("by_hand", "by_hand_again")
_OPENERS = (*ATTACKS, "round", "reacts", "casts", "casts_at", "uses", "uses_at")
_PRELUDES = ("round", "warning", "reacts", "casts", "casts_at", *BY_HAND)
_UNTOLD = (
    "round",
    "initiative",
    "warning",
    "pool",
    "experience",
    "experience_alone",
    "reacts",
    "level_due",
    "planned",
    "stood_in",
    "by_hand_again",
)


def parts(events: Sequence[Event], pack: Pack, lang: str) -> list[Part]:
    """One for each attack or other act, with all that came of it."""
    groups: list[list[Event]] = []
    for event in events:
        is_announced = groups and all(each.kind in _PRELUDES for each in groups[-1])
        if not groups or (event.kind in _OPENERS and not is_announced):
            groups.append([])
        groups[-1].append(event)
    return [
        Part(text=join(_line(each, pack, lang) for each in group), data=_data(group))
        for group in groups
    ]


def facts(events: Iterable[Event], lang: str) -> list[str]:
    told = (each for each in events if each.kind not in _UNTOLD)
    return [_sentence(each, lang).replace("**", "").replace("\\", "") for each in told]


def _data(group: list[Event]) -> dict[str, JsonValue]:
    for each in group:
        if each.kind in ATTACKS and each.check:
            hit = each.kind in ("hits", "critical", "overpowers")
            return {"total": each.check.total, "hit": hit, "damage": each.number}
    harm = [each.number for each in group if each.kind in ("hurt", "unharmed")]
    totals = [roll.total for each in group for roll, _ in each.rolls]
    totals += (each.check.total for each in group if each.check)
    return {**({"total": totals[0]} if totals else {}), **({"damage": sum(harm)} if harm else {})}


def _sentence(event: Event, lang: str) -> Markdown:
    what = plain(lang, "rules.comma").join(_shown(each, lang) for each in event.what)
    if event.kind.startswith(("casts", "uses")) and event.number:
        what = plain(lang, "fight_events.with_slot", what=what, level=event.number)
    kind = "hurt_plainly" if event.kind == "hurt" and not what else event.kind
    names = {"who": event.who, "whom": event.whom, "what": what, "number": event.number}
    text = say(lang, f"fight_events.{kind}", **names)
    if event.health in ("bloodied", "down", "dead"):
        return say(lang, f"fight_events.now_{event.health}", text=text)
    return text


def _line(event: Event, pack: Pack, lang: str) -> Markdown:
    if event.kind == "warning":
        return join(["⚠️", Markdown(event.detail)], " ")
    if event.kind == "by_hand_again":
        return _sentence(event, lang)
    notes = [_check(event.check, pack, lang)] if event.check else []
    for roll, cause in event.rolls:
        if roll.dice or cause:
            notes.append(join([cause.shown(lang) if cause else "", describe(roll, lang)], " "))
    notes += (escape(_cause(each, lang)) for each in event.causes)
    detail = Markdown(event.detail.replace("\n", " · "))
    return join([_sentence(event, lang), *notes, detail], " · ")


def _check(result: CheckResult, pack: Pack, lang: str) -> Markdown:
    """Never the number that it had to reach, which may be a foe's."""
    rule, dice = pack.rule(result.variant), shown_dice(result)
    if rule.adds_value:
        sign = "−" if result.value < 0 else "+"
        return Markdown(f"{dice} {sign} {abs(result.value)} = {result.total}")
    return join([dice, rule.levels[result.level].name.shown(lang)], " ")


def _shown(name: Text | str, lang: str) -> str:
    return name if isinstance(name, str) else name.shown(lang)


def _cause(cause: Text | str, lang: str) -> str:
    return plain(lang, f"fight_events.why_{cause}") if isinstance(cause, str) else cause.shown(lang)
