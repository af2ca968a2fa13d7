"""What people say in a chat that is being recorded, and their later edits to it."""

import re

from core.commands import rights
from core.commands.declaration import Call
from core.commands.parsing import is_table_talk, split_command
from core.store.logs import LogLine
from core.world.scenes import is_apart

_IN_BRACKETS = re.compile(r"\s*[(（][^)）]*[)）]?\s*")  # How SealDice's tables mark their own.


async def log_talk(call: Call, text: str) -> None:
    """Put it in the log, unless it is no business of the whole table's."""
    tx, input = call.tx, call.input
    if not (tx.settings.recording and text.strip()) or input.by_dm:
        return
    seat = tx.game.seat_of(call.sender) if tx.playing else None
    if seat and not is_table_talk(text) and is_apart(await tx.world(), seat.character):
        return  # It is an action in a private scene.
    if not await rights.turned_away(call, quietly=True):
        tx.log(LogLine(tx.now, "talk", text.strip(), source=input.id), call.sender)


def is_aside(line: LogLine) -> bool:
    """Whether it is table talk. An edit may change that, so it is asked at each export."""
    is_marked = is_table_talk(line.text) or _IN_BRACKETS.fullmatch(line.text)
    return line.kind == "aside" or (line.kind == "talk" and bool(is_marked))


def words_in(edited: str) -> str:
    """What a log keeps of a message as it now reads. Of commands, only `/act` has any words."""
    name, typed = split_command(edited) or ("act", edited)
    return re.sub("^text[:：]", "", typed.strip()).strip() if name == "act" else ""
