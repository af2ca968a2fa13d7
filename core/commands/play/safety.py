"""Lines and veils, and stopping a scene."""

from functools import partial

from core.commands.declaration import Call, Command, Option
from core.locales import Refusal
from core.messages import bullets, join
from core.table.transaction import CHAT
from core.turns import closing, events, fights

MAX_LIMITS = 20
MAX_LIMIT = 100
_VEER_TURNS = 2


async def _limits(kind: str, call: Call) -> None:
    """Anyone at the table adds one, and is not named. Only the keeper takes one away."""
    tx, typed = call.tx, " ".join(call.option("text").split())
    held: tuple[str, ...] = getattr(tx.settings, kind)
    verb, _, rest = typed.partition(" ")
    if verb.lower() in ("remove", "删除"):
        call.require_keeper_in_game()
        if rest.casefold() not in map(str.casefold, held):
            raise Refusal("safety.not_listed", text=rest[:MAX_LIMIT])
        held = tuple(each for each in held if each.casefold() != rest.casefold())
    elif typed:
        if tx.playing:
            call.require_place()
        held = (*dict.fromkeys((*held, typed)),)
        if len(typed) > MAX_LIMIT or len(held) > MAX_LIMITS:
            raise Refusal("safety.too_many", limit=MAX_LIMITS, length=MAX_LIMIT)
    tx.configure(**{kind: held})
    text = join([tx.say(f"safety.{kind}"), bullets(held) or tx.say("safety.none", kind=kind)])
    (tx.to(CHAT) if typed else call.reply).post("notice", text)


async def stop_scene(call: Call) -> None:
    tx = call.tx
    call.require_place()
    if call.input.by_dm:
        call.reply.notice("safety.x_sent", title=(await tx.world()).seed.title)
    tx.answering = None  # A reply would show who asked.
    tx.to(CHAT).notice("safety.x")
    await events.stop(tx, call.sender)
    await closing.end_if_over(tx)
    tx.update(veering_until=tx.game.turn + _VEER_TURNS)
    if await fights.needs_taking_up(tx):
        tx.wake()


def _limits_command(kind: str) -> Command:
    run = partial(_limits, kind)
    return Command(kind, run, (Option("text"),), private=True, from_dm=True, answers_here=True)


COMMANDS = (
    Command("x", stop_scene, private=True, for_groups=True, common=True),
    _limits_command("lines"),
    _limits_command("veils"),
)
