"""Sheets as people and prompts read them."""

from collections.abc import Iterable, Iterator

from core.expr import names_in
from core.expr.work import RULES_STEPS, budget, spend
from core.locales import plain, say
from core.messages import Card, Markdown, escape, join
from core.rules.entries import PARTS, Entry, held
from core.rules.entry_lines import entry_changes, entry_line, entry_name
from core.rules.schema.pack import Group, Pack
from core.rules.sheets import Reader, Sheet
from core.rules.text_fields import FIELDS, is_private

MAX_FIELD = 900
MAX_CARD = 4500
MAX_CHANGES_SHOWN = 16
_TEXT_ON_A_CARD = 200
_BETWEEN = " · "
_ENTRY_STEPS = 15


@budget(RULES_STEPS)
def sheet_card(
    pack: Pack,
    sheet: Sheet,
    name: str,
    lang: str,
    *,
    private: bool = False,
    worded: Sheet | None = None,
) -> Card:
    """Headed by the character's `name`. A vast sheet is cut short, and says so.

    Only a `private` card, which is for its owner alone, has their notes. A `worded` copy of the
    sheet gives its entries other names, such as a catalogue's.
    """
    fields: list[tuple[str, str]] = []
    sections = _sections(Reader(pack, sheet), worded or sheet, lang, private)
    room, left_out = MAX_CARD, 0
    for heading, lines, between, is_vital in sections:
        title, rows = escape(heading), [""]
        for entry in map(escape, lines):
            # Groups in the summary are few and vital, so a long skill list never crowds them out.
            if len(entry) > room and not is_vital:
                left_out += 1
                continue
            room -= len(entry) + len(between)
            if len(rows[-1]) + len(entry) > MAX_FIELD:
                rows.append("")
            rows[-1] += between + entry if rows[-1] else entry
        fields += [(title, row) for row in rows if row]
    body = [escape(pack.title(lang))]
    if sheet.marks:
        body.append(say(lang, "rules.marks_note"))
    if not private and (unseen := [key for key in sheet.texts if is_private(key)]):
        names = (entry_name(Entry("texts", key), lang) if key in FIELDS else "…" for key in unseen)
        listed = plain(lang, "rules.comma").join(dict.fromkeys(names))
        body.append(say(lang, "entries.private_note", names=listed))
    if left_out:
        body.append(say(lang, "rules.left_out", count=left_out))
    return Card(title=escape(name), body=join(body), fields=tuple(fields))


def _sections(
    reader: Reader, sheet: Sheet, lang: str, private: bool
) -> Iterator[tuple[str, list[str], str, bool]]:
    """Each one's heading, its entries, what goes between them, and whether it is vital."""
    for group in reader.pack.sheet.values():
        lines = [_entry(reader, key, lang) for key in _worth_showing(reader, group)]
        yield group.name.shown(lang), lines, _BETWEEN, group.summary
    for part in (*PARTS[1:], "texts"):  # Long texts must not crowd out what is played with.
        names = list(held(sheet, part))
        if part == "texts":
            names = [key for key in {**FIELDS, **sheet.texts} if key in names]
            names = [key for key in names if private or not is_private(key)]
        spend(_ENTRY_STEPS * len(names))
        lines = [entry_line(sheet, Entry(part, name), lang, _TEXT_ON_A_CARD) for name in names]
        yield plain(lang, f"entries.{part}"), lines, "\n" if part == "texts" else _BETWEEN, False


@budget(RULES_STEPS)
def sheet_summary(pack: Pack, sheet: Sheet, lang: str = "en") -> str:
    """Resources and conditions on one line of plain text, empty if the pack has none."""
    reader = Reader(pack, sheet)
    groups = (group for group in pack.sheet.values() if group.summary)
    entries = (_entry(reader, key, lang) for g in groups for key in _worth_showing(reader, g))
    return plain(lang, "rules.comma").join(entries)


@budget(RULES_STEPS)
def conditions(pack: Pack, sheet: Sheet, lang: str) -> dict[str, str]:
    """The names, by id, of those that are set and that the pack's own checks take no account of."""
    reader, imposed = Reader(pack, sheet), names_in(str(pack.check.edge.imposed))
    keys = (key for group in pack.sheet.values() if group.summary for key in group.stats)
    on = (key for key in keys if reader.stat(key).flag and reader[key] and key not in imposed)
    return {key: reader.name(key).shown(lang) for key in on}


@budget(RULES_STEPS)
def describe_stats(pack: Pack, sheet: Sheet, names: Iterable[str], lang: str) -> Markdown:
    reader = Reader(pack, sheet)
    return join((_entry(reader, reader.key(name), lang) for name in names), _BETWEEN)


@budget(RULES_STEPS)
def describe_changes(
    pack: Pack, before: Sheet, after: Sheet, lang: str, *, unseen: bool = True
) -> Markdown:
    """One line on how a sheet changed. `unseen` includes the stats that a card leaves out."""
    old, new = Reader(pack, before), Reader(pack, after)
    hidden = {key for g in pack.sheet.values() if g.show == "never" for key in g.stats}
    parts = []
    written = {*before.values, *after.values, *after.marks}
    for key in filter(written.__contains__, dict.fromkeys([*new, *old])):
        name = new.name(key).shown(lang)
        if key in after.marks and key not in before.marks:
            parts.append(say(lang, "rules.marked", name=name))
        if before.values.get(key) == after.values.get(key) or (key in hidden and not unseen):
            continue
        if not unseen and key in pack.stats and old[key] == new[key]:
            continue
        if new.stat(key).flag:
            parts.append(say(lang, "rules.gained" if new[key] else "rules.lost", name=name))
        elif key not in after.values and key not in pack.stats:
            parts.append(say(lang, "rules.removed", name=name))
        elif old[key] == new[key] or (key not in before.values and key not in pack.stats):
            parts.append(escape(f"{name} {new[key]}"))
        else:
            parts.append(escape(f"{name} {old[key]} → {new[key]}"))
    parts += map(escape, entry_changes(before, after, lang))
    if (more := len(parts) - MAX_CHANGES_SHOWN) > 0:
        parts[MAX_CHANGES_SHOWN:] = [say(lang, "rules.more_changes", count=more)]
    return join(parts, plain(lang, "rules.comma")) or say(lang, "rules.no_change")


@budget(RULES_STEPS)
def describe_moved(pack: Pack, before: Sheet, after: Sheet, lang: str) -> Markdown:
    """The stats of the summary that now differ, as armour class does once armour is put on."""
    old, new = Reader(pack, before), Reader(pack, after)
    keys = (key for group in pack.sheet.values() if group.summary for key in group.stats)
    moved = (f"{new.name(k).shown(lang)} {old[k]} → {new[k]}" for k in keys if old[k] != new[k])
    return join(moved, _BETWEEN)


def _worth_showing(reader: Reader, group: Group) -> list[str]:
    def is_worth_it(key: str) -> bool:
        stat = reader.stat(key)
        if key in reader.sheet.marks:
            return True
        if stat.flag or (group.show == "when_set" and stat.derived):
            return bool(reader[key])
        if group.show == "always" or (stat.out_of and reader.whole(stat.out_of)):
            return True
        # A pasted sheet sets every skill, most of them to the value that anyone has.
        return key in reader.sheet.values and reader[key] != reader.whole(stat.default)

    keys = [*group.stats, *(reader.unlisted() if group.unlisted else ())]
    return [] if group.show == "never" else list(filter(is_worth_it, keys))


def _entry(reader: Reader, key: str, lang: str) -> str:
    stat, value = reader.stat(key), reader[key]
    name = reader.name(key).shown(lang)
    spend(_ENTRY_STEPS + len(name))
    if stat.flag and value:
        return name
    text = f"{name} {value}"
    if stat.out_of:
        text += f"/{reader.whole(stat.out_of)}"
    if (rank := reader.sheet.values.get(key)) in stat.ranks:
        word = reader.pack.ranks[str(rank)].name.shown(lang)
        text = plain(lang, "rules.noted", text=text, notes=word)
    elif stat.checkable and (rating := reader.whole(stat.rating, {"value": value})) != value:
        text = plain(lang, "rules.noted", text=text, notes=f"{rating:+}")
    return f"{text} ✓" if key in reader.sheet.marks else text
