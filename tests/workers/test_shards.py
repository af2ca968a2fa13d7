"""Several gateways share one platform, as they do Discord."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from adapters.discord.shards import OwnShards
from bot.settings import load_settings
from bot.wiring import open_engine
from core.locales import Refusal
from core.messages import Chat, Venue
from tests.discord.server import Server
from tests.doubles.club import DM, Club, until
from tests.doubles.databases import needs_postgres
from tests.doubles.model import Say, held
from tests.workers.team import Team

HALL = {"venue": Venue(id="hall")}


class Half(Team):
    """One has the DMs, and the other every group."""

    def __init__(self, settings, has_dms):
        super().__init__(settings)
        self.asks_for, self.has_dms, self.tried = {"shard": self}, has_dms, []

    def serves(self, chat, venue):
        return chat.private == self.has_dms

    def tried_elsewhere(self, dm, advice):
        self.tried.append((dm.text, advice))


@pytest.fixture
async def halves(settings, model):
    async with Half(settings(model), True) as dms, Half(settings(model), False) as groups:
        await groups.say("ann", "/newgame manor", **HALL)
        async with groups.worker():
            await groups.say("bob", "/join", **HALL)
            groups.heard.clear()
            yield dms, groups
    assert all(each.to.private for each in dms.heard + dms.drafts)
    assert not any(each.to.private for each in groups.heard + groups.drafts)


@needs_postgres
async def test_a_dm_goes_out_once_through_the_gateway_that_has_the_dms(halves, model):
    dms, groups = halves
    await groups.say("ann", "/secrets", **HALL)
    assert dms.heard.text.count("foxglove") == 1
    assert set(groups.tried) == {("", None)}

    model.will("consult", Say("It was the housekeeper, of course.", pause=0.1))
    await groups.say("ann", "/keeper Who did it?", **HALL)
    assert dms.drafts[0].id == dms.heard[-1].id

    dms.closed_dms.add("ann")
    await groups.say("ann", "/secrets", **HALL)
    assert groups.tried[-1] == ("", "delivery.open_dms")
    await until(lambda: "I have a private message for you" in groups.heard)


@needs_postgres
async def test_a_dm_acts_on_and_stops_a_table_of_another_gateway(halves, model):
    dms, groups = halves
    assert "The rain keeps falling" in await dms.say("bob", "/whisper I steal", DM)

    model.will("narrator", Say("A spider drops on to your hand, and then more.", stall_after=5))
    turn = groups.begin("ann", "I reach in", **HALL)
    await until(lambda: groups.drafts)
    await dms.say("bob", "/x", DM)
    await until(lambda: groups.discarded and groups.heard)
    await turn
    assert "spider" not in groups.heard


@needs_postgres
async def test_a_gateway_that_starts_again_takes_up_only_its_own(halves, model):
    dms, groups = halves
    model.will("narrator", slow := held("The toll is paid."))
    turn = groups.begin("ann", "I pay", **HALL)
    await slow.asked.wait()
    await dms.restart()
    await dms.__aexit__()
    slow.release.set()
    assert (await turn).text.count("The toll is paid") == 1

    await groups.say("ann", "/secrets", **HALL)
    assert (await dms.restart()).text.count("foxglove") == 1


@needs_postgres
@pytest.mark.parametrize("rival", ["1-2/4", "0/2", None])
async def test_no_two_processes_have_the_same_servers(settings, capsys, rival):
    def gateway(shards):
        own = settings().but(discord=settings().discord.but(shards=shards))
        return open_engine(own, lease="bots", role="gateway" if shards else None)

    async with AsyncExitStack() as later:
        async with gateway("0,1/4"), gateway("2-3/4"):
            opening, said = asyncio.create_task(later.enter_async_context(gateway(rival))), []
            await until(lambda: said.append(capsys.readouterr().err) or "Waiting" in "".join(said))
        await opening


@needs_postgres
async def test_on_discord_a_shard_plays_its_servers_and_knows_that_a_dm_went(settings, model):
    dms = Club(settings(model))
    async with (
        open_engine(dms.settings, role="gateway") as first,
        Team(dms.settings).worker(),
        Server(dms.settings, shard=1) as server,
    ):
        await first.attach("discord", dms, shard=OwnShards(server.env.bot, None, [0], 2))
        await server.ann.slash(server.table, "newgame", seed="manor")
        await server.ann.slash(server.table, "act", text="I wait")
        await until(lambda: "The rain keeps falling" in server.seen())
        asked = await server.ann.slash(server.table, "secrets")

        assert asked.response.content == "I have answered you by DM."
        assert "foxglove" in dms.heard and not server.dms(server.ann)
        assert all(each.to.private for each in dms.heard)
        server.check_manners()


def test_a_server_is_on_the_shard_that_discord_gives_it():
    thread, server = Chat(platform="discord", id="1"), Venue(id=str(7 << 22))
    assert [OwnShards(None, None, [n], 4).serves(thread, server) for n in range(4)] == [0, 0, 0, 1]


@pytest.mark.parametrize("shards", ["4/4", "3-1/4", "0", "a/2", "0/0"])
def test_shards_that_cannot_be_are_refused_with_an_example(shards):
    with pytest.raises(Refusal, match=r"from --shards.*0-3/8"):
        load_settings(None, {"discord.shards": shards})
