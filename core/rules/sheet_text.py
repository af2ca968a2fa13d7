"""Reads a typed or pasted line of sheet edits."""

import re
from collections.abc import Iterator
from random import Random

from core.dice import Roll, roll_one
from core.dice.rolling import require_few
from core.expr.work import RULES_STEPS, TooMuchWork, budget
from core.locales import Refusal, nearest, say
from core.messages import Frozen, Markdown, join
from core.rules.changes import SheetChange, beyond_limits, change_sheet, refuse_misspelling
from core.rules.entries import Entry, all_entries, counter_of, entries_named, stored_name
from core.rules.formulas import as_dice, is_notation
from core.rules.schema.basics import MAX_NAME, PackRefusal, fold, normalise
from core.rules.schema.pack import Pack
from core.rules.sheet_scanning import Pair, Scanned, Scanner, tidy
from core.rules.sheets import Reader, Sheet, dice_values
from core.rules.starred import plain_pairs, stars_in, with_marks
from core.rules.stat_blocks import is_misread, looks_printed, read_block
from core.rules.text_fields import SPELLS, field_key
from core.rules.words import any_of, require_short

MAX_LINE = 8000
MAX_ROLLS = 20
_TYPED_BY_HAND = 5  # A line with more pairs than this is taken as an export.
_LONGEST_NAME = 12  # Words.

_VERBS = {
    "show": ("show", "list", "查看", "显示", "顯示"),
    "delete": ("del", "delete", "rm", "删除", "刪除"),
    "clear": ("clr", "clear", "清空", "清除"),
}
_VERB = re.compile("|".join(f"(?P<{verb}>{any_of(words)})" for verb, words in _VERBS.items()), re.I)


class SheetEdit(Frozen):
    """A request to `show` stats and `entries` (with none, the card), or checked `changes`."""

    show: tuple[str, ...] | None = None
    entries: tuple[Entry, ...] = ()
    changes: tuple[SheetChange, ...] = ()
    rolls: tuple[Roll, ...] = ()
    skipped: tuple[str, ...] = ()  # Names that are derived or cannot be kept.
    texts: tuple[str, ...] = ()  # Headings of the text fields that are left out.
    beyond: tuple[tuple[str, int, int], ...] = ()  # Stats left out of an export, with their range.
    name: str = ""  # The character's, if the line began `NAME-`.
    is_block: bool = False  # Whether it was a pasted stat block.
    unread: tuple[str, ...] = ()  # The parts of that which were left out.


class _NothingStored(PackRefusal):
    """One fault in a line of several values, where a reader might think the rest were kept."""

    def text(self, lang: str) -> Markdown:
        return join([super().text(lang), say(lang, "rules.nothing_stored")])


@budget(RULES_STEPS)
def parse_sheet_edit(pack: Pack, sheet: Sheet, text: str, rng: Random) -> SheetEdit:
    require_short(text, MAX_LINE)
    reader, typed, text = Reader(pack, sheet), tidy(text), normalise(text)
    verb = _VERB.match(text)
    rest = text[verb.end() :].strip() if verb else text
    if not text or (verb and verb["show"]) or _is_heading(sheet, text):
        named = list(_listed(reader, rest))
        return SheetEdit(
            show=tuple(each for each in named if isinstance(each, str)),
            entries=tuple(each for each in named if isinstance(each, Entry)),
        )
    if verb and verb["clear"] and not rest:
        unmarked = [SheetChange(stat=key, op="unmark") for key in sheet.marks if reader.find(key)]
        everything: list[str | Entry] = [*sheet.values, *all_entries(sheet)]
        edit = SheetEdit(changes=(*unmarked, *map(_clearing, everything)))
    elif verb and verb["delete"] and rest:
        edit = SheetEdit(changes=tuple(map(_clearing, _listed(reader, rest, one_kind=True))))
    else:
        return _read_line(reader, typed, rng)
    change_sheet(pack, sheet, edit.changes)  # Refuses what the pack does not allow.
    return edit


def _is_heading(sheet: Sheet, word: str) -> bool:
    return bool(field_key(word, sheet.texts)) or fold(word) in map(fold, SPELLS.spellings)


def _clearing(named: str | Entry) -> SheetChange:
    if isinstance(named, Entry):
        return SheetChange(part=named.part, stat=named.name, op="clear")
    return SheetChange(stat=named, op="clear")


def _listed(reader: Reader, text: str, one_kind: bool = False) -> Iterator[str | Entry]:
    """Names may hold spaces and be separated by them, so the longest known run of words wins."""
    words = re.findall(r"[^ ,;|、]+[,;|、]?", text)
    while words:
        sizes = range(min(len(words), _LONGEST_NAME), 0, -1)
        runs = ((size, _named(reader, " ".join(words[:size]), one_kind)) for size in sizes)
        size, named = next(((size, named) for size, named in runs if named), (0, []))
        if not named:
            raise _unknown(reader, " ".join(words))
        yield from named
        del words[:size]


def _named(reader: Reader, name: str, one_kind: bool) -> list[str | Entry]:
    """With `one_kind`, a stat that is set hides a formula of its name, which `&` picks."""
    sheet, name = reader.sheet, name.rstrip(",;|、").strip('"“”')
    if name.startswith("&"):
        formula = stored_name(sheet, "formulas", name[1:])
        return [Entry("formulas", formula)] if formula else []
    kind, _, spell = name.partition(" ")
    if fold(kind) in map(fold, SPELLS.spellings) and (known := stored_name(sheet, "spells", spell)):
        return [Entry("spells", known)]
    key, entries = reader.find(name), entries_named(sheet, name)
    if key and one_kind:
        return [key] if key in sheet.values or not entries else [*entries]
    return [key, *entries] if key else [*entries]


def _unknown(reader: Reader, name: str) -> Refusal:
    sheet = reader.sheet
    if _is_heading(sheet, name):
        return Refusal("entries.nothing_under", name=name)
    if guess := nearest(name, [*sheet.counters, *sheet.formulas, *sheet.spells]):
        return Refusal("rules.did_you_mean", name=name[:MAX_NAME], guess=guess)
    return reader.unknown(name)


def _read_line(reader: Reader, typed: str, rng: Random) -> SheetEdit:
    stars = stars_in(reader.pack, typed)
    line, is_block = _scanned(reader, with_marks(typed) if stars else typed)
    by_hand = len(line.pairs) <= _TYPED_BY_HAND and not is_block
    if stars:
        line.pairs = plain_pairs(reader, stars, line.pairs)
    try:
        edit = _Assignments(reader, rng, by_hand, is_block).of(line)
        edit = _without_unused(reader, edit, surely=bool(stars) or not (by_hand or is_block))
        edit = edit if by_hand else _within_range(reader, edit)
        after = change_sheet(reader.pack, reader.sheet, edit.changes)
        for change in edit.changes:
            if change.part == "formulas" and change.op == "set":
                _require_rollable(reader.pack, after, change.stat)
    except Refusal as refusal:
        if len(line.pairs) + len(line.entries) > 1:
            raise _NothingStored(refusal.key, **refusal.values) from refusal
        raise
    return edit


def _scanned(reader: Reader, typed: str) -> tuple[Scanned, bool]:
    """As a typed line if it can be, and otherwise as a stat block, with whether it was one."""
    try:
        line = Scanner(reader, typed).scan()
    except Refusal as refusal:
        if refusal.key != "rules.unreadable_edit" or not looks_printed(reader, typed):
            raise
        if not (block := read_block(reader, typed)).pairs:
            raise
        return block, True
    if is_misread(reader, typed, line) and (block := read_block(reader, typed)).pairs:
        return block, True
    return line, False


def _without_unused(reader: Reader, edit: SheetEdit, surely: bool) -> SheetEdit:
    """A card maker writes an unused skill as 0, and it still gets its ability's bonus.

    In a short line or a printed block, only a 0 that is less than that bonus shows it to be such.
    """
    stats = reader.pack.stats
    zeros = [
        each
        for each in edit.changes
        if (each.part, each.op, each.value) == ("values", "set", 0)
        and each.stat in stats
        and stats[each.stat].ranks
    ]
    if not zeros or not (surely or edit.changes[1:]):
        return edit
    unset = edit.but(changes=tuple(c.but(op="clear") if c in zeros else c for c in edit.changes))
    if surely:
        return unset
    after = Reader(
        reader.pack, change_sheet(reader.pack, reader.sheet, _within_range(reader, unset).changes)
    )
    return unset if any(after.number(each.stat) > 0 for each in zeros) else edit


def _within_range(reader: Reader, edit: SheetEdit) -> SheetEdit:
    beyond = beyond_limits(reader.pack, reader.sheet, edit.changes)
    scores = next(iter(reader.pack.sheet.values())).stats.keys() if beyond else set[str]()
    given = scores & {change.stat for change in edit.changes}
    if edit.is_block and 2 * len(given & beyond.keys()) > len(given):
        raise Refusal("entries.other_rules", rules=reader.pack.id)
    return edit.but(
        changes=tuple(c for c in edit.changes if c.part != "values" or c.stat not in beyond),
        beyond=tuple((key, *bounds) for key, bounds in beyond.items()),
    )


def _require_rollable(pack: Pack, sheet: Sheet, name: str) -> None:
    if is_notation(name):
        raise Refusal("entries.named_like_dice", name=name)
    values = dice_values(pack, sheet)
    dice = sheet.formulas[stored_name(sheet, "formulas", name) or name]
    try:
        roll_one(as_dice(sheet.formulas, dice), Random(), values=values, maximise=True)
    except TooMuchWork:
        raise
    except Refusal as cause:
        raise Refusal("entries.bad_formula", name=name, cause=cause) from cause


class _Assignments:
    """Decides what each name with a number is: a stat, a counter or a formula."""

    def __init__(self, reader: Reader, rng: Random, by_hand: bool, is_block: bool) -> None:
        self.reader, self.pack, self.sheet = reader, reader.pack, reader.sheet
        self._rng, self._by_hand, self._is_block = rng, by_hand, is_block
        self._changes: list[SheetChange] = []
        self._rolls: list[Roll] = []
        self._skipped: list[str] = []
        self._by_own_name: set[str] = set()

    def of(self, line: Scanned) -> SheetEdit:
        reader, pairs, character = self.reader, list(line.pairs), line.owner
        if pairs:
            owner, _, first = pairs[0].name.rpartition("-")
            if owner and not reader.find(pairs[0].name) and reader.find(first):
                character, pairs[0] = owner.strip(" -"), pairs[0]._replace(name=first.strip())
        for pair in pairs:
            self._take(pair)
        for entry in line.entries:
            if entry.part == "formulas":
                self._formula(entry.stat, str(entry.value))
            else:
                self._changes.append(entry)
        if self._skipped and not self._changes and (key := reader.find(self._skipped[0])):
            if reader.stat(key).derived:
                raise PackRefusal("rules.derived", name=reader.name(key))
            raise PackRefusal("entries.is_a_stat", name=reader.name(key))
        return SheetEdit(
            changes=tuple(self._changes),
            rolls=tuple(self._rolls),
            skipped=tuple(self._skipped),
            texts=tuple(line.unkept),
            name=character,
            is_block=self._is_block,
            unread=tuple(line.unread),
        )

    def _take(self, pair: Pair) -> None:
        name, counter = pair.name, stored_name(self.sheet, "counters", pair.name)
        is_new = not (counter or stored_name(self.sheet, "formulas", name))
        is_own = not (self.pack.stat_id(name) or pair.rank or self._is_block)
        is_counter = pair.most is not None or pair.rest
        if self._by_hand and is_new and not (is_own and is_counter):
            refuse_misspelling(self.reader, name)
        if is_own and pair.has_dice and not pair.step:
            self._formula(name, "-" * pair.minus + pair.amount)
        elif is_own and (counter or is_counter):
            self._counter(counter or name, pair)
        else:
            self._stat(pair)

    def _formula(self, name: str, dice: str) -> None:
        key = self.pack.stat_id(name)
        if key and not self.pack.stats[key].checkable:  # The rules' own dice go by such names.
            self._skipped.append(name)
            return
        self._replace_number(name)
        self._changes.append(SheetChange(part="formulas", stat=name, value=dice))

    def _counter(self, name: str, pair: Pair) -> None:
        old, value = self.sheet.counters.get(name), self._rolled(pair)
        if pair.step:
            self._changes.append(SheetChange(part="counters", stat=name, op="add", value=value))
            return
        most = pair.most if pair.most is not None else old.most if old else value
        refills = old.refills if old else "long"
        if pair.rest:
            refills = "short" if pair.rest == "short" else "long" if pair.rest == "long" else None
        self._replace_number(name)
        counter = counter_of(name, value, most, refills)
        self._changes.append(SheetChange(part="counters", stat=name, value=counter))

    def _replace_number(self, name: str) -> None:
        key = self.reader.find(name)
        if key and key not in self.pack.stats and fold(key) == fold(name):  # Not by its specialty.
            self._changes.append(SheetChange(stat=key, op="clear"))

    def _stat(self, pair: Pair) -> None:
        reader, name = self.reader, pair.name
        key = reader.find(name)
        if reader.stat(key).derived if key else not (self.pack.unlisted or self._by_hand):
            self._skipped.append(name)
            return
        if key and not pair.step:
            # Exports give one stat under many aliases, not always with the same value.
            if fold(name) in map(fold, (key, reader.name(key).en, reader.name(key).zh)):
                self._by_own_name.add(key)
            elif key in self._by_own_name:
                return
        if pair.rank:
            self._changes.append(SheetChange(stat=key or name, value=pair.rank))
            return
        value = self._rolled(pair)
        if key and pair.most is not None and pair.most != value // 2:
            self._maximum(key, pair)
        if not (key or pair.step) and (formula := stored_name(self.sheet, "formulas", name)):
            self._changes.append(SheetChange(part="formulas", stat=formula, op="clear"))
        op = "add" if pair.step else "set"
        self._changes.append(SheetChange(stat=key or name, op=op, value=value))

    def _maximum(self, key: str, pair: Pair) -> None:
        """The 12 of `hp 7/12`."""
        most = self.pack.stat_id(f"max_{key}")
        if most and not self.pack.stats[most].derived:
            self._changes.append(SheetChange(stat=most, value=pair.most or 0))
        elif most or self.reader.stat(key).out_of:
            self._skipped.append(f"{pair.name} /{pair.most}")
        else:
            raise PackRefusal("entries.is_a_stat", name=self.reader.name(key))

    def _rolled(self, pair: Pair) -> int:
        values = dice_values(self.pack, self.sheet)
        roll = roll_one(pair.amount, self._rng, values=values).but(label=pair.name)
        if roll.dice:
            self._rolls.append(roll)
        if len(self._rolls) > MAX_ROLLS:
            raise Refusal("rules.too_many_rolls", most=MAX_ROLLS)
        require_few(sum(len(each.dice) for each in self._rolls))
        return -roll.total if pair.minus else roll.total
