"""`/character`: a person's own characters, which go with them from chat to chat."""

from core import rules
from core.commands.catalogued import with_catalogue
from core.commands.characters import classes
from core.commands.characters.choosing import change_choices
from core.commands.characters.exporting_characters import export_character
from core.commands.characters.making_characters import create_character, describe
from core.commands.characters.naming_characters import claim_name, own_named
from core.commands.characters.write_back_choice import ask_again
from core.commands.declaration import Call, Command, Option, Slow
from core.commands.parsing import split_verb
from core.commands.seats.seating import take_seat, tidy_name
from core.commands.sheet_refs import belonging_of, in_game, pack_of, sheet_of
from core.games.belonging import Belonging
from core.locales import Refusal
from core.messages import Markdown, bullets, join
from core.store.characters import Listed
from core.world.state import Character

_VERBS = {
    "list": ("", "list", "ls", "列表"),
    "new": ("new", "create", "新建"),
    "roll": ("roll", "掷"),
    "describe": ("describe", "描述"),
    "change": ("change", "edit", "修改"),
    "use": ("use", "pick", "switch", "tag", "load", "切换"),
    "rename": ("rename", "nn", "改名"),
    "delete": ("delete", "del", "rm", "删除"),
    "export": ("export", "导出", "匯出"),
    "trust": ("trust", "信任"),
}
_TRUST = {"": True, "on": True, "off": False}


async def character(call: Call) -> Slow | None:
    verb, rest = split_verb(f"{call.option('action')} {call.option('text')}", _VERBS)
    name, wishes = classes.split_wishes(call, rest) if verb == "new" else (tidy_name(rest), {})
    if wishes:
        return await classes.make_whole(call, name, wishes)
    if any(each.name in call.options for each in classes.OPTIONS):
        raise Refusal("levels.only_new")
    if verb == "change":
        return await with_catalogue(call, change_choices)
    if verb == "list":
        await _list(call)
    elif verb == "roll":
        sheet = rules.roll_sheet(await pack_of(call), call.dice)
        await create_character(call, Character(name=name, sheet=sheet))
    elif verb == "export":
        await export_character(call, name)
    elif verb == "trust" and name.lower() in _TRUST:
        await _trust(call, _TRUST[name.lower()])
    elif verb in (None, "trust") or not name:
        raise Refusal("sheets.character_how")
    elif verb == "new":
        await create_character(call, Character(name=name))
    elif verb == "use":
        await _use(call, name)
    elif verb == "rename":
        await rename(call, name)
    elif verb == "delete":
        await _delete(call, name)
    else:
        return await describe(call, rest)
    return None


async def _list(call: Call) -> None:
    tx, person, mine = call.tx, call.sender, await belonging_of(call)
    ref = await sheet_of(call, person)
    copies, free = {}, []
    if await in_game(call):
        world = await tx.world()
        theirs = {id for id, owner in tx.game.owners.items() if owner.key == person.key}
        copies = {id: each for id, each in world.characters.items() if id in theirs}
        free = [each for id, each in world.seed.characters.items() if id not in world.characters]
    current = ref.origin if ref.character else mine.roster.current
    lines = [await _line(mine, ref.pack, each, each.id == current) for each in mine.in_sight]
    lines += (
        tx.say("sheets.in_play" if id == ref.character else "sheets.resting", name=copy.name)
        for id, copy in copies.items()
        if all(copy.origin != each.id for each in mine.in_sight)
    )
    lines += (
        tx.say(
            "sheets.ready_made" if each.about else "sheets.ready_made_bare",
            name=each.name,
            about=each.about,
        )
        for each in free
    )
    if tx.chat.private:
        others = (each for each in mine.under_any_rules if each.pack != mine.pack)
        lines += (tx.say("characters.under", name=mine.label(e), rules=e.pack) for e in others)
    title = tx.say("sheets.characters", name=person.name, rules=ref.pack.title(tx.lang))
    advice = [tx.say("characters.more_by_dm")] * (not tx.chat.private)
    advice.append(tx.say("sheets.character_how"))
    call.reply.post("notice", join([title, bullets(lines), join(advice)], "\n\n"))
    await ask_again(call)


async def _line(mine: Belonging, pack: rules.Pack, listed: Listed, is_current: bool) -> Markdown:
    """In a DM, namesakes are told apart by their sheets."""
    tx, label = mine.tx, mine.label(listed)
    shown = label if tx.chat.private or _has_namesake_here(mine, listed) else mine.name_of(listed)
    line = tx.say("sheets.in_play" if is_current else "sheets.resting", name=shown)
    if shown != mine.name_of(listed) and (own := await mine.get(listed.id)):
        stats = rules.describe_stats(pack, own.sheet, [*own.sheet.values][:4], tx.lang)
        return join([line, stats], " · ")
    return line


def _has_namesake_here(mine: Belonging, listed: Listed) -> bool:
    return sum(map(mine.is_here, mine.called(mine.name_of(listed)))) > 1


async def _use(call: Call, name: str) -> None:
    if await in_game(call):
        await take_seat(call, name, may_make=False)
        return
    mine = await belonging_of(call)
    found = own_named(mine, name)
    await mine.play(found.id)
    character = mine.name_of(found)
    call.reply.notice("play.joined_as", name=call.sender.name, character=character, about="")


async def rename(call: Call, name: str) -> None:
    ref, mine = await sheet_of(call, call.sender), await belonging_of(call)
    if ref.character:
        raise Refusal("sheets.rename_in_game")
    claim_name(call, mine, name, but_for=mine.roster.current)
    if ref.own:
        await call.tx.db.characters.put(ref.own.but(name=name))
    else:
        await call.require_storage()
        await mine.add(Character(name=name))
    call.reply.notice("sheets.renamed", old=ref.name, name=name)


async def _delete(call: Call, name: str) -> None:
    tx = call.tx
    if not call.option("confirmed"):
        mine = await belonging_of(call)
        id = own_named(mine, name).id
        yes = tx.choice("sheets.delete_yes", "character", action="delete", text=name, id=id)
        call.confirm(tx.say("sheets.delete", name=name), yes)
        return
    # A button from before characters had ids holds only a name.
    id = call.option("id") or own_named(await belonging_of(call), name).id
    own = await tx.db.characters.get(call.sender, id)
    if own is None:
        raise Refusal("play.stale_button")
    await tx.db.characters.remove(id)
    mine = await Belonging.of(tx, own.pack, call.sender)
    if mine.roster.current == id and (left := [*filter(mine.is_here, mine.all)]):
        await mine.play(left[0].id)
    elif mine.roster.current == id:
        await mine.keep(current="", last_check=None)
    call.reply.notice("sheets.deleted", name=name)


async def _trust(call: Call, trusted: bool) -> None:
    await (await belonging_of(call)).keep(trusted=trusted)
    key = "characters.trusted" if trusted else "characters.untrusted"
    call.reply.notice(key, name=call.sender.name)


COMMANDS = (
    Command(
        "character",
        character,
        (Option("action", choices=tuple(_VERBS)), Option("text"), *classes.OPTIONS),
        in_order=True,
    ),
)
