"""Where things are. x runs to the right and y down, as on a canvas."""

from dataclasses import dataclass
from itertools import accumulate

WIDTH = 1920
HEIGHT = 1080
LANES = 4


@dataclass(frozen=True, slots=True)
class Band:
    top: float
    height: float

    @property
    def bottom(self) -> float:
        return self.top + self.height


@dataclass(frozen=True, slots=True)
class Panels:
    stats: Band
    gift: Band
    barrage: Band
    show: Band
    user: Band

    @classmethod
    def stacked(cls, *heights: int) -> "Panels":
        return cls(*map(Band, accumulate(heights, initial=0), heights))


@dataclass(frozen=True, slots=True)
class Field:
    layout: str
    panels: Panels
    car_width: float
    car_height: float

    @property
    def lanes(self) -> tuple[Band, ...]:
        panel = self.panels.barrage
        height = panel.height / LANES
        return tuple(Band(panel.top + lane * height, height) for lane in range(LANES))

    @property
    def road(self) -> Band:
        """The heights at which the car is solid."""
        return Band(self.panels.gift.bottom - self.car_height - 4, self.car_height)

    @property
    def dock(self) -> Band:
        """The heights at which a rocket has room for its nose above and its name below."""
        return Band(self.panels.user.top + 24, self.panels.user.height - 68)


FULL = Field("full", Panels.stacked(104, 136, 176, 540, 124), 260, 104)
COMPACT = Field("compact", Panels.stacked(64, 108, 136, 672, 100), 220, 88)
FIELDS = {field.layout: field for field in (FULL, COMPACT)}
