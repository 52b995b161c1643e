"""A community's heat in one mode: each win makes the next event harder, and better paid.

A win adds a step and a loss takes two, so it settles where chat wins two events in three.
"""

from dataclasses import dataclass

from games.events import Details

MAX_HEAT = 50
HARDER = 1.06  # For each step.
BETTER_PAID = 0.05
_ENOUGH = 1 / 3  # Of the volleys that its shooters had. With fewer, hardly anyone played.


@dataclass(frozen=True, slots=True)
class Heat:
    level: int = 0
    record: int = 0

    @classmethod
    def after(cls, last: Details) -> "Heat":
        """As the mode's last event left it."""
        return cls(int(last.get("next_heat") or 0), int(last.get("record") or 0))

    @property
    def toughness(self) -> float:
        return HARDER**self.level

    def pay(self, points: int) -> int:
        return round(points * (1 + BETTER_PAID * self.level))

    def details(self, won: bool | None, effort: float) -> Details:
        """`won` is None unless it was played to its end. `effort` is the share of volleys fired."""
        level = self.level
        if won:
            level = min(MAX_HEAT, level + 1)
        elif won is not None and effort >= _ENOUGH:
            level = max(0, level - 2)
        return {"heat": self.level, "next_heat": level, "record": max(self.record, level)}
