"""Reads an edit to one of a server's lists: its channels, a right, its game masters or blocks."""

import re
from collections.abc import Sequence
from typing import Literal

from core.commands.declaration import Call
from core.commands.parsing import split_verb
from core.commands.rights import ADMINS, GAME_MASTERS, names
from core.commands.sheet_refs import players
from core.locales import Refusal
from core.messages import Mention

MAX_LISTED = 50
MAX_BLOCKED = 500

Sort = Literal["channels", "right", "gm", "block"]
Listed = tuple[Mention, ...]

_EDITS = {"add": ("add", "添加"), "remove": ("remove", "移除")}
_ALL = ("all", "everyone", "@everyone", "全部", "所有人")
_NONE = ("none", "nobody", "无")
_OFF = ("off", "关闭")
_GROUPS = {
    **dict.fromkeys(("admins", "admin", "管理员"), ADMINS),
    **dict.fromkeys(("gms", "gm", "主持人"), GAME_MASTERS),
}
_HERE = ("here", "这里")
_KINDS = {"channels": ("channel",), "block": ("person",)}


async def edited(
    call: Call, sort: Sort, listed: Listed, typed: str, remove: bool = False
) -> Listed:
    """What is named is added, unless `remove` is set or typed."""
    mentioned, typed = _take_mentions(call, sort, typed)
    edit, rest = split_verb(typed, _EDITS)
    typed, remove = (rest if edit else typed).strip(), remove or edit == "remove"
    if not mentioned and (whole := _whole_list(sort, typed.lower(), remove)) is not None:
        return whole
    given = [*mentioned, *await _named(call, sort, typed, listed)] or _replied_to(call, sort)
    if not given:
        raise Refusal(f"server.how_{sort}")
    if given == [ADMINS] and not (edit or remove):  # They have every right, so it means only they.
        return (ADMINS,)
    given = [*{each.id: each for each in given}.values()]
    if remove:
        return _without(call, sort, listed, given)
    others = [old for old in listed if not any(_is_same(call, old, new) for new in given)]
    most = MAX_BLOCKED if sort == "block" else MAX_LISTED
    if len(others) + len(given) > most:
        raise Refusal("server.too_many", limit=most)
    return (*others, *given)


def _whole_list(sort: Sort, word: str, remove: bool) -> Listed | None:
    """An empty list restricts nothing, so it is "all" of some things and "none" of others."""
    if word not in (*_ALL, *_NONE, *_OFF):
        return None
    if remove and word not in _ALL:
        raise Refusal(f"server.how_{sort}")
    is_nobody = remove or word in _NONE
    if sort == "right":
        return (ADMINS,) if is_nobody else ()
    if is_nobody if sort == "channels" else (word in _ALL and not remove):
        raise Refusal(f"server.how_{sort}")
    return ()


def _without(call: Call, sort: Sort, listed: Listed, given: Sequence[Mention]) -> Listed:
    if missing := [new for new in given if not any(_is_same(call, old, new) for old in listed)]:
        raise Refusal("server.not_listed", name=names(missing, call.tx.lang))
    left = tuple(old for old in listed if not any(_is_same(call, old, new) for new in given))
    # To take the last one off must not open the door to everyone.
    if not left and sort == "channels":
        raise Refusal("server.last_channel")
    return left or ((ADMINS,) if sort == "right" else ())


def _is_same(call: Call, old: Mention, new: Mention) -> bool:
    """Someone who was blocked, and then forgotten, is listed by their digest."""
    return old.id in (new.id, call.sender.but(id=new.id).digest)


def _take_mentions(call: Call, sort: Sort, typed: str) -> tuple[list[Mention], str]:
    """Those that were typed, and the other words. So a role called "Off" is only a role."""
    found, kinds = [], _KINDS.get(sort, ("person", "role"))
    for each in sorted(call.input.mentions, key=lambda each: -len(each.name)):
        if each.kind not in kinds or each.name == "@everyone":
            continue
        name = re.escape(each.name)
        for pattern in (f"@{name}", rf"(?<![a-z0-9]){name}(?![a-z0-9])", name):
            if pattern == name and each.kind == "person":
                break  # It may be the author of a message that is replied to.
            typed, count = re.subn(pattern, ",", typed, count=1, flags=re.IGNORECASE)
            if count:
                found.append(each)
                break
    return sorted(found, key=call.input.mentions.index), typed.replace(",", " , ").strip(" ,")


def _replied_to(call: Call, sort: Sort) -> list[Mention]:
    people = [each for each in call.input.mentions if each.kind == "person"]
    return [] if sort == "channels" else people[-1:]


async def _named(call: Call, sort: Sort, typed: str, listed: Listed) -> list[Mention]:
    known, found = [*listed], []
    if sort != "channels":
        known += (Mention(kind="person", id=p.id, name=name) for name, p in await players(call))
    parts = filter(None, map(str.strip, re.split(r"[,，、]|\s(?=[@#])", typed)))
    for part in parts:
        # A name may have spaces in it, so it is tried whole before it is tried word by word.
        is_whole = " " in part and _known_as(part, known)
        for word in [part] if is_whole else part.split():
            found.append(_word(call, sort, word, known))
            if len(found) > MAX_LISTED:
                raise Refusal("server.too_many_at_once", limit=MAX_LISTED)
    return found


def _known_as(typed: str, known: Sequence[Mention]) -> list[Mention]:
    wanted = typed.lstrip("@#").casefold()
    same = (each for each in known if wanted and each.name.lstrip("#").casefold() == wanted)
    return [*{each.id: each for each in same}.values()]


def _word(call: Call, sort: Sort, word: str, known: Sequence[Mention]) -> Mention:
    """Our own words and ids come before names, since anyone can call themselves anything."""
    chat, venue, id = call.tx.chat, call.input.venue, word.lstrip("@#")[:64]
    if sort == "channels" and word.lower() in _HERE:
        return (venue and venue.channel) or Mention(kind="channel", id=chat.id, name=f"#{chat.id}")
    if sort == "right" and word.lower() in _GROUPS:
        return _GROUPS[word.lower()]
    is_id = sort != "channels" and re.fullmatch(r"[0-9]+", id)
    found = [each for each in known if each.id == id][:1] or (
        [] if is_id else _known_as(word, known)
    )
    if len(found) > 1:
        raise Refusal("server.two_of_that_name", name=word[:64])
    if found:
        return found[0]
    # The operator's own front end goes by ids that it has made up.
    if not (is_id or (id and chat.platform in call.access.trusted_platforms)):
        key = "server.unknown_channel" if sort == "channels" else "server.unknown_person"
        raise Refusal(key, name=word[:64])
    if sort == "channels":
        return Mention(kind="channel", id=id, name=f"#{id}")
    return Mention(kind="person", id=id, name=id)
