"""What a platform's own mods can do in its chat."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Deleted:
    message_id: str


@dataclass(frozen=True, slots=True)
class Banned:
    """For good, or for a time."""

    user_id: str


@dataclass(frozen=True, slots=True)
class Cleared:
    pass


Moderation = Deleted | Banned | Cleared
