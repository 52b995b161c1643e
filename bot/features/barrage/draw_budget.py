"""Which rockets and bullets are drawn. However large the crowd, the page gets about as many."""

import numpy as np

from games.barrage.bullets import ID, OWNER, Floats, Ints
from games.barrage.rockets import BERTHS, Fleet
from games.barrage.rules import MAX_SHOOTERS, VOLLEY
from games.events import TICKS

MAX_PILOTS = 8
MAX_SHOTS = 300  # Drawn bullets in flight.
BERTH_TURN = int(2.5 * TICKS)  # The least time on show, long enough to read a name.
PILOT_TURN = 8 * TICKS


class DrawBudget:
    """A rocket is on show at its berth, or as a pilot: one whose viewer has moved or aimed it."""

    def __init__(self, fleet: Fleet, volleys: int, seed: int) -> None:
        self._flying = 0  # Drawn bullets.
        # By id. Zeroed memory costs nothing until it is written to.
        self._is_drawn = np.zeros(MAX_SHOOTERS * volleys * VOLLEY, dtype=np.bool_)
        self._fleet = fleet
        self._random = np.random.default_rng(seed)
        self._berths: dict[int, int] = {}
        self._pilots: set[int] = set()
        self._until: dict[int, int] = {}  # For each rocket on show, when it may be replaced.
        self._turns = np.zeros(len(fleet.hits), dtype=np.int32)  # That each has had on show.
        self._known = 0

    @property
    def rockets(self) -> set[int]:
        return set(self._until)

    def is_pilot(self, rocket: int) -> bool:
        return rocket in self._pilots

    def pilot(self, rocket: int, tick: int) -> None:
        """Show a viewer the rocket that they are steering, if there is any room for it."""
        if rocket not in self._pilots and len(self._pilots) >= MAX_PILOTS:
            idlest = min(self._pilots, key=self._until.__getitem__)
            if self._until[idlest] - PILOT_TURN + BERTH_TURN > tick:
                return
            self._pilots.remove(idlest)
            del self._until[idlest]
            self._seat(np.array([idlest]), tick, displace=False)
        if self._berths.get(rocket % BERTHS) == rocket:
            del self._berths[rocket % BERTHS]
        self._pilots.add(rocket)
        self._until[rocket] = tick + PILOT_TURN
        self._turns[rocket] += 1

    def pick(self, launched: Floats, tick: int) -> Floats:
        """Give free berths to rockets that join or fire now, and choose the bullets to draw."""
        owners = launched[OWNER, ::VOLLEY].astype(np.int64)
        self._seat(owners, tick)
        self._seat(np.arange(self._known, self._fleet.size), tick)
        self._known = self._fleet.size
        if not len(owners):
            return launched
        on_show = np.zeros(self._known, dtype=np.bool_)
        on_show[list(self._until)] = True
        drawn = on_show[owners]
        # One more volley each tick makes a crowd look like one, and shows more names.
        drawn[np.argmin(np.where(drawn, np.inf, self._claims(owners)))] = True
        room = (MAX_SHOTS - self._flying) // VOLLEY * VOLLEY
        shots = launched.take(drawn.repeat(VOLLEY).nonzero()[0][:room], axis=1)
        self._is_drawn[shots[ID].astype(np.int64)] = True
        self._flying += shots.shape[1]
        return shots

    def land(self, bullets: Floats) -> Ints:
        """The places among these settled bullets of the ones that were drawn."""
        drawn = np.flatnonzero(self._is_drawn[bullets[ID].astype(np.int64)])
        self._flying -= len(drawn)
        return drawn

    def _seat(self, rockets: Ints, tick: int, displace: bool = True) -> None:
        if not len(rockets):
            return
        taken = [b for b, held in self._berths.items() if not displace or self._until[held] > tick]
        if len(taken) == BERTHS:
            return
        free = np.ones(BERTHS, dtype=np.bool_)
        free[taken] = False
        rockets = rockets[free[rockets % BERTHS]]
        vacant = set((rockets % BERTHS).tolist())
        for rocket in rockets[np.argsort(self._claims(rockets))].tolist():
            if not vacant:
                break
            if (berth := rocket % BERTHS) not in vacant or rocket in self._pilots:
                continue
            vacant.remove(berth)
            if berth in self._berths:
                del self._until[self._berths[berth]]
            self._berths[berth] = rocket
            # Uneven turns, so that the whole row doesn't change at once.
            self._until[rocket] = tick + BERTH_TURN + int(self._random.integers(TICKS))
            self._turns[rocket] += 1

    def _claims(self, rockets: Ints) -> Floats:
        """Lowest for those with the fewest turns, and by lot among equals."""
        return self._turns[rockets] + self._random.random(len(rockets))
