"""Carries out a typed edit of a sheet, and says what came of it."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from core.expr.work import RULES_STEPS, budget
from core.locales import plain, say
from core.messages import Markdown, join
from core.rules.cards import MAX_CHANGES_SHOWN, describe_changes, describe_stats
from core.rules.changes import SheetChange, change_sheet
from core.rules.entry_lines import entry_changes, shortened
from core.rules.procedures import run_procedure
from core.rules.schema.pack import Pack
from core.rules.sheet_text import SheetEdit
from core.rules.sheets import Reader, Sheet, stat_name

_MOST_READ_SHOWN = 60
_UNREAD_SHOWN = 48  # Characters of each part.


class EditRun(NamedTuple):
    changes: list[SheetChange]
    summary: Markdown
    notes: list[Markdown]


@budget(RULES_STEPS)
def run_edit(
    pack: Pack, sheet: Sheet, edit: SheetEdit, rng: Random, lang: str, variant: str | None = None
) -> EditRun:
    """A step with an `on_loss` or `on_gain` goes through that procedure, after the rest."""
    changes, ruled, notes = [], [], []
    for change in edit.changes:
        stat = pack.stats.get(change.stat) if change.part == "values" else None
        step = change.value if change.op == "add" and isinstance(change.value, int) else 0
        if stat and step and (procedure := stat.on_loss if step < 0 else stat.on_gain):
            ruled.append((procedure, change, step))
        else:
            changes.append(change)
    after = change_sheet(pack, sheet, changes)
    for procedure, change, step in ruled:
        wanted = Reader(pack, after).number(change.stat) + step
        run = run_procedure(pack, after, procedure, str(abs(step)), rng, lang, variant)
        after = change_sheet(pack, after, run.changes)
        changes += run.changes
        # Healing stops at a maximum that a sheet typed in part only guesses at.
        if step > 0 and (short := wanted - Reader(pack, after).number(change.stat)) > 0:
            changes.append(change.but(value=short))
            after = change_sheet(pack, after, changes[-1:])
        if run.changes:  # Its last line lists them, as the summary will.
            notes += [Markdown(line.text) for line in run.lines[:-1]]
    notes += _remarks(pack, sheet, after, edit, lang)
    if ruled and len(ruled) == len(edit.changes):  # As for a roll, without what the rules tally.
        return EditRun(changes, describe_changes(pack, sheet, after, lang, unseen=False), notes)
    return EditRun(changes, _summary(pack, sheet, after, edit, lang), notes)


def _summary(pack: Pack, before: Sheet, after: Sheet, edit: SheetEdit, lang: str) -> Markdown:
    ops, comma = {change.op for change in edit.changes}, plain(lang, "rules.comma")
    entries = list(entry_changes(before, after, lang))
    if ops <= {"clear", "unmark"} and (gone := [k for k in before.values if k not in after.values]):
        names = (stat_name(pack, key).shown(lang) for key in gone)
        stats = say(lang, "rules.deleted", names=_listed(names, lang))
    elif edit.is_block:
        read = [change.stat for change in edit.changes if change.part == "values"]
        shown = describe_stats(pack, after, read[:_MOST_READ_SHOWN], lang)
        key = "entries.read" if len(read) <= _MOST_READ_SHOWN else "rules.stored_many"
        stats = say(lang, key, count=len(read), stats=shown)
    elif ops - {"clear"} != {"set"} or before.values or not after.values:
        return describe_changes(pack, before, after, lang)
    else:
        # The defaults of a blank sheet were never the player's, so nothing changed from them.
        stats = describe_stats(pack, after, list(after.values)[:MAX_CHANGES_SHOWN], lang)
        if (count := len(after.values)) > 1:
            key = "rules.stored" if count <= MAX_CHANGES_SHOWN else "rules.stored_many"
            stats = say(lang, key, count=count, stats=stats)
    return join([stats, _listed(entries, lang)], comma)


def _remarks(
    pack: Pack, before: Sheet, after: Sheet, edit: SheetEdit, lang: str
) -> Iterator[Markdown]:
    remarks = {
        "rules.new_stats": [k for k in Reader(pack, after).unlisted() if k not in before.values],
        "rules.skipped": edit.skipped,
        "rules.skipped_text": edit.texts,
        "rules.skipped_beyond": [
            plain(
                lang, "rules.range", name=stat_name(pack, key).shown(lang), least=least, most=most
            )
            for key, least, most in edit.beyond
        ],
        "entries.unread": [f"“{shortened(each, _UNREAD_SHOWN)}”" for each in edit.unread],
    }
    yield from (say(lang, k, names=_listed(names, lang)) for k, names in remarks.items() if names)
    if new := [name for name in after.formulas if name not in before.formulas]:
        yield say(lang, "entries.formula_how", name=new[0])


def _listed(names: Iterable[str], lang: str) -> str:
    shown = list(names)
    if (more := len(shown) - MAX_CHANGES_SHOWN) > 0:
        shown[MAX_CHANGES_SHOWN:] = [plain(lang, "rules.more_changes", count=more)]
    return plain(lang, "rules.comma").join(shown)
