"""Settings of how the overlay looks and sounds."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator

from config.settings import keep_clear as boxes
from config.settings.declare import Section, setting
from config.settings.game import PLATFORMS
from config.settings.lists import folded_words
from config.text import fold

CAR = "car"
EMOTE_SERVICES = ("7tv", "betterttv", "frankerfacez")

_FOR_SHORT = {
    **dict.fromkeys(("all", "on", "true", "yes"), EMOTE_SERVICES),
    **dict.fromkeys(("none", "off", "false", "no"), ()),
    "bttv": ("betterttv",),
    "ffz": ("frankerfacez",),
}

# A bare name with a picture's ending: no folder, drive or stream, so no way to any other file.
_PICTURE = re.compile(r'(?ai)[^/\\:*?"<>|\x00-\x1f]{1,200}\.(png|jpe?g|gif|webp)')
# To Windows, con.png is the console.
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|com\d|lpt\d) *\.")


def _car_or_picture(name: str) -> str:
    if fold(name) == CAR:
        return CAR
    if not _PICTURE.fullmatch(name) or _DEVICE.match(fold(name)):
        raise ValueError(name)
    return name


def _read_platforms(items: object) -> tuple[str, ...]:
    words = folded_words(items)
    if not set(words) <= {*PLATFORMS, "all"}:
        raise ValueError
    return ("all",) if "all" in words else tuple(dict.fromkeys(words))


def _read_services(items: object) -> tuple[str, ...]:
    names = [name for word in folded_words(items) for name in _FOR_SHORT.get(word, (word,))]
    if not set(names) <= set(EMOTE_SERVICES):
        raise ValueError
    return tuple(dict.fromkeys(names))


class OverlaySettings(Section):
    volume: int = setting(60, "Loudness of the overlay; 0 mutes it.", low=0, high=100)
    theme: Literal["arcade", "ember", "frost"] = setting("arcade", "Colours of the overlay.")
    gift: Annotated[str, AfterValidator(_car_or_picture)] = setting(
        CAR,
        "What the viewers shoot at: the car, or a picture in the data folder.",
        expects="car, or the name of a .png, .jpg, .gif or .webp file in the data folder",
    )
    layout: Literal["full", "compact"] = setting(
        "full", "The compact layout leaves more of the stream uncovered."
    )
    comments: Literal["text", "shapes"] = setting(
        "text", "Show barriers with their chat text, or as shapes only."
    )
    comments_from: Annotated[tuple[str, ...], BeforeValidator(_read_platforms)] = setting(
        ("all",),
        "The chats whose comments may be shown, with api for bridged ones. The others still play.",
        expects="all, none, or any of twitch, discord, youtube, kick and api",
    )
    answers: bool = setting(
        True, "Show answers, such as a viewer's points, for chats in which the bot can't write."
    )
    emotes: Annotated[tuple[str, ...], BeforeValidator(_read_services)] = setting(
        EMOTE_SERVICES,
        "The services whose emotes show as pictures on barriers.",
        expects="all, none, or any of 7tv, betterttv and frankerfacez",
    )
    keep_clear: Annotated[tuple[str, ...], BeforeValidator(boxes.read_boxes)] = setting(
        (),
        "Parts of the picture that the overlay leaves free, as for a facecam.",
        expects=boxes.EXPECTS,
    )

    @property
    def has_answers(self) -> bool:
        """One without a name would be of no use."""
        return self.answers and self.comments == "text"
