"""The three commands, and what they offer as one types."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial

from core.combat import typed
from core.commands.catalogued import as_far_as_read
from core.commands.declaration import Call, Command, Option, Slow
from core.commands.fights import acting, adding, running
from core.commands.fights.table import OpenFight, is_on, stored_fight, with_fight
from core.commands.parsing import require_short, split_verb
from core.commands.sheet_refs import players, sheet_of
from core.locales import Refusal
from core.table import tracker
from core.turns.events import is_busy

_Verb = Callable[[OpenFight, str], Awaitable[Slow | None]]


async def _do(fight: OpenFight, text: str) -> None:
    if not text.strip():
        raise Refusal("fight.do_how")
    await acting.act(typed.deed, text, fight)


_VERBS: dict[str, tuple[_Verb, tuple[str, ...]]] = {
    "show": (running.show, ("", "list", "status", "查看")),
    "add": (adding.add, ("添加", "加入")),
    "start": (running.start, ("begin", "开始")),
    "next": (running.next_turn, ("下一个",)),
    "end": (running.end, ("stop", "结束")),
    "do": (_do, ("use", "做", "使用")),
    "join": (running.join_in, ("参战",)),
    "play": (running.play, ("代打",)),
    "auto": (running.auto, ("自动",)),
    "set": (running.correct, ("设置",)),
    "effect": (running.effect, ("condition", "状态")),
    "clear": (running.clear, ("cure", "解除")),
    "remove": (running.remove, ("leave", "移除")),
    "undo": (running.undo, ("撤销",)),
    "xp": (running.experience, ("经验",)),
    "deadly": (running.deadliness, ("致命",)),
}
_END_OF_TURN = ("end turn", "end my turn", "done", "结束回合", "结束 回合")


async def fight(call: Call) -> Slow | None:
    said = require_short(f"{call.option('action')} {call.option('text')}".strip(), acting.MAX_TYPED)
    verb, rest = split_verb(said, {key: (key, *words) for key, (_, words) in _VERBS.items()})
    if " ".join(said.lower().split()) in _END_OF_TURN:
        verb, rest = "next", ""
    unsaid = "do" if await is_on(call.tx) or call.tx.playing else "add"
    return await with_fight(call, partial(_take, verb or unsaid, rest if verb else said))


async def _take(verb: str, text: str, fight: OpenFight) -> Slow | None:
    pressed_at = fight.call.option("moment")
    if pressed_at and pressed_at != tracker.moment(fight.combat.fight, fight.is_story):
        raise Refusal("fight.moved_on")
    if fight.call.option("pressed"):
        await acting.press(fight)
        return None
    is_change = verb not in ("show", "deadly", "xp", "do", "join", "next")
    if fight.is_story and is_change and is_busy(fight.tx):
        raise Refusal("play.busy")
    return await _VERBS[verb][0](fight, text)


def _fitting(call: Call, option: str, names: Iterable[str]) -> list[tuple[str, str]]:
    part = call.option(option).casefold()
    return [(each, each) for each in dict.fromkeys(names) if each and part in each.casefold()]


async def _fighters(option: str, call: Call) -> list[tuple[str, str]]:
    fight = await stored_fight(call.tx)
    foes = (each.name for each in fight.fighters.values() if not each.gone) if fight else ()
    return _fitting(call, option, (*foes, *(name for name, _ in await players(call))))


async def _weapons(call: Call) -> list[tuple[str, str]]:
    sheet = (await sheet_of(call, call.sender)).sheet
    weapons = (each.name for each in sheet.items if each.kind == "weapon")
    return _fitting(call, "with", (*weapons, *sheet.formulas))


async def _spells(call: Call) -> list[tuple[str, str]]:
    known = (await sheet_of(call, call.sender)).sheet.spells
    every = (each.name.shown(call.tx.lang) for each in (await as_far_as_read(call)).spells.values())
    return _fitting(call, "spell", known or every)


async def _creatures(call: Call) -> list[tuple[str, str]]:
    if call.option("action") not in ("", "add"):
        return []
    creatures = (await as_far_as_read(call)).creatures.values()
    return _fitting(call, "text", (each.name.shown(call.tx.lang) for each in creatures))


COMMANDS = (
    Command(
        "fight",
        fight,
        (Option("action", choices=tuple(_VERBS)), Option("text", complete=_creatures)),
        gives_way=True,
    ),
    Command(
        "attack",
        acting.attack,
        (
            Option("target", complete=partial(_fighters, "target")),
            Option("with", complete=_weapons),
        ),
    ),
    Command(
        "cast",
        acting.cast,
        (
            Option("spell", required=True, complete=_spells),
            Option("at", complete=partial(_fighters, "at")),
            Option("level"),
        ),
    ),
)
