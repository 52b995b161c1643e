"""What Twitch's chat is like, and its keys in `config.toml` and in the environment."""

import re
from dataclasses import dataclass
from importlib.resources import files

from bot.model.traits import ChatTraits
from config import fields
from config.fields import Unfit, pasted, shown
from config.keys import PlatformKeys
from config.model import PlatformConfig
from render.marks import Tint, make_mark

TWITCH = "twitch"
TRAITS = ChatTraits(
    mark=make_mark("T", Tint.PURPLE),
    on_stream=True,
    private_replies=False,
    longest_line=500,
    table_limit=lambda settings: settings.twitch.tables,
    pauses_tables=lambda settings: settings.twitch.pause_tables,
)

_CHANNEL_URL = re.compile(
    r"(?:https?://)?(?:\w+\.)?twitch\.tv/(?:(?:popout|moderator|embed|u)/)*([^/?#]*).*"
)
_NOT_CHANNELS = {"videos", "directory", "settings", "console"}


@dataclass(frozen=True)
class TwitchConfig(PlatformConfig):
    client_id: str | None = None
    helix_url: str = "https://api.twitch.tv/helix/"
    oauth_url: str = "https://id.twitch.tv/"
    eventsub_url: str = "wss://eventsub.wss.twitch.tv/ws"
    irc_url: str = "wss://irc-ws.chat.twitch.tv:443"


def packaged_client_id() -> str | None:
    """The application that whoever made this package registered. The repository has none."""
    file = files("bot.adapters.twitch") / "client_id.txt"
    return file.read_text(encoding="utf-8").strip() or None if file.is_file() else None


def read_channel(raw: object) -> str:
    """Its login, in lower case."""
    name = pasted(raw).lower()
    if url := _CHANNEL_URL.fullmatch(name):
        name = "" if url[1] in _NOT_CHANNELS else url[1]
    name = name.lstrip("#@ ")
    if not re.fullmatch(r"[a-z0-9_]{1,25}", name):
        raise Unfit(f"must be one channel's name, as in twitch.tv/NAME, not {shown(raw)}")
    return name


KEYS = PlatformKeys(
    TWITCH,
    "channel",
    read_channel,
    other_names=("channel", "channel_name"),
    config=TwitchConfig,
    keys={"client_id": fields.token},
    environment_only={
        "helix_url": fields.base_address,
        "oauth_url": fields.base_address,
        "eventsub_url": fields.socket_address,
        "irc_url": fields.socket_address,
    },
)
