"""Acting in the story, or sitting a round out."""

from core import dice
from core.combat.state import Order
from core.commands.declaration import Call, Command, Option
from core.commands.logs.logging_talk import log_talk
from core.commands.parsing import require_short
from core.commands.play.status import AWAY_AFTER, previously
from core.commands.rolls.rolling import note_roll, post_rolls
from core.commands.seats.seating import take_seat
from core.locales import Refusal, plain
from core.memory.chronicle import quote, quoted
from core.rules import dice_values, out_of_play
from core.rules.formulas import as_inline_dice
from core.store import notes
from core.table.transaction import Replies, readers_of
from core.turns import fights, rounds
from core.world.scenes import is_apart, scene_of
from core.world.state import World
from core.world.turn import Action


async def act(
    call: Call, privately: bool = False, order: Order | None = None, for_referee: bool = False
) -> None:
    tx, text = call.tx, require_short(call.option("text"))
    tx.require_playing()
    if not text:
        raise Refusal("play.empty")
    require_may_act(call)
    if tx.game.mode != "manual":
        await call.require_model_access()
    if privately:
        call.require_seat()
    call.reply = call.reply.bundled(call.input.id)
    seat = tx.game.seat_of(call.sender) or await take_seat(call)
    world = await tx.world()
    require_in_play(world, seat.character)
    name, sheet = world.characters[seat.character].name, world.characters[seat.character].sheet
    scene: tuple[str, ...] = ()
    if not world.solo and (privately or call.input.by_dm or is_apart(world, seat.character)):
        scene = (seat.character,) if privately else scene_of(world, seat.character)
    to = tx.to(readers_of(tx.game, scene)).bundled(call.input.id)
    if tx.now - seat.acted_at > AWAY_AFTER:
        await previously(tx, to)
    tx.update(seats=tx.game.seats | {call.sender.key: seat.taken_by(call.sender, tx.now)})
    text, values = as_inline_dice(sheet.formulas, text), dice_values(world.pack, sheet)
    text, rolls = dice.inline(
        text, call.dice, default_die=tx.default_die(world.pack), values=values
    )
    if order is None:  # Its dice will say what it was.
        _echo(call, to, name, text, always=len(scene) > 1)
    for line in post_rolls(to, name, rolls):
        note_roll(tx, line)
    action = Action(
        input_id=call.input.id,
        person=call.sender,
        character=seat.character,
        name=name,
        text=text,
        scene=scene,
        at=tx.now,
        order=order,
        for_referee=for_referee,
    )
    await (_leave_to_keeper if tx.game.mode == "manual" else _queue)(call, action)


def require_may_act(call: Call) -> None:
    """What would refuse an action, whatever its words."""
    tx = call.tx
    tx.require_playing()
    if tx.game.paused:
        raise Refusal("rounds.paused")
    call.access.require_room_in_game(tx)
    if tx.game.mode != "manual":
        call.access.require_room(tx)


def require_in_play(world: World, character: str) -> None:
    if out_of_play(world.pack, world.characters[character].sheet):
        raise Refusal("play.out_of_play", name=world.characters[character].name)


async def act_aloud(call: Call) -> None:
    """`/act`. With no game, it is how to speak in a log where the bot cannot hear plain text."""
    tx, text = call.tx, call.option("text")
    await log_talk(call, text)
    if tx.playing and tx.game.is_told_by(call.sender) and text and not call.input.by_dm:
        _narrate(call)
    elif tx.playing or not tx.for_the_log:
        await act(call)
        return
    _echo(call, call.reply, call.sender.name, text)


def _echo(call: Call, to: Replies, name: str, text: str, always: bool = False) -> None:
    """For those who did not see it typed."""
    if call.input.voice:
        to.notice("voice_notes.heard", name=name, text=text)
    elif call.input.press or call.input.command or call.by_shortcut or always:
        to.notice("play.echo", name=name, text=text)


def _narrate(call: Call) -> None:
    """A human keeper's words are the story, which `/recap` and `/export` give back."""
    tx = call.tx
    if not tx.game.paused:
        call.access.require_room_in_game(tx)
        tx.update()  # So the game is not idle.
        tx.note(notes.STORY, quote(tx.game.keeper.name, call.option("text")))


async def _leave_to_keeper(call: Call, action: Action) -> None:
    tx = call.tx
    if action.scene:
        text = tx.say("rounds.whispered", name=action.name, text=action.text)
        tx.to(tx.game.keeper).post("secret", text)
        tx.to(readers_of(tx.game, action.scene)).notice("rounds.passed_on")
    else:
        tx.note(notes.STORY, quoted(action))


async def _queue(call: Call, action: Action) -> None:
    tx = call.tx
    is_alone = action.scene or len(tx.game.party) < 2 or not await rounds.shares_turns(tx)
    if is_alone or await fights.is_in_a_fight(tx, action.character):
        await call.wake(action)
        return
    waiting = await rounds.beside(tx, action.character)
    if earlier := [each for each in waiting if each.character == action.character]:
        await tx.db.inbox.finish(tx.chat, [each.input_id for each in earlier])
        call.reply.notice("rounds.revised", name=action.name)
        if tx.settings.deadline:  # A revision must not put the deadline off.
            action = action.but(at=earlier[0].at)
    elif not waiting or tx.settings.deadline:
        await rounds.show_awaited(tx, call.reply, [*waiting, action])
    await call.wake(action)


async def overhear(call: Call) -> None:
    """Plain text is a seated player's action. An onlooker is told once how to join."""
    tx, key = call.tx, call.sender.key
    if not tx.playing or not call.option("text"):
        if call.input.addressed:
            await act(call)  # Which says what is missing.
    elif tx.chat.private or tx.game.seat_of(call.sender):
        if call.input.addressed or not tx.game.paused:
            await act(call)
    elif tx.game.is_told_by(call.sender):
        _narrate(call)
    elif call.input.addressed or key not in (*tx.game.onlookers, *tx.game.seats):
        tx.update(onlookers=tuple({*tx.game.onlookers, key}))
        text = tx.say("play.onlooker", name=call.sender.name)
        call.reply.ask(text, tx.choice("play.join", "join"), epoch=tx.epoch)


async def sit_out(call: Call) -> None:
    tx, seat = call.tx, call.require_seat()
    if tx.game.mode != "manual" and await fights.is_in_a_fight(tx, seat.character):
        call.options = {"text": plain(tx.lang, "fight.do_wait")}
        await act(call, order=Order(do="wait"))
        return
    await _withdraw(call, seat.character)
    tx.update(passed=(*tx.game.passed, call.sender.key))
    call.reply.notice("rounds.passes", name=call.sender.name)
    if not await rounds.awaited_players(tx, ()):  # Everyone has passed, so it begins again.
        tx.update(passed=())
    await call.wake()


async def away(call: Call) -> None:
    tx, seat = call.tx, call.require_seat()
    await _withdraw(call, seat.character)
    tx.update(seats=tx.game.seats | {call.sender.key: seat.but(away=not seat.away)})
    is_fighting = await fights.has_to_fight(tx, seat.character)
    key = "rounds.back" if seat.away else "fight.away" if is_fighting else "rounds.away"
    call.reply.notice(key, name=call.sender.name)
    await call.wake()


async def _withdraw(call: Call, character: str) -> None:
    waiting = await rounds.open_actions(call.tx)
    own = [each.input_id for each in waiting if each.character == character]
    await call.tx.db.inbox.finish(call.tx.chat, own)


COMMANDS = (
    Command("act", act_aloud, (Option("text", required=True),), in_order=True, common=True),
    Command("pass", sit_out, in_order=True, common=True),
    Command("away", away, in_order=True),
)
