"""In approve mode, a ruling and then its story go to the keeper before the table sees them."""

import json

from core.messages import Markdown, bullets, join, prose
from core.store.records import Turn
from core.table.transaction import TableTx
from core.turns.events import send
from core.turns.machine import Redo
from core.world.turn import Attempt, Branch

PHASES = ("approve_stakes", "approve_story")


async def submit(tx: TableTx, turn: Turn) -> None:
    if turn.phase == "approve_stakes":
        what, parts = "ruling", [_attempt(tx, n, a) for n, a in enumerate(turn.plan.attempts, 1)]
    else:
        what, parts = "story", [*map(prose, turn.words)]
    keeper, which = tx.game.keeper, draft_id(turn)
    choices = (tx.choice(f"console.{a}", "gm", action=a, draft=which) for a in ("accept", "redo"))
    world = await tx.world()
    names = ", ".join(world.characters[id].name for id in turn.plan.scene)
    key = "console.for_scene" if names else "console.for_table"
    parts = [tx.say(f"console.{what}"), *parts, tx.say(f"console.edit_{what}")]
    text = join([*parts, tx.say(key, title=world.seed.title, names=names)], "\n\n")
    tx.to(keeper).ask(text, *choices, kind="secret", owner=keeper.key, epoch=tx.epoch)


async def withdraw(tx: TableTx) -> None:
    """The keeper has changed, so what was drafted for the last one is made anew."""
    if tx.turn and tx.turn.phase in (*PHASES, "drafting"):
        await send(tx, Redo(note="", review=False))


def draft_id(turn: Turn) -> str:
    """So that an old button cannot approve a later draft."""
    return f"{turn.entry}:{turn.version}"


def _attempt(tx: TableTx, number: int, attempt: Attempt) -> Markdown:
    action, check = attempt.action, attempt.check
    lines = [tx.say("console.attempt", n=number, name=action.name, text=action.text or "…")]
    if check:
        lines.append(
            tx.say("console.stakes", skill=check.skill, difficulty=check.difficulty or "-")
        )
    fates = attempt.branches if check else {"success": attempt.branch("success")}
    outcomes = (f"{fate}: {_branch(branch)}" for fate, branch in fates.items())
    return join([*lines, bullets(outcomes)])


def _branch(branch: Branch) -> str:
    effects = (each.model_dump(exclude_none=True).values() for each in branch.effects)
    shown = (json.dumps([*values], ensure_ascii=False) for values in effects)
    return " ".join([*branch.beat, *(f"{e.npc}: {e.intent}" for e in branch.lines), *shown]) or "-"
