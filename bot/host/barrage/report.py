"""How the current or the last event stands, as the API gives it."""

from dataclasses import dataclass
from enum import StrEnum

from games.barrage.event import Totals
from games.barrage.rules import MAX_HP, BarrageEnding


class Phase(StrEnum):
    IDLE = "idle"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    ENDED = "ended"  # And all is paid.


@dataclass(frozen=True, slots=True)
class Report:
    phase: Phase
    ending: BarrageEnding | None
    hp: int
    max_hp: int
    shooters: int
    bullets: int
    hits: int
    blocked: int
    missed: int
    paid: int

    @classmethod
    def of(cls, phase: Phase, totals: Totals, ending: BarrageEnding | None = None) -> "Report":
        t, paid = totals, totals.points if phase is Phase.ENDED else 0
        return cls(
            phase, ending, t.hp, MAX_HP, t.shooters, t.bullets, t.hits, t.blocked, t.missed, paid
        )
