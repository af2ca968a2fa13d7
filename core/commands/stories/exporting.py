"""`/export`: the story as the asker knows it or, for the keeper, the whole game."""

from functools import partial

from core.commands.declaration import Call, Command, Compute, Option, Slow, Step
from core.commands.play.keeper_dm import YES, look, would_spoil
from core.commands.play.whispers import games_of
from core.commands.rights import require_unblocked_at
from core.content.importing.game_file import SUFFIX, write_game
from core.content.importing.result import slug
from core.games.exporting import Snapshot
from core.games.transcript import Transcript
from core.locales import Refusal
from core.messages import Button, File, Person, join
from core.store.records import Game
from core.table.transaction import TableTx
from core.table.translations import translated_view
from core.world.views import view

_WHOLE = ("game", "full", "all", "whole", "游戏", "完整")
_STORY = ("", "story", "transcript", "故事")


async def export(call: Call) -> Slow | None:
    what, _, rest = call.option("what").lower().partition(" ")
    if what in _STORY:
        return await _transcripts(call, await _table(call, as_keeper=False))
    if what in _WHOLE:
        return await _whole_game(call, confirmed=rest in YES or call.input.confirmed)
    raise Refusal("exports.how")


async def _table(call: Call, as_keeper: bool) -> TableTx:
    """This chat's or, in a DM with no game running, the one where the sender last had a place."""
    tx, pressed = call.tx, call.option("game")
    if (tx.playing or not tx.chat.private) and pressed in ("", tx.game.id):
        return tx
    if not tx.chat.private:
        raise Refusal("play.stale_button")
    games = [game for game in await games_of(call) if pressed in ("", game.id)]
    if as_keeper:
        games.sort(key=lambda game: not game.is_kept_by(call.sender))
    if games:
        return await tx.visit(games[0].chat)
    raise Refusal("play.stale_button" if pressed else "play.no_game")


async def _transcripts(call: Call, table: TableTx) -> Slow:
    """In a group, one for the table and, if the asker knows more, one for them."""
    db, game, world = table.db, table.game, await table.world()
    live = {id for id, entry in (await db.saves.tree(game.id)).items() if entry.live}
    told = [note for note in await db.copy.notes(game.id) if note.entry in live]
    turns, seat = await db.copy.live_turns(game.id), game.seats.get(call.sender.key)
    theirs = [id for id, owner in game.owners.items() if owner.key == call.sender.key]
    shared = Transcript(translated_view(game, view(world, "table")), (), told, turns)
    seen = translated_view(game, view(world, (seat.character,))) if seat else shared.seen
    own = Transcript(seen, theirs, told, turns)
    copies: list[tuple[Person | None, Transcript]] = [(None, own)]
    if not call.tx.chat.private:
        knows_more = own.tellings != shared.tellings or own.seen.clues != shared.seen.clues
        copies = [(None, shared), *[(call.sender, own)] * knows_more]
    return Compute(partial(_write_transcripts, game, copies))


def _write_transcripts(game: Game, copies: list[tuple[Person | None, Transcript]]) -> Step:
    texts = [transcript.text() for _, transcript in copies]

    async def send(call: Call) -> None:
        tx = call.tx
        for (to, transcript), text in zip(copies, texts, strict=True):
            title = transcript.seen.title
            file = File(name=f"{slug(title) or 'story'}.txt", data=text.encode())
            key = "exports.own_story" if to or tx.chat.private else "exports.story"
            offered = game.is_kept_by(call.sender) and not to
            buttons = _whole_game_button(call, game, "exports.whole", "game") if offered else ()
            caption = tx.say(key, title=title, turn=transcript.seen.turn)
            (tx.to(to) if to else call.reply).post(
                "secret" if to else "notice", caption, file=file, buttons=buttons
            )

    return send


def _whole_game_button(call: Call, game: Game, label: str, what: str) -> tuple[Button, ...]:
    choice = call.tx.choice(label, "export", what=what, game=game.id)
    return call.reply.offer(choice, owner=call.sender.key)


async def _whole_game(call: Call, confirmed: bool) -> Slow | None:
    table = await _table(call, as_keeper=True)
    game = table.game
    call.require_keeper(game)
    await require_unblocked_at(call, table)
    if would_spoil(table) and not (confirmed or game.over):
        yes = _whole_game_button(call, game, "exports.spoilers_yes", "game confirm")
        call.reply.post("notice", table.say("exports.spoilers"), buttons=yes)
        return None
    if table.turn and table.turn.brief:
        raise Refusal("play.busy")
    return Compute(partial(_write_game, await Snapshot.take(table)))


def _write_game(snapshot: Snapshot) -> Step:
    game, title = snapshot.game, snapshot.world.seed.title
    data = write_game(snapshot.file())
    file = File(name=f"{slug(title) or 'game'}-{game.turn}{SUFFIX}", data=data)

    async def send(call: Call) -> None:
        table = await call.tx.visit(game.chat)
        if table.settings.game != game.id or not table.game.is_kept_by(call.sender):
            raise Refusal("play.busy")
        lines = [table.say("exports.game", title=title, turn=game.turn)]
        if snapshot.media_left_out:
            lines.append(table.say("exports.media_left", count=snapshot.media_left_out))
        call.tx.to(call.sender).post("secret", join(lines), file=file)
        look(call, table, "exports.looked")

    return send


COMMANDS = (Command("export", export, (Option("what", choices=("story", "game")),), in_order=True),)
