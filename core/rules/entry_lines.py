"""Texts, counters, formulas and spells, as people and prompts read them."""

from collections.abc import Iterator

from core.locales import plain
from core.messages.shortening import cut
from core.rules.belongings import MAX_TEXT, Counter
from core.rules.entries import Entry, differing, held
from core.rules.schema.basics import fold
from core.rules.sheets import Sheet
from core.rules.text_fields import FIELDS, field_name, is_private

_IN_A_CHANGE = 60  # Characters of a text.
_FOR_PROMPTS = {"race": 30, "class": 40, "occupation": 30, "clan": 20}
_ROOM_FOR_ONE = 240
_ROOM_FOR_ALL = 720
_LEAST_ROOM = 60


def entry_name(entry: Entry, lang: str) -> str:
    if entry.part == "features" and entry.name.islower():  # A key, with no catalogue to name it.
        return entry.name.replace("_", " ").capitalize()
    return field_name(entry.name).shown(lang) if entry.part == "texts" else entry.name


def entry_line(sheet: Sheet, entry: Entry, lang: str, longest: int = MAX_TEXT) -> str:
    """In plain text. The caller answers for who reads a private one."""
    name, value = entry_name(entry, lang), held(sheet, entry.part)[entry.name]
    if isinstance(value, Counter):
        rest = plain(lang, f"entries.refills_{value.refills or 'never'}")
        return plain(lang, "rules.noted", text=f"{name} {value.value}/{value.most}", notes=rest)
    if entry.part == "texts":
        text = value if longest == MAX_TEXT else shortened(value, longest)
        return plain(lang, "rules.labelled", label=name, text=text)
    return f"{name} = {value}" if entry.part == "formulas" else name


def entry_changes(before: Sheet, after: Sheet, lang: str) -> Iterator[str]:
    """Safe for anyone to read: of a private text it says only that it changed."""
    counters = {fold(name) for name in (*before.counters, *after.counters)}
    for entry, old, new in differing(before, after):
        name = entry_name(entry, lang)
        if entry.part == "texts" and is_private(entry.name):
            name = name if entry.name in FIELDS else plain(lang, "entries.a_text")
            yield plain(lang, "entries.private_changed", name=name)
        elif entry.part == "features" and fold(name) in counters:
            continue  # Its counter tells of it.
        elif new is None:
            yield plain(lang, "rules.removed", name=name)
        elif entry.part in ("spells", "features"):
            yield plain(lang, "entries.learnt", name=name)
        elif isinstance(old, Counter) and isinstance(new, Counter) and _is_same(old, new):
            yield f"{name} {old.value} → {new.value}/{new.most}"
        else:
            yield entry_line(after, entry, lang, _IN_A_CHANGE)


def _is_same(old: Counter, new: Counter) -> bool:
    return old.but(value=new.value) == new


def portrait(sheet: Sheet, party: int = 1) -> str:
    """All that a prompt is told of these entries. The larger the `party`, the less of each."""
    room = max(_LEAST_ROOM, min(_ROOM_FOR_ONE, _ROOM_FOR_ALL // max(1, party)))
    texts = sheet.texts
    who = " ".join(
        shortened(texts[key], most) for key, most in _FOR_PROMPTS.items() if key in texts
    )
    parts = [shortened(who, room // 2), shortened(texts.get("looks", ""), room // 2)]
    # Those that have been drawn on matter most.
    for name, each in sorted(sheet.counters.items(), key=lambda e: e[1].value == e[1].most):
        parts.append(f"{shortened(name, 24)} {each.value}/{each.most}")
    while len(line := "; ".join(filter(None, parts))) > room + 2:
        parts.pop()
    return line


def shortened(text: str, most: int) -> str:
    """On one line."""
    return cut(" ".join(text.split()), most)
