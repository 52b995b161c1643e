"""What every game's settings have."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from config.settings.declare import Section, setting
from config.settings.lists import folded_words

PLATFORMS = ("twitch", "discord", "youtube", "kick", "api")

_PLACE = re.compile(rf"(all|{'|'.join(PLATFORMS)})|<#([0-9]{{1,20}})>|#?([0-9]{{1,20}})")
_MAX_PLACES = 50


def _read_places(items: object) -> tuple[str, ...]:
    found = [_PLACE.fullmatch(word) for word in folded_words(items)]
    if not all(found) or len(found) > _MAX_PLACES:
        raise ValueError
    return tuple(dict.fromkeys(place[place.lastindex or 0] for place in found if place))


class GameSettings(Section):
    channels: Annotated[tuple[str, ...], BeforeValidator(_read_places)] = setting(
        ("all",),
        "Where viewers can play it.",
        expects="all, none, or any of twitch, discord, youtube, kick, api and Discord #channels",
    )
