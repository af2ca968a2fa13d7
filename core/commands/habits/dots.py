"""The dot dialect of Chinese dice bots: `.r`, `.st`, and each pack's own words, such as `.sc`."""

import re
import unicodedata
from collections.abc import Sequence
from functools import partial

from core import rules
from core.commands.characters import making_characters, own_characters, sheets
from core.commands.declaration import Call, Slow, Step
from core.commands.habits import default_die, naming, presence, slots, trifles
from core.commands.logs import keeping
from core.commands.rights import has_right
from core.commands.rolls import initiative, opposing, rolling, rulebooks
from core.commands.sheet_refs import pack_of
from core.rules import Pack
from core.rules.starred import stars_in

_DOTTED = re.compile(
    r"\s*[.。．] ?([A-Za-zＡ-Ｚａ-ｚ&＆].*|(?:[长長]休|死亡豁免|查询|咕咕).*)", re.DOTALL
)
_LETTERS = re.compile(r"[a-z_]*")
_GLUED_DICE = re.compile(r"df?(?![a-z])|adv\b|dis\b")
_GLUED_EDGE = re.compile(r"[bp](\d|\s*[^\x00-\x7f])")
_GLUED_VERB = re.compile(r"(show|clr|del|list|next|end|set)\b")
_VALUE_FOLLOWS = re.compile(r"[\s:=+-]*(\(?\d|d\d)")
_LEVEL = re.compile(r" *(lv *)?\d")
_HELP = re.compile(r"help(?![a-z]) *((?:[/.。]?\w\S*)?)")

_Word = tuple[Step, str, dict[str, str]]
"""A command's step, the option that takes the rest of the line, and options that are fixed."""

_COMMON: dict[str, _Word] = {
    "r": (rolling.roll, "expression", {}),
    "roll": (rolling.roll, "expression", {}),
    "rh": (rolling.roll, "expression", {"hidden": "yes"}),
    "st": (sheets.sheet, "values", {}),
    "pc": (own_characters.character, "action", {}),
    "nn": (naming.nickname, "text", {}),
    "ri": (initiative.initiative, "text", {"action": "roll", "dialect": "yes"}),
    "log": (keeping.log, "action", {}),
    "init": (initiative.initiative, "action", {"dialect": "yes"}),
}
# A pack's own word of the same name comes first.
_GIVING_WAY: dict[str, _Word] = {
    "rx": (rolling.roll, "expression", {"for_another": "yes"}),
    "rxh": (rolling.roll, "expression", {"for_another": "yes", "hidden": "yes"}),
    "set": (default_die.set_die, "sides", {}),
    "sn": (naming.name_card, "style", {}),
    "ob": (presence.observe, "state", {}),
    "jrrp": (trifles.luck_today, "text", {}),
    "who": (trifles.shuffle, "names", {}),
    "name": (trifles.names, "wishes", {}),
    "namednd": (trifles.names, "wishes", {"people": "human"}),
}
_NEEDS_NO_SYSTEM = ("r", "roll", "rh", "ri", "init", "log", *_GIVING_WAY)


def may_be_dotted(text: str) -> bool:
    return _DOTTED.match(text) is not None


def may_be_log(text: str) -> bool:
    dotted = _DOTTED.match(text)
    return bool(dotted and dotted[1].lower().startswith("log"))


def help_topic(text: str) -> str | None:
    """What `.help ra` asks about. Empty for a bare `.help`, and None for anything else."""
    dotted = _DOTTED.match(text)
    found = dotted and _HELP.fullmatch(unicodedata.normalize("NFKC", dotted[1]).lower().strip())
    return found[1] if found else None


def words(packs: Sequence[Pack]) -> dict[str, tuple[Pack | None, _Word]]:
    """Every dot word, with the first of `packs` that declares it, if it is a pack's."""
    found: dict[str, tuple[Pack | None, _Word]] = {w: (None, m) for w, m in _COMMON.items()}
    for pack in packs:
        for word, dot in pack.dot_commands.items():
            found.setdefault(word, (pack, _meaning(dot, hidden=False)))
    for pack in packs:
        for word, dot in pack.dot_commands.items():
            if dot.action == "check":
                found.setdefault(f"{word}h", (pack, _meaning(dot, hidden=True)))
    return {word: (None, meaning) for word, meaning in _GIVING_WAY.items()} | found


async def read(call: Call, text: str) -> Step | None:
    """The command in `text`. None if it is ordinary text that happens to start with a dot."""
    dotted = _DOTTED.match(text)
    if dotted is None:
        return None
    typed, own = dotted[1], await pack_of(call)
    known = words([own, *call.packs.values()])
    folded = unicodedata.normalize("NFKC", typed[:40]).lower()
    for word in sorted(filter(folded.startswith, known), key=len, reverse=True):
        declared_by, meaning = known[word]
        pack = declared_by or _dialect_pack(call, own, typed)
        rest = folded[len(word) :]
        if _is_argument(rest, meaning[1], pack) or (word == "log" and keeping.VERB.match(rest)):
            return partial(_run, word=word, pack=pack, meaning=meaning, rest=typed[len(word) :])
    return None


async def read_slashed(call: Call, name: str, typed: str) -> Step | None:
    """`/ra`, `/damage 1d6`, `/push`: a dot word, or a name from the pack, as a slash command."""
    pack = await pack_of(call)
    if rulebooks.split_rule(pack, name):
        meaning: _Word = (rulebooks.apply_rule, "details", {"rule": name})
    elif name in pack.second_chances:
        meaning, typed = (rolling.retake, "how", {}), f"{name} {typed}"
    else:
        return await read(call, f".{name} {typed}")
    return partial(_run, word=name, pack=pack, meaning=meaning, rest=typed)


async def _run(call: Call, word: str, pack: Pack, meaning: _Word, rest: str) -> Slow | None:
    tx, (step, option, fixed) = call.tx, meaning
    call.pack, call.options = pack, {**fixed, option: rest}
    is_new = _is_undecided(call) and pack.id != tx.settings.rules and word not in _NEEDS_NO_SYSTEM
    if is_new and await has_right(call, "rules"):
        tx.configure(rules=pack.id, rules_chosen=True)
        slow = await step(call)
        call.reply.notice("sheets.rules_adopted", title=pack.title(tx.lang))
        return slow
    return await step(call)


def _meaning(dot: rules.DotCommand, hidden: bool) -> _Word:
    match dot.action:
        case "check":
            fixed = {"variant": dot.variant or "", "hidden": "yes" if hidden else ""}
            return rolling.check, "skill", fixed
        case "oppose":
            return opposing.oppose, "checks", {"dialect": "yes"}
        case "create":
            return making_characters.candidates, "count", {}
        case "sheet":
            return sheets.sheet, "values", {}
        case "slots":
            return slots.spell_slots, "slots", {}
        case "cast":
            return slots.cast, "level", {}
        case "variant":
            return rulebooks.choose_rules, "variant", {}
        case "procedure":
            return rulebooks.apply_rule, "details", {"rule": dot.procedure or ""}


def _is_undecided(call: Call) -> bool:
    return not call.tx.playing and not call.tx.settings.rules_chosen


def _dialect_pack(call: Call, own: Pack, typed: str) -> Pack:
    """A chat that has chosen no rules, and types dots, means a system that speaks the dialect."""
    if own.dot_commands or not _is_undecided(call):
        return own
    speakers = [pack for pack in call.packs.values() if pack.dot_commands]
    return next((pack for pack in speakers if stars_in(pack, typed)), next(iter(speakers), own))


def _is_argument(rest: str, option: str, pack: Pack) -> bool:
    """Letters straight after the word are its argument in `.rd20`, but not in `.really`."""
    if option == "level":  # With a spell's name, it is `/cast`.
        return _LEVEL.match(rest) is not None
    letters = _LETTERS.findall(rest)[0]
    if not letters:
        return True
    if option == "expression":
        return _GLUED_DICE.match(rest) is not None
    if option == "skill" and _GLUED_EDGE.match(rest):
        return True
    if option in ("values", "action") and _GLUED_VERB.match(rest):
        return True
    if option == "values" and not _VALUE_FOLLOWS.match(rest, len(letters)):
        return False  # `.start` is not `.st art`.
    return option in ("values", "skill", "details") and pack.stat_id(letters) is not None
