"""Whoever starts Chatcade, and uses the page that it opens."""

import asyncio
import gc
import threading

from playwright.async_api import expect

from bot.cli.start import start_and_open
from bot.store.tokens import load_tokens
from tests.browser.studio import until

_COUNT_CLICKS = 'addEventListener("mousedown", () => countClick(), true)'


class Owner:
    """Chatcade runs on a thread, as it does behind the tray icon, where the stand-ins reach it."""

    def __init__(self, data_dir, page, opened):
        self.data_dir = data_dir
        self.page = page
        self.opened = opened  # The addresses that a browser has been given.
        self.clicks = 0
        self.port = 0
        self._stop = threading.Event()
        self._running = None

    async def __aenter__(self):
        self.data_dir.mkdir()
        await self.page.expose_function("countClick", self._count)
        await self.page.add_init_script(_COUNT_CLICKS)
        return self

    async def __aexit__(self, *_):
        await self.quit()

    def _count(self):
        self.clicks += 1

    def write(self, name, text):
        (self.data_dir / name).write_text(text, encoding="utf-8")

    def read(self, name):
        return (self.data_dir / name).read_text(encoding="utf-8")

    @property
    def tokens(self):
        return load_tokens(self.data_dir, 1)

    async def start(self, *, follow=True):
        """Without `follow`, the tab that is open stays as it is."""
        self._stop, before = threading.Event(), len(self.opened)
        work = asyncio.to_thread(start_and_open, self.data_dir, self.port, self._stop)
        self._running = asyncio.create_task(work)
        await until(lambda: self.opened[before:] or self._running.done())
        assert not self._running.done(), self._running.result()
        self.url = self.opened[-1].partition("/#")[0]
        self.port = int(self.url.rpartition(":")[2])
        if follow:
            await self.page.goto(self.opened[-1])

    async def quit(self):
        self._stop.set()
        if self._running:
            await self._running
        gc.unfreeze()

    async def press(self, name):
        await self.page.get_by_role("button", name=name, exact=True).click()

    async def answer(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        await field.fill(text)
        await field.press("Enter")

    async def sees(self, *texts):
        for text in texts:
            await expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    async def on_screen(self):
        """All that a viewer could read, if the page were on stream."""
        shown = "[...document.querySelectorAll('input:not([type=password])')].map(i => i.value)"
        parts = [self.page.url, await self.page.locator("body").inner_text()]
        return " ".join([*parts, *await self.page.evaluate(shown)])
