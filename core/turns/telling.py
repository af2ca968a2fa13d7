"""Tells a settled turn: the story, then each NPC's line. It changes no game state.

Each part is committed as it is told, so a restart goes on from the next.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from core.delivery.drafts import Progress
from core.llm import ModelError, Prompt, Role
from core.logs import amending
from core.memory import recollection
from core.messages import File, Markdown, Output, Speaker, prose
from core.roles import storytellers
from core.roles.background import write_whole
from core.roles.past import Past
from core.roles.speech import Cast, NothingLeft, SpeechGuard, cast_of, until_invented
from core.store import notes
from core.store.records import Turn
from core.table import showing
from core.table.models import MeteredModel
from core.table.transaction import TableTx
from core.turns import approval, translating
from core.turns.closing import conclude, telling_message
from core.turns.events import send, wants_review
from core.turns.machine import Finished, Wrote
from core.turns.steps import Answer, Step, TurnContext, chat_for
from core.world import moves, scenes
from core.world.stage import face
from core.world.state import World
from core.world.turn import Brief, Line
from core.world.views import persona, view


async def step(tx: TableTx, turn: Turn, context: TurnContext) -> Step | None:
    """For the next part. None if all have been written."""
    assert turn.brief
    world, brief = scenes.enter(await tx.world(), turn.plan.scene), turn.brief
    parts, n = _parts(brief, world), len(turn.told)
    if n >= len(parts):
        if first := await translating.step(tx, turn, context):
            return first
        is_only_blows = brief.fought and not any(turn.words)
        finished = await send(tx, Finished(wants_review(tx) and not is_only_blows))
        if finished.phase == "approve_story":
            await approval.submit(tx, finished)
        elif finished.phase == "told":
            await conclude(tx, turn, world)
        return None
    line, actions = parts[n], [each.action for each in turn.plan.attempts]
    written = turn.words[n] if n < len(turn.words) else None
    model = context.model(tx, actions) if written is None and not turn.trouble else None
    prompt = cast = None
    if model:
        memory = await context.memory(tx, model, world, actions, turn.entry)
        if isinstance(memory, Step):
            return memory
        prompt = await _prompt(tx, turn, world, line, memory.table, context)
        # An epilogue may quote anyone, and so may a seed whose own prompt leaves out our rules.
        if prompt.sends_system and not world.ending:
            cast = _cast(turn, world, line, memory.table)
    words = _plain_words(brief, line, world.lang, n == 0) if written is None else written
    to = tx.game.keeper.dm if turn.phase == "drafting" else chat_for(tx, world.scene)
    message = Output(to=to, kind="speech" if line else "story", text="", lang=world.lang)
    if line:
        part = _Part(turn, message, world.npcs[line.npc].name, words, "short", polish=False)
    else:
        part = _Part(turn, message, None, words, tx.settings.style.length, tx.config.polish)

    async def ask(progress: Progress) -> Answer:
        if line:
            part.portrait = await context.stager.pictures.portrait(tx.game, face(world, line.npc))
        if model and prompt:
            await part.write(model, prompt, cast, context.deadline(model), progress)
            context.first_word_by = None
        if turn.phase == "drafting" or not part.words:
            await progress.discard()
        return part.record

    return Step(ask, chat_for(tx, world.scene))


def _parts(brief: Brief, world: World) -> list[Line | None]:
    """None is the Narrator, who stays out of pure talk."""
    if brief.put_off:
        return []
    talk = all(deed.is_talk for deed in brief.deeds) and not brief.narrated
    moved = any(item.kind == "place" for item in brief.news)
    pure_talk = talk and brief.lines and not (moved or brief.events or world.ending)
    return [*brief.lines] if pure_talk else [None, *brief.lines]


def _plain_words(brief: Brief, line: Line | None, lang: str, is_first: bool) -> str:
    """For when no model tells the part."""
    if line is None:
        return showing.plain_story(brief, lang)
    gist = line.intent or (showing.plain_story(brief, lang) if is_first else "")
    return line.intent if line.scripted else f"({gist or '…'})"


async def _prompt(
    tx: TableTx, turn: Turn, world: World, line: Line | None, past: Past, context: TurnContext
) -> Prompt:
    assert turn.brief
    brief, acted = turn.brief, {deed.action.character for deed in turn.brief.deeds}
    seen = view(world, world.audience).without(tx.game.unplayed - acted)
    if line is None:
        speakers, options = [world.npcs[e.npc].name for e in brief.lines], moves.suggestions(world)
        prompt = storytellers.narration(seen, brief, past, tx.settings.style, speakers, options)
    else:
        said = " ".join(deed.action.text for deed in brief.deeds)
        own, crowded = await recollection.read_for_npc(
            tx.db, tx.config, tx.game, world, line.npc, said, turn.entry
        )
        context.crowded += [line.npc] * crowded
        if world.scene:
            own = replace(own, tellings=await _overheard(tx, world, line.npc, past.tellings))
        npc = persona(world, line.npc, world.audience)
        prompt = storytellers.speech(seen, npc, line, brief, turn.told, own)
    if turn.note:
        return replace(prompt, now=f"The keeper asks of this telling: {turn.note}\n\n{prompt.now}")
    return prompt


def _cast(turn: Turn, world: World, line: Line | None, past: Past) -> Cast:
    assert turn.brief
    npcs = (npc.name for npc in world.npcs.values())
    speaker = world.npcs[line.npc].name if line else None
    return cast_of(view(world, world.audience), npcs, turn.brief, past, speaker, turn.note)


async def _overheard(tx: TableTx, world: World, npc: str, tellings: Sequence[str]) -> list[str]:
    """Those of a private scene's earlier tellings that this NPC was there for."""
    heard = []
    for note in await tx.db.notes.last(tx.game.id, notes.scenes_of(world.scene[0]), len(tellings)):
        turn = await tx.db.games.turn_at(note.entry)
        if turn and turn.brief and turn.plan.scene and npc in turn.brief.listeners:
            heard.append(note.text)
    return [each for each in tellings if any(t.startswith(each.rstrip("…")) for t in heard)]


@dataclass
class _Part:
    turn: Turn
    message: Output
    speaker: str | None  # With none, it is the story.
    words: str  # They stand if the model fails.
    length: str
    polish: bool
    portrait: File | None = None
    suggestions: tuple[str, ...] = ()
    trouble: str | None = None

    def dress(self, words: str) -> Markdown:
        if self.speaker:
            return showing.speech(self.speaker, words, self.message.lang)
        return prose(words)

    async def write(
        self,
        model: MeteredModel,
        prompt: Prompt,
        cast: Cast | None,
        first_word_by: float,
        progress: Progress,
    ) -> None:
        role: Role = "voice" if self.speaker else "narrator"
        progress.waiting_for = role
        if self.polish:
            with suppress(ModelError):  # Then it is told in one go, as usual.
                write = partial(write_whole, model, role, silence=model.patience)
                draft = await write(prompt, first_word_by)
                faults = await write(storytellers.critique(prompt, draft), model.deadline())
                prompt = storytellers.rewrite(prompt, draft, faults)
                draft = SpeechGuard(cast).read(draft).text if cast else draft
                self.words = storytellers.split(draft)[0] or self.words
            first_word_by = model.deadline()
        try:
            writing = model.tell(role, prompt, first_word_by, self.message.lang, self.length)
            if self.speaker:
                writing = storytellers.without_own_name(writing, self.speaker)
            writing = until_invented(writing, cast) if cast else writing
            self.words, suggested = await progress.stream(writing, self.message, self.dress)
            self.suggestions = tuple(suggested)
        except NothingLeft:
            pass  # The plain words stand, and nothing is wrong with the model's server.
        except ModelError as error:
            self.trouble = error.reason

    async def record(self, tx: TableTx) -> None:
        name, words = self.speaker, self.words
        as_told = f"{name}: {words}" if name else words
        turn = await send(tx, Wrote(words, as_told, self.suggestions, self.trouble))
        if turn.retold and turn.phase == "telling" and not self.turn.told and tx.settings.recording:
            await amending.untell(tx, [turn.entry])
        if words and turn.phase == "telling":
            said = Speaker(name=name, words=prose(words), portrait=self.portrait) if name else None
            to = telling_message(tx, turn)
            to.post(self.message.kind, self.dress(words), self.message.id, speaker=said)
