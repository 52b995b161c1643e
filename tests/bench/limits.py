"""One step past each limit, at its real size: what is said, and how soon.

Quick means within one tick, so that no refusal can hold up a barrage.
"""

import json
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp

from bot.adapters.web.body import MAX_BODY
from bot.app import read_config
from bot.model.message import MAX_TEXT, Via
from config.errors import Problem
from config.loader import FILE
from games.events import TICKS
from games.shooting.rules import MAX_SHOOTERS
from tests.bench.figures import hold, run
from tests.chat import DISCORD, Chat

TRIES = 20


async def shooters(chat):
    await chat.host.events[chat.community].start("barrage")
    for n in range(MAX_SHOOTERS):
        await chat.viewer(f"Viewer{n}").send("!fire")
    await chat.clock.settle()
    return saying(chat.viewer("Late", channel=DISCORD), "fire", via=Via.BUTTON)


async def text(chat):
    return saying(chat.viewer("Ann"), "!rewards " + "ｗ\u200b" * 1000 * MAX_TEXT)


async def seats(chat):
    return saying(chat.viewer("Ann"), "!yahtzee 11")


async def commands(chat):
    for _ in range(chat.community.settings.chat.commands_per_minute):
        await chat.viewer("Ann").say("!rewards")
    return saying(chat.viewer("Ann"), "!rewards")


async def config(chat):
    (chat.data_dir / FILE).write_bytes(b"#" * 50 * 2**20)

    async def load():
        try:
            read_config(chat.data_dir, {})
        except Problem as problem:
            return str(problem).replace(str(chat.data_dir), "...")

    return load


async def body(chat):
    headers = {"Authorization": f"Bearer {chat.community.tokens.control}"}
    data = json.dumps({"user": "ann", "text": "hi"}).ljust(MAX_BODY + 1)
    site = await chat._stack.enter_async_context(chat.app.serve("127.0.0.1", 0))

    async def post():
        async with aiohttp.request(
            "POST", f"{site.url}/api/v1/chat", data=data, headers=headers
        ) as answer:
            return (await answer.json())["error"]

    return post


def saying(viewer, words, **extras):
    async def say():
        return (await viewer.say(words, **extras)).text

    return say


async def main():
    for prepare, clue in (
        (shooters, "is full"),
        (text, "0 points"),
        (body, "64 KiB"),
        (seats, "10"),
        (commands, "120"),
        (config, "1 MiB"),
    ):
        with TemporaryDirectory() as folder:
            async with Chat(Path(folder)) as chat:
                overstep, waits = await prepare(chat), []
                for _ in range(TRIES):
                    began = time.perf_counter()
                    said = await overstep()
                    waits.append((time.perf_counter() - began) * 1000)
        assert clue in said, said
        hold(f'{prepare.__name__}: "{said}" At worst', max(waits), "under", 1000 // TICKS, "ms")


if __name__ == "__main__":
    run(main)
