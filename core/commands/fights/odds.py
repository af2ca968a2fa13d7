"""`/odds fight`: the party's chance, from playing the fight out."""

from functools import partial
from random import Random

from core.combat.odds import Odds, rehearse
from core.commands.declaration import Call, Compute, Step
from core.commands.fights import adding
from core.commands.fights.table import OpenFight
from core.locales import Refusal

_SECONDS = 3
_FEWEST_FIGHTS = 20


async def odds(text: str, fight: OpenFight) -> Compute:
    """With `text`, of a fight that is only being thought of."""
    combat, call = fight.combat, fight.call
    if fight.tx.playing or combat.fight.is_on:
        await fight.require_runner()
    if text.strip():
        await adding.add_all(fight, text)
    fight.require_on()
    if not combat.fight.has_started:
        await adding.gather_party(fight)
    if not any(each.is_character for each in combat.actors.values()):
        raise Refusal("fight.no_party")
    if not call.tx.chat.private:
        call.reply.notice("fight.odds_by_dm")
    call.reply = call.tx.to(call.sender)

    def work() -> Step:
        found = rehearse(combat.book, combat.fight, combat.sheets, Random(), seconds=_SECONDS)
        return partial(_post, found)

    return Compute(work)


async def _post(found: Odds, call: Call) -> None:
    if found.fights < _FEWEST_FIGHTS:
        raise Refusal("fight.too_large_for_odds")
    win, death = (count / found.fights for count in (found.won, found.with_a_death))
    numbers = {"win": round(100 * win), "death": round(100 * death), "fights": found.fights}
    text = call.tx.say("fight.odds", rounds=max(1, round(found.rounds / found.fights)), **numbers)
    call.reply.post("secret", text, data={"win": win, "death": death})
