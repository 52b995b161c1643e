"""An event's messages. Its opening has buttons, which the next announcement takes away.

With no stream to show the event, the opening is redrawn as it goes, and becomes the results.
"""

import asyncio
import logging
from collections import defaultdict
from contextlib import suppress

from bot.adapters.discord.audience import Audience
from bot.adapters.discord.channels import Channels, MessageAddress
from bot.adapters.discord.faults import FAULTS, is_passing
from bot.adapters.discord.posts import Draft
from bot.host.platform import Tools
from bot.model.community import Community
from bot.model.reply import Live, Reply
from bot.store.database import StoreError

log = logging.getLogger(__name__)

# Seconds from one edit's answer to the next edit. A channel allows about five in five seconds,
# and its tables need some of those.
REDRAW = 3
AFTER_A_FAULT = 10


class Announcer:
    def __init__(self, tools: Tools, channels: Channels, audience: Audience) -> None:
        self._tools = tools
        self._channels = channels
        self._audience = audience
        self._in_order: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._opened_in: dict[int, list[int]] = {}
        self._openings: dict[int, list[MessageAddress]] = {}  # That still have their buttons.
        self._live: dict[MessageAddress, Live] = {}

    async def announce(self, community: Community, reply: Reply | None, origin: int | None) -> None:
        """Without a `reply` it only closes the openings, also those from before a restart."""
        async with self._in_order[community.id]:
            # Results go where the call to play went, whatever has happened since.
            opened_in, audience = self._opened_in.pop(community.id, None), []
            if reply and (reply.choices or opened_in is None):
                audience = await self._audience.of(community, origin, is_live=bool(reply.live))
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
        if origin and origin not in community.settings.discord.event_channel:
            await self._audience.remember(community, origin)

    async def _tell(self, community: Community, channel: int, draft: Draft | None) -> None:
        openings = self._openings[community.id]
        async with self._channels.turn(channel, "announcing"):
            for address in [address for address in openings if address.channel == channel]:
                live = self._live.pop(address, None)
                if draft and live and live == draft.reply.live and await self._end(address, draft):
                    draft = None
                elif not await self._close(community, address):
                    continue
                openings.remove(address)
                await self._save(community)
            sent = await self._channels.try_to_send(channel, draft) if draft else None
            if sent and draft and draft.reply.choices:
                openings.append(sent)
                if live := draft.reply.live:
                    self._live[sent] = live
                    self._tools.tasks.spawn(self._redraw(community, sent))
                await self._save(community)

    async def _redraw(self, community: Community, address: MessageAddress) -> None:
        """One edit at a time, each of the newest state, so a rate limit only makes them rarer."""
        wait = REDRAW
        while True:
            await self._tools.clock.sleep(wait)
            async with self._channels.turn(address.channel, "announcing"):
                live = self._live.get(address)
                if not (reply := live and live()):
                    return
                try:
                    await self._channels.edit(
                        address, self._draft(community, reply.spoken() or reply)
                    )
                    wait = REDRAW
                except FAULTS as fault:
                    if not is_passing(fault):  # A mod may have deleted it. The results are posted.
                        return
                    wait = AFTER_A_FAULT

    async def _end(self, address: MessageAddress, results: Draft) -> bool:
        try:
            await self._channels.edit(address, results)
        except FAULTS:
            return False
        return True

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
