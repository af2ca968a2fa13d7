"""Decides what a beat calls for. It is handed one audience's stage, and never the world."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from core.llm import Model
from core.locales import plain
from core.messages import Frozen, printable
from core.roles.builder import ask_for
from core.roles.templates import render
from core.world.ruling import Proposal, clipped
from core.world.seed import LAYERS, Beat, Cue, Handout
from core.world.stage import Face, Stage
from core.world.views import View

_CLIMAX_EVERY = 8  # Turns, at the least.
_WRITE_EVERY = 4
_LONGEST_PART = 220  # Of an image's prompt, since some servers take only 1,000 characters.
_NO_WORDS = "No lettering, captions or logos."


class Shown(Frozen):
    """What one audience has been shown so far. It rewinds with the story."""

    opened: bool = False
    ended: bool = False
    place: str | None = None
    places: tuple[str, ...] = ()
    finds: tuple[str, ...] = ()
    handouts: tuple[str, ...] = ()
    pressing: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()  # Those that fitted.
    playing: dict[str, str] = {}  # Each layer's audio.
    climax_at: int = -_CLIMAX_EVERY
    wrote_at: int = -_WRITE_EVERY

    def beside(self, table: "Shown") -> "Shown":
        """One character's, counting what they have seen with everyone else."""
        shared = ("places", "finds", "handouts", "pressing")
        both = {name: _adding(getattr(self, name), getattr(table, name)) for name in shared}
        return self.but(opened=True, ended=table.ended, **both)


class Heading(Frozen):
    above: str
    title: str
    below: str


@dataclass(frozen=True)
class Direction:
    shown: Shown  # Once all of this has been.
    heading: Heading | None
    handouts: tuple[Handout, ...]
    sounds: tuple[Cue, ...]
    climax: bool
    find: str | None  # One that no author's handout goes with.


class DraftHandout(Proposal):
    kind: Literal["none", "letter", "clipping", "screen", "file"] = "none"
    title: Annotated[str, Field(max_length=80), clipped(80)] = ""
    text: Annotated[str, Field(max_length=900), clipped(900)] = ""


def direct(stage: Stage, shown: Shown, dramatic: bool, own_scene: bool = True) -> Direction:
    """`dramatic` is for a roll. Without their `own_scene`, an audience is only handed things."""
    view = stage.view
    finds = [text for id, text in stage.finds.items() if id not in shown.finds]
    handouts = tuple(each for id, each in stage.handouts.items() if id not in shown.handouts)
    find = (
        finds[-1] if finds and not handouts and view.turn >= shown.wrote_at + _WRITE_EVERY else None
    )
    after = shown.but(
        finds=_adding(shown.finds, tuple(stage.finds)),
        handouts=_adding(shown.handouts, tuple(stage.handouts)),
        wrote_at=view.turn if find else shown.wrote_at,
    )
    if not own_scene:
        return Direction(after, None, handouts, (), False, find)
    dramatic = dramatic and view.turn >= shown.climax_at + _CLIMAX_EVERY
    climax = not view.ending and (dramatic or not {*stage.pressing} <= {*shown.pressing})
    happened: dict[Beat, object] = {
        "scene": stage.place != shown.place or not shown.opened,
        "find": finds or handouts,
        "climax": climax,
        "ending": view.ending and not shown.ended,
    }
    sounds, playing = _sounds(stage, shown, {beat for beat in happened if happened[beat]})
    after = after.but(
        opened=True,
        ended=bool(view.ending),
        place=stage.place,
        places=_adding(shown.places, (stage.place,) if stage.place else ()),
        pressing=stage.pressing,
        cues=tuple(stage.cues),
        playing=playing,
        climax_at=view.turn if climax else shown.climax_at,
    )
    return Direction(after, _heading(stage, shown), handouts, sounds, climax, find)


def _heading(stage: Stage, shown: Shown) -> Heading | None:
    """For the opening, the ending, and each place the first time that it is reached."""
    view = stage.view
    if view.ending:
        the_end = plain(view.lang, "staging.the_end")
        ending = Heading(above=the_end, title=view.ending.name, below=view.title)
        return None if shown.ended else ending
    if not shown.opened:
        where = filter(None, (view.place.name if view.place else "", view.time))
        return Heading(above="", title=view.title, below=" · ".join(where))
    if view.place and stage.place not in shown.places:
        return Heading(above=view.title, title=view.place.name, below=view.time)
    return None


def _sounds(stage: Stage, shown: Shown, beats: set[Beat]) -> tuple[tuple[Cue, ...], dict[str, str]]:
    """The cues to send, and what is then playing."""
    if not beats and tuple(stage.cues) == shown.cues:
        return (), shown.playing
    sounds, playing = [], {}
    for layer in LAYERS:
        cues = {id: cue for id, cue in stage.cues.items() if cue.layer == layer}
        # Music and ambience last while they fit. An effect sounds when it comes to.
        lasts = layer != "effect"
        fitting = [c for id, c in cues.items() if not c.at and (lasts or id not in shown.cues)]
        fitting += [cue for cue in cues.values() if cue.at in beats]
        if fitting and fitting[-1].audio != shown.playing.get(layer):
            sounds.append(fitting[-1])
        if fitting and lasts:
            playing[str(layer)] = fitting[-1].audio
    return tuple(sounds), playing


async def write_handout(model: Model, view: View, find: str, deadline: float) -> Handout | None:
    """None if the find is not the sort of thing that is written down."""
    prompt = render("director", view.lang, view=view, find=find)
    draft = await ask_for(model, prompt, DraftHandout, "handout", deadline, role="director")
    title, text = " ".join(printable(draft.title).split()), printable(draft.text).strip()
    if draft.kind == "none" or not (title and text):
        return None
    return Handout(kind=draft.kind, title=title, text=text)


def scenery(view: View, climax: bool = False) -> str:
    """The prompt for an illustration."""
    subject = view.ending or view.place
    about = f"{subject.name}. {subject.about}" if subject else view.section("opening") or view.title
    people = " ".join(npc.about for npc in view.present) if climax else ""
    shot = "A dramatic moment of crisis" if climax else "A wide establishing shot"
    parts = (about, people, view.section("time"), view.tone)
    return _image_prompt(f"{shot}, painted for a role-playing game.", *parts)


def likeness(face: Face) -> str:
    """The prompt for a portrait."""
    opening = "A head-and-shoulders portrait of a fictional character, on a plain background."
    return _image_prompt(opening, f"{face.name}. {face.about}", face.tone)


def _image_prompt(opening: str, *parts: str) -> str:
    clipped_parts = (" ".join(part.split())[:_LONGEST_PART] for part in parts)
    return "\n".join(filter(None, (f"{opening} {_NO_WORDS}", *clipped_parts)))


def _adding(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*old, *new)))
