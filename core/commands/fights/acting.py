"""What a fighter does: `/attack`, `/cast`, `/fight dodge`, and the buttons."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from core.combat import naming, options, orders, playing, typed
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.state import Order
from core.commands.declaration import Call, Slow
from core.commands.fights.table import OpenFight, is_on, stored_fight, with_fight
from core.commands.parsing import require_short
from core.commands.play import playing as story
from core.commands.rolls.rulebooks import apply_rule
from core.commands.seats.seating import take_seat
from core.commands.sheet_refs import pack_of, players, sheet_named
from core.locales import Refusal, plain
from core.messages import Markdown, join
from core.rules import Pack
from core.rules.schema.basics import fold
from core.table import tracker
from core.turns.events import is_busy
from core.world.fighting import muster
from core.world.scenes import follow, is_apart
from core.world.state import World

MAX_TYPED = 300
_NAMES_A_WEAPON = re.compile(r"(?:^|\s)(?:with|using)\s|用", re.IGNORECASE)
_NUMBERS = re.compile(r"(?<![a-z])\d*d\d|(?:^|\s)[+-]\d|^\d", re.IGNORECASE)
_MENTION = re.compile(r"@([^,，、@]+?)(?=\s*(?:[,，、@]|$)|\s(?:with|level|slot|adv|dis)\b)")

Reading = Callable[[Combat, Actor, str], Order]


async def attack(call: Call) -> Slow | None:
    weapon = call.option("with")
    text = call.option("target") + (f" with {weapon}" if weapon else "")
    pack = await pack_of(call)
    if pack.procedure_id("attack") and await _is_the_packs_own(call, pack, text):
        await _require_no_target(call, pack, text)
        try:
            return await _apply(call, "attack", text)
        except Refusal as refusal:  # Then it names a target, though no fight is on.
            if refusal.key != "rules.choose_from" or _NUMBERS.search(text):
                raise
        if not _has_a_referee(call):
            raise Refusal("fight.attack_whom", name=text[:64])
    return await with_fight(call, partial(act, typed.attack, text))


async def cast(call: Call) -> Slow | None:
    at, level = call.option("at"), call.option("level")
    text = call.option("spell") + (f" at {at}" if at else "") + (f" level {level}" if level else "")
    if (await pack_of(call)).procedure_id("cast"):
        return await _apply(call, "cast", text)
    if not text:
        raise Refusal("fight.cast_how")
    return await with_fight(call, partial(act, typed.cast, text))


async def _is_the_packs_own(call: Call, pack: Pack, text: str) -> bool:
    """As in `/attack melee 1d8+3 ac 15`, which names no target."""
    procedure = pack.procedures[pack.procedure_id("attack") or ""]
    own = {fold(word) for each in procedure.parameters.values() for word in each.name.spellings}
    first = next(iter(text.split()), "")
    is_rule_word = first.startswith("@") or fold(first) in own or pack.stat_id(first)
    names_a_weapon = _NAMES_A_WEAPON.search(text) and not _NUMBERS.search(text)
    if await is_on(call.tx):
        return not names_a_weapon and bool(is_rule_word or _NUMBERS.search(text))
    return not (names_a_weapon and _has_a_referee(call))


def _has_a_referee(call: Call) -> bool:
    return call.tx.playing and call.tx.game.mode != "manual" and call.tx.has_model


async def _require_no_target(call: Call, pack: Pack, text: str) -> None:
    """`/attack ogre 1d8+3` mixes the two forms."""
    fight, first = await stored_fight(call.tx), fold(next(iter(text.split()), ""))
    foes = (each for each in fight.fighters.values() if each.side == "foes") if fight else ()
    if not pack.stat_id(first) and any(first == fold(e.group or e.name) for e in foes):
        raise Refusal("fight.attack_how", target=text.split()[0])


async def _apply(call: Call, rule: str, details: str) -> Slow | None:
    call.options = {"rule": rule, "details": details}
    return await apply_rule(call)


async def act(read: Reading, text: str, fight: OpenFight) -> None:
    text, who = typed.split_actor(require_short(text, MAX_TYPED))
    actor = await _actor(fight, who)
    try:
        order = None if read is typed.attack else typed.answer(fight.combat, actor, text)
        order = order or read(fight.combat, actor, await _with_friends(fight, text))
    except Refusal as refusal:
        is_scenery = refusal.key == "fight.no_fighter" and not fight.combat.fight.is_on
        if not (fight.is_story and fight.tx.has_model and is_scenery):
            raise
        verb = "fight.i_cast" if read is typed.cast else "fight.i_attack"
        fight.call.options = {"text": plain(fight.tx.lang, verb, what=text)}
        await story.act(fight.call)  # The Referee knows what is there.
        return
    await give(fight, actor, order)


async def _actor(fight: OpenFight, who: str) -> Actor:
    """Whoever runs it acts for a foe by naming it, or on its turn."""
    combat = fight.combat
    if who and not fight.is_story:
        actor = naming.fighter_called(combat, who)
        await _require_may_play(fight, actor)
        return actor
    if who:
        raise Refusal("fight.code_plays_foes")
    current = combat.current
    is_for_foe = current and not current.is_character and current.has_numbers
    if current and is_for_foe and fight.is_senders_to_run and not fight.is_story:
        return current if await fight.senders() is None else await fight.enlist_sender()
    if fight.is_story:
        muster(combat, await _world_of_sender(fight), fight.tx.game.party)
    return await fight.enlist_sender()


async def _world_of_sender(fight: OpenFight) -> World:
    tx, call = fight.tx, fight.call
    seat = tx.game.seat_of(call.sender) or await take_seat(call)
    world = follow(await tx.world(), seat.character)
    fight.combat.sheets = fight.sheets = {id: each.sheet for id, each in world.characters.items()}
    if is_apart(world, seat.character):
        raise Refusal("fight.not_in_private")
    if fight.combat.fight.has_started and not world.is_fighting:
        raise Refusal("fight.elsewhere")
    return world


async def _require_may_play(fight: OpenFight, actor: Actor) -> None:
    if await fight.senders() is not actor:
        if fight.is_story:
            raise Refusal("fight.not_your_turn", name=actor.name)
        if not fight.is_senders_to_run:
            raise Refusal("fight.not_yours_to_play", name=actor.name)


async def _with_friends(fight: OpenFight, text: str) -> str:
    """With `@bob` as his character's name. Between fights, a spell can reach anyone here."""
    for found in [*_MENTION.finditer(text)]:
        friend = await fight.enlist_other(await sheet_named(fight.call, found[1].strip()))
        text = text.replace(found[0], friend.name)
    if not (fight.is_story or fight.combat.fight.is_on):
        for name, _ in await players(fight.call):
            if typed.mentions(text, name) and not naming.fighters_called(fight.combat, name):
                friend = await fight.enlist_other(await sheet_named(fight.call, name))
                text = friend.name.join(re.split(re.escape(name), text, flags=re.IGNORECASE))
    return text


async def give(fight: OpenFight, actor: Actor, order: Order) -> None:
    combat = fight.combat
    if found := options.targets(combat, actor, order):
        power = actor.power(order.power)
        asked = [each._replace(order=order.but(targets=each.order.targets)) for each in found]
        if not (power and power.act.side == "ally" and fight.call.input.press is None):
            _ask(fight, actor, fight.tx.say("fight.on_whom"), asked)
            return
    if fight.is_story:
        await _send_to_the_story(fight, actor, order)
        return
    playing.resolve(combat, actor.id, order)
    await fight.save()


async def _send_to_the_story(fight: OpenFight, actor: Actor, order: Order) -> None:
    """It is tried on a copy first, so that what cannot be done is refused at once."""
    call, combat, lang = fight.call, fight.combat, fight.tx.lang
    trial = replace(combat, dice=Random(0), events=[])
    power, question = actor.power(order.power), combat.fight.question
    if order.do == "answer" and not (question and question.who == actor.id):
        raise Refusal("fight.nothing_asked")
    if order.do != "answer" and combat.current in (None, actor) and not is_busy(fight.tx):
        orders.begin(trial, trial.actors[actor.id], order)
    elif order.do != "answer" and not actor.is_standing:
        raise Refusal("fight.cannot_act", name=actor.name)
    elif order.do == "use" and power:
        orders.vet(trial, trial.actors[actor.id], power, order)
    names = combat.listed(combat.actors[id] for id in order.targets)
    what = power.name.shown(lang) if power else order.power or plain(lang, f"fight.do_{order.do}")
    call.options = {"text": f"{what} → {names}" if names else what}
    is_unaimed = power and power.act.side == "foe" and not combat.fight.is_on
    needs_ruling = power and (is_unaimed or not power.act.effects) and order.do == "use"
    aimed = order.but(targets=tuple(_lasting_id(combat.actors[id]) for id in order.targets))
    await story.act(call, order=aimed, for_referee=bool(needs_ruling and fight.tx.has_model))


def _lasting_id(actor: Actor) -> str:
    """A character may have another fighter's id by the time that the turn is played."""
    return f"@{actor.fighter.character}" if actor.is_character else actor.id


async def press(fight: OpenFight) -> None:
    call, combat, pressed = fight.call, fight.combat, fight.call.option("pressed")
    actor = combat.actors.get(call.option("who"))
    if actor is None:
        raise Refusal("play.stale_button")
    order = None if pressed == "more" else Order.model_validate_json(pressed)
    await _require_may_play(fight, actor)
    if order is None:
        _ask(fight, actor, fight.tx.say("fight.what_else"), options.rest(combat, actor))
        return
    waiting = await fight.tx.db.inbox.actions(fight.tx.chat) if fight.is_story else ()
    settled = fight.tx.turn.inputs if fight.tx.turn and fight.tx.turn.brief else ()
    pending = (each for each in waiting if each.input_id not in settled)
    if not fight.tx.settings.deadline and any(
        e.character == actor.fighter.character for e in pending
    ):
        raise Refusal("play.pressed_already")
    await give(fight, actor, order)


def _ask(fight: OpenFight, actor: Actor, question: Markdown, found: list[options.Option]) -> None:
    reply = fight.call.reply
    buttons = tracker.offer(fight.tx, reply, fight.combat, tracker.choices_for(actor, found))
    reply.post("notice", join([actor.name, question], " · "), buttons=buttons)
