"""Where every table's pictures are made: drawn in a thread, taken from the shelf, or painted."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256

from cachetools import LRUCache

from core.delivery.word_filter import masker
from core.jobs.locks import Locks
from core.llm import ModelError
from core.llm.painter import Painter
from core.messages import File
from core.pictures import cards, photos
from core.pictures.canvas import Drawing, Undrawable
from core.pictures.fonts import Fonts, NoGlyph
from core.roles import director
from core.store import Store, Transaction
from core.store.ledger import DAY
from core.store.records import Game
from core.store.shelf import EVERYONE
from core.world.stage import Face

log = logging.getLogger(__name__)

_MOST_WAITING = 200  # Drawings. Past it, a picture would come too late to belong to its turn.
_PAINTING_AT_ONCE = 4
_PAINTING_TAKES = 180  # Seconds, at the most.


class PictureMaker:
    """A picture that cannot be had is None, and whoever asked makes do with words."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        fonts: Fonts,
        blocked: Sequence[str],
        painter: Painter | None,
    ) -> None:
        self.painter = painter
        self.mask = masker(blocked)
        self._store = store
        self._clock = clock
        self._fonts = fonts
        self._drawing = asyncio.Lock()  # Pillow holds the interpreter for much of its work.
        self._waiting: Counter[bytes] = Counter()
        self._painting = asyncio.Semaphore(_PAINTING_AT_ONCE)
        self._tables = Locks()
        self._drawn: LRUCache[bytes, bytes] = LRUCache(48)
        self._portraits: LRUCache[tuple[str, Face], bytes] = LRUCache(512)
        self._told_of_fonts = False

    async def draw(self, drawing: Drawing) -> bytes | None:
        """Its words must be masked already."""
        key = sha256(repr(drawing).encode()).digest()
        if key in self._drawn:
            return self._drawn[key]
        if key not in self._waiting and len(self._waiting) >= _MOST_WAITING:
            return None
        self._waiting[key] += 1
        try:
            async with self._drawing:
                data = self._drawn.get(key) or await asyncio.to_thread(drawing.draw, self._fonts)
                self._drawn[key] = data
                return data
        except NoGlyph as missing:
            if not self._told_of_fonts:
                log.warning("No font has %s, so a picture went as text. Set game.font", missing)
            self._told_of_fonts = True
        except Undrawable as fault:
            log.info("A picture went as text: %s", fault)
        except Exception:
            log.exception("A picture could not be drawn")
        finally:
            self._waiting -= Counter([key])
        return None

    async def media(self, game: Game, name: str) -> bytes | None:
        async with self._store.transaction() as db:
            if data := await db.shelf.media(game, name):
                return data
        log.info("A seed names %r, which no installed pack holds", name)
        return None

    async def scenery(self, game: Game, name: str) -> bytes | None:
        return await _tidied(cards.illustration, await self.media(game, name))

    async def posted(self, game: Game, file: str) -> bytes | None:
        """Redrawn once more, since it may have come in a game's file."""
        return await _tidied(photos.redrawn, await self.media(game, file))

    async def portrait(self, game: Game, face: Face) -> File | None:
        """The keeper's, the author's, or one painted earlier. A turn may wait: it never paints."""
        face = face.but(portrait=face.posted if face.posted in game.pictures else face.portrait)
        if not (face.portrait or self.painter):
            return None
        data = self._portraits.get((game.id, face))
        if not data and face.portrait:
            data = await _tidied(cards.portrait, await self.media(game, face.portrait))
        if not data and self.painter:
            async with self._store.transaction() as db:
                data = await db.shelf.get(game.id, "painted", _name(director.likeness(face)))
        if not data:
            return None
        self._portraits[game.id, face] = data
        return File(name="portrait.jpg", data=data, alt=face.name)

    async def paint(
        self, game: Game, prompt: str, avoid: Sequence[str], tidy: Callable[[bytes], bytes]
    ) -> bytes | None:
        """Once for each game and prompt. `avoid` is the table's lines and veils."""
        assert self.painter
        name = _name(prompt)
        async with self._tables[game.chat]:
            async with self._store.transaction() as db:
                kept = await db.shelf.get(game.id, "painted", name)
                if kept or not await self._afford(db, game):
                    return kept
            prompt += f"\nNever show: {'; '.join(avoid)}" if avoid else ""
            try:
                async with self._painting:
                    deadline = asyncio.get_running_loop().time() + _PAINTING_TAKES
                    painted = await self.painter.paint(self.mask(prompt), deadline)
                    data = await _tidied(tidy, painted)
            except ModelError:
                return None
            async with self._store.transaction() as db:
                await db.lock(game.chat.key)
                if data and await db.games.is_current(game):  # It may have been deleted since.
                    await db.shelf.put(game.id, "painted", name, data)
            return data

    async def _afford(self, db: Transaction, game: Game) -> bool:
        """Count a picture, if the day's budgets allow it. One that fails may still be billed."""
        assert self.painter
        await db.lock("painted")
        today, settings, counts = int(self._clock() // DAY), self.painter.settings, {}
        for owner, most in ((game.chat.key, settings.table_per_day), (EVERYONE, settings.per_day)):
            day, count = map(int, (await db.shelf.get(owner, "count", "painted") or b"0 0").split())
            counts[owner] = count if day == today else 0
            if 0 < most <= counts[owner]:
                return False
        for owner, count in counts.items():
            await db.shelf.put(owner, "count", "painted", f"{today} {count + 1}".encode())
        return True


async def _tidied(tidy: Callable[[bytes], bytes], data: bytes | None) -> bytes | None:
    try:
        return await asyncio.to_thread(tidy, data) if data else None
    except Undrawable as fault:
        log.warning("A picture cannot be used: %s", fault)
        return None


def _name(prompt: str) -> str:
    return sha256(prompt.encode()).hexdigest()
