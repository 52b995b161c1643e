"""A streamer at the OBS panel's routes, on the real host."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp

from bot.model.message import Role


class Streamer:
    def __init__(self, chat):
        self.chat = chat
        self.heard = []  # Every answer, as it was sent.
        self._serving = AsyncExitStack()

    async def __aenter__(self):
        enter = self._serving.enter_async_context
        self.site = await enter(self.chat.app.serve("127.0.0.1", 0))
        self._session = await enter(aiohttp.ClientSession())
        return self

    async def __aexit__(self, *_):
        await self._serving.aclose()

    async def restart(self, meanwhile=None, after=0):
        """On another port."""
        await self._serving.aclose()
        if meanwhile:
            await meanwhile
        await self.chat.restart(after)
        await self.__aenter__()

    @property
    def file(self):
        return (self.chat.data_dir.resolve() / "overlay.html").as_posix()

    @property
    def in_break(self):
        return self.chat.host.breaks[self.chat.community].is_on

    async def mod_says(self, text):
        await self.chat.viewer("Mod", Role.MOD).say(text)

    async def ask(self, method, route, body=None, token=None):
        headers = {"Authorization": f"Bearer {token or self.chat.community.tokens.control}"}
        url = f"{self.site.url}/control/obs{route}"
        async with self._session.request(method, url, json=body, headers=headers) as answer:
            self.heard.append(await answer.text())
            return answer.status, await answer.json()

    async def look(self):
        return (await self.ask("GET", ""))[1]

    async def press(self, what, **body):
        status, view = await self.ask("POST", f"/{what}", body)
        assert status == 200, view
        return view

    async def connect(self, **typed):
        await self.press("allow", **typed)
        return await self.sees(overlay="ready")

    async def tick(self, scene, starts_break=True):
        return await self.press("scenes", scene=scene, starts_break=starts_break)

    async def sees(self, *, waiting=0, **wanted):
        """`waiting` is the seconds that pass between looks."""
        view = None
        try:
            async with asyncio.timeout(60):
                while not (view := await self.look()).items() >= wanted.items():
                    await self.chat.clock.advance(waiting)
                    await asyncio.sleep(0.005)
        except TimeoutError:
            raise AssertionError(f"The panel shows {view}") from None
        return view

    async def until(self, condition, waiting=0):
        async with asyncio.timeout(60):
            while not condition():
                await self.chat.clock.advance(waiting)
                await asyncio.sleep(0.005)

    async def catches_up(self):
        """Unticking a scene that isn't ticked is answered only after a whole look at OBS."""
        await self.tick("No such scene", False)
