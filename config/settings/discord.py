"""Settings of a community's Discord server."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from config.settings.declare import Section, setting
from config.text import fold

MAX_IDS = 25

_CHANNEL = re.compile(
    r"<#(\d+)>|https://(?:\w+\.)?discord(?:app)?\.com/channels/\d+/(\d+)(?:/\d*)?|#?(\d+)", re.ASCII
)
_ROLE = re.compile(r"<@&(\d+)>|(\d+)", re.ASCII)
_BETWEEN = re.compile(r"[\s,;\"']*")
_EXPECTS = f"up to {MAX_IDS} channels, each a #mention, a link or an id, or none"


def _read_ids(form: re.Pattern[str], items: object, most: int = MAX_IDS) -> tuple[int, ...]:
    if not isinstance(items, list | tuple) or not all(isinstance(i, int | str) for i in items):
        raise ValueError("not a list of ids")
    text = fold(" ".join(map(str, items)))
    ids = dict.fromkeys(int("".join(found)) for found in form.findall(text))
    if (
        not _BETWEEN.fullmatch(form.sub("", text))
        or len(ids) > most
        or not all(0 < each < 2**64 for each in ids)
    ):
        raise ValueError("not a list of ids")
    return tuple(ids)


Channels = Annotated[tuple[int, ...], BeforeValidator(lambda items: _read_ids(_CHANNEL, items))]
OneChannel = Annotated[
    tuple[int, ...], BeforeValidator(lambda items: _read_ids(_CHANNEL, items, 1))
]
Roles = Annotated[tuple[int, ...], BeforeValidator(lambda items: _read_ids(_ROLE, items))]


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
    daily_channel: OneChannel = setting(
        (),
        "The channel where the daily challenge is posted each day.",
        expects="one channel, as a #mention, a link or an id, or none",
    )
    mod_roles: Roles = setting(
        (),
        "Roles whose members count as mods, besides those with Manage Messages.",
        expects=f"up to {MAX_IDS} roles, each an @mention or an id, or none",
    )
    event_channel: OneChannel = setting(
        (),
        "The channel where events are played while no stream is on.",
        expects="one channel, as a #mention, a link or an id, or none",
    )
    event_every: float = setting(
        120, "Minutes between the events in discord.event_channel.", low=10, high=10_080
    )
