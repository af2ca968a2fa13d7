"""Writes a turn into memory: its lines in the chronicles, its facts, and its story."""

import json
from collections.abc import Sequence

from core.memory.recollection import TABLE, reader, scene_tag
from core.messages.words import sentences
from core.recall import Passage, passages
from core.roles.past import clip
from core.store import notes
from core.table.transaction import TableTx
from core.world.effects import Note
from core.world.news import News
from core.world.state import World
from core.world.turn import Action, Brief
from core.world.views import COUNTDOWN

_LINE_TOKENS = 60


async def index(tx: TableTx, passages: Sequence[Passage]) -> None:
    """Make passages of the last turn findable by recall."""
    await tx.db.recall.add(tx.game.id, tx.game.last_turn, tx.game.turn, passages, tx.lang)


async def forget_telling(tx: TableTx, entry: str) -> None:
    await tx.db.notes.forget_telling(entry)
    await tx.db.recall.forget(entry, "story")


def quoted(action: Action) -> str:
    return quote(action.name, action.text)


def quote(name: str, words: str) -> str:
    return f"> {name}: {' '.join(words.split())}"


def attempts_in(brief: Brief) -> str:
    """How a turn's line in a chronicle begins."""
    tried = (each.removeprefix("> ") for each in _quotes(brief))
    return clip(" ".join(tried), _LINE_TOKENS // 3)


def _quotes(brief: Brief) -> list[str]:
    return [*map(quoted, dict.fromkeys(deed.action for deed in brief.deeds if deed.action.person))]


async def record_lore(tx: TableTx, world: World) -> None:
    found = []
    for id, entry in world.seed.lore.items():
        if not entry.recall:
            continue
        named = entry.audience if isinstance(entry.audience, tuple) else ()
        readers = (TABLE,) if entry.audience == "table" else (*named, *map(reader, named))
        found.append(Passage(text=entry.text, readers=readers, kind="lore", subject=id))
    await index(tx, found)


async def record_facts(
    tx: TableTx, world: World, brief: Brief, facts: Sequence[Note], scene: tuple[str, ...] = ()
) -> None:
    """What the Referee asked to keep, each for those who learnt it."""
    found = []
    for fact in facts:
        if fact.to == "table" or (world.solo and fact.to in tx.game.party):
            readers = scene or (TABLE, *map(reader, brief.witnesses))
        else:
            readers = () if fact.to == "screen" else (fact.to, reader(fact.to))
            tx.note(notes.HIDDEN, f"{world.turn}. ({fact.to}) {fact.text}")
        found.append(Passage(text=fact.text, readers=readers, kind="fact", subject=fact.subject))
    await index(tx, found)


def record_hidden(tx: TableTx, news: Sequence[News]) -> None:
    # A countdown is in the state of every ruling, and its ticks would crowd out the rest.
    if news := [item for item in news if not item.name.startswith(COUNTDOWN)]:
        tx.note(notes.HIDDEN, clip(f"{tx.game.turn}. {'; '.join(map(_brief, news))}", _LINE_TOKENS))


async def record_scene(
    tx: TableTx, brief: Brief, told: Sequence[str], scene: tuple[str, ...]
) -> None:
    """For its characters and the Referee. No NPC keeps it, or they could pass it on."""
    parts = [*_quotes(brief), *told]
    for character in scene:
        tx.note(notes.scenes_of(character), "\n".join(parts))
    line = f"{tx.game.turn}. {scene_tag(scene)} {' '.join(parts)}"
    tx.note(notes.HIDDEN, clip(line, 2 * _LINE_TOKENS))
    await index(tx, _story(parts, scene))


async def record_telling(tx: TableTx, brief: Brief, told: Sequence[str]) -> None:
    """`told` is the story, if there was a Narrator, and then each of the brief's lines."""
    quotes, attempt = _quotes(brief), attempts_in(brief)
    tx.note(notes.STORY, "\n".join([*quotes, *filter(None, told)]))

    beats = [fact for deed in brief.deeds for fact in deed.beat]
    gist = beats or [each for part in told for each in sentences(part)[:1]]
    finds = [_brief(item) for item in brief.news if item.kind in ("clue", "place", "gone")]
    result = " ".join(" ".join([*finds, *gist, *brief.events]).split())

    def line(heard: bool, saw: bool) -> str:
        parts = [attempt] * heard + [result] * saw
        return clip(f"{tx.game.turn}. {' → '.join(parts)}", _LINE_TOKENS)

    tx.note(notes.CHRONICLE, line(heard=True, saw=True))
    said = dict(zip((each.npc for each in reversed(brief.lines)), reversed(told), strict=False))
    for npc in dict.fromkeys((*brief.listeners, *brief.witnesses)):
        heard = npc in brief.listeners
        exchange = [*(quotes if heard else ()), said[npc]] if npc in said else []
        remembered = "\n".join([line(heard, npc in brief.witnesses), *exchange])
        tx.note(notes.memory_of(npc), clip(remembered, _LINE_TOKENS * 5))
    heard_by = (TABLE, *map(reader, brief.listeners))
    seen_by = (TABLE, *map(reader, brief.witnesses))
    await index(tx, [*_story(quotes, heard_by), *_story(told, seen_by)])


def _story(parts: Sequence[str], readers: tuple[str, ...]) -> list[Passage]:
    return [Passage(text, readers, "story") for part in parts for text in passages(part)]


def _brief(item: News) -> str:
    match item.kind:
        case "variable":
            return f"{item.name} = {json.dumps(item.after, ensure_ascii=False)}"
        case "place":
            return f"({item.name})"
        case "gone":
            return f"† {item.name}"
    return f"{item.name}: {item.text}" if item.name else item.text
