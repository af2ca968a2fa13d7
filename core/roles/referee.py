"""The calls that know the truth. They propose rulings, and never write for players.

The first calls the checks and their stakes, and rules on whatever needs no dice. Once code has
rolled, a second writes only the outcomes that came up. It begins with the whole of the first.
"""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass, replace

from pydantic import ValidationError

from core.llm import Model, ModelError, Prompt
from core.llm.schema import Schema
from core.recall.terms import terms
from core.roles.outcome_vetting import Limits
from core.roles.past import Past
from core.roles.ruling_shape import has_fights, open_choices, ruling_schema
from core.roles.small_shape import small_outcomes_schema, small_schema
from core.roles.templates import render
from core.roles.vetting import LARGE_ROUND, Owed, Vetting
from core.rules import sheet_summary, story_procedures
from core.rules.thing_text import describe_carried, describe_purse
from core.world import carrying, gates, moves
from core.world.ruling import Ruling
from core.world.state import World
from core.world.turn import FATES, Action, Attempt, Fate, Plan
from core.world.views import view

_MAX_PROBLEMS = 8
_ITEMS_SHOWN = 40  # For the whole party.
_FEWEST_ITEMS = 3
_SIDE_BY_SIDE = 6  # Calls at once, for one round's outcomes.


@dataclass(frozen=True)
class Round:
    """All that the Referee reads for one ruling."""

    world: World
    actions: Sequence[Action]
    party: Sequence[str]
    past: Past
    steering: Sequence[str]
    own_rolls: Sequence[str]
    fighting: bool = False  # The actions are in the order of initiative.
    fight: Sequence[str] = ()  # How the fight that is on stands.

    @property
    def said(self) -> str:
        return " ".join(action.text for action in self.actions)


@dataclass(frozen=True)
class RulingReport:
    """How a ruling fared. It holds secrets."""

    plan: Plan
    sound: bool  # The first answer broke no rule.
    screened: dict[str, bool]  # Each sentence that the Screen read, and whether it blocked it.
    after_dice: bool = False  # It is of the second call, and its plan has the outcomes.


def owed_by(plan: Plan, world: World) -> list[Owed]:
    """Before the dice, that is every outcome that could come up."""
    pushing = any(not chance.spends for chance in world.pack.second_chances.values())
    has: dict[Fate, bool] = {"partial": world.pack.has_partial, "pushed": pushing}
    possible = [fate for fate in FATES if has.get(fate, True)]
    return [
        Owed(n, fate)
        for n, attempt in enumerate(plan.attempts)
        if attempt.unresolved
        for fate in (possible if attempt.check and not attempt.rolls else attempt.fates)
    ]


@dataclass(frozen=True)
class Referee:
    model: Model
    round: Round
    limits: Limits
    small: bool = False
    on_ruling: Callable[[RulingReport], None] | None = None  # For whoever is measuring it.
    around: Callable[[str], AbstractAsyncContextManager[object]] = nullcontext  # Each vetting.

    async def call(self, deadline: float) -> Plan:
        """What is still wrong after a repair is left out."""
        vetting, actions, plan = self._vetting(), self.round.actions, None

        def take(ruling: Ruling) -> bool:
            nonlocal plan
            plan = vetting.plan(ruling, actions, "model")
            return not any(attempt.void for attempt in plan.attempts)

        schema = self._first_schema()
        sound = await self._ask(self._prompt(), schema, len(actions), vetting, take, deadline)
        if plan is None:
            raise ModelError("garbled")
        if self.on_ruling:
            self.on_ruling(RulingReport(plan, sound, vetting.outcomes.screened))
        return plan

    async def resolve(self, plan: Plan, deadline: float) -> Plan:
        """It never fails: an outcome that cannot be had is settled by its stakes."""
        vetting, owed = self._vetting(), owed_by(plan, self.round.world)
        if self.small and _names_no_stakes(plan):
            plan = vetting.by_stakes(plan, owed, is_fallback=False)
            if self.on_ruling:
                self.on_ruling(RulingReport(plan, True, vetting.outcomes.screened))
            return plan
        first, staked = self._prompt(), vetting.by_stakes(plan, owed)
        plan = staked

        async def write(share: list[Owed]) -> bool:
            def take(ruling: Ruling) -> bool:
                nonlocal plan
                plan = vetting.resolve(plan, staked, share, ruling)
                return not any(plan.attempts[n].branch(fate).by_stakes for n, fate in share)

            asked = [
                (staked.attempts[o.attempt], o.fate, vetting.may_reveal(staked, o)) for o in share
            ]
            question = render("outcomes", "en", plan=staked, asked=asked, small=self.small).now
            prompt = replace(first, then=(("assistant", _called(staked)), ("user", question)))
            with suppress(ModelError):
                schema = self._outcomes_schema(len(share), any(may for *_, may in asked))
                return await self._ask(prompt, schema, len(share), vetting, take, deadline)
            return False

        # A small model's server does one thing at a time.
        calls = 1 if self.small else min(len(owed), _SIDE_BY_SIDE)
        sound = await asyncio.gather(*(write(owed[n::calls]) for n in range(calls)))
        if self.on_ruling:
            self.on_ruling(RulingReport(plan, all(sound), vetting.outcomes.screened, True))
        return plan

    async def _ask(
        self,
        prompt: Prompt,
        schema: Schema,
        wanted: int,
        vetting: Vetting,
        take: Callable[[Ruling], bool],
        deadline: float,
    ) -> bool:
        """One call, and one repair if it needs it. True if it needed none.

        `take` vets and keeps an answer of `wanted` entries, and says if all of it can be played.
        """

        entries = 0

        async def vet(answer: str, step: str) -> tuple[bool | None, list[str]]:
            nonlocal entries
            try:
                ruling = Ruling.model_validate_json(answer)
            except ValidationError as error:
                return None, [f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()]
            # A repair of the faulty entries alone would give them to the wrong players.
            if entries > 1 and len(ruling.actions) < min(entries, wanted):
                return None, []
            entries = len(ruling.actions)
            async with self.around(step):
                return take(ruling), vetting.outcomes.problems

        answer = await self.model.propose("referee", prompt, "ruling", schema, deadline)
        playable, problems = await vet(answer, "vetting")
        # A small model mostly repeats itself, so the table waits for that only to save an action.
        if problems and not (self.small and playable):
            # A usable first answer keeps half of the time that is left for the story.
            now = asyncio.get_running_loop().time()
            repair_by = deadline if playable is None else (now + deadline) / 2
            repair = _repair(prompt, answer, problems)
            try:
                answer = await self.model.propose("referee", repair, "ruling", schema, repair_by)
                await vet(answer, "repair")
            except ModelError:
                if playable is None:
                    raise
        return not problems

    def _vetting(self) -> Vetting:
        return Vetting(self.round.world, self.limits, self.round.past, self.round.party)

    def _first_schema(self) -> Schema:
        round, world = self.round, self.round.world
        if not self.small:
            return ruling_schema(world)
        return small_schema(world, open_choices(world, round.party), len(round.actions), round.said)

    def _outcomes_schema(self, entries: int, may_reveal: bool) -> Schema:
        round, world = self.round, self.round.world
        if not self.small:
            return ruling_schema(world)
        choices = open_choices(world, round.party)
        return small_outcomes_schema(world, choices, entries, round.said, may_reveal)

    def _prompt(self) -> Prompt:
        round, world = self.round, self.round.world
        prompt = render(
            "referee",
            world.lang,
            round.past,
            **truth(world, round.said),
            round=round,
            choices=open_choices(world, round.party),
            small=self.small,
            procedures=story_procedures(world.pack),
            acts=gates.open_acts(world),
            options=moves.options(world),
            limits=self.limits,
            has_fights=has_fights(world),
            is_large=len(round.actions) > LARGE_ROUND,
        )
        return replace(prompt, script=world.seed.script("referee"), expects_follow_up=True)


def _names_no_stakes(plan: Plan) -> bool:
    """A model that cannot say what failure costs writes no outcome that is worth waiting for."""
    unresolved = [each for each in plan.attempts if each.unresolved]
    return not plan.held_back and all(each.check and not each.stakes for each in unresolved)


def _called(plan: Plan) -> str:
    """The first answer, as it was vetted. The model's own is not stored."""

    def entry(attempt: Attempt) -> dict[str, object]:
        if attempt.move:
            return {"move": attempt.move}
        if attempt.check:
            check = attempt.check.model_dump(include={"skill", "difficulty"})
            return {"check": check, "stakes": attempt.stakes}
        branch = attempt.branch("success")
        effects = [each.model_dump(exclude_none=True) for each in branch.effects]
        return {"kind": attempt.kind, "beat": branch.beat, "effects": effects}

    entries = [*map(entry, plan.attempts)]
    return json.dumps({"actions": entries}, ensure_ascii=False, separators=(",", ":"))


def consultation(world: World, past: Past, talk: Sequence[str], question: str) -> Prompt:
    """For a keeper who has looked behind the screen. The answer goes to their DM alone."""
    return render("consult", world.lang, past, **truth(world), talk=talk, question=question)


def truth(world: World, said: str = "") -> dict[str, object]:
    unsealed = [
        id
        for id, secret in world.seed.secrets.items()
        if secret.sealed and (id in world.found or gates.holds(world, secret.gate or "false"))
    ]
    seen = view(world, "screen")
    away = world.seed.npcs.keys() - {*gates.companions(world)}
    now = {
        "present": dict(zip(gates.present(world), seen.present, strict=True)),
        "silent": {*gates.present(world)} - {*gates.active(world)},
        "unsealed": unsealed,
        "time": seen.time,
        "conditions": {
            id: sheet_summary(world.pack, character.sheet)
            for id, character in world.characters.items()
            if id not in away
        },
        "portraits": {each.id: each.portrait for each in seen.characters},
        "carried": _carried(world, said),
        "systems": {
            name: dict(system.view(system.load(world.system_states.get(name)), "screen"))
            for name, system in world.systems.items()
        },
    }
    return {"world": world, "now": now}


def _carried(world: World, said: str) -> dict[str, str]:
    """What the actions mention comes before the rest, so nothing is out of the Referee's reach."""
    sheets = {id: each.sheet for id, each in world.characters.items()}
    owners = sum(bool(sheet.items) for sheet in sheets.values())
    most, lines = max(_FEWEST_ITEMS, _ITEMS_SHOWN // max(1, owners)), {}
    for id, sheet in sheets.items():
        asked = {*terms(said, world.lang)} if len(sheet.items) > most else set()
        first = [
            item
            for item in sheet.items
            if asked and asked.intersection(terms(item.name, world.lang))
        ]
        purse = describe_purse(world.money, sheet.money, "en")
        if line := describe_carried(purse, sheet.items, most, "en", first):
            public = {item.name for item in carrying.seen(world, id, "table").items}
            unseen = [item.name for item in sheet.items if item.name not in public][-most:]
            lines[id] = line + (f" (unknown to the others: {', '.join(unseen)})" if unseen else "")
    return lines


def _repair(prompt: Prompt, answer: str, problems: Sequence[str]) -> Prompt:
    note = render("repair", "en", problems=list(dict.fromkeys(problems))[:_MAX_PROBLEMS]).now
    return replace(
        prompt, then=(*prompt.then, ("assistant", answer[:4000] or "{}"), ("user", note))
    )
