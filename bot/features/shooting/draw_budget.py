"""Which rockets and bullets are drawn. However large the crowd, the page gets about as many."""

import numpy as np

from games.events import TICKS
from games.shooting.bullets import ID, OWNER, Floats, Ints
from games.shooting.rockets import BERTHS, Fleet

MAX_PILOTS = 8
EVERYONE = 1000  # In a larger crowd, the turns on show go to those who fire.
MAX_SHOTS = 300  # Drawn bullets in flight.
ENOUGH_SHOTS = 42  # With so many, only rockets on show add to them.
BERTH_TURN = 4 * TICKS  # The least time on show. Long names take turns in it.
PILOT_WAIT = int(2.5 * TICKS)  # The least for a pilot, whose name goes first.
PILOT_TURN = 8 * TICKS
_IDS = 2**21  # More bullets than can ever be in flight at once.


class DrawBudget:
    """A rocket is on show at its berth, or as a pilot: one whose viewer has moved or aimed it."""

    def __init__(self, fleet: Fleet, seed: int) -> None:
        self._flying = 0  # Drawn bullets.
        self._is_drawn = np.zeros(_IDS, dtype=np.bool_)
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
            if self._until[idlest] - PILOT_TURN + PILOT_WAIT > tick:
                return
            self._pilots.remove(idlest)
            del self._until[idlest]
            self._seat(np.array([idlest]), tick, displace=False)
        if self._berths.get(berth := int(self._fleet.berths[rocket])) == rocket:
            del self._berths[berth]
        self._pilots.add(rocket)
        self._until[rocket] = tick + PILOT_TURN
        self._turns[rocket] += 1

    def pick(self, launched: Floats, tick: int) -> Floats:
        """Give free berths to rockets that join or fire now, and choose the bullets to draw."""
        each = launched[OWNER].astype(np.int64)
        owners = each[np.diff(each, prepend=-1) != 0]
        self._known = self._fleet.size
        if self._known <= EVERYONE:  # Those who have yet to be seen go before those who fire.
            self._seat(np.flatnonzero(self._turns[: self._known] == 0), tick)
        self._seat(owners, tick)
        if self._known > EVERYONE and tick <= 0:
            self._seat(self._random.integers(self._known, size=BERTHS), tick)
        if not len(owners):
            return launched
        on_show = np.zeros(self._known, dtype=np.bool_)
        on_show[list(self._until)] = True
        if self._flying < ENOUGH_SHOTS:  # One more volley shows a crowd, and more names.
            claims = np.where(on_show[owners], np.inf, self._claims(owners))
            on_show[owners[np.argmin(claims)]] = True
        shots: Floats = launched.take(
            on_show[each].nonzero()[0][: MAX_SHOTS - self._flying], axis=1
        )
        self._is_drawn[shots[ID].astype(np.int64) % _IDS] = True
        self._flying += shots.shape[1]
        return shots

    def land(self, bullets: Floats) -> Ints:
        """The places among these settled bullets of the ones that were drawn."""
        ids = bullets[ID].astype(np.int64) % _IDS
        drawn = np.flatnonzero(self._is_drawn[ids])
        self._is_drawn[ids[drawn]] = False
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
        berths = self._fleet.berths
        rockets = rockets[free[berths[rockets]]]
        vacant = set(berths[rockets].tolist())
        for rocket in rockets[np.argsort(self._claims(rockets))].tolist():
            if not vacant:
                break
            if (berth := int(berths[rocket])) not in vacant or rocket in self._pilots:
                continue
            vacant.remove(berth)
            if berth in self._berths:
                del self._until[self._berths[berth]]
            self._berths[berth] = rocket
            # Uneven turns, so that the whole row doesn't change at once.
            self._until[rocket] = tick + BERTH_TURN + int(self._random.integers(TICKS // 2))
            self._turns[rocket] += 1

    def _claims(self, rockets: Ints) -> Floats:
        """Lowest for those with the fewest turns, and by lot among equals."""
        return self._turns[rockets] + self._random.random(len(rockets))
