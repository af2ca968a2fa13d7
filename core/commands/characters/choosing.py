"""The buttons that change what was chosen for a character: when it is made, and at each level."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from core import rules
from core.catalogue.entries import Catalogue
from core.commands.catalogued import with_catalogue
from core.commands.declaration import Call, Command, Slow
from core.commands.fights.applying import require_not_fighting
from core.commands.sheet_refs import SheetRef, sheet_of
from core.dice import describe
from core.levels import fitted, whole_sheet
from core.levels.build import Build, branch_of
from core.levels.choices import Choice as Kind
from core.levels.choices import choices, swapped
from core.levels.experience import level_of, require_levels
from core.levels.headings import builds_on
from core.levels.rising import MAX_HP, with_rolled_hit_points, with_scores
from core.levels.showing import what_is_new
from core.locales import Refusal, plain
from core.messages import Markdown, join
from core.rules.changes import changes_between
from core.rules.sheets import Reader
from core.rules.things import with_things_of
from core.store.records import Choice

_PAGE = 10
_STALE = "levels.stale"


@dataclass
class Menu:
    """Each message's buttons can be pressed once, and the answer brings the next."""

    call: Call
    catalogue: Catalogue
    ref: SheetRef
    # What the last level left open: the `die` that may yet be rolled, the abilities `raised`.
    pending: dict[str, str] = field(default_factory=dict)

    @cached_property
    def _builds(self) -> list[Build]:
        return builds_on(self.catalogue, self.ref.pack, self.ref.sheet, self.call.tx.lang)

    @cached_property
    def _kinds(self) -> dict[str, Kind]:
        found = (each for build in reversed(self._builds) for each in choices(build).items())
        return dict(found)

    def offer(self, text: Markdown) -> None:
        self._ask(text, *self._first_buttons())

    def _first_buttons(self) -> Iterator[Choice]:
        if self.pending.get("die"):
            yield self._button(self._word("roll_instead", die=self.pending["die"]), "roll")
        if self.pending.get("raised"):
            yield self._button(self._word("move_a_point"), "points")
        if self._is_as_made():
            yield self._button(self._word("race"), "race")
        if self._builds and not self.pending:
            yield self._button(self._word("swap_abilities"), "scores")
        yield from (self._button(kind.title, key) for key, kind in self._kinds.items())

    async def answer(self, what: str, old: str, new: str) -> None:
        """`old` is what they give up, and `new` what they take. Either may be yet to ask."""
        if not what:
            self.offer(self.call.tx.say("levels.what_to_change", name=self.ref.name))
        elif what == "roll":
            sheet = self.rolled(self.ref.sheet)
            await self._keep(sheet, self._news(self.ref.sheet, sheet))
        elif what == "race" and self._is_as_made():
            await self._race(new)
        elif what in ("points", "scores") and self._builds:
            await self._abilities(what, old, new)
        elif what in self._kinds:
            await self._swap(self._kinds[what], old, new)
        else:
            raise Refusal(_STALE)

    def rolled(self, sheet: rules.Sheet) -> rules.Sheet:
        """With the last level's hit points rolled, for all to see."""
        call, pack, die = self.call, self.ref.pack, int(self.pending["die"])
        self.pending["die"] = ""
        sheet, roll = with_rolled_hit_points(self.catalogue, pack, sheet, die, call.dice)
        said = call.tx.say("levels.rolled", name=self.ref.name, roll=describe(roll, call.tx.lang))
        call.reply.post("roll", said, data={"total": roll.total})
        return sheet

    def _as_made(self, race: str) -> rules.Sheet:
        build, sheet = self._builds[0], self.ref.sheet
        made = whole_sheet(
            self.catalogue, build.pack, build.class_key, build.level, race, build.lang
        )
        return with_things_of(sheet, made).but(texts=sheet.texts | made.texts)

    def _is_as_made(self) -> bool:
        """Another race makes the character anew, which must lose nothing."""
        if self.pending or len(self._builds) != 1 or not (race := self._builds[0].race):
            return False
        return not changes_between(self.ref.sheet, self._as_made(race))

    async def _race(self, new: str) -> None:
        races = self.catalogue.races
        if new:
            before, sheet = self.ref.sheet, self._as_made(new)
            await self._keep(sheet, join([sheet.texts["race"], self._news(before, sheet)], " · "))
            return
        names = {key: each.name.shown(self.call.tx.lang) for key, each in races.items()}
        self._list(
            "which_race", "race", {k: names[k] for k in races if not branch_of(races, k)}, "new"
        )

    async def _abilities(self, what: str, old: str, new: str) -> None:
        """Two scores change places, or a point that the last level gave goes to another."""
        reader, lang = Reader(self.ref.pack, self.ref.sheet), self.call.tx.lang
        scores = {key: reader.number(key) for key in self._builds[0].of_class.abilities}
        raised, best = self.pending.get("raised", "").split(), self.catalogue.creation.best_score
        givers = [key for key in scores if what == "scores" or key in raised]
        takers = [key for key in scores if key != old and (what == "scores" or scores[key] < best)]
        names = {key: f"{reader.name(key).shown(lang)} {score}" for key, score in scores.items()}
        if not old:
            self._list(f"{what}_from", what, {key: names[key] for key in givers}, "old")
        elif not new:
            self._list(f"{what}_to", what, {key: names[key] for key in takers}, "new", old)
        elif old not in givers or new not in takers:
            raise Refusal(_STALE)
        else:
            by = 1 if what == "points" else scores[old] - scores[new]
            moved = {old: scores[old] - by, new: scores[new] + by}
            if what == "points":
                raised[raised.index(old)] = new
                self.pending["raised"] = " ".join(raised)
            sheet = with_scores(self._builds, self.ref.sheet, moved)
            await self._keep(sheet, self._news(self.ref.sheet, sheet))

    async def _swap(self, kind: Kind, old: str, new: str) -> None:
        sheet = self.ref.sheet
        held, offered = kind.held(sheet), kind.offered(sheet)
        has_room = len(held) < kind.allowed(sheet)
        if not (old or has_room):
            self._list("give_up", kind.key, {key: kind.name(key) for key in held}, "old")
        elif not new:
            self._list("take", kind.key, {key: kind.name(key) for key in offered}, "new", old)
        elif new not in offered or (old and old not in held):
            raise Refusal(_STALE)
        else:
            names = {"old": old and kind.name(old), "new": kind.name(new)}
            said = self.call.tx.say("levels.swapped" if old else "levels.taken", **names)
            await self._keep(swapped(kind, sheet, old, new), said)

    def _news(self, before: rules.Sheet, after: rules.Sheet) -> Markdown:
        lang = self.call.tx.lang
        news = what_is_new(self.catalogue, self.ref.pack, before, after, lang)
        return news or self.call.tx.say("rules.no_change")

    async def _keep(self, sheet: rules.Sheet, said: Markdown) -> None:
        await self.ref.write(changes_between(self.ref.sheet, sheet))
        text = self.call.tx.say("play.check", name=self.ref.name, check=said)
        Menu(self.call, self.catalogue, self.ref, self.pending).offer(text)

    def _list(
        self, question: str, what: str, names: Mapping[str, str], option: str, old: str = ""
    ) -> None:
        """A page of buttons, each of which gives `option` one of these keys."""
        start = int(self.call.option("start") or 0)
        page = [*names.items()][start : start + _PAGE]
        buttons = [self._button(name, what, **{"old": old, option: key}) for key, name in page]
        if len(names) > start + _PAGE:
            buttons.append(
                self._button(self._word("more"), what, old=old, start=str(start + _PAGE))
            )
        text = self.call.tx.say(f"levels.{question}", name=self.ref.name)
        self._ask(text, *buttons, self._button(self._word("back"), ""))

    def _button(self, label: str, what: str, **options: str) -> Choice:
        return Choice.of(label, "choose", what=what, of=_mark(self.ref), **self.pending, **options)

    def _ask(self, text: Markdown, *buttons: Choice) -> None:
        self.call.reply.ask(text, *buttons, owner=self.ref.roster.person.key)

    def _word(self, key: str, **values: object) -> str:
        return plain(self.call.tx.lang, f"levels.{key}", **values)


def _mark(ref: SheetRef) -> str:
    """Buttons hold for one character at one level, and not once a choice has been undone."""
    scores = [ref.sheet.values.get(key) for key, stat in ref.pack.stats.items() if stat.roll]
    who = ref.own.id if ref.own else f"{ref.character}:{ref.origin}"
    return f"{who} {level_of(ref.pack, ref.sheet)} {ref.sheet.values.get(MAX_HP)} {scores}"


async def change_choices(call: Call, catalogue: Catalogue) -> None:
    """`/character change`. A sheet whose class was only typed gets what that class gives."""
    tx, ref = call.tx, await sheet_of(call, call.sender)
    require_levels(ref.pack, tx.lang)
    await require_not_fighting(ref)
    if not builds_on(catalogue, ref.pack, ref.sheet, tx.lang):
        raise Refusal("levels.no_class", name=ref.name)
    before = ref.sheet
    await ref.write(changes_between(before, fitted(catalogue, ref.pack, before)))
    news = what_is_new(catalogue, ref.pack, before, ref.sheet, tx.lang)
    Menu(call, catalogue, ref).offer(join([news, tx.say("levels.what_to_change", name=ref.name)]))


async def _pressed(call: Call, catalogue: Catalogue) -> None:
    ref = await sheet_of(call, call.sender)
    require_levels(ref.pack, call.tx.lang)
    await require_not_fighting(ref)
    if call.option("of") != _mark(ref):
        raise Refusal(_STALE)
    pending = {key: value for key, value in call.options.items() if key in ("die", "raised")}
    menu = Menu(call, catalogue, ref, pending)
    await menu.answer(call.option("what"), call.option("old"), call.option("new"))


async def choose(call: Call) -> Slow | None:
    return await with_catalogue(call, _pressed)


COMMANDS = (Command("choose", choose, listed=False, in_order=True),)
