"""`/xp` and `/levelup`."""

import re
from functools import partial

from core.catalogue.entries import Catalogue
from core.commands.catalogued import CLASS, with_catalogue
from core.commands.characters.choosing import Menu
from core.commands.declaration import Call, Command, Option, Slow
from core.commands.fights.applying import require_not_fighting
from core.commands.parsing import split_verb
from core.commands.parties import for_each, party_of
from core.commands.rights import require_game_master
from core.commands.rolls.rolling import note_roll
from core.commands.sheet_refs import (
    PLAYER,
    SheetRef,
    in_game,
    pack_of,
    sheet_named,
    split_player,
    subject_of,
)
from core.levels import award, level_up
from core.levels.experience import experience, is_due, level_of, next_mark, require_levels
from core.levels.showing import what_is_new
from core.locales import Refusal
from core.messages import Markdown, bullets, join
from core.rules.changes import changes_between
from core.rules.schema.basics import normalise

_MILESTONE = ("milestone", "里程碑")
_HIT_POINTS = {"fixed": ("fixed", "average", "固定"), "roll": ("roll", "rolled", "掷", "擲")}
_AMOUNT = re.compile(r"[+-]? ?(?:[0-9]{1,6}|[0-9]{1,3},[0-9]{3})")


async def xp(call: Call) -> None:
    tx, (typed, player) = call.tx, split_player(call, call.option("amount"))
    require_levels(await pack_of(call), tx.lang)
    typed = normalise(typed).lower()
    if typed and typed not in _MILESTONE and not _AMOUNT.fullmatch(typed):
        raise Refusal("levels.xp_how")
    party = [await sheet_named(call, player)] if player else await party_of(call)
    if not party:
        raise Refusal("levels.nobody")
    if not typed:
        head, lines = Markdown(""), [*map(_standing, party)]
    else:
        amount = None if typed in _MILESTONE else int(re.sub("[ ,]", "", typed))
        await _require_may_award(call)
        key = "levels.milestone" if amount is None else "levels.awarded"
        head = tx.say(key, name=call.sender.name, amount=f"{amount or 0:,}")
        lines = await for_each(party, partial(_award, amount))
    due = [tx.choice("levels.level_up", "levelup", if_due="yes")]
    due *= any(is_due(each.pack, each.sheet) for each in party)
    call.reply.ask(join([head, bullets(lines)]), *due)


async def _require_may_award(call: Call) -> None:
    if await in_game(call):
        call.require_keeper()
    else:
        await require_game_master(call, "levels.not_yours_to_award", open_until_named=True)


async def _award(amount: int | None, ref: SheetRef) -> Markdown:
    """With no `amount`, it is just what their next level takes."""
    if amount is None:
        now = experience(ref.pack, ref.sheet)
        amount = (next_mark(ref.pack, ref.sheet) or now) - now
    await ref.write(award(ref.pack, ref.sheet, amount).changes)
    return _standing(ref)


def _standing(ref: SheetRef) -> Markdown:
    pack, sheet = ref.pack, ref.sheet
    mark = next_mark(pack, sheet)
    key = "due" if is_due(pack, sheet) else "on_the_way" if mark else "at_the_top"
    numbers = {"xp": f"{experience(pack, sheet):,}", "mark": f"{mark or 0:,}"}
    return ref.tx.say(f"levels.{key}", name=ref.name, level=level_of(pack, sheet), **numbers)


async def levelup(call: Call) -> Slow | None:
    require_levels(await pack_of(call), call.tx.lang)
    return await with_catalogue(call, _level_up)


async def _level_up(call: Call, catalogue: Catalogue) -> None:
    tx, (typed, player) = call.tx, split_player(call, call.option("hp"))
    how, rest = split_verb(typed, _HIT_POINTS)
    ref = await subject_of(call, player)
    await _require_earned(call, ref)
    await require_not_fighting(ref)
    named = call.option("class") or (rest if how else typed).strip()
    if named and not catalogue.named(named) and not call.option("class"):
        raise Refusal("levels.levelup_how")
    before, risen = ref.sheet, level_up(catalogue, ref.pack, ref.sheet, named, tx.lang)
    menu = Menu(call, catalogue, ref, {"die": str(risen.hit_die), "raised": " ".join(risen.raised)})
    sheet = menu.rolled(risen.sheet) if how == "roll" else risen.sheet
    await ref.write(changes_between(before, sheet))
    line = tx.say("levels.reached", name=ref.name, level=level_of(ref.pack, sheet))
    note_roll(tx, line)
    notes = {
        "levels.classless": not risen.build,
        "levels.shared_slots": risen.build and risen.build.shares_slots,
        "levels.another_due": is_due(ref.pack, sheet),
    }
    news = what_is_new(catalogue, ref.pack, before, sheet, tx.lang)
    menu.offer(join([line, news, *(tx.say(key) for key, holds in notes.items() if holds)]))


async def _require_earned(call: Call, ref: SheetRef) -> None:
    """Outside a game, a sheet is its owner's to keep. In one, only the keeper needs no XP."""
    if await in_game(call) and not ref.character:
        raise Refusal("play.not_seated")
    if not (ref.character or ref.own):
        raise Refusal("levels.nobody")
    is_held = ref.character and not call.tx.game.is_kept_by(call.sender)
    mark = next_mark(ref.pack, ref.sheet)
    if (is_held or call.option("if_due")) and mark and not is_due(ref.pack, ref.sheet):
        numbers = {"xp": f"{experience(ref.pack, ref.sheet):,}", "mark": f"{mark:,}"}
        raise Refusal("levels.not_earned", name=ref.name, **numbers)


COMMANDS = (
    Command("xp", xp, (Option("amount"), PLAYER), in_order=True, gives_way=True),
    Command(
        "levelup",
        levelup,
        (Option("hp", choices=tuple(_HIT_POINTS)), CLASS, PLAYER),
        in_order=True,
        gives_way=True,
    ),
)
