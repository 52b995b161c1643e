"""What EventSub's notifications mean.

They are read from the JSON itself. twitchio's models drop a whole message for one missing key, and
building them costs more than all the rest of a shot.
"""

import time
from collections.abc import Mapping
from typing import Any

from bot.adapters.twitch.chat import TwitchChat, standing_of
from bot.adapters.twitch.config import TWITCH
from bot.model.message import Emote
from bot.model.moderation import Banned, Cleared, Deleted
from bot.model.players import Player
from bot.model.support import GiftedSubs, Raid, Redemption

Json = Mapping[str, Any]

MESSAGE = "channel.chat.message"
DELETE = "channel.chat.message_delete"
BAN = "channel.chat.clear_user_messages"
CLEAR = "channel.chat.clear"
NOTICE = "channel.chat.notification"
MODES = "channel.chat_settings.update"
ONLINE = "stream.online"
OFFLINE = "stream.offline"
REWARD = "channel.channel_points_custom_reward_redemption.add"


def read_message(chat: TwitchChat, event: Json) -> bool:
    """Whether it started a command. A misshapen one raises before the host has seen any of it."""
    body, login = event["message"], event.get("chatter_user_login") or ""
    name, colour = event.get("chatter_user_name") or login, event.get("color")
    player = Player(
        TWITCH, event["chatter_user_id"], name, login, colour.lower() if colour else None
    )
    standing = standing_of([badge["set_id"] for badge in event.get("badges") or ()])
    emotes = [
        Emote(_text(emote["id"]), _text(fragment["text"]))
        for fragment in body.get("fragments") or ()
        if (emote := fragment.get("emote"))
    ]
    # Only texts can be joined, and one call costs a shot less than asking each.
    "".join((player.id, name, login, body["text"], event["message_id"] or ""))
    from_partner = event.get("source_broadcaster_user_id") not in (None, chat.id)
    if (reward := event.get("channel_points_custom_reward_id")) and not from_partner:
        chat.redeem(event["message_id"], _text(reward))
    return chat.hear(event["message_id"], player, standing, body["text"], (*emotes,), from_partner)


def read_other(chat: TwitchChat, kind: str, event: Json) -> None:
    if kind == DELETE:
        chat.moderate(Deleted(_text(event["message_id"])))
    elif kind == BAN:
        chat.moderate(Banned(_text(event["target_user_id"])))
    elif kind == CLEAR:
        chat.moderate(Cleared())
    elif kind == NOTICE:
        _read_notice(chat, event)
    elif kind == MODES:
        read_modes(chat, event)
        chat.modes_told = time.monotonic()
    elif kind in (ONLINE, OFFLINE):
        chat.set_live(kind == ONLINE)
        chat.live_told = time.monotonic()
    elif kind == REWARD:
        chat.support(Redemption(_text(event["reward"]["title"]), _text(event["reward"]["id"])))


def read_modes(chat: TwitchChat, modes: Json) -> None:
    """From an event or from Helix, which name the wait differently."""
    wait = modes.get("slow_mode_wait_time_seconds") or modes.get("slow_mode_wait_time") or 30
    chat.set_modes(
        bool(modes.get("emote_mode")),
        float(wait) if modes.get("slow_mode") else 0,
        bool(modes.get("unique_chat_mode")),
    )


def _text(value: object) -> str:
    """A null is no text either: a deletion must name its message."""
    if not isinstance(value, str):
        raise TypeError
    return value


def _read_notice(chat: TwitchChat, event: Json) -> None:
    if not chat.is_new(event["message_id"]):
        return
    match event["notice_type"]:  # A partner channel's have types of their own.
        case "raid":
            chat.support(Raid(int(event["raid"]["viewer_count"])))
        case "community_sub_gift":
            chat.support(GiftedSubs(int(event["community_sub_gift"]["total"])))
        case "sub_gift" if not event["sub_gift"].get("community_gift_id"):
            chat.support(GiftedSubs(1))
