"""Reads an order: exactly from a command, or loosely from a sentence."""

import re
from collections.abc import Callable

from core.combat import naming
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.powers import Power
from core.combat.state import Order
from core.combat.worth import accuracy, worth
from core.locales import Refusal
from core.messages.words import phrase
from core.rules.initiative import MAX_COMBATANTS
from core.rules.schema.basics import normalise

VERBS = {
    "ready": ("ready", "预备", "准备"),
    "closer": ("closer", "approach", "engage", "advance", "靠近", "接近"),
    "away": ("away", "retreat", "back", "后退", "远离"),
    "flee": ("flee", "run", "逃跑", "逃走"),
    "yield": ("yield", "surrender", "投降"),
    "escape": ("escape", "free", "挣脱"),
    "wait": ("wait", "pass", "等待", "跳过"),
}
_STRIKING = """
    attack hit strike fight kill stab slash swing shoot fire cut 攻击 打 砍 刺 射 杀
""".split()  # noqa: SIM905
_WITH = re.compile(r"(?:^|\s)(?:with|using|w/)(?:\s|$)|\s*使?用\s*", re.IGNORECASE)
_WEAPON_FIRST = re.compile(r"使?用\s*(.+?)\s*(?:攻击|射击|[打砍刺射捅])\s*(.+)")
_NEEDLESS = re.compile(r"^(?:drink|quaff|throw|cast|take|喝下?)\s*", re.IGNORECASE)
_TOWARDS = re.compile(r"^(?:at|on|to|-t)\s", re.IGNORECASE)
_JOINED = re.compile(r"(?:^|\s)(?:with|and|at)$|[,，]$", re.IGNORECASE)
_AT = re.compile(r"(?:^|\s)(?:at|on|-t)(?:\s|$)|\s+[对给]\s*|\s*(?=@)", re.IGNORECASE)
_SLOT = re.compile(
    r"\s(?:at\s)?\(?(?:level|slot|lvl|-l)[\s:]*(\d{1,2})\)?(?!\S)"
    r"|\s(?:at\s)?\(?(\d)(?:\s?[环環]|(?:st|nd|rd|th)[\s-]level(?:\sslot)?\)?)",
    re.IGNORECASE,
)
_AS = re.compile(r"(?:^|\s)(?:as|扮演)\s+(.+)$", re.IGNORECASE)


def mentions(text: str, name: str) -> bool:
    return any(phrase(each) in phrase(text) for each in (name, f"{name}s") if each.strip())


def tells_of_a_blow(text: str) -> bool:
    return any(mentions(text, word) for word in _STRIKING)


def split_actor(typed: str) -> tuple[str, str]:
    """What is done, and by whom if it ends in `as goblin 2`."""
    found = _AS.search(typed)
    return (typed[: found.start()], found[1]) if found else (typed, "")


def attack(combat: Combat, actor: Actor, typed: str) -> Order:
    """`goblin 2 with longsword adv`. Either half may be left out."""
    typed, order = _with_modifiers(combat, typed)
    power, whom = _weapon_and_target(combat, actor, _without_riders(actor, typed))
    if power is None:
        aimed = naming.targets_called(combat, actor, whom, several=False)
        power = usual_attack(actor, next(iter(aimed), None))
    return _aimed(combat, actor, power, whom, order)


def _weapon_and_target(combat: Combat, actor: Actor, typed: str) -> tuple[Power | None, str]:
    """They may come in either order, with or without a word between."""
    found = _WEAPON_FIRST.fullmatch(typed)
    if found and (power := naming.power_called(actor, found[1])):
        return power, found[2]
    whom, what = (each.strip() for each in (*_WITH.split(typed, maxsplit=1), "")[:2])
    if whom and what:
        if power := naming.power_called(actor, what):
            return power, whom
        raise naming.no_power(actor, what)
    if not what and (not whom or naming.fighters_called(combat, whom)):
        return None, whom
    power, rest = _leading_power(actor, what or whom, naming.power_called)
    if power:
        return power, rest
    if what:
        raise naming.no_power(actor, what)
    words = whom.split()
    for size in range(1, min(len(words), 6)):
        if naming.fighters_called(combat, target := " ".join(words[:size])) and (
            power := naming.power_called(actor, " ".join(words[size:]))
        ):
            return power, target
    return None, whom


def _without_riders(actor: Actor, typed: str) -> str:
    """Sneak Attack is added unasked, and a smite is offered once the blow has landed."""
    traits = actor.profile.traits.values()
    names = [each.name for each in traits if "damage" in each.adds and not each.grants]
    names += (each.name for each in actor.powers() if each.act.when == "hitting")
    for word in (word for each in names for word in each.spellings):
        if f" {typed.lower()}".endswith(f" {word.lower()}"):
            return _JOINED.sub("", typed[: -len(word)].rstrip())
    return typed


def cast(combat: Combat, actor: Actor, typed: str) -> Order:
    """`magic missile at goblin 1, goblin 2 level 2`."""
    return _used(combat, actor, typed, naming.spell_called)


def deed(combat: Combat, actor: Actor, typed: str) -> Order:
    """`dodge`, `shove goblin`, `second wind`, `closer ogre` or `ready longbow`."""
    word, _, rest = normalise(typed).partition(" ")
    verb = next((verb for verb, words in VERBS.items() if word.lower() in words), None)
    if verb == "ready":
        usual = Order(power=usual_attack(actor, None).id)
        return (_used(combat, actor, rest, naming.power_called) if rest else usual).but(do=verb)
    if verb is None and not _leading_power(actor, typed, naming.power_called)[0]:
        typed = _NEEDLESS.sub("", typed) or typed
    if verb is None or (naming.power_called(actor, typed) and rest):
        return _used(combat, actor, typed, naming.power_called)
    aimed = naming.targets_called(combat, actor, rest, several=False)
    return Order.model_validate({"do": verb, "targets": [each.id for each in aimed]})


def loosely(combat: Combat, actor: Actor, what: str, whom: str) -> Order:
    """From the Referee's words, or from a whole sentence of a player's."""
    said, order = _with_modifiers(combat, what, only_slot=True)
    power = naming.power_called(actor, said) if len(said.split()) < 5 else None
    named = [(word, e) for e in actor.powers() for word in e.name.spellings if mentions(said, word)]
    power = power or max(named, key=lambda pair: len(pair[0]), default=("", None))[1]
    targets = _mentioned(combat, actor, whom, power)
    verbs = (verb for verb, words in VERBS.items() if any(mentions(said, each) for each in words))
    verb = next(verbs, None)
    is_striking = tells_of_a_blow(said)
    if power is None and verb and not is_striking and verb != "ready":
        return Order.model_validate({"do": verb, "targets": [each.id for each in targets[:1]]})
    if power is None and not (is_striking or verb or not said.strip()):
        raise naming.no_power(actor, said.strip())
    power = power or usual_attack(actor, next(iter(targets), None))
    if power.act.reach == "self" and power.act.side == "ally":  # As in dodging the ogre.
        targets = []
    most = _most_targets(power, order)
    order = order.but(power=power.id, targets=tuple(each.id for each in targets[:most]))
    order = order.but(slot=order.slot if power.slot else 0)
    return order.but(do="ready") if verb == "ready" else order


def usual_attack(actor: Actor, target: Actor | None) -> Power:
    """Their best weapon that costs nothing to use, and can reach."""
    is_far = target is not None and actor.band_to(target) == "far"

    def rating(power: Power) -> tuple[bool, bool, float]:
        is_basic, is_bow = power.id.startswith("act:"), power.act.attack == "ranged"
        reaches = not is_far or power.act.attack != "melee"
        is_awkward = is_bow and not is_far and actor.rules.point_blank < 0
        return (
            reaches and not is_basic,
            not is_awkward,
            worth(actor, power) * accuracy(actor, power),
        )

    weapons = (
        each
        for each in actor.powers()
        if each.is_weapon and each.act.cost == "action" and not (each.points or each.consumes)
        if actor.can_afford(each) and each.id != f"act:{actor.rules.improvised}"
        if not each.id.startswith("rapid:")
    )
    if best := max(weapons, key=rating, default=None):
        return best
    raise Refusal("fight.unarmed", name=actor.name)


_Finder = Callable[[Actor, str], Power | None]


def _used(combat: Combat, actor: Actor, typed: str, find: _Finder) -> Order:
    typed, order = _with_modifiers(combat, typed)
    if power := find(actor, typed):
        return _aimed(combat, actor, power, "", order)
    first = _AT.search(typed)
    power, rest = _leading_power(actor, typed, find)  # Which may be Lay on Hands.
    if first and len(typed) - len(rest) <= first.end():
        power, rest = find(actor, typed[: first.start()]), typed[first.end() :]
    if power is None:
        raise naming.no_power(actor, typed[: first.start() if first else None].strip())
    return _aimed(combat, actor, power, rest, order)


def _leading_power(actor: Actor, typed: str, find: _Finder) -> tuple[Power | None, str]:
    words = typed.split()
    for size in range(min(len(words), 6), 0, -1):
        if power := find(actor, " ".join(words[:size])):
            return power, _TOWARDS.sub("", " ".join(words[size:]))
    return None, typed


def _aimed(combat: Combat, actor: Actor, power: Power, whom: str, order: Order) -> Order:
    most = _most_targets(power, order)
    targets = naming.targets_called(combat, actor, whom, several=most > 1)
    if len(targets) > most and len(naming.listed(combat, whom)) == 1:
        targets = targets[:most]  # They were named as a group.
    return order.but(power=power.id, targets=tuple(each.id for each in targets))


def _most_targets(power: Power, order: Order) -> int:
    act = power.at(order.slot).act
    return max(act.times, (act.catches or MAX_COMBATANTS) if act.targets == "area" else act.targets)


def _with_modifiers(combat: Combat, typed: str, only_slot: bool = False) -> tuple[str, Order]:
    """Takes out `level 3` and, from the end, `adv`, `dis` and a kind of cover."""
    typed, order = f" {normalise(typed)}", Order()
    if found := _SLOT.search(typed):
        typed, order = typed.replace(found[0], " "), Order(slot=int(found[1] or found[2]))
    edge, conditions = combat.book.check_rule.edge, combat.book.catalogue.conditions
    covers = {key: each for key, each in conditions.items() if key.endswith("cover")}
    endings = [(word, "", by) for by, t in ((1, edge.up), (-1, edge.down)) for word in t.spellings]
    endings += ((word, key, 0) for key, each in covers.items() for word in each.name.spellings)
    endings.sort(key=lambda each: -len(each[0]))
    while not only_slot and (
        ending := next((e for e in endings if typed.lower().endswith(f" {e[0].lower()}")), None)
    ):
        typed = _JOINED.sub("", typed[: -len(ending[0])].rstrip())
        order = order.but(cover=ending[1] or order.cover, edge=order.edge + ending[2])
    return typed.strip(), order


def _mentioned(combat: Combat, actor: Actor, text: str, power: Power | None) -> list[Actor]:
    try:
        return naming.targets_called(combat, actor, text, several=True)
    except Refusal:
        wants_ally = power is not None and power.act.side == "ally"
        side = [e for e in combat.actors.values() if (e.side == actor.side) == wants_ally]
        if by_name := [each for each in side if mentions(text, each.name)]:
            return by_name
        standing = sorted(combat.foes_of(actor), key=lambda e: actor.band_to(e) != "engaged")
        by_kind = [e for e in standing if mentions(text, (e.fighter.group or e.name).split()[-1])]
        return [] if wants_ally else by_kind or naming.foes_described(combat, actor, text)[:1]


def answer(combat: Combat, actor: Actor, said: str) -> Order | None:
    """If they are being asked something, and their words name one of the answers."""
    question = combat.fight.question
    for id in question.options if question and question.who == actor.id else ():
        option = combat.rules.defences.get(id) or actor.power(id)
        if option and any(mentions(said, each) for each in option.name.spellings):
            return Order(do="answer", power=id, slot=_with_modifiers(combat, said, True)[1].slot)
    return None
