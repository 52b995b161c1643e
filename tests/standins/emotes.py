"""7TV, BetterTTV and FrankerFaceZ on loopback, in the shapes that their clients read."""

import asyncio
import io
import os
from collections import Counter
from unittest.mock import patch

from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import Image

from tests import EMOTES_URL

SEXUAL, FLASHING, BARRED = 1 << 16, 1 << 17, 1 << 24


def picture(*colours, size=(56, 56), duration=200, kind="WEBP"):
    """With a frame of each colour."""
    return animation([Image.new("RGBA", size, each) for each in colours], duration, kind)


def animation(frames, duration, kind="WEBP"):
    first, *rest = frames
    options = {"save_all": True, "append_images": rest, "duration": duration} if rest else {}
    first.save(file := io.BytesIO(), kind, lossless=True, method=0, **options)
    return file.getvalue()


def seventv(name, *, flags=0, outer=0, listed=True, width=64, host="cdn.7tv.app"):
    files = [
        {"name": f"{size}x.{kind}", "static_name": f"{size}x_static.{kind}", "size": 20480}
        | {"width": width * size // 2, "height": 32 * size, "format": kind.upper()}
        for size in (1, 2, 3, 4)
        for kind in ("avif", "webp")
    ]
    data = {"id": name, "name": f"Uploaded{name}", "flags": flags, "listed": listed}
    data |= {"animated": True, "host": {"url": f"//{host}/emote/{name}", "files": files}}
    return {"id": name, "name": name, "flags": outer, "data": data}


def betterttv(code, **more):
    return {"id": code.encode().hex(), "code": code, "imageType": "png", "animated": False} | more


def frankerfacez(name, *, moves=False, sizes="124", **more):
    base = f"https://cdn.frankerfacez.com/emote/{name}"
    emote = {"id": 9, "name": name, "width": 32, "height": 28, "hidden": False, "modifier": False}
    emote |= {"modifier_flags": 0, "urls": {size: f"{base}/{size}" for size in sizes}}
    moving = {"animated": {size: f"{base}/animated/{size}" for size in sizes}}
    return emote | (moving if moves else {}) | more


class EmotesStandIn:
    """`answers` has what each HOST/PATH gives: JSON, bytes or a handler. Any other is a 404."""

    def __init__(self):
        self.answers = {}
        self.asked = Counter()
        self.down, self.hanging = set(), set()  # Parts of hosts' names.

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/{address:.+}", self._serve)
        self._server = TestServer(app, host="127.0.0.1", handler_cancellation=True)
        await self._server.start_server()
        self.url = str(self._server.make_url("")).rstrip("/")
        self._environment = patch.dict(os.environ, {EMOTES_URL: self.url})
        self._environment.start()
        return self

    async def __aexit__(self, *_):
        self._environment.stop()
        await self._server.close()

    def on_7tv(self, *emotes, user="twitch/123"):
        """With no user, they are everyone's."""
        chosen = user.replace("/", "") if user else "global"
        if user:
            answer = {"id": "123", "emote_set_id": chosen, "emote_set": None, "user": {}}
            self.answers[f"7tv.io/v3/users/{user}"] = answer
        self.answers[f"7tv.io/v3/emote-sets/{chosen}"] = {"id": chosen, "emotes": [*emotes]}

    def on_betterttv(self, *emotes, user="twitch/123"):
        own = {"channelEmotes": [*emotes[:1]], "sharedEmotes": [*emotes[1:]]}
        path = f"users/{user}" if user else "emotes/global"
        self.answers[f"api.betterttv.net/3/cached/{path}"] = own if user else [*emotes]

    def on_frankerfacez(self, *emotes, user="123"):
        sets = {"55": {"emoticons": [*emotes]}, "66": {"emoticons": [frankerfacez("ForPatrons")]}}
        which = {"room": {"set": 55}} if user else {"default_sets": [55]}
        path = f"room/id/{user}" if user else "set/global"
        self.answers[f"api.frankerfacez.com/v1/{path}"] = which | {"sets": sets}

    def draw(self, word, content):
        """Its picture at twice the size, whichever service has it."""
        for address in (
            f"cdn.7tv.app/emote/{word}/2x.webp",
            f"cdn.betterttv.net/emote/{word.encode().hex()}/2x.webp",
            f"cdn.frankerfacez.com/emote/{word}/2",
            f"cdn.frankerfacez.com/emote/{word}/animated/2",
        ):
            self.answers[address] = content

    async def _serve(self, request):
        address = request.match_info["address"]
        host = address.partition("/")[0]
        self.asked[address] += 1
        if any(part in host for part in self.hanging):
            await asyncio.Event().wait()
        if any(part in host for part in self.down):
            return web.Response(status=503, text="<html>Service Unavailable</html>")
        if address.startswith("7tv.io/v3/users/youtube/"):
            return web.json_response({"error": "invalid platform"}, status=400)
        if (answer := self.answers.get(address)) is None:
            return web.json_response({"error": "not found"}, status=404)
        if callable(answer):
            return answer()
        return web.Response(body=answer) if isinstance(answer, bytes) else web.json_response(answer)
