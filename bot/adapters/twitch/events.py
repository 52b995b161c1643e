"""What EventSub's notifications mean.

They are read from the JSON itself. twitchio's models drop a whole message for one missing key, and
building them costs more than all the rest of a shot.
"""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from bot.adapters.twitch.chat import TwitchChat, standing_of, supporter
from bot.adapters.twitch.config import TWITCH
from bot.adapters.twitch.text import without_action, without_addressee
from bot.model.message import Emote
from bot.model.moderation import Banned, Cleared, Deleted
from bot.model.players import Player
from bot.model.support import GiftedSubs, Raid, Redemption, Sub, Support, Tip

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
    text, message_id = body["text"], event["message_id"]
    # Only texts can be joined, and one call costs a shot less than asking each.
    "".join((player.id, name, login, text, message_id or ""))
    emotes: tuple[Emote, ...] = ()
    for fragment in body.get("fragments") or ():
        if fragment.get("type") != "text":
            text, emotes = _read_fragments(text, body["fragments"])
            break
    if "\x01" in text:
        text = without_action(text)
    if reply := event.get("reply"):
        names = (reply.get(f"parent_user_{part}") or "" for part in ("name", "login"))
        text = without_addressee(text, *names)
    from_partner = event.get("source_broadcaster_user_id") not in (None, chat.id)
    if (cheer := event.get("cheer")) and not from_partner:
        chat.support(message_id, Tip(int(cheer["bits"]), supporter(player)))
    if (reward := event.get("channel_points_custom_reward_id")) and not from_partner:
        # All that a reader without the scope sees of a reward.
        chat.support(message_id, Redemption("", _text(reward), player))
    return chat.hear(message_id, player, standing, text, emotes, from_partner)


def _read_fragments(text: str, fragments: Sequence[Json]) -> tuple[str, tuple[Emote, ...]]:
    """The text without the words that stand for a cheer or a GIF, and its emotes."""
    typed = [each["text"] for each in fragments if each.get("type") not in ("cheermote", "gif")]
    emotes = (
        Emote(_text(emote["id"]), _text(each["text"]))
        for each in fragments
        if (emote := each.get("emote"))
    )
    return text if len(typed) == len(fragments) else " ".join("".join(typed).split()), (*emotes,)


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
        title, reward = _text(event["reward"]["title"]), _text(event["reward"]["id"])
        chat.support(None, Redemption(title, reward, _person(event, "user", event)))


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


def _person(fields: Json, role: str, event: Json) -> Player | None:
    if not fields.get(f"{role}_id") or event.get("chatter_is_anonymous"):
        return None
    login = _text(fields.get(f"{role}_login") or "")
    name, colour = _text(fields.get(f"{role}_name") or login), _text(event.get("color") or "")
    return Player(TWITCH, _text(fields[f"{role}_id"]), name, login, colour.lower() or None)


def _read_notice(chat: TwitchChat, event: Json) -> None:
    if support := _support_in(event):
        chat.support(event["message_id"], support)
    if event.get("chatter_user_id") and (event.get("message") or {}).get("text"):
        read_message(chat, event)  # What a viewer wrote with a resub, a watch streak or the like.


def _support_in(event: Json) -> Support | None:
    giver = supporter(_person(event, "chatter_user", event))
    match event["notice_type"]:  # A partner channel's have types of their own.
        case "raid":
            return Raid(int(event["raid"]["viewer_count"]), _person(event["raid"], "user", event))
        case "sub" | "resub":
            return Sub(giver)
        case "community_sub_gift":
            return GiftedSubs(int(event["community_sub_gift"]["total"]), giver)
        case "sub_gift" if not event["sub_gift"].get("community_gift_id"):
            return GiftedSubs(1, giver)
    return None
