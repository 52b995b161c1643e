"""The numbers of one boss fight, and its timetable."""

from dataclasses import dataclass
from enum import StrEnum

from games import events
from games.shooting.field import Field, Panels
from games.shooting.rules import ShootingRules

PHASES = 3
# The boss is solid only about its middle. The top panel is taller for its head and its limbs.
FIELDS = {
    "full": Field("full", Panels.stacked(104, 270, 176, 406, 124), 560, 104),
    "compact": Field("compact", Panels.stacked(64, 216, 136, 564, 100), 448, 88),
}

_TO_TYPE = 7  # Seconds on top of the notice, for a phone that is later than the stream's delay.


class BossEnding(StrEnum):
    DOWN = "down"
    ESCAPED = "escaped"
    STOPPED = events.STOPPED


@dataclass(frozen=True, slots=True)
class Span:
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class BossRules(ShootingRules):
    duration: float = 120
    field: Field = FIELDS["full"]
    critical: float = 0.06

    @property
    def warning(self) -> float:
        return self.notice + _TO_TYPE

    @property
    def strikes(self) -> list[Span]:
        """Each from its mark until it lands. The last still leaves a volley to lose."""
        last = self.duration - min(15, max(self.duration / 8, self.warning / 2))
        spans = self._back_from(max(last, self.warning - self.countdown), self.warning, 1.35)
        return [span for span in spans if self.duration / 8 <= span.end < self.duration]

    @property
    def weak_points(self) -> list[Span]:
        """Each is open for long enough that a late viewer can answer, reload and fire."""
        length = min(self.warning + min(self.reload, 15), self.duration + self.countdown)
        spans = self._back_from(self.duration, length, 1.25) if length >= self.warning else []
        return [span for span in spans if span.end >= min(self.duration, self.reload)]

    def _back_from(self, end: float, length: float, spacing: float) -> list[Span]:
        """Only whole ones: a viewer can't answer what began before the countdown."""
        count = 1 + int((end - length + self.countdown + 1e-6) // (length * spacing))
        ends = (end - before * length * spacing for before in reversed(range(count)))
        return [Span(each - length, each) for each in ends]
