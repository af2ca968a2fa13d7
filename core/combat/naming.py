"""Finds the fighter, power, creature or condition that typed words mean."""

import re
from collections.abc import Iterable, Mapping

from core.catalogue.entries import Catalogue, Gear, Spell
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.rulebook import Rulebook
from core.locales import Refusal, nearest, unknown
from core.messages.words import phrase
from core.rules.schema.basics import Named, fold
from core.rules.things import find_item

_LIST = re.compile(r"\s*(?:[,，、;；&]|\band\b|(?<!\S)-t\b|和)\s*", re.IGNORECASE)
_ARTICLE = re.compile(r"^\s*(?:the|an?|my|@)(?:(?<=@)|\s+)", re.IGNORECASE)
_NUMBERED = re.compile(r"(.*?)#?(\d+)号?")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_SELF = ("me", "self", "myself", "我", "自己")
_ALL = ("all", "everyone", "全部", "所有")


def _folded(typed: str) -> str:
    return fold(_ARTICLE.sub("", typed))


def singulars(name: str) -> list[str]:
    """What a folded name may be the plural of, and itself."""
    endings = (("ies", "y"), ("ves", "f"), ("men", "man"), ("es", ""), ("s", ""))
    return [name, *(name.removesuffix(old) + new for old, new in endings if name.endswith(old))]


def fighters_called(combat: Combat, typed: str) -> list[Actor]:
    """One by name, or all the twins of a group. None, if it is nobody's."""
    name, actors = _folded(typed), [*combat.actors.values()]
    if not name:
        return []
    exact = [each for each in actors if fold(each.name) == name]
    # The Referee knows people by their ids.
    exact = exact or [e for e in actors if name in map(fold, (e.fighter.character, e.fighter.npc))]
    if exact:
        return exact
    stem, number = _numbered(typed)

    def words(actor: Actor) -> list[str]:
        creature, own = actor.profile.creature, actor.fighter.group or actor.name
        spellings = (own, *(creature.name.spellings if creature else ()))
        return [*map(fold, spellings), *map(fold, own.split())]

    stems = singulars(stem)
    fitting = [each for each in actors if any(word in stems for word in words(each)[:1])]
    fitting = fitting or [each for each in actors if any(word in stems for word in words(each))]
    fitting = fitting or [each for each in actors if stem and words(each)[0].startswith(stem)]
    if number:
        fitting = [each for each in fitting if each.name.rpartition(" ")[2] == number]
    if len({each.fighter.group or each.id for each in fitting}) > 1:
        raise Refusal("fight.which", name=typed[:64], names=combat.listed(fitting))
    return fitting


def _numbered(typed: str) -> tuple[str, str]:
    """`goblin 2` and `the second goblin` are `goblin` and `2`."""
    first, _, rest = _ARTICLE.sub("", typed).strip().lower().partition(" ")
    if rest and first in _ORDINALS:
        return fold(rest), str(_ORDINALS.index(first) + 1)
    found = _NUMBERED.fullmatch(name := _folded(typed))
    return (found[1], found[2]) if found else (name, "")


def is_plural(typed: str, group: list[Actor]) -> bool:
    """Whether it names all of these twins, as `wolves` does and `wolf` does not."""
    return bool(group) and fold(group[0].fighter.group) in singulars(_folded(typed))[1:]


def fighter_called(combat: Combat, typed: str) -> Actor:
    found = fighters_called(combat, typed)
    found = [each for each in found if each.is_standing] or found
    if len(found) > 1:
        raise Refusal("fight.which", name=typed[:64], names=combat.listed(found))
    if not found:
        raise no_fighter(combat, typed)
    return found[0]


def no_fighter(combat: Combat, typed: str) -> Refusal:
    return unknown("fight.no_fighter", typed.strip(), (e.name for e in combat.actors.values()))


def listed(combat: Combat, typed: str) -> list[str]:
    """A name may itself have an `and` in it."""
    return (
        [typed] if fighters_called(combat, typed) else [*filter(None, _LIST.split(typed.strip()))]
    )


def targets_called(combat: Combat, actor: Actor, typed: str, several: bool) -> list[Actor]:
    """Of twins who are named together, a power with one target takes the nearest who stands."""
    targets: list[Actor] = []
    for each in listed(combat, typed):
        if fold(each) in _SELF:
            found = [actor]
        elif fold(each) in _ALL:
            found = combat.foes_of(actor)
        elif each.isdecimal() and targets:  # As in `goblin 1, 2`.
            found = fighters_called(combat, f"{targets[-1].fighter.group} {each}")
        else:
            found = fighters_called(combat, each)
        if not found:
            raise no_fighter(combat, each)
        found = [one for one in found if one.is_standing] or found[:1]
        found.sort(key=lambda one: actor.band_to(one) != "engaged")
        targets += found if several else found[:1]
    return targets


def foes_described(combat: Combat, actor: Actor, text: str) -> list[Actor]:
    """`the big one`, by what the table can see. The best fit is first."""
    said = phrase(text)
    foes = sorted(combat.foes_of(actor), key=lambda each: actor.band_to(each) != "engaged")

    def size(foe: Actor) -> int:
        return -sum(map(foe.profile.is_within, combat.rules.sizes))

    def has(words: str) -> bool:
        return any(phrase(each) in said for each in words.split())

    if has("big bigger biggest large largest huge 大个 最大"):
        return sorted(foes, key=size, reverse=True)
    if has("small smaller smallest little 小个 最小"):
        return sorted(foes, key=size)
    if has("wounded hurt injured bloodied weakest 受伤"):
        return sorted(foes, key=lambda each: (each.health == "unhurt", each.health == "hurt"))
    return foes if has("nearest closest enemy enemies foe foes any them 最近 敌人") else []


def power_called(actor: Actor, typed: str) -> Power | None:
    """Their own by its name, then the catalogue's by its name, then their own by a part of it."""
    name, own = _folded(typed), [*actor.powers()]
    exact = [each for each in own if name in _spellings(each)]
    if exact:  # What they may do as a bonus action, they would rather.
        has_bonus = actor.fighter.turn.bonus > 0
        return next((e for e in exact if has_bonus and e.id.startswith("bonus:")), exact[0])
    catalogue = actor.profile.book.catalogue
    if spell := key_of(catalogue.spells, typed):
        return actor.power(f"spell:{spell}")
    if any(isinstance(each, Gear) and each.use for each in catalogue.named(name)):
        return actor.power(f"item:{_ARTICLE.sub('', typed).strip()}")
    formula = next((each for each in actor.sheet.formulas if fold(each) == name), None)
    parts = [e for e in own if len(name) > 2 and any(name in each for each in _spellings(e))]
    if not formula and len({each.name.en for each in parts}) == 1:
        return parts[0]
    held = [each for each in parts if each.id in _in_hand(actor)]
    if not formula and len(held) == 1:  # Of their axes, it is the one in their hand.
        return held[0]
    item = find_item(actor.sheet.items, typed)
    return actor.power(f"item:{carried}") if (carried := formula or (item and item.name)) else None


def _in_hand(actor: Actor) -> set[str]:
    return {f"item:{each.name}" for each in actor.sheet.items if each.equipped}


def spell_called(actor: Actor, typed: str) -> Power | None:
    """Shield is the spell, though they carry one too."""
    spells, name = actor.profile.book.catalogue.spells, _folded(typed)
    if key := key_of(spells, typed):
        return actor.power(f"spell:{key}")
    ways = (actor.power(f"way:{key}:{way}") for key, each in spells.items() for way in each.ways)
    return next((e for e in ways if e and name in _spellings(e)), None) or power_called(
        actor, typed
    )


def no_power(actor: Actor, typed: str) -> Refusal:
    own = [each for power in actor.powers() for each in power.name.spellings]
    entries = actor.profile.book.catalogue.entries
    known = (each for each in entries if isinstance(each, Spell) or getattr(each, "use", None))
    others = (word for each in known for word in each.name.spellings)
    if guess := nearest(typed, own) or nearest(typed, others, cutoff=80):
        return Refusal("rules.did_you_mean", name=typed[:64], guess=guess)
    lang = actor.profile.book.lang
    names = ", ".join([*dict.fromkeys(each.name.shown(lang) for each in actor.powers())][:20])
    return Refusal("fight.no_power", name=actor.name, power=typed[:64], names=names)


def _spellings(power: Power) -> Iterable[str]:
    return map(fold, (*power.name.spellings, power.id.partition(":")[2]))


def key_of(entries: Mapping[str, Named], typed: str) -> str | None:
    for name in singulars(_folded(typed)):
        for key, entry in entries.items():
            if name == fold(key) or any(name == fold(each) for each in entry.name.spellings):
                return key
    return None


def alias_in(book: Rulebook, typed: str) -> str:
    """A wolf is still called a wolf, though it has a beast's numbers."""
    if (key := key_of(book.catalogue.creatures, typed)) is None:
        return ""
    wanted = {*singulars(_folded(typed))}
    also = () if fold(key) in wanted else book.catalogue.creatures[key].name.also
    fitting = (e for e in also if fold(e) in wanted and e.isascii() != (book.lang == "zh"))
    return next(fitting, "").capitalize()


def condition_called(catalogue: Catalogue, typed: str) -> str:
    if key := key_of(catalogue.conditions, typed):
        return key
    names = (word for each in catalogue.conditions.values() for word in each.name.spellings)
    raise unknown("fight.no_condition", typed, names)
