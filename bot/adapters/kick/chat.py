"""Kick's events, as the host hears them."""

import json
import re

from bot.adapters.kick.config import KICK
from bot.adapters.stream_chat.json_values import Json, amount_in, id_in, text_in
from bot.adapters.stream_chat.read_only import ReadOnlyChat
from bot.host.inbox import Inbox
from bot.host.tasks import Tasks
from bot.model.community import Connection, Place
from bot.model.message import Emote, Role
from bot.model.moderation import Banned, Cleared, Deleted
from bot.model.players import Player
from bot.model.support import GiftedSubs, Raid, Redemption, Sub, Support, Tip

MAX_KNOWN = 20_000  # Viewers whose ids are remembered by their names.
QUIET = "no message heard yet"  # Kick lets anyone into a room that doesn't exist.

_EMOTE = re.compile(r"\[emote:([0-9]{1,15}):([^\]\s]{0,100})\]")
_COLOUR = re.compile(r"#[0-9a-f]{6}")


class KickChat(ReadOnlyChat):
    def __init__(self, place: Place, inbox: Inbox, tasks: Tasks) -> None:
        super().__init__(place, inbox, tasks)
        self.room = 0
        self.has_heard = False
        self._known: dict[str, Player] = {}

    def take(self, name: str, data: Json) -> bool:
        """Whether it started a command. Raises one of `MISSHAPEN` if it can't be read.

        Kick repeats several of these under older names, which are left out here.
        """
        event = json.loads(data) if isinstance(data, str) else data
        match name := name.removeprefix("App\\Events\\"):
            case "ChatMessageEvent":
                return int(event["chatroom_id"]) == self.room and self._message(event)
            case "MessageDeletedEvent":
                self.moderate(Deleted(id_in(event["message"]["id"])))
            case "UserBannedEvent":
                self.moderate(Banned(self._player(event["user"]).id))
            case "ChatroomClearEvent":
                self.moderate(Cleared())
            case "StreamerIsLive" | "StopStreamBroadcast":
                self.set_live(name == "StreamerIsLive")
            case _ if support := self._support(name, event):
                pieces = event.get("chunk_details") or {}
                key = event.get("gift_transaction_id") or pieces.get("correlation_id")
                self.support(key and id_in(key), support)
        return False

    def _message(self, event: Json) -> bool:
        sender = event["sender"]
        badges = {badge["type"] for badge in (sender.get("identity") or {}).get("badges") or ()}
        role = Role.MOD if "moderator" in badges else Role.VIEWER
        text, emotes = _with_emotes(text_in(event["content"]))
        if not self.has_heard:
            self.has_heard = True
            self.set_state(Connection.READ_ONLY)
        return self.hear(
            id_in(event["id"]),
            self._player(sender),
            Role.ADMIN if "broadcaster" in badges else role,
            text,
            emotes,
            is_bot="bot" in badges,
        )

    def _support(self, name: str, event: Json) -> Support | None:
        match name:
            case "SubscriptionEvent":
                return Sub(self._named(event["username"]))
            case "StreamHostEvent":
                return Raid(amount_in(event["number_viewers"]), self._named(event["host_username"]))
            case "GiftedSubscriptionsEvent":
                # A large gift comes in pieces, each with the whole number.
                if (event.get("chunk_details") or {}).get("chunk_index"):
                    return None
                count = event.get("gifted_total") or len(event["gifted_usernames"])
                return GiftedSubs(amount_in(count), self._named(event.get("gifter_username")))
            case "KicksGifted":
                return Tip(amount_in(event["gift"]["amount"]), self._player(event["sender"]))
            case "RewardRedeemedEvent":
                return Redemption(
                    text_in(event["reward_title"]), "", self._named(event["username"])
                )
        return None

    def _player(self, user: Json) -> Player:
        name = text_in(user["username"])[:100]
        colour = str((user.get("identity") or {}).get("color")).lower()
        player = Player(
            KICK,
            id_in(user["id"]),
            name,
            name.lower(),
            colour if _COLOUR.fullmatch(colour) else None,
        )
        if len(self._known) >= MAX_KNOWN:
            self._known = dict(list(self._known.items())[MAX_KNOWN // 2 :])
        self._known[player.login] = player
        return player

    def _named(self, raw: object) -> Player | None:
        """Subs and hosts come with no id, which a ban or a bar needs to keep the name off air."""
        if not raw or (name := text_in(raw)[:100]).lower() == "anonymous":
            return None
        return self._known.get(name.lower()) or Player(KICK, f"@{name.lower()}", name, name.lower())


def _with_emotes(content: str) -> tuple[str, tuple[Emote, ...]]:
    """Anyone can type an emote's markup, so its name stays in the text, for the word filter."""
    found = _EMOTE.findall(content)
    if not found:
        return content.strip(), ()
    text = " ".join(_EMOTE.sub(r" \2 ", content).split())
    return text, tuple(Emote(f"{KICK}_{number}", name) for number, name in found if name)
