"""A voice note is an action. All that could refuse it is asked before it is downloaded."""

from functools import partial

from core.commands.declaration import Call, Command, Option, Slow, WithListener
from core.commands.parsing import split_verb
from core.commands.play import playing
from core.commands.rights import is_in_charge
from core.locales import Refusal
from core.messages import join
from core.table.listener import require_within_limits
from core.table.models import context_of
from core.table.transaction import TableTx

_STATES = {"on": ("on", "开", "开启"), "off": ("off", "关", "关闭")}


def _is_on(tx: TableTx) -> bool:
    wish = tx.settings.voice_notes
    return tx.chat.private if wish is None else wish


async def listen(call: Call) -> Slow | None:
    """One that is not said to the bot, where it would not be an action, is people talking."""
    tx, note, limits = call.tx, call.input.voice, call.tx.transcription
    assert note
    seat = tx.game.seat_of(call.sender) if tx.playing else None
    has_part = tx.playing and (seat or tx.chat.private or tx.game.is_told_by(call.sender))
    if not (call.input.addressed or (limits and _is_on(tx) and has_part and not tx.game.paused)):
        return None
    if limits is None:
        raise Refusal("voice_notes.not_set_up")
    if not _is_on(tx):
        raise Refusal("voice_notes.is_off" if tx.chat.private else "voice_notes.group_is_off")
    playing.require_may_act(call)
    if seat or not has_part:
        playing.require_in_play(await tx.world(), call.require_seat().character)
    require_within_limits(note, limits)
    await call.require_model_access(even_with_no_model=True)
    chat = call.sender.dm if call.input.by_dm else tx.chat
    payer = context_of(tx, call.sender).payer
    return WithListener(note, payer, chat, tx.lang, partial(_play, tx.epoch))


async def _play(epoch: str, heard: str, call: Call) -> None:
    """The words go straight to the story, past all that reads commands."""
    if call.tx.epoch != epoch:
        raise Refusal("voice_notes.too_late")
    call.options = {"text": heard}
    await playing.act_aloud(call)


async def switch(call: Call) -> None:
    tx, typed = call.tx, call.option("state")
    if tx.transcription is None:
        raise Refusal("voice_notes.not_set_up")
    if typed:
        state, rest = split_verb(typed, _STATES)
        if state is None or rest:
            raise Refusal("voice_notes.how")
        if tx.playing and not (tx.game.is_kept_by(call.sender) or await is_in_charge(call)):
            call.require_keeper()
        tx.configure(voice_notes=state == "on")
    if _is_on(tx):
        text = tx.say("voice_notes.is_on", seconds=tx.transcription.max_seconds)
        call.reply.post("notice", join([text, tx.say("voice_notes.where_it_goes")], " "))
    else:
        call.reply.notice("voice_notes.is_off")


COMMANDS = (Command("voice", switch, (Option("state", choices=tuple(_STATES)),), in_order=True),)
