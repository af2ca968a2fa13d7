"""Workers that die, freeze, stop, are missing or are unfit."""

import asyncio
import signal
import socket

import httpx
import pytest
from sqlalchemy import make_url

from bot.service.monitor import Monitor
from bot.settings import MonitorSettings
from bot.wiring import open_engine
from core.locales import Refusal
from core.store.postgres import Postgres
from core.workers.queue import WORKER
from tests.doubles.club import DM, until
from tests.doubles.databases import Cable, needs_postgres, with_sql
from tests.doubles.model import Say, held
from tests.doubles.pooler import needs_pgbouncer, pooler
from tests.doubles.program import read_until, talekeeper
from tests.doubles.rulings import attempt, checked, gold, outcome
from tests.workers.team import Team

pytestmark = needs_postgres

PAYS = outcome("It is paid.", gold(-3))
KEPT = "What you sent is kept"


def sql(url, statement):
    return with_sql(url, lambda db: db.exec_driver_sql(statement))


async def test_a_killed_workers_turn_goes_on_and_its_draft_is_taken_away(gateway, model):
    process = await gateway.hire_process()
    model.rules(checked(PAYS, PAYS, PAYS))
    model.will("narrator", Say("Half a story is written, and no more of it.", stall_after=5))
    turn = gateway.begin("ann", "I haggle")
    await until(lambda: gateway.drafts)
    await gateway.hire()

    process.kill()
    heard = await turn

    assert heard.kinds == ["roll", "story", "notice"]
    assert gateway.drafts[0].id in gateway.discarded
    assert len(model.asked("ruling")) == 1
    assert "Gold: 7/100" in await gateway.status()


async def test_a_frozen_worker_loses_its_turn_and_adds_nothing_when_it_thaws(gateway, model):
    process = await gateway.hire_process()
    model.rules(checked(PAYS, PAYS, PAYS))
    model.will("outcome", late := held({"actions": [outcome("Too late.", gold(-5))]}))
    model.will("outcome", in_time := held({"actions": [PAYS]}))
    turn = gateway.begin("ann", "I haggle")
    await late.asked.wait()
    process.send_signal(signal.SIGSTOP)

    async with gateway.worker() as other:
        await in_time.asked.wait()
        late.release.set()  # Its answer comes first, to a turn that is just as it left it.
        process.send_signal(signal.SIGCONT)
        await until(lambda: other.vitals().census.workers == 2)
        in_time.release.set()
        assert (await turn).kinds == ["roll", "story", "notice"]

    assert "Gold: 7/100" in await gateway.status()
    assert "The rain keeps falling" in await gateway.say("ann", "I wait")


async def test_a_worker_frozen_inside_a_transaction_does_not_keep_the_table(team, database):
    frozen = Postgres(make_url(database))
    frozen.application = WORKER
    holding = frozen.begin()
    await (await holding.__aenter__()).lock("club:chat:table")

    assert "The rain keeps falling" in await team.say("ann", "I wait")
    await asyncio.gather(holding.__aexit__(None, None, None), return_exceptions=True)
    await frozen.aclose()


async def test_on_sigterm_a_worker_tells_its_turn_and_takes_no_other(gateway, model):
    process = await gateway.hire_process()
    await gateway.say("ann", "/newgame manor", "next door")
    model.will("narrator", slow := held("The toll is paid."))
    turn = gateway.begin("ann", "I pay")
    await slow.asked.wait()

    process.terminate()
    await read_until(process.stderr, "Stopping")
    other = gateway.begin("ann", "I wait", "next door")
    await until(lambda: gateway.engine.vitals().census.queue_depth)
    slow.release.set()

    assert "The toll is paid" in await turn
    assert await process.wait() == 0
    assert len(model.asked("ruling")) == 1
    await gateway.hire()
    assert "The rain keeps falling" in await other


async def test_with_no_worker_players_and_the_operator_are_told_and_nothing_is_lost(gateway):
    async with gateway.worker():
        await gateway.say("bob", "/join")
        await gateway.say("ann", "/newgame manor lang:zh", "茶馆")
    turns = [gateway.begin("bob", "/whisper I steal", DM), gateway.begin("ann", "我等", "茶馆")]
    await until(lambda: KEPT in gateway.heard.by_dm("bob") and "已保存" in gateway.heard)
    assert KEPT not in gateway.heard.in_chat()
    turns.append(gateway.begin("ann", "I knock"))
    await until(lambda: KEPT in gateway.heard.in_chat())
    assert (await gateway.say("ann", "/roll 1d6")).kinds == ["roll"]

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (monitor := Monitor()).engine = gateway.engine
    client = httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}")
    async with monitor.serving(MonitorSettings(port=port)), client:
        health = (await client.get("/health")).json()
        assert (health["status"], health["queue_depth"]) == ("no workers", 2)
        assert health["queue_age_seconds"] > 1
        await gateway.hire()
        await asyncio.gather(*turns)
        await until(lambda: gateway.engine.vitals().census == (1, 0, 0))
        assert "talekeeper_workers 1.0" in (await client.get("/metrics")).text

    assert gateway.heard.text.count(KEPT) == 2
    assert gateway.heard.text.count("The rain keeps falling") == 3


async def test_a_turn_told_while_the_gateway_was_away_is_delivered_once(team, model):
    model.will("narrator", slow := held("The toll is paid."))
    turn = team.begin("ann", "I pay")
    await slow.asked.wait()
    await team.__aexit__()
    await asyncio.wait([turn])
    slow.release.set()

    await team.restart()

    assert team.heard.text.count("The toll is paid") == 1
    assert len(model.asked("narrator")) == 1


async def test_gateway_and_worker_outlast_the_database(settings, database, model):
    model.always["ruling"] = {"actions": [attempt(gold(-3))]}
    model.will("narrator", slow := held("Lost words."))
    async with (
        Cable(database) as cable,
        Team(settings(model).but(database_url=cable.url)) as team,
        team.worker() as worker,
    ):
        await team.say("ann", "/newgame manor")
        turn = team.begin("ann", "I pay")
        await slow.asked.wait()
        cable.cut()
        slow.release.set()
        await until(lambda: not (worker.vitals().database_up or team.engine.vitals().database_up))
        cable.plugged_in = True

        await until(lambda: "The rain keeps falling" in team.heard and turn.done())
        await until(lambda: team.engine.vitals().database_up)
        assert "Gold: 7/100" in await team.status()


async def test_a_worker_older_than_the_database_lands_nothing_and_stops(gateway, database, model):
    process = await gateway.hire_process()
    model.will("ruling", slow := held({"actions": [attempt(gold(-3))]}))
    turn = gateway.begin("ann", "I pay")
    await slow.asked.wait()

    await sql(database, "UPDATE alembic_version SET version_num = '9999'")
    slow.release.set()

    await read_until(process.stderr, "upgrade Talekeeper")
    assert await process.wait() == 1
    assert "Gold: 10/100" in await gateway.status()
    assert not turn.done()
    code, _, err = await talekeeper("worker", DATABASE_URL=database)
    assert (code, "a newer Talekeeper" in err) == (1, True)


async def test_a_newer_worker_leaves_the_migration_to_the_gateway(settings, database, capsys):
    from core.store.versions import formats, migrate

    await with_sql(database, lambda db: migrate(db, formats()[1]))
    opening = open_engine(settings(), role="worker")
    worker, said = asyncio.create_task(opening.__aenter__()), []
    await until(lambda: said.append(capsys.readouterr().err) or "to migrate it" in "".join(said))

    async with Team(settings()):
        await worker
        await opening.__aexit__(None, None, None)


async def test_a_worker_without_the_gateways_model_stops_and_leaves_the_turn(gateway, settings):
    turn = gateway.begin("ann", "I wait")
    async with open_engine(settings(), role="worker") as worker:
        with pytest.raises(Refusal, match="this worker has none"):
            await worker.work()

    await gateway.hire()
    assert "The rain keeps falling" in await turn


async def test_a_turn_that_waits_is_played_with_the_model_that_is_added(settings, model):
    async with Team(settings()) as team:
        await team.say("ann", "/newgame manor")
        turn = team.begin("ann", "I wait")
        await until(lambda: team.engine.vitals().census.queue_depth)
    await asyncio.wait([turn])

    async with Team(settings(model)) as team, team.worker():
        await until(lambda: "The rain keeps falling" in team.heard)


@needs_pgbouncer
async def test_workers_play_through_a_session_pooler_and_refuse_the_other_kind(settings, model):
    direct = settings(model)
    async with (
        pooler(direct.database_url, pool_mode="session") as url,
        Team(direct.but(database_url=url)) as team,
        team.worker(),
    ):
        await team.say("ann", "/newgame manor")
        assert "The rain keeps falling" in await team.say("ann", "I wait")

    async with pooler(direct.database_url, pool_mode="transaction") as url:
        code, _, err = await talekeeper("worker", DATABASE_URL=url)
    assert (code, "pool_mode = session" in err, "Traceback" in err) == (1, True, False)
