"""Emotes that a chat platform knows nothing of: any word that is exactly their name."""

from dataclasses import dataclass
from enum import Enum, auto

MAX_WIDTH = 3  # In heights.


class EmoteKind(Enum):
    PICTURE = auto()
    ON_TOP = auto()  # Drawn over the emote before it, as a hat is.
    EFFECT = auto()  # It would flip or stretch its neighbour, and has no picture to show.


@dataclass(frozen=True, slots=True)
class WordEmote:
    key: str  # By which an overlay page asks for its picture.
    kind: EmoteKind = EmoteKind.PICTURE
    width: float = 1  # In heights.
