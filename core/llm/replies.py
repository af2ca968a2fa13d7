"""Puts one answer together from its chunks: its text, why it ended, and what it cost."""

import asyncio
from typing import Any

from core.llm.model import ModelError
from core.llm.prompt import Cost, Tokens
from core.llm.text import AnswerText

# Finish reasons, with the names that other servers give to OpenAI's. Any other is a cut.
_WHOLE = ("stop", "end", "eos", "eos_token", "end_turn", "stop_sequence", "complete", "normal")
_AT_THE_CAP = ("length", "max_tokens", "model_length")
_FILTERED = ("content_filter", "safety", "refusal", "sensitive", "prohibited", "recitation")
_THOUGHT_FIELDS = ("reasoning_content", "reasoning", "reasoning_details")
_CACHED_FIELDS = ("prompt_cache_hit_tokens", "cache_read_input_tokens", "cached_tokens")

_MOST_THINKING = 300.0  # Seconds that a model's streamed thoughts can add to a call's wait.
_MOST_WAITS = 4  # Times the call's usual wait that they can add.


class Reply:
    """Each thought starts the `wait` for the answer afresh, up to a ceiling."""

    def __init__(self, deadline: float, wait: float, *, is_json: bool, starts_in_thought: bool):
        self._clock = asyncio.get_running_loop().time
        self.deadline = deadline
        self.finish: str | None = None
        self.reported: Tokens | None = None
        self.answer = AnswerText(is_json=is_json)
        self.is_thinking = self.has_thought = False
        self._is_json = is_json
        self._starts_in_thought = starts_in_thought
        self._written: list[str] = []
        self._began = self._last_thought = self._clock()
        self._wait = wait
        self._ceiling = deadline + min(_MOST_THINKING, _MOST_WAITS * wait)

    @property
    def text(self) -> str:
        held = self._starts_in_thought and not (self.answer.was_unopened or self.finish)
        return "" if held else self.answer.text

    @property
    def cost(self) -> Cost:
        return Cost(self.reported, "".join(self._written), self._last_thought - self._began)

    @property
    def thought_too_long(self) -> bool:
        return self.is_thinking and self.deadline == self._ceiling

    @property
    def is_capped(self) -> bool:
        return self.finish in _AT_THE_CAP

    def add(self, chunk: dict[str, Any]) -> None:
        choice = (chunk.get("choices") or [{}])[0]
        # Moonshot and Groq each have a place of their own for it.
        usage = (
            chunk.get("usage") or choice.get("usage") or (chunk.get("x_groq") or {}).get("usage")
        )
        self.reported = tokens_in(usage) or self.reported
        if self.finish or not choice:
            return
        delta = choice.get("delta") or choice.get("message") or {}
        piece, thought = _text_and_thought(delta)
        self._written += (thought, piece)
        self.answer.add(piece)
        self.finish = "refusal" if delta.get("refusal") else choice.get("finish_reason") or None
        if self.finish:
            self.finish = self.finish.lower()
            self.answer.end()
        elif thought or piece.strip():
            self.is_thinking = not piece.strip() or self.answer.in_thought or self._is_preamble()
            if self.is_thinking:
                self.has_thought, self._last_thought = True, self._clock()
                afresh = min(self._last_thought + self._wait, self._ceiling)
                self.deadline = max(self.deadline, afresh)

    def require_whole(self) -> None:
        if self.finish and self.finish.startswith(_FILTERED):
            raise ModelError("refused")
        if self.finish not in (*_WHOLE, *_AT_THE_CAP):  # A stream that breaks off gives none.
            raise ModelError("cut")

    def _is_preamble(self) -> bool:
        """With no opening marker, only its place shows that text is a thought."""
        return not (self.answer.text.startswith(("{", "`")) if self._is_json else self.text)


def _text_and_thought(delta: dict[str, Any]) -> tuple[str, str]:
    content = delta.get("content") or ""
    thought = next((str(delta[name]) for name in _THOUGHT_FIELDS if delta.get(name)), "")
    if isinstance(content, str):
        return content, thought
    text = ""
    for part in content if isinstance(content, list) else [content]:
        if isinstance(part, str):
            text += part
        elif part.get("type", "text") in ("text", "output_text") and not part.get("thought"):
            text += part.get("text") or ""
        elif part.get("type") == "refusal":
            raise ModelError("refused")
        else:
            inner = part.get("thinking") or part.get("text")
            thought += _text_and_thought({"content": inner})[0] or " "
    return text, thought


def tokens_in(usage: object) -> Tokens | None:
    """None if the server gave no count, or only the zeros of one that does not keep any."""
    if not usage:
        return None
    read, written = _count(usage, "prompt_tokens"), _count(usage, "completion_tokens")
    # Some leave reasoning out of `completion_tokens`, and show it only in the total.
    reasoning = _count(usage, "completion_tokens_details", "reasoning_tokens")
    written += reasoning if reasoning > written else 0
    total = max(_count(usage, "total_tokens"), read + written)
    cached = max(
        _count(usage, "prompt_tokens_details", "cached_tokens"),
        *(_count(usage, name) for name in _CACHED_FIELDS),
    )
    return Tokens(total, min(cached, total)) if total else None


def _count(node: object, *path: str) -> int:
    for name in path:
        node = node.get(name) if isinstance(node, dict) else None
    return node if isinstance(node, int) and 0 < node < 10**8 else 0
