"""An overlay page on the real server, and a way to see what is on its canvas."""

import asyncio
import base64
import io
from contextlib import AsyncExitStack
from dataclasses import dataclass

from PIL import Image

from bot.features.barrage.report import barrage_report
from bot.model.message import Role

PATIENCE = 60

# Follows text and pictures from the sprite that they were put on to the page's own canvas.
# The page's time moves only when a test looks, so nothing is missed on a slow machine.
_RECORDER = """{
  const marks = new WeakMap();
  const on = (canvas) => marks.get(canvas) ?? marks.set(canvas, []).get(canvas);
  const spy = (prototype, name, note) => {
    const real = prototype[name];
    prototype[name] = function (...args) {
      note(this, ...args);
      return real.apply(this, args);
    };
  };
  let now = 0;
  const waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (draw) => waiting.push(draw);
  window.seen = {
    waiting,
    sounds: [],
    canvas() {
      now += 200;
      for (const draw of waiting.splice(0)) draw(now);
      return document.querySelector("canvas");
    },
    marks: () => on(seen.canvas()),
  };
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    spy(prototype, "clearRect", ({ canvas }, _x, _y, width, height) => {
      if (width === canvas.width && height === canvas.height) marks.delete(canvas);
    });
    spy(prototype, "fillText", (pen, text) => on(pen.canvas).push({ text }));
    spy(prototype, "drawImage", (pen, source) => {
      // A sprite stamped many times over, as for its rim, still says each thing once.
      const carried = source.src ? [{ picture: source.src }] : on(source);
      on(pen.canvas).push(...carried.filter((mark) => !on(pen.canvas).includes(mark)));
    });
  }
  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    const sheet = transferToImageBitmap.call(this);
    marks.set(sheet, on(this));
    marks.delete(this);
    return sheet;
  };
  spy(AudioBufferSourceNode.prototype, "start", (node) => seen.sounds.push(node.buffer.duration));
}"""


@dataclass(frozen=True)
class Mark:
    text: str = ""
    picture: str = ""


async def until(condition, meanwhile=None):
    """The first true value of a function, which may be a coroutine's."""
    async with asyncio.timeout(PATIENCE):
        while True:
            value = condition()
            if value := await value if asyncio.iscoroutine(value) else value:
                return value
            if meanwhile:
                await meanwhile()
            await asyncio.sleep(0.01)


class Studio:
    """The game stands still unless `play` moves it, so what is on screen waits to be looked at."""

    def __init__(self, chat, page):
        self.chat = chat
        self.page = page
        self.mod = chat.viewer("Mod", Role.MOD)
        self.port = 0
        self._serving = AsyncExitStack()

    async def __aenter__(self):
        await self.page.context.add_init_script(_RECORDER)
        await self.start_server()
        return self

    async def __aexit__(self, *_):
        await self.stop_server()

    async def start_server(self):
        site = await self._serving.enter_async_context(self.chat.app.serve("127.0.0.1", self.port))
        self.url, self.port = site.url, site.port

    async def stop_server(self):
        await self._serving.aclose()

    @property
    def address(self):
        return f"{self.url}/overlay#token={self.chat.community.tokens.overlay}"

    @property
    def screen(self):
        return self.chat.host.overlays[self.chat.community]

    @property
    def runner(self):
        return self.chat.host.events[self.chat.community]

    async def open(self):
        await self.page.goto(self.address)
        await until(lambda: self.screen.pages)

    async def begin(self, **barrage_settings):
        for name, value in {"countdown": 1, "reload": 1, **barrage_settings}.items():
            await self.chat.set(f"barrage.{name}", value)
        await self.mod.send("!barrage start")

    async def play(self, seconds):
        await self.chat.clock.advance(seconds)

    async def play_until(self, condition, step=0.1):
        return await until(condition, lambda: self.play(step))

    async def play_to_the_end(self):
        while barrage_report(self.runner).ending is None:
            await self.play(0.5)
        return barrage_report(self.runner)

    async def marks(self):
        return [Mark(**mark) for mark in await self.page.evaluate("seen.marks()")]

    async def text(self):
        return "".join(mark.text for mark in await self.marks())

    async def has(self, text):
        return text in await self.text()

    async def shows(self, *texts):
        await self._read_until(lambda now: all(text in now for text in texts))

    async def drops(self, *texts):
        await self._read_until(lambda now: not any(text in now for text in texts))

    async def _read_until(self, wanted):
        async def read():
            return wanted(await self.text())

        try:
            await until(read)
        except TimeoutError:
            raise AssertionError(f"The overlay shows: {await self.text()}") from None

    async def pixels(self):
        """The canvas, in the stage's units: 1920 wide."""
        address = await self.page.evaluate("seen.canvas().toDataURL()")
        picture = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
        size = 1920, round(1920 * picture.height / picture.width)
        return picture.convert("RGBA").resize(size, Image.Resampling.NEAREST)

    async def is_drawing(self):
        return await self.page.evaluate("seen.waiting.length > 0")

    async def is_blank(self):
        return (await self.pixels()).getbbox() is None

    async def comes_to_rest(self):
        async def idle():
            return await self.is_blank() and not await self.is_drawing()

        await until(idle)

    async def sounds(self):
        """The length in seconds of each sound started so far."""
        return await self.page.evaluate("seen.sounds")
