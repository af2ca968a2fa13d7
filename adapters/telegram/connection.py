"""How python-telegram-bot reaches Telegram: by aiohttp, at a third of its own client's CPU."""

import json
from functools import cache
from typing import Any

import aiohttp
import httpx
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram import Bot
from telegram.error import NetworkError, TelegramError
from telegram.request import BaseRequest, RequestData

from core.proxies import is_socks, proxy_for

# In seconds.
_CONNECTING = 5
_UPLOADING = 140
_ANSWERING = 20  # A send that times out may have arrived and would be repeated, so be patient.
_POLL_ANSWERING = 5  # Beyond the poll's own length.

_FAULTS = (aiohttp.ClientError, OSError, ProxyConnectionError, ProxyError, ProxyTimeoutError)

_tls_context = cache(httpx.create_ssl_context)  # Each client would read the certificates anew.


def make_bot(token: str, api_url: str) -> Bot:
    root = api_url.rstrip("/")
    proxy = proxy_for(root)
    return Bot(
        token,
        base_url=f"{root}/bot",
        base_file_url=f"{root}/file/bot",
        request=_Request(proxy, _ANSWERING),
        get_updates_request=_Request(proxy, _POLL_ANSWERING),
    )


class _Request(BaseRequest):
    def __init__(self, proxy: str | None, patience: float) -> None:
        self._proxy = proxy
        self._patience = patience
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return self._patience

    async def initialize(self) -> None:
        if self._session is None:
            way: Any = {"limit": 0, "ssl": _tls_context()}
            if self._proxy and is_socks(self._proxy):
                connector: aiohttp.TCPConnector = ProxyConnector.from_url(self._proxy, **way)
            else:
                connector = aiohttp.TCPConnector(**way)
            self._session = aiohttp.ClientSession(connector=connector)

    async def shutdown(self) -> None:
        session, self._session = self._session, None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        if self._session is None:
            raise NetworkError("The connection is closed")
        timeout = aiohttp.ClientTimeout(
            total=_UPLOADING if request_data and request_data.contains_files else None,
            connect=_CONNECTING,
            sock_read=read_timeout if isinstance(read_timeout, int | float) else self._patience,
        )
        try:
            async with self._session.request(
                method,
                url,
                data=_form(request_data) if request_data else None,
                proxy=None if is_socks(self._proxy) else self._proxy,
                timeout=timeout,
                allow_redirects=False,
            ) as response:
                return response.status, await response.read()
        except _FAULTS as error:  # Its words may quote the address, which holds the token.
            raise NetworkError(type(error).__name__) from None

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library would log a proxy's error page whole, with a traceback."""
        try:
            answer = json.loads(payload.decode(errors="replace"))
        except ValueError:
            answer = None
        if not isinstance(answer, dict) or not answer.keys() & {"result", "description"}:
            raise TelegramError("The answer is not from a Bot API server")
        return answer


def _form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)  # A name may be Chinese.
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form
