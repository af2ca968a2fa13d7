"""A character as it came out of a file, with what to say of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from core.content.catalogues import catalogue_for
from core.content.importing.result import ReportLine
from core.expr.work import AWAY_STEPS, budget
from core.levels import fitted
from core.levels.experience import has_levels
from core.locales import Refusal, plain, say
from core.messages import Markdown, printable
from core.rules import Pack, Sheet
from core.rules.changes import MAX_VALUES
from core.rules.schema.basics import MAX_NAME, Text, fold
from core.rules.schema.money import PLAIN_MONEY, Money
from core.rules.sheets import Reader
from core.rules.text_fields import field_name
from core.rules.thing_text import describe_purse
from core.world.state import Character

_MAX_NAMED = 8


class Remark(ReportLine):
    """A line of a report. It lists the first few of its `names`, and counts them all."""

    def __init__(self, key: str, names: Iterable[str | Text] = (), /, **values: object) -> None:
        self._names = [*dict.fromkeys(names)]
        super().__init__(key, **{"count": len(self._names), **values})
        self.key = f"character_files.{key}"

    def text(self, lang: str) -> Markdown:
        return say(lang, self.key, names=self._listed(lang), **self.values)

    def plain(self, lang: str) -> str:
        return plain(lang, self.key, names=self._listed(lang), **self.values)

    def _listed(self, lang: str) -> str:
        first, more = self._names[:_MAX_NAMED], self._names[_MAX_NAMED:]
        names = (each if isinstance(each, str) else each.shown(lang) for each in first)
        return " · ".join(" ".join(printable(name).split())[:60] for name in names) + "…" * bool(
            more
        )


@dataclass(frozen=True)
class CharacterFile:
    """Its numbers are only what the file says until `under` has held them to a pack."""

    file: str
    source: str  # The kind of file.
    rules: str
    character: Character
    left: tuple[ReportLine, ...] = ()
    money: Money = PLAIN_MONEY

    def pack_among(self, packs: Mapping[str, Pack], preferred: Pack | None = None) -> Pack:
        """The file's own rules, or house rules whose sheet has room for all that theirs has."""
        if preferred and preferred.id == self.rules:
            return preferred
        if self.rules not in packs:
            raise Refusal("character_files.needs_rules", file=self.file, rules=self.rules)
        own = packs[self.rules]
        extends = preferred and own.stats and own.stats.keys() <= preferred.stats.keys()
        return preferred if preferred and extends else own

    @budget(AWAY_STEPS)
    def under(self, pack: Pack) -> "CharacterFile":
        sheet = self.character.sheet
        held = [(key, value) for key, value in sheet.values.items() if _holds(pack, key, value)]
        values = dict(held[:MAX_VALUES])
        unknown = [key for key in sheet.values if key not in values]
        beyond: list[ReportLine] = []
        # A limit may hang on a value that is itself left out, so these go round by round.
        while wrong := _out_of_range(Reader(pack, Sheet(values=values))):
            beyond += wrong.values()
            values = {key: value for key, value in values.items() if key not in wrong}
        marks = tuple(dict.fromkeys(k for k in sheet.marks if k in values or k in pack.stats))
        left = (*self.left, *[Remark("left_unknown", unknown)] * bool(unknown), *beyond)
        character = self.character.but(sheet=sheet.but(values=values, marks=marks))
        read = replace(self, rules=pack.id, character=character, left=left, money=pack.money)
        has_class = "class" in sheet.texts and has_levels(pack)
        return read._with_class(pack) if has_class and self.source != "own" else read

    def _with_class(self, pack: Pack) -> "CharacterFile":
        sheet = fitted(catalogue_for(pack), pack, self.character.sheet)
        unarmoured = sheet.but(values={k: v for k, v in sheet.values.items() if k != "ac"})
        if Reader(pack, unarmoured).get("ac") == sheet.values.get("ac"):
            sheet = unarmoured  # The rules come to the same, so it can follow what they wear.
        left = self.left
        if any(key.startswith("max_slots_") for key in sheet.values):
            left = tuple(Remark("left_spent") if e.key.endswith("left_slots") else e for e in left)
        return replace(self, character=self.character.but(sheet=sheet), left=left)

    @property
    def taken(self) -> list[ReportLine]:
        sheet, source = self.character.sheet, Remark(f"source_{self.source}")
        kinds = ("weapon", "armour", "gear")
        en, zh = (describe_purse(self.money, sheet.money, lang) for lang in ("en", "zh"))
        parts: dict[str, Iterable[str | Text]] = {
            **{kind: [each.name for each in sheet.items if each.kind == kind] for kind in kinds},
            "money": [Text(en=en, zh=zh)] if en else [],
            "spells": sheet.spells,
            "counters": sheet.counters,
            "formulas": sheet.formulas,
            "texts": [field_name(key) for key in sheet.texts],
        }
        return [
            Remark("took", name=self.character.name, source=source, count=len(sheet.values)),
            *(Remark(f"took_{part}", names) for part, names in parts.items() if names),
        ]

    def report(self, lang: str) -> str:
        """For a terminal."""
        skipped = (plain(lang, "imports.skipped_line", what=each.plain(lang)) for each in self.left)
        return "\n".join([*(each.plain(lang) for each in self.taken), *skipped])


def _holds(pack: Pack, key: str, value: int | str) -> bool:
    is_new = bool(fold(key)) and len(key) <= MAX_NAME and not pack.stat_id(key)
    stat = pack.stats.get(key) or (pack.unlisted if is_new else None)
    return bool(stat and not stat.derived and (isinstance(value, int) or value in stat.ranks))


def _out_of_range(reader: Reader) -> dict[str, ReportLine]:
    return {
        key: Remark("left_beyond", [reader.name(key)], value=value, least=bounds[0], most=bounds[1])
        for key, value in reader.sheet.values.items()
        if isinstance(value, int) and not (bounds := reader.bounds(key))[0] <= value <= bounds[1]
    }
