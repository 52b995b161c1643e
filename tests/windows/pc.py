"""What a streamer does and sees on a computer with the installer."""

import asyncio
import inspect
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp

from bot.store.tokens import load_tokens

PATIENCE = 600  # Seconds. Wine is slow on a busy machine.
APPS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Chatcade"
ICON = ("mousemove", "12", "31")  # Where Wine puts its tray on a screen with no desktop.


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while True:
            value = condition()
            if value := await value if inspect.isawaitable(value) else value:
                return value
            await asyncio.sleep(0.3)


class Pc:
    def __init__(self, wine, installer, port):
        self.wine = wine
        self.installer = installer
        self.port = port
        self.program = wine.home / "AppData/Local/Programs/Chatcade"
        self.data = wine.home / "AppData/Local/chatcade"
        menu = wine.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.shortcut = menu / "Chatcade.lnk"

    @property
    def files(self):
        return self.program / "chatcade-files"

    async def _finish(self, *command):
        process = await self.wine.start(*command)
        printed, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
        return process.returncode, printed.decode().strip()

    async def install(self, *flags):
        return (await self._finish(self.installer, "/S", *flags))[0]

    async def uninstall(self):
        """It goes on in a copy of itself, which this doesn't wait for."""
        await self._finish(self.program / "Uninstall.exe", "/S")

    async def command(self, *arguments):
        return (await self._finish(self.files / "Scripts" / "chatcade.exe", *arguments))[1]

    def listed_version(self):
        """As Settings, Apps would show it."""
        try:
            listed = self.wine.run("reg", "query", APPS_KEY, "/v", "DisplayVersion")
        except subprocess.CalledProcessError:
            return None
        return listed.stdout.split()[-1].decode()

    async def start(self, *flags):
        return await self.wine.start(self.program / "Chatcade.exe", "--port", self.port, *flags)

    async def start_from_the_menu(self):
        await self.wine.start("start", "/unix", self.shortcut, "--port", self.port)

    async def opens(self, action):
        """The page that the action makes the browser open."""
        before = len(self.wine.pages_opened())
        await asyncio.wait_for(action, PATIENCE)
        (url,) = await until(lambda: self.wine.pages_opened()[before:])
        assert url.startswith(f"http://127.0.0.1:{self.port}/")
        return url

    @asynccontextmanager
    async def running(self, *flags):
        starting = asyncio.create_task(self.start(*flags))
        await self.opens(starting)
        async with asyncio.timeout(PATIENCE):
            yield starting.result()

    async def fails_with(self, text):
        """Gives the exit status, once the box is closed."""
        program = await self.start()
        reader = Path(__file__).with_name("message_box.py")
        _, shown = await self._finish(self.wine.folder / "python" / "python.exe", "-I", reader)
        assert text in shown
        return await program.wait()

    async def _hand(self, *moves):
        hand = await asyncio.create_subprocess_exec("xdotool", *moves, env=self.wine.environ)
        assert await hand.wait() == 0

    async def click_the_icon(self):
        await self._hand(*ICON, "click", "--repeat", "2", "1")

    async def quit_from_the_icon(self):
        await self._hand(*ICON, "click", "3", "sleep", "4", "key", "Up", "Return")

    def stopped_cleanly(self):
        log = (self.data / "logs" / "chatcade.log").read_text(encoding="utf-8")
        assert " ERROR " not in log, log
        return log.endswith("Chatcade has stopped.\n")

    async def api(self, path):
        headers = {"Authorization": f"Bearer {load_tokens(self.data, 1).control}"}
        address = f"http://127.0.0.1:{self.port}/api/v1/{path}"
        async with aiohttp.request("GET", address, headers=headers, raise_for_status=True) as got:
            return await got.json()
