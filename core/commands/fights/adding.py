"""`/fight add`: creatures from the catalogue or as typed, and the party."""

import re

from core import dice
from core.catalogue.entries import Creature
from core.combat import naming, roster, stand_ins
from core.combat.actors import Actor
from core.combat.state import Side
from core.commands.fights.table import OpenFight
from core.commands.parties import party_of
from core.commands.sheet_refs import players, sheet_named
from core.content.catalogues import ready_for
from core.locales import Refusal, unknown
from core.messages import Markdown, join, new_id
from core.rules import Initiative
from core.rules.schema.basics import fold, normalise
from core.world.fighting import muster

MAX_AT_ONCE = 20
MAX_UNASKED = 12  # Characters that are brought in without joining.
MAX_NUMBER = 9999
MAX_SCORE = 500  # With any bonus, a check can still take it.

_SETTING = re.compile(r"\s([^\W\d][^\W\d]*)[\s:=]*([+-]?\d+(?:d\d+(?:[+-]\d+)?)?|d\d+)(?!\S)")
_COUNT = re.compile(
    r"^(?:(\d+)\s*[x×个只]?\s*)?(.*?)(?:\s*[x×*]\s*(\d+)|\s(\d+)|(?<=[^\x00-\x7f])(\d+))?$"
)
_BETWEEN_KINDS = re.compile(r"[,，;；、]|\s(?:and|&|\+)\s|和(?=[\d一两二三四五六])", re.IGNORECASE)
_IN_WORDS = re.compile(r"(an?|one|two|three|four|five|six)\s+|([一两二三四五六])[个只名头]", re.I)
_NUMBERS = {
    word: n
    for n, words in enumerate(
        ("a an one 一", "two 两 二", "three 三", "four 四", "five 五", "six 六"), 1
    )
    for word in words.split()
}
_NAMED = re.compile(r"\s(?:named|called|name:?|名叫)\s*(.+)$", re.IGNORECASE)
_SWITCHES = {"ally": ("ally", "allies", "友方"), "far": ("far", "远处")}
_OWN_WORDS = {
    "hp": ("hp", "health", "生命", "生命值"),
    "max_hp": ("hpmax", "max"),
    "init": ("init", "initiative", "先攻"),
    "attack": ("attack", "atk", "攻击"),
    "damage": ("damage", "dmg", "伤害"),
}


def read_settings(fight: OpenFight, text: str) -> tuple[str, dict[str, str]]:
    """`ogre hp 59 ac 11` is `ogre`, and its numbers by their ids."""
    book, given = fight.combat.book, {}

    def take(found: re.Match[str]) -> str:
        word = found[1].lower()
        key = next((key for key, words in _OWN_WORDS.items() if word in words), None)
        key = key or naming.key_of(book.rules.stats, word) or book.pack.stat_id(word)
        if key is None:
            return found[0]
        most = MAX_NUMBER if key in ("hp", "max_hp", "damage", book.rules.health) else MAX_SCORE
        if key == "damage" and _most_of(found[2]) > most:
            raise Refusal("fight.too_much_damage", most=most)
        is_number = found[2].lstrip("+-").isdecimal()
        if key != "damage" and not (is_number and abs(int(found[2])) <= most):
            raise Refusal("fight.bad_number", name=found[1], most=most)
        given[key] = found[2]
        return ""

    first, space, rest = normalise(text).partition(" ")
    return (first + _SETTING.sub(take, space + rest)).strip(), given


def _most_of(damage: str) -> int:
    count, sides, added = re.findall(r"(\d*)(?:d(\d+))?(?:[+-](\d+))?$", damage.lstrip("+-"))[0]
    return int(count or 1) * int(sides or 1) + int(added or 0)


async def add(fight: OpenFight, text: str) -> None:
    await fight.require_runner()
    if not text.strip():
        raise Refusal("fight.add_how")
    combat, was_on = fight.combat, fight.combat.fight.is_on
    left_out = Markdown("") if was_on else await gather_party(fight)
    added = await add_all(fight, text)
    if not combat.fight.is_on:
        raise Refusal("fight.foe_first")
    if not was_on:
        _begin(fight)
    names = join((each.name for each in added), fight.tx.say("status.comma"))
    await fight.save(join([fight.tx.say("fight.added", names=names), left_out]), anew=not was_on)


async def add_all(fight: OpenFight, text: str) -> list[Actor]:
    is_one = naming.key_of(fight.combat.book.catalogue.creatures, text)
    kinds = [text] if is_one else filter(str.strip, _BETWEEN_KINDS.split(text))
    return [actor for each in kinds for actor in await _add_one(fight, each.strip())]


async def _add_one(fight: OpenFight, text: str) -> list[Actor]:
    combat, creatures = fight.combat, fight.combat.book.catalogue.creatures
    is_player = any(fold(name) == fold(text) for name, _ in await players(fight.call))
    if text.startswith("@") or (is_player and not naming.key_of(creatures, text)):
        return [await fight.enlist_other(await sheet_named(fight.call, text))]
    text, given = read_settings(fight, text)
    words = text.split()
    switches = {
        k for k, spellings in _SWITCHES.items() if {*spellings} & {*map(str.lower, words[1:])}
    }
    text = " ".join(w for w in words if not any(w.lower() in _SWITCHES[k] for k in switches))
    text, name = (text[: found.start()], found[1]) if (found := _NAMED.search(text)) else (text, "")
    if found := _IN_WORDS.match(text):
        text = f"{_NUMBERS[(found[1] or found[2]).lower()]} {text[found.end() :]}"
    parts = _COUNT.fullmatch(text)
    assert parts
    kind, count = parts[2], int(next(filter(None, parts.group(1, 3, 4, 5)), "1")[:9])
    if not 1 <= count <= MAX_AT_ONCE:
        raise Refusal("fight.bad_count", most=MAX_AT_ONCE)
    place = given.pop("init", None)
    if health := given.pop("hp", None):
        given = {"max_hp": health} | given | {combat.rules.health: health}
    creature = _creature(fight, kind, given)
    stats = {key: int(number) for key, number in given.items()}
    side: Side = "party" if "ally" in switches else "foes"
    name = name or naming.alias_in(combat.book, kind)
    added = roster.add_creatures(combat, creature, count, name, side, stats)
    for actor in added:
        actor.fighter.far = "far" in switches
        if place is not None:
            roster.place(combat, actor, int(place))
    return added


def _creature(fight: OpenFight, kind: str, given: dict[str, str]) -> str | Creature:
    """It takes an attack's numbers out of `given`."""
    book, bonus, damage = fight.combat.book, given.pop("attack", None), given.pop("damage", "")
    key, creatures = naming.key_of(book.catalogue.creatures, kind), book.catalogue.creatures
    if int(given.get("max_hp", 1)) < 1:
        raise Refusal("fight.bad_number", name="hp", most=MAX_NUMBER)
    if key is None and "max_hp" not in given:
        raise unknown("fight.no_creature", kind, public_creatures(fight))
    if key and bonus is None and not damage:
        return key
    creature = (
        creatures[key] if key else stand_ins.nearest_in_health(book, kind, int(given["max_hp"]))
    )
    if damage:
        dice.validate(damage)
        damage = book.rules.as_damage(damage)
    if bonus is None and not damage:
        return creature
    return stand_ins.with_attack(creature, None if bonus is None else int(bonus), damage)


def public_creatures(fight: OpenFight) -> list[str]:
    """A guess must not give away one of a seed's own."""
    catalogue = ready_for(fight.combat.book.pack)
    creatures = catalogue.creatures.values() if catalogue else ()
    return [word for each in creatures for word in each.name.spellings]


def _begin(fight: OpenFight) -> None:
    """An order that `/init` has kept so far goes on in the fight."""
    tx, combat = fight.tx, fight.combat
    combat.fight.id = new_id()
    order = tx.game.initiative if tx.playing else tx.settings.initiative
    (tx.update if tx.playing else tx.configure)(initiative=Initiative())
    for entry in order.order:
        named = [e for e in combat.actors.values() if fold(entry.name) in _names_of(e)]
        for actor in named or [roster.add_name(combat, entry.name)]:
            roster.place(combat, actor, entry.total)
    if order.current:
        ids = [each.name for each in combat.fight.order.order]
        up = (e.id for e in combat.actors.values() if fold(order.current.name) in _names_of(e))
        turn = min(map(ids.index, up), default=0)
        combat.fight.order = combat.fight.order.but(round=order.round, turn=turn)
        roster.fall_in(combat, [each for each in combat.actors.values() if each.id not in ids])


def _names_of(actor: Actor) -> tuple[str, str]:
    return fold(actor.name), fold(actor.fighter.group)


async def gather_party(fight: OpenFight) -> Markdown:
    """Brings in the characters who play here. Returns a word for those who must join themselves."""
    tx = fight.tx
    if tx.playing:
        muster(fight.combat, await tx.world(), tx.game.party)
        return Markdown("")
    party, left_out = await party_of(fight.call), []
    for ref in party if len(party) <= MAX_UNASKED else ():
        if await fight.may_enlist(ref):
            await fight.enlist(ref)
        else:
            left_out.append(tx.say("fight.must_join", name=ref.name))
    return join(left_out)
