"""What follows a story's fight: the fallen, the reward, and what its author wrote."""

from dataclasses import dataclass

from core.combat import harm, odds, roster
from core.combat.actors import Actor
from core.combat.combat import Combat
from core.combat.state import Result
from core.locales import plain
from core.world import effects as fx
from core.world.apply import apply
from core.world.pacing import Pacing
from core.world.seed import Encounter
from core.world.turn import Line

_BRIEFS = {
    "won": "The party has won the fight. The beaten may be searched.",
    "lost": "The party has lost the fight. Those who live come round at their foes' mercy.",
    "fled": "The party has fled the fight, and their foes still hold that ground.",
}


@dataclass
class Aftermath:
    combat: Combat
    pacing: Pacing
    has_voices: bool

    def conclude(self) -> None:
        combat, pacing, world = self.combat, self.pacing, self.pacing.world
        result = combat.result or "fled"
        ids = world.fight_story.authored if world.fight_story else ()
        authored = {id: world.seed.fights[id] for id in ids if id in world.seed.fights}
        foes = [each for each in combat.actors.values() if each.side == "foes"]
        combat.tell(result)
        self._tend(result)
        loot = self._loot(foes) if result == "won" and not authored else []
        if result == "won":
            roster.share_experience(combat)
        changes = [effect for foe in foes for effect in self._fate_of(foe, result)]
        if authored and result != "won":  # They will all be there when it is fought again.
            changes = []
        roster.disband(combat)
        fight, sheets = combat.finish()
        pacing.world = apply(world, fx.SetFight(fight=fight, sheets=sheets))
        for effect in (*changes, *loot, fx.BriefReferee(text=_BRIEFS[result])):
            pacing.attempt([effect])
        for id, each in authored.items():
            self._follow(id, each, result)

    def _tend(self, result: Result) -> None:
        """Nobody is left at 0 to wait for a rest that needs 1."""
        if result != "won":
            odds.leave_the_dying(self.combat)
        for actor in self.combat.actors.values():
            if actor.is_character and actor.hp <= 0 and not actor.is_dead:
                told = len(self.combat.events)
                harm.heal(self.combat, actor, 1)
                self.combat.events[told].kind = "comes_round"

    def _loot(self, foes: list[Actor]) -> list[fx.Effect]:
        rule, money = self.combat.rules.loot, self.pacing.world.money
        party = (each for each in self.combat.actors.values() if each.is_character)
        finder = next((each for each in party if each.is_standing), None)
        if rule is None or finder is None or rule.coin not in money.coins:
            return []
        beaten = (each.profile.creature for each in foes if each.is_present)
        count = sum(e.xp for e in beaten if e and e.kind in rule.kinds) // rule.xp_per_coin
        who = finder.fighter.character
        return [fx.Carry(do="gain", item=rule.coin, count=count, who=who)] if count else []

    def _fate_of(self, foe: Actor, result: Result) -> list[fx.Effect]:
        npc, gone, lang = foe.fighter.npc, foe.fighter.gone, self.pacing.world.lang
        if not npc:
            text = f"{foe.name} has yielded, and can be questioned."
            return [fx.BriefReferee(text=text)] if gone == "yielded" else []
        if self.has_voices and (gone == "yielded" or foe.is_standing):
            intent = "They have yielded." if gone else "They have won the fight."
            self.pacing.lines.append(Line(npc=npc, intent=intent))
        if foe.is_standing:
            return []
        state = plain(lang, f"fight.npc_{gone or 'down'}")
        return [fx.SetCondition(npc=npc, condition=state, silent=gone != "yielded")]

    def _follow(self, id: str, fight: Encounter, result: Result) -> None:
        outcome, pacing = getattr(fight, result), self.pacing
        pacing.attempt([fx.MarkDone(move=id)] if result == "won" else [])
        pacing.effects += pacing.attempt_each(outcome.effects)
        pacing.events += filter(None, [outcome.text])
        if outcome.say and fight.npcs:
            pacing.lines.append(Line(npc=fight.npcs[0], intent=outcome.say, scripted=True))
