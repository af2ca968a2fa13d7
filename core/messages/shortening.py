"""Shortens a text or a list, with an ellipsis for what is left out."""

from collections.abc import Sequence


def cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def first_few(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + "…" * (len(names) > most)
