"""The dice of a turn: rolling its checks, and the second chances that hold it open."""

from random import Random
from typing import Any

from core import rules
from core.locales import Refusal, say
from core.messages import Button, Markdown, Part, Person, join
from core.rules import CheckResult, Pack, ProcedureRun, Sheet
from core.store.records import Choice, Turn
from core.table.transaction import Replies, TableTx, readers_of
from core.turns import machine
from core.turns.events import send
from core.turns.steps import world_for
from core.world import gates
from core.world.effects import EVERYONE
from core.world.state import World
from core.world.turn import Attempt, Rolled

KEEP = "keep"
GRADE_MARKS = {"success": "✅", "partial": "🔶", "failure": "❌"}


def check_data(result: CheckResult) -> dict[str, Any]:
    return {"total": result.total, "target": result.target, "level": result.level}


def check_part(
    lang: str, pack: Pack, name: str, result: CheckResult, key: str = "play.check"
) -> Part:
    text = say(lang, key, name=name, check=rules.describe_check(pack, result, lang))
    if not result.opposed:  # There, a success may still lose.
        text = join([GRADE_MARKS[result.grade], text], " ")
    return Part(text=text, data=check_data(result))


def post_run(to: Replies, name: str, run: ProcedureRun) -> None:
    """Show what a procedure did, with the numbers of its first roll."""
    text = say(to.lang, "play.check", name=name, check=run.markdown())
    first = next((line for line in run.lines if line.check or line.roll), None)
    if first and first.check:
        to.post("roll", text, data=check_data(first.check))
    elif first and first.roll:
        to.post("roll", text, data={"total": first.roll.total})
    else:
        to.logged.post("notice", text)


def chance_buttons(
    tx: TableTx,
    to: Replies,
    pack: Pack,
    sheet: Sheet,
    result: CheckResult,
    owner: Person,
    roll: str,
) -> tuple[Button, ...]:
    """`roll` names the roll, so that an old button cannot change a later one."""
    choices = [
        Choice.of(each.label, "retake", how=each.id, roll=roll)
        for each in rules.second_chances(pack, sheet, result, tx.lang)
    ]
    if choices and roll.startswith("turn"):
        choices.append(tx.choice("sheets.keep_roll", "retake", how=KEEP, roll=roll))
    buttons = to.offer(*choices, owner=owner.key, epoch=tx.epoch)
    if roll.startswith("turn") and not to.people:  # They lapse with the turn's other buttons.
        return tuple(each.but(moment=tx.game.suggested) for each in buttons)
    return buttons


async def roll(tx: TableTx, turn: Turn, dice: Random) -> None:
    """The dice are shown only once this has committed, so a restart never rolls them again."""
    world, plan = await world_for(tx, turn.plan.attempts[0].action), turn.plan
    plan = plan.but(attempts=tuple(_roll(tx, turn, world, each, dice) for each in plan.attempts))
    # A table that plays by post cannot answer within a minute.
    wait = tx.settings.deadline or tx.config.second_chance_timeout
    await send(tx, machine.Rolled(plan, choose_by=tx.now + wait))
    if names := ", ".join(p.name for p in tx.game.party.values() if p.key in plan.choosers):
        dice_message(tx, turn).notice("sheets.choose", names=names, seconds=round(wait))


def dice_message(tx: TableTx, turn: Turn) -> Replies:
    """All of a turn's dice go together, under the echo of its last action if that has one."""
    last = max((each.action for each in turn.plan.attempts), key=lambda action: action.at)
    # Those who play by post have gone away, and only a new message calls them back.
    name = turn.entry if tx.settings.deadline else last.input_id
    return tx.to(readers_of(tx.game, turn.plan.scene), turn.entry).bundled(name)


def _roll(tx: TableTx, turn: Turn, world: World, attempt: Attempt, rng: Random) -> Attempt:
    """Roll an attempt's check for each who makes it, with the numbers on their sheets."""
    stakes, pack, party, to = attempt.check, world.pack, tx.game.party, dice_message(tx, turn)
    if stakes is None:
        return attempt
    along = (*tx.game.cast(world), *(() if world.scene else gates.companions(world)))
    everyone = [id for id in along if not rules.out_of_play(pack, world.characters[id].sheet)]
    who = next((id for id in everyone if id == stakes.who), attempt.action.character)
    difficulty = stakes.difficulty or pack.difficulties[0]
    check = rules.Check(skill=stakes.skill, difficulty=difficulty, dc=stakes.dc, edge=stakes.edge)
    variant, rolls = tx.settings.variants.get(pack.id), []
    for id in everyone if stakes.who == EVERYONE and everyone else [who]:
        character, player = world.characters[id], party.get(id)
        result = rules.roll_check(pack, character.sheet, check, rng, variant)
        changes = rules.check_changes(pack, character.sheet, result)
        buttons: tuple[Button, ...] = ()
        if not stakes.hidden:
            if player:
                name = _roll_name(attempt, id)
                buttons = chance_buttons(tx, to, pack, character.sheet, result, player, name)
            part = check_part(tx.lang, pack, character.name, result)
            text = join([Markdown(part.text), *edge_causes(attempt, tx.lang)], " · ")
            to.rolls([part.but(text=text)], buttons=buttons)
        else:
            changes = ()  # A growth mark would give the result away.
            if tx.game.keeper_looked:
                part = check_part(tx.lang, pack, character.name, result, "keeper.hidden_check")
                tx.to(tx.game.keeper, turn.entry).rolls([part])
        chooser = player.key if player and buttons else None
        rolls.append(Rolled(character=id, result=result, changes=changes, chooser=chooser))
    return attempt.but(rolls=tuple(rolls))


def edge_causes(attempt: Attempt, lang: str) -> list[Markdown]:
    return [
        say(lang, "play.edge_for" if edge.by > 0 else "play.edge_against", cause=edge.text)
        for edge in attempt.edges
    ]


async def choose(
    tx: TableTx, turn: Turn, person: Person, which: str, how: str, points: int | None, rng: Random
) -> None:
    """Take a second chance on the roll that `person` was offered one for, or keep that roll."""
    open_rolls = (
        (attempt, roll)
        for attempt in turn.plan.attempts
        for roll in attempt.rolls
        if roll.chooser == person.key and which in ("", _roll_name(attempt, roll.character))
    )
    attempt, roll = next(open_rolls, (None, None))
    if attempt is None or roll is None:
        raise Refusal("play.stale_button")
    chosen, world = roll.but(chooser=None), await tx.world()
    character, to = world.characters[roll.character], dice_message(tx, turn)
    if how == KEEP:
        to.notice("sheets.kept", name=character.name)
    else:
        retake = rules.take_second_chance(
            world.pack, character.sheet, roll.result, how, rng, points
        )
        chosen = chosen.but(result=retake.result, changes=(*roll.changes, *retake.changes))
        to.rolls([check_part(tx.lang, world.pack, character.name, retake.result)])
    changed = attempt.but(rolls=tuple(chosen if each is roll else each for each in attempt.rolls))
    attempts = tuple(changed if each is attempt else each for each in turn.plan.attempts)
    await send(tx, machine.Rolled(turn.plan.but(attempts=attempts), turn.wake_at))


def _roll_name(attempt: Attempt, character: str) -> str:
    return f"turn:{attempt.action.input_id}:{character}"
