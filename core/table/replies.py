"""Messages and buttons for named readers. They are sent if their transaction commits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, Literal, TypedDict, Unpack

from core.messages import Button, Card, File, Kind, Markdown, Output, Part, Person, Speaker, new_id
from core.store.records import Choice, Game, Offer, OutboxItem

if TYPE_CHECKING:
    from core.table.transaction import TableTx

CHAT: Final = "chat"
Readers = Literal["chat"] | Person | tuple[Person, ...]
"""Everyone in the table's chat, or certain people by DM."""


def readers_of(game: Game, scene: Sequence[str]) -> Readers:
    """`scene` names the characters of a private scene, and is empty for a public one."""
    return game.players_of(scene) if scene else CHAT


class Extras(TypedDict, total=False):
    buttons: Sequence[Button]
    data: Mapping[str, object]
    parts: Sequence[Part]
    when: float | None
    file: File | None
    speaker: Speaker | None


@dataclass(frozen=True)
class Replies:
    _tx: "TableTx"
    readers: Readers
    _entry: str | None  # The turn that they tell of. A rewind withdraws them with it.
    _answering: str | None

    @property
    def lang(self) -> str:
        return self._tx.lang

    @property
    def people(self) -> tuple[Person, ...]:
        """None, if the whole chat reads them."""
        if isinstance(self.readers, tuple):
            assert self.readers, "A message needs a reader"
            return self.readers
        return () if self.readers == CHAT else (self.readers,)

    def notice(self, key: str, /, **values: object) -> None:
        self.post("notice", self._tx.say(key, **values))

    def post(
        self, kind: Kind, content: Markdown | Card, id: str | None = None, **extras: Unpack[Extras]
    ) -> None:
        """With an `id`, it replaces the drafts that the first reader has seen."""
        tx = self._tx
        card = content if isinstance(content, Card) else None
        text = content.markdown() if isinstance(content, Card) else content
        fields = {"kind": kind, "text": text, "card": card, "reply_to": self._answering, **extras}
        for reader in self.people or (None,):
            address = {"id": id or new_id(), "to": reader.dm if reader else tx.chat}
            item = OutboxItem(
                output=Output.model_validate({**fields, **address, "lang": tx.lang}),
                origin=tx.chat if reader and not tx.chat.private else None,
                addressee=reader.name if reader else "",
                entry=self._entry,
            )
            tx.writes.messages.append(item)
            id = None

    def rolls(self, rolls: Sequence[Part], buttons: Sequence[Button] = ()) -> None:
        """Repeats share one message, so that they do not flood the chat."""
        if rolls:
            text, parts = Markdown("\n".join(each.text for each in rolls)), rolls[1:] and rolls
            self.post("roll", text, data=rolls[0].data, parts=parts, buttons=buttons)

    def offer(self, *choices: Choice, **limits: object) -> tuple[Button, ...]:
        """Buttons for `choices`. `limits` are fields of `Offer`, such as `owner` or `epoch`."""
        if not choices:
            return ()
        by_dm = tuple(person.key for person in self.people)
        offer = Offer.model_validate(
            {"chat": self._tx.chat, "choices": choices, "by_dm": by_dm, **limits}
        )
        self._tx.writes.offers.append(offer)
        return tuple(Button(id=f"{offer.id}-{n}", label=c.label) for n, c in enumerate(choices))
