"""Reads the name that a keeper's line starts with, which may be several words."""

from collections.abc import Awaitable, Callable, Mapping

from core.commands.declaration import Call
from core.locales import Refusal, nearest
from core.table.transaction import CHAT

Action = Callable[[Call, str], Awaitable[None]]

_AFTER_A_NAME = " :：,，="


def take(text: str, names: Mapping[str, str]) -> tuple[str, str]:
    """The id of the longest of `names` that `text` starts with, and the rest of the text."""
    text = text.removeprefix("@")
    for name in sorted(names, key=len, reverse=True):
        rest = text[len(name) :]
        glued = rest[:1].isascii() and rest[:1].isalnum() and name[-1:].isascii()
        if text[: len(name)].casefold() == name.casefold() and not glued:
            return names[name], rest.lstrip(_AFTER_A_NAME)
    word = text.replace(":", " ").partition(" ")[0][:60]
    if guess := nearest(word, names):
        raise Refusal("rules.did_you_mean", name=word, guess=guess)
    raise Refusal("console.name_one", choices=", ".join(list(names)[:40]) or "-")


async def take_player(call: Call, text: str) -> tuple[str, str]:
    """A seated player's character, by the name of either."""
    characters, names = (await call.tx.world()).characters, {}
    seats = [seat for seat in call.tx.game.seats.values() if seat.present]
    for seat in seats:
        if [each.person.name for each in seats].count(seat.person.name) == 1:
            names[seat.person.name] = seat.character
    for seat in seats:
        name = characters[seat.character].name
        if names.setdefault(name, seat.character) != seat.character:
            del names[name]  # Two people answer to it, so only an id will do.
    return take(text, names | {seat.character: seat.character for seat in seats})


async def take_npc(call: Call, text: str) -> tuple[str, str]:
    npcs = (await call.tx.world()).npcs
    return take(text, {id: id for id in npcs} | {npc.name: id for id, npc in npcs.items()})


def require(text: str, action: str, call: Call) -> str:
    if not text:
        raise usage_of(action, call)
    return text


def usage_of(action: str, call: Call) -> Refusal:
    return Refusal("console.how", action=action, how=call.tx.say(f"console.help_{action}"))


def look(call: Call) -> None:
    """The table is told the first time that its keeper sees behind the screen."""
    tx = call.tx
    if not tx.game.keeper_looked:
        tx.update(keeper_looked=True)
        if not tx.chat.private:
            tx.to(CHAT).notice("keeper.looked", name=call.sender.name)
