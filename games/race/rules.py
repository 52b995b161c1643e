"""The numbers of a race. Distance is in legs, and `pace` is how far an even rocket has come."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum

from games.events import STOPPED

MAX_RACERS = 100_000
LANES = 5  # Computer players fill the field up to as many.
USUAL = 45  # Seconds.
SLOW_MOTION = 0.16  # Of the usual speed.

_PODIUM = (2, 1, 0.5)  # Times the bonus.
_CHECKPOINT_EVERY = 9  # Seconds.


class RaceEnding(StrEnum):
    WON = "won"
    OUTRUN = "outrun"  # A computer player crossed the line first.
    EMPTY = "empty"
    STOPPED = STOPPED


@dataclass(frozen=True, slots=True)
class RaceRules:
    """Times are in seconds, and time 0 is the end of the countdown."""

    duration: float = USUAL
    countdown: float = 15
    reward: int = 10
    bonus: int = 50
    lateness: float = 16  # How long after the countdown a viewer may still be answering it.
    for_prize: bool = False  # It has no computer players, and no places unless it is finished.

    @property
    def entry_closes(self) -> float:
        return min(self.lateness, self.duration / 2)

    @property
    def legs(self) -> int:
        return round(6 + self.duration / 5)

    @property
    def slows_at(self) -> float:
        return self.duration - min(2.6, self.duration / 7)

    @property
    def speed(self) -> float:
        """Legs in a second, until the slow motion."""
        return self.legs / (self.slows_at + (self.duration - self.slows_at) * SLOW_MOTION)

    @property
    def checkpoints(self) -> list[int]:
        """Where they are. The last is the finish."""
        count = max(4, round(self.duration / _CHECKPOINT_EVERY))
        return [round(self.legs * number / count) for number in range(1, count + 1)]

    @property
    def checkpoint_pay(self) -> float:
        """For the last rocket. The first gets twice as much."""
        return self.reward * self.duration / _CHECKPOINT_EVERY / len(self.checkpoints)

    @property
    def prizes(self) -> list[int]:
        return [round(self.bonus * share * self.duration / USUAL) for share in _PODIUM]

    def pace(self, time: float) -> float:
        slowed = max(0, time - self.slows_at)
        return self.speed * (max(0, time) - slowed * (1 - SLOW_MOTION))


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def ticket(seed: str, entry: str) -> int:
    """The lowest wins. `docs/events.md` tells viewers how to work theirs out."""
    return int(sha256(f"{seed} {entry}")[:16], 16)
