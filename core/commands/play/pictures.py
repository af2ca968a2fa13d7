"""Pictures on request: the map, the keeper's diagrams and past handouts; and how much is staged."""

from functools import partial

from core.commands.declaration import Call, Command, Option, Slow, Step, WithPictures
from core.commands.play.keeper_dm import glance, would_spoil
from core.games import own_pictures
from core.locales import Refusal, nearest
from core.memory import recollection
from core.messages import Kind, bullets, join
from core.messages.words import phrase
from core.staging import charting, illustrations
from core.staging.illustrations import Illustration
from core.staging.picture_maker import PictureMaker
from core.staging.stager import TABLE
from core.store import notes
from core.store.records import Choice
from core.table.transaction import Readers
from core.world import charts
from core.world.basics import Audience, Picture, knows
from core.world.charts import Chart
from core.world.seed import Handout
from core.world.stage import stage

_FOR_KEEPERS = ("keeper", "plot", "clues")
_ALSO = {"all": "keeper", "全部": "keeper", "剧情": "plot", "线索": "clues", "确认": "confirm"}
_STATES = ("on", "text", "off")
_STATES_IN_CHINESE = dict(zip(("开", "文字", "关"), _STATES, strict=True))
_HANDOUTS_KEPT = 50
_HANDOUT_BUTTONS = 10

Paper = Handout | Picture
Answer = tuple[Kind, Readers, Illustration]


async def show_map(call: Call) -> Slow | None:
    tx, world = call.tx, await call.tx.world()
    typed = [_ALSO.get(word, word) for word in call.option("kind").lower().split()]
    if typed:
        return await _behind_the_screen(call, typed[0], "confirm" in typed)
    if not world.places:
        raise Refusal("staging.no_places")
    public, seat = charts.places(world, "table"), tx.game.seats.get(call.sender.key)
    own = charts.places(world, (seat.character,)) if seat and seat.present else public
    wanted: list[tuple[Kind, Readers, Chart]] = []
    if own == public or not call.input.by_dm:
        wanted.append(("staging", call.reply.readers, public))
    if own != public:
        wanted.append(("secret", call.sender, own))
    return _draw(call, "map", world.seed.title, wanted)


async def _behind_the_screen(call: Call, kind: str, confirmed: bool) -> Slow | None:
    tx, world = call.tx, await call.tx.world()
    if kind not in _FOR_KEEPERS:
        raise Refusal("staging.map_how")
    call.require_keeper()
    if would_spoil(tx) and not confirmed:
        show = tx.choice("keeper.show", "map", kind=f"{kind} confirm")
        call.reply.ask(tx.say("staging.spoilers", kind=kind), show, epoch=tx.epoch)
        return None
    if kind == "plot":
        world = await recollection.with_plan(tx.db, tx.game, world)
    make = {"plot": charts.plot, "clues": charts.clues}
    chart = make.get(kind, partial(charts.places, audience="screen"))(world)
    if not chart.points:  # That a story has no secrets is itself one.
        tx.to(call.sender).post("secret", tx.say(f"staging.none_{kind}"))
        return None
    glance(call)
    return _draw(call, kind, world.seed.title, [("secret", call.sender, chart)])


def _draw(call: Call, kind: str, title: str, wanted: list[tuple[Kind, Readers, Chart]]) -> Slow:
    lang, drawn = call.tx.lang, call.tx.settings.staging != "text"

    async def draw(pictures: PictureMaker) -> Step:
        piece = partial(charting.piece, pictures, lang, kind, title)
        return partial(_send, [(as_, to, await piece(chart, drawn)) for as_, to, chart in wanted])

    return WithPictures(draw)


async def _send(answers: list[Answer], call: Call) -> None:
    for kind, to, piece in answers:
        call.tx.to(to).post(kind, piece.text, file=piece.file)


async def handouts(call: Call) -> Slow | None:
    """List them, or show one again. What the sender alone was given stays in their DM."""
    seat = call.tx.game.seats.get(call.sender.key)
    public = await _given(call, TABLE)
    held = await _given(call, seat.character) if seat and seat.present else []
    own = [each for each in held if each not in public]
    if wanted := call.option("name"):
        paper = _named(wanted, [*public, *own])
        return _show_again(call, paper, call.reply.readers if paper in public else call.sender)
    if public or not (own and call.input.by_dm):
        _list(call, public, own=False)
    if own:
        _list(call, own, own=True)
    return None


async def _given(call: Call, audience: str) -> list[Paper]:
    """With those that are due, since staging may be off."""
    found = await call.tx.db.notes.last(
        call.tx.game.id, notes.handouts_of(audience), _HANDOUTS_KEPT
    )
    viewer: Audience = "table" if audience == TABLE else (audience,)
    due = stage(await call.tx.world(), viewer).handouts
    written = dict.fromkeys([*(Handout.model_validate_json(n.text) for n in found), *due.values()])
    posted = await own_pictures.shown(call.tx)
    return [*written, *(each for each in posted if not each.npc and knows(viewer, each.audience))]


def _named(wanted: str, papers: list[Paper]) -> Paper:
    titles = {each.title: each for each in papers}
    partly = [title for title in titles if phrase(wanted) in phrase(title)]
    title = wanted if wanted in titles else partly[0] if partly else nearest(wanted, titles)
    if title is None:
        raise Refusal("staging.no_such_handout")
    return titles[title]


def _list(call: Call, papers: list[Paper], own: bool) -> None:
    tx, to = call.tx, call.tx.to(call.sender) if own else call.reply
    lines = bullets(tx.say(_caption_key(each), title=each.title) for each in papers)
    heading = "staging.own_handouts" if own else "staging.handouts"
    text = join([tx.say(heading), lines]) if papers else tx.say("staging.no_handouts")
    choices = (
        Choice.of(each.title, "handouts", name=each.title) for each in papers[-_HANDOUT_BUTTONS:]
    )
    to.ask(text, *choices, kind="secret" if own else "notice", reusable=True)


def _caption_key(paper: Paper) -> str:
    return "own_pictures.caption" if isinstance(paper, Picture) else f"staging.{paper.kind}"


def _show_again(call: Call, paper: Paper, to: Readers) -> Slow:
    game, lang, drawn = call.tx.game, call.tx.lang, call.tx.settings.staging != "text"

    async def draw(pictures: PictureMaker) -> Step:
        if isinstance(paper, Picture):
            piece = illustrations.own_picture(lang, paper, await pictures.posted(game, paper.file))
        else:
            piece = await illustrations.handout(pictures, lang, paper, drawn)
        return partial(_send, [("staging", to, piece)])

    return WithPictures(draw)


async def set_staging(call: Call) -> None:
    tx, typed = call.tx, call.option("state").lower()
    if not call.tx.config.staging:
        raise Refusal("staging.disabled")
    if typed:
        if (state := _STATES_IN_CHINESE.get(typed, typed)) not in _STATES:
            raise Refusal("staging.how")
        call.require_keeper_in_game()
        tx.configure(staging=state)
    how = "" if typed else tx.say("staging.how")
    call.reply.post("notice", join([tx.say(f"staging.is_{tx.settings.staging}"), how]))


COMMANDS = (
    Command("map", show_map, (Option("kind", choices=_FOR_KEEPERS),), from_dm=True, common=True),
    Command("handouts", handouts, (Option("name"),), from_dm=True),
    Command("staging", set_staging, (Option("state", choices=_STATES),)),
)
