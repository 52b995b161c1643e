"""XP, levels and streaks. They come only from playing, and unlock looks, never power."""

from bisect import bisect_right
from dataclasses import dataclass, replace

from games.turns import Ending

MAX_LEVEL = 50
STEP = 50  # Every level starts at a multiple of this much XP, which no one game gives.
LEVEL_STARTS = tuple(STEP * level * (level + 1) // 2 for level in range(MAX_LEVEL))
LOOKS = (3, 5, 10, 20, 30)  # The levels at which a rocket gets a new one.
FORGIVEN = 1  # Streams that a streak can miss.
WIN_XP = 10

_TABLE_XP = {"cota": 5, "blackjack": 5, "yahtzee": 25, "crowd": 15, "daily": 25}
_OTHER_TABLE_XP, _EVENT_XP = 10, 20


def level_of(xp: int) -> int:
    return bisect_right(LEVEL_STARTS, xp)


def xp_for(game: str, ending: str, *, is_event: bool) -> int:
    """For each player, and `WIN_XP` more for a winner. Starting and quitting earns nothing."""
    if is_event:
        return _EVENT_XP
    return 0 if ending in (Ending.LEFT, Ending.STOPPED) else _TABLE_XP.get(game, _OTHER_TABLE_XP)


@dataclass(frozen=True, slots=True)
class Progress:
    """A wallet's. XP is the sum of its accounts', and each of them has a copy of the rest."""

    xp: int = 0
    day: str = ""
    day_xp: int = 0
    stream: int = 0  # The number of the last that they played in.
    streak: int = 0
    achievements: int = 0  # A bit for each.

    @property
    def level(self) -> int:
        return level_of(self.xp)

    @property
    def within_level(self) -> tuple[int, int] | None:
        """The XP earned in this level, and all that it takes. None at the highest."""
        if self.level == MAX_LEVEL:
            return None
        start, end = LEVEL_STARTS[self.level - 1 : self.level + 1]
        return self.xp - start, end - start

    def streak_at(self, stream: int) -> int:
        """While this stream is the latest, in which they can still play."""
        return self.streak if stream - self.stream <= FORGIVEN + 1 else 0

    def joined(self, other: "Progress") -> "Progress":
        day, day_xp = max((self.day, self.day_xp), (other.day, other.day_xp))
        stream = max(self.stream, other.stream)
        # The longer streak goes on, unless it was broken before the other account last played.
        streak = max(each.streak_at(stream) for each in (self, other))
        achievements = self.achievements | other.achievements
        return Progress(self.xp + other.xp, day, day_xp, stream, streak, achievements)

    def linked_to(self, other: "Progress") -> "Progress":
        """Of two that were apart, so that neither one's count of the day is a copy."""
        whole = self.joined(other)
        return replace(whole, day_xp=self.day_xp + other.day_xp) if self.day == other.day else whole
