"""`/campaign`: the party's story so far, and going on to the next."""

from core.commands.declaration import Call, Command, Option, Slow
from core.commands.parsing import split_verb
from core.commands.play.language import LANG
from core.commands.stories.browsing import SEED
from core.commands.stories.sequels import party_line
from core.commands.stories.starting import newgame
from core.locales import Refusal
from core.memory import chapters
from core.memory.chapters import Chapter
from core.memory.handover import chapter_so_far
from core.messages import Markdown, bullets, join, prose
from core.table.transaction import TableTx

_VERBS = {"show": ("", "show", "查看"), "next": ("next", "继续", "下一个")}
_TOLD_IN_FULL = 4
_LISTED = 40
_CHAPTER_TOKENS = 250


async def campaign(call: Call) -> Slow | None:
    verb, rest = split_verb(f"{call.option('action')} {call.option('seed')}", _VERBS)
    if verb == "next":
        call.options = {"seed": rest, "lang": call.option("lang"), "after": call.tx.game.id}
        return await newgame(call)
    if verb is None or rest:
        raise Refusal("campaign.how")
    tx = call.tx
    told = [*await chapters.earlier(tx.db, tx.game.id), await chapter_so_far(tx)]
    parts = [
        _chapter(tx, chapter, number, len(told) - number) for number, chapter in enumerate(told, 1)
    ]
    lines = [tx.say("campaign.heading"), *parts[-_LISTED:], await party_line(tx)]
    call.reply.post("notice", join([*lines, tx.say("campaign.go_on")], "\n\n"))
    return None


def _chapter(tx: TableTx, chapter: Chapter, number: int, stories_ago: int) -> Markdown:
    state = "ended" if chapter.ending else "left" if stories_ago or not tx.playing else "playing"
    values = {"title": chapter.title, "turn": chapter.turns, "ending": chapter.ending}
    lines = [tx.say(f"campaign.{state}", number=number, **values)]
    if stories_ago < _TOLD_IN_FULL:
        lines.append(bullets(map(prose, chapter.gist(_CHAPTER_TOKENS))))
        lines.append(bullets(tx.say("campaign.hint", text=hint) for hint in chapter.hints))
    return join(lines)


COMMANDS = (
    Command(
        "campaign", campaign, (Option("action", choices=tuple(_VERBS)), SEED, LANG), in_order=True
    ),
)
