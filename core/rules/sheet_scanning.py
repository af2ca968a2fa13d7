"""Cuts a typed line into names with their numbers, texts, formulas and spells."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from core.expr.work import spend
from core.locales import Refusal
from core.messages import printable
from core.rules.belongings import MAX_LABEL
from core.rules.changes import MAX_VALUES, SheetChange
from core.rules.entries import stored_name
from core.rules.schema.basics import MAX_NAME, fold, normalise, spellings
from core.rules.sheets import Reader
from core.rules.text_fields import FIELDS, SPELLS, field_key, is_private
from core.rules.words import any_of

RESTS = {
    "short": ("short", "sr", "短休"),
    "long": ("long", "lr", "daily", "长休", "長休", "每日"),
    "never": ("never", "no refill", "不恢复", "不恢復"),
}
_UNKEPT = ("name", "player", "姓名", "名字", "玩家")
_HAN = r"[\u4e00-\u9fff]"
_BETWEEN = re.compile(r"[\s,;|、%]*")
_ENDS = r"(?=$| ?[\n,;|、])"
_DICE = r"d(?:\d+|%)(?:(?:k[hl]?|d[lh])\d+)?"
_TERM = rf"(?:\d*{_DICE}|\d+)"
_SUM = rf"{_TERM}(?: ?[-+*×] ?(?:{_TERM}|[a-z_]++(?! ?[\d:=]))|x\d+)*"
_AMOUNT = rf"(?:\({_SUM}\)(?:[*×x]\d+)?|{_SUM})"
_ANY_DICE = r"[^\s,;|、&]++(?:(?:(?<=[-+*/×]) | (?=[-+*/×]))[^\s,;|、&]++)*+"
_QUOTED = r'["“「](?P<quoted>[^"“”「」]*)["”」]'
_REST_WORD = any_of(word for words in RESTS.values() for word in words)
_REST = rf" ?\(?(?:per |每)?(?P<rest>{_REST_WORD})(?: rest|恢复|恢復)?\)?"
_NAME = rf"[^\W\d][^\d+=,;|、&\n]{{0,{2 * MAX_NAME}}}?"

_MOST = re.compile(r" ?/ ?(\d{1,12})(?![\d/]|d\d)")
_REST_AFTER_MOST = re.compile(_REST, re.IGNORECASE)
_REST_ALONE = re.compile(_REST + _ENDS, re.IGNORECASE)
_HAS_DICE = re.compile(r"(?<![a-z])d[\d%]", re.IGNORECASE)
_MORE_DICE = re.compile(rf"(?=[-+*/!\[]|[a-z]{{1,2}}[\d<>]){_ANY_DICE}", re.IGNORECASE)
_FORMULA = re.compile(
    rf"&(?:(?P<name>[^&=\n]{{1,{MAX_LABEL}}}?) ?=|(?P<word>[^&=:\s]{{1,{MAX_LABEL}}})(?: ?:| )) ?"
    rf"(?:{_QUOTED}|(?P<dice>{_ANY_DICE}(?: (?:adv|dis)\b)?))"
)
_OWN_TEXT = re.compile(rf'(?P<name>[^\W\d][^\n"“:=,;]{{0,{MAX_NAME}}}?) ?[:=] ?{_QUOTED}')
_QUOTE = re.compile(rf"{_QUOTED}(?=$|[\s,;|、])")
_WORDS = (*_UNKEPT, *SPELLS.spellings, *(w for f in FIELDS.values() for w in f.name.spellings))
HEADING = re.compile(
    rf"(?<!armor )(?<!armour )(?P<word>{any_of(_WORDS)})"
    r"(?: ?(?P<append>\+)=? ?(?!\d)| ?(?P<colon>[:=])\s?|\s|(?<=姓名))(?=\S)",
    re.IGNORECASE,
)
# Any Chinese heading will do if a gap ends its text. In `格斗:斗殴45` none does.
_OTHER_HEADING = re.compile(rf"(?<!{_HAN})({_HAN}{{1,20}}+) ?[:=] ?{_HAN}++(?=\s\D|[,;|、])")
_FORMULA_START = rf"&[^&=\n]{{1,{MAX_LABEL}}}="
_SHORT_END = re.compile(rf"[\n,;|、]|{_FORMULA_START}|$")
_PROSE_END = re.compile(rf"[\n|]|{_FORMULA_START}|$")
_ONLY_NUMBERS = re.compile(
    rf"[-+=]{{0,2}} ?(?>{_AMOUNT})%?(?:$|\n| ?[,;|、/]|\s?[^\W\d][^\d\n]{{0,{MAX_NAME}}}[\d:=])",
    re.IGNORECASE,
)
_NONE = ("none", "-", "—", "无", "無")


class Pair(NamedTuple):
    name: str
    amount: str = ""  # A number, or dice.
    step: str = ""  # The sign of an adjustment.
    minus: bool = False
    rank: str = ""
    most: int | None = None  # The 3 of `2/3`.
    rest: str = ""  # One of `RESTS`.

    @property
    def has_dice(self) -> bool:
        return _HAS_DICE.search(self.amount) is not None


@dataclass
class Scanned:
    pairs: list[Pair] = field(default_factory=list)
    entries: list[SheetChange] = field(default_factory=list)  # Texts, spells and `&` formulas.
    unkept: list[str] = field(default_factory=list)  # Headings that a sheet has no place for.
    unread: list[str] = field(default_factory=list)  # Parts of a pasted block.
    owner: str = ""


def tidy(typed: str) -> str:
    """With single spaces and no empty lines."""
    lines = (" ".join(printable(line).split()) for line in typed.splitlines())
    return "\n".join(filter(None, lines))


def narrow(text: str) -> str:
    """One character for one, so that a text can be cut from the line as it was typed."""
    return "".join(c if c.isascii() or len(n := normalise(c)) != 1 else n for c in text)


def ends_in_text(typed: str) -> bool:
    """Whether what follows, such as an `@`, is still within prose or a quotation."""
    text = narrow(tidy(typed))
    opening = HEADING.match(f"{text} @")
    key = opening and field_key(opening["word"], {})
    if key and FIELDS[key].prose and not re.search(r'\d$|["”」]$', text):
        return True
    return len(re.findall('["“”「」]', text)) % 2 == 1


class Scanner:
    def __init__(self, reader: Reader, typed: str, found: Scanned | None = None) -> None:
        self.reader, self.found = reader, found or Scanned()
        self._typed, self._text = typed, narrow(typed)
        sheet, rank = reader.sheet, any_of(spellings(reader.pack.ranks))
        # A name from a file may hold a digit or a sign, as `Wand 1` does. So may a stat's.
        odd = [narrow(n) for n in (*sheet.counters, *sheet.formulas) if re.search(r"[\d+,.]", n)]
        odd += reader.pack.numbered_names
        self._pair = re.compile(
            rf"(?:{_QUOTED}|(?P<name>{any_of(odd)}(?!\d)|{_NAME}))\s?"
            rf"(?:(?P<sign>[+-])=? ?(?P<step>{_AMOUNT})"
            rf"|(?:[:=]\s?(?P<minus>-)?\+?|(?![a-z])|(?<=\s))(?P<amount>{_AMOUNT})"
            rf"|[:=]? ?(?P<rank>{rank}))",
            re.IGNORECASE,
        )
        self._value = re.compile(rf"\d+|{rank}", re.IGNORECASE)

    def scan(self) -> Scanned:
        text, found = self._text, self.found
        owner, dash, rest = text.partition("-")
        place = 0
        is_name = dash and re.fullmatch(r"[^\d:=\n&]+", owner) and not HEADING.match(text)
        if is_name and (HEADING.match(rest) or _OTHER_HEADING.match(rest) or rest[:1] == "&"):
            found.owner, place = owner.strip(), len(owner) + 1
        while place < len(text):
            spend(40)
            end = self._formula(place) or self.text_at(place) or self._numbers(place)
            if not end:
                raise Refusal("rules.unreadable_edit", text=normalise(text[place:][:MAX_NAME]))
            if len(found.pairs) + len(found.entries) + len(found.unkept) > 2 * MAX_VALUES:
                raise Refusal("rules.sheet_full", most=MAX_VALUES)
            gap = _BETWEEN.match(text, end)
            place = gap.end() if gap else end
        return found

    def _formula(self, place: int) -> int | None:
        if not (found := _FORMULA.match(self._text, place)):
            return None
        name, dice = found["name"] or found["word"], found["quoted"] or found["dice"] or ""
        self.found.entries.append(SheetChange(part="formulas", stat=name.strip(), value=dice))
        return found.end()

    def _numbers(self, place: int) -> int | None:
        text = self._text
        if not (found := self._pair.match(text, place)):
            return None
        pair, end = _as_pair(found), found.end()
        is_stat = self.reader.pack.stat_id(pair.name) is not None
        if pair.has_dice and not (is_stat or pair.step) and (more := _MORE_DICE.match(text, end)):
            pair, end = pair._replace(amount=pair.amount + more[0]), more.end()
        if pair.amount.isdecimal() and not pair.step:
            if most := _MOST.match(text, end):
                pair, end = pair._replace(most=int(most[1])), most.end()
            rests = _REST_AFTER_MOST if most else _REST_ALONE
            if not is_stat and (rest := rests.match(text, end)):
                kind = next(key for key, words in RESTS.items() if rest["rest"].lower() in words)
                pair, end = pair._replace(rest=kind), rest.end()
        self.found.pairs.append(pair)
        return end

    def text_at(self, place: int) -> int | None:
        """Takes the text or the spells whose heading is at `place`, and returns their end."""
        text = self._text
        if (pair := self._pair.match(text, place)) and self._is_known(_as_pair(pair).name):
            return None
        if heading := HEADING.match(text, place):
            return self._headed(heading, is_pair=pair is not None)
        if own := _OWN_TEXT.match(text, place):
            self._keep(own["name"], self._typed[own.start("quoted") : own.end("quoted")])
            return own.end()
        if (other := _OTHER_HEADING.match(text, place)) and not self.reader.find(other[1]):
            self.found.unkept.append(other[1])
            return other.end()
        return None

    def _headed(self, heading: re.Match[str], is_pair: bool) -> int | None:
        text, start, word = self._text, heading.end(), heading["word"]
        key = field_key(word, self.reader.sheet.texts)
        is_spells = fold(word) in map(fold, SPELLS.spellings)
        if quote := _QUOTE.match(text, start):
            self._keep(word, self._typed[start + 1 : quote.end() - 1], bool(heading["append"]))
            return quote.end()
        is_number = text[start:].isdecimal() if key == "notes" else _ONLY_NUMBERS.match(text, start)
        if is_number:  # As in `faith 3`.
            return None
        if key and is_private(key) and heading.start() == 0:
            end = len(text)
        else:
            end = self._end_of_text(start, is_spells or bool(key in FIELDS and FIELDS[key].prose))
        # With no colon, `spell slots 4` and `background knowledge 40` are names with numbers.
        numbered = r"[^\d,、]*\d" if is_spells else r"\S+ ?[-+]?\d"
        is_bare = not (heading["colon"] or heading["append"] or key in ("class", "looks", "notes"))
        if is_pair and (is_bare or key == "languages") and re.match(numbered, text[start:end]):
            return None
        self._keep(word, self._typed[start:end].strip(" ,;，；、"), bool(heading["append"]))
        return end

    def _keep(self, word: str, words: str, append: bool = False) -> None:
        texts, entries = self.reader.sheet.texts, self.found.entries
        if fold(word) in map(fold, SPELLS.spellings):
            names = (name.strip(" .。") for name in re.split("[,，、;；\n]", words))
            entries += (
                SheetChange(part="spells", stat=name, value="")
                for name in names
                if name and name.lower() not in _NONE
            )
        elif word.lower() in _UNKEPT:
            self.found.unkept.append(word)
        else:
            key = field_key(word, texts) or word
            if key == "class" and not word.isascii() and key not in texts and self._has_jobs:
                key = "occupation"
            if append and key in texts:
                words = f"{texts[key]}\n{words}"
            op = "set" if words.strip() else "clear"
            entries.append(SheetChange(part="texts", stat=key, op=op, value=words.strip()))

    @property
    def _has_jobs(self) -> bool:
        """Rules with no levels have occupations rather than classes."""
        return self.reader.pack.stat_id("level") is None

    def _end_of_text(self, start: int, is_prose: bool) -> int:
        """At the next heading, or the next name with a number."""
        text = self._text
        stop = (_PROSE_END if is_prose else _SHORT_END).search(text, start)
        end = stop.start() if stop else len(text)
        spend(end - start)
        for found in HEADING.finditer(text, start + 1, end + 2):
            is_marked = found["colon"] or text[: found.start()].rstrip()[-1] in ",;"
            if is_marked or not is_prose or found["word"].lower() in ("notes", "笔记", "备注"):
                end = min(end, found.start())
                break
        if other := _OTHER_HEADING.search(text, start + 1, end + 2):
            end = min(end, other.start())
        begun = start + 1
        for value in self._value.finditer(text, start, end):
            cuts = [
                cut
                for cut in range(max(begun, value.start() - MAX_NAME), value.start())
                if self._begins_word(start, cut)
            ]
            begun = value.end()
            spend(20 * len(cuts))
            pairs = {cut: pair for cut in cuts if (pair := self._pair.match(text, cut))}
            for cut, pair in pairs.items():
                is_last = not is_prose or self._is_followed_by_entry(pair.end())
                after_stop = text[:cut].rstrip()[-1] == ";"
                if after_stop or (is_last and self._is_known(_as_pair(pair).name)):
                    return cut
            # The last word is the name of that number, unless it is as in `fighter 3 / bard 2`.
            words = [cut for cut in pairs if text[cut - 1] == " " and text[cut - 2] != "/"]
            if words and not is_prose:
                return words[-1]
        return end

    def _begins_word(self, start: int, place: int) -> bool:
        """Chinese needs no space, so in the text that runs on from a heading any place will do."""
        text = self._text
        if not text[place].isalpha():
            return False
        if text[place].isascii() and re.match(_HAN, text[place - 1]):
            return True
        return text[place - 1] in " ,;、。" or not (
            text[place].isascii() or " " in text[start:place]
        )

    def _is_followed_by_entry(self, place: int) -> bool:
        gap = _BETWEEN.match(self._text, place)
        place = gap.end() if gap else place
        if place == len(self._text) or (gap and "\n" in gap[0]):
            return True
        return any(each.match(self._text, place) for each in (self._pair, HEADING, _FORMULA))

    def _is_known(self, name: str) -> bool:
        """Of a stat, a counter or a formula. A number that an old line made of text is none."""
        reader = self.reader
        return bool(
            reader.pack.stat_id(name)
            or stored_name(reader.sheet, "counters", name)
            or stored_name(reader.sheet, "formulas", name)
            or (reader.find(name) and not HEADING.match(name))
        )


def _as_pair(found: re.Match[str]) -> Pair:
    return Pair(
        name=(found["name"] or found["quoted"]).strip(" :"),
        amount=found["step"] or found["amount"] or "",
        step=found["sign"] or "",
        minus="-" in (found["sign"], found["minus"]),
        rank=found["rank"] or "",
    )
