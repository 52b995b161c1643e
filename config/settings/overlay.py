"""Settings of how the overlay looks and sounds."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator

from config.settings.declare import Section, setting

CAR = "car"

# A bare name with a picture's ending: no folder, drive or stream, so no way to any other file.
_PICTURE = re.compile(r"\w[\w ()'&+,.-]{0,99}\.(png|jpe?g|gif|webp)", re.IGNORECASE)


def _car_or_picture(name: str) -> str:
    if name.lower() == CAR:
        return CAR
    if not _PICTURE.fullmatch(name):
        raise ValueError(name)
    return name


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
