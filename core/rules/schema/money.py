"""The coins of a rule pack or a seed, and their rates."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from core.locales import Refusal
from core.messages import Frozen
from core.rules.schema.basics import MAX_NAME, Id, Text, fold

MAX_COINS = 10
_MAX_SPELLINGS = 20


class Coin(Frozen):
    name: Text
    one: Annotated[str, Field(max_length=MAX_NAME)] = ""  # Its English singular, if that differs.
    # Counted in the smallest coin, so one must have 1.
    worth: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    change: bool = True  # Whether change is given in it.


class Money(Frozen):
    """The first coin is the usual one, which a bare number means."""

    coins: Annotated[dict[Id, Coin], Field(min_length=1, max_length=MAX_COINS)]  # By id.
    # The most of the usual coin that the Referee may give a character in a turn.
    step: Annotated[int, Field(ge=0)] = 1000

    @property
    def usual(self) -> str:
        return next(iter(self.coins))

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if not any(coin.worth == 1 and coin.change for coin in self.coins.values()):
            raise ValueError(Refusal("things.no_smallest_coin"))
        owners: dict[str, str] = {}
        for id, coin in self.coins.items():
            names = coin.name.spellings
            if len(names) > _MAX_SPELLINGS or max(map(len, names)) > MAX_NAME:
                raise ValueError(Refusal("things.coin_names", most=_MAX_SPELLINGS, long=MAX_NAME))
            for name in (id, *names):
                if owners.setdefault(fold(name), id) != id:
                    raise ValueError(Refusal("things.coin_twice", name=name))
        return self


PLAIN_MONEY = Money(coins={"coin": Coin(name=Text(en="coins", zh="钱币"), one="coin")})
