"""How the current or the last barrage stands, as `GET /api/v1/barrage` gives it."""

from dataclasses import dataclass

from bot.host.events.mode import Phase
from bot.host.events.runner import EventRunner
from games.shooting.health import MAX_HP
from games.shooting.shootout import Totals

BARRAGE = "barrage"


@dataclass(frozen=True, slots=True)
class BarrageReport:
    phase: Phase  # It is running until all is paid.
    ending: str | None
    hp: int
    max_hp: int
    shooters: int
    bullets: int
    hits: int
    blocked: int
    missed: int
    paid: int


def barrage_report(runner: EventRunner) -> BarrageReport:
    phase, ending, t, paid = Phase.IDLE, None, Totals(), 0
    if event := runner.report(BARRAGE):
        phase = Phase.RUNNING if event.phase is Phase.PAYING else event.phase
        ending, t, paid = event.ending, Totals(**event.figures), event.paid
    return BarrageReport(
        phase, ending, t.hp, MAX_HP, t.shooters, t.bullets, t.hits, t.blocked, t.missed, paid
    )
