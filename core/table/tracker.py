"""Shows a fight: what has happened, its tracker, and the buttons of whoever is up."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from core.combat import describing, options, rolls
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.events import Event
from core.combat.state import Fight
from core.messages import Button, Markdown, Part, escape, join
from core.rules import Pack
from core.store.records import Choice
from core.table.transaction import CHAT, Replies, TableTx

_MARKS = {"unhurt": "🟢", "hurt": "🟡", "bloodied": "🔴", "down": "💀"}
_LONGEST_MESSAGE = 1800


def post_events(to: Replies, events: Sequence[Event], pack: Pack) -> None:
    batch: list[Part] = []
    for part in describing.parts(events, pack, to.lang):
        if sum(len(each.text) for each in (*batch, part)) > _LONGEST_MESSAGE:
            to.rolls(batch)
            batch = []
        batch.append(part)
    if any(each.data for each in batch):
        to.rolls(batch)
    elif batch:
        to.logged.post("notice", join(Markdown(each.text) for each in batch))


def show(tx: TableTx, combat: Combat, anew: bool = False) -> tuple[Button, ...]:
    fight = combat.fight
    if not fight.is_on:
        close(tx)
        return ()
    chat = tx.to(CHAT)
    buttons = offer(tx, chat, combat, _choices(tx, combat))
    data = {"fight": fight.id, "over": False, "anew": anew, "fighters": figures(combat, False)}
    if combat.manner.strict:
        data["moment"] = (
            tx.game.suggested
        )  # A first tracker may be all that says the scene is over.
    chat.post("tracker", text(tx, combat, with_numbers=False), buttons=buttons, data=data)
    if tx.settings.tracker != fight.id:
        tx.configure(tracker=fight.id)
    if tx.playing and has_lapsed(tx):
        tx.update(fight_shown=_terms(tx))
    return buttons


def ask(tx: TableTx, to: Replies, combat: Combat, news: str = "") -> None:
    """Shows the tracker, and says who is up. Buttons stand once at the foot of the chat."""
    text = join([Markdown(news), prompt(tx, combat)], "\n\n")
    if tx.settings.tracker != combat.fight.id:
        to.post("notice", text)
        show(tx, combat)
        return
    now = tx.game.suggested if combat.manner.strict else moment(combat.fight, in_story=False)
    to.post("notice", text, buttons=[each.but(moment=now) for each in show(tx, combat)])


def has_lapsed(tx: TableTx) -> bool:
    """Whether a game's latest tracker has buttons that no longer work."""
    return tx.game.fight_shown != _terms(tx)


def _terms(tx: TableTx) -> str:
    return f"{tx.epoch}:{tx.game.mode == 'manual'}"


def close(tx: TableTx) -> None:
    if id := tx.settings.tracker:
        tx.to(CHAT).post("tracker", tx.say("fight_events.ended"), data={"fight": id, "over": True})
        tx.configure(tracker="")


def offer(
    tx: TableTx, to: Replies, combat: Combat, choices: Iterable[Choice]
) -> tuple[Button, ...]:
    stamp = {"moment": moment(combat.fight, combat.manner.strict)}
    stamped = (each.but(options=each.options | stamp) for each in choices)
    return to.offer(*stamped, reusable=True, epoch=tx.epoch or None)


def moment(fight: Fight, in_story: bool) -> str:
    """In a story, others' early acts change the fight without outdating anyone's buttons."""
    if in_story:
        return f"{fight.id}:{fight.order.round}:{fight.order.turn}:{len(fight.agenda)}"
    return f"{fight.id}:{fight.version}"


def choices_for(actor: Actor, found: Iterable[options.Option]) -> list[Choice]:
    return [
        Choice.of(each.label, "fight", pressed=each.order.model_dump_json(), who=actor.id)
        for each in found
    ]


def _choices(tx: TableTx, combat: Combat) -> list[Choice]:
    def verb(action: str) -> Choice:
        return tx.choice(f"fight.press_{action}", "fight", action=action)

    fight, actor = combat.fight, combat.current
    if question := fight.question:
        return choices_for(combat.actors[question.who], options.answers(combat, question))
    if actor is None:
        return [verb("start"), verb("join")]
    if combat.result:
        return [verb("end"), verb("next")]
    if not (actor.has_numbers and actor.can_act):
        return [verb("next")]
    more = tx.choice("fight.press_more", "fight", pressed="more", who=actor.id)
    play = [] if actor.is_character else [verb("play")]
    return [*play, *choices_for(actor, options.first(combat, actor)), more, verb("next")]


def prompt(tx: TableTx, combat: Combat) -> Markdown:
    """Who must decide what."""
    fight, actor = combat.fight, combat.current
    if question := fight.question:
        asked, other = combat.actors[question.who], combat.actors[question.targets[0]]
        power = other.power(question.power) if question.power else None
        what = power.name.shown(tx.lang) if power else ""
        return tx.say(f"fight.ask_{question.why}", name=asked.name, other=other.name, what=what)
    if actor is None:
        return tx.say("fight.not_started")
    if combat.result:
        return tx.say(f"fight.is_{combat.result}")
    is_able = actor.can_act or not actor.has_numbers
    line = tx.say("fight.turn_of" if is_able else "fight.cannot_act", name=actor.name)
    return join([line, *(_state(tx, combat, actor, False) if actor.is_character else ())], " · ")


def text(tx: TableTx, combat: Combat, with_numbers: bool) -> Markdown:
    fight = combat.fight
    title = tx.say(
        "fight.round" if fight.has_started else "fight.gathering", round=fight.order.round
    )
    totals = {each.name: each.total for each in fight.order.order}
    lines = [title]
    for actor in in_order(combat):
        name = Markdown(f"**{escape(actor.name)}**") if actor is combat.current else actor.name
        mark = "▶️" if actor is combat.current else _mark(actor)
        head = join(
            [mark, Markdown(f"`{totals[actor.id]}`") if actor.id in totals else "", name], " "
        )
        lines.append(join([head, *_state(tx, combat, actor, with_numbers)], " · "))
    return join(lines)


def _mark(actor: Actor) -> str:
    if not actor.has_numbers:
        return "▫️"
    can_be_saved = actor.is_character and actor.health == "down" and not actor.is_dead
    return "🩸" if can_be_saved else _MARKS[actor.health]


def in_order(combat: Combat) -> list[Actor]:
    ids = dict.fromkeys([*(each.name for each in combat.fight.order.order), *combat.actors])
    return [combat.actors[id] for id in ids if combat.actors[id].fighter.gone != "absent"]


def _state(tx: TableTx, combat: Combat, actor: Actor, with_numbers: bool) -> list[str]:
    fighter, rules = actor.fighter, combat.rules
    if not actor.has_numbers:
        return []
    if fighter.gone or actor.is_dead:
        return [
            tx.say(f"fight.is_{fighter.gone or ('dead' if actor.is_character else 'down')}_now")
        ]
    said: list[str] = []
    if with_numbers or actor.side == "party":
        temporary = actor.stat(rules.temporary_health)
        said.append(f"{actor.hp}/{actor.max_hp}" + (f" +{temporary}" if temporary else ""))
    else:
        said.append(tx.say(f"fight.looks_{actor.health}"))
    if with_numbers and rules.against:
        said.append(tx.say("fight.defence", number=rolls.guarded(actor, rules.against)))
    implied = {key for each in actor.held.values() for key in each.condition.includes}
    own = (e for e in actor.held.values() if e.key not in (*actor.profile.traits, *implied))
    said += (each.condition.name.shown(tx.lang) for each in own)
    if fighter.focus and (power := actor.power(fighter.focus)):
        said.append(tx.say("fight.focus", power=power.name.shown(tx.lang)))
    if actor.side == "party" and (beside := combat.listed(combat.engaged_with(actor))):
        said.append(f"⚔️ {beside}")
    return [*said, *[tx.say("fight.far")] * fighter.far]


def figures(combat: Combat, with_numbers: bool) -> list[JsonValue]:
    def of(actor: Actor) -> JsonValue:
        shown: dict[str, JsonValue] = {"name": actor.name, "side": actor.side}
        if actor.has_numbers:
            shown["health"] = actor.health
        if actor.has_numbers and (with_numbers or actor.side == "party"):
            against = combat.rules.against
            ac = rolls.guarded(actor, against) if against else None
            shown |= {"hp": actor.hp, "max_hp": actor.max_hp, "ac": ac}
        return shown

    return [*map(of, in_order(combat))]
