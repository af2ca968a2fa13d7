"""Answers interactions: acknowledges at once, and leaves no placeholder "thinking"."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

import discord
from discord.http import Route
from tenacity import AsyncRetrying, retry_if_exception, stop_after_attempt, wait_chain, wait_fixed

from adapters.discord import faults, inputs
from adapters.discord.layout import Part
from core.jobs.tasks import Tasks
from core.locales import say
from core.messages import Input, Markdown, Outage, Output, Unreachable

log = logging.getLogger(__name__)

_RESOLVING_WAITS = (1, 5, 30, 120)
_PARTING_SECONDS = 3
_ORIGINAL = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"


@dataclass
class Reply:
    """One acknowledged interaction, while the engine works on it."""

    interaction: discord.Interaction
    input: Input
    lang: str
    private: bool  # The placeholder is ephemeral.
    thinking: bool  # The placeholder is still empty. A press has none.
    live: bool = True
    dm_sent: bool = False
    answered_aloud: bool = False  # In the channel, where the asker sees it too.
    dm_advice: str | None = None
    channel_advice: str | None = None
    _writing: asyncio.Lock = field(default_factory=asyncio.Lock)

    def carries(self, output: Output) -> bool:
        """Never a DM's content; and from an ephemeral place, nothing that the table should see."""
        hidden = self.private or inputs.is_hidden(self.interaction)
        return output.to == self.input.chat and (output.kind == "error" or not hidden)

    async def post(self, part: Part, refusal: bool) -> int | None:
        """The message's id, or None if the interaction can no longer be answered."""
        async with self._writing:
            if self.live:
                ephemeral = self.private or (refusal and bool(self.input.press))
                try:
                    return await self._write(part, ephemeral)
                except discord.HTTPException as error:
                    if error.code not in (*faults.LAPSED_TOKEN, faults.UNKNOWN_MESSAGE):
                        raise
                    self.live = self.thinking = False
            return None

    async def resolve(self) -> None:
        """Say what became of the answer, if that is not plain to see, or clear the placeholder."""
        async with self._writing:
            if not self.live:
                return
            self.live = False
        client = self.interaction.client
        retrying = AsyncRetrying(
            retry=retry_if_exception(lambda e: isinstance(e, Outage) and not client.is_closed()),
            wait=wait_chain(*map(wait_fixed, _RESOLVING_WAITS)),
            stop=stop_after_attempt(len(_RESOLVING_WAITS) + 1),
            reraise=True,
        )
        try:
            await retrying(self._close)
        except (Outage, Unreachable, faults.Deleted, discord.HTTPException) as error:
            log.debug("A placeholder was not resolved: %s", type(error).__name__)

    async def _close(self) -> None:
        with faults.translated(self.interaction.client, self.input.chat):
            if last_word := self._last_word():
                await self._write(Part(content=last_word), ephemeral=True)
            elif self.thinking:
                await self.interaction.delete_original_response()

    def _last_word(self) -> Markdown | None:
        lines = []
        if self.thinking and self.dm_sent and not self.input.chat.private:
            lines.append(say(self.lang, "discord.dm_sent"))
        elif self.thinking and self.private and self.dm_advice:
            lines.append(say(self.lang, "discord.dm_waits", advice=say(self.lang, self.dm_advice)))
        elif self.thinking and self.private and not self.answered_aloud:
            lines.append(say(self.lang, "discord.answer_waits"))
        if self.channel_advice:
            lines.append(say(self.lang, self.channel_advice))
        return Markdown("\n\n".join(lines)) or None

    async def _write(self, part: Part, ephemeral: bool) -> int:
        if self.thinking:
            id = await self._fill_placeholder(part)
            self.thinking = False
            return id
        followup = self.interaction.followup
        message = await followup.send(ephemeral=ephemeral, wait=True, **part.arguments())
        return message.id

    async def _fill_placeholder(self, part: Part) -> int:
        id, token = self.interaction.application_id, self.interaction.token
        route = Route("PATCH", _ORIGINAL, webhook_id=id, webhook_token=token)
        request = self.interaction.client.http.request
        with part.parameters() as params:
            if params.files:
                message = await request(route, files=params.files, form=params.multipart)
            else:
                message = await request(route, json=params.payload)
        return int(message["id"])


class Replies:
    """The interactions in hand. Each is forgotten as soon as its input has been handled."""

    def __init__(self) -> None:
        self._open: dict[str, Reply] = {}
        self._resolving = Tasks()

    @asynccontextmanager
    async def awaiting(
        self, interaction: discord.Interaction, input: Input, lang: str, private: bool
    ) -> AsyncIterator[None]:
        reply = Reply(interaction, input, lang, private, thinking=input.press is None)
        try:
            await interaction.response.defer(ephemeral=private)
        except (discord.HTTPException, *faults.NETWORK_FAULTS) as error:
            # The input still counts, and is answered by ordinary messages.
            log.warning("An interaction was not acknowledged: %s", type(error).__name__)
            reply.live = False
        self._open.setdefault(input.id, reply)
        try:
            yield
        finally:
            self._open.pop(input.id, None)
            resolving = self._resolving.start(reply.resolve())  # Even if a stop cut it short.
        await resolving

    def carrier(self, output: Output) -> Reply | None:
        reply = self._open.get(output.reply_to or "")
        return reply if reply and reply.carries(output) else None

    def delivered(self, output: Output) -> None:
        if reply := self._open.get(output.reply_to or ""):
            reply.lang = output.lang
            reply.dm_sent |= output.to == reply.input.sender.dm
            reply.answered_aloud |= output.to == reply.input.chat

    def held_up(self, output: Output, advice: str) -> None:
        """Every answer bound for the same chat waits behind this output."""
        for reply in self._open.values():
            if output.to == reply.input.chat:
                reply.lang, reply.channel_advice = output.lang, advice
            elif output.to == reply.input.sender.dm:
                reply.lang, reply.dm_advice = output.lang, advice

    async def resolve_all(self) -> None:
        for reply in self._open.values():
            self._resolving.start(reply.resolve())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._resolving.drain(), _PARTING_SECONDS)
        await self._resolving.stop()
