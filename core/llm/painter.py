"""What the game asks of an image model."""

from typing import Annotated, Protocol

from pydantic import Field, SecretStr

from core.llm.model import Address
from core.messages import Frozen


class ImageSettings(Frozen):
    # The model for illustrations and portraits. With none, nothing is painted.
    name: str | None = None
    # With none, that of `[model]`. Another server is never sent that one's key.
    base_url: Address | None = None
    api_key: SecretStr | None = None  # Its server's key.
    size: Annotated[str, Field(pattern=r"^(auto|\d+x\d+)$")] = "1024x1024"  # Passed to the server.
    quality: str | None = None  # Passed to the server.
    # Requests in a UTC day, for one chat. Failed ones count. 0 is no limit.
    table_per_day: Annotated[int, Field(ge=0)] = 12
    per_day: Annotated[int, Field(ge=0)] = 60  # The same, for all chats together.


class Painter(Protocol):
    settings: ImageSettings

    async def paint(self, prompt: str, deadline: float) -> bytes:
        """The bytes of a picture, as the server sent them. Every failure is a `ModelError`."""
