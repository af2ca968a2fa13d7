"""Moves the notes for the game master out of a seed's front matter, to behind the screen."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from core.content.faults import Where
from core.content.keeper_notes import Note, find_notes, without
from core.content.seeds.seed_texts import Text, texts
from core.locales import plain
from core.world.seed import Section, Seed

# In what is there to be revealed, `The truth: …` or a spoiler is the very thing.
_MEANT_TO_BE_TOLD = {
    "secrets": ("secret", "spoiler"),
    "endings": ("secret",),
    "handouts": ("secret",),
}
_LONGEST_HEADING = 80


def hide_notes(
    seed: Seed, others: Iterable[tuple[str, str]]
) -> tuple[Seed, list[tuple[Where, Note]]]:
    """The seed with its notes as hidden sections, and where each was.

    `others` are notes that have been taken out already, each with its place.
    """
    placed: dict[str, list[str]] = defaultdict(list)
    for place, note_text in others:
        placed[place[:_LONGEST_HEADING]].append(note_text)
    marked = [(each, notes) for each in texts(seed) if each.is_shown and (notes := _notes(each))]
    if not (marked or placed):
        return seed, []
    fields = with_lists(seed.model_dump())
    for text, notes in reversed(marked):  # Backwards, since a list may lose an item.
        put_text(fields, text.where, without(text.text, notes) or _stand_in(seed, text))
    for text, notes in marked:
        said = (note.in_context if note.form == "spoiler" else note.text for note in notes)
        words = "\n".join(filter(None, said))
        if words and not _keep_with_entry(fields, text.where, words):
            placed[".".join(map(str, text.where[:2]))].append(words)
    fields["sections"] += (
        Section(heading=heading_of_notes(seed.lang, place), text="\n\n".join(notes))
        for place, notes in placed.items()
    )
    found = [(text.where, note) for text, notes in marked for note in notes if note.text]
    return Seed.model_validate(fields), found


def _notes(text: Text) -> list[Note]:
    part = str(text.where[0]) if text.where[-1] == "text" else ""
    notes = _find_except(text.text, _MEANT_TO_BE_TOLD.get(part, ()))
    if notes and not without(text.text, notes):
        # A secret is hidden as it is. `The Judge` and `Secrets: a mystery` are names.
        is_a_name = all(not note.text or note.form in ("role", "secret") for note in notes)
        if part == "secrets" or (text.is_name and is_a_name) or not any(n.text for n in notes):
            return []
    return notes


def _find_except(text: str, forms: Collection[str]) -> list[Note]:
    """What those forms mark may have a note inside it, which shows once their marks are blank."""
    notes = find_notes(text)
    if not (told := [note.span for note in notes if note.form in forms]):
        return notes
    letters = list(text)
    for span in told:
        for at in (*range(span.start, span.words[0]), *range(span.words[1], span.end)):
            letters[at] = "\n" if letters[at] == "\n" else " "
    return [note for note in find_notes("".join(letters)) if note.form not in forms]


def _stand_in(seed: Seed, text: Text) -> str:
    """For a text that was all notes, and may not be empty."""
    if text.where == ("title",):
        return seed.name
    return "…" if text.is_name or text.where[0] == "handouts" else ""


def with_lists(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: with_lists(each) for key, each in value.items()}
    return [*map(with_lists, value)] if isinstance(value, tuple) else value


def put_text(holder: Any, where: Where, text: str) -> None:
    *path, key = where
    for step in path:
        holder = holder[step]
    if isinstance(key, int) and isinstance(holder, list) and not text:
        del holder[key]
    else:
        holder[key] = text


def _keep_with_entry(fields: dict[str, Any], where: Where, words: str) -> bool:
    """An NPC has a place for the truth, and a sealed secret's notes must wait as it does."""
    match where:
        case ("npcs", id, *_):
            npc = fields["npcs"][id]
            npc["truth"] = f"{npc['truth']}\n{words}".strip()
            return True
        case ("secrets", id, "text") if fields["secrets"][id]["sealed"]:
            entry = {"text": words, "when": f"found('{id}')"}
            fields["lore"][f"sealed_note_{len(fields['lore'])}"] = entry
            return True
    return False


def heading_of_notes(lang: str, place: str) -> str:
    return plain(lang, "keeper_notes.heading_on" if place else "keeper_notes.heading", place=place)
