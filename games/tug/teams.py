"""Who is on which team, and what each one's bullets count for.

A bullet counts for 1 over its team's size, so that keenness wins and numbers don't. That alone
would let a few spoil a team by joining it and doing nothing, so those who have stopped firing are
left out of its size, up to half of it.
"""

import numpy as np
from numpy.typing import NDArray

from games.shooting.bullets import Floats, Ints
from games.shooting.rockets import BERTHS, Fleet
from games.tug.rules import Team, TugRules

_PLACES = BERTHS // 2 - 1  # For each team, which leaves a gap between them.
_PATIENCE = 1.3  # In paces. After so long without a volley, one has stopped firing.


class Teams:
    def __init__(self, rules: TugRules, fleet: Fleet) -> None:
        self.of = np.zeros(len(fleet.hits), dtype=np.int8)  # Each rocket's.
        self.members = [0, 0]
        self.viewers = [0, 0]  # Without the computer players.
        self._founders = [0, 0]  # The members that it had at the start.
        self._is_late = np.zeros(len(fleet.hits), dtype=np.bool_)
        self._fired_at = np.zeros(len(fleet.hits))
        self._volleys = np.zeros(len(fleet.hits), dtype=np.int64)
        self._rules = rules
        self._fleet = fleet

    def add(self, rocket: int, team: Team, now: float) -> None:
        place = (_PLACES // 2 + 7 * self.members[team]) % _PLACES  # The first stand far apart.
        self._fleet.berths[rocket] = BERTHS - 1 - place if team else place
        self.of[rocket] = team
        self.members[team] += 1
        self.viewers[team] += not self._fleet.is_computer[rocket]
        if now > 0:
            self._is_late[rocket], self._fired_at[rocket] = True, now
        else:
            self._founders[team] += 1

    def firing(self, now: float, *, computers: bool = True) -> list[int]:
        """How many of each team have not stopped."""
        everyone = slice(self._fleet.size)
        firing = self._is_firing(everyone, now) & (computers | ~self._fleet.is_computer[everyone])
        blue = int(np.count_nonzero(firing & self.of[everyone]))
        return [int(np.count_nonzero(firing)) - blue, blue]

    def weigh(self, owners: Ints, now: float) -> Floats:
        """What these bullets, which leave now, count for."""
        volleys = self._fleet.launched[owners]
        asked_for = volleys > self._volleys[owners]  # The free volley is no sign of keenness.
        self._volleys[owners], self._fired_at[owners[asked_for]] = volleys, now
        teams, members = self.of[owners], np.array(self.members)
        sizes = np.maximum(1, np.maximum(self.firing(now), members / 2))
        # Newcomers count for 1/3, 1/4, 1/5 and so on, which has no limit. Cut down like this, the
        # first volleys of any number of them are worth one volley of the whole team at most.
        is_new = self._is_late[owners] & asked_for & (volleys == 1)
        share = np.where(is_new, np.array(self._founders)[teams] / members[teams], 1)
        weights: Floats = self._is_firing(owners, now) * share / sizes[teams]
        return weights

    def _is_firing(self, rockets: Ints | slice, now: float) -> NDArray[np.bool_]:
        is_spent = self._volleys[rockets] >= self._rules.volleys
        return is_spent | (self._fired_at[rockets] >= now - _PATIENCE * self._rules.pace)
