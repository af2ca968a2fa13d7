"""Who is in a fight: joining and leaving it, its start, and its end."""

from collections.abc import Mapping
from dataclasses import replace

from core.catalogue.acts import Lasting
from core.catalogue.entries import Creature
from core.combat import harm, marks, playing
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.state import Fighter, Mark, Side, Step, Turn
from core.levels.experience import experience, is_due
from core.locales import Refusal
from core.messages import printable
from core.rules import Initiative, roll_initiative
from core.rules.belongings import Rest
from core.rules.initiative import MAX_COMBATANTS
from core.rules.schema.basics import MAX_NAME, fold

SURPRISED = "surprised"
_A_MINUTE, _AN_HOUR = 10, 600  # Rounds.


def add_character(combat: Combat, character: str, name: str) -> Actor:
    if there := combat.fight.played_as(character):
        if there.gone == "absent":
            there.gone = None
            fall_in(combat, [combat.actors[there.id]])
        return combat.actors[there.id]
    actor = _add(combat, name, "party", character=character)
    fall_in(combat, [actor])
    return actor


def add_name(combat: Combat, name: str) -> Actor:
    """Only a place in the order, for someone whose numbers are kept elsewhere."""
    return _add(combat, name, "party")


def add_creatures(
    combat: Combat,
    creature: str | Creature,
    count: int = 1,
    name: str = "",
    side: Side = "foes",
    stats: Mapping[str, int] | None = None,
) -> list[Actor]:
    """Twins are numbered, and a lone one is not, until it gets a twin."""
    fight = combat.fight
    if isinstance(creature, str):
        key = creature
    else:
        key = next((k for k, v in fight.creatures.items() if v == creature), f"own{fight.joined}")
        fight.creatures[key] = creature
    group = _clean(name or combat.creature(key).name.shown(combat.book.lang), MAX_NAME - 3)
    twins = [each for each in combat.actors.values() if fold(each.fighter.group) == fold(group)]
    if len(twins) == 1 and twins[0].name == twins[0].fighter.group:
        twins[0].name = twins[0].fighter.name = _free_name(combat, group, numbered=True)
    added = []
    for _ in range(count):
        own = _free_name(combat, group, numbered=bool(twins) or count > 1)
        added.append(actor := _add(combat, own, side, creature=key, group=group))
        actor.fighter.stats |= stats or {}
        actor.fighter.stats.setdefault(combat.rules.health, actor.stat("max_hp"))
    fall_in(combat, added)
    return added


def _add(combat: Combat, name: str, side: Side, **fields: str) -> Actor:
    fight = combat.fight
    if len(fight.fighters) >= MAX_COMBATANTS:
        raise Refusal("rules.initiative_full", most=MAX_COMBATANTS)
    fight.joined += 1
    fighter = Fighter(f"f{fight.joined}", _free_name(combat, _clean(name, MAX_NAME)), side)
    fighter = fight.fighters[fighter.id] = replace(fighter, **fields)  # type: ignore[arg-type]
    return combat.seat(fighter)


def _clean(name: str, most: int) -> str:
    name = " ".join(printable(name).split())[:most].strip()
    if not fold(name):
        raise Refusal("rules.bad_name", most=MAX_NAME)
    return name


def _free_name(combat: Combat, name: str, numbered: bool = False) -> str:
    taken = {fold(each.name) for each in combat.actors.values()}
    names = (*[name] * (not numbered), *(f"{name} {n}" for n in range(2 - numbered, 99)))
    return next(each for each in names if fold(each) not in taken)


def place(combat: Combat, actor: Actor, total: int) -> None:
    combat.fight.order = combat.fight.order.add(actor.id, total)


def fall_in(combat: Combat, actors: list[Actor]) -> None:
    if combat.fight.has_started:
        _roll_initiative(combat, actors)
        _behold(combat)


def _roll_initiative(combat: Combat, actors: list[Actor], surprised: Side | None = None) -> None:
    """Twins share one roll."""
    groups: dict[str, list[Actor]] = {}
    for actor in actors:
        groups.setdefault(actor.fighter.group or actor.id, []).append(actor)
    for first, *twins in groups.values():
        bonus = 0 if first.side == surprised else _head_start(combat, first)
        added = f"{bonus:+}" if bonus else ""
        roll = roll_initiative(combat.book.pack, first.sheet_now(), combat.dice, added)
        name = f"{first.fighter.group} ×{len(twins) + 1}" if twins else first.name
        combat.tell("initiative", number=roll.total, rolls=[(roll, None)]).who = name
        for each in (first, *twins):
            place(combat, each, roll.total)


def _behold(combat: Combat) -> None:
    """What the sight of a creature does, once in a fight for each kind."""
    sights = {e.fighter.creature: e for e in combat.actors.values() if e.side == "foes"}
    for actor in [each for each in combat.actors.values() if each.fighter.character]:
        for key, foe in sights.items():
            shocks = combat.creature(key).on_sight
            if (
                shocks
                and actor.is_standing
                and (seen := f"{actor.id}:{key}") not in combat.fight.seen
            ):
                combat.fight.seen.append(seen)
                for procedure, text in shocks.items():
                    detail = harm.run(combat, actor, procedure, text) or ""
                    combat.tell("beholds", actor, whom=foe.fighter.group, detail=detail)


def _head_start(combat: Combat, actor: Actor) -> int:
    """For a weapon that is in hand: a character's equipped one, or any of a creature's."""
    if not (readied := combat.rules.readied):
        return 0
    held = {f"item:{each.name}" for each in actor.sheet.items if each.equipped}
    powers = (e for e in actor.powers() if e.id in held or e.id.startswith("action:"))
    return max((readied.get(each.skill, 0) for each in powers), default=0)


def start(combat: Combat, surprised: Side | None = None) -> None:
    """Those who have a place in the order keep it."""
    fight = combat.fight
    placed = {each.name for each in fight.order.order}
    here = (each for each in combat.actors.values() if each.is_present)
    _roll_initiative(combat, [each for each in here if each.id not in placed], surprised)
    for actor in combat.actors.values():
        actor.fighter.turn = Turn()
        if actor.side == surprised and SURPRISED in combat.book.catalogue.conditions:
            marks.give(combat, actor, Mark([SURPRISED], Lasting(until="target_end")))
    _behold(combat)
    combat.next(Step("next_turn"))


def remove(combat: Combat, actor: Actor) -> None:
    """If it was their turn, it passes on."""
    fight = combat.fight
    playing.let_lapse(combat)
    marks.let_go(combat, actor)
    marks.end_where(combat, actor, bool)
    if actor is combat.current:
        actor.fighter.gone = "fled"
        playing.end_turn(combat)
    ids = [each.name for each in fight.order.order]
    if actor.id in ids:
        heir = ids[(ids.index(actor.id) + 1) % len(ids)]
        for mark in (mark for each in fight.fighters.values() for mark in each.marks):
            mark.clock = heir if mark.clock == actor.id else mark.clock
        fight.order = fight.order.remove(actor.id)
    combat.leave(actor)


def share_experience(combat: Combat) -> None:
    """For the foes who are beaten, in equal shares among the living."""
    key = combat.rules.experience if combat.manner.gives_experience else None
    actors = combat.actors.values()
    beaten = (each for each in actors if each.side == "foes" and not each.is_standing)
    total = sum(each.profile.creature.xp for each in beaten if each.profile.creature)
    party = [each for each in actors if each.is_character and each.fighter.gone != "absent"]
    party = [each for each in party if not each.is_dead]
    if key in combat.book.pack.stats and key and party and (share := total // len(party)):
        for actor in party:
            actor.fighter.stats[key] = experience(combat.book.pack, actor.sheet_now()) + share
        kind = "experience" if len(party) > 1 else "experience_alone"
        combat.tell(kind, whom=combat.listed(party), number=share)
        for actor in party:
            # A story says so at the end of each turn.
            if not combat.manner.strict and is_due(combat.book.pack, actor.sheet_now()):
                combat.tell("level_due", actor)


def disband(combat: Combat) -> None:
    """What lasts a minute or less ends with it. The party keeps the rest, until it rests."""
    fight = combat.fight
    fight.question, fight.agenda, fight.order = None, [], Initiative()
    told = len(combat.events)
    for actor in [*combat.actors.values()]:
        marks.end_where(combat, actor, _is_brief if actor.fighter.character else bool)
    for actor in [*combat.actors.values()]:
        fighter = actor.fighter
        marks.cure(combat, actor, [k for k, each, _ in actor.held.values() if each.shaken_off])
        fighter.turn, fighter.plans, fighter.gone = Turn(), (), None
        fighter.spot, fighter.far = 0, False
        for power in actor.powers() if fighter.spent else ():  # There is time to reload, too.
            fighter.spent.pop(power.magazine, None)
            if power.uses and power.uses.per == "fight":
                fighter.spent.pop(power.tally, None)
        if combat.rules.health not in combat.book.pack.stats:
            fighter.stats.pop(combat.rules.health, None)
    drop_idle(combat)
    del combat.events[told:]
    fight.id, fight.creatures, fight.used, fight.seen = "", {}, [], []
    fight.spares = False


def drop_idle(combat: Combat) -> None:
    """Between fights, only those are kept who have something that lasts."""
    for actor in [*combat.actors.values()]:
        if not (actor.is_character and (actor.fighter.marks or actor.fighter.spent)):
            combat.leave(actor)


def _is_brief(mark: Mark) -> bool:
    lasting = mark.lasting
    is_shaken_off = lasting.escape or lasting.save_again or lasting.ends_on
    return bool(mark.left <= _A_MINUTE + 1 if mark.left is not None else is_shaken_off)


def rest(combat: Combat, character: str, length: Rest) -> None:
    if (fighter := combat.fight.played_as(character)) is None:
        return
    actor = combat.actors[fighter.id]
    for mark in [*fighter.marks]:
        if mark.left is not None and (length == "long" or mark.left <= _AN_HOUR + 1):
            marks.remove(combat, actor, mark)
    short = {each.tally for each in actor.powers() if each.uses and each.uses.per != "long"}
    fighter.spent = {k: n for k, n in fighter.spent.items() if length == "short" and k not in short}
