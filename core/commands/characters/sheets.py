"""`/sheet`: showing a sheet, changing it, and taking a change back."""

from core import rules
from core.commands.catalogued import once_it_is_read
from core.commands.declaration import Call, Command, Option, Slow
from core.commands.rolls.rolling import post_rolls
from core.commands.seats.seating import tidy_name
from core.commands.sheet_refs import (
    PLAYER,
    SheetRef,
    on_behalf,
    sheet_named,
    sheet_of,
    split_player,
)
from core.content.catalogues import ready_for
from core.games.belonging import Belonging
from core.games.sheet_steps import difference
from core.levels.showing import as_shown
from core.locales import Refusal
from core.messages import join
from core.messages.events import MAX_NAME
from core.rules.entries import Entry, all_entries
from core.rules.entry_lines import entry_line
from core.rules.sheet_scanning import ends_in_text
from core.rules.sheets import Reader
from core.rules.text_fields import is_private
from core.world.state import Character

_UNDO = ("undo", "撤销", "撤回")


async def sheet(call: Call) -> Slow | None:
    tx = call.tx
    typed, player = _line_and_player(call)
    ref = await (sheet_named(call, player) if player else sheet_of(call, call.sender))
    if typed.strip().lower() in _UNDO:
        await _undo(call, ref)
        return None
    edit = rules.parse_sheet_edit(ref.pack, ref.sheet, typed, call.dice)
    if edit.show is not None:
        if ref.sheet.features and ready_for(ref.pack) is None:  # It has their names.
            return once_it_is_read(call, ref.pack, sheet)
        await show(call, ref, edit.show, edit.entries)
        return None
    if any(change.op == "clear" for change in edit.changes):
        await ref.require_may_change("server.not_yours_to_clear")
    await on_behalf(ref)
    if edit.name and not ref.character and edit.name != ref.name:
        # It would put their character away, and could fill their list.
        await ref.require_may_change("server.not_yours_to_switch")
        # An export that names its character must not be written over another.
        await _switch(call, ref, tidy_name(edit.name))
        ref = await sheet_of(call, ref.roster.person)
        edit = rules.parse_sheet_edit(ref.pack, ref.sheet, typed, call.dice)
    if not ref.is_senders:
        edit = _without_private(edit)
    run = rules.run_edit(ref.pack, ref.sheet, edit, call.dice, tx.lang, ref.variant)
    await ref.write(run.changes)
    post_rolls(call.reply, ref.name, edit.rolls)
    key = "sheets.edited_in_game" if ref.character else "sheets.edited"
    summary = tx.say(key, name=ref.name, editor=call.sender.name, changes=run.summary)
    call.reply.logged.post("notice", join([summary, *run.notes]))
    return None


def _line_and_player(call: Call) -> tuple[str, str]:
    typed, option = call.option("values").removeprefix("set "), call.option("player")
    if "\n" in option or len(option) > MAX_NAME:  # A pasted card's `Player:`, and all after it.
        return f"{typed}\nplayer: {option}", ""
    return (typed, option) if ends_in_text(typed.partition("@")[0]) else split_player(call, typed)


def _without_private(edit: rules.SheetEdit) -> rules.SheetEdit:
    """Someone else's `clr` leaves the notes. Any other way to change them is refused."""
    private = [c for c in edit.changes if c.part == "texts" and is_private(c.stat)]
    others = tuple(change for change in edit.changes if change not in private)
    if private and not (others and all(change.op == "clear" for change in private)):
        raise Refusal("entries.not_your_text")
    return edit.but(changes=others)


async def _switch(call: Call, ref: SheetRef, name: str) -> None:
    theirs = await Belonging.of(call.tx, ref.pack.id, ref.roster.person)
    found = theirs.find(name, only_here=not ref.is_senders)
    if found is None:
        await call.require_storage()
        await theirs.add(Character(name=name))
        return
    if not theirs.is_here(found):
        call.reply.notice("characters.brought", name=name)
    await theirs.play(found.id)


async def _undo(call: Call, ref: SheetRef) -> None:
    await ref.require_may_change("server.not_yours_to_undo")
    before = ref.sheet
    await ref.undo()
    if ref.sheet == before:
        call.reply.notice("sheets.changed_by_story")
        return
    changes = difference(ref.pack, before, ref.sheet, call.tx.lang)
    call.reply.logged.notice(
        "sheets.undone", name=ref.name, editor=call.sender.name, changes=changes
    )


async def show(
    call: Call, ref: SheetRef, stats: tuple[str, ...] = (), entries: tuple[Entry, ...] = ()
) -> None:
    if stats or entries:
        _show_named(call, ref, stats, entries)
        return
    tx, private = call.tx, ref.is_senders and call.tx.chat.private
    catalogue = ready_for(ref.pack) if ref.sheet.features else None
    worded = as_shown(catalogue, ref.sheet, tx.lang) if catalogue else None
    card = rules.sheet_card(ref.pack, ref.sheet, ref.name, tx.lang, private=private, worded=worded)
    if not (ref.sheet.values or all_entries(ref.sheet)):
        card = card.but(body="\n".join(filter(None, [card.body, tx.say("sheets.blank")])))
    call.reply.post("notice", card, data={"values": dict(Reader(ref.pack, ref.sheet))})


def _show_named(
    call: Call, ref: SheetRef, stats: tuple[str, ...], entries: tuple[Entry, ...]
) -> None:
    tx, entries = call.tx, tuple(dict.fromkeys(entries))
    private = [each for each in entries if each.part == "texts" and is_private(each.name)]
    if private and not ref.is_senders:
        raise Refusal("entries.not_your_text")
    if tx.chat.private:
        private = []
    lines = [entry_line(ref.sheet, each, tx.lang) for each in entries if each not in private]
    if shown := join([rules.describe_stats(ref.pack, ref.sheet, stats, tx.lang), *lines], " · "):
        call.reply.notice("play.check", name=ref.name, check=shown)
    if private:
        lines = [entry_line(ref.sheet, each, tx.lang) for each in private]
        tx.to(call.sender).post("secret", tx.say("play.check", name=ref.name, check=join(lines)))
        call.reply.notice("entries.private_sent", name=ref.name)


COMMANDS = (Command("sheet", sheet, (Option("values"), PLAYER)),)
