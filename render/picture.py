"""A picture that is drawn only if somebody is going to see it."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Picture:
    name: str  # A file name without its ending: letters and hyphens, never a viewer's text.
    alt: str
    draw: Callable[[], bytes]  # Gives a PNG. It takes CPU time: call it off the event loop.


@dataclass(frozen=True, slots=True)
class Name:
    """What a player is called, and the login to draw if no font has that name's letters."""

    display: str
    login: str
