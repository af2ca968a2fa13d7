"""Tries a model through the game's own client: one ruling, and one streamed telling."""

import asyncio
from contextlib import aclosing
from urllib.parse import urlsplit

from pydantic import ValidationError

from bot.setup.asking import Finding
from core.content.library import Library
from core.content.rule_packs import load_packs
from core.llm import ROLES, ModelError, ModelSettings, Prompt, Role
from core.llm.client import OpenAIModel
from core.llm.schema import Schema
from core.roles.past import tokens
from core.roles.ruling_shape import open_choices, ruling_schema
from core.roles.small_shape import small_schema
from core.table.config import GameSettings
from core.world.ruling import Ruling
from core.world.state import World

# A server can take a small schema and refuse a real one. This seed's rules use all of it.
_SEED = "under-throne"
# As long as a real prompt: a CPU spends most of a turn reading, and a context may be short.
_SETTING = "The rain falls on the old town, and the lamps are lit one by one. " * 300
_RULING = Prompt(
    f"You are the Referee of a tabletop role-playing game. Rule in JSON.\n\n{_SETTING}",
    "",
    "The one action: a player opens an unlocked door. Give it one short beat and no effects.",
)
_TELLING = Prompt(
    "You are the Narrator of a tabletop role-playing game.",
    "",
    "In about 60 words, describe a door opening on a rainy street.",
)
_ENOUGH_TOKENS = 120
_SLOW_SHARE_OF_TIMEOUT = 0.4  # A turn may also need a repair, and must then begin its story.


async def probe_model(settings: ModelSettings, game: GameSettings) -> list[Finding]:
    """Each model that a role uses is tried once."""
    # The host alone, since an address may hold a password.
    server = urlsplit(settings.address).netloc.rpartition("@")[2]
    model, patience = OpenAIModel(settings), game.turn_timeout
    findings: list[Finding] = []
    name = model.name("referee")
    try:
        findings += await _rule(model, server, patience, _real_schema(game.small_model))
        for name, role in {model.name(role): role for role in reversed(ROLES)}.items():
            findings.append(await _tell(model, role, name, patience))
        if model.embedder:
            name = model.embedder
            await model.embed(["a door"], _now() + patience)
            findings.append(Finding("ok", "doctor.embeddings", name=name))
    except ModelError as error:
        values = {"name": name, "server": server, "seconds": f"{patience:g}"}
        findings.append(Finding("fault", f"doctor.model_{error.reason}", **values))
    finally:
        await model.close()
    return findings


def _real_schema(small: bool) -> Schema:
    seed = Library(None).read(_SEED, "en")
    world = World.begin(seed, load_packs(None)[seed.rules or "freeform"], "en", solo=False)
    return (
        small_schema(world, open_choices(world, ["player"]), 1) if small else ruling_schema(world)
    )


async def _rule(model: OpenAIModel, server: str, patience: float, schema: Schema) -> list[Finding]:
    name, began = model.name("referee"), _now()
    answer = await model.propose("referee", _RULING, "ruling", schema, began + patience)
    seconds, mode = _now() - began, model.json_mode("referee")
    findings = [Finding("ok", "doctor.model_answers", name=name, server=server)]
    try:
        Ruling.model_validate_json(answer)
        findings.append(Finding("ok", f"doctor.mode_{mode}", seconds=f"{seconds:.1f}"))
    except ValidationError:
        findings.append(Finding("warning", "doctor.bad_ruling", mode=mode))
    if seconds > patience * _SLOW_SHARE_OF_TIMEOUT:
        findings.append(Finding("warning", "doctor.slow", seconds=f"{patience:g}"))
    return findings


async def _tell(model: OpenAIModel, role: Role, name: str, patience: float) -> Finding:
    began = _now()
    arrivals: list[tuple[float, int]] = []
    async with aclosing(model.write(role, _TELLING, began + patience, patience)) as writing:
        async for text in writing:
            arrivals.append((_now(), tokens(text)))
            if tokens(text) > _ENOUGH_TOKENS:
                break
    if not arrivals:
        raise ModelError("garbled")
    (first, at_first), (last, at_last) = arrivals[0], arrivals[-1]
    values = {"name": name, "seconds": f"{first - began:.1f}"}
    if last == first:
        return Finding("warning", "doctor.one_piece", **values)
    return Finding(
        "ok", "doctor.streams", rate=round((at_last - at_first) / (last - first)), **values
    )


def _now() -> float:
    return asyncio.get_running_loop().time()
