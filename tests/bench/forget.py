"""What each `!forgetme` costs when 6,000 of a barrage's shooters erase themselves, beside 600."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.figures import hold, run
from tests.bot.features.barrage.studio import Studio
from tests.chat import Chat

SMALL, LARGE = 600, 6_000


async def forget(viewer):
    await viewer.say("!forgetme")
    assert "erased" in (await viewer.say("!forgetme confirm")).text


async def milliseconds_each(size):
    with TemporaryDirectory() as folder:
        async with Chat(Path(folder)) as chat:
            studio = Studio(chat)
            await studio.start(hits=10_000_000)
            crowd = await studio.crowd(size)
            await studio.finish()
            async with studio.page():  # With the results still on it.
                began = time.process_time()
                await asyncio.gather(*map(forget, crowd))
                return (time.process_time() - began) * 1000 / size


async def main():
    small, large = await milliseconds_each(SMALL), await milliseconds_each(LARGE)
    hold(f"{large:.2f} ms of CPU each beside {small:.2f}", large / small, "at most", 1.5, "times")


if __name__ == "__main__":
    run(main)
