"""Reads the past that each call may know, within a budget that no age of the game changes."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pydantic import TypeAdapter

from core.llm import Model, ModelError
from core.memory import chapters
from core.messages.words import words
from core.recall import Hit, Vector
from core.roles.past import Past, clip, fitting, tokens
from core.store import Store, Transaction, notes
from core.store.notes import Note, summary_of
from core.store.records import Game
from core.table.config import GameSettings
from core.world.basics import Audience
from core.world.lore import Cues, called_up
from core.world.seed import PlotStep
from core.world.state import World

VERBATIM_TURNS = 2  # At least.
CUT_EVERY = 5  # Turns. In between, the latest turns are only added to, so they stay in the cache.
TABLE = "table"
PLANNED = TypeAdapter(dict[str, PlotStep])

# Each part's share of `memory_tokens`.

SUMMARY = 0.15  # For the Scribe's summary of the older turns.
CHRONICLE = 0.15  # For a line on each turn since the summary.
TELLINGS = 0.4  # For the latest tellings, on average. They grow to twice this, and are cut back.
RECALL = 0.15  # For older story and facts that recall finds.
LORE = 0.15  # For lore that recall finds. Lore whose keys are named has `game.lore_tokens`.
EARLIER = 0.15  # At most, for a campaign's earlier stories. The others share what that leaves.

_HITS = 16
# The most of players' own old actions that recall gives. They repeat themselves, and what came of
# it matters more.
_OLD_ACTIONS = 4
_SCENE_TURNS = 3
_EMBEDDING_SECONDS = 3
_TOPICS = {
    notes.STORY: 8,
    notes.CHRONICLE: 30,
    notes.HIDDEN: 15,
    notes.KEEPER: 6,
    notes.ROLLS: 10,
    notes.PLOT: 1,
    notes.CHAPTER: chapters.IN_PROMPTS,
    summary_of(notes.CHRONICLE): 1,
    summary_of(notes.HIDDEN): 1,
}


def reader(npc: str) -> str:
    """The tag on the passages that this NPC witnessed or was told."""
    return f"npc:{npc}"


def scene_tag(scene: Sequence[str]) -> str:
    return f"({', '.join(scene)})"


@dataclass(frozen=True)
class Memory:
    referee: Past
    table: Past  # In a private scene, what its characters know.
    keeper_talk: Sequence[str]
    steering: Sequence[str]  # The part of that talk since the last turn.
    own_rolls: Sequence[str]
    planned: dict[str, PlotStep]


async def recollect(
    store: Store, model: Model, config: GameSettings, game: Game, world: World, query: str
) -> Memory:
    """As `read`, for a caller that is in no transaction."""
    vector = await meaning_of(model, query)
    async with store.transaction() as db:
        return await read(db, config, game, world, query, vector)


async def read(
    db: Transaction,
    config: GameSettings,
    game: Game,
    world: World,
    query: str,
    vector: Vector | None = None,
    telling: str | None = None,
) -> Memory:
    """`telling` is the entry of a turn that is being told, and so is not yet the past."""
    scenes = [notes.scenes_of(character) for character in world.scene]
    found = await db.notes.latest(game.id, _TOPICS | dict.fromkeys(scenes, _SCENE_TURNS))
    budget = config.memory_tokens
    if earlier := chapters.for_a_prompt(chapters.of_notes(found[notes.CHAPTER]), budget * EARLIER):
        budget -= tokens(earlier)
        config = config.but(memory_tokens=budget)
    story = [note for note in found[notes.STORY] if note.entry != telling]
    tellings = _latest_tellings(story, budget)
    verbatim_from = story[-len(tellings)].turn if tellings else world.turn + 1
    viewers = [None, [TABLE, *world.scene[:1]]]
    all_hits, table_hits = await db.recall.search(
        game.id,
        query,
        viewers,
        limit=_HITS,
        before_turn=verbatim_from,
        vector=vector,
        lang=world.lang,
    )
    private: list[str] = []
    if scenes:
        # Only what all who are in the scene know.
        table_hits = [h for h in table_hits if TABLE in h.readers or {*world.scene} <= {*h.readers}]
        shared = [
            n for n in found[scenes[0]] if all(n.text in (m.text for m in found[s]) for s in scenes)
        ]
        private = [clip(note.text, budget // 2) for note in shared if note.entry != telling]
        tellings = [*tellings[-1:], *fitting(reversed(private), budget * TELLINGS, 1)[::-1]]
    older = [note for note in found[notes.CHRONICLE] if note.turn < verbatim_from]
    summary, chronicle = unfolded(found[summary_of(notes.CHRONICLE)], older, budget * CHRONICLE)
    secret, lines = unfolded(found[summary_of(notes.HIDDEN)], found[notes.HIDDEN], budget * 0.1)
    behind = [*filter(None, [secret]), *lines]
    cues = Cues(query, "".join(tellings[-1:]), world.lang)
    table = Past(
        earlier=earlier,
        summary=summary,
        chronicle=chronicle,
        tellings=tellings,
        recalled=_recalled(world, world.audience, cues, table_hits, config),
        own_words=[note.text for note in story],
    )
    # A hidden fact may have replaced one that the table still believes.
    believed = [hit for hit in table_hits if hit.kind == "fact"]
    off_table = [
        *behind,
        *(h.text for h in all_hits if TABLE not in h.readers and h.kind != "lore"),
    ]
    scenes_own = [
        *(line for line in behind if scenes and scene_tag(world.scene) in line),
        *(hit.text for hit in table_hits if TABLE not in hit.readers),
        *private,
    ]
    referee = Past(
        earlier=earlier,
        summary=summary,
        chronicle=chronicle,
        hidden_chronicle=behind,
        tellings=tellings,
        recalled=_recalled(world, "screen", cues, [*believed, *all_hits], config),
        hidden=[
            # The keeper's own wishes may be told, but not what the Referee said in reply.
            *(note.text.partition("\nReferee: ")[2] for note in found[notes.KEEPER]),
            *(text for text in off_table if text not in scenes_own),
        ],
        private=scenes_own,
    )

    def latest(topic: str, entry: str | None = None) -> list[str]:
        texts = (note.text for note in reversed(found[topic]) if entry in (None, note.entry))
        return fitting(texts, budget / 2, at_least=1)[::-1]

    return Memory(
        referee=referee,
        table=table,
        keeper_talk=latest(notes.KEEPER),
        steering=latest(notes.KEEPER, game.last_turn),
        own_rolls=latest(notes.ROLLS, game.last_turn),
        planned=PLANNED.validate_json(plot[0].text) if (plot := found[notes.PLOT]) else {},
    )


def _latest_tellings(story: Sequence[Note], budget: int) -> list[str]:
    """Last turn's and one more, unless it is time to cut them back or they have grown too long."""
    kept: list[str] = []
    for note in story:
        kept.append(clip(note.text, budget // 2))
        if note.turn % CUT_EVERY == 0 or sum(map(tokens, kept)) > 2 * TELLINGS * budget:
            kept = kept[-VERBATIM_TURNS:]
    return kept


async def with_plan(db: Transaction, game: Game, world: World) -> World:
    """With the plot that the model has planned, if it has."""
    for plan in await db.notes.last(game.id, notes.PLOT):
        return world.but(planned=PLANNED.validate_json(plan.text))
    return world


async def read_for_npc(
    db: Transaction,
    config: GameSettings,
    game: Game,
    world: World,
    npc: str,
    query: str,
    telling: str,
) -> tuple[Past, bool]:
    """What one NPC remembers, and whether it has grown long enough to need folding."""
    topic = notes.memory_of(npc)
    found = await db.notes.latest(game.id, {topic: 40, summary_of(topic): 1})
    summaries, own = found[summary_of(topic)], [n for n in found[topic] if n.entry != telling]
    summary, lines = unfolded(summaries, own, config.memory_tokens * TELLINGS)
    shown_from = own[-len(lines)].turn if lines else world.turn
    (hits,) = await db.recall.search(
        game.id, query, [[reader(npc)]], limit=_HITS // 2, before_turn=shown_from, lang=world.lang
    )
    recalled = _recalled(world, (npc,), Cues(query, lang=world.lang), hits, config)
    past = Past(summary=summary, chronicle=lines, recalled=recalled)
    return past, len(since(summaries, own)) > len(lines)


def since(summaries: Sequence[Note], lines: Iterable[Note]) -> list[Note]:
    """The lines that the summary does not cover."""
    return [note for note in lines if not summaries or note.turn > summaries[-1].turn]


def unfolded(
    summaries: Sequence[Note], lines: Iterable[Note], budget: float
) -> tuple[str, list[str]]:
    """The summary, and as many of the lines after it as fit. If folding fails, the oldest go."""
    newest = (note.text for note in reversed(since(summaries, lines)))
    return summaries[-1].text if summaries else "", fitting(newest, budget, at_least=1)[::-1]


def _recalled(
    world: World, audience: Audience, cues: Cues, hits: list[Hit], config: GameSettings
) -> list[str]:
    subjects = {hit.subject for hit in hits if hit.kind == "lore"}
    lore = called_up(world, audience, cues, subjects, config.lore_tokens)
    share = int(config.memory_tokens * LORE)
    excerpts = fitting((clip(text, share) for text in lore.recalled), share, at_least=1)
    corrected = {words(subject) for subject in world.remembered}
    spare = [hit for hit in hits if hit.text.startswith("> ")][_OLD_ACTIONS:]
    found = {
        _dated(hit, audience): hit.turn
        for hit in hits
        if (hit.kind == "story" and hit not in spare)
        or (hit.kind == "fact" and words(hit.subject or "") not in corrected)
    }
    # Lore's share goes to recall when there is little of it.
    room = config.memory_tokens * (RECALL + LORE) - sum(map(tokens, excerpts))
    return [*lore.given, *excerpts, *sorted(fitting(found, room), key=found.__getitem__)]


def _dated(hit: Hit, audience: Audience) -> str:
    hidden = audience == "screen" and TABLE not in hit.readers
    when = f"Turn {hit.turn}" if hit.turn >= 0 else "An earlier story"
    return f"{when}{' (hidden)' if hidden else ''}: {hit.text}"


async def meaning_of(model: Model, query: str) -> Vector | None:
    if model.embedder and query:
        with suppress(ModelError):  # Full-text search answers alone.
            deadline = asyncio.get_running_loop().time() + _EMBEDDING_SECONDS
            (values,) = await model.embed([query], deadline)
            return Vector(model=model.embedder, values=values)
    return None
