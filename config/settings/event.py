"""Settings of the overlay's events, whatever their mode."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from config.settings.declare import Section, setting
from config.settings.lists import folded_words

MODES = ("barrage", "boss", "tug", "race")


def _read_modes(items: object) -> tuple[str, ...]:
    words = folded_words(items)
    if not words or not set(words) <= {*MODES, "all"}:
        raise ValueError
    return MODES if "all" in words else tuple(dict.fromkeys(words))


class EventSettings(Section):
    modes: Annotated[tuple[str, ...], BeforeValidator(_read_modes)] = setting(
        MODES,
        "The events that take turns on the schedule and in a break.",
        expects="all, or any of barrage, boss, tug and race",
    )
    tug_teams: Literal["colours", "chats"] = setting(
        "colours", "In the tug, viewers pick a colour, or the busiest chat plays the others."
    )
    break_points: int = setting(
        1000,
        "The most points a day from the games of breaks, for each wallet; 0 is no limit.",
        low=0,
        high=10_000_000,
    )
    paused: bool = setting(False, "While this is on, no event starts on a schedule.")
