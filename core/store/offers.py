"""The buttons on offer, and who has pressed them."""

from collections.abc import Sequence

from sqlalchemy import and_, bindparam, delete, or_, select

from core.messages import Chat, Input
from core.store import schema as sql
from core.store.backend import Queries
from core.store.ledger import DAY
from core.store.records import Game, Offer

LIFETIME = 90 * DAY

_offer = sql.offers.c
_IS_DEAD = and_(
    _offer.chat == bindparam("key"),
    or_(
        _offer.epoch != bindparam("live_epoch"),
        and_(
            _offer.suggested != bindparam("live_suggested"), _offer.suggested != bindparam("last")
        ),
        and_(_offer.suggested.is_(None), _offer.made_at < bindparam("oldest")),
    ),
)
_EXPIRE = (
    delete(sql.presses).where(sql.presses.c.offer.in_(select(_offer.id).where(_IS_DEAD))),
    delete(sql.offers).where(_IS_DEAD),
)


class Offers(Queries):
    async def add(self, offers: Sequence[Offer], now: float) -> None:
        rows = [
            {
                "id": offer.id,
                "chat": offer.chat.key,
                "epoch": offer.epoch,
                "suggested": offer.suggested,
                "made_at": now,
                "data": offer.model_dump_json(),
            }
            for offer in offers
        ]
        await self._db.insert(sql.offers, rows)

    async def get(self, id: str) -> Offer | None:
        data = await self._db.get(_offer.data, id=id)
        return Offer.model_validate_json(data) if data else None

    async def take(self, offer: Offer, press: Input) -> bool:
        """False if this person has taken the offer already, by another press."""
        key = {"offer": offer.id, "person": press.sender.key}
        earlier = await self._db.get(sql.presses.c.input, **key)
        if earlier is None:
            await self._db.put(sql.presses, key | {"input": press.id})
        return earlier in (None, press.id)

    async def expire(self, chat: Chat, game: Game | None, last: str, now: float) -> None:
        """Delete those that have lapsed, and any old ones but the game's present suggestions."""
        live = {
            "key": chat.key,
            "live_epoch": game.epoch if game else "",
            "live_suggested": game.suggested if game else "",
            "last": last,  # The suggestions before these, so that a second press is told as one.
            "oldest": now - LIFETIME,
        }
        for statement in _EXPIRE:
            await self._db.execute(statement, live)

    async def remove_all(self, chat: Chat) -> list[Offer]:
        offers = await self._db.records(Offer, select(_offer.data).filter_by(chat=chat.key))
        await self._db.delete(sql.offers, chat=chat.key)
        return offers
