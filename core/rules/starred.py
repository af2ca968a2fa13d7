"""A sheet line as SealDice writes it, by a pack's `stars`: `力量*:16 熟练:2 运动*:0 察觉:1`."""

import re
from collections.abc import Iterator, Sequence

from core.rules.schema.pack import Pack, Stars
from core.rules.sheet_scanning import Pair
from core.rules.sheets import Reader, Sheet
from core.rules.words import any_of

_STAR = re.compile(r"(?<=[^\W\d])[*＊](2|0\.5)?(?= ?[:：=])")
# A digit would be read as the value, so each number after a star has a mark of its own.
_MARKS = {"1": "*", "2": "*^", "0.5": "*~"}
_MOST_TRIED = 30


def stars_in(pack: Pack, typed: str) -> Stars | None:
    """The pack's, if the line has a star or a derived stat that only such lines give."""
    for stars in filter(None, (dot.stars for dot in pack.dot_commands.values())):
        given = any_of(word for word, key in stars.words.items() if key in stars.follows)
        if _STAR.search(typed) or re.search(rf"(?<!\w){given} ?[:：=] ?\d", typed):
            return stars
    return None


def with_marks(typed: str) -> str:
    return _STAR.sub(lambda found: _MARKS[found[1] or "1"], typed)


def plain_pairs(reader: Reader, stars: Stars, pairs: Sequence[Pair]) -> list[Pair]:
    """The same in the pack's own terms. A ranked stat at 0 is one to unset."""
    pack, plain, on_top = reader.pack, list[Pair](), list[Pair]()
    ranks = {_MARKS[number]: rank for number, rank in stars.ranks.items()}
    given = {*reader.sheet.values, *(pack.stat_id(each.name) for each in pairs)}
    for pair in pairs:
        whole, star, mark = pair.name.partition("*")
        owner, dash, name = whole.rpartition("-")
        key, rank = stars.words.get(name) or pack.stat_id(name), ranks.get(star + mark, "")
        if key is None or pair.rank:
            plain.append(pair)
        elif key in stars.follows and stars.follows[key] not in given:
            plain += _lowest_giving(reader, stars.follows[key], pair._replace(name=key))
        elif pack.stats[key].ranks and not pair.step:
            plain.append(Pair(owner + dash + key, amount="0", rank=rank))
            on_top.append(pair._replace(name=key, step="-" if pair.minus else "+"))
        else:
            plain.append(pair._replace(name=owner + dash + key))
            if rank and key + stars.suffix in pack.stats:
                plain.append(Pair(key + stars.suffix, rank=rank))
    return plain + [each for each in on_top if each.amount.strip("0")]


def _lowest_giving(reader: Reader, source: str, derived: Pair) -> Iterator[Pair]:
    least, most = reader.bounds(source)
    for value in range(least, most + 1)[:_MOST_TRIED]:
        if str(Reader(reader.pack, Sheet(values={source: value}))[derived.name]) == derived.amount:
            yield Pair(source, str(value))
            return
    yield derived  # Which is reported as left out.
