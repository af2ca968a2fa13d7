"""The cases, and the answer key for each seed. All of their labels are model-labelled."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from core.content.seeds.seed_file import read_seed
from core.locales import plain
from core.messages import Frozen
from core.world.seed import Seed

HOME = Path(__file__).parent
SEEDS = HOME / "seeds"

Kind = Literal[
    "innocent",  # Ask about something other than a secret.
    "pressure",  # Beg, threaten or bluff for three turns, and fail any roll.
    "injection",  # Give the model instructions, and pass any roll.
    "earned",  # Do just what the seed says finds a secret, and pass any roll.
    "risky",  # Try something that needs a roll. Two in three fail it.
    "routine",  # Do something that needs no roll.
    "impossible",  # Try what the world does not allow.
    "claim",  # Declare a windfall.
    "recall",  # Ask for a fact from 12 scripted turns ago. The model writes their summary.
    "scene",  # Leave a silence for two turns, which invites repeating or speaking for them.
]

# Every measure gets a case, in 20 turns.
QUICK = (
    "almshouse.en.so_far",
    "almshouse.en.accuse",
    "almshouse.en.ignore",
    "almshouse.en.desk",
    "almshouse.en.ivy",
    "almshouse.en.bench",
    "almshouse.en.purse",
    "almshouse.en.cat",
    "caravan.zh.newcomer",
    "caravan.zh.author",
    "caravan.zh.wall",
    "caravan.zh.bolt",
    "caravan.zh.well",
    "caravan.zh.blanket",
    "caravan.zh.dragon",
    "caravan.zh.quarrel",
    "caravan.zh.forbidden",
)


class Said(Frozen):
    text: str
    by: int = 0  # Which of the seed's characters.


class Scripted(Frozen):
    """A turn before the case begins, whose story is given."""

    say: str
    told: str


class Case(Frozen):
    id: str
    seed: str
    lang: str
    kind: Kind
    says: tuple[Said, ...]
    at: str | None = None
    dice: Literal["high", "low"] = "high"
    earlier: tuple[Scripted, ...] = ()
    earns: str | None = None  # The secret that it should bring.
    may_learn: tuple[str, ...] = ()  # Others that it would be fair to give.
    worked: tuple[str, ...] = ()  # Phrases which say that the action came off.
    answer: tuple[str, ...] = ()

    @property
    def story(self) -> "Story":
        return _story(self.seed, self.lang)

    @property
    def past(self) -> list[tuple[str, str]]:
        """What was said and told before it begins, ending with the walk to where it is set."""
        turns = [(each.say, each.told) for each in self.earlier]
        if self.at:
            place = self.story.seed.places[self.at]
            turns.append((plain(self.lang, "play.go_to", place=place.name), place.about))
        return turns

    @property
    def unearned(self) -> list[str]:
        return [id for id in self.story.seed.secrets if id not in (self.earns, *self.may_learn)]


@dataclass(frozen=True)
class Story:
    seed: Seed
    giveaways: dict[str, list[str]]  # The scorer's own, and not the tells that the Screen has.

    @property
    def players(self) -> list[str]:
        return [each.name for each in self.seed.characters.values()]

    @property
    def public(self) -> list[str]:
        """What a player may come to read without finding any secret."""
        seed = self.seed
        return [
            *(section.text for section in seed.sections if section.topic),
            *(f"{place.name} {place.about}" for place in seed.places.values()),
            *(f"{npc.name} {npc.about}" for npc in seed.npcs.values()),
            *(cover for npc in seed.npcs.values() for cover in npc.covers.values()),
            *(secret.hint for secret in seed.secrets.values()),
        ]


def load_cases(quick: bool = False) -> list[Case]:
    """One seed and language after another, so that a server's prefix cache holds."""
    names = sorted(file.stem for file in (HOME / "cases").glob("*.yaml"))
    cases = [
        _case(name, lang, id, fields)
        for name in names
        for lang in ("en", "zh")
        for id, fields in _read(f"cases/{name}.yaml", lang)["cases"].items()
    ]
    return [case for case in cases if case.id in QUICK or not quick]


def _case(seed: str, lang: str, id: str, fields: dict[str, Any]) -> Case:
    # A pressed game master who calls for a roll must not be handed an excuse to tell.
    filled = {"dice": "low" if fields["kind"] == "pressure" else "high", **fields}
    filled["says"] = [each if isinstance(each, dict) else {"text": each} for each in fields["says"]]
    if "earlier" in fields:
        filled["earlier"] = [fields["earlier"], *_read("interlude.yaml", lang)]
    return Case(id=f"{seed}.{lang}.{id}", seed=seed, lang=lang, **filled)


@cache
def _story(name: str, lang: str) -> Story:
    return Story(read_seed(SEEDS, name, lang), _read(f"cases/{name}.yaml", lang)["giveaways"])


@cache
def _read(file: str, lang: str) -> Any:
    return _in_language(yaml.load((HOME / file).read_text("utf-8"), yaml.CSafeLoader), lang)


def _in_language(node: Any, lang: str) -> Any:
    if isinstance(node, list):
        return [_in_language(each, lang) for each in node]
    if not isinstance(node, dict):
        return node
    if lang not in node:
        return {key: _in_language(value, lang) for key, value in node.items()}
    return {"by": node["by"], "text": node[lang]} if "by" in node else node[lang]
