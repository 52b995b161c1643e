"""Every key of `config.toml` and of the environment, and how its value is read."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from config import fields
from config.errors import Problem
from config.model import MAIN
from config.settings.declare import Setting, Value
from config.settings.tree import SETTINGS

Reader = Callable[[object], Value]
PREFIX = "CHATCADE_"


@dataclass(frozen=True, slots=True)
class Entry:
    """A checked value, and where it was given: "config.toml: barrage.reward"."""

    value: Value
    origin: str


def _setting(setting: Setting, raw: object) -> Value:
    try:
        return setting.parse(raw)
    except Problem:
        raise fields.Unfit(f"must be {setting.instead_of(raw)}, not {fields.shown(raw)}") from None


FILE_KEYS: dict[str, Reader] = {
    "public_url": fields.address,
    "discord.token": fields.token,
    "discord.message_content": fields.switch,
    "discord.any_server": fields.switch,
    "twitch.client_id": fields.token,
    **{key: partial(_setting, setting) for key, setting in SETTINGS.items()},
}
COMMUNITY_KEYS: dict[str, Reader] = {
    "twitch_channel": fields.channel,
    "discord_server": fields.server,
}
# What people and other bots call those two.
OTHER_NAMES = {
    **dict.fromkeys(("twitch_channel", "channel", "channel_name"), "twitch_channel"),
    **dict.fromkeys(
        ("discord_server", "server", "server_id", "guild", "guild_id"), "discord_server"
    ),
}
# Under a community too, but with no variable: only the file says where events are sent.
WEBHOOK_KEYS: dict[str, Reader] = {
    "webhook_url": fields.webhook_address,
    "webhook_secret": fields.webhook_secret,
}
_ENVIRONMENT_ONLY: dict[str, Reader] = {
    "api_token": fields.token,
    "twitch.helix_url": fields.base_address,
    "twitch.oauth_url": fields.base_address,
    "twitch.eventsub_url": fields.socket_address,
    "twitch.irc_url": fields.socket_address,
}

# Each variable's key and reader.
VARIABLES: dict[str, tuple[str, Reader]] = {
    PREFIX + key.replace(".", "_").upper(): (key, reader)
    for key, reader in (FILE_KEYS | _ENVIRONMENT_ONLY).items()
} | {
    PREFIX + key.upper(): (f"communities.{MAIN}.{key}", reader)
    for key, reader in COMMUNITY_KEYS.items()
}


def is_blank(raw: object) -> bool:
    return isinstance(raw, str) and not raw.strip(" \t\r\n\"'“”")


def read_entry(reader: Reader, raw: object, origin: str) -> Entry:
    try:
        return Entry(reader(raw), origin)
    except fields.Unfit as unfit:
        raise Problem(f"{origin} {unfit}.") from None


def needless(name: str) -> str | None:
    """What to do about a key or variable of other bots, where the nearest of ours would mislead."""
    parts = re.split(r"[._-]", name.lower())
    words = set(parts)
    if "webhook" in words:  # Its secret is ours, and only misplaced.
        return None
    if "twitch" in words and parts[-1] in ("secret", "token", "oauth", "password"):
        return "Delete the line: Twitch needs no secret or token. `chatcade setup` signs in."
    if "discord" in words and words & {"secret", "client", "application"}:
        return "Delete the line: Discord needs only the bot's token."
    if "port" in words:
        return "Delete the line, and give the port to `chatcade setup --port` or `run --port`."
    if parts[-1] == "host":
        return "Delete the line, and give the address to `chatcade run --host`."
    return None
