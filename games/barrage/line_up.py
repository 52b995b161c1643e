"""What makes one varied barrage differ from the last. All of it is drawn before the countdown."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from games.barrage.targets import Target
from games.events import Details
from games.heat import Heat
from games.shooting.weapons import Weapon

GOLDEN_CHANCE, GOLDEN_PAY = 0.05, 3
_LEG_SECONDS = 30  # About how long a weak spot lasts.
_STAYS, _CLOSES = 0.3, 0.15  # A weak spot's chances as a leg ends. Else another opens.
_LUCK = 0.13  # How much the toughness strays.


class Twist(StrEnum):
    WIND = "wind"
    RUSH_HOUR = "rush_hour"
    ARMOUR = "armour"
    CRATE_RAIN = "crate_rain"
    RAPID_FIRE = "rapid_fire"
    RICOCHET = "ricochet"


_FIRST_WEAK_SPOT = {Twist.WIND: Weapon.LASER, Twist.ARMOUR: Weapon.BOMB}


@dataclass(frozen=True, slots=True)
class LineUp:
    target: Target
    twist: Twist
    heat: Heat | None  # None where the streamer has fixed the hits, which leaves it no say.
    is_golden: bool = False
    weak_spots: tuple[Weapon, ...] = (Weapon.VOLLEY,)  # For equal legs of the trip. VOLLEY is none.
    luck: float = 1
    wind: int = 1  # To the right, or -1.

    @classmethod
    def draw(
        cls, seed: int, last: Details, duration: float, *, only_car: bool, has_heat: bool
    ) -> "LineUp":
        """`last` is of the community's last barrage, whose target and twist don't come again."""
        random = np.random.default_rng([seed, 1])  # Apart from the simulation's luck.
        targets = [each for each in Target if each != last.get("last_target", Target.CAR)]
        twists = [each for each in Twist if each != last.get("last_twist")]
        twist = twists[random.integers(len(twists))]
        return cls(
            Target.CAR if only_car else targets[random.integers(len(targets))],
            twist,
            Heat.after(last) if has_heat else None,
            is_golden=bool(random.random() < GOLDEN_CHANCE),
            weak_spots=_weak_spots(twist, max(1, round(duration / _LEG_SECONDS)), random),
            luck=float(np.exp(np.clip(random.standard_normal(), -2, 2) * _LUCK)),
            wind=int(random.choice([-1, 1])),
        )

    def pay(self, points: int) -> int:
        return (self.heat or Heat()).pay(points * (GOLDEN_PAY if self.is_golden else 1))


def carried(last: Details) -> Details:
    """What a barrage passes on as it found it, unless it has something newer."""
    return {key: last[key] for key in ("next_heat", "record", "last_twist") if key in last}


def _weak_spots(twist: Twist, legs: int, random: np.random.Generator) -> tuple[Weapon, ...]:
    if twist is Twist.RICOCHET:  # The volley's own event.
        return (Weapon.VOLLEY,)
    weapons = [Weapon.LASER, Weapon.BOMB]
    spots = [_FIRST_WEAK_SPOT.get(twist, weapons[random.integers(2)])]
    while len(spots) < legs:
        lot = random.random()
        others = [weapon for weapon in weapons if weapon is not spots[-1]]
        if lot < _STAYS:
            spots.append(spots[-1])
        else:
            spots.append(
                Weapon.VOLLEY if lot > 1 - _CLOSES else others[random.integers(len(others))]
            )
    return tuple(spots)
