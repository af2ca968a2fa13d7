"""Reads a deck as SealDice and Dice! have them: JSON, YAML or TOML. Run it in a thread."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from core.content.cards.containers import json_of
from core.content.faults import Unparsable
from core.content.importing.result import ImportResult, NotContent, ReportLine, Slot, slug, text_of
from core.content.yaml_text import read_yaml
from core.decks import Deck
from core.locales import Refusal, causes
from core.messages import printable
from core.messages.shortening import first_few

KIND = "deck"
MAX_BYTES = 2_000_000
MAX_NAME = 80

_NAMED_IN_REPORT = 5
_YAML_HEADER = {"name", "author", "version", "command", "desc", "license"}
_YAML_LISTS = {"includes", "info", "update_urls"}
_JSON_SLACK = re.compile(r'("(?:[^"\\]|\\.)*+"?)|//.*|/\*(?:[^*]|\*(?!/))*+(?:\*/)?|,(?=\s*+[\]}])')
_MEDIA = re.compile(r"\[(?:CQ:|图:|img:|文本:|text:|语音:|voice:|视频:|video:)[^\[\]]{0,500}\]")
_SCRIPT = re.compile(r"\[[^\[\]]{0,200}\$(?!t玩家)[tmg]")


def read_deck(file: str, data: bytes) -> ImportResult | None:
    """None if it is no deck. Whatever else it may be then says what is wrong with it."""
    path = PurePosixPath(file)
    read = _READERS.get(path.suffix.lower())
    if read is None or len(data) > MAX_BYTES:
        return None
    try:
        deck = read(file, text_of(file, data))
    except (Refusal, Unparsable, ValueError, RecursionError):
        return None
    return as_import(deck.but(name=slug(deck.name) or slug(path.stem) or KIND)) if deck else None


def no_toml_deck(file: str, data: bytes) -> NotContent:
    """Nothing else that can be imported is TOML."""
    try:
        tomllib.loads(data[:MAX_BYTES].decode("utf-8-sig", errors="replace"))
    except (ValueError, RecursionError) as error:
        return NotContent("decks.bad_file", file=file, cause=causes.of_syntax(error))
    return NotContent("decks.no_deck", file=file, limit=MAX_BYTES // 10**6)


def as_import(deck: Deck) -> ImportResult:
    cards = [card for pile in deck.piles.values() for card in pile]
    lacking = {"left_deck_media": _MEDIA, "left_deck_scripts": _SCRIPT}
    counts = {key: sum(bool(each.search(c)) for c in cards) for key, each in lacking.items()}
    piles = {name: tuple(_MEDIA.sub("", c) for c in pile) for name, pile in deck.piles.items()}
    files = {Slot(KIND, f"{deck.name}.json"): deck.but(piles=piles).model_dump_json().encode()}
    names = first_few(deck.shown, _NAMED_IN_REPORT)
    taken = ReportLine("took_deck", name=deck.name, count=len(cards), piles=names)
    skipped = [ReportLine(key, count=count) for key, count in counts.items() if count]
    return ImportResult("deck", deck.name, files, [taken], skipped)


def _from_json(file: str, text: str) -> Deck | None:
    document = None
    with suppress(Refusal):
        document = json_of(file, text.encode())
    if document is None:  # Decks are written by hand, with comments and last commas.
        for _ in range(2):
            text = _JSON_SLACK.sub(r"\1", text)
        document = json_of(file, text.encode())
    if not isinstance(document, dict):
        return None
    has_header = any(key in document for key in ("_title", "_author"))
    piles = {k: [v] if has_header and isinstance(v, str) else v for k, v in document.items()}
    if not all(map(_is_pile, piles.values())):
        return None
    shown = piles.get("_keys") or piles.get("_exports") or piles.get("_export") or piles
    return _deck(next(iter(piles.get("_title", ())), ""), piles, shown)


def _from_yaml(file: str, text: str) -> Deck | None:
    document = read_yaml(text, as_text=True).data
    if not isinstance(document, dict) or not isinstance(document.get("name", ""), str):
        return None
    piles = {k: v for k, v in document.items() if k not in _YAML_HEADER | _YAML_LISTS}
    if not all(map(_is_pile, piles.values())):
        return None
    if "default" in piles and isinstance(command := document.get("command"), str) and command:
        piles.setdefault(command, ["{%default}"])
    # Here `{%pile}` is the one that is not put back.
    swapped = {
        name: [re.sub(r"\{(%?)(?=[^${}])", lambda m: "{" if m[1] else "{%", c) for c in pile]
        for name, pile in piles.items()
    }
    return _deck(document.get("name", ""), swapped, (name for name in piles if name != "default"))


def _from_toml(file: str, text: str) -> Deck | None:
    tables = {k: v for k, v in tomllib.loads(text).items() if isinstance(v, dict)}
    title, piles = tables.pop("meta", {}).get("title", ""), tables.pop("decks", {})
    shown = [*piles]
    for name, table in tables.items():
        aliases = table["aliases"] if _is_pile(table.get("aliases")) else ()
        piles |= {name: table.get("options")} | {alias: [f"{{{name}}}"] for alias in aliases}
        shown += [name] * (table.get("visible") is not False and table.get("export") is not False)
    return _deck(title, {name: pile for name, pile in piles.items() if _is_pile(pile)}, shown)


_READERS = {
    **dict.fromkeys((".json", ".jsonc"), _from_json),
    **dict.fromkeys((".yaml", ".yml"), _from_yaml),
    ".toml": _from_toml,
}


def _is_pile(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, str | int | float) for each in value)


def _deck(title: object, piles: Mapping[Any, list[Any]], shown: Iterable[Any]) -> Deck | None:
    kept = {_text(name): tuple(map(_card, pile)) for name, pile in piles.items() if pile}
    kept = {name: pile for name, pile in kept.items() if 0 < len(name) <= MAX_NAME}
    listed = [name for name in map(_text, shown) if name in kept and not name.startswith("_")]
    return Deck(name=_text(title), piles=kept, shown=tuple(listed)) if listed else None


def _text(value: object) -> str:
    """JSON can hold half of a character, which could not be stored."""
    return printable(str(value).encode(errors="replace").decode())


def _card(value: object) -> str:
    return re.sub(r"\\n|#\{SPLIT\}|\{FormFeed\}", "\n", _text(value))
