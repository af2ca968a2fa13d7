"""The keeper's hand on the story: steering, telling, speaking, and calling for dice."""

from core import rules
from core.commands.console.naming import require, take_npc, take_player
from core.commands.declaration import Call
from core.commands.parsing import require_short
from core.commands.rolls import rolling
from core.locales import Refusal, plain
from core.memory.chronicle import record_scene
from core.messages import prose
from core.store import notes
from core.store.records import Choice
from core.table.transaction import CHAT
from core.turns.events import is_busy, send
from core.turns.machine import Dictate
from core.world import gates
from core.world.apply import apply
from core.world.effects import Narrate
from core.world.news import news
from core.world.scenes import scene_of
from core.world.turn import Brief, Line
from core.world.views import view


async def steer(call: Call, text: str) -> None:
    call.tx.note(notes.KEEPER, f"Keeper: {require_short(require(call, text))}")
    call.reply.notice("console.steered")


async def narrate(call: Call, text: str) -> None:
    await _tell(call, None, (require_short(require(call, text)),))


async def tell(call: Call, text: str) -> None:
    """As `narrate`, for one player and whoever has left the party with them."""
    seat, words = await take_player(call, require(call, text))
    tx, words = call.tx, require_short(require(call, words))
    scene = scene_of(await tx.world(), seat.character)
    tx.to(tx.game.players_of(scene)).post("story", prose(words))
    await record_scene(tx, Brief(deeds=(), news=(), lines=()), [words], scene)
    call.reply.notice("console.done")


async def say(call: Call, text: str) -> None:
    npc, words = await take_npc(call, require(call, text))
    await _tell(call, Line(npc=npc), (require_short(require(call, words)),))


async def voice(call: Call, text: str) -> None:
    npc, intent = await take_npc(call, require(call, text))
    if not call.tx.has_model:
        raise Refusal("console.voice_needs_model")
    await call.require_model_access()
    await _tell(call, Line(npc=npc, intent=require_short(intent)), ())


async def _tell(call: Call, line: Line | None, words: tuple[str, ...]) -> None:
    """A turn of the keeper's own, which is remembered and undone like any other."""
    tx, before = call.tx, await call.tx.world()
    if is_busy(tx):
        raise Refusal("play.busy")
    after = before if line else apply(before, Narrate())
    here = tuple(dict.fromkeys((*gates.present(after), *([line.npc] if line else []))))
    brief = Brief(
        deeds=(),
        news=news(view(before, "table"), view(after, "table")),
        lines=(line,) if line else (),
        listeners=here,
        witnesses=here,
    )
    await tx.record(after, await send(tx, Dictate(brief, words)))
    await call.wake()


async def call_for_check(call: Call, text: str) -> None:
    tx, world = call.tx, await call.tx.world()
    if require(call, text).lower().startswith("all "):
        owner, who, skill = None, plain(tx.lang, "console.everyone"), text[4:]
    else:
        seat, skill = await take_player(call, text)
        character = world.characters[seat.character]
        owner, who, sheet = seat.person.key, character.name, character.sheet
        # The keeper hears of a misspelt skill, rather than the player.
        rules.check_odds(world.pack, sheet, rules.parse_check(world.pack, skill, sheet))
    roll = Choice.of(f"🎲 {skill}", "check", skill=skill)
    text = tx.say("console.calls_for", name=who, skill=skill)
    tx.to(CHAT).ask(text, roll, owner=owner, epoch=tx.epoch)


async def roll_for(call: Call, text: str) -> None:
    seat, skill = await take_player(call, require(call, text))
    call.reply = call.tx.to(CHAT)
    call.options = {"skill": skill, "player": seat.character}
    await rolling.check(call)


ACTIONS = {
    "steer": steer,
    "narrate": narrate,
    "tell": tell,
    "say": say,
    "voice": voice,
    "check": call_for_check,
    "roll": roll_for,
}
