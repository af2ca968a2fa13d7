"""Dice, checks and odds in chat, with or without a game."""

import re
from collections.abc import Sequence
from functools import partial
from hashlib import sha256

from core import dice, rules
from core.commands.declaration import Call, Command, Compute, Option, Slow, Step
from core.commands.fights.odds import odds as fight_odds
from core.commands.fights.table import with_fight
from core.commands.parsing import require_short
from core.commands.sheet_refs import (
    PLAYER,
    SheetRef,
    sheet_of,
    split_player,
    subject_of,
)
from core.locales import Refusal, say
from core.messages import Markdown, Part
from core.rules.formulas import as_dice, formula_called, refuse_misspelt_formula
from core.store import notes
from core.table.transaction import Replies, TableTx
from core.turns import checks

MAX_REPEATS = 10
MAX_TYPED = 500

_HIDDEN = re.compile(r"^(hidden|secret|private|暗骰)\b\s*|(?<=\d)\s++(hidden|secret|暗骰)$", re.I)
_REPEATS = re.compile(r"(\d{1,6})\s*[#＃]\s*(.*)", re.DOTALL)
_DICE = re.compile(r"(?<![a-z])[dｄ](?:[\d%％]|f?(?![a-z]))", re.IGNORECASE)
_WORD = re.compile(r"\w+")
_POINTS = re.compile(r"(\D*?)\s*(\d{1,6})?")


def post_rolls(to: Replies, name: str, rolls: Sequence[dice.Roll]) -> list[str]:
    lines = dice.describe_all(rolls, to.lang) if rolls else []
    parts = [
        Part(text=say(to.lang, "play.roll", name=name, roll=line), data={"total": each.total})
        for each, line in zip(rolls, lines, strict=True)
    ]
    to.rolls(parts)
    return [part.text for part in parts]


def note_roll(tx: TableTx, line: str) -> None:
    """Let the next ruling know of a player's own dice."""
    if tx.playing:
        tx.note(notes.ROLLS, line)


def few_words(typed: str) -> str:
    """With single spaces, and short enough for any pattern to be tried on it."""
    return require_short(" ".join(typed.split()), MAX_TYPED)


def _privately(call: Call, ref: SheetRef, typed: str) -> tuple[str, Replies | None]:
    """What was typed, and who alone should see the result if it is to be hidden."""
    text, said_so = _HIDDEN.subn("", typed.strip())
    if not said_so and call.option("hidden").lower() in ("", "no", "false"):
        return text, None
    if not call.tx.chat.private:
        name = ref.name if ref.is_senders else call.sender.name
        call.reply.notice("sheets.hidden_roll", name=name)
    return text, call.tx.to(call.sender)


async def roll(call: Call) -> None:
    typed = call.option("expression")
    typed, player = split_player(call, typed) if call.option("for_another") else (typed, "")
    ref = await subject_of(call, player)
    text, to = _privately(call, ref, typed)
    refuse_misspelt_formula(ref.sheet.formulas, text)
    text, values = as_dice(ref.sheet.formulas, text), rules.dice_values(ref.pack, ref.sheet)
    rolled = dice.roll(text, call.dice, default_die=call.tx.default_die(ref.pack), values=values)
    post_rolls(to or call.reply, ref.name, rolled.rolls)


async def check(call: Call) -> None:
    typed, player = split_player(call, call.option("skill"))
    ref = await subject_of(call, player)
    text, to = _privately(call, ref, typed)
    repeats = 1
    if repeated := _REPEATS.fullmatch(text):
        repeats, text = int(repeated[1]), repeated[2]
    if not 1 <= repeats <= MAX_REPEATS:
        raise Refusal("sheets.too_many_checks", limit=MAX_REPEATS)
    pack, variant = ref.pack, call.option("variant") or ref.variant
    asked = rules.parse_check(pack, text, ref.sheet, variant)
    results = []
    for _ in range(repeats):
        result = rules.roll_check(pack, ref.sheet, asked, call.dice, variant)
        changes = rules.check_changes(pack, ref.sheet, result)
        # A growth mark would give a hidden result away.
        await ref.write([each for each in changes if not to or each.op != "mark"])
        results.append(result)
    await _post_checks(call, ref, results, to)


async def _post_checks(
    call: Call, ref: SheetRef, results: Sequence[rules.CheckResult], to: Replies | None = None
) -> None:
    tx, pack, last = ref.tx, ref.pack, results[-1]
    parts = [checks.check_part(tx.lang, pack, ref.name, each) for each in results]
    if to:
        to.rolls(parts)
        return
    owner = ref.roster.person
    buttons = checks.chance_buttons(tx, call.reply, pack, ref.sheet, last, owner, _name_of(last))
    call.reply.rolls(parts, buttons=buttons if len(parts) == 1 else ())
    await ref.remember(last)
    note_roll(tx, "\n".join(part.text for part in parts))


def _name_of(result: rules.CheckResult) -> str:
    return sha256(result.model_dump_json().encode()).hexdigest()[:16]


async def retake(call: Call) -> None:
    """Spend points on a failed roll or make it again, in the story or on one's own last check."""
    tx, which, rng = call.tx, call.option("roll"), call.dice
    ref = await sheet_of(call, call.sender)
    typed = _POINTS.fullmatch(few_words(call.option("how").replace(":", " ")))
    if typed is None or not ref.pack.second_chances:
        ways = ", ".join(ref.pack.second_chances)
        raise Refusal("sheets.retake_how", ways=ways) if ways else Refusal("sheets.no_retakes")
    how, points = typed[1].lower(), int(typed[2]) if typed[2] else None
    if not how:
        chances = ref.pack.second_chances.items()
        how = next((id for id, each in chances if points is not None and each.spends), "")
    if not how:
        raise Refusal("sheets.retake_how", ways=", ".join(ref.pack.second_chances))
    if (turn := tx.turn) and turn.phase == "choosing" and call.sender.key in turn.plan.choosers:
        await checks.choose(tx, turn, call.sender, which, how, points, rng)
        await call.wake()
        return
    last = ref.roster.last_check
    if which and (last is None or which != _name_of(last)):
        raise Refusal("play.stale_button")
    if last is None or how == checks.KEEP:
        raise Refusal("sheets.nothing_to_retake")
    before = ref.sheet
    again = rules.take_second_chance(ref.pack, before, last, how, rng, points)
    await ref.write(again.changes)
    await _post_checks(call, ref, [again.result])
    if again.result.spent:
        changed = rules.describe_changes(ref.pack, before, ref.sheet, tx.lang, unseen=False)
        call.reply.logged.notice("play.check", name=ref.name, check=changed)


async def odds(call: Call) -> Slow | None:
    word, _, foes = call.option("expression").partition(" ")
    if word.lower() in ("fight", "战斗"):
        return await with_fight(call, partial(fight_odds, require_short(foes, MAX_TYPED)))
    ref, text = await sheet_of(call, call.sender), call.option("expression")
    pack = ref.pack.but(default_die=call.tx.default_die(ref.pack))
    return Compute(partial(_count_odds, pack, ref.sheet, ref.variant, text, call.tx.lang))


def _count_odds(
    pack: rules.Pack, sheet: rules.Sheet, variant: str | None, text: str, lang: str
) -> Step:
    values, written = rules.dice_values(pack, sheet), as_dice(sheet.formulas, text)
    # A skill's odds come before those of a weapon that shares its name.
    words = (word for word in _WORD.findall(written.lower()) if not pack.stat_id(word))
    if (
        text
        and not _DICE.search(text)
        and not any(formula_called(sheet.formulas, w) for w in words)
    ):
        asked = rules.parse_check(pack, text, sheet, variant)
        chart = rules.describe_check_odds(pack, rules.check_odds(pack, sheet, asked, variant), lang)
    else:
        counted = dice.odds(written, default_die=pack.default_die, values=values)
        chart = dice.describe_odds(counted, lang)
    return partial(_post_odds, chart)


async def _post_odds(chart: Markdown, call: Call) -> None:
    call.reply.post("notice", chart)


async def _skills(call: Call) -> list[tuple[str, str]]:
    ref = await sheet_of(call, call.sender)
    names = rules.complete_skill(ref.pack, ref.sheet, call.option("skill"), call.tx.lang)
    return [(name, name) for name in names]


_HIDE = Option("hidden", choices=("yes",))

COMMANDS = (
    Command("roll", roll, (Option("expression"), _HIDE), common=True),
    Command("check", check, (Option("skill", True, complete=_skills), PLAYER, _HIDE)),
    Command("retake", retake, (Option("how", required=True),)),
    Command("odds", odds, (Option("expression", required=True),)),
)
