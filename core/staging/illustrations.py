"""Makes what the Director calls for into messages. Their files' names tell nothing."""

import logging
import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from core.locales import plain, say
from core.messages import File, Markdown, join, prose
from core.pictures.cards import TitleCard
from core.pictures.handouts import Prop
from core.roles.director import Heading
from core.staging.picture_maker import PictureMaker
from core.store.records import Game
from core.world.basics import Picture
from core.world.seed import Cue, Handout
from core.world.views import View

log = logging.getLogger(__name__)

MAX_SOUND = 8_000_000  # Bytes.
_SOUNDS = (".mp3", ".ogg", ".m4a", ".wav", ".flac")
_MARKUP = re.compile(r"\\(.)|[*\u2060]")


class Illustration(NamedTuple):
    text: Markdown
    file: File | None = None
    handouts: tuple[Handout, ...] = ()  # Those that it hands over.


def as_alt(caption: Markdown) -> str:
    return _MARKUP.sub(r"\1", caption)


async def title_card(
    pictures: PictureMaker,
    view: View,
    heading: Heading,
    backdrop: bytes | None,
    faces: Sequence[bytes],
) -> Illustration:
    above, title, below = map(pictures.mask, (heading.above, heading.title, heading.below))
    data = await pictures.draw(TitleCard(view.title, above, title, below, backdrop, tuple(faces)))
    data = data or backdrop
    words = " · ".join(filter(None, (above, title, below)))
    alt = plain(view.lang, "staging.card_alt", words=words)
    text = join([say(view.lang, "staging.heading", title=title), below], " · ")
    return Illustration(text, File(name="scene.jpg", data=data, alt=alt) if data else None)


def illustration(view: View, data: bytes) -> Illustration:
    where = view.place.name if view.place else view.title
    alt = plain(view.lang, "staging.climax_alt", place=where)
    file = File(name="illustration.jpg", data=data, alt=alt)
    return Illustration(say(view.lang, "staging.heading", title=where), file)


async def handout(pictures: PictureMaker, lang: str, paper: Handout, drawn: bool) -> Illustration:
    """Both the caption and the alt text hold every word, so that a platform can show either."""
    title, text = pictures.mask(" ".join(paper.title.split())), pictures.mask(paper.text.strip())
    label = plain(lang, f"staging.label_{paper.kind}")
    data = await pictures.draw(Prop(paper.kind, title, text, label)) if drawn else None
    caption = join([say(lang, f"staging.{paper.kind}", title=title), prose(text)])
    file = File(name=f"{paper.kind}.jpg", data=data, alt=as_alt(caption)) if data else None
    return Illustration(caption, file, (paper,))


def own_picture(lang: str, picture: Picture, data: bytes | None) -> Illustration:
    caption = say(lang, "own_pictures.caption", title=picture.title)
    if data is None:
        return Illustration(join([caption, say(lang, "own_pictures.gone")]))
    return Illustration(caption, File(name="picture.jpg", data=data, alt=picture.title))


def with_more(piece: Illustration, lang: str, more: Sequence[Handout]) -> Illustration:
    """Name the handouts that one beat has no room for."""
    titles = plain(lang, "staging.comma").join(each.title for each in more)
    text = join([piece.text, say(lang, "staging.more", titles=titles)], "\n\n")
    return Illustration(text, piece.file, (*piece.handouts, *more))


async def sound(pictures: PictureMaker, game: Game, lang: str, cue: Cue) -> Illustration | None:
    data, suffix = await pictures.media(game, cue.audio), PurePosixPath(cue.audio).suffix.lower()
    if data is None:
        return None
    if suffix not in _SOUNDS or len(data) > MAX_SOUND:
        log.warning("%r must be %s, and at most 8 MB", cue.audio, " or ".join(_SOUNDS))
        return None
    words = " · ".join(filter(None, (plain(lang, f"staging.{cue.layer}"), cue.title)))
    return Illustration(join([words]), File(name=f"{cue.layer}{suffix}", data=data, alt=words))
