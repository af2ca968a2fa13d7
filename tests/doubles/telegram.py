"""A Bot API server on loopback. It holds a bot to Telegram's rules, as they are documented."""

import asyncio
import json
import math
import re
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partialmethod
from itertools import count

from aiohttp import web

from tests.doubles.allowances import Bucket, Window, refusal

TOKEN = "4242:a-token-that-no-output-may-hold"
BOT = {"id": 4242, "is_bot": True, "first_name": "Talekeeper", "username": "tale_bot"}

# What Telegram makes tappable by itself: a mention, a command or a domain.
_TAPPABLE = re.compile(r"(?<!\w)@\w{2,}|(?<![\w/<>])/[A-Za-z]\w*|[\w-]+\.[A-Za-z]{2,}")
_JSON_FIELDS = {
    *("entities", "caption_entities", "reply_markup", "link_preview_options"),
    *("commands", "allowed_updates"),
}
_NO_PREVIEW = {"is_disabled": True}
_WRITE = re.compile("send(?!ChatAction)|edit")


class Refused(Exception):
    def __init__(self, status, description, **parameters):
        self.status, self.description, self.parameters = status, description, parameters


def bad_request(why, **parameters):
    return Refused(400, f"Bad Request: {why}", **parameters)


def flood(seconds):
    return Refused(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def units(text):
    return len(text.encode("utf-16-le")) // 2


def buttons_in(reply_markup):
    return [button for (button,) in reply_markup["inline_keyboard"]] if reply_markup else []


@dataclass
class Post:
    """A message of the bot's, as it stands now."""

    id: int
    chat: int
    topic: int | None
    raw: str = ""
    entities: list = field(default_factory=list)
    buttons: list = field(default_factory=list)
    versions: list = field(default_factory=list)
    file: tuple | None = None  # How it is shown, its name and its bytes.
    pinned: bool = False

    @property
    def text(self):
        return self.raw.replace("\u2060", "")

    @property
    def tappable(self):
        return _TAPPABLE.findall(self.raw)

    def styled(self, style):
        data = self.raw.encode("utf-16-le")
        spans = ((e["offset"], e["length"]) for e in self.entities if e["type"] == style)
        found = (data[2 * at : 2 * (at + size)].decode("utf-16-le") for at, size in spans)
        return [each.replace("\u2060", "") for each in found]


@dataclass
class Group:
    bot_is_admin: bool = False
    ranks: dict = field(default_factory=dict)  # For a person's id: creator or administrator.
    topics: set = field(default_factory=set)
    closed_topics: set = field(default_factory=set)
    moved_to: int | None = None
    allows_files: bool = True


class FakeTelegram:
    def __init__(self, now=time.monotonic):
        self.privacy = True
        self.webhook = False
        self.groups = {}
        self.started = set()  # People who have written to the bot.
        self.blocked_by = set()
        self.posts = []
        self.files = {}  # What people have sent, by id.
        self.menus = {}
        self.calls = []  # (method, fields) of every request.
        self.writes = []  # (time, chat) of every send and edit.
        self.answered = []
        self.unconfirmed = []
        self.faults = defaultdict(deque)  # For a method: a `Refused`, a response, or None to pass.
        self.gates = {}  # For a method: an event that its answers wait for.
        self.limited = False  # Whether it refuses writes beyond the documented flood limits.
        self.refused = 0
        self._overall = Bucket(30, 30)
        self._chats = defaultdict(lambda: Bucket(20, 1))  # "Short bursts" are allowed.
        self._groups = defaultdict(lambda: Window(20, 60))
        self._now = now
        self._update_ids, self._query_ids, self._message_ids = count(1), count(1), count(1000)
        self._arrived = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=50_000_000)
        app.router.add_get("/file/bot{token}/{id}", self._download)
        app.router.add_post("/bot{token}/{method}", self._serve)
        self._runner = web.AppRunner(
            app, shutdown_timeout=0.01, handler_cancellation=True, access_log=None
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def write(self, user, chat, text, topic=None, reply_to=None, **extra):
        """Someone writes. Returns the update, or None if privacy mode keeps it from the bot."""
        message = self._envelope(next(self._message_ids), chat, topic) | {"from": user, **extra}
        if text is not None:
            message["caption" if extra.keys() & {"document", "photo"} else "text"] = text
        if reply_to:
            message["reply_to_message"] = self._describe(reply_to)
            message.setdefault("message_thread_id", reply_to.id)
        elif topic:
            opening = {"from": BOT, "forum_topic_created": {"name": "A topic", "icon_color": 0}}
            message["reply_to_message"] = self._envelope(topic, chat, topic) | opening
        if chat > 0:
            self.started.add(chat)
        elif self.privacy and not self.groups[chat].bot_is_admin:
            command = re.match(r"/\w+(?:@(\w+))?", text or "")
            if not reply_to and not (command and command[1] in (None, BOT["username"])):
                return None
        return self.push(message=message)

    def document(self, name, data, **claims):
        """For `write(..., document=)`, or in a list for `photo=`."""
        id = f"file{len(self.files)}"
        self.files[id] = data
        described = {"file_name": name, "file_size": len(data), "width": 1, "height": 1}
        return {"file_id": id, "file_unique_id": id, **described, **claims}

    def upgrade(self, user, group, supergroup):
        """A group becomes a supergroup, which numbers its messages from the start."""
        self.groups[supergroup] = replace(self.groups[group])
        self.groups[group].moved_to = supergroup
        self._message_ids = count(1000)
        for chat, news in (
            (group, {"migrate_to_chat_id": supergroup}),
            (supergroup, {"migrate_from_chat_id": group}),
        ):
            self.push(message=self._envelope(1, chat, None) | {"from": user, **news})

    def press(self, user, post, data):
        query = {"id": str(next(self._query_ids)), "from": user, "chat_instance": "1"}
        return self.push(callback_query=query | {"message": self._describe(post), "data": data})

    def push(self, **content):
        return self.redeliver({"update_id": next(self._update_ids), **content})

    def redeliver(self, update):
        """Offer an update, as Telegram does until a higher offset has confirmed it."""
        self.unconfirmed.append(update)
        self._arrived.set()
        return update

    def _envelope(self, id, chat, topic):
        where = {"id": chat, "type": "private" if chat > 0 else "supergroup"}
        in_topic = {"message_thread_id": topic, "is_topic_message": True} if topic else {}
        return {"message_id": id, "date": 1, "chat": where, **in_topic}

    def _describe(self, post):
        return self._envelope(post.id, post.chat, post.topic) | {"from": BOT, "text": post.raw}

    async def _serve(self, request):
        method, form = request.match_info["method"], await request.post()
        fields = {k: json.loads(v) if k in _JSON_FIELDS else v for k, v in form.items()}
        self.calls.append((method, fields))
        if method in self.gates:
            await self.gates[method].wait()
        handler = getattr(self, "_on_" + re.sub("([A-Z])", r"_\1", method).lower(), None)
        fault = self.faults[method].popleft() if self.faults[method] else None
        try:
            if isinstance(fault, web.Response):
                return fault
            if fault:
                raise fault
            if request.match_info["token"] != TOKEN:
                raise Refused(401, "Unauthorized")
            if handler is None:
                raise Refused(404, "Not Found")
            if self.limited and _WRITE.match(method):
                self._count_write(int(fields["chat_id"]))
            return web.json_response({"ok": True, "result": await handler(**fields)})
        except Refused as no:
            body = {"ok": False, "description": no.description, "parameters": no.parameters}
            return web.json_response(body | {"error_code": no.status}, status=no.status)

    def _count_write(self, chat):
        group = [self._groups[chat]] if chat < 0 else []
        if wait := refusal(self._now(), self._overall, self._chats[chat], *group):
            self.refused += 1
            raise flood(math.ceil(wait))

    async def _download(self, request):
        self.calls.append(("download", dict(request.match_info)))
        return web.Response(body=self.files[request.match_info["id"]])

    async def _on_get_file(self, file_id):
        if len(self.files[file_id]) > 20 * 2**20:
            raise bad_request("file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": file_id}

    async def _on_get_me(self):
        return BOT | {"can_read_all_group_messages": not self.privacy}

    async def _on_delete_webhook(self):
        self.webhook = False
        return True

    async def _on_set_my_commands(self, commands, language_code=None):
        for each in commands:
            if not re.fullmatch("[a-z0-9_]{1,32}", each["command"]):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 0 < len(each["description"]) <= 256:
                raise bad_request("command description is invalid")
        self.menus[language_code] = {each["command"]: each["description"] for each in commands}
        return True

    async def _on_get_updates(self, offset=0, **fields):
        if self.webhook:
            raise Refused(409, "Conflict: can't use getUpdates method while webhook is active")
        self.unconfirmed = [each for each in self.unconfirmed if each["update_id"] >= int(offset)]
        if not self.unconfirmed:
            self._arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), float(fields.get("timeout", 0)))
        return self.unconfirmed[:100]

    async def _on_answer_callback_query(self, callback_query_id):
        if callback_query_id in self.answered:
            raise bad_request("query is too old and response timeout expired")
        self.answered.append(callback_query_id)
        return True

    async def _on_get_chat_member(self, chat_id, user_id):
        group, user = self.groups[self._reach(chat_id)], int(user_id)
        ranks = group.ranks | ({BOT["id"]: "administrator"} if group.bot_is_admin else {})
        who = BOT if user == BOT["id"] else {"id": user, "is_bot": False, "first_name": "Someone"}
        member = {"status": ranks.get(user, "member"), "user": who}
        if user not in ranks:
            return member
        member["is_anonymous"] = False
        if ranks[user] == "creator":
            return member
        rights = (
            "be_edited manage_chat delete_messages manage_video_chats restrict_members "
            "promote_members change_info invite_users post_stories edit_stories delete_stories"
        )
        granted = {f"can_{right}": False for right in rights.split()}
        return member | granted

    async def _on_send_chat_action(self, chat_id, action, message_thread_id=None):
        self._reach(chat_id, message_thread_id)
        return True

    async def _on_send_message(self, chat_id, message_thread_id=None, **content):
        chat = self._reach(chat_id, message_thread_id)
        post = Post(next(self._message_ids), chat, message_thread_id and int(message_thread_id))
        self._fill(post, **content)
        self.posts.append(post)
        return self._describe(post)

    async def _send_file(self, form, chat_id, message_thread_id=None, caption="", **content):
        chat, sent = self._reach(chat_id, message_thread_id), content.pop(form)
        if not self.groups.get(chat, Group()).allows_files:
            raise bad_request(f"not enough rights to send {form}s to the chat")
        if units(caption) > 1024:
            raise bad_request("message caption is too long")
        post = Post(next(self._message_ids), chat, message_thread_id and int(message_thread_id))
        post.file = (form, sent.filename, sent.file.read())
        self._fill(post, caption, _NO_PREVIEW, content.pop("caption_entities", ()), **content)
        self.posts.append(post)
        return self._describe(post)

    _on_send_photo = partialmethod(_send_file, "photo")
    _on_send_audio = partialmethod(_send_file, "audio")
    _on_send_voice = partialmethod(_send_file, "voice")
    _on_send_document = partialmethod(_send_file, "document")

    async def _on_edit_message_reply_markup(self, chat_id, message_id, reply_markup=None):
        post = self._find(chat_id, message_id, "edit")
        self.writes.append((self._now(), post.chat))
        if post.buttons == buttons_in(reply_markup):
            raise bad_request("message is not modified: the content is exactly the same")
        post.buttons = buttons_in(reply_markup)
        return self._describe(post)

    async def _on_pin_chat_message(self, chat_id, message_id, disable_notification):
        post = self._find(chat_id, message_id, "pin")
        if post.chat < 0 and not self.groups[post.chat].bot_is_admin:
            raise bad_request("not enough rights to manage pinned messages in the chat")
        post.pinned = True
        return True

    async def _on_unpin_chat_message(self, chat_id, message_id):
        self._find(chat_id, message_id, "unpin").pinned = False
        return True

    async def _on_edit_message_text(self, chat_id, message_id, **content):
        post = self._find(chat_id, message_id, "edit")
        self._fill(post, **content)
        return self._describe(post)

    async def _on_delete_message(self, chat_id, message_id):
        self.posts.remove(self._find(chat_id, message_id, "delete"))
        return True

    def _find(self, chat_id, message_id, verb):
        chat = self._reach(chat_id)
        for post in self.posts:
            if (post.chat, post.id) == (chat, int(message_id)):
                return post
        raise bad_request(f"message to {verb} not found")

    def _reach(self, chat_id, topic=None):
        chat = int(chat_id)
        if chat in self.blocked_by:
            raise Refused(403, "Forbidden: bot was blocked by the user")
        if chat > 0 and chat not in self.started:
            raise Refused(403, "Forbidden: bot can't initiate conversation with a user")
        if chat < 0 and chat not in self.groups:
            raise bad_request("chat not found")
        group = self.groups.get(chat, Group())
        if group.moved_to:
            why = "group chat was upgraded to a supergroup chat"
            raise bad_request(why, migrate_to_chat_id=group.moved_to)
        if topic and int(topic) not in group.topics:
            raise bad_request("message thread not found")
        if topic and int(topic) in group.closed_topics:
            raise bad_request("TOPIC_CLOSED")
        return chat

    def _fill(self, post, text, link_preview_options, entities=(), reply_markup=None):
        """It takes no `parse_mode` and no preview, so a bot that asks for either fails here."""
        self.writes.append((self._now(), post.chat))
        buttons = buttons_in(reply_markup)
        assert link_preview_options == _NO_PREVIEW
        if not (text.strip() or post.file):
            raise bad_request("message text is empty")
        if units(text) > 4096:
            raise bad_request("message is too long")
        if not all(0 <= e["offset"] < e["offset"] + e["length"] <= units(text) for e in entities):
            raise bad_request("entity is out of the text's bounds")
        if not all("url" in b or 0 < len(b["callback_data"].encode()) <= 64 for b in buttons):
            raise bad_request("BUTTON_DATA_INVALID")
        if post.versions and (text, list(entities), buttons) == (
            post.raw,
            post.entities,
            post.buttons,
        ):
            raise bad_request("message is not modified: the content is exactly the same")
        post.raw, post.entities, post.buttons = text, list(entities), buttons
        post.versions.append(post.text)
