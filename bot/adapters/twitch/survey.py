"""Asking Helix whether a stream is live and which chat modes are on. Neither is essential."""

import time
from collections.abc import Sequence

from twitchio.http import Route

from bot.adapters.twitch import events
from bot.adapters.twitch.api import MISSHAPEN, Helix, TwitchError
from bot.adapters.twitch.room import Room
from bot.adapters.twitch.subscriptions import Subscriptions
from bot.adapters.twitch.timing import Timing


async def survey(api: Helix, rooms: Sequence[Room], subs: Subscriptions, timing: Timing) -> None:
    for room in rooms:
        if room.id and subs.has(room):
            followed = subs.has(room, events.ONLINE) and subs.has(room, events.OFFLINE)
            live = await _is_live(api, room.id)
            # Asked even when events tell us, since a stream may have begun just before we did.
            is_due = time.monotonic() - room.live_told >= timing.helix_lag
            if is_due and (live is not None or not followed):
                room.community.live = live
            await _read_modes(api, room, room.id)


async def _is_live(api: Helix, room_id: str) -> bool | None:
    try:
        answer = await api.web.request_json(Route("GET", "streams", params={"user_id": room_id}))
        return bool(answer["data"])
    except (TwitchError, *MISSHAPEN):
        return None


async def _read_modes(api: Helix, room: Room, room_id: str) -> None:
    told = room.modes_told
    try:
        answer = await api.web.get_channel_chat_settings(room_id)
        if room.modes_told == told:  # Or else an event has overtaken the answer.
            events.read_modes(room, answer["data"][0])
    except (TwitchError, *MISSHAPEN):
        return
