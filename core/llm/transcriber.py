"""What the game asks of a speech-to-text model."""

from typing import Annotated, NamedTuple, Protocol

from pydantic import Field, SecretStr

from core.llm.model import Address
from core.messages import MAX_FILE, Frozen


class TranscriptionSettings(Frozen):
    name: str | None = None  # The speech-to-text model. With none, voice notes are not heard.
    # With none, that of `[model]`. Another server is never sent that one's key.
    base_url: Address | None = None
    api_key: SecretStr | None = None  # Its server's key.
    max_seconds: Annotated[int, Field(gt=0)] = 90  # The longest voice note.
    max_megabytes: Annotated[float, Field(gt=0, le=MAX_FILE / 10**6)] = 2  # The largest one.


class Transcript(NamedTuple):
    text: str
    tokens: int | None = None  # Some servers say what it cost,
    seconds: float | None = None  # and some how long it was.


class Transcriber(Protocol):
    settings: TranscriptionSettings

    async def transcribe(self, audio: bytes, lang: str, deadline: float) -> Transcript:
        """`lang` is the language to expect. Every failure is a `ModelError`."""
