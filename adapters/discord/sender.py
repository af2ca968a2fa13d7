"""Delivers the core's outputs: as answers to interactions, NPCs' lines or ordinary messages."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import discord
from cachetools import LRUCache

from adapters.attachments import short_enough, without_file
from adapters.cards_and_buttons import CardsAndButtons
from adapters.discord import faults, inputs
from adapters.discord.channels import Channels
from adapters.discord.layout import Part
from adapters.discord.rate_limits import GlobalLimit
from adapters.discord.replies import Replies
from adapters.discord.voices import Voices
from adapters.draft_notes import DraftNotes
from adapters.send_limits import DRAFTS_SHARE, TIDYING_SHARE, share_for
from adapters.waiting_cards import WaitingCards
from core.engine import Engine
from core.locales import say
from core.messages import Button, Chat, Outage, Output, Unreachable

log = logging.getLogger(__name__)

DRAFT_INTERVAL = 1.2  # Under five edits in five seconds, the usual limit for a channel.
MAX_UNFINISHED = 2000
_CHANNELS_REMEMBERED = 10_000
_VOICED = "voiced:"  # Before the id of a message that a webhook sent.


@dataclass
class Shown:
    """A part that is on Discord."""

    part: Part | None
    message: int
    ordinary: bool = True  # False if it answered an interaction.


class DiscordSender:
    def __init__(self, client: discord.Client, engine: Engine, limit: GlobalLimit) -> None:
        self.replies = Replies()
        self._client = client
        self._limit = limit
        self._channels = Channels(client)
        self._voices = Voices(client, self._channels)
        self._cards_and_buttons = CardsAndButtons(engine, self._channels, self._strip_buttons)
        self._cards = WaitingCards(self._has_room_to_tidy, self._cards_and_buttons.keep_card)
        self._drafts = DraftNotes(engine, self._channels.remove)
        # What drafts, or a send that was cut short, have shown of each output so far.
        self._unfinished: LRUCache[str, list[Shown]] = LRUCache(MAX_UNFINISHED)
        # For each channel where people play, the advice that is due, or None once it is given.
        self._advice: LRUCache[Chat, Output | None] = LRUCache(_CHANNELS_REMEMBERED)

    async def send(self, output: Output) -> None:
        await self._take_over(output)
        try:
            with faults.translated(self._client, output.to):
                await self._deliver(short_enough(output))
        except Unreachable as reason:
            if output.kind != "status":  # Nothing should wait behind a card.
                self.replies.held_up(output, reason.advice)
                raise
        except faults.Deleted:
            log.warning("A message is dropped, since %s has been deleted", output.to.key)
        if not output.bundle:  # Or else it may yet grow.
            self._unfinished.pop(output.id, None)
        self.replies.delivered(output)
        self._notice_play(output)

    async def draft(self, output: Output) -> None:
        # An NPC's line is short, and a draft of it would stand under the bot's own name.
        if output.kind == "speech" and self._voices.webhook_channel(output.to):
            return
        await self._take_over(output)
        shown = self._shown(output)
        if self._limit.has_spare(share_for(output, bool(shown))):
            await self._show(output, self._channels.lay_out(output), shown)
            await self._drafts.note(output, [str(each.message) for each in shown])

    async def discard(self, output: Output) -> None:
        await self._take_over(output)
        await self._delete_after(0, output.to, self._unfinished.pop(output.id, []))
        await self._drafts.forget(output)

    def draft_interval(self, chat: Chat) -> float:
        return DRAFT_INTERVAL

    async def typing(self, chat: Chat) -> None:
        if self._limit.has_spare(DRAFTS_SHARE):
            await self._channels.typing(chat)

    async def close(self) -> None:
        await self._cards.close()

    async def advise_on_intent(self, chat: Chat) -> None:
        """Tell a table, once, why the bot cannot hear its plain messages."""
        if advice := self._advice.get(chat):
            self._advice[chat] = None
            with suppress(Outage, Unreachable):
                await self.send(advice)
                return
            self._advice[chat] = advice

    async def _take_over(self, output: Output) -> None:
        if left := await self._drafts.take_over(output):
            self._unfinished[output.id] = [Shown(None, int(each)) for each in left]

    async def _has_room_to_tidy(self, chat: Chat) -> bool:
        return self._limit.has_spare(TIDYING_SHARE)

    def _notice_play(self, output: Output) -> None:
        """A story in a channel shows that people are playing there."""
        chat, lang = output.to, output.lang
        telling = output.kind in ("story", "speech") and not chat.private
        if telling and not self._client.intents.message_content and chat not in self._advice:
            text = say(lang, "discord.no_intent_table")
            self._advice[chat] = Output(to=chat, kind="notice", text=text, lang=lang)

    async def _deliver(self, output: Output) -> None:
        if output.data.get("recording") and not self._client.intents.message_content:
            output = output.but(text=f"{output.text}\n\n{say(output.lang, 'logs.unheard_discord')}")
        if output.kind == "status":
            await self._cards.show(output)
            return
        if output.kind == "tracker":
            await self._cards_and_buttons.keep_tracker(output)
            return
        output = await self._cards_and_buttons.prepare(output)
        if message := await self._speak(output) or await self._write_as_allowed(output):
            await self._cards_and_buttons.note(output, message)

    async def _speak(self, output: Output) -> str | None:
        speaker = output.speaker
        if speaker is None or output.file or self._shown(output):
            return None
        parts = self._channels.lay_out(output.but(speaker=None, text=speaker.words))
        message = await self._voices.say(output.to, speaker, parts[0]) if len(parts) == 1 else None
        return f"{_VOICED}{message}" if message else None

    async def _write_as_allowed(self, output: Output) -> str | None:
        """Returns its last message."""
        try:
            await self._write(self._channels.as_allowed(output))
        except discord.HTTPException as error:
            if not (output.file and (why := faults.against_the_file(error))):
                raise
            await self._write(without_file(output, why))
        return str(shown[-1].message) if (shown := self._shown(output)) else None

    async def _strip_buttons(self, chat: Chat, message: str, keeping: Sequence[Button]) -> bool:
        if not await self._has_room_to_tidy(chat):
            return False
        if message.startswith(_VOICED):
            voiced = int(message.removeprefix(_VOICED))
            return await self._voices.strip_buttons(chat, voiced, keeping)
        return await self._channels.strip_buttons(chat, message, keeping)

    def _shown(self, output: Output) -> list[Shown]:
        return self._unfinished.setdefault(output.id, [])

    async def _write(self, output: Output) -> None:
        parts, shown = self._channels.lay_out(output), self._shown(output)
        await self._answer_interaction(output, parts, shown)
        asker = inputs.hidden_asker(output) if output.kind == "error" else None
        if asker and len(shown) < len(parts):
            await self._refuse_by_dm(output, asker)
            return
        await self._show(output, parts, shown)
        await self._drafts.forget(output)
        await self._delete_after(len(parts), output.to, shown)

    async def _answer_interaction(
        self, output: Output, parts: list[Part], shown: list[Shown]
    ) -> None:
        reply = self.replies.carrier(output)
        # What began as an ordinary message goes on as one, or its parts would be out of order.
        if reply and not any(each.ordinary for each in shown):
            for part in parts[len(shown) :]:
                message = await reply.post(part, refusal=output.kind == "error")
                if message is None:
                    return
                shown.append(Shown(part, message, ordinary=False))

    async def _refuse_by_dm(self, refusal: Output, asker: Chat) -> None:
        """It was for the asker's eyes, and their interaction can no longer be answered."""
        with suppress(Unreachable), faults.translated(self._client, asker):
            # Its buttons work only in the channel.
            moved = refusal.but(to=asker, buttons=())
            await self._show(moved, self._channels.lay_out(moved), [])
            return
        # To keep it waiting for one person would hold up the whole channel.
        notice = Part(content=say(refusal.lang, "discord.private_answer_lost"))
        await self._channels.post(refusal.to, notice, f"{refusal.id}:lost")

    async def _show(self, output: Output, parts: list[Part], shown: list[Shown]) -> None:
        """Bring ordinary messages into line with `parts`, noting each step in `shown`."""
        for index, part in enumerate(parts):
            if index == len(shown):
                shown.append(await self._post(output.to, part, f"{output.id}:{index}"))
            if (shown[index].ordinary or output.bundle) and shown[index].part != part:
                shown[index] = await self._edit(output.to, shown[index].message, part)

    async def _post(self, chat: Chat, part: Part, identity: str) -> Shown:
        message = await self._channels.post(chat, part, identity)
        # For a nonce that it knows, Discord hands back the earlier message: perhaps a draft.
        has = (
            message.content,
            *map(bool, (message.embeds, message.components, message.attachments)),
        )
        current = has == (part.content, *map(bool, (part.embed, part.buttons, part.file)))
        return Shown(part if current else None, message.id)

    async def _edit(self, chat: Chat, message: int, part: Part) -> Shown:
        if await self._channels.edit(chat, message, part):
            return Shown(part, message)
        return await self._post(chat, part, f"after:{message}")

    async def _delete_after(self, kept: int, chat: Chat, shown: list[Shown]) -> None:
        while len(shown) > kept:
            if shown[-1].ordinary:
                await self._channels.remove(chat, str(shown[-1].message))
            shown.pop()
