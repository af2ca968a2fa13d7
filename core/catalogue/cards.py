"""An entry as a card that a game master can run it from."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from core.catalogue.acts import Act, Way
from core.catalogue.class_cards import track_lines
from core.catalogue.classes import Track
from core.catalogue.entries import Casting, Condition, Creature, Entry, Gear, Spell
from core.catalogue.wording import Wording
from core.messages import Card, Markdown, escape, join
from core.rules.schema.basics import Text
from core.rules.sheets import Reader, Sheet

_DOT = " · "


def card(entry: Entry, words: Wording) -> Card:
    fields: dict[str, Iterable[str]] = {}
    match entry:
        case Creature():
            body, fields = _figures(entry, words), _deeds(entry, words)
        case Spell():
            body, fields = (
                _spell(entry, words),
                {"states": _states([entry, *entry.ways.values()], words)},
            )
        case Gear():
            body = _gear(entry, words)
        case Track():
            body = track_lines(entry, words)
        case Condition():
            body = iter([words.condition(entry)])
            fields = {"states": _states(filter(None, [entry.grants]), words)}
    shown = ((escape(words.say(f"head_{key}")), join(lines)) for key, lines in fields.items())
    title = escape(entry.name.shown(words.lang))
    return Card(title=title, body=join(body), fields=tuple(each for each in shown if each[1]))


def _headed(name: str, text: str) -> Markdown:
    return Markdown(f"**{escape(name)}** {escape(text)}")


def _dotted(*parts: object) -> str:
    return _DOT.join(str(each) for each in parts if each)


def _figures(it: Creature, words: Wording) -> Iterator[str]:
    def feet(distances: dict[str, int]) -> str:
        said = (words.say("feet", what=words.words(k), feet=v) for k, v in distances.items())
        return words.listed(said)

    challenge = it.challenge is not None and Fraction(it.challenge).limit_denominator(8)
    rank = "" if challenge is False else words.say("challenge", rank=challenge, xp=f"{it.xp:,}")
    yield _dotted(words.words(it.size, it.kind), rank)
    stats, reader = dict(it.stats), Reader(words.pack, Sheet(values=dict(it.stats)))
    health = words.stat("hp" if "hp" in words.pack.stats else "max_hp")
    hp = f"{health} {stats.pop('max_hp')}" if "max_hp" in stats else ""
    soak = f"{words.stat('armour')} {stats.pop('armour')}" if "armour" in stats else ""
    ac = f"{words.stat('ac')} {stats.pop('ac')}" if "ac" in stats else ""
    yield _dotted(ac, f"{hp} ({it.hit_dice})" if it.hit_dice else hp, soak, feet(it.speed))
    for group in words.pack.sheet.values():
        yield _dotted(*(_stat(reader, key, words) for key in group.stats if key in stats))
    yield from words.defences(it)
    for key, text in it.on_sight.items():
        if procedure := words.pack.procedures.get(key):
            yield words.say("on_sight", what=procedure.name.shown(words.lang), text=text)
    yield _dotted(feet(it.senses), it.languages and it.languages.shown(words.lang))


def _stat(reader: Reader, key: str, words: Wording) -> str:
    value, rating = reader.number(key), reader.rating(key)
    if reader.stat(key).rating != "value":
        return f"{words.stat(key)} {value} ({rating:+})"
    return f"{words.stat(key)} {value:{'+' if words.pack.check.adds_value else ''}}"


def _deeds(it: Creature, words: Wording) -> dict[str, Iterable[str]]:
    def name(key: str) -> str:
        return it.actions[key].name.shown(words.lang)

    traits = [words.catalogue.traits[each] if isinstance(each, str) else each for each in it.traits]
    ways = (" + ".join(f"{name(key)} ×{n}" for key, n in way.items()) for way in it.multiattack)
    multiattack = words.say("or").join(ways)
    acts = [*it.actions.values(), *(each.does for each in it.legendary)]
    return {
        "traits": [_headed(each.name.shown(words.lang), words.condition(each)) for each in traits],
        "actions": [
            _headed(words.say("multiattack"), multiattack) if multiattack else "",
            *(_headed(name(key), words.act(act)) for key, act in it.actions.items()),
        ],
        "legendary": [
            _headed(
                words.say("points", name=each.name.shown(words.lang), count=each.points),
                name(each.does) if isinstance(each.does, str) else words.act(each.does),
            )
            for each in it.legendary
        ],
        "spells": [line for each in it.casting for line in _casting(each, words)],
        "states": _states([each for each in acts if isinstance(each, Act)], words),
    }


def _casting(it: Casting, words: Wording) -> Iterator[str]:
    spells = words.catalogue.spells

    def line(label: str, keys: Iterable[str]) -> str:
        names = words.listed(spells[key].name.shown(words.lang) for key in keys)
        return names and words.say("labelled", label=label, text=names)

    bonus = "" if it.bonus is None else words.say("spell_attack", bonus=f"{it.bonus:+}")
    yield _dotted(words.say("dc", dc=it.dc).strip() if it.dc else "", bonus)
    yield line(words.say("at_will"), [*it.at_will, *(k for k in it.spells if not spells[k].level)])
    for level, slots in enumerate(it.slots, 1):
        label = words.say("slots", level=level, count=slots)
        yield line(label, (key for key in it.spells if spells[key].level == level)) or label
    for times in sorted({*it.daily.values()}, reverse=True):
        yield line(words.say("daily", count=times), (k for k, n in it.daily.items() if n == times))


def _spell(it: Spell, words: Wording) -> Iterator[str]:
    def shown(*texts: Text | None) -> list[str]:
        return [each.shown(words.lang) for each in texts if each]

    level = words.say("level", level=it.level) if it.level else words.say("cantrip")
    marks = (words.say(key) for key in ("concentration", "ritual") if getattr(it, key))
    time = shown(it.casting_time) or [words.say(f"cost_{it.cost}")]
    yield _dotted(level, words.words(it.school), words.words(*it.classes))
    yield _dotted(*time, *shown(it.range, it.area), it.components, *shown(it.duration), *marks)
    yield words.act(it.but(cost="action"), with_reach=False)
    for way in it.ways.values():
        effects = words.clauses(map(words.effect, way.effects))
        yield words.say("way", name=way.name.shown(words.lang), text=effects)
    if more := it.scaling:
        gains = (
            words.say("more_targets", count=more.targets) if more.targets else "",
            words.say("more_times", count=more.times) if more.times else "",
            words.say("on_top", what=words.effect(more.adds)) if more.adds else "",
        )
        key = "at_levels" if not it.level else "each_slot" if more.every == 1 else "every_slots"
        yield words.say(key, count=more.every, what=words.listed(gains))


def _states(acts: Iterable[Act | Way], words: Wording) -> list[str]:
    """What the conditions that they give do, unless every sheet has a place for them."""
    given = dict.fromkeys(key for act in acts for each in act.effects for key in each.gives)
    conditions = words.catalogue.conditions
    given |= dict.fromkeys(each for key in given for each in conditions[key].includes)
    states = (conditions[key] for key in given if key not in words.pack.stats)
    return [_headed(each.name.shown(words.lang), words.condition(each)) for each in states]


def _gear(it: Gear, words: Wording) -> Iterator[str]:
    coins, lang = words.pack.money.coins, words.lang
    price = " ".join(f"{count:,} {coins[id].name.shown(lang)}" for id, count in it.price.items())
    yield words.words(*it.kinds)
    yield _dotted(
        words.say("lot", count=it.lot) if it.lot > 1 else "",
        price,
        words.say("pounds", count=f"{it.pounds:g}") if it.pounds else "",
        words.say("range", usual=it.range[0], longest=it.range[1]) if it.range else "",
    )
    yield words.act(it.use, with_reach=not it.range) if it.use else ""
    yield words.say("two_handed", dice=it.two_handed) if it.two_handed else ""
    yield words.say("rapid", count=it.rapid) if it.rapid > 1 else ""
    yield f"{words.stat('armour')} {it.soak}" if it.soak else ""
    if armour := it.armour:
        dex = {None: "ac_with_dex", 0: "ac_flat"}.get(armour.most_dex, "ac_with_some_dex")
        key = "ac_added" if "shield" in it.kinds else dex
        needs = words.say("needs_strength", score=armour.strength) if armour.strength else ""
        yield _dotted(words.say(key, ac=armour.ac, most=armour.most_dex), needs)
    gear = words.catalogue.gear
    yield words.listed(f"{gear[key].name.shown(lang)} ×{n}" for key, n in it.contents.items())
    if it.by_hand:
        yield it.by_hand.shown(lang)
    elif "magic_item" in it.kinds and not it.use:
        yield words.say("no_rules")
