"""Every key of `config.toml` and of the environment, and how its value is read."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from config import fields
from config.errors import Problem, Spot
from config.model import MAIN, PlatformConfig
from config.settings.declare import Setting, Value, WrongValue
from config.settings.tree import SETTINGS

Reader = Callable[[object], Value]
PREFIX = "CHATCADE_"


@dataclass(frozen=True, slots=True)
class Entry:
    """A checked value, and where it was given: "config.toml: barrage.reward"."""

    value: Value
    origin: str
    spot: Spot | None = None


def _setting(setting: Setting, raw: object) -> Value:
    try:
        return setting.restore(raw)  # A config from before lists had limits must still load.
    except WrongValue as wrong:
        raise fields.Unfit(f"must be {wrong.expected}, not {fields.shown(raw)}") from None


@dataclass(frozen=True)
class PlatformKeys:
    """What a platform adds to `config.toml` and to the environment."""

    name: str  # Its [heading].
    place: str  # What it calls a place: with "channel", a community's key is NAME_channel.
    read_place: Reader
    other_names: tuple[str, ...] = ()  # What people and other bots call that key.
    config: type[PlatformConfig] = PlatformConfig  # With a field for each of the keys below.
    keys: Mapping[str, Reader] = field(default_factory=dict)
    environment_only: Mapping[str, Reader] = field(default_factory=dict)

    @property
    def place_key(self) -> str:
        return f"{self.name}_{self.place}"


# Under a community, but with no variable: only the file says where events are sent.
WEBHOOK_KEYS: dict[str, Reader] = {
    "webhook_url": fields.webhook_address,
    "webhook_secret": fields.webhook_secret,
}


class Keys:
    """All the keys that there are with these platforms."""

    def __init__(self, platforms: Sequence[PlatformKeys]) -> None:
        self.platforms = platforms
        self.file: dict[str, Reader] = {
            "public_url": fields.address,
            **{f"{p.name}.{key}": reader for p in platforms for key, reader in p.keys.items()},
            **{key: partial(_setting, setting) for key, setting in SETTINGS.items()},
        }
        self.places = {platform.place_key: platform.read_place for platform in platforms}
        self.other_names = {
            name: p.place_key for p in platforms for name in (p.place_key, *p.other_names)
        }
        environment_only: dict[str, Reader] = {"api_token": fields.token} | {
            f"{p.name}.{key}": reader
            for p in platforms
            for key, reader in p.environment_only.items()
        }
        # Each variable's key and reader.
        self.variables: dict[str, tuple[str, Reader]] = {
            PREFIX + key.replace(".", "_").upper(): (key, reader)
            for key, reader in (self.file | environment_only).items()
        } | {
            PREFIX + key.upper(): (f"communities.{MAIN}.{key}", reader)
            for key, reader in self.places.items()
        }


def is_blank(raw: object) -> bool:
    return isinstance(raw, str) and not raw.strip(" \t\r\n\"'“”")


def read_entry(reader: Reader, raw: object, origin: str, spot: Spot | None = None) -> Entry:
    try:
        return Entry(reader(raw), origin, spot)
    except fields.Unfit as unfit:
        raise Problem(f"{origin} {unfit}.", spot) from None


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
