"""A running host on one platform, and all that its adapter hands it."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from bot.adapters import PLATFORMS
from bot.host.inbox import Inbox
from tests.chat import Chat


@asynccontextmanager
async def overheard(data_dir, config, platform):
    told = []

    def recording(name):
        real = getattr(Inbox, name)
        return lambda inbox, *args: (told.append(args[-1]), real(inbox, *args))[1]

    platforms = [platform if each.name == platform.name else each for each in PLATFORMS]
    methods = {name: recording(name) for name in ("receive", "moderate", "support")}
    with patch.multiple(Inbox, **methods):
        async with Chat(data_dir, config, platforms=platforms) as chat, chat.app.live():
            yield chat, told
