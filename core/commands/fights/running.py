"""Running a fight: its start and end, its turns, and a game master's corrections."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core.catalogue.acts import Lasting
from core.combat import harm, marks, naming, playing, roster
from core.combat.actors import Actor
from core.combat.state import Mark, Order, Side
from core.commands.declaration import Slow
from core.commands.fights import acting, adding
from core.commands.fights.table import OpenFight, with_fight
from core.locales import Refusal, plain
from core.messages import join
from core.rules.changes import require_within
from core.rules.schema.basics import PackRefusal
from core.rules.sheets import Reader, stat_name
from core.table import tracker
from core.world.weighing import LEAST_CHANCE

_SURPRISED: dict[str, Side] = {
    **dict.fromkeys(("party", "us", "players", "队伍", "我方"), "party"),
    **dict.fromkeys(("foes", "them", "enemies", "敌人", "敌方"), "foes"),
}
_SWITCH = {"": True, "on": True, "开": True, "off": False, "关": False}
_ROUNDS = re.compile(r"(.*?)\s+(?:for\s+)?(\d{1,4})\s*(?:rounds?|轮)?")


async def show(fight: OpenFight, text: str = "") -> None:
    tx, combat, sender = fight.tx, fight.combat, fight.call.sender
    if not combat.fight.is_on:
        fight.call.reply.post("notice", tx.say("fight.none"), data={"fighters": []})
        return
    # A keeper who has not looked behind the screen is a player like the rest.
    may_look = fight.is_senders_to_run and (not fight.is_story or tx.game.keeper_looked)
    if may_look:
        numbers = join([tracker.text(tx, combat, with_numbers=True), *_for_the_runner(fight)])
        tx.to(sender).post("secret", numbers, data={"fighters": tracker.figures(combat, True)})
    if fight.before and combat.fight.fighters.keys() != fight.before.fighters.keys():
        await fight.save(anew=True)  # Someone's character has gone, and may have had the turn.
    else:
        tracker.show(tx, combat, anew=True)


def _for_the_runner(fight: OpenFight) -> list[str]:
    """What code leaves to them."""
    kinds = {
        each.fighter.group: each for each in fight.combat.actors.values() if each.fighter.group
    }
    lang = fight.tx.lang
    return [*_legendary_actions(fight)] + [
        fight.tx.say(
            "fight.by_hand", name=name, trait=it.name.shown(lang), text=it.by_hand.shown(lang)
        )
        for name, actor in kinds.items()
        for it in actor.profile.traits.values()
        if it.by_hand
    ]


def _legendary_actions(fight: OpenFight) -> Iterator[str]:
    """They have no buttons, since they come in the turns of others."""
    for actor in (each for each in fight.combat.actors.values() if each.is_standing):
        names = [each.name.shown(fight.tx.lang) for each in actor.powers() if each.points]
        if names and not fight.combat.is_played_by_code(actor):
            left = actor.fighter.turn.legendary
            yield fight.tx.say(
                "fight.legendary", name=actor.name, left=left, names=", ".join(names), one=names[-1]
            )


async def start(fight: OpenFight, text: str) -> None:
    fight.require_on()
    await fight.require_runner()
    words = [each for each in text.lower().split() if each not in ("surprise", "surprised", "突袭")]
    if fight.combat.fight.has_started:
        raise Refusal("fight.has_started")
    if text.strip() and (len(words) != 1 or words[0] not in _SURPRISED):
        raise Refusal("fight.start_how")
    has_party = any(each.is_character for each in fight.combat.actors.values())
    left_out = await adding.gather_party(fight) if fight.tx.playing or not has_party else None
    roster.start(fight.combat, _SURPRISED[words[0]] if words else None)
    await fight.save(left_out)


async def join_in(fight: OpenFight, text: str) -> None:
    fight.require_on()
    if fight.is_story:
        await acting.act(lambda *_: Order(do="wait"), "", fight)
        return
    actor = await fight.enlist_sender()
    await fight.save(fight.tx.say("fight.added", names=actor.name))


async def next_turn(fight: OpenFight, text: str) -> None:
    combat = fight.combat
    fight.require_on()
    if not combat.fight.has_started:
        await start(fight, "")
        return
    own, awaited = await fight.senders(), combat.fight.awaited
    if fight.is_story and own and awaited and awaited.id == own.id:
        await acting.give(fight, own, Order(do="answer" if combat.fight.question else "wait"))
        return
    if own is None or fight.is_story:
        await fight.require_runner()
    if fight.is_story:
        await play(fight, "")
        return
    playing.end_turn(combat)
    await fight.save()


async def play(fight: OpenFight, text: str) -> None:
    """Code takes this one turn."""
    combat = fight.combat
    fight.require_on()
    await fight.require_runner()
    if (actor := combat.current) is None:
        raise Refusal("fight.not_started")
    if combat.fight.question:
        playing.let_lapse(combat)
    else:
        playing.plan(combat, actor.id, (Order(do="auto"),))
    await fight.save()


async def auto(fight: OpenFight, text: str) -> Slow | None:
    await fight.require_runner()
    if fight.is_story or text.strip().lower() not in _SWITCH:
        raise Refusal("fight.code_plays_foes" if fight.is_story else "fight.auto_how")
    plays = _SWITCH[text.strip().lower()]
    fight.keep(plays_foes=plays)
    fight.combat.manner = replace(fight.combat.manner, plays_foes=plays)
    await fight.save(fight.tx.say(f"fight.auto_{'on' if plays else 'off'}"))
    return None


async def end(fight: OpenFight, text: str) -> None:
    combat = fight.combat
    fight.require_on()
    await fight.require_runner()
    combat.tell("won" if combat.result == "won" else "ended")
    if fight.is_story and combat.fight.has_started:  # It ends as if the foes had given up.
        combat.events.pop()
        for foe in (each for each in combat.actors.values() if each.side == "foes"):
            foe.fighter.gone = foe.fighter.gone or ("yielded" if foe.is_standing else None)
        combat.fight.question, combat.fight.agenda = None, []
    if not (fight.is_story and combat.result and combat.fight.has_started):
        roster.share_experience(combat)
        roster.disband(combat)
    await fight.save()


async def remove(fight: OpenFight, text: str) -> None:
    fight.require_on()
    own = await fight.senders()
    gone = naming.fighters_called(fight.combat, text) if text.strip() else [own] if own else []
    if not gone:
        raise naming.no_fighter(fight.combat, text)
    if gone != [own] or fight.is_story:
        await fight.require_runner()
    if fight.is_story and any(each.is_character for each in gone):
        raise Refusal("fight.flee_instead")
    for actor in gone:
        roster.remove(fight.combat, actor)
    if not fight.combat.fight.is_on:
        roster.disband(fight.combat)
    await fight.save(fight.tx.say("fight.removed", names=fight.combat.listed(gone)))


async def correct(fight: OpenFight, text: str) -> None:
    """`goblin 2 hp 3 ac 12 init 15`. A signed number is added."""
    combat = fight.combat
    fight.require_on()
    await fight.require_runner()
    name, given = adding.read_settings(fight, re.sub(r"(?i)\bmax(?:imum)?[ _]?hp", "hpmax", text))
    if not given or given.keys() & {"attack", "damage"}:
        raise Refusal("fight.set_how")
    actors = naming.fighters_called(combat, name) or [naming.fighter_called(combat, name)]
    for actor in actors:
        for key, typed in given.items():
            _set(fight, actor, key, typed)
    await fight.save(fight.tx.say("fight.corrected", names=fight.combat.listed(actors)))


def _set(fight: OpenFight, actor: Actor, key: str, typed: str) -> None:
    combat, pack = fight.combat, fight.combat.book.pack
    if key == "init":
        roster.place(combat, actor, int(typed))
        return
    if not actor.has_numbers:
        raise Refusal("fight.no_numbers", name=actor.name)
    key = combat.rules.health if key == "hp" else key
    value = int(typed) + (actor.stat(key) if typed[0] in "+-" else 0)
    if actor.is_character and key in pack.stats:
        if pack.stats[key].derived:
            raise PackRefusal("rules.derived", name=pack.stats[key].name)
        bounds = Reader(pack, actor.sheet_now()).bounds(key)
        require_within(stat_name(pack, key), max(value, bounds[0]), bounds)
    if key == combat.rules.health and actor.is_character and actor.hp <= 0 < value:
        harm.heal(combat, actor, value)
    was_standing = actor.is_standing
    actor.fighter.stats[key] = max(0, value) if key in (combat.rules.health, "max_hp") else value
    actor.refresh()
    if was_standing and not actor.is_standing:
        harm.fall(combat, actor)


async def effect(fight: OpenFight, text: str) -> None:
    """`goblin 2 prone`, or `Ilvar poisoned for 3 rounds`."""
    timed = _ROUNDS.fullmatch(text.strip())
    actors, key = await _who_and_what(fight, timed[1] if timed else text)
    for actor in actors:
        lasting = Lasting(rounds=int(timed[2]) or None) if timed else Lasting()
        marks.give(fight.combat, actor, Mark([key], lasting))
    await fight.save()


async def clear(fight: OpenFight, text: str) -> None:
    actors, key = await _who_and_what(fight, text)
    if not [each for each in actors if marks.cure(fight.combat, each, [key])]:
        raise Refusal("fight.does_not_have", name=actors[0].name)
    await fight.save()


async def _who_and_what(fight: OpenFight, text: str) -> tuple[list[Actor], str]:
    combat, words = fight.combat, text.split()
    fight.require_on()
    for size in range(len(words) - 1, 0, -1):
        if actors := naming.fighters_called(combat, " ".join(words[:size])):
            if actors != [await fight.senders()] or fight.is_story:
                await fight.require_runner()
            return actors, naming.condition_called(combat.book.catalogue, " ".join(words[size:]))
    raise naming.no_fighter(combat, words[0]) if len(words) > 1 else Refusal("fight.effect_how")


async def undo(fight: OpenFight, text: str) -> Slow | None:
    if fight.is_story:
        raise Refusal("fight.undo_in_story")
    if not fight.is_senders_to_run:
        await fight.require_runner()
    await fight.take_back()
    fight.call.reply.logged.notice("fight.undone", name=fight.call.sender.name)

    async def show_again(fight: OpenFight) -> None:
        tracker.show(fight.tx, fight.combat, anew=True)

    return await with_fight(fight.call, show_again)


async def deadliness(fight: OpenFight, text: str) -> None:
    tx, wish = fight.tx, text.strip().lower()
    if wish:
        fight.call.require_keeper_in_game()
        named = {plain(tx.lang, f"fight.level_{each}"): each for each in LEAST_CHANCE}
        if (level := named.get(wish, wish)) not in LEAST_CHANCE:
            raise Refusal("fight.deadly_how")
        tx.configure(deadliness=level)
    fight.call.reply.notice(f"fight.deadly_{tx.settings.deadliness}")


async def experience(fight: OpenFight, text: str) -> None:
    if text.strip():
        await fight.require_runner()
        if (gives := _SWITCH.get(text.strip().lower())) is None:
            raise Refusal("fight.xp_how")
        fight.tx.configure(fights_give_xp=gives)
    fight.call.reply.notice(f"fight.xp_{'on' if fight.tx.settings.fights_give_xp else 'off'}")
