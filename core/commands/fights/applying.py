"""A pack's own procedures, such as `/apply damage 7 goblin`, for those who are in a fight."""

import re
from dataclasses import dataclass, field
from functools import partial

from core import dice
from core.combat import harm, marks, naming, roster
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.state import Mark
from core.commands.declaration import Call, Slow, Step
from core.commands.fights.table import OpenFight, stored_fight, with_fight
from core.commands.sheet_refs import SheetRef, sheet_named, sheet_of, subject_of
from core.content.catalogues import ready_for
from core.locales import Refusal
from core.rules import Pack, dice_values
from core.rules.belongings import Rest
from core.rules.schema.basics import fold, normalise

_AMOUNT = re.compile(r"((?:\d*d)?\d[a-z\d%]*(?:\s*[-+*]\s*[a-z\d_]+)*)\s*(.*)", re.IGNORECASE)
_TAG = re.compile(r"\[([^\[\]]*)\]")
_REASON = re.compile(r"\([^()]*\)\s*$")
_DEFENCES = {
    "immune": ("immune", "immunity", "免疫"),
    "resistant": ("resistant", "resist", "resisted", "resistance", "half", "抗性", "减半"),
    "vulnerable": ("vulnerable", "vulnerability", "vuln", "double", "易伤"),
}
_FILLERS = ("to", "on", "and", "damage", "点")
_FOR_ANYONE = ("damage", "healing", "condition", "cure")  # A foe can be put through these.


@dataclass
class _Asked:
    amount: str = ""
    kind: str = ""  # Of damage.
    critical: bool = False
    defences: list[str] = field(default_factory=list)
    rest: str = ""  # The words that are none of those.


async def may_matter(call: Call, pack: Pack, procedure: str, details: str) -> bool:
    """Whether the catalogue is worth reading for it."""
    fight, found = await stored_fight(call.tx), _AMOUNT.fullmatch(normalise(details))
    is_other_rules = call.tx.playing and (await call.tx.world()).pack.id != pack.id
    if procedure not in _FOR_ANYONE or is_other_rules:
        return False
    has_words = procedure == "damage" and found is not None and found[2] and pack.catalogue
    return bool(has_words or (fight and fight.fighters))


async def apply(
    procedure: str, details: str, player: str, as_usual: Step, fight: OpenFight
) -> Slow | None:
    """`as_usual` is for whatever concerns nobody in the fight, and no rule of fights."""
    combat, rules = fight.combat, fight.combat.rules
    if procedure in ("condition", "cure"):
        return None if await _condition(fight, procedure, details) else await as_usual(fight.call)
    asked = _read(fight, procedure, details)
    if asked is None or procedure not in (rules.harm.hurt, rules.harm.heal):
        return await as_usual(fight.call)
    if targets := _named(fight, asked.rest):
        await _require_may_change(fight, targets)
    else:
        ref = await _subject(fight, player)
        is_known = combat.playing(ref.character or (ref.own.id if ref.own else "?"))
        if combat.fight.is_on and fight.is_senders_to_run and not (is_known or player):
            raise Refusal("fight.apply_to_whom")
        if not (is_known or asked.defences or asked.kind) or (
            fight.tx.playing and not ref.character
        ):
            return await as_usual(fight.call)
        targets = [await fight.enlist_other(await subject_of(fight.call, player))]
    values = dice_values(combat.book.pack, targets[0].sheet)
    roll = dice.roll_one(asked.amount, combat.dice, values=values, double_dice=asked.critical)
    for target in targets:
        if procedure == rules.harm.heal:
            harm.heal(combat, target, roll.total, rolls=[(roll, None)])
            continue
        own = harm.after_defences(combat, target, asked.kind, roll.total)[1]
        defences = [*dict.fromkeys((*own, *asked.defences))]
        damage = {asked.kind: harm.adjusted(roll.total, defences)}
        harm.hurt(combat, target, damage, asked.critical, rolls=[(roll, None)], causes=(*defences,))
    await fight.save()
    return None


async def _subject(fight: OpenFight, player: str) -> SheetRef:
    call = fight.call
    return await (sheet_named(call, player) if player else sheet_of(call, call.sender))


def _read(fight: OpenFight, procedure: str, details: str) -> _Asked | None:
    book, text = fight.combat.book, _REASON.sub("", normalise(details))
    tags = " ".join(_TAG.findall(text))
    if (found := _AMOUNT.fullmatch(_TAG.sub("", text).strip())) is None:
        return None
    switch = book.pack.procedures[procedure].parameters.get("critical")
    asked, rest = _Asked(found[1]), list[str]()
    for word in f"{tags} {found[2]}".replace(",", " , ").split():
        defence = next((key for key, words in _DEFENCES.items() if word.lower() in words), None)
        kinds = (k for k, each in book.catalogue.words.items() if word.lower() in each.spellings)
        if defence:
            asked.defences.append(defence)
        elif switch and fold(word) in map(fold, switch.name.spellings):
            asked.critical = True
        elif not naming.fighters_called(fight.combat, word) and (kind := next(kinds, None)):
            asked.kind = kind
        elif word.lower() not in _FILLERS or (rest and word.lower() == "and"):
            rest.append(word)
    asked.rest = " ".join(rest).strip(" ,")
    return asked


def _named(fight: OpenFight, words: str) -> list[Actor]:
    """In a fight, a word that is nobody's name is refused. Outside one it may be a reason."""
    combat = fight.combat
    if words and combat.fight.is_on:
        named = [one for each in naming.listed(combat, words) for one in _meant(combat, each)]
        if nobody := next((each for each in named if not each.has_numbers), None):
            raise Refusal("fight.no_numbers", name=nobody.name)
        return named
    tx, public = fight.tx, ready_for(combat.book.pack)
    order = tx.game.initiative if tx.playing else tx.settings.initiative
    is_in_order = any(fold(each.name) == fold(words) for each in order.order)
    if words and (is_in_order or (public and naming.key_of(public.creatures, words))):
        raise Refusal("fight.not_in_a_fight", name=words[:64])
    return []


def _meant(combat: Combat, name: str) -> list[Actor]:
    twins = [each for each in naming.fighters_called(combat, name) if each.is_standing]
    return twins if naming.is_plural(name, twins) else [naming.fighter_called(combat, name)]


async def _require_may_change(fight: OpenFight, targets: list[Actor]) -> None:
    """At a table anyone may hurt a foe, as anyone may attack one."""
    own = await fight.senders()
    if any(each is not own and (each.is_character or fight.is_story) for each in targets):
        await fight.require_runner()


async def _condition(fight: OpenFight, procedure: str, details: str) -> bool:
    """False unless it names a fighter, as in `/apply condition prone goblin`."""
    combat, words = fight.combat, details.split()
    for size in range(1, len(words)):
        key = naming.key_of(combat.book.catalogue.conditions, " ".join(words[:size]))
        if key and (targets := _named(fight, " ".join(words[size:]))):
            await _require_may_change(fight, targets)
            for target in targets:
                if procedure == "condition":
                    marks.give(combat, target, Mark([key]))
                elif not marks.cure(combat, target, [key]):
                    raise Refusal("fight.does_not_have", name=target.name)
            await fight.save()
            return True
    return False


async def require_peace(call: Call) -> None:
    if (fight := await stored_fight(call.tx)) and fight.is_on and fight.has_started:
        raise Refusal("fight.no_rest")


async def require_not_fighting(ref: SheetRef) -> None:
    """A level, or a spell chosen anew, must not be a way out of a tight spot."""
    fight, id = await stored_fight(ref.tx), ref.character or (ref.own.id if ref.own else "?")
    if fight and fight.is_on and fight.has_started and fight.played_as(id):
        raise Refusal("fight.no_changes", name=ref.name)


async def after_rest(call: Call, party: list[SheetRef], length: Rest) -> Slow | None:
    """Ends what has lasted on them since a fight or a spell."""
    ids = [ref.character or (ref.own.id if ref.own else "") for ref in party]
    fight = await stored_fight(call.tx)
    if fight and any(map(fight.played_as, ids)):
        return await with_fight(call, partial(_rest, ids, length))
    return None


async def _rest(characters: list[str], length: Rest, fight: OpenFight) -> None:
    for id in characters:
        roster.rest(fight.combat, id, length)
    await fight.save()
