"""Settings of how commands are read."""

from typing import Annotated

from pydantic import StringConstraints

from config.settings.declare import Section, setting

# Twitch and Discord keep / . @ # < and : for themselves.
Prefix = Annotated[str, StringConstraints(pattern=r"^[!$%&*+,\-;=>?^~]{1,3}$")]


class ChatSettings(Section):
    prefix: Prefix = setting(
        "!",
        "What a typed command starts with.",
        expects="one to three of ! $ % & * + , - ; = > ? ^ ~",
    )
    commands_per_minute: int = setting(
        120, "Commands a minute for each viewer, shots aside; 0 is no limit.", low=0, high=10_000
    )
