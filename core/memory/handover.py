"""Copies what one story remembers into the next of its campaign, each thing for those who knew it.

The new game holds all that it needs, so the old one can be rewound, exported or deleted.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

from core.memory import chapters, chronicle, recollection
from core.memory.chapters import Chapter, Event
from core.memory.recollection import TABLE, reader
from core.messages.words import words
from core.recall import Kind
from core.roles.past import clip, fitting
from core.store import notes
from core.store.copying import Told
from core.store.notes import summary_of
from core.store.records import Turn
from core.table.transaction import TableTx
from core.world.basics import Audience
from core.world.state import World
from core.world.turn import Action
from core.world.views import view

MAX_PASSAGES = 6000  # Facts have first call on them, and then the latest story.

_EVENTS = 8
_PART_TOKENS = 300  # Of each part of a chapter.
_UNFINISHED = 4
_LINE_TOKENS = 60


async def chapter_so_far(tx: TableTx) -> Chapter:
    """Of the table's present game."""
    world, summary = await tx.world(), summary_of(notes.CHRONICLE)
    seen = view(world, "table")
    found = await tx.db.notes.latest(tx.game.id, {summary: 1, notes.CHRONICLE: _EVENTS})
    events = []
    for note in recollection.since(found[summary], found[notes.CHRONICLE]):
        if result := note.text.rpartition(" → ")[2].strip():
            by = _sole_actor(_actions(await tx.db.games.turn_at(note.entry)))
            events.append(Event(text=result, by=by))
    return Chapter(
        title=seen.title,
        turns=world.turn,
        ending=seen.ending.name if seen.ending else "",
        epilogue=clip(seen.ending.about, _PART_TOKENS) if seen.ending else "",
        summary=clip("".join(note.text for note in found[summary]), _PART_TOKENS),
        events=tuple(events),
        clues=tuple(fitting(reversed(seen.clues), _PART_TOKENS)[::-1]),
        hints=tuple(fitting(reversed(seen.hints), _PART_TOKENS / 3)[::-1]),
        cast={id: each.name for id, each in world.characters.items() if id in tx.game.owners},
    )


@dataclass(frozen=True)
class Handover:
    chapter: Chapter  # The story that has just been left.
    noted: Sequence[tuple[str, str]]  # Topics and texts.
    recall: Sequence[Told]

    @classmethod
    async def read(cls, tx: TableTx, ids: Mapping[str, str]) -> Self:
        """`ids` are the new story's for those who go on. Nobody else is a reader any more."""
        game, world = tx.game, await tx.world()
        written = [*await chapters.earlier(tx.db, game.id), await chapter_so_far(tx)]
        written[: -chapters.IN_FULL] = map(Chapter.in_outline, written[: -chapters.IN_FULL])
        noted = [(notes.CHAPTER, _recast(each, ids).model_dump_json()) for each in written]
        for npc in ids.keys() & world.npcs.keys():
            for note in await tx.db.notes.last(game.id, summary_of(notes.memory_of(npc))):
                noted.append((summary_of(notes.memory_of(ids[npc])), note.text))
        told = await _worth_keeping(tx, world)
        noted += ((notes.HIDDEN, line) for line in _unfinished(world, told))
        return cls(written[-1], noted, [_readdressed(each, ids, world.turn) for each in told])

    async def write(self, tx: TableTx) -> None:
        """Into a game that has just begun. It hangs on the first entry, which no rewind leaves."""
        for topic, text in self.noted:
            tx.note(topic, text)
        game = tx.game
        await tx.db.copy.add_recall(
            game.id, [t._replace(entry=game.last_turn) for t in self.recall], tx.lang
        )
        tx.update(size=game.size + sum(len(each.text) for each in self.recall))


def is_from_earlier(told: Told) -> bool:
    """Turns of earlier stories count up to the present one's start."""
    return told.turn < 0


async def _worth_keeping(tx: TableTx, world: World) -> list[Told]:
    """In the order told. Lore belongs to its seed, and stays behind."""
    live = {id for id, entry in (await tx.db.saves.tree(tx.game.id)).items() if entry.live}
    told = [t for t in await tx.db.copy.recall(tx.game.id) if t.entry in live and t.kind != "lore"]
    latest: dict[object, Told] = {}
    for each in (*told, *_what_was_learnt(world)):
        topic = words(each.subject or "") if each.kind == "fact" else ()
        latest.pop(key := (topic or each.text, each.readers, each.kind), None)
        latest[key] = each
    by_worth = sorted(latest.values(), key=lambda each: each.kind == "fact")
    kept = {*by_worth[-MAX_PASSAGES:]}
    turns = await tx.db.copy.live_turns(tx.game.id)

    @cache
    def actions_at(entry: str) -> list[Action]:
        return _actions(Turn.model_validate_json(turns[entry])) if entry in turns else []

    # A story's passage has no subject, so there it names whose doing it was, for /forgetme.
    return [
        each._replace(subject=_author(world, each.text, actions_at(each.entry)) or None)
        if each.kind == "story" and not is_from_earlier(each)
        else each
        for each in latest.values()
        if each in kept
    ]


def _what_was_learnt(world: World) -> Iterator[Told]:
    """What was in the world's state, and so in every prompt until now."""
    seen = view(world, "table")

    def known(text: str, to: Audience = "table", kind: Kind = "fact") -> Told:
        readers = to if isinstance(to, tuple) else (TABLE,)
        return Told("", world.turn, kind, text, readers, None)

    yield from (known(world.seed.secrets[id].text, to) for id, to in world.found.items())
    yield from (known(fact.text) for fact in world.facts if fact.audience == "table")
    for npc in seen.met:
        yield known(f"{'† ' * (npc.name in seen.gone)}{npc.name}: {npc.about}", kind="story")
    if seen.ending:
        yield known(f"{seen.title}, {seen.ending.name}: {seen.ending.about}")


def _unfinished(world: World, told: Sequence[Told]) -> list[str]:
    """For the Referee's own chronicle: its latest hidden facts, and what was about to happen."""
    facts = [t.text for t in told if t.kind == "fact" and not t.readers and not is_from_earlier(t)]
    pending = [each.then for each in world.countdowns.values() if each.then]
    title = world.seed.title
    return [clip(f"({title}) {text}", _LINE_TOKENS) for text in (*facts, *pending)[-_UNFINISHED:]]


def _actions(turn: Turn | None) -> list[Action]:
    deeds = turn.brief.deeds if turn and turn.brief else ()
    return [deed.action for deed in deeds if deed.action.person]


def _sole_actor(actions: Sequence[Action]) -> str:
    actors = {action.character for action in actions}
    return actors.pop() if len(actors) == 1 else ""


def _author(world: World, text: str, actions: Sequence[Action]) -> str:
    typed = (action.character for action in actions if text in chronicle.quoted(action))
    # In manual mode, an action is only a quoted line in the story.
    quoted = (id for id, each in world.characters.items() if text.startswith(f"> {each.name}: "))
    return next(typed, "") or next(quoted, "") or _sole_actor(actions)


def _recast(chapter: Chapter, ids: Mapping[str, str]) -> Chapter:
    return chapter.but(
        events=tuple(each.but(by=ids.get(each.by, "")) for each in chapter.events),
        cast={ids[id]: name for id, name in chapter.cast.items() if id in ids},
    )


def _readdressed(told: Told, ids: Mapping[str, str], last_turn: int) -> Told:
    """The next seed may give an old id to a stranger, who must not come to know their things."""

    def tag(old: str) -> str | None:
        npc = old.removeprefix(reader(""))
        return old if old == TABLE else ids.get(old) or (reader(ids[npc]) if npc in ids else None)

    return told._replace(
        turn=told.turn - last_turn - 1,
        readers=tuple(filter(None, map(tag, told.readers))),
        subject=ids.get(told.subject or "") if told.kind == "story" else told.subject,
    )
