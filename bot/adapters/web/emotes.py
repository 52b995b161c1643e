"""The overlay's copies of 7TV's, BetterTTV's and FrankerFaceZ's emotes."""

from aiohttp import web

from bot.adapters.emotes.client import EmoteClient
from bot.adapters.emotes.lists import EmoteLists
from bot.adapters.emotes.pictures import EmotePictures
from bot.adapters.web.errors import Rejection
from bot.host.clock import Clock
from bot.host.tasks import Tasks


class EmoteRoutes:
    def __init__(self, clock: Clock) -> None:
        self._client, self._tasks = EmoteClient(), Tasks()
        self._pictures = EmotePictures(self._client, self._tasks)
        self.lists = EmoteLists(self._client, clock)

    def add_to(self, web_app: web.Application) -> None:
        web_app.router.add_get("/overlay/emote/{key}", self._sheet)
        web_app.on_cleanup.append(self._close)

    async def _sheet(self, request: web.Request) -> web.Response:
        address = self.lists.address(request.match_info["key"])
        if not (address and (sheet := await self._pictures.sheet(address))):
            raise Rejection(404, "There is no such emote, or its picture can't be shown.")
        durations = {"X-Durations": ",".join(map(str, sheet.durations))}
        return web.Response(body=sheet.png, content_type="image/png", headers=durations)

    async def _close(self, _: web.Application) -> None:
        await self._tasks.close()
        await self._client.close()
