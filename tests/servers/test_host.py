"""The machine that the program runs on: its proxy, its certificates and its code page."""

import asyncio
import io
import os
import socket
import ssl

import httpx
import pytest
import trustme
from aiohttp import web
from discord.http import Route

from adapters.discord.client import GameClient
from adapters.telegram.connection import make_bot
from bot.cli import main
from bot.settings import Settings
from bot.setup.bot_probes import probe_bot
from bot.subcommands.fetching import fetch
from core.llm import ModelSettings
from core.llm.images import OpenAIPainter
from core.llm.painter import ImageSettings
from core.locales import Refusal
from core.proxies import proxy_for, respell_socks
from tests.discord.test_running import api, dead_end, engine, first_waits  # noqa: F401
from tests.doubles.images import FakeImages
from tests.doubles.proxy import FakeProxy
from tests.doubles.telegram import TOKEN, FakeTelegram

AFAR = "afar.invalid"


@pytest.fixture(autouse=True)
def no_names(monkeypatch):
    """A client that passes the proxy by fails here, and not at a name server."""

    def look_up(host, *more, real=socket.getaddrinfo, **options):
        assert host in ("127.0.0.1", b"127.0.0.1")
        return real(host, *more, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)


@pytest.fixture(params=["model", "images", "telegram", "discord", "doctor"])
async def service(request, model, connect, api, engine, monkeypatch):  # noqa: F811
    """A server's address, and a function that calls it at an address."""

    async def write(url):
        return await connect(base_url=url).drafts()

    async def paint(url):
        painter = OpenAIPainter(ImageSettings(name="easel", base_url=url), ModelSettings())
        picture = await painter.paint("A door", asyncio.get_running_loop().time() + 20)
        await painter.close()
        return picture

    async def greet(url):
        async with make_bot(TOKEN, url) as bot:
            return bot.username

    async def log_in(url):
        monkeypatch.setattr(Route, "BASE", url)
        async with GameClient(engine, print, reads_chatter=True) as client:
            await client.login(TOKEN)
            return client.user

    async def examine(url):
        monkeypatch.setattr(Route, "BASE", url)
        return (await probe_bot("discord", TOKEN, Settings()))[0].level == "ok"

    async with FakeImages() as images, FakeTelegram() as telegram:
        yield {
            "model": (model.url, write),
            "images": (images.url, paint),
            "telegram": (telegram.url, greet),
            "discord": (Route.BASE, log_in),
            "doctor": (Route.BASE, examine),
        }[request.param]


async def test_a_proxy_leads_to_other_machines_and_not_to_this_one(service, monkeypatch):
    url, call = service
    for scheme in ("http", "socks", "socks5"):
        async with FakeProxy(url) as proxy:
            monkeypatch.setenv("ALL_PROXY", f"{scheme}://{proxy.address}")
            assert await call(url)
            assert proxy.asked_for == set()
            assert await call(url.replace("127.0.0.1", AFAR))
            assert proxy.asked_for == {AFAR}


@pytest.mark.parametrize(
    "host", ["localhost:11434", "127.0.0.2", "[::1]", "lan.invalid", "10.1.2.3"]
)
def test_this_machine_and_those_in_no_proxy_are_reached_directly(monkeypatch, host):
    monkeypatch.setenv("HTTP_PROXY", "127.0.0.1:1")
    monkeypatch.setenv("NO_PROXY", "lan.invalid, 10.0.0.0/8")
    assert proxy_for(f"http://{host}/v1") is None
    assert proxy_for(f"http://{AFAR}/v1") == "http://127.0.0.1:1"


@pytest.mark.parametrize("proxy", ["socks4://ann:hunter2@127.0.0.1:1", "http://127.0.0.1:port"])
async def test_a_proxy_that_cannot_be_used_is_explained_and_not_quoted(connect, monkeypatch, proxy):
    monkeypatch.setenv("HTTPS_PROXY", proxy)
    for attempt in (lambda url: connect(base_url=url), fetch):
        with pytest.raises(Refusal, match="socks5://host:port") as refused:
            attempt(f"https://{AFAR}/")
        assert "hunter2" not in str(refused.value)


def test_the_client_for_downloads_takes_a_desktops_socks_proxy(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks://127.0.0.1:1/")
    respell_socks()
    httpx.Client().close()
    assert os.environ["ALL_PROXY"] == "socks5://127.0.0.1:1/"


async def test_discord_is_trusted_by_the_systems_certificates(engine, dead_end, monkeypatch):  # noqa: F811
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)

    async def answer(_):
        return web.Response(status=503)

    await (runner := web.ServerRunner(web.Server(answer))).setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=context).start()
    monkeypatch.setattr(Route, "BASE", f"https://127.0.0.1:{runner.addresses[0][1]}")
    (untrusted,), _ = await first_waits(engine, 1)
    with authority.cert_pem.tempfile() as file:
        monkeypatch.setenv("SSL_CERT_FILE", file)  # Too late for aiohttp's own context.
        (trusted,), _ = await first_waits(engine, 1)
    await runner.cleanup()
    assert "certificate cannot be trusted" in untrusted
    assert "503" in trusted


def test_doctor_can_be_redirected_on_windows(monkeypatch):
    monkeypatch.setattr("sys.argv", ["talekeeper", "doctor", "--config", "missing.toml"])
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(file := io.BytesIO(), "cp1252"))
    with pytest.raises(SystemExit, match="1"):
        main()
    assert "✗" in file.getvalue().decode()
