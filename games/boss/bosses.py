"""The bosses: how each moves, how it splits a strike, and the weapon that it fears."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from games.shooting.bullets import Floats
from games.shooting.weapons import Weapon

FEARED_PAY, FEARED_DAMAGE = 2, 1.4


@dataclass(frozen=True, slots=True)
class Boss:
    name: str
    zones: int  # Of one strike. Together they are as wide as any other boss's.
    path: Callable[[Floats], Floats]  # From -1 to 1 across its range, after so many seconds.
    fears: Weapon | None = None


def _drift(seconds: Floats) -> Floats:
    return 0.7 * np.sin(seconds * 0.16) + 0.15 * np.sin(seconds * 0.5)


def _swoop(seconds: Floats) -> Floats:
    return np.sin(seconds * 0.26)


def _stutter(seconds: Floats) -> Floats:
    """It stands still, and then catches up all at once."""
    jumps, rest = np.divmod(seconds / 2.6, 1)
    return _swoop(2 * (jumps + np.clip((rest - 0.9) * 10, 0, 1)))


BOSSES = (
    Boss("dragon", 1, _swoop, Weapon.LASER),
    Boss("kraken", 2, _drift),
    Boss("robot", 3, _stutter, Weapon.BOMB),
)


def next_boss(last: object, random: np.random.Generator) -> Boss:
    """Any but the one that is named `last`."""
    others = [boss for boss in BOSSES if boss.name != last]
    return others[int(random.integers(len(others)))]
