"""An event's messages. Its opening has buttons, which the next announcement takes away."""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress

from bot.adapters.discord.audience import Audience
from bot.adapters.discord.channels import Channels, MessageAddress
from bot.adapters.discord.faults import FAULTS, describe, is_passing
from bot.adapters.discord.posts import Draft
from bot.host.platform import Tools
from bot.model.community import Community
from bot.model.reply import Reply
from bot.store.database import StoreError

log = logging.getLogger(__name__)


class Announcer:
    def __init__(self, tools: Tools, channels: Channels, audience: Audience) -> None:
        self._tools = tools
        self._channels = channels
        self._audience = audience
        self._in_order: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._opened_in: dict[int, list[int]] = {}
        self._openings: dict[int, list[MessageAddress]] = {}  # That still have their buttons.

    async def announce(self, community: Community, reply: Reply | None, origin: int | None) -> None:
        """Without a `reply` it only closes the openings, also those from before a restart."""
        async with self._in_order[community.id]:
            # Results go where the call to play went, whatever has happened since.
            opened_in, audience = self._opened_in.pop(community.id, None), []
            if reply and (reply.choices or opened_in is None):
                audience = await self._audience.of(community, origin)
            elif reply and opened_in:
                audience = opened_in
            if reply and reply.choices:
                self._opened_in[community.id] = audience
            if community.id not in self._openings:
                self._openings[community.id] = await self._load(community)
            still_open = (address.channel for address in self._openings[community.id])
            draft = self._draft(community, reply) if reply else None
            # Each channel keeps its own order, so a slow one holds up no other.
            telling = asyncio.gather(
                *(
                    self._tell(community, channel, draft if channel in audience else None)
                    for channel in dict.fromkeys((*audience, *(opened_in or ()), *still_open))
                )
            )
        await telling
        if origin:
            await self._audience.remember(community, origin)

    async def _tell(self, community: Community, channel: int, draft: Draft | None) -> None:
        openings = self._openings[community.id]
        async with self._channels.turn(channel, "announcing"):
            for address in [address for address in openings if address.channel == channel]:
                if await self._close(community, address):
                    openings.remove(address)
                    await self._save(community)
            try:
                sent = await self._channels.send(channel, draft) if draft else None
            except FAULTS as fault:
                self._channels.warn(channel, describe(fault))
                return
            if sent and draft and draft.reply.choices:
                openings.append(sent)
                await self._save(community)

    async def _close(self, community: Community, address: MessageAddress) -> bool:
        """False if it is worth another try."""
        over = self._draft(community, Reply(community.words("discord.event_over")))
        try:
            await self._channels.edit(address, over)
        except FAULTS as fault:
            if is_passing(fault):
                return False
            await self._channels.delete(address)  # It may only be too old to edit.
        return True

    def _draft(self, community: Community, reply: Reply) -> Draft:
        return Draft(self._tools, community.words, reply, self._channels.client)

    async def _load(self, community: Community) -> list[MessageAddress]:
        saved = None
        with suppress(StoreError):
            saved = await self._tools.state.read(_key(community))
        return [MessageAddress.read(each) for each in (saved or "").split()]

    async def _save(self, community: Community) -> None:
        value = " ".join(map(str, self._openings[community.id]))
        try:
            await self._tools.state.write(_key(community), value)
        except StoreError as error:
            log.warning("Couldn't save which Discord message opens an event: %s", error)


def _key(community: Community) -> str:
    return f"discord.openings.{community.id}"
