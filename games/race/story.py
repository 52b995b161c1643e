"""What a commentator would call out: a new leader, a comeback, a leader's luck, the finish."""

from collections import deque

from games.events import TICKS, Moment
from games.race.course import Hurdle
from games.race.race import Race
from games.race.runs import Columns

_APART = 2.4  # Seconds between two calls, in which to read one.
_LOOKS_BACK = 7  # Seconds.
_COMEBACK = 8  # The place from which taking the lead is one.
_WATCHED = 3


class Story:
    def __init__(self, race: Race) -> None:
        self._race = race
        self._leader: int | None = None  # As last called.
        self._free_at = 1.5
        self._last_kind = ""
        self._orders: deque[Columns] = deque(maxlen=_LOOKS_BACK)
        home = (race.rules.legs - 1) / race.rules.speed
        self._stages = [("home", home), ("photo", race.rules.slows_at)]
        self._last_call = home - _APART / 2

    def tell(self) -> Moment | None:
        """Call it after each step."""
        race = self._race
        if race.ending or len(race.order) < 2:
            return None
        if race.tick % TICKS == 0 and not race.is_open:
            self._orders.append(race.order)
        if self._stages and race.time >= self._stages[0][1]:
            return Moment(self._stages.pop(0)[0])
        if not self._free_at <= race.time <= self._last_call or not (moment := self._news()):
            return None
        self._free_at, self._last_kind = race.time + _APART, moment.kind
        return moment

    def _news(self) -> Moment | None:
        """Leads and luck take turns where there is news of both."""
        race = self._race
        watched = race.poses(race.order[:_WATCHED].tolist())
        leader, _, _, hurdle = watched[0]
        if leader != self._leader and not hurdle and self._last_kind not in ("lead", "comeback"):
            return self._new_leader(leader)
        for rocket, _, _, hurdle in watched:
            is_news = rocket == leader or hurdle is Hurdle.PORTAL
            if hurdle and is_news and (kind := hurdle.name.lower()) != self._last_kind:
                return Moment(kind, rocket)
        if leader != self._leader and race.time > self._free_at + 1:
            return self._new_leader(leader)
        return None

    def _new_leader(self, leader: int) -> Moment:
        self._leader = leader
        was = 1 + int((self._orders[0] == leader).argmax()) if self._orders else 1
        return (
            Moment("comeback", leader, {"from": was})
            if was >= _COMEBACK
            else Moment("lead", leader)
        )
