"""Writes each request, and asks more simply when a server refuses one."""

import json
import logging
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple, TypeVar

import openai
from cachetools import TTLCache
from pydantic_core import to_json

from core.llm.errors import reason_for, words_of
from core.llm.layouts import is_claude, layout_for, request_fields
from core.llm.model import ModelSettings, Role
from core.llm.prompt import Prompt
from core.llm.schema import Schema, without_bounds

log = logging.getLogger(__name__)

Sent = TypeVar("Sent")
Format = Literal["json_schema", "unbounded", "json_object", "prompt"]

_FORMATS: tuple[Format, ...] = ("json_schema", "unbounded", "json_object", "prompt")
_ABOUT_FORMAT = re.compile(r"response_format|schema|json_object|grammar", re.I)
# What a request can do without, and how a server's refusal names each.
_OPTIONS = {
    "temperature": re.compile(r"'param': 'temperature'|temperature.{0,30}(support|deprecated)"),
    "max_tokens": re.compile(r"max_completion_tokens"),
    "stream_options": re.compile(r"stream_options|include_usage"),
    "prompt_layout": re.compile(r"cache_control|prompt_cache|must alternate|successive user"),
    "streamed JSON": re.compile(
        r"'param': 'stream'|(support|with) stream|\bstream\S* .{0,30}support", re.I
    ),
}
# The operator asked for none of these, so they are suspected when a server gives no cause.
_UNASKED = {"stream_options", "prompt_layout", "streamed JSON"}
# Seconds for which a way of asking that worked is remembered, for that schema at that table.
_REMEMBERED = 30 * 60


class Shape(NamedTuple):
    name: str
    schema: Schema
    streamed: bool


class _Way(NamedTuple):
    format: Format | None  # None for prose.
    without: frozenset[str] = frozenset()  # Of `_OPTIONS`.

    def __str__(self) -> str:
        return ", ".join([self.format or "prose", *(f"no {each}" for each in sorted(self.without))])


class Requests:
    """An option is the same in every request, so a refusal that names one holds for the model.

    Any other may be caused by one schema or one story, so it holds only for that schema at that
    table. Neither is remembered for long.
    """

    def __init__(self, settings: ModelSettings, clock: Callable[[], float]) -> None:
        self.last_format: dict[str, Format] = {}  # By model.
        self._settings = settings
        self._accepted: defaultdict[str, set[str]] = defaultdict(set)
        self._refused: TTLCache[str, set[str]] = TTLCache(1000, _REMEMBERED, clock)
        self._ways: TTLCache[object, _Way] = TTLCache(20_000, _REMEMBERED, clock)

    async def make(
        self,
        send: Callable[[dict[str, Any]], Awaitable[Sent]],
        model: str,
        role: Role,
        prompt: Prompt,
        shape: Shape | None,
    ) -> Sent:
        """Send the fullest request that the server takes."""
        key = (model, prompt.table, shape and hash(to_json((shape.name, shape.schema))))
        best: Format = "unbounded" if is_claude(model) else "json_schema"
        first = self._ways.get(key) or _Way(best if shape else None)
        wanted, named = self._options(model, role, shape), set[str]()
        ways = _ways(first, (wanted & _UNASKED) - self._accepted[model])
        while True:
            way, options = ways[0], wanted - named - ways[0].without
            body = self._body(model, role, prompt, shape, way.format, options)
            try:
                sent = await send(body)
                break
            except openai.APIError as error:
                reason, words = reason_for(error), words_of(error)
                if reason == "overflow" and (prompt.history or prompt.stable):
                    prompt = replace(prompt, history="", stable=())
                elif reason not in ("rejected", "unreachable", "name"):
                    raise
                elif blamed := next((o for o in sorted(options) if _OPTIONS[o].search(words)), ""):
                    named.add(blamed)
                elif not (ways := _simpler(ways, words, rejected=reason == "rejected")):
                    raise
        self._accepted[model] |= options if "stream" in body else options - {"stream_options"}
        if named:
            log.warning("%s takes no %s, so it is asked without", model, " or ".join(sorted(named)))
            self._refused[model] = self._refused.get(model, set()) | named
        if way != first:
            what = f"the {shape.name} schema" if shape else "a request"
            log.warning("%s refused %s, and took it as %s", model, what, way)
            self._ways[key] = way
        if way.format:
            self.last_format[model] = way.format
        return sent

    def _options(self, model: str, role: Role, shape: Shape | None) -> set[str]:
        """Those that this call would use."""
        settings, own = self._settings, getattr(self._settings, role)
        used = {
            "temperature": (own.temperature, settings.temperature) != (None, None),
            "max_tokens": (own.max_tokens or settings.max_tokens)
            and settings.max_tokens_field == "max_tokens",
            "stream_options": True,
            "prompt_layout": layout_for(settings, model) not in ("joined", "alternating"),
            "streamed JSON": shape and shape.streamed,
        }
        refused = self._refused.get(model, ())
        return {option for option, is_used in used.items() if is_used and option not in refused}

    def _body(
        self,
        model: str,
        role: Role,
        prompt: Prompt,
        shape: Shape | None,
        format: Format | None,
        options: set[str],
    ) -> dict[str, Any]:
        settings, own = self._settings, getattr(self._settings, role)
        fields: dict[str, Any] = {}
        if shape and format in ("json_schema", "unbounded"):
            schema = without_bounds(shape.schema) if format == "unbounded" else shape.schema
            wanted = {"name": shape.name, "strict": True, "schema": schema}
            fields["response_format"] = {"type": "json_schema", "json_schema": wanted}
        elif shape:
            text = json.dumps(shape.schema, ensure_ascii=False, separators=(",", ":"))
            prompt = prompt.with_rule(f"Answer with one JSON object that fits this schema: {text}")
            if format == "json_object":
                fields["response_format"] = {"type": "json_object"}
        if not shape or "streamed JSON" in options:
            fields["stream"] = True
            if "stream_options" in options:
                fields["stream_options"] = {"include_usage": True}
        if "temperature" in options:
            fields["temperature"] = (
                settings.temperature if own.temperature is None else own.temperature
            )
        if most := own.max_tokens or settings.max_tokens:
            fields["max_tokens" if "max_tokens" in options else "max_completion_tokens"] = most
        layout = layout_for(settings, model)
        if layout != "joined" and "prompt_layout" not in options:
            layout = "alternating"
        return {"model": model, **request_fields(prompt, layout), **settings.extra, **fields}


def _ways(first: _Way, unproven: set[str]) -> list[_Way]:
    """Best first. Options that the model has never taken are suspected before a schema is lost."""
    ways = []
    for format in _FORMATS[_FORMATS.index(first.format) :] if first.format else (None,):
        ways.append(_Way(format, first.without))
        if unproven - first.without and format in ("unbounded", "prompt", None):
            ways.append(_Way(format, first.without | unproven))
    return ways


def _simpler(ways: list[_Way], words: str, *, rejected: bool) -> list[_Way]:
    """Those that are still worth trying once the first has been refused in these words."""
    if ways[0].format and _ABOUT_FORMAT.search(words):
        return [way for way in ways if way.format != ways[0].format]
    return ways[1:] if rejected else []
