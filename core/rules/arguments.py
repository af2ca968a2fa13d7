"""Reads what is typed after a procedure's name, by the procedure's `usage`."""

import re

from core.dice import validate
from core.dice.reasons import split_reasons
from core.expr.work import spend
from core.locales import Refusal
from core.rules.changes import require_within
from core.rules.formulas import as_dice
from core.rules.schema.basics import PackRefusal, Text, normalise, pick
from core.rules.schema.procedure import Parameter, Procedure
from core.rules.sheets import Reader, dice_values
from core.rules.templates import filled
from core.rules.words import any_of, is_label, label_splits, require_short

MAX_USAGE = 300
MAX_OPTIONAL = 8  # Each can double the ways in which a typed line is tried.

_TOKEN = re.compile(r"\{(\w+)\}|(.)", re.DOTALL)
_SYNTAX = {"[": "(?:", "]": ")?", " ": ""}
# Possessive, so that `1d65` is never read as `1d6` and 5.
_KINDS = {
    "dice": r"[\w%()!]++(?: ?[-+*×] ?[\w%()!]++)*+",
    "number": r"[-+]?\d++(?!d[\d%])",
    "stat": r"[^\W\d](?:[^\d+-]|-(?!\d))*+",
}

Arguments = dict[str, int | str]  # Only those that were typed.


class StatKey(str):
    """A stat's id, which is shown to people as the stat's name."""

    __slots__ = ()


def read_arguments(reader: Reader, procedure: Procedure, text: str) -> tuple[Arguments, str]:
    """The arguments, and the label after them."""
    require_short(text)
    text, reasons = split_reasons(as_dice(reader.sheet.formulas, normalise(text)), reader.find)
    typed = {}
    worded = _worded(procedure)
    for key, parameter in worded.items():
        number = r"[ :=]*(-?\d+)" if parameter.kind == "number" else "()"
        if found := re.search(any_of(parameter.name.spellings) + number, text, re.IGNORECASE):
            typed[key] = found[1] or "1"
            text = normalise(f"{text[: found.start()]} {text[found.end() :]}")
    vocabulary = [word for parameter in worded.values() for word in parameter.name.spellings]
    edge = reader.pack.check.edge
    vocabulary += [*edge.up.spellings, *edge.down.spellings]
    takes_dice = any(parameter.kind == "dice" for parameter in procedure.parameters.values())
    pattern = usage_pattern(procedure)
    for arguments, label in [(text, ""), *label_splits(text)]:
        if label and (not is_label(label, vocabulary) or (takes_dice and reader.find(label))):
            break
        spend(2 ** procedure.usage.count("[") * (1 + len(arguments) // 20))
        if found := pattern.fullmatch(arguments):
            typed |= {key: word.strip() for key, word in found.groupdict().items() if word}
            parameters = procedure.parameters
            values = {key: _value(reader, parameters[key], word) for key, word in typed.items()}
            return values, f"{label} {reasons}".strip()
    raise misuse(procedure)


def each_use(reader: Reader, procedure: Procedure, text: str) -> list[str]:
    """The text for each stat in `listen 40 spot hidden`, where `several` may be named."""
    if not any(each.several for each in procedure.parameters.values()):
        return [text]
    require_short(text)
    words, uses = re.findall(r"\d+|[^\d\s,;|、]+", normalise(text)), dict[str, str]()
    while words:
        spend(len(words))
        names = (" ".join(words[:size]) for size in range(len(words), 0, -1))
        if not (name := next(filter(reader.find, names), "")):
            return [text]
        if (key := reader.key(name)) in uses:
            raise PackRefusal("habits.named_twice", name=reader.name(key))
        del words[: len(name.split())]
        uses[key] = f"{name} {words.pop(0)}" if words and words[0].isdecimal() else name
    return [*uses.values()] or [text]


def misuse(procedure: Procedure) -> Refusal:
    if not procedure.parameters:
        return PackRefusal("rules.takes_nothing", name=procedure.name)
    usage = Text(en=usage_line(procedure, "en"), zh=usage_line(procedure, "zh"))
    return PackRefusal("rules.usage", name=procedure.name, usage=usage, help=procedure.help)


def usage_pattern(procedure: Procedure) -> re.Pattern[str]:
    if len(procedure.usage) > MAX_USAGE or procedure.usage.count("[") > MAX_OPTIONAL:
        raise Refusal("work.long_usage", length=MAX_USAGE, optional=MAX_OPTIONAL)

    def translate(token: re.Match[str]) -> str:
        if key := token[1]:
            return f" ?(?P<{key}>{_KINDS[procedure.parameters[key].kind]})"
        return _SYNTAX.get(token[2], f" ?{re.escape(token[2])}")

    return re.compile(_TOKEN.sub(translate, procedure.usage), re.IGNORECASE)


def usage_line(procedure: Procedure, lang: str) -> str:
    """The arguments in plain text, with the optional ones in square brackets."""
    names = {key: parameter.name.shown(lang) for key, parameter in procedure.parameters.items()}
    worded = [
        f"[{names[key]} N]" if parameter.kind == "number" else f"[{names[key]}]"
        for key, parameter in _worded(procedure).items()
    ]
    return " ".join([filled(procedure.usage, names), *worded]).strip()


def _worded(procedure: Procedure) -> dict[str, Parameter]:
    parameters = procedure.parameters.items()
    return {key: parameter for key, parameter in parameters if f"{{{key}}}" not in procedure.usage}


def _value(reader: Reader, parameter: Parameter, word: str) -> int | str:
    if parameter.kind == "dice":
        values = dice_values(reader.pack, reader.sheet)
        validate(word, [n for n in re.findall(r"[^\W\d]+", word) if values(n.lower()) is not None])
        return word
    if parameter.kind != "stat":
        return require_within(parameter.name, int(word), parameter.range)
    if not parameter.group:
        return StatKey(reader.key(word))
    group = reader.pack.sheet[parameter.group]
    if group.unlisted and (key := reader.find(word)) in reader.unlisted():
        return StatKey(key)
    return StatKey(pick(group.stats, word))
