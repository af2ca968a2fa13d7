"""What the game asks of an image model."""

from typing import Annotated, Protocol

from pydantic import Field, SecretStr

from core.llm.model import Address
from core.messages import Frozen


class ImageSettings(Frozen):
    name: str | None = None  # With none, nothing is painted.
    base_url: Address | None = None
    api_key: SecretStr | None = None
    size: Annotated[str, Field(pattern=r"^(auto|\d+x\d+)$")] = "1024x1024"
    quality: str | None = None
    table_per_day: Annotated[int, Field(ge=0)] = 12  # 0 is no limit.
    per_day: Annotated[int, Field(ge=0)] = 60


class Painter(Protocol):
    settings: ImageSettings

    async def paint(self, prompt: str, deadline: float) -> bytes:
        """The bytes of a picture, as the server sent them. Every failure is a `ModelError`."""
