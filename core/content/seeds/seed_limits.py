"""How much of a seed may be posted at once, or be sent with every prompt.

An import must keep within these. A seed that is on a shelf or in a folder may be older than they
are, so it still opens unless it is far past one. A game's own copy opens whatever its size.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from core.content.faults import Fault, Where
from core.content.seeds.seed_texts import Text, texts
from core.locales import Refusal
from core.world.seed import Seed

# In characters.
MAX_NAME = 300
MAX_TEXT = 8_000
MAX_OPENING = 16_000
MAX_HOOKS = 32_000  # Together, since all may fire in one turn.
MAX_PUBLIC = 64_000
MAX_STORY = 150_000
MAX_SCRIPT = 20_000

MAX_TEXTS = 10_000
MAX_SECRETS = 500
MAX_MESSAGES = 100
MAX_SLOT_USES = 2

FAR = 4  # Times a limit.

_SLOT = re.compile(r"\{\{\s*+(system|history|now)\s*+\}\}")
_AS_NEEDED = ("lore", "moves", "fights", "hooks", "handouts", "cues", "translations")
_STANDING = ("label", "about")  # Of those, what the Referee is sent while one is open.
_AROUND_A_SECTION = 25  # What a prompt adds to each.


class Size(NamedTuple):
    where: Where
    key: str
    size: int
    limit: int
    slot: str = ""

    @property
    def is_far_past(self) -> bool:
        return self.size > self.limit * FAR

    @property
    def fault(self) -> Fault:
        values = {"size": f"{self.size:,}", "limit": f"{self.limit:,}", "slot": self.slot}
        return Fault(self.where, Refusal(f"seed_limits.{self.key}", **values))


def excesses(seed: Seed) -> list[Size]:
    written = list(texts(seed))
    parts = (*_texts(written), *_sections(seed), *script_sizes(seed))
    past = [each for each in parts if each.size > each.limit]
    if any(each.is_far_past for each in past):
        return past  # The totals would only say the same again.
    return past + [each for each in _totals(seed, written) if each.size > each.limit]


def script_sizes(seed: Seed) -> Iterator[Size]:
    for role, messages in seed.prompts.items():
        where = ("prompts", role)
        uses = Counter(slot for each in messages for slot in _SLOT.findall(each.content))
        for slot, count in uses.items():
            yield Size(where, "slot", count, MAX_SLOT_USES, f"{{{{{slot}}}}}")
        yield Size(where, "messages", len(messages), MAX_MESSAGES)
        yield Size(where, "text", sum(len(each.content) for each in messages), MAX_SCRIPT)


def _texts(written: list[Text]) -> Iterator[Size]:
    """Lore is left out: a prompt takes only as much of it as there is room for."""
    for where, text, is_name, _ in written:
        limit = MAX_NAME if is_name and not {"sheet", "value"} & {*where[2:]} else MAX_TEXT
        if where[0] != "lore":
            yield Size(where, "text", len(text), limit)


def _sections(seed: Seed) -> Iterator[Size]:
    public = {n: len(each.text) for n, each in enumerate(seed.sections) if each.topic}
    opening = {n: size for n, size in public.items() if seed.sections[n].topic == "opening"}
    briefing = {n: size for n, size in public.items() if n not in opening}
    checks = (
        (("opening", opening, MAX_OPENING), ("public", briefing, MAX_PUBLIC))
        if opening
        else (("no_opening", briefing, MAX_OPENING),)
    )
    for key, sizes, limit in checks:
        if sizes:
            longest = max(sizes, key=sizes.__getitem__)
            yield Size(("sections", longest), key, sum(sizes.values()), limit)


def _totals(seed: Seed, written: list[Text]) -> Iterator[Size]:
    yield Size((), "texts", len(written), MAX_TEXTS)
    yield Size((), "secrets", len(seed.secrets), MAX_SECRETS)
    hooks = sum(len(each.text) for each in written if each.where[0] == "hooks")
    yield Size(("hooks",), "hooks", hooks, MAX_HOOKS)
    # What the Referee may be sent on any turn.
    sections = sum(len(s.heading) + len(s.text) + _AROUND_A_SECTION for s in seed.sections)
    standing = (t for t in written if t.where[0] not in _AS_NEEDED or t.where[-1] in _STANDING)
    yield Size((), "story", sections + sum(len(each.text) for each in standing), MAX_STORY)
