"""Discord's HTTP API and gateway on loopback, with its rate limits, which simcord goes round.

It knows only what a turn and a roll need. Table `n` is a server with one channel and one player.
"""

import asyncio
import json
import time
from collections import Counter, defaultdict
from itertools import count

import discord
import yarl
from aiohttp import web

from tests.doubles.allowances import Bucket, Window, refusal

TOKEN = "a-token-that-no-output-may-hold"
APPLICATION = "4242"
BOT = {"id": APPLICATION, "username": "Talekeeper", "discriminator": "0", "avatar": None}

_MEMBER = {"roles": [], "joined_at": None, "flags": 0}
_LISTS = ("embeds", "attachments", "components", "mentions", "mention_roles")
_MESSAGE = {"type": 0, "content": "", **{name: [] for name in _LISTS}}
_EVERYTHING = str(discord.Permissions.all().value)


def point_at(url, put=setattr):
    """Make discord.py talk to a `LimitedDiscord`. A test passes `monkeypatch.setattr`."""
    put(discord.http.Route, "BASE", f"{url}/api")
    put(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(url))


def ids_of(table):
    """Its server's, its channel's and its player's."""
    return tuple(str(n * 10**6 + table) for n in (1, 2, 3))


def _player(table):
    return BOT | {"id": ids_of(table)[2], "username": "Player"}


def _json(body, status=200, headers=None):
    """discord.py takes a content type with a charset for text."""
    data = json.dumps(body).encode()
    return web.Response(body=data, status=status, headers=headers, content_type="application/json")


class LimitedDiscord:
    """Allows 50 requests a second in all, and 5 in 5 seconds on each route of a channel or webhook.

    Answers to interactions are exempt, as documented. Discord publishes no figure for a route.
    """

    def __init__(self, tables=0, round_trip=0, now=time.monotonic):
        self.messages = defaultdict(dict)  # For each table, the text of each of the bot's, by id.
        self.requests = Counter()  # By what they do. `refused` are those over a limit.
        self.on_write = lambda table, text: None
        self._tables, self._round_trip, self._now = tables, round_trip, now
        self._overall = Bucket(50, 50)
        self._routes = defaultdict(lambda: Window(5, 5))
        self._socket = None
        self._ids, self._sequence = count(10**7), count(1)

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/api/{path:.*}", self._serve)
        self._runner = web.AppRunner(app, shutdown_timeout=0.01, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def write(self, table, text):
        server, channel, _ = ids_of(table)
        where = {"id": str(next(self._ids)), "guild_id": server, "channel_id": channel}
        said = {"author": _player(table), "member": _MEMBER, "content": text}
        await self._dispatch("MESSAGE_CREATE", _MESSAGE | where | said)

    async def slash(self, table, command, **options):
        (server, channel, _), id = ids_of(table), str(next(self._ids))
        given = [{"name": name, "type": 3, "value": value} for name, value in options.items()]
        interaction = {
            **{"id": id, "type": 2, "version": 1, "application_id": APPLICATION},
            **{"token": f"{channel}-{id}", "attachment_size_limit": 10 * 2**20},
            **{"guild_id": server, "channel": {"id": channel, "type": 0}},
            "member": _MEMBER | {"user": _player(table), "permissions": "0"},
            "data": {"id": "1", "type": 1, "name": command, "options": given},
        }
        await self._dispatch("INTERACTION_CREATE", interaction)

    async def _gateway(self, request):
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            if (op := frame.json()["op"]) == 1:
                await socket.send_json({"op": 11})
            elif op == 2:
                await self._introduce()
        return socket

    async def _introduce(self):
        servers = [{"id": ids_of(n)[0], "unavailable": True} for n in range(self._tables)]
        ready = {"user": BOT, "guilds": servers, "application": {"id": APPLICATION, "flags": 0}}
        session = {"session_id": "1", "resume_gateway_url": self.url, "shard": [0, 1]}
        await self._dispatch("READY", ready | session)
        for server, channel, player in map(ids_of, range(self._tables)):
            details = {
                **{"id": server, "name": "A server", "owner_id": player, "unavailable": False},
                **{"preferred_locale": "en-US", "members": [_MEMBER | {"user": BOT}]},
                "roles": [{"id": server, "name": "@everyone", "permissions": _EVERYTHING}],
                "channels": [{"id": channel, "type": 0, "name": "table", "position": 0}],
            }
            await self._dispatch("GUILD_CREATE", details)

    async def _dispatch(self, event, data):
        if self._socket is not None and not self._socket.closed:
            number = next(self._sequence)
            await self._socket.send_json({"op": 0, "t": event, "s": number, "d": data})

    async def _serve(self, request):
        path, body = request.match_info["path"].split("/"), {}
        if request.content_type == "multipart/form-data":
            body = json.loads((await request.post())["payload_json"])
        elif request.can_read_body:
            body = await request.json()
        await asyncio.sleep(self._round_trip / 2)
        if path[0] == "interactions" or path[:2] == ["webhooks", APPLICATION]:
            response = _json(self._answer_interaction(request.method, path, body))
        else:
            response = await self._within_limits(request.method, path, body)
        await asyncio.sleep(self._round_trip / 2)
        return response

    async def _within_limits(self, method, path, body):
        bucket = "-".join([method, *(each for each in path if not each.isdigit())])
        route, now = self._routes[bucket, path[1]], self._now()
        if wait := refusal(now, self._overall, route):
            self.requests["refused"] += 1
            refused = {"retry_after": wait, "global": not route.wait(now)}
            return _json(refused, 429, {"Via": "1.1 google"})
        limits = {"Bucket": bucket, "Limit": route.size, "Remaining": route.left}
        limits["Reset-After"] = route.frees_in(now)
        headers = {f"X-RateLimit-{name}": str(value) for name, value in limits.items()}
        return _json(await self._answer(method, path, body), headers=headers)

    def _answer_interaction(self, method, path, body):
        self.requests["interaction"] += 1
        if path[0] == "interactions":
            return {"interaction": {"id": path[1], "type": 2}}
        channel, id = path[2].split("-")
        if method == "DELETE":
            return {}
        return self._keep(channel, id if method == "PATCH" else next(self._ids), body)

    async def _answer(self, method, path, body):
        kind, answer = "other", {}
        match method, *path:
            case "GET", "users", "@me":
                answer = BOT
            case "GET", "oauth2", "applications", "@me":
                blank = ("description", "icon", "bot_public", "bot_require_code_grant")
                answer = dict.fromkeys(blank) | {"id": APPLICATION, "owner": _player(0)}
                answer |= {"name": "Talekeeper", "verify_key": ""}
            case "GET", "gateway", "bot":
                answer = {"url": self.url, "shards": 1, "session_start_limit": {}}
            case "GET", "channels", channel, "webhooks":
                answer = [self._webhook(channel)]
            case "PATCH", "webhooks", channel, _:
                answer = self._webhook(channel)
            case "POST", "channels", _, "typing":
                kind = "typing"
            case ("POST", "channels", channel, "messages") | ("POST", "webhooks", channel, _):
                kind, answer = "send", self._keep(channel, next(self._ids), body)
                await self._dispatch("MESSAGE_CREATE", answer)
            case "PATCH", _, channel, *_, "messages", id:
                kind = "edit" if "content" in body else "buttons"
                answer = self._keep(channel, id, body)
                await self._dispatch("MESSAGE_UPDATE", answer)
            case "DELETE", "channels", channel, "messages", id:
                self.messages[int(channel) % 10**6].pop(id, None)
        self.requests[kind] += 1
        return answer

    def _webhook(self, channel):
        return {"id": channel, "type": 1, "token": "webhook", "channel_id": channel, "user": BOT}

    def _keep(self, channel, id, body):
        """A message from before this server began can be edited too."""
        table, id = int(channel) % 10**6, str(id)
        if "content" in body:
            embedded = (each.get("description", "") for each in body.get("embeds", ()))
            text = "\n".join([body["content"] or "", *embedded]).replace("\u2060", "")
            self.messages[table][id] = text
            self.on_write(table, text)
        where = {"id": id, "channel_id": channel, "guild_id": ids_of(table)[0]}
        shown = {name: body[name] for name in ("content", "embeds", "components") if body.get(name)}
        return _MESSAGE | where | shown | {"author": BOT | {"bot": True}}
