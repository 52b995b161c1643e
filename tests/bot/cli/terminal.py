"""The `chatcade` command as a user meets it."""

import asyncio
import io
import os
import re
import shutil
import sys
import sysconfig
from contextlib import asynccontextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

import aiohttp

from bot.cli.program import start
from tests.standins.twitch import until

PROGRAM = shutil.which("chatcade", path=sysconfig.get_path("scripts"))
TOKEN = "the-control-token"


@dataclass(frozen=True)
class Outcome:
    status: int
    text: str


class Terminal:
    def __init__(self, data_dir, program=(PROGRAM,)):
        self.data_dir = data_dir
        self.program = program

    def write(self, name, text):
        self.data_dir.mkdir(exist_ok=True)
        (self.data_dir / name).write_text(text, encoding="utf-8")

    def read(self, name):
        return (self.data_dir / name).read_text(encoding="utf-8")

    async def __call__(self, *arguments, typed=()):
        """Run a command that ends by itself, on a thread, where the stand-ins can answer it."""
        arguments = [*map(str, arguments), "--data-dir", str(self.data_dir)]
        screen, keys = io.StringIO(), io.StringIO("".join(f"{line}\n" for line in typed))

        def run():
            try:
                start(arguments)
            except SystemExit as end:
                return end.code

        with redirect_stdout(screen), redirect_stderr(screen), patch.object(sys, "stdin", keys):
            code = await asyncio.to_thread(run)
        assert not keys.read(), f"Some answers weren't asked for:\n{screen.getvalue()}"
        text = screen.getvalue() + (code if isinstance(code, str) else "")
        assert "Traceback" not in text, text
        return Outcome(1 if isinstance(code, str) else code, text)

    @asynccontextmanager
    async def process(self, *arguments):
        """Discord's stand-in can't reach into another process, so this one gets no token."""
        environ = {**os.environ, "CHATCADE_API_TOKEN": TOKEN, "PYTHONUTF8": "1"}
        child = await asyncio.create_subprocess_exec(
            *(*self.program, *arguments, "--data-dir", self.data_dir),
            env=environ,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {TOKEN}"}) as session:
            process = Process(child, session)
            try:
                yield process
            finally:
                if child.returncode is None:
                    child.kill()
                await process.end()

    @asynccontextmanager
    async def live(self):
        async with self.process("run", "--port", "0") as process:
            process.url = (await process.shows(r"is running at (\S+)"))[1]
            yield process


class Process:
    def __init__(self, child, session):
        self.child = child
        self.session = session
        self.url = None
        self.text = ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.child.stdout:
            self.text += line.decode()

    async def shows(self, pattern):
        await until(lambda: re.search(pattern, self.text) or self._reading.done())
        found = re.search(pattern, self.text)
        assert found, self.text
        return found

    async def end(self):
        async with asyncio.timeout(60):
            await self._reading
            return await self.child.wait()

    async def get(self, path):
        async with self.session.get(f"{self.url}/api/v1/{path}", raise_for_status=True) as answer:
            return await answer.json()

    async def say(self, user, text, role="viewer"):
        body = {"user": user, "name": user, "text": text, "role": role}
        async with self.session.post(f"{self.url}/api/v1/chat", json=body) as answer:
            return [reply["text"] for reply in (await answer.json())["replies"]]

    async def fire_until(self, done, fire):
        """New viewers keep firing until the barrage's report is `done`, which it gives."""
        async with asyncio.timeout(60):
            for number in range(100_000):
                if done(report := await self.get("barrage")):
                    return report
                await fire(f"viewer{number}", "!fire")
                await asyncio.sleep(0.03)
        raise AssertionError(report)
