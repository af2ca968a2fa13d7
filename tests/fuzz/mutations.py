"""Spoils real inputs a little at a time, since random bytes get past no parser's first line."""

import copy
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]

MARKS = (
    *" \t\n\\\"'`*_~|#@&$%^!?.,:;=+-/<>()[]{}",
    *("**", "||", "```", "{{", "}}", "<!--", "---\n", "\n\n", "\n  ", "\n- ", "> ", "&a ", "*a"),
    *("0", "1", "9", "d", "a", "雨", "。", "：", "（", "　", "😀", "²", "٣", "９", "İ", "ß", "ﷺ"),
    *("\0", "\r", "\x1b", "\x85", "\u0301", "\u200d", "\u2028", "\u202e", "\ufeff"),
)
NUMBERS = ("0", "-1", "007", "1.5", "1e999", "nan", "1000", str(2**31), str(2**63), "9" * 5000)
VALUES = (
    *(None, True, False, 0, -1, 1.5, 2**31, 10**30, float("inf")),
    *("", " ", "x", "My Rules", "雨", "\0", "{0}", "x" * 3000),
    *([], [[]], [None], ["x"], [1, 2], {}, {"x": {}}, {"": ""}, {1: 2}),
)

_BRACKETS = ("()", "[]", "{}", "**", '""', "<>", ("{a: ", "}"), ("-(", ")"), ("> ", ""))
_TOKEN = re.compile(r"[A-Za-z_]+|\d+|\s+|.", re.DOTALL)


def documented(pattern):
    """What the manual shows between backquotes, of what matches `pattern`."""
    manual = "\n".join(page.read_text("utf-8") for page in sorted(ROOT.glob("docs/**/*.md")))
    return sorted({each for each in re.findall(r"`([^`\n]+)`", manual) if re.match(pattern, each)})


def mutated(rng, samples, padding=4000):
    """One of the texts `samples`, with up to three changes. Each adds about `padding` at most."""
    tokens = _TOKEN.findall(rng.choice(samples))
    for _ in range(rng.choice((1, 1, 2, 3))):
        start = rng.randint(0, len(tokens))
        end = start + rng.choice((0, 1, 1, 2, 5))
        piece, size = "".join(tokens[start:end]), rng.choice((3, 40, padding // 4, padding))
        match rng.randrange(8):
            case 0:
                piece = ""
            case 1:
                piece = rng.choice(MARKS)
            case 2:
                other = _TOKEN.findall(rng.choice(samples)) or [""]
                piece = "".join(other[rng.randrange(len(other)) :][: rng.randint(1, 8)])
            case 3:
                numbers = [n for n, token in enumerate(tokens) if token.isdigit()]
                start = rng.choice(numbers or [start])
                end, piece = start + 1, rng.choice(NUMBERS)[:padding]
            case 4:
                piece = _filling(piece, size)
            case 5:
                piece += _filling(rng.choice((" ", rng.choice(MARKS))), size)
            case 6:
                piece += _filling("".join(rng.choices(MARKS, k=rng.randint(2, 3))), size)
            case 7:
                opening, closing = rng.choice(_BRACKETS)
                depth = size // len(opening + closing)
                piece = opening * depth + piece + closing * rng.choice((0, depth))
        tokens[start:end] = [piece]
    return "".join(tokens)


def reshaped(rng, data):
    """A copy of some JSON or YAML data, with one value removed, swapped, spoilt or replaced."""
    data = copy.deepcopy(data)
    places = list(_places(data))
    holder, key = rng.choice(places)
    match rng.randrange(5), holder[key]:
        case 0, _:
            del holder[key]
        case 1, value:
            alike = [other[at] for other, at in places if type(other[at]) is type(value)]
            holder[key] = copy.deepcopy(rng.choice(alike))
        case 2, str(text):
            holder[key] = mutated(rng, [text])
        case 2, int():
            holder[key] = rng.choice((0, -1, 99, 10**6, 2**31, 10**30))
        case _:
            holder[key] = copy.deepcopy(rng.choice(VALUES))
    return data


def damaged(rng, archive):
    """What was changed, and a zip file with one wrong byte among its own records."""
    records = [each.start() for each in re.finditer(rb"PK[\1\3\5]", archive)]
    at, byte = min(rng.choice(records) + rng.randrange(60), len(archive) - 1), rng.randrange(256)
    return f"byte {at} set to {byte}", archive[:at] + bytes([byte]) + archive[at + 1 :]


def _filling(piece, size):
    return piece * max(2, size // (len(piece) or 1))


def _places(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from _places(data[key])
