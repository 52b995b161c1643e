"""A community with short events, a mod, and an overlay page that keeps what it is sent."""

import asyncio
import json
from contextlib import asynccontextmanager

from bot.features.barrage.report import barrage_report
from bot.model.message import Role


class Studio:
    def __init__(self, chat):
        self.chat = chat
        self.mod = chat.viewer("Mod", Role.MOD)

    @property
    def runner(self):
        return self.chat.host.events[self.chat.community]

    async def set(self, **settings):
        for name, value in settings.items():
            await self.chat.set(f"barrage.{name}", value)

    async def start(self, **settings):
        await self.set(**{"countdown": 1, "duration": 4, "reload": 1} | settings)
        await self.mod.send("!barrage start")

    async def crowd(self, size, volleys=1):
        viewers = [self.chat.viewer(f"Viewer{n}") for n in range(size)]
        for viewer in viewers * volleys:
            assert await viewer.send("!fire") == []
        return viewers

    async def wait(self, seconds):
        await self.chat.clock.advance(seconds)

    async def finish(self):
        while self.runner.active:
            await self.wait(0.2)
        return barrage_report(self.runner)

    async def ledger(self):
        (row,) = await self.chat.host.db.rows("SELECT total(amount) FROM ledger")
        return row[0]

    @asynccontextmanager
    async def page(self, feed=None):
        with (feed or self.chat.host.overlays[self.chat.community]).connect() as client:
            page = Page(client)
            reading = asyncio.create_task(page.read())
            await self.wait(0)
            try:
                yield page
            finally:
                reading.cancel()

    async def reload(self):
        """The event as a page that connects now is told it."""
        async with self.page() as page:
            return page.event


class Page:
    def __init__(self, client):
        self.client = client
        self.frames = []
        self.size = 0

    async def read(self):
        async for text in self.client:
            self.size += len(text)
            self.frames.append(json.loads(text))

    @property
    def event(self):
        return self.of_type("barrage")[-1]["event"]

    @property
    def text(self):
        return json.dumps(self.frames, ensure_ascii=False)

    def of_type(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    def all(self, key):
        return [item for tick in self.of_type("tick") for item in tick.get(key, ())]


def said(barriers):
    """The text of those that viewers wrote."""
    return ["".join(part["text"] for part in b["parts"]) for b in barriers if b["colour"]]
