"""What a platform's own mods can do in its chat."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Deleted:
    message_id: str
    source: str = ""  # That of its player. Empty is for any.


@dataclass(frozen=True, slots=True)
class Banned:
    """For good, or for a time."""

    user_id: str


@dataclass(frozen=True, slots=True)
class Cleared:
    # Keeps it to this platform's players with that source, or with any if empty. None is for all.
    source: str | None = ""


Moderation = Deleted | Banned | Cleared
