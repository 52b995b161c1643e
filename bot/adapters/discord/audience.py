"""Which of a server's channels hear of an event or a crowd game."""

from contextlib import suppress

from bot.adapters.discord.channels import Channels
from bot.model.community import Community
from bot.store.adapter_state import AdapterState
from bot.store.database import StoreError


class Audience:
    def __init__(self, state: AdapterState, channels: Channels) -> None:
        self._state = state
        self._channels = channels
        self._last_used: dict[int, int] = {}

    async def of(
        self, community: Community, origin: int | None, *, is_live: bool = False
    ) -> list[int]:
        settings, server = community.settings.discord, self._channels.server(community)
        if is_live and origin and origin in settings.event_channel:
            if server and server.get_channel_or_thread(origin):
                return [origin]
            self._channels.warn(origin, "discord.event_channel names no channel of this server")
            return []
        if server is None or not settings.announce:
            return [origin] if origin else []
        # Looked up in the community's own server: its admins reach no other.
        named = [c for c in settings.announce_channels if server.get_channel_or_thread(c)]
        for channel in set(settings.announce_channels) - set(named):
            self._channels.warn(
                channel, "discord.announce_channels names no channel of this server"
            )
        if named:
            return named
        if origin and server.get_channel_or_thread(origin):
            return [origin]
        last = server.get_channel(await self._recall(community))
        open_to_all = (
            channel
            for channel in (server.system_channel, *server.text_channels)
            if channel and channel.permissions_for(server.default_role).send_messages
        )
        usable = (
            c.id for c in (last, *open_to_all) if c and self._channels.granted(c.id).send_messages
        )
        return list(usable)[:1]

    async def remember(self, community: Community, channel: int) -> None:
        server = self._channels.server(community)
        # A thread isn't remembered: announcements would keep it from ever being archived.
        if server and server.get_channel(channel) and self._last_used.get(community.id) != channel:
            self._last_used[community.id] = channel
            with suppress(StoreError):
                await self._state.write(_key(community), str(channel))

    async def _recall(self, community: Community) -> int:
        if community.id not in self._last_used:
            with suppress(StoreError):
                return int(await self._state.read(_key(community)) or 0)
        return self._last_used.get(community.id, 0)


def _key(community: Community) -> str:
    return f"discord.channel.{community.id}"
