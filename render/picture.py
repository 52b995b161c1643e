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
    mark: str = ""  # Of their chat, as in `render/marks.py`.
    with_chat: str = ""  # For plain text, which has no marks: "Maria (Kick)".
    is_credited: bool = False  # Plain text must always say which chat.

    @property
    def in_full(self) -> str:
        return self.with_chat or self.display
