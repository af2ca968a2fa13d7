"""JSON from outside, read within limits."""

import json
from typing import Any

from pydantic import ValidationError

from core.content.importing.result import text_of
from core.locales import Refusal

MAX_JSON = 5_000_000
MAX_DEPTH = 64


def json_of(file: str, data: bytes) -> Any:
    if len(data) > MAX_JSON:
        raise Refusal("imports.too_large", file=file, limit=MAX_JSON // 10**6)
    too_deep = Refusal("imports.too_deep", file=file, limit=MAX_DEPTH)
    try:
        document = json.loads(text_of(file, data), strict=False)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Refusal("imports.bad_json", file=file, cause=str(error)[:200]) from None
    level = [document]
    for _ in range(MAX_DEPTH):
        inside = (each.values() if isinstance(each, dict) else each for each in _nests(level))
        level = [item for items in inside for item in items]
    if _nests(level):
        raise too_deep
    return document


def _nests(values: list[Any]) -> list[Any]:
    return [each for each in values if isinstance(each, dict | list)]


def first_cause(error: ValidationError) -> str:
    """The field and the rule. Never the value, which may be a secret."""
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))[:100]}: {first['msg'][:200]}".removeprefix(": ")
