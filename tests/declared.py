"""Every command, table game and event mode, for tests that are made from them."""

import asyncio
import tempfile

from tests.chat import Chat


async def _declared():
    with tempfile.TemporaryDirectory() as scratch:
        async with Chat(scratch) as chat:
            host = chat.host
            return tuple(host.commands), tuple(host.tables.games.values()), tuple(host.events.modes)


COMMANDS, GAMES, MODES = asyncio.run(_declared())
