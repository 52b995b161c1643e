"""What YouTube's chat is like, and its keys in `config.toml` and in the environment."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote

import regex

from bot.model.traits import ChatTraits
from config import fields
from config.fields import Unfit, pasted, shown
from config.keys import PlatformKeys
from config.model import PlatformConfig
from render.marks import PLAY, Tint, make_mark

YOUTUBE = "youtube"
TRAITS = ChatTraits(
    on_stream=True,
    speaks=False,
    needs_stream=True,
    private_replies=False,
    mark=make_mark(PLAY, Tint.RED),
    # YouTube's developer policies ask for these three: III.F.2, III.E.4 and III.F.3.
    is_credited=True,
    name_days=30,
    earns=lambda settings: settings.youtube.rewards,
)
VIDEO = "youtu.be/"  # What a place starts with if it was named by one of its streams.

_SITE = r"(?i:(?:https?://)?(?:\w+\.)?youtube\.com)"
_VIDEO_URL = re.compile(
    rf"(?:(?i:(?:https?://)?youtu\.be)/|{_SITE}/(?:(?:live|embed|video|shorts)/"
    r"|(?:watch|live_chat)\?(?:[^#]*&)?v=))([\w-]{11})(?:[/?&#].*)?",
    re.ASCII,
)
_CHANNEL_ID = re.compile(rf"(?:{_SITE}/channel/)?(UC[\w-]{{22}})(?:[/?#].*)?", re.ASCII)
_HANDLE_URL = re.compile(rf"{_SITE}/(@[^/?#]+).*")
_HANDLE = regex.compile(r"[\w.·-]{1,30}")


@dataclass(frozen=True)
class YouTubeConfig(PlatformConfig):
    api_key: str | None = field(default=None, repr=False)
    url: str = "https://youtube.googleapis.com/youtube/v3/"


def read_channel(raw: object) -> str:
    """A handle in lower case, a channel's id, or `VIDEO` and a stream's id."""
    text = pasted(raw)
    if video := _VIDEO_URL.fullmatch(text):
        return VIDEO + video[1]
    if channel := _CHANNEL_ID.fullmatch(text):
        return channel[1]
    handle = unquote(url[1]) if (url := _HANDLE_URL.fullmatch(text)) else text
    handle = handle.lstrip("@ ").lower()
    if not _HANDLE.fullmatch(handle) or "youtube.com" in handle or handle == "youtu.be":
        raise Unfit(
            "must be a channel's handle, as in youtube.com/@NAME, or the link of one of its "
            f"streams, not {shown(raw)}"
        )
    return f"@{handle}"


def read_key(raw: object) -> str:
    key = fields.token(raw)
    if key.endswith(".apps.googleusercontent.com") or key.startswith("GOCSPX-"):
        raise Unfit("must be an API key, and this belongs to an OAuth client. Create an API key")
    return key


KEYS = PlatformKeys(
    YOUTUBE,
    "channel",
    read_channel,
    config=YouTubeConfig,
    keys={"api_key": read_key},
    environment_only={"url": fields.base_address},
)
