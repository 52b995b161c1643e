"""Posts that must appear once in a channel, however often they are offered, across restarts."""

import asyncio
import logging
from collections import defaultdict

from bot.adapters.discord.channels import Channels
from bot.adapters.discord.posts import Draft
from bot.host.platform import Tools
from bot.model.community import Community
from bot.model.reply import Reply
from bot.store.database import StoreError

log = logging.getLogger(__name__)

REMEMBERED = 30  # For each community.


class SinglePosts:
    def __init__(self, tools: Tools, channels: Channels) -> None:
        self._tools = tools
        self._channels = channels
        self._in_order: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def post(self, community: Community, channel: int, reply: Reply) -> None:
        if not (server := self._channels.server(community)):
            return
        if not server.get_channel_or_thread(channel):  # Its admins reach no other server.
            self._channels.warn(
                channel, "the settings name it, but this server has no such channel"
            )
            return
        state, key = self._tools.state, f"discord.once.{community.id}"
        name = f"{channel}:{reply.once}"
        try:
            async with self._in_order[community.id]:
                if name in (posted := (await state.read(key) or "").split()):
                    return
                # Noted first: on a full disk it would otherwise be posted at each offer.
                await state.write(key, " ".join([name, *posted][:REMEMBERED]))
                draft = Draft(self._tools, community.words, reply, self._channels.client)
                if not await self._channels.try_to_send(channel, draft):
                    await state.write(key, " ".join(posted))
        except StoreError as error:
            log.warning("Couldn't save what has been posted on Discord: %s", error)
