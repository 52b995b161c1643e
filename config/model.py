"""What Chatcade is told at start, by `config.toml` and the environment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from config.settings.tree import Settings
from config.words import default_lines

MAIN = "main"


@dataclass(frozen=True)
class CommunityConfig:
    name: str
    twitch_channel: str | None = None  # The login, in lower case.
    discord_server: int | None = None
    webhook_url: str | None = field(default=None, repr=False)  # May hold a key of its own.
    webhook_secret: str | None = field(default=None, repr=False)  # Padded base64, after whsec_.


@dataclass(frozen=True)
class DiscordConfig:
    token: str | None = field(default=None, repr=False)
    message_content: bool = False  # Ask for the privileged intent.
    any_server: bool = False  # Let each other server be a community by itself.


@dataclass(frozen=True)
class TwitchConfig:
    client_id: str | None = None
    helix_url: str = "https://api.twitch.tv/helix/"
    oauth_url: str = "https://id.twitch.tv/"
    eventsub_url: str = "wss://eventsub.wss.twitch.tv/ws"
    irc_url: str = "wss://irc-ws.chat.twitch.tv:443"


@dataclass(frozen=True)
class Config:
    communities: tuple[CommunityConfig, ...] = (CommunityConfig(MAIN),)
    settings: Settings = field(default_factory=Settings)
    lines: Mapping[str, str] = field(default_factory=default_lines, repr=False)
    discord: DiscordConfig = DiscordConfig()
    twitch: TwitchConfig = TwitchConfig()
    public_url: str | None = None
    api_token: str | None = field(default=None, repr=False)  # The control token of `main`.
