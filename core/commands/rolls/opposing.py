"""`/oppose` and `.rav`: two checks against each other."""

import re

from core import rules
from core.commands.declaration import Call, Command, Option
from core.commands.rolls.rolling import few_words, note_roll
from core.commands.sheet_refs import SheetRef, on_behalf, players, sheet_named, sheet_of
from core.locales import Refusal
from core.messages import join
from core.rules.sheets import Reader
from core.turns import checks

_AGAINST = re.compile(r"\s+vs\.?\s+|\s+against\s+|对抗|對抗|\s*(?=@)", re.IGNORECASE)
_MOST_WORDS = 8


async def oppose(call: Call) -> None:
    """`brawl vs @bob dodge`, `brawl dodge @bob`, `brawl @ann @bob` or, with no sheet, `vs 40`."""
    tx, mine = call.tx, await sheet_of(call, call.sender)
    own, *against = _AGAINST.split(few_words(call.option("checks")), maxsplit=1)
    theirs, other = await _opponent(call, "".join(against))
    if theirs and other.startswith("@"):
        mine, (theirs, other) = await on_behalf(theirs), await _opponent(call, other)
    sheet = theirs.sheet if theirs else rules.Sheet()
    if not other:
        own, other = _both_checks(mine, sheet, own, may_be_one=bool(theirs))
    pack, variant = mine.pack, mine.variant
    first = rules.parse_check(pack, own, mine.sheet, variant, opposed=True)
    if other or call.option("dialect"):  # To SealDice, one check's modifiers are for both.
        second = rules.parse_check(pack, other or own, sheet, variant, opposed=True)
    else:
        second = rules.Check(skill=first.skill)
    contest = rules.roll_contest(pack, (mine.sheet, first), (sheet, second), call.dice, variant)
    await mine.write(rules.check_changes(pack, mine.sheet, contest.results[0]))
    await mine.remember(contest.results[0])
    name = join([theirs.name]) if theirs else tx.say("sheets.opponent")
    text = rules.describe_contest(pack, contest, (mine.name, name), tx.lang)
    data = checks.check_data(contest.results[0]) | {"winner": contest.winner}
    call.reply.post("roll", text, data=data)
    note_roll(tx, text)


async def _opponent(call: Call, typed: str) -> tuple[SheetRef | None, str]:
    """Whoever `typed` starts with, and what follows their name."""
    text = typed.removeprefix("@")
    names = [each for each, _ in await players(call)] + [m.name for m in call.input.mentions]
    names = [name.removeprefix("@") for name in names]
    named = max((n for n in names if text.casefold().startswith(n.casefold())), key=len, default="")
    if not (named or typed.startswith("@")):
        return None, text
    return await sheet_named(call, named or text), text[len(named) :].strip() if named else ""


def _both_checks(
    mine: SheetRef, theirs: rules.Sheet, typed: str, may_be_one: bool
) -> tuple[str, str]:
    """With only spaces between them, there must be just one way to cut them apart."""
    words = typed.split()
    if may_be_one and (len(words) < 2 or _is_check(mine, mine.sheet, typed)):
        return typed, ""
    cuts = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words[:_MOST_WORDS]))]
    if len(words) > 2:
        cuts = [
            c for c in cuts if _is_check(mine, mine.sheet, c[0]) and _is_check(mine, theirs, c[1])
        ]
    if len(cuts) != 1:
        raise Refusal("sheets.oppose_how")
    return cuts[0]


def _is_check(ref: SheetRef, sheet: rules.Sheet, typed: str) -> bool:
    try:
        check = rules.parse_check(ref.pack, typed, sheet, ref.variant, opposed=True)
    except Refusal:
        return False
    if not check.skill:
        return check.value is not None
    return all(map(Reader(ref.pack, sheet).find, check.skill.split("+")))


COMMANDS = (Command("oppose", oppose, (Option("checks", required=True),)),)
