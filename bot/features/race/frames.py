"""Turns a race into the frames of `render/pages/overlay/scenes/race/protocol.d.ts`."""

import numpy as np

from bot.host.events.roster import Roster, tag
from bot.model.community import Community
from bot.model.reply import Frame
from games.events import Moment
from games.race.course import Hurdle
from games.race.race import RANK_EVERY, Race
from games.race.rules import LANES, RaceEnding
from games.race.runs import GRID_ROWS

MOST_SHOWN = LANES * GRID_ROWS
LEADERS = 8  # Always among those. The others stay on while they are near, so as not to flicker.
ROLL = 6  # Names at a time under the track, where everyone has a turn.

_NEAR = 60  # Places.
_MOST_WAITING = 200  # For their first turn on the roll.
_PODIUM = 3
_PACK_MARKS = 9
_COMPUTER = "#aab3cf"


class RaceFrames:
    def __init__(self, race: Race, roster: Roster, community: Community) -> None:
        self._race = race
        self._roster = roster
        self._community = community
        self._shown: list[int] = []
        self._roll: list[int] = []
        self._calls = 0
        self._newcomer = 0  # The first who has yet to be on the roll.
        self._again = 0
        self._choose()

    def tick(self, moments: list[Moment], walls: list[Frame]) -> Frame:
        race = self._race
        news: dict[str, object] = {"moments": list(map(self._moment, moments)), "walls": walls}
        if race.ending or race.tick % RANK_EVERY == 0:
            self._choose()
            self._call_roll()
            news |= {"field": self._field(), "ending": race.ending}
        return {"type": "tick", **self._pose()} | {key: each for key, each in news.items() if each}

    def state(self) -> Frame:
        rules, course = self._race.rules, self._race.course
        return {
            **self._pose(),
            "field": self._field(),
            "countdown": rules.countdown,
            "duration": rules.duration,
            "slowsAt": rules.slows_at,
            "speed": rules.speed,
            "checkpoints": rules.checkpoints,
            "pay": {"checkpoint": round(rules.checkpoint_pay), "winner": rules.prizes[0]},
            "course": course.name,
            "legs": [
                [(_kind(Hurdle(kind)), round(spot, 3)) for kind, spot in zip(*leg, strict=True)]
                for leg in zip(course.hurdles.tolist(), course.spots.tolist(), strict=True)
            ],
        }

    def photo(self) -> list[Frame]:
        race = self._race
        if race.ending is RaceEnding.STOPPED:
            return []
        first = race.order[:_PODIUM].tolist()
        return [self._rocket(each) | {"behind": round(race.behind(each), 2)} for each in first]

    def _pose(self) -> Frame:
        race = self._race
        poses = [
            (rocket, round(distance, 4), round(lane, 2), _kind(hurdle))
            for rocket, distance, lane, hurdle in race.poses(self._shown)
        ]
        return {"t": round(race.time, 4), "pace": round(race.pace, 4), "poses": poses}

    def _field(self) -> Frame:
        race, roster = self._race, self._roster
        rest = race.distances[MOST_SHOWN:]
        marks = np.linspace(0, 0.98 * (len(rest) - 1), _PACK_MARKS if len(rest) else 0)
        best = roster.best(race, _PODIUM)
        return {
            "racers": race.racers,
            "points": race.figures(final=False)["points"] - roster.withheld(race),
            "top": list(map(roster.standing, best)),
            "rockets": list(map(self._rocket, self._shown)),
            "roll": [self._rocket(each) if race.is_in(each) else None for each in self._roll],
            "rest": len(rest),
            "pack": [round(each - race.pace, 2) for each in rest[marks.astype(int)].tolist()],
        }

    def _rocket(self, rocket: int) -> dict[str, object]:
        if rocket < 0:
            name = self._community.words("race.computer", number=-rocket)
            return {"id": rocket, "name": name, "colour": _COMPUTER, "place": 0}
        own = {"id": rocket, "tag": tag(self._roster.players[rocket])}
        return self._roster.viewer(rocket) | own | {"place": self._race.place(rocket)}

    def _moment(self, moment: Moment) -> Frame:
        named = {} if moment.player is None else {"viewer": self._rocket(moment.player)}
        return {"kind": moment.kind, **moment.values, **named}

    def _choose(self) -> None:
        near = self._race.order[:_NEAR].tolist()
        staying = [rocket for rocket in near if rocket in self._shown]
        self._shown = list(dict.fromkeys([*near[:LEADERS], *staying, *near]))[:MOST_SHOWN]

    def _call_roll(self) -> None:
        """Newcomers go first. After them all take turns again, at half the speed."""
        race = self._race
        if self._newcomer < race.size:
            called = max(self._newcomer, race.size - _MOST_WAITING)
            self._newcomer = called + 1
        elif race.size > ROLL and race.tick % (2 * RANK_EVERY) == 0:
            called, self._again = self._again, (self._again + 1) % race.size
        else:
            return
        if called not in self._roll:
            slot, self._calls = self._calls % ROLL, self._calls + 1
            self._roll[slot : slot + 1] = [called]


def _kind(hurdle: Hurdle) -> str:
    return hurdle.name.lower() if hurdle else ""
