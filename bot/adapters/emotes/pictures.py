"""Emotes' pictures, each fetched when a page first shows it, and then kept as a sheet of frames."""

import asyncio
import logging
from collections import OrderedDict

from bot.adapters.emotes.client import EmoteClient, EmoteError, NoSuchEmotes, TooManyBytes
from bot.host.tasks import Tasks
from render.emote_sheet import EmoteSheet, UnfitEmote, emote_sheet

log = logging.getLogger(__name__)

MAX_PICTURE = 3 * 2**20  # Bytes, as it is fetched.
MAX_KEPT = 16 * 2**20  # Bytes, of all sheets.
MAX_WAITING = 128
AT_ONCE = 4  # From one host, so that a service that hangs holds up no other.
_LEAST_SIZE = 4096  # What any entry counts as, so that there is a limit to their number too.


class EmotePictures:
    def __init__(self, client: EmoteClient, tasks: Tasks) -> None:
        self._client = client
        self._tasks = tasks
        self._kept: OrderedDict[str, EmoteSheet | None] = OrderedDict()  # None if it is unfit.
        self._coming: dict[str, dict[str, asyncio.Task[None]]] = {}  # By host, then by address.
        self._turns: dict[str, asyncio.Semaphore] = {}
        self._drawing = asyncio.Lock()  # One thread, beside a game and an encoder.

    async def sheet(self, address: str) -> EmoteSheet | None:
        """None if it is left out, or can't be had just now."""
        if address not in self._kept:
            host = address.split("/")[2]
            coming = self._coming.setdefault(host, {})
            if address not in coming:
                if len(coming) >= MAX_WAITING:
                    return None
                coming[address] = self._tasks.spawn(self._fetch(host, address))
                coming[address].add_done_callback(lambda _: coming.pop(address))
            await asyncio.wait([coming[address]])
        if address in self._kept:
            self._kept.move_to_end(address)
        return self._kept.get(address)

    async def _fetch(self, host: str, address: str) -> None:
        sheet = None
        try:
            async with self._turns.setdefault(host, asyncio.Semaphore(AT_ONCE)):
                content = await self._client.get(address, MAX_PICTURE)
                async with self._drawing:
                    sheet = await asyncio.to_thread(emote_sheet, content)
        except (NoSuchEmotes, TooManyBytes, UnfitEmote) as why:
            whose = "" if isinstance(why, UnfitEmote) else "the service "
            log.info("The emote at %s shows as a word: %s%s.", address, whose, why)
        except EmoteError:
            return
        self._kept[address] = sheet
        size = sum(map(_size, self._kept.values()))
        while size > MAX_KEPT:
            size -= _size(self._kept.popitem(last=False)[1])


def _size(sheet: EmoteSheet | None) -> int:
    return max(_LEAST_SIZE, len(sheet.png) if sheet else 0)
