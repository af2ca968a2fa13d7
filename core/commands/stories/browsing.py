"""The stories on offer, a page at a time. Only a seed's public parts are ever shown."""

import math
from collections.abc import Callable

from core.commands.declaration import Call, Compute, Option, Slow, Step
from core.commands.shelves import library_of
from core.commands.stories.greetings import greetings_choice
from core.content.cards.casting import addressed_to
from core.content.library import Library, Listing
from core.locales import Refusal, known_language, language_of, plain
from core.messages import Card, Markdown, bullets, join, prose
from core.messages.shortening import cut
from core.store.records import Choice
from core.table import showing
from core.world.seed import Section, Seed
from core.world.views import Described

PAGE = 10
_MAX_BLURB = 280
_MAX_SECTION = 500
_MAX_CAST = 6
_MAX_BRIEFING = 8_000


def once_prepared(call: Call, reading: Callable[[], object], step: Step) -> Slow:
    """Do `reading`, which the library caches, off the event loop. Then take `step` again."""

    async def resume(later: Call) -> Slow | None:
        later.options = call.options | {"prepared": "yes"}
        return await step(later)

    def prepare() -> Step:
        reading()
        return resume

    return Compute(prepare)


def needs_preparing(call: Call, library: Library) -> bool:
    return not (call.option("prepared") or library.is_ready)


async def seeds(call: Call) -> Slow | None:
    library, wanted = await library_of(call), call.option("seed")
    if call.option("briefing") and not wanted and call.tx.playing:
        _brief(call, (await call.tx.world()).seed)
        return None
    if needs_preparing(call, library):
        return once_prepared(call, library.prepare, seeds)
    lang = known_language(call.option("lang")) if call.option("lang") else language_of(wanted)
    wanted = "" if lang and not call.option("lang") else wanted
    lang = lang or call.tx.lang
    if name := library.find(wanted) if wanted else None:
        seed = addressed_to(library.read(name, lang), None, call.tx.lang)
        if call.option("briefing"):
            _brief(call, seed)
        else:
            card = library.story_card(name)
            _describe(call, seed, has_greetings=bool(card and card.alternates))
    elif not wanted or (wanted.isdecimal() and len(wanted) < 6):
        _list(call, list(library.listed(lang)), int(call.option("page") or wanted or 1))
    else:
        raise Refusal("games.no_such_seed", seed=wanted[:64])
    return None


def _list(call: Call, found: list[Listing], page: int) -> None:
    tx, pages = call.tx, max(1, math.ceil(len(found) / PAGE))
    page = min(max(page, 1), pages)
    shown = found[(page - 1) * PAGE : page * PAGE]
    lines = (
        tx.say("games.seed", title=s.title[:80], name=s.name, blurb=cut(s.blurb, _MAX_BLURB))
        for s in shown
    )
    place = tx.say("games.page", page=page, pages=pages) if pages > 1 else ""
    parts = [join([tx.say("games.pick"), place], " "), bullets(lines)]
    looking = call.option("look")
    mark, command = ("ⓘ ", "seeds") if looking else ("", "newgame")
    picks = [Choice.of(mark + seed.title, command, seed=seed.name) for seed in shown]
    ways = [] if looking else [tx.choice("games.look", "seeds", page=str(page), look="yes")]
    if tx.playing:
        ways.append(tx.choice("games.this_briefing", "seeds", briefing="yes"))
    for key, to in (("games.previous", page - 1), ("games.next", page + 1)):
        ways += [tx.choice(key, "seeds", page=str(to), look=looking)] * (1 <= to <= pages)
    if tx.has_model:
        picks.append(tx.choice("games.surprise", "newgame"))
        parts.append(tx.say("games.or_premise"))
    data = {
        "seeds": [seed.name for seed in found],
        "stories": [{"name": s.name, "title": s.title, "blurb": s.blurb} for s in found],
    }
    buttons = (
        *call.reply.offer(*picks, reusable=bool(looking)),
        *call.reply.offer(*ways, reusable=True),
    )
    call.reply.post("notice", join(parts, "\n\n"), buttons=buttons, data=data)


def _describe(call: Call, seed: Seed, has_greetings: bool) -> None:
    tx = call.tx
    cast = list(seed.characters.values())[:_MAX_CAST]
    told = {s.topic: _shown(s.text, _MAX_SECTION) for s in seed.sections if s.topic}
    fields = {
        "time": told.get("time"),
        "goal": told.get("goal"),
        "cast": bullets(
            showing.described(Described(name=c.name, about=cut(c.about, _MAX_BLURB)), tx.lang)
            for c in cast
        )
        or told.get("character"),
        "rules": tx.say(
            "games.about_moves" if seed.moves else "games.about_no_moves",
            rules=seed.rules or tx.settings.rules,
        ),
    }
    card = Card(
        title=join([seed.title[:80]]),
        body=join([cut(seed.blurb, _MAX_SECTION)]),
        fields=tuple((tx.say(f"games.about_{key}"), text) for key, text in fields.items() if text),
    )
    more = tx.choice("games.briefing", "seeds", seed=seed.name, lang=seed.lang, briefing="yes")
    ways = [more] * bool(_briefing(seed)) + [tx.choice("games.browse", "seeds")]
    ways[:0] = [greetings_choice(call, seed.name)] * has_greetings
    play = call.reply.offer(play_choice(call, seed.name, seed.title))
    call.reply.post("notice", card, buttons=(*play, *call.reply.offer(*ways, reusable=True)))


def play_choice(call: Call, name: str, title: str) -> Choice:
    return Choice.of(plain(call.tx.lang, "games.play", title=title), "newgame", seed=name)


def _briefing(seed: Seed) -> list[Section]:
    return [section for section in seed.sections if section.topic not in (None, "opening")]


def _brief(call: Call, seed: Seed) -> None:
    """All that the table may know from the start, of which the opening tells only a part."""
    tx, sections = call.tx, _briefing(seed)
    most = _MAX_BRIEFING // max(len(sections), 1)
    parts = [
        tx.say("games.section", heading=each.heading[:80], text=_shown(each.text, most))
        for each in sections
    ]
    call.reply.post("notice", join(parts, "\n\n") or tx.say("games.no_briefing"))


def _shown(text: str, most: int) -> Markdown:
    """A section's prose, with its lists still lists."""
    lines = cut(text, most).split("\n")
    shown = (bullets([prose(each[2:])]) if each[:2] == "- " else prose(each) for each in lines)
    return Markdown("\n".join(shown))


async def _seed_names(call: Call) -> list[tuple[str, str]]:
    library = await library_of(call)
    if not library.is_ready:  # A completion cannot wait for a shelf to be read.
        return call.matching((name, name) for name in library.names())
    return call.matching((f"{s.title} ({s.name})", s.name) for s in library.listed(call.tx.lang))


SEED = Option("seed", complete=_seed_names, reads_library=True)
