"""Puts views and news into words. Nothing here can see more than the view that it is given."""

import re
from collections.abc import Iterable

from core.locales import plain, say
from core.messages import Card, Markdown, bullets, escape, join, prose
from core.store.erasing import NOBODY
from core.world.basics import Value
from core.world.news import News
from core.world.turn import Brief
from core.world.views import Described, Gauge, Hero, View

_BAR = 10
_CLUES_PINNED = 3
_ITEMS_PINNED, _ITEMS_IN_STATUS, _ITEMS_IN_FULL = 12, 30, 600
_RESOURCE = re.compile(r" (-?\d+)/(\d+)$")


def status(view: View, bars: bool = False) -> Card:
    lang, comma = view.lang, plain(view.lang, "status.comma")
    where = [say(lang, "status.turn", turn=view.turn)]
    if view.time:
        where.append(say(lang, "status.when", time=view.time))
    if view.place:
        where.append(say(lang, "status.place", place=view.place.name))
    if view.ending:
        where.append(say(lang, "status.ended", title=view.ending.name))
    party = [each for each in view.characters if each.name != NOBODY]
    fields = {
        "variables": join(gauge(each, lang) for each in view.variables),
        "party": join(
            (_hero(each, lang, bars) for each in party),
            "\n" if any(each.condition for each in party) else comma,
        ),
        "carried": join(_carried(view, _ITEMS_PINNED if bars else _ITEMS_IN_STATUS)),
        "here": join((each.name for each in view.present), comma),
        "exits": join(view.exits, comma),
        "clues": bullets(view.clues),
        "hints": bullets(view.hints),
        "rules": bullets(described(each, lang) for each in view.house_rules),
    }
    return card(lang, view.title, join(where, " · "), fields)


def pinned(view: View, over: bool) -> Card:
    """The status, kept to a screenful: the latest clues, and no rules."""
    lang, clues = view.lang, view.clues[-_CLUES_PINNED:]
    if earlier := len(view.clues) - len(clues):
        clues = (*clues, say(lang, "status.more_clues", count=earlier))
    in_focus = tuple(each for each in view.variables if each.in_focus)
    card = status(view.but(variables=in_focus, clues=clues, hints=(), house_rules=()), bars=True)
    if over and not view.ending:
        return card.but(body=join([card.body, say(lang, "status.over")], " · "))
    return card


def _hero(hero: Hero, lang: str, with_bars: bool) -> Markdown:
    """With bars, each resource has a line. The rest of the sheet's summary follows the name."""
    comma, bars, rest = plain(lang, "rules.comma"), [], []
    for entry in hero.condition.split(comma):
        if with_bars and (found := _RESOURCE.search(entry)) and int(found[2]):
            bars.append(f"{_bar(int(found[1]), int(found[2]), _BAR)} {entry}")
        else:
            rest.append(entry)
    name = hero.name
    if hero.at:
        name = say(lang, "status.elsewhere", name=name, place=hero.at.name)
    return join([join([name, comma.join(rest)], " · "), *bars])


def _bar(value: int, most: int, cells: int) -> str:
    """It is full only at the top, and empty only at the bottom."""
    full = round(cells * value / most)
    full = max(1, min(cells - 1, full)) if 0 < value < most else max(0, min(cells, full))
    return "▰" * full + "▱" * (cells - full)


def card(lang: str, title: str, body: Markdown, fields: dict[str, Markdown]) -> Card:
    shown = ((say(lang, f"status.{key}"), text) for key, text in fields.items() if text)
    return Card(title=join([title]), body=body, fields=tuple(shown))


def clues(view: View) -> list[str]:
    lines = [say(view.lang, "news.clue", text=clue) for clue in view.clues]
    return [*lines, *(say(view.lang, "news.hint", text=hint) for hint in view.hints)]


def inventory(view: View) -> list[str]:
    """Each character's things, and then the list variables that hold something."""
    held = (each for each in view.variables if isinstance(each.value, tuple) and each.value)
    return [*_carried(view, _ITEMS_IN_FULL), *(gauge(each, view.lang) for each in held)]


def _carried(view: View, room: int) -> list[Markdown]:
    lines = ((hero.name, view.carried(hero, room)) for hero in view.characters)
    return [say(view.lang, "status.variable", name=k, value=line) for k, line in lines if line]


def people(view: View) -> list[str]:
    lines: list[str] = []
    for npc in view.met:
        where = "gone" if npc.name in view.gone else "here" if npc in view.present else "seen"
        whereabouts = plain(view.lang, f"knowing.{where}", place=npc.seen_at or "?")
        lines.append(
            join([described(npc, view.lang), whereabouts, npc.condition, *npc.feelings], " · ")
        )
    return lines


def gauge(variable: Gauge, lang: str) -> Markdown:
    """The bar comes first, so that bars line up even in a proportional font."""
    shown, bar = value(variable.value, lang), ""
    if variable.max and isinstance(variable.value, int):
        shown = f"{shown}/{variable.max}"
        bar = _bar(variable.value, variable.max, min(_BAR, abs(variable.max)))
    words = say(lang, "status.variable", name=variable.name, value=shown)
    return join([bar, words], " ")


def value(held: Value | None, lang: str) -> str:
    if isinstance(held, bool):
        return plain(lang, "status.on" if held else "status.off")
    text = plain(lang, "status.comma").join(held) if isinstance(held, tuple) else str(held)
    return " ".join(text.split()) or plain(lang, "status.nothing")


def described(thing: Described, lang: str) -> Markdown:
    if not thing.about:
        return Markdown(f"**{escape(thing.name)}**")
    return say(lang, "status.described", name=thing.name, about=thing.about)


def changes(items: Iterable[News], lang: str) -> Markdown:
    """Clues a line each, and then the numbers on one line."""
    lines, numbers = [], []
    for item in items:
        if item.kind == "variable":
            numbers.append(_variable(item, lang))
        elif item.kind != "met":
            lines.append(say(lang, f"news.{item.kind}", name=item.name, text=item.text))
    return join([*lines, join(numbers, " · ")])


def _variable(item: News, lang: str) -> Markdown:
    before, after = item.before, item.after
    if isinstance(before, tuple) and isinstance(after, tuple):
        gained = [f"+ {each}" for each in after if each not in before]
        lost = [f"− {each}" for each in before if each not in after]
        return say(lang, "status.variable", name=item.name, value=value((*gained, *lost), lang))
    if type(before) is int:
        return say(lang, "news.number", name=item.name, before=before, after=after)
    return say(lang, "status.variable", name=item.name, value=value(after, lang))


def plain_story(brief: Brief, lang: str) -> str:
    """The beats as they stand, for when no Narrator tells them."""
    parts = [" ".join(deed.beat) for deed in brief.deeds]
    parts += brief.events if brief.ends_fight else ()
    for item in brief.news:
        if item.kind == "place":
            parts.append(item.text)
        elif item.kind == "met":
            parts.append(plain(lang, "news.met", name=item.name, text=item.text))
    parts += () if brief.ends_fight or _aftermath(brief) else brief.events
    if not (any(parts) or brief.fought or any(line.scripted for line in brief.lines)):
        parts = [
            plain(lang, "play.tried", name=deed.who, text=deed.action.text) for deed in brief.deeds
        ]
    return "\n\n".join(filter(None, parts))


def closing(brief: Brief, told: tuple[str, ...], lang: str) -> Markdown:
    """What changed, and then whatever a plain story kept back until its clue was shown."""
    kept_back = _aftermath(brief) if told[:1] == (plain_story(brief, lang),) else ()
    return join([changes(brief.news, lang), *map(prose, kept_back)], "\n\n")


def _aftermath(brief: Brief) -> tuple[str, ...]:
    """A hook may speak of the clue that set it off."""
    has_clue = any(item.kind == "clue" for item in brief.news)
    return brief.events if has_clue and not brief.ends_fight else ()


def speech(name: str, words: str, lang: str) -> Markdown:
    return say(lang, "play.speech", name=name, words=prose(words))
