"""Reads a check as a player types it."""

import re

from core.dice.reasons import split_reasons
from core.expr.work import RULES_STEPS, budget, spend
from core.locales import Refusal
from core.rules.checks import Check
from core.rules.schema.basics import MAX_NAME, PackRefusal, fold, normalise, pick, spellings
from core.rules.schema.pack import Pack
from core.rules.sheets import Reader, Sheet
from core.rules.words import any_of, is_label, label_splits, require_short

_NAME = re.compile(r"[^\W\d][^\d#*=<>]*")
_AROUND = " ,:="
_ONE_REASON = re.compile(r"\([^()]*\)")
_SCALED = re.compile(r"(?:[/*×÷]|(?<![a-z])x) ?\(?\d|\d ?[/*×÷]", re.IGNORECASE)
_OPERATOR = re.compile(r"(?:\+?d|[x+.]|[加减減乘除][以上去]?)$", re.IGNORECASE)
_DICE = re.compile(r"(?<![a-z])d[\d%]", re.IGNORECASE)


@budget(RULES_STEPS)
def parse_check(
    pack: Pack,
    text: str,
    sheet: Sheet | None = None,
    variant: str | None = None,
    *,
    opposed: bool = False,
) -> Check:
    """A skill that is not known is passed on as typed, for `roll_check` to find or refuse."""
    require_short(text)
    text, _, remark = normalise(text).partition(" # ")
    reader, rule = Reader(pack, sheet or Sheet()), pack.rule(variant)
    if not reader.find(text):
        text, reasons = split_reasons(text, reader.find)
        # A check's label is shown in brackets of its own.
        remark = f"{reasons[1:-1] if _ONE_REASON.fullmatch(reasons) else reasons} {remark}"
    if word := re.search(any_of(rule.unsupported), text, re.IGNORECASE):
        raise Refusal("rules.unsupported", word=word[0])
    if _SCALED.search(text):
        raise Refusal("rules.scaled_check", choices=", ".join(rule.difficulties))
    if _DICE.search(remark):
        raise Refusal("rules.unreadable_check", text=remark)
    check = _read(_Grammar(reader, variant), text)
    if check.value is not None and _may_be_remark(reader, check):
        raise Refusal("rules.unclear_number", text=text)
    if check.value and rule.adds_value:
        key = "rules.bare_opponent" if opposed else "rules.bare_number"
        raise PackRefusal(key, number=check.value, word=rule.target_name)
    return check.but(label=f"{check.label} {remark}".strip())


def _may_be_remark(reader: Reader, check: Check) -> bool:
    """Whether the number taken in place of the sheet's could have been meant as something else."""
    if not check.skill or all(map(reader.find, check.skill.split("+"))):
        # As in `listen 2 doors down`.
        return bool(check.skill and check.label) and check.value in range(10)
    # As in `listen at door 3` or `侦查加10`. A specialty in brackets is a skill of its own.
    words = [] if "(" in check.skill else check.skill.split()
    parts = (part for cut in range(1, len(words)) for part in (words[:cut], words[cut:]))
    return any(map(reader.find, [*map(" ".join, parts), _OPERATOR.sub("", check.skill)]))


def _read(grammar: "_Grammar", text: str) -> Check:
    check = grammar.read(text)
    if check and (grammar.is_complete(check) or grammar.reader.guess(check.skill)):
        return check
    for arguments, label in label_splits(text):
        if not is_label(label, grammar.vocabulary) or grammar.reader.find(label):
            break
        if (labelled := grammar.read(arguments)) and grammar.is_complete(labelled):
            # In `60 juggling` the word is what is checked, not a remark.
            return labelled.but(label=label) if labelled.skill or not check else check
    if not text:
        raise Refusal("rules.check_what")
    if check is None:
        numbered = re.search(r"\d[\u4e00-\u9fff]", text)
        raise Refusal("rules.unclear_number" if numbered else "rules.unreadable_check", text=text)
    return check


def complete_skill(pack: Pack, sheet: Sheet, typed: str, lang: str, most: int = 25) -> list[str]:
    """Names to offer for what is typed so far: first those it begins, and those on the sheet."""
    reader, wanted = Reader(pack, sheet), fold(typed[:MAX_NAME])
    matches = []
    for key in reader:
        words = [fold(word) for word in (key, *reader.name(key).spellings)]
        if reader.stat(key).checkable and any(wanted in word for word in words):
            begins = any(word.startswith(wanted) for word in words)
            matches.append(((not begins, key not in sheet.values), reader.name(key).shown(lang)))
    return [name for _, name in sorted(matches, key=lambda match: match[0])[:most]]


class _Grammar:
    """Peels known words and numbers off both ends of the text. What is left is the skill."""

    def __init__(self, reader: Reader, variant: str | None) -> None:
        self.reader = reader
        self.rule = rule = reader.pack.rule(variant)
        switches = {key: option for key, option in rule.options.items() if not option.range}
        numbered = {key: option for key, option in rule.options.items() if option.range}
        words = {
            "up": rule.edge.up.spellings,
            "down": rule.edge.down.spellings,
            "dc": rule.target_name.spellings,
            "difficulty": tuple(spellings(rule.difficulties)),
            "switch": tuple(spellings(switches)),
            "option": tuple(spellings(numbered)),
        }
        self.vocabulary = [word for kind in words.values() for word in kind]
        one = {kind: f"(?P<{kind}>{any_of(known)})" for kind, known in words.items()}
        # `b2` and `b 2` give a count of dice, while `b 60` gives a value.
        count = r"(?P<count>\d+| \d(?!\d))?" if rule.edge.most > 1 else ""
        piece = (
            rf"(?:{one['dc']}|{one['option']})[ :=]*(?P<number>\d+)"
            rf"|(?:{one['up']}|{one['down']}){count}|{one['difficulty']}|{one['switch']}"
            r"|(?P<bonus>[+-] ?\d*d\d+)"
            r"|(?P<sign>[+-]) ?(?P<modifier>\d+)|(?P<value>\d+)"
        )
        self._first = re.compile(piece, re.IGNORECASE)
        self._last = re.compile(f"(?:{piece})$", re.IGNORECASE)

    def is_complete(self, check: Check) -> bool:
        return self._skill(check.skill) is not None if check.skill else check.value is not None

    def read(self, text: str) -> Check | None:
        pieces = []
        while (skill := self._skill(text)) is None:
            spend(len(text) * (1 + len(self.vocabulary) // 50))
            if not (piece := self._last.search(text) or self._first.match(text)):
                break
            pieces.append({kind: word for kind, word in piece.groupdict().items() if word})
            text = (text[: piece.start()] + text[piece.end() :]).strip(_AROUND)
        if skill is None and text and not (_NAME.fullmatch(text) and len(text) <= MAX_NAME):
            return None
        return self._assemble(skill or text, pieces) if text or pieces else None

    def _skill(self, text: str) -> str | None:
        keys = [self.reader.find(n) for n in (text.split("+") if self.rule.combines else [text])]
        return "+".join(filter(None, keys)) if all(keys) else None

    def _assemble(self, skill: str, pieces: list[dict[str, str]]) -> Check | None:
        rule = self.rule
        edges = {"up": 0, "down": 0}
        single: dict[str, int | str] = {}
        options, modifier, bonus = {}, 0, ""
        if not skill and not any("value" in piece for piece in pieces):
            # With nothing else to roll, a word that is both an option and a stat is the stat.
            for piece in pieces:
                key = self.reader.find(piece.get("switch", ""))
                if key and self.reader.stat(key).checkable:
                    return self._assemble(key, [each for each in pieces if each is not piece])
        for piece in pieces:
            if side := next((side for side in edges if side in piece), None):
                edges[side] += int(piece.get("count", 1))
            elif "bonus" in piece:
                bonus = piece["bonus"].replace(" ", "").lower() + bonus
            elif "modifier" in piece:
                modifier += int(piece["sign"] + piece["modifier"])
            elif word := piece.get("switch") or piece.get("option"):
                options[pick(rule.options, word)] = int(piece.get("number", 1))
            elif (kind := next(k for k in ("dc", "value", "difficulty") if k in piece)) in single:
                return None
            elif kind == "difficulty":
                single[kind] = pick(rule.difficulties, piece[kind])
            else:
                single[kind] = int(piece.get("number") or piece[kind])
        if bonus and not rule.adds_value:
            return None
        if rule.edge.most > 1 and max(edges.values()) > rule.edge.most:
            raise Refusal("rules.edge_too_large", most=rule.edge.most)
        if not skill and any("modifier" in piece for piece in pieces):
            single.setdefault("value", 0)
        edge = min(edges["up"], rule.edge.most) - min(edges["down"], rule.edge.most)
        fields = {"skill": skill, "edge": edge, "modifier": modifier, "options": options}
        return Check.model_validate(fields | single | {"bonus": bonus})
