"""Uploading a picture for the gift. Only its pixels are kept, under a name of our own."""

import asyncio
import hashlib
import io
import os
from contextlib import suppress
from pathlib import Path

from aiohttp import web

from bot.adapters.web.errors import Rejection
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route
from bot.adapters.web.staff_commands import refused, send_command
from bot.adapters.web.transfers import MEGABYTE, one_at_a_time, receive_file
from bot.host.inbox import Inbox
from bot.model.community import Community
from bot.model.tokens import Access
from bot.store.integrity import cannot_use
from bot.store.tokens import write_private
from config.errors import Problem
from config.settings.keep_clear import MAX_BOXES
from config.settings.overlay import CAR
from render.gift import fitted_png, gift_png

MAX_BYTES = 10 * MEGABYTE
MAX_KEPT = 10  # Uploads of each community, so that an undo or a backup still finds its picture.
SECONDS = 60


class GiftPanel:
    def __init__(self, inbox: Inbox, gift_dir: Path, *, is_demo: bool) -> None:
        self._inbox = inbox
        self._gift_dir = gift_dir
        self._prefix = "demo-gift" if is_demo else "gift"  # The two share a folder.
        self._uploading = asyncio.Lock()
        self.routes = (
            Route("GET", "/control/overlay", Access.CONTROL, self._look),
            Route("GET", "/control/gift", Access.CONTROL, self._picture),
            Route("POST", "/control/gift", Access.CONTROL, self._upload),
        )

    async def _look(self, caller: Caller) -> Json:
        look = caller.community.settings.overlay
        return {
            "gift": look.gift,
            "boxes": look.keep_clear,
            "most": {"bytes": MAX_BYTES, "boxes": MAX_BOXES},
        }

    async def _picture(self, caller: Caller) -> web.Response:
        if (name := caller.community.settings.overlay.gift) == CAR:
            raise Rejection(404, "The gift is the car.")
        try:
            png = await asyncio.to_thread(gift_png, self._gift_dir / name)
        except Problem as problem:
            raise Rejection(404, str(problem)) from None
        return web.Response(body=png, content_type="image/png")

    async def _upload(self, caller: Caller) -> Json:
        async with one_at_a_time(self._uploading, caller):
            await receive_file(caller, file := io.BytesIO(), MAX_BYTES, SECONDS)
            try:
                name = await asyncio.to_thread(self._keep, caller.community, file)
            except Problem as problem:
                return refused(caller.community.words("admin.refused", problem=problem))
            return await send_command(self._inbox, caller, f"admin set overlay.gift {name}")

    def _keep(self, community: Community, file: io.BytesIO) -> str:
        png, start = fitted_png(file, "The file"), f"{self._prefix}-{community.id}-"
        path = self._gift_dir / f"{start}{hashlib.sha256(png).hexdigest()[:12]}.png"
        try:
            write_private(path, png)
        except OSError as error:
            raise cannot_use("The data folder", error) from None
        in_use = path.name, community.settings.overlay.gift
        with suppress(OSError):  # The next upload tries again.
            uploads = self._gift_dir.glob(f"{start}{'[0-9a-f]' * 12}.png")
            older = sorted((p for p in uploads if p.name not in in_use), key=os.path.getmtime)
            for each in older[: len(in_use) - MAX_KEPT]:
                each.unlink()
        return path.name
