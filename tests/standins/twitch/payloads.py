"""Chat as Twitch words it, for EventSub and for IRC."""

import re
import uuid
import zlib
from dataclasses import dataclass, field

from irctokens import build

STAMP = "2027-01-15T08:00:00.000000000Z"


def new_id():
    return str(uuid.uuid4())


def user_id(login):
    return str(zlib.crc32(login.encode()))


def person(role, login, name=None, known_as=None):
    return {
        f"{role}_id": known_as or user_id(login),
        f"{role}_login": login,
        f"{role}_name": name or login,
    }


def frame(kind, payload, **metadata):
    stamped = {"message_id": new_id(), "message_type": kind, "message_timestamp": STAMP}
    return {"metadata": stamped | metadata, "payload": payload}


def irc_line(command, channel, text=None, tags=None, source="tmi.twitch.tv"):
    tags = {"room-id": user_id(channel)} | (tags or {})
    head = build(command, [f"#{channel}"], source=source, tags=tags).format()
    written, rest = head.split(" ", 1)
    # irctokens leaves the sign off an empty tag, and Twitch doesn't.
    head = ";".join(tag if "=" in tag else f"{tag}=" for tag in written.split(";")) + f" {rest}"
    return head if text is None else f"{head} :{text}"


@dataclass
class ChatLine:
    login: str
    text: str
    channel: str
    badges: tuple = ()
    name: str | None = None
    user: str | None = None  # The id, for a viewer who has changed their login.
    colour: str = ""
    emotes: dict = field(default_factory=dict)  # Word: id.
    partner: str | None = None  # The channel it was typed in, during Shared Chat.
    reward: str | None = None
    id: str = field(default_factory=new_id)
    action: bool = False  # Typed after /me.
    reply_to: str | None = None  # A display name, which Twitch puts before the text.
    cheermotes: dict = field(default_factory=dict)  # Word: bits.
    gif: str | None = None  # The part of the text that is a GIF's caption.

    @property
    def shown(self):
        return f"@{self.reply_to} {self.text}" if self.reply_to else self.text

    @property
    def sent(self):
        return f"\x01ACTION {self.shown}\x01" if self.action else self.shown

    @property
    def bits(self):
        return sum(self.cheermotes.get(word, 0) for word in self.text.split())

    @property
    def parent_login(self):
        return self.reply_to.replace(" ", "").lower() if self.reply_to.isascii() else "someone"

    @property
    def all_badges(self):
        return [*self.badges, *(["broadcaster"] if self.login == self.channel else [])]

    def event(self):
        badges = [{"set_id": badge, "id": "1", "info": ""} for badge in self.all_badges]
        source = person("source_broadcaster_user", self.partner or "")
        return {
            **person("broadcaster_user", self.channel),
            **person("chatter_user", self.login, self.name, self.user),
            **(source if self.partner else dict.fromkeys(source)),
            "message_id": self.id,
            "message": {"text": self.sent, "fragments": self._fragments() or None},
            "color": self.colour,
            "badges": badges,
            "message_type": "text",
            "cheer": {"bits": self.bits} if self.cheermotes else None,
            "reply": self.reply_to and person("parent_user", self.parent_login, self.reply_to),
            "channel_points_custom_reward_id": self.reward,
            "channel_points_animation_id": None,
            "source_message_id": new_id() if self.partner else None,
            "source_badges": badges if self.partner else None,
            "is_source_only": None,
        }

    def irc(self, **tags):
        source = f"{self.login}!{self.login}@{self.login}.tmi.twitch.tv"
        return irc_line("PRIVMSG", self.channel, self.sent, self.tags() | tags, source)

    def tags(self):
        places = [f"{emote}:{self._range(word)}" for word, emote in self.emotes.items()]
        usual = {
            "badge-info": "",
            "badges": ",".join(f"{badge}/1" for badge in self.all_badges),
            "client-nonce": uuid.uuid4().hex,
            "color": self.colour,
            "display-name": self.name or self.login,
            "emotes": "/".join(places),
            "first-msg": "0",
            "flags": "",
            "id": self.id,
            "mod": "1" if "moderator" in self.badges else "0",
            "returning-chatter": "0",
            "subscriber": "0",
            "tmi-sent-ts": "1800000000000",
            "turbo": "0",
            "user-id": self.user or user_id(self.login),
            "user-type": "",
        }
        if self.partner:
            usual["source-room-id"] = user_id(self.partner)
        if self.reward:
            usual["custom-reward-id"] = self.reward
        if self.reply_to:
            usual["reply-parent-display-name"] = self.reply_to
            usual["reply-parent-user-login"] = self.parent_login
        if self.cheermotes:
            usual["bits"] = str(self.bits)
        if self.gif:
            usual["gifs"] = f"{self._range(self.gif)}|a1|https://gifs.example/a1.gif"
        return usual

    def _range(self, part):
        return f"{(start := self.shown.index(part))}-{start + len(part) - 1}"

    def _fragments(self):
        """They never have the wrapping of a /me."""
        kinds = dict.fromkeys(self.emotes, "emote") | dict.fromkeys(self.cheermotes, "cheermote")
        kinds |= {self.gif: "gif"} if self.gif else {}
        pictures = "|".join(map(re.escape, kinds))
        pieces = re.split(rf"(?<!\S)({pictures})(?!\S)", self.shown) if kinds else [self.shown]
        return [
            {
                "type": kinds.get(piece, "text"),
                "text": piece,
                "cheermote": {"bits": self.cheermotes[piece]} if piece in self.cheermotes else None,
                "emote": {"id": self.emotes[piece]} if piece in self.emotes else None,
                "mention": None,
            }
            for piece in pieces
            if piece
        ]
