"""One race. A rocket has its player's number, and a computer player's has a negative one."""

import numpy as np
from numpy.typing import NDArray

from games.events import TICKS, Details, EventScore, Figures, Moment
from games.race.course import Course, Hurdle
from games.race.rules import LANES, MAX_RACERS, RaceEnding, RaceRules
from games.race.runs import Columns, Distances, Runs

RANK_EVERY = 6  # Ticks.


class Race:
    """A player's score is 1 for the last place, and one more for each place ahead of that."""

    def __init__(self, rules: RaceRules, seed: int, last_course: object = None) -> None:
        random = np.random.default_rng(seed)
        self.rules = rules
        self.course = Course(rules.legs, random, last_course)
        self.tick = -round(rules.countdown * TICKS)
        self.ending: RaceEnding | None = None
        self.is_open = True
        self.size = 0  # Those who entered, whether or not they are still in it.
        self.racers = 0
        self.order: Columns = np.zeros(0, dtype=np.intp)  # Of all rockets, the leader first.
        self.distances: Distances = np.zeros(0, dtype=np.float32)  # In that order.
        self._runs = Runs(self.course, random)
        self._computers_tickets = random.integers(2**64, size=LANES, dtype=np.uint64)
        self._tickets = np.zeros(MAX_RACERS, dtype=np.uint64)
        self._is_in = np.zeros(MAX_RACERS, dtype=np.bool_)
        self._places = np.zeros(MAX_RACERS, dtype=np.int64)  # Among players. 0 until ranked.
        self._points = np.zeros(MAX_RACERS, dtype=np.int64)
        self._for_all = 0  # Points of the checkpoints before entry closed, also for latecomers.
        self._ahead = rules.checkpoints
        self._rank()

    @property
    def time(self) -> float:
        return self.tick / TICKS

    @property
    def pace(self) -> float:
        return self.rules.pace(self.time)

    @property
    def front(self) -> float:
        return float(self.distances[0]) if len(self.distances) else self.pace

    def enter(self, ticket: int) -> int | None:
        """The player's number. None if entry has closed, or the race is full."""
        if not self.is_open or self.size >= MAX_RACERS:
            return None
        self._tickets[self.size], self._is_in[self.size] = ticket, True
        self.size += 1
        self.racers += 1
        self._runs.make_room(LANES + self.size)
        return self.size - 1

    def withdraw(self, player: int) -> None:
        """They lose their place and their pay, and the others keep their order."""
        if self.is_in(player) and self.ending is None:
            self._is_in[player] = False
            self.racers -= 1
            self._rank()

    def is_in(self, player: int) -> bool:
        return bool(self._is_in[player])

    def place(self, player: int) -> int:
        """Among players, from 1. It is 0 for one who has none yet."""
        return int(self._places[player])

    def poses(self, rockets: list[int]) -> list[tuple[int, float, float, Hurdle]]:
        """Each with its distance, its lane, and the hurdle that it is at."""
        found = self._runs.poses(np.array(rockets, dtype=np.intp) + LANES, self.pace)
        distances, lanes, hurdles = (each.tolist() for each in found)
        return list(zip(rockets, distances, lanes, map(Hurdle, hurdles), strict=True))

    def behind(self, rocket: int) -> float:
        """Seconds after the first rocket, in a race that was finished."""
        return self._runs.behind(rocket + LANES, int(self.order[0]) + LANES) / self.rules.speed

    def step(self) -> list[Moment]:
        self.tick += 1
        rules = self.rules
        if self.is_open and self.time >= rules.entry_closes:
            self.is_open = False
            self._rank()
            if len(self.order):
                self._runs.finish_in(self._by_ticket() + LANES, self.front)
        if self.time >= rules.duration or not (self.is_open or len(self.order)):
            self._finish()
        elif self.tick % RANK_EVERY == 0:
            self._rank()
            if len(self._ahead) > 1 and self.front >= self._ahead[0]:
                return [self._pay_checkpoint()]
        return []

    def stop(self) -> None:
        if self.ending is None:
            self._rank()
            self.ending, self.is_open = RaceEnding.STOPPED, False
            if self.rules.for_prize:
                self._places[:] = 0

    def score(self, player: int) -> EventScore | None:
        if not self.is_in(player):
            return None
        place = self.place(player)
        return EventScore(
            place and self.racers + 1 - place, self._for_all + int(self._points[player])
        )

    def scores(self) -> NDArray[np.int64]:
        """Places count only once it is over. Till then, saving them would rewrite every row."""
        places = self._places[: self.size]
        scores = np.zeros((4, self.size), dtype=np.int64)
        scores[0] = 1
        if self.ending:
            scores[1] = (self.racers + 1 - places) * (places > 0)
        scores[2] = self._for_all + self._points[: self.size]
        if self.ending is RaceEnding.WON:
            scores[3, self.order[0]] = 1
        return scores * self._is_in[: self.size]

    def best(self, count: int) -> list[int]:
        players: list[int] = [each for each in self.order[: count + LANES].tolist() if each >= 0]
        return [player for player in players[:count] if self._places[player]]

    def details(self) -> Details:
        return {"target": self.course.name}

    def figures(self, *, final: bool) -> Figures:  # noqa: ARG002
        own = int(self._points[: self.size].sum(where=self._is_in[: self.size]))
        return {
            "racers": self.racers,
            "computers": len(self._computers()),
            "points": self._for_all * self.racers + own,
            "giveaway": int(self.rules.for_prize),
        }

    def _computers(self) -> Columns:
        return np.arange(LANES if self.rules.for_prize else self.size, LANES) - LANES

    def _rockets(self) -> Columns:
        return np.concatenate([np.flatnonzero(self._is_in[: self.size]), self._computers()])

    def _by_ticket(self) -> Columns:
        rockets = self._rockets()
        tickets = np.concatenate([self._tickets[: self.size], self._computers_tickets])
        return rockets[np.argsort(tickets[rockets])]

    def _rank(self, order: Columns | None = None) -> None:
        """By how far they have come, unless the order is given."""
        rockets = self._rockets() if order is None else order
        distances = self._runs.distances(rockets + LANES, self.pace)
        ranked = np.argsort(-distances) if order is None else slice(None)
        self.order, self.distances = rockets[ranked], distances[ranked]
        if self.tick > 0:
            self._places[self.order[self.order >= 0]] = np.arange(1, self.racers + 1)

    def _pay_checkpoint(self) -> Moment:
        least, where = self.rules.checkpoint_pay, self._ahead.pop(0)
        if self.is_open:
            self._for_all += round(1.5 * least)
        else:
            points = np.round(np.linspace(2 * least, least, len(self.order))).astype(np.int64)
            self._pay(points)
        return Moment("checkpoint", values={"at": where})

    def _pay(self, points: NDArray[np.int64]) -> None:
        """To the first rockets, in their order."""
        rockets = self.order[: len(points)]
        self._points[rockets[rockets >= 0]] += points[: len(rockets)][rockets >= 0]

    def _finish(self) -> None:
        self._rank(self._by_ticket())
        while self._ahead:
            self._pay_checkpoint()
        self._pay(np.array(self.rules.prizes))
        if not self.racers:
            self.ending = RaceEnding.EMPTY
        else:
            self.ending = RaceEnding.WON if self.order[0] >= 0 else RaceEnding.OUTRUN
