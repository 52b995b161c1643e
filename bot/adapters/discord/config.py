"""What Discord's chat is like, and its keys in `config.toml` and in the environment."""

import re
from dataclasses import dataclass, field

from bot.model.traits import ChatTraits
from config import fields
from config.fields import Unfit, pasted, shown
from config.keys import PlatformKeys
from config.model import PlatformConfig
from render.marks import Tint, make_mark

DISCORD = "discord"
MAX_CONTENT = 2000
TRAITS = ChatTraits(
    mark=make_mark("D", Tint.BLUE),
    buttons=True,
    longest_line=MAX_CONTENT,
    many_channels=True,
    roles=True,
    shows_events=True,
    event_channel=lambda settings: next(
        ((str(each), settings.discord.event_every) for each in settings.discord.event_channel), None
    ),
    airs_comments=lambda settings, channel: (
        channel.id in map(str, settings.discord.barrier_channels)
    ),
)

_SERVER_URL = re.compile(r"(?:https?://)?(?:\w+\.)?discord(?:app)?\.com/channels/(\d+).*")


@dataclass(frozen=True)
class DiscordConfig(PlatformConfig):
    token: str | None = field(default=None, repr=False)
    message_content: bool = False  # Ask for the privileged intent.
    any_server: bool = False  # Let each other server be a community by itself.


def read_server(raw: object) -> int:
    digits = pasted(raw)
    if url := _SERVER_URL.fullmatch(digits):
        digits = url[1]
    if not re.fullmatch(r"[0-9]{1,19}", digits) or not 0 < int(digits) < 2**63:
        raise Unfit(
            f"must be the server's id, all digits, not {shown(raw)}. In Discord, turn on "
            "Settings > Advanced > Developer Mode, right-click the server and Copy Server ID"
        )
    return int(digits)


KEYS = PlatformKeys(
    DISCORD,
    "server",
    read_server,
    other_names=("server", "server_id", "guild", "guild_id"),
    config=DiscordConfig,
    keys={"token": fields.token, "message_content": fields.switch, "any_server": fields.switch},
)
