"""`/shortcut`: a word that stands for a roll or a command, for one person or a whole server.

It is text put in the place of text, once. What it stands for runs with its user's own rights.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import partial

from core.commands.declaration import Call, Command, Option
from core.commands.habits import dots, prefixes
from core.commands.parsing import require_short, split_command, split_verb
from core.commands.rights import is_in_charge
from core.dice.parsing import holds_dice
from core.locales import Refusal, unknown
from core.messages import bullets, join, printable
from core.rules.entry_lines import shortened
from core.store.servers import server_key

MAX_SHORTCUTS = 30  # For each person, and for each server.
MAX_TEXT = 300

_KIND = "shortcut"
_NAME = re.compile(r"[^\W\d_]\w{0,23}")
_PLACE = re.compile(r"%([1-9*])%")
_CODE = re.compile(r"\{\{|<drac2>|&ARGS&", re.IGNORECASE)
_SHOWN = 60  # Characters of each, in a list.
_SHARED = {"shared": ("shared", "server", "共用")}
_VERBS = {
    "list": ("", "list", "show", "列表"),
    "add": ("add", "set", "new", "添加"),
    "remove": ("remove", "del", "rm", "delete", "删除"),
    "use": ("use", "run", "使用"),
}


def command(commands: Mapping[str, Command]) -> Command:
    """`commands` is read at each call, so it may be filled later."""
    options = (Option("action", choices=tuple(_VERBS)), Option("text"))
    return Command("shortcut", partial(_shortcut, commands), options, gives_way=True)


def require_plain(command: Command) -> None:
    """Nobody is to be led into what is private, cannot be undone, or needs their rank."""
    is_grave = command.private or command.anywhere or command.moderates
    if is_grave or command.name in ("shortcut", "model"):
        raise Refusal("shortcuts.not_for", command=command.name)


async def text_of(call: Call, name: str) -> str | None:
    """One's own comes before the server's."""
    for owner in _owners(call).values() if _NAME.fullmatch(name := _folded(name)) else ():
        if text := await call.tx.db.shelf.get(owner, _KIND, name):
            return text.decode()
    return None


def _owners(call: Call) -> dict[str, str]:
    """Whose shelves they are on. `/forgetme` empties that of a person's DM."""
    chat, owners = call.tx.chat, {"own": call.sender.dm.key}
    return owners if chat.private else owners | {"shared": server_key(chat, call.input.venue)}


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name[:64]).casefold().lstrip("/.!&")


async def _shortcut(commands: Mapping[str, Command], call: Call) -> None:
    typed = " ".join(printable(f"{call.option('action')} {call.option('text')}").split())
    verb, rest = split_verb(typed, _VERBS)
    if verb == "list":
        await _list(call)
    elif verb and not rest:
        raise Refusal("shortcuts.how")
    elif verb in ("use", None):
        await _use(call, *(rest if verb else typed).partition(" ")[::2])
    else:
        is_shared, after = split_verb(rest, _SHARED)
        name, _, text = (after if is_shared else rest).partition(" ")
        whose = "shared" if is_shared and not call.tx.chat.private else "own"
        if whose == "shared" and not await is_in_charge(call):
            raise Refusal("shortcuts.admins_only")
        if verb == "add":
            await _add(call, whose, _folded(name), await _checked(commands, call, name, text))
        else:
            await _remove(call, whose, _folded(name))


async def _use(call: Call, name: str, typed: str) -> None:
    if (text := await text_of(call, name)) is None:
        shelves = [await call.tx.db.shelf.names(each, _KIND) for each in _owners(call).values()]
        raise unknown("shortcuts.unknown", name, (each for names in shelves for each in names))
    words, places = require_short(typed, MAX_TEXT).split(), _PLACE.findall(text)
    needed = max((int(each) for each in places if each != "*"), default=0)
    if len(words) < needed:
        raise Refusal("shortcuts.needs_more", name=name, count=needed, text=text)
    rest = " ".join(words[needed:])
    line = _PLACE.sub(lambda found: rest if found[1] == "*" else words[int(found[1]) - 1], text)
    call.instead = require_short(line if "*" in places else f"{line} {rest}".strip())
    call.by_shortcut = True


async def _checked(commands: Mapping[str, Command], call: Call, name: str, text: str) -> str:
    """What it is to stand for, as a command."""
    if not (text and _NAME.fullmatch(name := _folded(name))):
        raise Refusal("shortcuts.how")
    if name in commands or name in _SHARED["shared"] or await _is_known(call, f"/{name}"):
        raise Refusal("shortcuts.taken", name=name)
    if _CODE.search(require_short(text, MAX_TEXT)):
        raise Refusal("habits.no_code")
    if text[0].isalnum() and holds_dice(text):
        text = f"/roll {text}"
    meant = prefixes.answer(text)
    if isinstance(meant, Refusal):
        raise meant
    word = (split_command(meant or text) or ("",))[0]
    if word in commands:
        require_plain(commands[word])
    elif not (meant or await _is_known(call, text)):
        raise Refusal("shortcuts.no_command", text=text)
    return text


async def _is_known(call: Call, text: str) -> bool:
    typed = split_command(text)
    return bool(await (dots.read_slashed(call, *typed) if typed else dots.read(call, text)))


async def _add(call: Call, whose: str, name: str, text: str) -> None:
    shelf, owner = call.tx.db.shelf, _owners(call)[whose]
    if len({name, *await shelf.names(owner, _KIND)}) > MAX_SHORTCUTS:
        raise Refusal("shortcuts.full", limit=MAX_SHORTCUTS)
    await shelf.put(owner, _KIND, name, text.encode())
    call.reply.notice(f"shortcuts.added_{whose}", name=name, text=text)


async def _remove(call: Call, whose: str, name: str) -> None:
    shelf, owner = call.tx.db.shelf, _owners(call)[whose]
    if name not in await shelf.names(owner, _KIND):
        raise Refusal(f"shortcuts.no_{whose}", name=name)
    await shelf.remove(owner, _KIND, name)
    call.reply.notice("shortcuts.removed", name=name)


async def _list(call: Call) -> None:
    tx, parts = call.tx, []
    for whose, owner in _owners(call).items():
        held = sorted((await tx.db.shelf.files(owner, _KIND)).items())
        texts = ((name, shortened(text.decode(), _SHOWN)) for name, text in held)
        lines = [tx.say("rules.labelled", label=name, text=text) for name, text in texts]
        parts += [join([tx.say(f"shortcuts.list_{whose}"), bullets(lines)])] * bool(lines)
    call.reply.post("notice", join([*parts, tx.say("shortcuts.how")], "\n\n"))
