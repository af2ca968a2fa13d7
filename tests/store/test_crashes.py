import asyncio
import json
import resource
import signal

import pytest

from tests.doubles.databases import Cable, needs_postgres, needs_sqlite
from tests.doubles.model import held
from tests.doubles.program import line, read_until, say, start, talekeeper
from tests.doubles.rulings import attempt, gold

PAY = {"actions": [attempt(gold(-3))]}


@pytest.fixture
async def bot(database, model):
    """Starts `talekeeper pipe` on this test's database."""
    running = []

    async def begin(**env):
        env = {"DATABASE_URL": database, "OPENAI_BASE_URL": model.url, **env}
        running.append(await start("pipe", **env))
        return running[-1]

    yield begin
    for process in running:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def test_killed_at_every_step_of_a_turn_it_loses_and_doubles_nothing(database):
    arguments = ("--every-step", "--database", database)
    code, out, err = await talekeeper(*arguments, module="benchmarks.service.crashes")
    assert code == 0, err
    counts = json.loads(out)
    assert counts["kills"] > 10
    assert [counts[fault] for fault in ("lost", "doubled", "stuck", "errors")] == [0, 0, 0, 0]


async def test_a_second_process_waits_and_takes_over_from_the_first(bot, model):
    old = await bot()
    await say(old, "m1", "/newgame manor")
    for turn, (how, code) in enumerate([(signal.SIGKILL, -9), (signal.SIGTERM, 0)], 1):
        story, calls = f"Toll {turn} is paid", len(model.asked("narrator"))
        model.will("ruling", PAY)
        model.will("narrator", slow := held(story))
        model.always["narrator"] = story
        old.stdin.write(line(f"pay{turn}", "I pay").encode())
        await slow.asked.wait()
        new = await bot()
        await read_until(new.stderr, "Waiting to take over")
        assert len(model.asked("narrator")) == calls + 1

        old.send_signal(how)
        await asyncio.sleep(0.2)
        slow.release.set()
        drained = (await old.stdout.read()).decode()
        assert await old.wait() == code
        resumed = await say(new, f"pay{turn}", "I pay") + await say(new, f"look{turn}", "/status")
        assert (drained.count(story), resumed.count(story)) == ((0, 1) if code else (1, 0))
        assert f"Gold: {10 - 3 * turn}/100" in resumed
        assert len(model.asked("ruling")) == turn
        old = new


@needs_sqlite
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="It needs Linux")
async def test_a_turn_waits_out_a_full_disk(bot, model):
    model.will("ruling", slow := held(PAY), PAY)
    process = await bot()
    await say(process, "m1", "/newgame manor")
    process.stdin.write(line("m2", "I pay").encode())
    await slow.asked.wait()

    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    slow.release.set()
    await read_until(process.stdout, "What you sent is kept")
    assert "may not have counted" in await say(process, "m3", "I pay twice")

    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    await read_until(process.stdout, "The rain keeps falling")
    assert "Gold: 7/100" in await say(process, "m4", "/status", until="Gold: ")
    assert "twice" not in model.shown("ruling")


@needs_postgres
@pytest.mark.parametrize("role", ["ruling", "narrator"])
async def test_a_turn_waits_for_a_database_that_has_gone_away(bot, database, model, role):
    model.always["ruling"] = PAY
    model.will(role, slow := held(PAY if role == "ruling" else "Lost words."))
    async with Cable(database) as cable:
        process = await bot(DATABASE_URL=cable.url)
        await say(process, "m1", "/newgame manor")
        process.stdin.write(line("m2", "I pay").encode())
        await slow.asked.wait()
        cable.cut()
        slow.release.set()
        await read_until(process.stdout, "What you sent is kept")

        cable.plugged_in = True
        await read_until(process.stdout, "The rain keeps falling")
        assert "Gold: 7/100" in await say(process, "m3", "/status", until="Gold: ")


@needs_postgres
async def test_one_that_has_lost_its_lock_to_another_writes_nothing_more(bot, database):
    async with Cable(database) as cable:
        old = await bot(DATABASE_URL=cable.url)
        await say(old, "m1", "/newgame manor")
        new = await bot()
        await read_until(new.stderr, "Waiting to take over")
        cable.cut()
        assert "Harrow Manor" in await say(new, "m2", "/status")

        cable.plugged_in = True
        assert "may not have counted" in await say(old, "m3", "/save stale")
        assert "stale" not in await say(new, "m4", "/saves")
