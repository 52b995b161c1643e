"""Asking Helix whether a stream is live and which chat modes are on. Neither is essential."""

import time
from collections.abc import Sequence
from contextlib import suppress

from twitchio.http import Route

from bot.adapters.stream_chat.json_values import MISSHAPEN
from bot.adapters.twitch import events
from bot.adapters.twitch.api import Helix, TwitchError
from bot.adapters.twitch.chat import TwitchChat
from bot.adapters.twitch.subscriptions import Subscriptions
from bot.adapters.twitch.timing import Timing


async def survey(
    api: Helix, chats: Sequence[TwitchChat], subs: Subscriptions, timing: Timing
) -> None:
    for chat in chats:
        if chat.id and subs.has(chat):
            followed = subs.has(chat, events.ONLINE) and subs.has(chat, events.OFFLINE)
            live = await _is_live(api, chat.id)
            # Asked even when events tell us, since a stream may have begun just before we did.
            is_due = time.monotonic() - chat.live_told >= timing.helix_lag
            if is_due and (live is not None or not followed):
                chat.set_live(live)
            await _read_modes(api, chat, chat.id)


async def _is_live(api: Helix, channel_id: str) -> bool | None:
    try:
        answer = await api.web.request_json(Route("GET", "streams", params={"user_id": channel_id}))
        return bool(answer["data"])
    except (TwitchError, *MISSHAPEN):
        return None


async def _read_modes(api: Helix, chat: TwitchChat, channel_id: str) -> None:
    told = chat.modes_told
    with suppress(TwitchError, *MISSHAPEN):
        answer = await api.web.get_channel_chat_settings(channel_id)
        if chat.modes_told == told:  # Or else an event has overtaken the answer.
            events.read_modes(chat, answer["data"][0])
