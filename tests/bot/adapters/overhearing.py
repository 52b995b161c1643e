"""A running host on one platform, and all that its adapter hands it."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from bot.adapters import PLATFORMS
from bot.host.inbox import Inbox
from tests.chat import Chat
from tests.standins.twitch import until

LAST_WORDS = "that is all"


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


async def told_before(marker, told):
    """Empties `told`, once the line that says `LAST_WORDS` has come."""
    await until(lambda: any(getattr(each, "id", "") == marker["id"] for each in told))
    before = [each for each in told if getattr(each, "text", "") != LAST_WORDS]
    told.clear()
    return before
