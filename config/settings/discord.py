"""Settings of a community's Discord server."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from config.settings.declare import Section, setting

MAX_CHANNELS = 25

_CHANNEL = re.compile(
    r"<#(\d+)>|https://(?:\w+\.)?discord(?:app)?\.com/channels/\d+/(\d+)(?:/\d*)?|#?(\d+)", re.ASCII
)
_BETWEEN = re.compile(r"[\s,;\"']*")
_EXPECTS = f"up to {MAX_CHANNELS} channels, each a #mention, a link or an id, or none"


def _read_channels(items: object) -> tuple[int, ...]:
    if not isinstance(items, list | tuple) or not all(isinstance(i, int | str) for i in items):
        raise ValueError(_EXPECTS)
    text = " ".join(map(str, items))
    channels = dict.fromkeys(int("".join(found)) for found in _CHANNEL.findall(text))
    if (
        not _BETWEEN.fullmatch(_CHANNEL.sub("", text))
        or len(channels) > MAX_CHANNELS
        or not all(0 < channel < 2**64 for channel in channels)
    ):
        raise ValueError(_EXPECTS)
    return tuple(channels)


Channels = Annotated[tuple[int, ...], BeforeValidator(_read_channels)]


class DiscordSettings(Section):
    announce: bool = setting(
        True, "Announce barrages and crowd games. When off, only those started on Discord are."
    )
    announce_channels: Channels = setting(
        (),
        "Channels for barrages and crowd games. With none: where the event was "
        "started, or else where one was last started or a game last opened.",
        expects=_EXPECTS,
    )
    barrier_channels: Channels = setting(
        (),
        "Channels whose chat becomes barriers on stream. Needs the Message Content intent.",
        expects=_EXPECTS,
    )
