"""Decides what an input asks for: a button's choice, a command, an action, or nothing."""

import re
from functools import partial

from core.commands import rights
from core.commands.declaration import Call, Command, Slow, Step
from core.commands.habits import dots, prefixes, shortcuts
from core.commands.habits.other_bots import has_avraes_prefix, is_anothers, is_for_another_bot
from core.commands.logs.logging_talk import log_talk
from core.commands.parsing import is_table_talk, read_options, split_command
from core.commands.play import keeper_dm, playing, voice_notes, whispers
from core.commands.registry import COMMANDS
from core.commands.stories import skills
from core.games import retention
from core.locales import Refusal, nearest
from core.messages import Input, Markdown
from core.store.records import Game
from core.table.transaction import TableTx
from core.world.scenes import is_apart

MAX_INPUT = 20_000  # Characters in anything typed.

_MOST_REWRITES = 5
_MODERATORS_WORDS = ("ban", "ping", "reply", "send", "stat", "welcome")  # After a slash.
_MAY_BE_SHORTCUT = re.compile(r"\s*[/／.。．!！]((\w{1,24})(?:\s.*)?)", re.DOTALL)
_HEARD_WHEN_MUTED = re.compile(
    r"\s*(?:[/／.。．] ?bot(?:on)?|[/／](?:x|forgetme))(?![a-z])", re.IGNORECASE
)


def keeps_order(input: Input) -> bool:
    """Whether it must wait behind a game that is being built. Dice and help never do."""
    dotted = "log" if dots.may_be_log(input.text) else "roll"
    unnamed = dotted if dots.may_be_dotted(input.text) else "act"
    name = input.command or (split_command(input.text) or (unnamed,))[0]
    return name in COMMANDS and COMMANDS[name].in_order


def stops_a_scene(input: Input) -> bool:
    return (input.command or (split_command(input.text) or ("",))[0]) == "x"


def is_overheard(input: Input) -> bool:
    """Whether it is plain text that was not said to the bot."""
    return not (input.addressed or is_command(input))


def is_command(input: Input) -> bool:
    text = input.text
    is_typed = split_command(text) or dots.may_be_dotted(text) or has_avraes_prefix(text)
    return bool(input.press is not None or input.command or is_typed)


def _is_muted(input: Input, tx: TableTx) -> bool:
    is_asked = input.is_aimed or input.command or input.press is not None
    return tx.settings.muted and not (is_asked or _HEARD_WHEN_MUTED.match(input.text))


def _is_left_to_others(input: Input, tx: TableTx) -> bool:
    is_taken_over = tx.settings.answers_avrae and has_avraes_prefix(input.text)
    return is_for_another_bot(input.text) and not (input.addressed or is_taken_over)


def is_chatter(input: Input, tx: TableTx, may_change: bool) -> bool:
    """Whether it is people talking. At a table that `may_change`, it may yet be an action."""
    if _is_muted(input, tx) or _is_left_to_others(input, tx):
        return not may_change
    if is_command(input):
        return False
    has_voice = tx.playing and (tx.game.seat_of(input.sender) or tx.game.is_told_by(input.sender))
    is_heard = has_voice and not tx.game.paused
    return is_table_talk(input.text) or not (
        input.addressed or is_heard or may_change or tx.chat.private
    )


async def route(call: Call) -> Slow | None:
    input = call.input
    if any(len(text) > MAX_INPUT for text in (input.text, *input.options.values())):
        raise Refusal("play.input_too_long", limit=MAX_INPUT)
    skills.drop_forbidden(call)
    if input.press is not None:
        return await _press(call, input.press)
    if _is_muted(input, call.tx) or _is_left_to_others(input, call.tx):
        return None
    if is_table_talk(input.text) and not input.command:
        await log_talk(call, input.text)
        return None
    if step := await _step_for(call) or await _shortcut(call):
        return await _follow(call, step)
    if input.command or split_command(input.text) or is_anothers(input.text):
        if input.addressed and await _is_let_in(call):  # Or else it is another bot's.
            raise _unknown(input)
        return None
    await log_talk(call, input.text)
    is_talk = is_chatter(input, call.tx, may_change=False) or call.tx.for_the_log
    is_watching = call.tx.is_watched_by(call.sender) and not input.is_aimed
    if is_watching or (is_talk and not call.tx.playing):
        return None
    return await _plain_text(call) if await _is_let_in(call) else None


async def _step_for(call: Call) -> Step | None:
    """For a command of ours, or one of another bot's that we have an answer to."""
    input, text = call.input, call.input.text
    name, typed = (input.command, None) if input.command else split_command(text) or ("", "")
    if name in COMMANDS:
        return partial(_command, name=name, typed=typed)
    if typed is None:
        return None
    if (topic := dots.help_topic(text)) is not None:
        return partial(_command, name="help", typed=topic)
    if (answer := prefixes.early_answer(text)) is None:
        if step := await (dots.read_slashed(call, name, typed) if name else dots.read(call, text)):
            return partial(_if_let_in, step=step)
        answer = prefixes.answer(text)
        if name in _MODERATORS_WORDS and not input.addressed:
            return None
    return partial(_if_let_in, step=partial(_answer, answer=answer)) if answer else None


async def _shortcut(call: Call) -> Step | None:
    found = _MAY_BE_SHORTCUT.fullmatch(call.input.text)
    if found and await shortcuts.text_of(call, found[2]):
        return partial(_if_let_in, step=partial(_answer, answer=f"/shortcut use {found[1]}"))
    return None


async def _answer(call: Call, answer: str | Refusal) -> None:
    if isinstance(answer, Refusal):
        raise answer
    call.instead = answer


async def _follow(call: Call, step: Step, rewritten: int = 0) -> Slow | None:
    """And then whatever it stands for, which is never a shortcut or plain text."""
    slow = await step(call)
    if not call.instead:
        return slow
    line, call.instead, call.pack = call.instead, "", None
    call.input = call.input.but(text=line, command=None, options={}, addressed=True)
    if rewritten == _MOST_REWRITES or (meant := await _step_for(call)) is None:
        raise _unknown(call.input)
    return await _follow(call, meant, rewritten + 1)


def _unknown(input: Input) -> Refusal:
    if not (name := input.command or (split_command(input.text) or ("",))[0]):
        return Refusal("habits.not_mine")
    guess = nearest(name, (each.name for each in COMMANDS.values() if each.listed), cutoff=60)
    return Refusal("commands.unknown", name=name[:40], guess=Markdown(f"/{guess or 'help'}"))


async def _if_let_in(call: Call, step: Step) -> Slow | None:
    return await step(call) if await _is_let_in(call) else None


async def _is_let_in(call: Call, command: Command | None = None) -> bool:
    tx, input = call.tx, call.input
    if command and command.anywhere:
        return True
    # Where it does not play, talk and other bots' dot commands get no refusal.
    is_asked = input.addressed or input.command or split_command(input.text)
    if await rights.turned_away(call, bool(command and command.moderates), quietly=not is_asked):
        return False
    if tx.last_game and input.venue not in (None, tx.settings.venue):
        tx.configure(venue=input.venue)  # What a DM says to this table goes by it.
    if not is_chatter(input, tx, may_change=False):
        await retention.keep(tx)
    return True


async def _plain_text(call: Call) -> Slow | None:
    """Or a voice note."""
    input = call.input
    call.options = {"text": input.text}
    if call.tx.chat.private and not call.tx.playing:
        games = await whispers.group_games(call)
        if games and await _plays_by_dm(call, games[0]):
            await call.forward(games[0].chat, text="" if input.voice else f"/act text:{input.text}")
            return None
        table = await keeper_dm.kept_table(call)
        if table and table is not call.tx:
            if input.voice:
                raise Refusal("voice_notes.not_for_keepers")
            return await keeper_dm.keeper(call)
    if input.voice:
        return await voice_notes.listen(call)
    await playing.overhear(call)
    return None


async def _plays_by_dm(call: Call, game: Game) -> bool:
    """Plain text is an action only while the sender's character is away from the party."""
    world, seat = await call.tx.db.games.world(game), game.seat_of(call.sender)
    apart = bool(seat and is_apart(world, seat.character))
    if not (apart or game.is_kept_by(call.sender)):
        raise Refusal("rounds.whisper_how", title=world.seed.title)
    return apart


async def _command(call: Call, name: str, typed: str | None) -> Slow | None:
    command = COMMANDS[name]
    if call.by_shortcut:
        shortcuts.require_plain(command)
    if command.gives_way:
        said = " ".join(call.input.options.values()) if typed is None else typed
        if step := await dots.read_slashed(call, name, said):
            return await _if_let_in(call, step)
    speaks_away = command.for_groups or (command.from_dm and not call.tx.playing)
    if speaks_away and call.tx.chat.private and (games := await whispers.group_games(call)):
        if command.for_keepers:
            games.sort(key=lambda game: not game.is_kept_by(call.sender))
        # In a solo game, its player is its keeper.
        solo = call.tx.playing and command.for_keepers and not call.tx.settings.speaks_to
        if name == "x":  # The scene to stop is the one that moved last, whichever was picked.
            games.sort(key=lambda game: -game.touched_at)
            solo = call.tx.playing and call.tx.game.touched_at > games[0].touched_at
        if not solo:
            await call.forward(games[0].chat)
            return None
    given = call.input.options if typed is None else read_options(command, typed)
    call.options = {each.name: given[each.name] for each in command.options if each.name in given}
    return await _run(command, call) if await _is_let_in(call, command) else None


async def _run(command: Command, call: Call) -> Slow | None:
    if command.private and not (command.answers_here or call.tx.chat.private):
        call.reply = call.tx.to(call.sender)
    return await command.run(call)


async def _press(call: Call, button: str) -> Slow | None:
    tx = call.tx
    offer_id, _, place = button.rpartition("-")
    offer = await tx.db.offers.get(offer_id) if offer_id.isalnum() else None
    choices = {str(n): choice for n, choice in enumerate(offer.choices)} if offer else {}
    if offer and offer.chat != tx.chat == call.sender.dm and call.sender.key in offer.by_dm:
        await call.forward(offer.chat)
        return None
    if not await _is_let_in(call, COMMANDS[choices[place].command] if place in choices else None):
        return None
    if offer is None or offer.chat != tx.chat or place not in choices:
        raise Refusal("play.stale_button")
    if offer.owner not in (None, call.sender.key):
        raise Refusal("play.not_your_button")
    if not offer.reusable and not await tx.db.offers.take(offer, call.input):
        raise Refusal("play.pressed_already")
    if offer.epoch not in (None, tx.epoch) or (
        offer.suggested and offer.suggested != tx.game.suggested
    ):
        raise Refusal("play.stale_button")
    call.options = choices[place].options
    return await _run(COMMANDS[choices[place].command], call)
