"""A target's health, for a crowd that grows while it is being shot at."""

import math

import numpy as np

from games.shooting.bullets import DAMAGE, OWNER, Settled

MAX_HP = 2000


class Health:
    """Each hit takes the HP left over the damage still needed, so newcomers never raise it."""

    def __init__(self) -> None:
        self.final_blow: int | None = None  # The rocket that dealt it.
        self._taken = 0.0
        self._hp = float(MAX_HP)

    @property
    def hp(self) -> int:
        return math.ceil(self._hp)

    def room(self, needed: float) -> int:
        """The most bullets that it can still take. `needed` is all the damage that downs it."""
        return max(1, math.ceil(needed - self._taken))

    def take(self, hits: Settled, needed: float) -> None:
        if not len(hits.times) or not self._hp:
            return
        left, damage = needed - self._taken, float(hits.bullets[DAMAGE].sum())
        self._taken += damage
        if damage < left:
            self._hp *= (left - damage) / left
            return
        order = np.argsort(hits.times, kind="stable")
        fatal = min(len(order) - 1, int(hits.bullets[DAMAGE, order].cumsum().searchsorted(left)))
        self._hp, self.final_blow = 0, int(hits.bullets[OWNER, order[fatal]])
