"""`/forgetme`: all of one person goes, and nothing of anyone else."""

from core.commands.declaration import Call, Command
from core.games import lifecycle
from core.games.forgetting import Forgetting, is_only_theirs
from core.games.forgetting_logs import erase_from_logs
from core.games.redaction import Redactor
from core.messages import Chat, Person
from core.store.records import Offer
from core.table.transaction import CHAT, TableTx
from core.turns import approval, closing
from core.turns.events import abandon, is_busy, send
from core.turns.machine import Abandon, Redact


async def forget_me(call: Call) -> None:
    tx, person = call.tx, call.sender
    if not call.option("confirmed"):
        call.confirm(tx.say("safety.forget"), tx.choice("safety.forget_yes", "forgetme"))
        return
    in_logs: dict[Chat, set[str]] = {chat: set() for chat in await tx.db.logs.chats_with(person)}
    for game in await tx.db.games.of_member(person, limit=None):
        table = await tx.visit(game.chat)
        if table.settings.log:
            names = (await Forgetting.read(tx.db, game, person)).names
            in_logs.setdefault(game.chat, set()).update(names)
        if table.settings.game == game.id:
            await _forget_at(table, person)
        elif is_only_theirs(game, person):
            await tx.db.erase.game(game)
        else:
            forgetting = await Forgetting.read(tx.db, game, person)
            await forgetting.erase_story(tx.db, game.left_in or table.lang)
            await tx.db.games.save_game(forgetting.game(game))
    for chat in await tx.db.characters.chats_of(person):
        await _forget_between_games(await tx.visit(chat), person)
    for chat, names in in_logs.items():
        await erase_from_logs(await tx.visit(chat), person, names)
    for each in tx.writes.tables:
        await each.save()
    await call.access.usage.save(tx.db)  # Or it would bring their name back.
    await tx.db.erase.person(person)
    call.reply.notice("safety.forgotten")


async def _forget_at(tx: TableTx, person: Person) -> None:
    before = tx.game
    if is_only_theirs(before, person):
        await abandon(tx, quietly=True)
        await lifecycle.delete(tx)
        return
    forgetting = await Forgetting.read(tx.db, before, person)
    waiting = await tx.db.inbox.actions(tx.chat)
    theirs = [each.input_id for each in waiting if each.character in forgetting.characters]
    await tx.db.inbox.finish(tx.chat, theirs)
    if (turn := tx.turn) and is_busy(tx):
        await send(tx, Abandon() if forgetting.acted_alone(turn) else Redact(forgetting.turn(turn)))
    await forgetting.erase_story(tx.db, tx.lang)
    tx.last_game = forgetting.game(before)
    for offer in await tx.db.offers.remove_all(tx.chat):
        if (
            person.key != offer.owner
            and offer.by_dm != (person.key,)
            and offer.epoch in (None, before.epoch)
        ):
            tx.writes.offers.append(_renewed(offer, tx.epoch, forgetting.redactor, person))
    if tx.game.over and not before.over:  # Nobody is left to keep it.
        await abandon(tx)
    elif before.is_kept_by(person) and tx.playing:
        tx.to(CHAT).notice("console.new_keeper", name=tx.game.keeper.name)
        await approval.withdraw(tx)
    elif tx.turn and tx.turn.phase in approval.PHASES:
        await approval.submit(tx, tx.turn)
    await closing.end_if_over(tx)
    tx.wake()  # The round may have been waiting for them.


async def _forget_between_games(tx: TableTx, person: Person) -> None:
    """A fight goes on without their character, and no button names it."""
    kept = tx.settings.fight
    others = {id: digest for id, digest in kept.players.items() if digest != person.digest}
    if others != kept.players:
        tx.configure(fight=kept.but(players=others, last_act=None))
    names = {person.name, *(each.name for each in await tx.db.characters.listed(person))}
    redactor = Redactor(names - {""}, (), (), seed={})
    for offer in await tx.db.offers.remove_all(tx.chat):
        if person.key != offer.owner and offer.by_dm != (person.key,):
            is_of_a_fight = any(each.command == "fight" for each in offer.choices)
            tx.writes.offers.append(
                _renewed(offer, offer.epoch or "", redactor, person) if is_of_a_fight else offer
            )


def _renewed(offer: Offer, epoch: str, redactor: Redactor, person: Person) -> Offer:
    """The others' buttons live on in the game's new epoch."""
    unnamed = redactor.unnamed
    choices = (
        each.but(
            label=unnamed(each.label), options={k: unnamed(v) for k, v in each.options.items()}
        )
        if "text" in each.options
        else each.but(label=unnamed(each.label))
        if each.command == "fight"
        else each
        for each in offer.choices
    )
    by_dm = tuple(key for key in offer.by_dm if key != person.key)
    return offer.but(choices=tuple(choices), by_dm=by_dm, epoch=offer.epoch and epoch)


COMMANDS = (Command("forgetme", forget_me, anywhere=True),)
