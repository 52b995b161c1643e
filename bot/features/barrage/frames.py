"""Turns a barrage into the frames of `render/pages/overlay/scenes/barrage/protocol.d.ts`."""

from dataclasses import asdict, dataclass, replace

import numpy as np

from bot.features.barrage.draw_budget import DrawBudget
from bot.host.events.comments import Comment
from bot.host.events.roster import Roster, colour, tag
from bot.host.on_air.moderation import OnAir
from bot.model.reply import Frame
from games.barrage.barriers import Barrier
from games.barrage.bullets import Fate, Floats, Settled
from games.barrage.event import Barrage, Step, Totals
from games.barrage.field import HEIGHT, WIDTH, Field
from games.barrage.rules import MAX_HP

TOP = 5
MAX_STANDINGS = 100
_TOP_EVERY = 6  # Ticks.


@dataclass(slots=True)
class _Banner:
    barrier: Barrier
    comment: Comment
    count: int | None = None  # As last sent.


class Frames:
    def __init__(
        self, game: Barrage, roster: Roster, on_air: OnAir, seed: int, stream_delay: float
    ) -> None:
        self._on_air = on_air
        self._game = game
        self._roster = roster
        self._budget = DrawBudget(game.fleet, game.rules.volleys, seed)
        self._last_shots = game.rules.duration - game.rules.flight - stream_delay - 4
        self._banners: dict[int, _Banner] = {}
        self._shots: dict[int, Frame] = {}
        self._rockets: set[int] = set()  # As last sent, like the next two.
        self._totals = Totals()
        self._top: list[Frame] = []
        self._changed: set[int] = set()

    def label(self, barrier: Barrier, comment: Comment) -> None:
        self._banners[barrier.id] = _Banner(barrier, comment)

    def withdraw(self) -> list[Barrier]:
        """Forget the barriers whose comments a mod has withdrawn, and give them."""
        return [
            self._banners.pop(banner.barrier.id).barrier
            for banner in tuple(self._banners.values())
            if (message := banner.comment.message)
            and self._on_air.is_withdrawn(message, banner.comment.since)
        ]

    def wipe(self) -> None:
        """Take off for good the text that may no longer be shown. Its barriers stay, as shapes."""
        for banner in self._banners.values():
            comment = banner.comment
            if comment.message and (self._on_air.blank or not self._on_air.is_fit(comment.text)):
                banner.comment = replace(comment, parts=())

    def steered(self, rocket: int) -> None:
        self._changed.add(rocket)
        self._budget.pilot(rocket, self._game.tick)

    def tick(self, step: Step) -> Frame:
        game = self._game
        fates = [fate for batch in step.settled for fate in self._fates(batch)]
        shots = self._launch(self._budget.pick(step.launched, game.tick))
        before, self._rockets = self._rockets, self._budget.rockets
        changed = (self._rockets - before) | (self._rockets & self._changed)
        self._changed.clear()
        for barrier in (*step.gone, *(each.barrier for each in step.broken)):
            del self._banners[barrier]
        barriers, counts = self._barrier_news()
        news: dict[str, object] = {
            "rockets": self._rocket_list(changed),
            "left": sorted(before - self._rockets),
            "shots": shots,
            "fates": fates,
            "barriers": barriers,
            "counts": counts,
            "broken": [(each.barrier, round(each.time, 4)) for each in step.broken],
            "gone": step.gone,
            "ending": game.ending,
        }
        if (totals := game.totals) != self._totals:
            self._totals, news["totals"] = totals, asdict(totals)
        if (game.ending or game.tick % _TOP_EVERY == 0) and (top := self._best()) != self._top:
            self._top = news["top"] = top
        return {"type": "tick", "t": round(game.time, 4)} | {k: v for k, v in news.items() if v}

    def state(self) -> Frame:
        game, rules = self._game, self._game.rules
        return {
            "t": round(game.time, 4),
            "field": _geometry(rules.field),
            "countdown": rules.countdown,
            "duration": rules.duration,
            "lastShots": max(0, self._last_shots),
            "volleys": rules.volleys,
            "reward": rules.reward,
            "bonus": rules.bonus,
            "maxHp": MAX_HP,
            "blank": self._on_air.blank,
            "car": asdict(rules.field.road)
            | {"x": rules.car_start, "speed": rules.car_speed, "width": rules.field.car_width},
            "totals": asdict(game.totals),
            "top": self._best(),
            "rockets": self._rocket_list(self._rockets),
            "shots": [] if game.ending else list(self._shots.values()),
            "barriers": [self._barrier(b) for b in self._banners.values() if b.count is not None],
            "ending": game.ending,
        }

    def standings(self) -> list[Frame]:
        return [self._standing(rocket) for rocket in self._game.fleet.best(MAX_STANDINGS)]

    def _best(self) -> list[Frame]:
        fleet = self._game.fleet
        return [self._standing(rocket) for rocket in fleet.best(TOP) if fleet.hits[rocket]]

    def _standing(self, rocket: int) -> Frame:
        hits, points = int(self._game.fleet.hits[rocket]), int(self._game.fleet.points[rocket])
        return self._viewer(rocket) | {"id": rocket, "hits": hits, "points": points}

    def _viewer(self, rocket: int) -> dict[str, object]:
        name = "" if self._on_air.blank else self._roster.name(rocket)
        viewer: dict[str, object] = {"name": name, "colour": colour(self._roster.players[rocket])}
        if skin := self._roster.skin(rocket):
            viewer["skin"] = skin
        return viewer

    def _rocket_list(self, which: set[int]) -> list[Frame]:
        if not which:
            return []
        fleet, rockets = self._game.fleet, sorted(which)
        return [
            self._viewer(rocket)
            | {
                "id": rocket,
                "tag": tag(self._roster.players[rocket]),
                "x": round(float(x), 1),
                "y": round(float(y), 1),
                "aim": None if (aim := fleet.aim(rocket)) is None else round(aim, 1),
                "pilot": self._budget.is_pilot(rocket),
                "volleys": self._game.rules.volleys - int(fleet.launched[rocket]),
            }
            for rocket, x, y in zip(rockets, *fleet.places(np.array(rockets)), strict=True)
        ]

    def _launch(self, bullets: Floats) -> list[Frame]:
        now, climb = self._game.time, self._game.rules.climb
        shots: list[Frame] = []
        for bullet, owner, _, x, vx, exit_time in bullets.T.tolist():
            self._changed.add(int(owner))
            self._shots[int(bullet)] = shot = {
                "id": int(bullet),
                "rocket": int(owner),
                "colour": colour(self._roster.players[int(owner)]),
                "t": round(now, 4),
                "x": round(x + vx * now, 1),
                "y": round(climb * (exit_time - now), 1),
                "vx": round(vx, 1),
                "vy": round(-climb, 1),
            }
            shots.append(shot)
        return shots

    def _fates(self, batch: Settled) -> list[Frame]:
        if not len(batch.times):
            return []
        rules, drawn = self._game.rules, self._budget.land(batch.bullets)
        fates: list[Frame] = []
        for (bullet, owner, worth, x, vx, exit_time), time in zip(
            batch.bullets.T[drawn].tolist(), batch.times[drawn].tolist(), strict=True
        ):
            del self._shots[int(bullet)]
            fate = {
                "id": int(bullet),
                "fate": batch.fate,
                "t": round(time, 4),
                "x": round(x + vx * time, 1),
                "y": round(rules.climb * (exit_time - time), 1),
                "points": int(worth) * rules.reward if batch.fate is Fate.HIT else 0,
            }
            fates.append(self._viewer(int(owner)) | fate)
        return fates

    def _barrier_news(self) -> tuple[list[Frame], list[tuple[int, int]]]:
        new, counts, stack = [], [], self._game.stack
        for banner in self._banners.values():
            sent, banner.count = banner.count, stack - banner.barrier.popped
            if sent is None:
                new.append(self._barrier(banner))
            elif sent != banner.count:
                counts.append((banner.barrier.id, banner.count))
        return new, counts

    def _barrier(self, banner: _Banner) -> Frame:
        barrier, comment, now = banner.barrier, banner.comment, self._game.time
        return {
            "id": barrier.id,
            "lane": barrier.lane,
            "t": round(now, 4),
            "x": round(barrier.x(now), 1),
            "speed": barrier.speed,
            "width": barrier.width,
            "count": banner.count,
            "parts": [
                {"text": part.text} | ({"emote": part.emote} if part.emote else {})
                for part in (() if self._on_air.blank else comment.parts)
            ],
            "colour": colour(comment.message.player) if comment.message else None,
        }


def _geometry(field: Field) -> Frame:
    return {
        "layout": field.layout,
        "width": WIDTH,
        "height": HEIGHT,
        "panels": asdict(field.panels),
        "lanes": [asdict(lane) for lane in field.lanes],
    }
