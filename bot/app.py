"""Wires the config, the store and the host together."""

import asyncio
import os
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random, SystemRandom

from bot.features.catalogue import COMMANDS, GAMES
from bot.host.clock import Clock
from bot.host.host import Host
from bot.store.database import open_database
from bot.store.folder import claim
from config.loader import load_config
from config.model import Config
from render.picture import Picture


@dataclass(frozen=True)
class App:
    """All that an adapter is given."""

    config: Config
    data_dir: Path
    host: Host
    _easel: ThreadPoolExecutor

    async def draw(self, picture: Picture) -> bytes:
        """The picture as a PNG, drawn off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._easel, picture.draw)


@asynccontextmanager
async def open_app(
    data_dir: str | os.PathLike[str],
    *,
    config: Config | None = None,
    clock: Clock | None = None,
    random: Random | None = None,
) -> AsyncIterator[App]:
    """Open a data folder and run the host on it. No platform is connected and nothing is served.

    Without a `config`, it is read from the folder and the environment. Raises `Problem` if the
    config is wrong, the database can't be used, or another process has the folder.
    """
    folder = Path(data_dir)
    async with AsyncExitStack() as stack:
        stack.enter_context(claim(folder))
        config = config or load_config(folder, os.environ)
        db = await stack.enter_async_context(open_database(folder))
        # One thread: pictures must not crowd out the game and the encoder on a streamer's PC.
        easel = ThreadPoolExecutor(1, thread_name_prefix="easel")
        stack.callback(easel.shutdown, wait=False, cancel_futures=True)
        host = Host(config, folder, db, clock or Clock(), random or SystemRandom(), COMMANDS, GAMES)
        stack.push_async_callback(host.close)
        await host.open()
        yield App(config, folder, host, easel)
