"""A whole game as one file. Whoever sends one may have edited it, so it is read as untrusted."""

import json
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from core.content.additions.merging import additions_of
from core.content.catalogues import catalogue_for
from core.content.importing import game_fights
from core.content.importing.archives import MAX_UNPACKED, Archive, zipped
from core.content.importing.seed_media import MAX_MEDIA
from core.content.seeds.seed_faults import faults
from core.content.seeds.seed_limits import script_sizes
from core.content.shelved import media_of
from core.locales import Refusal, causes
from core.locales.languages import tag_of
from core.messages import MAX_FILE, Frozen
from core.rules import Initiative, Pack
from core.rules.audit import PackFault, audit
from core.store.copying import Told
from core.store.records import Turn
from core.world.basics import MAX_PICTURES
from core.world.changes.places import MAX_MADE
from core.world.seed import MAX_REVEALS, Seed
from core.world.state import World
from core.world.turn import Style
from core.world.views import view

VERSION = 2
SUFFIX = ".talekeeper"
GAME = "game.json"
MAX_ENTRIES = 20_000
MAX_NOTES = 200_000
MAX_WORLD = 1_000_000  # Characters of one entry's state.
MAX_CONTENT = 2_000_000  # And of the seed and the rule pack together.

_MEDIA = "media/"

Key = Annotated[str, Field(min_length=1, max_length=200)]
Count = Annotated[int, Field(ge=0, le=10**9)]
Text = Annotated[str, Field(max_length=100_000)]
Label = Annotated[str, Field(max_length=100)]


class Entry(Frozen):
    id: Key
    parent: Key | None = None
    world: dict[str, Any]
    turn: Turn | None = None


class NoteRow(Frozen):
    entry: Key
    turn: Count
    topic: Key
    text: Text


class Player(Frozen):
    """No platform's ids are kept: only a name, to know them by."""

    name: Label
    characters: tuple[Key, ...]  # The one that they were playing comes first.
    keeper: bool = False


class SaveRow(Frozen):
    name: Annotated[str, Field(min_length=1, max_length=40)]
    entry: Key
    automatic: bool = False


class StorySettings(Frozen):
    """The table's settings that bear on the story."""

    style: Style = Style()
    lines: Annotated[tuple[Label, ...], Field(max_length=20)] = ()
    veils: Annotated[tuple[Label, ...], Field(max_length=20)] = ()
    variant: Key | None = None
    initiative: Initiative = Initiative()
    reveals_per_turn: Annotated[int, Field(ge=1, le=MAX_REVEALS)] | None = None


class GameFile(Frozen):
    """A new field needs a default. Any other change needs a new `VERSION`, and an upgrade."""

    format: Literal["talekeeper-game"] = "talekeeper-game"
    version: int = VERSION
    seed: Seed
    pack: Pack
    head: Key
    turn: Count
    solo: bool
    lang: str | None = None  # Version 1 has it in each entry's world.
    prepared: bool = Field(default=True, exclude=True)  # Only in version 1.
    keeper_looked: bool = False
    mode: Literal["auto", "approve", "manual"] = "auto"
    customs: StorySettings = StorySettings()
    players: Annotated[tuple[Player, ...], Field(max_length=200)] = ()
    saves: Annotated[tuple[SaveRow, ...], Field(max_length=60)] = ()
    history: Annotated[tuple[Entry, ...], Field(min_length=1, max_length=MAX_ENTRIES)]
    notes: Annotated[tuple[NoteRow, ...], Field(max_length=MAX_NOTES)] = ()
    recall: Annotated[tuple[Told, ...], Field(max_length=MAX_NOTES)] = ()
    media: dict[str, bytes] = Field(default={}, exclude=True, repr=False)

    @property
    def language(self) -> str:
        head = next(entry for entry in self.history if entry.id == self.head)
        return self.lang or self.world_at(head).lang

    @property
    def posted(self) -> list[str]:
        """The files of its keepers' own pictures, with those at its head last."""
        entries = sorted(self.history, key=lambda entry: entry.id == self.head)
        named = [each["file"] for entry in entries for each in entry.world.get("pictures", ())]
        return [*dict.fromkeys(reversed(named))][:MAX_PICTURES][::-1]

    def world_at(self, entry: Entry) -> World:
        held_elsewhere: dict[str, object] = {
            "systems": {},
            "planned": {},
            "scene": (),
            "unplayed": (),
        }
        fields = entry.world | held_elsewhere | {"seed": self.seed, "pack": self.pack}
        return World.model_validate(fields)


def write_game(game: GameFile) -> bytes:
    """Only a file that could be imported again."""
    members = {_MEDIA + name: data for name, data in game.media.items()}
    members[GAME] = game.model_dump_json().encode()
    if sum(map(len, members.values())) > MAX_UNPACKED or len(data := zipped(members)) > MAX_FILE:
        raise Refusal("exports.too_large")
    return data


def read_game(file: str, archive: Archive) -> GameFile:
    data = archive.read(GAME).removeprefix(b"\xef\xbb\xbf")
    with suppress(ValidationError):  # Reading it whole will name the fault.
        if _Header.model_validate_json(data).version > VERSION:
            raise Refusal("imports.newer", file=file)
    try:
        game = GameFile.model_validate_json(data)
        _require(rb"\u0000" not in data.replace(rb"\\", b""), "null_character")
        _check(game)
    except ValidationError as error:
        raise Refusal("imports.bad_game", file=file, cause=causes.of_field(error)) from None
    except Refusal as cause:
        raise Refusal("imports.bad_game", file=file, cause=cause) from None
    except (PackFault, TypeError):
        raise Refusal("imports.bad_game", file=file, cause=Refusal("damage.rules")) from None
    held = (name for name in (*media_of(game.seed), *game.posted) if _MEDIA + name in archive.names)
    media = {name: archive.read(_MEDIA + name) for name in held}
    return game.but(media={name: each for name, each in media.items() if len(each) <= MAX_MEDIA})


class _Header(Frozen, extra="ignore"):
    version: int = VERSION


def _require(holds: object, damage: str) -> None:
    if not holds:
        raise Refusal(f"damage.{damage}")


def _check(game: GameFile) -> None:
    size = len(game.seed.model_dump_json()) + len(game.pack.model_dump_json())
    _require(size <= MAX_CONTENT, "content_size")
    if script := next((each for each in script_sizes(game.seed) if each.is_far_past), None):
        raise script.fault.cause
    _require(next(faults(game.seed), None) is None, "seed")
    audit(game.pack)
    if additions_of(game.seed) or additions_of(game.pack):
        catalogue_for(game.pack, game.seed)
    seen: set[str | None] = set()
    for entry in game.history:
        # Parents come first, which rules out a loop.
        is_rooted = entry.parent in seen if seen else entry.parent is None
        _require(is_rooted and entry.id not in seen, "tree")
        seen.add(entry.id)
        _check_entry(game, entry)
    hung = (each.entry for part in (game.notes, game.recall, game.saves) for each in part)
    _require({game.head, *hung} <= seen, "turn")
    _require(tag_of(game.language) == game.language, "language")
    for told in game.recall:
        _require(abs(told.turn) <= 10**9 and len(told.text) <= 100_000, "recall")
    _check_people(game)


def _check_entry(game: GameFile, entry: Entry) -> None:
    _require(len(json.dumps(entry.world)) <= MAX_WORLD, "state_size")
    world = game.world_at(entry)
    _require(tag_of(world.lang) == world.lang, "language")
    counts = (world.turn, world.narrated, world.untimed, world.turns_played)
    _require(all(0 <= each <= 10**9 for each in counts), "turn_number")
    ended = (
        entry.turn and entry.turn.brief and entry.turn.phase in ("told", "stopped", "interrupted")
    )
    _require(entry.turn is None or ended, "unsettled")
    visited = {*world.visited, *(id for each in world.perspectives.values() for id in each.visited)}
    made = world.made_places
    # A made place hangs from one that was there before it.
    earlier = [{*world.seed.places, *list(made)[:n]} for n in range(min(len(made), MAX_MADE + 1))]
    _require(len(made) == len(earlier) and not made.keys() & world.seed.places.keys(), "state")
    _require(all({*p.exits} <= ids for p, ids in zip(made.values(), earlier, strict=True)), "state")
    _require({*visited, *world.elsewhere.values()} <= world.places.keys(), "state")
    _require(world.elsewhere.keys() <= {*world.characters, *world.npcs}, "state")
    _require(all(id in own.group for id, own in world.perspectives.items() if own.group), "scene")
    try:
        for audience in ("screen", "table", *((id,) for id in world.perspectives)):
            view(world, audience)  # type: ignore[arg-type]
        for id, value in world.changed_values.items():
            _require(not world.variables[id].fault(value), "variable")
    except (LookupError, TypeError, ValueError, ArithmeticError):
        raise Refusal("damage.state") from None
    _require(game_fights.is_sound(world), "fight")


def _check_people(game: GameFile) -> None:
    held = [id for player in game.players for id in player.characters]
    _require(len(held) == len({*held}), "shared_character")
    _require(all(player.characters for player in game.players), "no_character")
    scenes = (each.turn.plan.scene for each in game.history if each.turn)
    _require({id for scene in scenes for id in scene} <= {*held}, "scene")
    customs = game.customs
    _require(len(customs.style.tone) <= 200, "tone")
    order = customs.initiative
    _require(not order.round or 0 <= order.turn < len(order.order), "initiative")
    if customs.variant:
        game.pack.variant_id(customs.variant)
