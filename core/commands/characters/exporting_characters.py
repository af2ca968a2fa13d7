"""`/character export`: a file that imports whole, and a `.st` line."""

from core.commands.characters.naming_characters import goes_by, own_named
from core.commands.declaration import Call
from core.commands.sheet_refs import belonging_of, sheet_of
from core.content.characters.own_file import SUFFIX, write_character
from core.content.importing.result import slug
from core.locales import Refusal
from core.messages import File, Markdown, join
from core.rules import Pack
from core.rules.st_line import st_line, words_line
from core.world.state import Character


async def export_character(call: Call, name: str) -> None:
    """By DM, since a sheet's notes, and what was found in private, are not the table's."""
    tx, (character, pack) = call.tx, await _chosen(call, name)
    data = write_character(character, pack.id)
    lines = [tx.say("character_files.exported", name=character.name, rules=pack.title(tx.lang))]
    to_paste = {
        "character_files.exported_line": st_line(pack, character.sheet, character.name, tx.lang),
        "character_files.exported_words": words_line(character.sheet, tx.lang),
    }
    # They hold no backquote, and as code they are copied without any escapes.
    lines += (
        join([tx.say(key), Markdown(f"```\n{line}\n```")]) for key, line in to_paste.items() if line
    )
    file = File(name=f"{slug(character.name) or 'character'}{SUFFIX}", data=data)
    tx.to(call.sender).post("secret", join(lines, "\n\n"), file=file)
    if not tx.chat.private:
        call.reply.notice("character_files.sent")


async def _chosen(call: Call, name: str) -> tuple[Character, Pack]:
    ref = await sheet_of(call, call.sender)
    if ref.character and (not name or goes_by(ref.name, name)):
        return (await call.tx.world()).characters[ref.character], ref.pack
    mine = await belonging_of(call)
    own = await mine.get(own_named(mine, name).id) if name else ref.own
    if own is None:
        raise Refusal("character_files.nothing_to_export")
    return Character(name=mine.name_of(own), about=own.about, sheet=own.sheet), ref.pack
