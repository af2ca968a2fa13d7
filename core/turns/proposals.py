"""A ruling in words, for the keeper who is asked to approve it."""

from collections.abc import Mapping
from typing import Any

from core.locales import plain, say
from core.messages import Markdown, bullets, join
from core.rules.sheets import stat_name
from core.rules.thing_text import describe_thing
from core.table import showing
from core.turns.checks import edge_causes
from core.world import carrying
from core.world import effects as fx
from core.world.names import as_name, in_words, spaced, track_name
from core.world.state import World
from core.world.turn import Attempt, Branch


def describe(world: World, number: int, attempt: Attempt) -> Markdown:
    action, check, pack, lang = attempt.action, attempt.check, world.pack, world.lang
    lines = [say(lang, "console.attempt", n=number, name=action.name, text=action.text or "…")]
    if check:
        skill = " + ".join(stat_name(pack, key).shown(lang) for key in check.skill.split("+"))
        difficulty = pack.check.difficulties.get(check.difficulty or pack.difficulties[0])
        shown = difficulty.name.shown(lang) if difficulty else check.difficulty
        shown = shown if check.dc is None else f"{pack.check.target_name.shown(lang)} {check.dc}"
        called = say(lang, "console.stakes", skill=skill, difficulty=shown)
        lines.append(join([called, *edge_causes(attempt, lang)], " · "))
    fates = attempt.branches if check else {"success": attempt.branch("success")}
    outcomes = (
        plain(lang, "rules.labelled", label=plain(lang, f"effects.{fate}"), text=_branch(world, b))
        for fate, b in fates.items()
    )
    return join([*lines, bullets(outcomes)])


def _branch(world: World, branch: Branch) -> str:
    lang, names = world.lang, _names(world)
    cues = (
        plain(lang, "effects.speak", npc=_name(names["npc"], line.npc), intent=line.intent or "…")
        for line in branch.lines
    )
    told = (in_words(world, "screen", text) for text in (" ".join(branch.beat), *cues) if text)
    return " · ".join([*told, *(_effect(world, each, names) for each in branch.effects)]) or "-"


def _effect(world: World, effect: fx.StoryEffect, names: Mapping[str, Mapping[str, str]]) -> str:
    def shown(field: str, value: Any) -> str:
        if (field, value) == ("who", ""):
            return plain(world.lang, "effects.no_to")
        if value is None:
            return plain(world.lang, f"effects.no_{field}") if field in ("place", "to") else "-"
        if isinstance(value, str) and field in (*names, "name", "system"):
            return _name(names.get(field, {}), value)
        if isinstance(value, dict):
            return ", ".join(f"{spaced(key)} {each}" for key, each in value.items())
        if field == "who":
            return plain(world.lang, "status.comma").join(_name(names["to"], id) for id in value)
        if field == "by":
            return f"{value:+}"
        return in_words(world, "screen", showing.value(value, world.lang)) if value != "" else ""

    key: str = effect.do
    if isinstance(effect, fx.StartCountdown) and not effect.turns:
        key = "no_countdown"
    elif isinstance(effect, fx.Reveal) and effect.to:
        key = "reveal_to"
    elif isinstance(effect, fx.Go) and effect.who:
        key = "go_apart"
    fields = {field: shown(field, value) for field, value in effect}
    if isinstance(effect, fx.Carry | fx.Give):
        things = carrying.named(world.seed, world.money, effect.item, effect.count)
        fields["item"] = " ".join(describe_thing(world.money, e, world.lang) for e in things)
    return plain(world.lang, f"effects.{key}", **fields).strip(" :：")


def _name(names: Mapping[str, str], id: str) -> str:
    """The same ruling may have made it up."""
    return names.get(id) or as_name(id)


def _names(world: World) -> dict[str, dict[str, str]]:
    """For each field of an effect that holds an id."""
    seed, lang, npcs = world.seed, world.lang, world.npcs
    people = {id: npc.name for id, npc in npcs.items()}
    people |= {id: character.name for id, character in world.characters.items()}
    audiences = {id: plain(lang, f"effects.to_{id}") for id in ("table", "screen", fx.EVERYONE)}
    return {
        "variable": {id: each.name for id, each in world.variables.items()},
        "place": {id: each.name for id, each in world.places.items()},
        "npc": people,
        "to": people | audiences,
        "who": people | audiences,
        "secret": {id: each.text for id, each in seed.secrets.items()},
        "step": {id: each.text for id, each in (seed.plot | world.planned).items()},
        "ending": {id: each.title for id, each in seed.endings.items()},
        "rule": {id: each.name.shown(lang) for id, each in world.pack.procedures.items()},
        "track": {
            f"{id}.{key}": plain(
                lang, "rules.labelled", label=npc.name, text=track_name(world, id, key)
            )
            for id, npc in npcs.items()
            for key in world.tracks(id)
        },
        "act": {
            f"{id}.{key}": plain(lang, "rules.labelled", label=npc.name, text=act.about)
            for id, npc in npcs.items()
            for key, act in npc.acts.items()
        },
    }
