"""What Kick's chat is like, and its keys in `config.toml` and in the environment."""

import re
from dataclasses import dataclass

from bot.model.traits import ChatTraits
from config import fields
from config.fields import Unfit, pasted, shown
from config.keys import PlatformKeys
from config.model import PlatformConfig
from render.marks import Tint, make_mark

KICK = "kick"
TRAITS = ChatTraits(
    on_stream=True, private_replies=False, speaks=False, mark=make_mark("K", Tint.GREEN)
)

_CHANNEL_URL = re.compile(
    r"(?:https?://)?(?:\w+\.)?kick\.com/(?:popout/|moderator/|api/v[12]/channels/)?([^/?#]*).*"
)
_NOT_CHANNELS = {"browse", "categories", "category", "dashboard", "following", "settings", "video"}
_SLUG = r"[a-z0-9_-]{1,40}"
_IDS = re.compile(rf"({_SLUG}) ([0-9]{{1,15}} [0-9]{{1,15}}(?: [0-9]{{1,15}})?)")


@dataclass(frozen=True)
class KickIds:
    """Three different numbers, which never change."""

    room: int
    channel: int
    user: int = 0  # The streamer's, or 0 if it isn't known. Only 7TV needs it.

    @classmethod
    def read(cls, numbers: str) -> "KickIds":
        return cls(*map(int, numbers.split()))

    def __str__(self) -> str:
        return f"{self.room} {self.channel}" + (f" {self.user}" if self.user else "")


@dataclass(frozen=True)
class KickConfig(PlatformConfig):
    ids: str = ""  # As `read_ids` gives them.
    url: str | None = None  # A stand-in for both of Kick's sites, and for its sockets.

    def ids_of(self, slug: str) -> KickIds | None:
        found = (numbers for name, numbers in _IDS.findall(self.ids) if name == slug)
        return next(map(KickIds.read, found), None)

    def ids_with(self, slug: str, ids: KickIds) -> str:
        others = (" ".join(each) for each in _IDS.findall(self.ids) if each[0] != slug)
        return ", ".join([*others, f"{slug} {ids}"])

    def channel_address(self, slug: str) -> str:
        return f"{self.url or 'https://kick.com'}/api/v2/channels/{slug}"


def read_channel(raw: object) -> str:
    """Its name in its address, in lower case."""
    name = pasted(raw).lower()
    if url := _CHANNEL_URL.fullmatch(name):
        name = "" if url[1] in _NOT_CHANNELS else url[1]
    name = name.lstrip("#@ ")
    if not re.fullmatch(_SLUG, name):
        raise Unfit(f"must be one channel's name, as in kick.com/NAME, not {shown(raw)}")
    return name


def read_ids(raw: object) -> str:
    entries = [" ".join(entry.split()) for entry in pasted(raw).lower().split(",") if entry.strip()]
    if not entries or not all(map(_IDS.fullmatch, entries)):
        raise Unfit(
            "must be a channel's name, its chat room's id and its channel id, as in "
            f'"name 10 20", with commas between channels, not {shown(raw)}'
        )
    return ", ".join(entries)


KEYS = PlatformKeys(
    KICK,
    "channel",
    read_channel,
    config=KickConfig,
    keys={"ids": read_ids},
    environment_only={"url": fields.address},
)
