"""What the stand-ins for OpenAI-compatible servers share."""

from aiohttp import web


class OnLoopback:
    """Serves `routes()`, a handler for each path under `/v1`, at `url`."""

    async def __aenter__(self):
        app = web.Application(client_max_size=25_000_000)
        app.add_routes(web.post(f"/v1/{path}", each) for path, each in self.routes().items())
        self._runner = web.AppRunner(app, shutdown_timeout=0.01, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
