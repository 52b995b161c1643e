"""Which rockets and bullets are drawn. However large the crowd, the page gets about as many."""

import numpy as np

from games.barrage.bullets import ID, OWNER, Floats, Ints
from games.barrage.rockets import BERTHS, Fleet
from games.barrage.rules import TICKS, VOLLEY

MAX_PILOTS = 8
MAX_SHOTS = 300  # Drawn bullets in flight.
BERTH_TURN = int(2.5 * TICKS)  # The least time on show, long enough to read a name.
PILOT_TURN = 8 * TICKS


class Sample:
    """A rocket is on show at its berth, or as a pilot: one whose viewer has moved or aimed it."""

    def __init__(self, fleet: Fleet, seed: int) -> None:
        self._shots: set[int] = set()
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
        owners = launched[OWNER].astype(np.int64)
        joined = np.arange(self._known, self._fleet.size)
        self._known = self._fleet.size
        if len(owners) or len(joined):
            self._seat(owners[::VOLLEY], tick)
            self._seat(joined, tick)
        if not len(owners):
            return launched
        drawn = np.isin(owners, list(self._until))
        # One more volley each tick makes a crowd look like one, and shows more names.
        if len(others := owners[~drawn]):
            drawn |= owners == self._fairest(others)[0]
        room = (MAX_SHOTS - len(self._shots)) // VOLLEY * VOLLEY
        shots = launched.compress(drawn, axis=1)[:, :room]
        self._shots.update(shots[ID].astype(np.int64).tolist())
        return shots

    def land(self, bullets: Floats) -> Ints:
        """The places among these settled bullets of the ones that were drawn."""
        ids = bullets[ID].astype(np.int64).tolist()
        drawn = [place for place, bullet in enumerate(ids) if bullet in self._shots]
        self._shots.difference_update(ids[place] for place in drawn)
        return np.array(drawn, dtype=np.int64)

    def _seat(self, rockets: Ints, tick: int, displace: bool = True) -> None:
        free = np.ones(BERTHS, dtype=np.bool_)
        for berth, holder in self._berths.items():
            free[berth] = displace and self._until[holder] <= tick
        rockets = rockets[free[rockets % BERTHS]]
        if not len(rockets):
            return
        rockets = self._fairest(rockets[~np.isin(rockets, list(self._pilots))])
        berths, firsts = np.unique(rockets % BERTHS, return_index=True)
        for berth, rocket in zip(berths.tolist(), rockets[firsts].tolist(), strict=True):
            if berth in self._berths:
                del self._until[self._berths[berth]]
            self._berths[berth] = rocket
            # Uneven turns, so that the whole row doesn't change at once.
            self._until[rocket] = tick + BERTH_TURN + int(self._random.integers(TICKS))
            self._turns[rocket] += 1

    def _fairest(self, rockets: Ints) -> Ints:
        """Those with the fewest turns first, and by lot among equals."""
        return rockets[np.argsort(self._turns[rockets] + self._random.random(len(rockets)))]
