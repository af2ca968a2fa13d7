"""Has a round ruled on, and answers at once whatever is no part of the story."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from core.delivery.drafts import Progress
from core.games.suggestions import offer_again, suggested
from core.llm import ModelError
from core.memory.recollection import Memory
from core.messages import Markdown, bullets, join
from core.roles import rules_only
from core.roles.outcome_vetting import Limits
from core.roles.referee import Referee, Round, RulingReport, owed_by
from core.roles.vetting import Vetting
from core.store.records import Game, Turn
from core.table.models import MeteredModel
from core.table.transaction import CHAT, TableTx, readers_of
from core.turns import approval, fights
from core.turns.events import send, wants_review
from core.turns.machine import Abandon, Resolved, Ruled
from core.turns.steps import Answer, Step, TurnContext, chat_for, world_for
from core.world import gates, moves
from core.world.names import in_words
from core.world.pacing import Pacing
from core.world.ruling import MAX_ACTIONS, Ruling
from core.world.state import World
from core.world.turn import Action, Attempt, Plan, Source

MAX_COMPANIONS = 2


async def step(tx: TableTx, turn: Turn, context: TurnContext) -> Step | None:
    """None if the turn has moved on with no need of the model."""
    waiting = {action.input_id: action for action in await tx.db.inbox.actions(tx.chat)}
    actions = [waiting[id] for id in turn.inputs if id in waiting]
    if not actions:  # Their players have been forgotten.
        await send(tx, Abandon())
        return None
    world = await world_for(tx, actions[0])
    opened, model = _opened(world, actions), context.model(tx, actions)
    authored = [e for e in actions if e.needs_no_ruling or moves.named_exactly(opened, e.text)]
    if model is None or authored == actions:
        plan = _without_a_model(opened, actions, "author" if model else "rules")
        if model and context.on_ruling:
            context.on_ruling(RulingReport(plan, sound=True, screened={}))
        await _record(actions, plan, None, tx)
        return None
    referee = await _referee(tx, turn, context, model, actions)
    if isinstance(referee, Step):
        return referee
    review = wants_review(tx)

    async def ask(progress: Progress) -> Answer:
        progress.waiting_for = "referee"
        try:
            plan = await referee.call(context.deadline(model))
        except ModelError as error:
            context.counts["not_ruled"] += 1
            plan = _without_a_model(opened, authored, "fallback")
            return partial(_record, actions, plan, error.reason)
        if review and owed_by(plan, world):  # The keeper approves whatever could happen.
            plan = _void_if_unwritten(await referee.resolve(plan, context.deadline(model)))
        return partial(_record, actions, plan, None)

    return Step(ask, chat_for(tx, world.scene))


async def resolving_step(tx: TableTx, turn: Turn, context: TurnContext) -> Step | None:
    """Has the outcomes written that the dice have picked. Failing that, the stakes stand."""
    plan, world = turn.plan, await world_for(tx, turn.plan.attempts[0].action)
    actions = [each.action for each in plan.attempts if each.action.person]
    if (model := context.model(tx, actions)) is None:
        vetting = Vetting(_opened(world, actions), _limits(tx, world))
        await _resolved(vetting.by_stakes(plan, owed_by(plan, world)), tx)
        return None
    referee = await _referee(tx, turn, context, model, actions)
    if isinstance(referee, Step):
        return referee

    async def ask(progress: Progress) -> Answer:
        progress.waiting_for = "referee"
        return partial(_resolved, await referee.resolve(plan, context.deadline(model)))

    return Step(ask, chat_for(tx, world.scene))


async def _resolved(plan: Plan, tx: TableTx) -> None:
    _debug(tx, plan)
    await send(tx, Resolved(_void_if_unwritten(plan)))


def _void_if_unwritten(plan: Plan) -> Plan:
    """With no dice there are no stakes to stand, and nothing is lost by trying again."""
    attempts = (
        each.but(void=True) if not each.check and each.branch("success").by_stakes else each
        for each in plan.attempts
    )
    return plan.but(attempts=tuple(attempts))


async def _referee(
    tx: TableTx, turn: Turn, context: TurnContext, model: MeteredModel, actions: list[Action]
) -> Referee | Step:
    world = await world_for(tx, actions[0])
    memory = await context.memory(tx, model, world, actions, turn.entry)
    if isinstance(memory, Step):
        return memory
    round, small = _round(world, actions, tx.game, memory), tx.config.small_model
    round = replace(round, fight=fights.for_the_referee(tx, world, actions))
    return Referee(model, round, _limits(tx, world), small, context.on_ruling, context.watch)


def _limits(tx: TableTx, world: World) -> Limits:
    most = tx.game.reveals_per_turn or world.seed.reveals_per_turn
    return Limits(tx.config.strict_reveals, most, grounded=tx.config.small_model)


def _debug(tx: TableTx, plan: Plan) -> None:
    if tx.config.debug and tx.chat.private:
        ruling = plan.model_dump_json(indent=1, exclude_defaults=True).replace("`", "'")
        tx.to(CHAT).post("secret", Markdown(f"```json\n{ruling}\n```"))


async def _record(actions: Sequence[Action], plan: Plan, trouble: str | None, tx: TableTx) -> None:
    world = await world_for(tx, actions[0])
    _debug(tx, plan)
    ruled = [attempt.action for attempt in plan.attempts]
    for action in (each for each in actions if each not in ruled):
        cause = tx.say(f"model.{trouble}")
        offer_again(tx, action, tx.say("play.not_ruled", name=action.name, cause=cause))
    playing = plan.but(attempts=tuple(attempt for attempt in plan.attempts if attempt.plays))
    is_ruled = not all(each.needs_no_ruling for each in actions)
    turn = await send(tx, Ruled(playing, trouble, wants_review(tx) and is_ruled))
    declined = [attempt for attempt in plan.attempts if not attempt.plays]
    for attempt in declined:
        last = turn.phase == "declined" and attempt is declined[-1]
        _decline(tx, attempt, world, plan.source == "rules", last)
    answered = [action.input_id for action in actions if action.input_id not in turn.inputs]
    await tx.db.inbox.finish(tx.chat, answered)
    if turn.phase == "approve_stakes":
        tx.to(readers_of(tx.game, world.scene)).notice("console.with_keeper")
        await approval.submit(tx, turn)


def _decline(tx: TableTx, attempt: Attempt, world: World, rules_only: bool, last: bool) -> None:
    """Answer an action that is unclear, impossible or out of the fiction.

    If that is the `last` word this round, suggest others.
    """
    name = attempt.action.name
    if rules_only and world.seed.moves:
        labels = [move.label for move in (moves.options(world) | moves.pastimes(world)).values()]
        text = tx.say("play.no_match", name=name, options=bullets(labels))
    else:
        reason = in_words(world, world.audience, " ".join(attempt.branches["success"].beat))
        text = join([tx.say(f"play.{attempt.kind}", name=name), reason])
    to = tx.to(readers_of(tx.game, world.scene))
    to.post("notice", text, buttons=suggested(tx, to) if last else ())


def _opened(world: World, actions: Sequence[Action]) -> World:
    """A ruling is made on the world as the turn's first hooks will leave it."""
    pacing = Pacing(world, actions[0].character)
    pacing.open_turn(actions)
    return pacing.world


def _round(world: World, actions: list[Action], game: Game, memory: Memory) -> Round:
    seated = game.cast(world)
    world = _opened(world.equipped(planned=memory.planned), actions)
    along = [] if world.scene else gates.companions(world)
    most = 0 if world.is_fighting else MAX_COMPANIONS  # In a fight, code plays them.
    companions = [id for id in along if gates.can_speak(world, id)]
    helping = [
        Action(input_id=f"npc:{id}", person=None, character=id, name=world.npcs[id].name, text="")
        for id in companions[: min(most, MAX_ACTIONS - len(actions))]
    ]
    return Round(
        world=world,
        actions=[*actions, *helping],
        party=[*seated, *companions],
        past=memory.referee,
        steering=memory.steering,
        own_rolls=memory.own_rolls,
        fighting=bool(game.initiative.order),
    )


def _without_a_model(world: World, actions: Sequence[Action], source: Source) -> Plan:
    ruling = Ruling(actions=tuple(rules_only.rule(world, action.text) for action in actions))
    return Vetting(world, Limits(strict_reveals=True)).plan(ruling, actions, source)
