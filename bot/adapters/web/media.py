"""The pictures and sounds of recent replies, under addresses that can't be guessed."""

import asyncio
import secrets
from collections import OrderedDict

from aiohttp import web

from bot.adapters.web.assets import EMBEDDABLE, tune_response
from bot.adapters.web.errors import Rejection
from bot.host.draw_pool import DrawPool
from render import tunes
from render.picture import Picture

MAX_PICTURES = 2000  # Undrawn, each is a table's view: a few kilobytes.
MAX_DRAWN = 32


class Media:
    """Most bridges never fetch a picture, so each is drawn only when it is asked for."""

    def __init__(self, pool: DrawPool) -> None:
        self._pool = pool
        self._pictures: OrderedDict[str, Picture] = OrderedDict()
        self._drawn: OrderedDict[str, asyncio.Future[bytes]] = OrderedDict()
        self._tunes = {tune: secrets.token_urlsafe(18) + tunes.SUFFIX for tune in tunes.Tune}

    def add(self, picture: Picture) -> str:
        """The path at which the picture can be fetched from now on."""
        key = f"{picture.name}-{secrets.token_urlsafe(18)}.png"
        self._pictures[key] = picture
        if len(self._pictures) > MAX_PICTURES:
            self._pictures.popitem(last=False)
        return f"/media/{key}"

    def tune_path(self, tune: tunes.Tune) -> str:
        return f"/media/{self._tunes[tune]}"

    async def fetch(self, request: web.Request) -> web.Response:
        key = request.match_info["key"]
        if tune := next((tune for tune, name in self._tunes.items() if name == key), None):
            return await tune_response(tune)
        if key not in self._pictures:
            raise Rejection(
                404, f"There is no such picture or sound. The last {MAX_PICTURES:,} are kept."
            )
        if key not in self._drawn:
            self._drawn[key] = asyncio.ensure_future(self._pool.draw(self._pictures[key]))
            if len(self._drawn) > MAX_DRAWN:
                self._drawn.popitem(last=False)
        # Shielded: others may be waiting for the same drawing.
        body = await asyncio.shield(self._drawn[key])
        headers = {"Cache-Control": "private, max-age=86400, immutable"} | EMBEDDABLE
        return web.Response(body=body, content_type="image/png", headers=headers)
